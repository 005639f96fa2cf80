# shellcheck shell=bash
# Builds fc8 on Debian for another system. The small libraries go into the binary, and SDL is that
# system's own. Needs build.sh, `work` set to a folder for this target alone, and its compiler in
# `cc` and `cflags`.
# shellcheck disable=SC2154,SC2034 # variables are shared with the scripts

# shellcheck source=scripts/lib/libraries.sh
. "$root/scripts/lib/libraries.sh"

# need_conda PACKAGE VERSION: leaves conda-forge's package in the folder $conda.
need_conda() {
    conda=$root/.cache/$1-$2
    [[ ! -f $conda/complete ]] || return 0
    command -v micromamba >/dev/null || fail "Install micromamba, to fetch conda-forge's $1 $2"
    echo "Fetching $1 $2" >&2
    rm -rf "$conda"
    quietly micromamba create --yes --prefix "$conda" --override-channels --channel conda-forge "$1=$2"
    touch "$conda/complete"
}

# Sets zig, and zig_headers to the folder of its C libraries' headers.
need_zig() {
    need_conda zig 0.15.2
    zig=$conda/bin/zig zig_headers=$conda/lib/zig/libc/include
}

# make_stand_in FILE FLAG...: a library of that name to link against, from the C on standard input.
# One that is up to date is left alone, since a newer one would have fc8 linked again.
make_stand_in() {
    local library=$work/libraries/lib/$1 code
    code=$(cat)
    [[ ! -f $library || $code != "$(cat "$work/$1.c" 2>/dev/null)" ]] || return 0
    echo "$code" >"$work/$1.c"
    rm -f "$library"
    quietly "$cc" "${cflags[@]}" "$work/$1.c" -shared -fPIC -o "$library" "${@:2}"
}

# make_sdl_stand_in FILE FLAG...: with SDL 2.0.10's functions and no later ones.
make_sdl_stand_in() {
    local prefix=$work/libraries
    need_sources libsdl2
    cp -RpT "$sources/libsdl2/include" "$prefix/include/SDL2"
    awk -f "$root/scripts/lib/sdl_functions.awk" "$prefix"/include/SDL2/*.h | make_stand_in "$@"
    cat >"$prefix/lib/pkgconfig/sdl2.pc" <<'END'
Name: sdl2
Description: SDL 2.0.10's functions, to link against
Version: 2.0.10
Cflags: -I${pcfiledir}/../../include/SDL2
Libs: -L${pcfiledir}/.. -lSDL2
END
}

# make_curl_stand_in FILE FLAG...: for a system that has a libcurl of its own.
make_curl_stand_in() {
    local prefix=$work/libraries
    need_sources curl
    cp -RpT "$sources/curl/include/curl" "$prefix/include/curl"
    grep -ohP '^CURL_EXTERN .*\b\Kcurl_\w+(?=\()' "$prefix"/include/curl/{curl,easy,multi,urlapi}.h |
        sort -u | sed 's/.*/void &(void) {}/' | make_stand_in "$@"
    write_curl_pc "$prefix"
}

# cross_build_libraries SYSTEM PROCESSOR [CMAKE_OPTION...]: cross_build takes the same options.
cross_build_libraries() {
    need_packages "${build_packages[@]}" ninja-build retroarch-dev
    toolchain=(-GNinja -DCMAKE_SYSTEM_NAME="$1" -DCMAKE_SYSTEM_PROCESSOR="$2"
        -DCMAKE_C_COMPILER="$cc" -DCMAKE_C_FLAGS="$(printf '%q ' "${cflags[@]}")" "${@:3}")
    build_libraries "$work/libraries" "${toolchain[@]}"
}

# cross_configure LINKER_FLAGS [CMAKE_OPTION...]: sets up $work/fc8, with warnings as errors.
cross_configure() {
    PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$work/libraries/lib/pkgconfig \
        quietly cmake -S "$root" -B "$work/fc8" "${toolchain[@]}" \
        -DCMAKE_{EXE,MODULE}_LINKER_FLAGS="$1" -DCMAKE_SKIP_RPATH=ON \
        -DCMAKE_FIND_ROOT_PATH="$work/libraries" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER \
        -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY \
        -DLIBRETRO_INCLUDE_DIR=/usr/include/libretro-common \
        -DFC8_RUNTIMES="$build/share/fc8" -DFC8_EXTRA_LICENCES="$work/libraries/licences" \
        -DFC8_WERROR=ON -DFC8_TESTS=OFF -DFC8_LIBRARY=OFF "${@:2}"
}

# cross_build LINKER_FLAGS [CMAKE_OPTION...]
cross_build() {
    cross_configure "$@"
    quietly cmake --build "$work/fc8" --parallel "$jobs"
}

# cross_install PREFIX: the player alone, in an empty folder.
cross_install() {
    rm -rf "$1"
    quietly cmake --install "$work/fc8" --prefix "$1" --component player
}

# make_zip ZIP FOLDER: zips what the folder holds, and prints the zip's path.
make_zip() {
    (cd "$2" && cmake -E tar cf "$1" --format=zip -- *)
    echo "$1"
}
