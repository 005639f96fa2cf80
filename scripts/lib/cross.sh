# shellcheck shell=bash
# Cross-builds for ARM on Debian, with the target's libraries unpacked in .cache/. Needs build.sh.
# shellcheck disable=SC2154 # root, jobs and build_packages

# cross_choose arm64|armhf: sets arch, triplet, emulator and libraries, and installs the compiler.
cross_choose() {
    arch=$1
    local cpu
    case $arch in
    arm64) triplet=aarch64-linux-gnu emulator=qemu-aarch64 cpu=-mcpu=cortex-a53 ;;
    armhf) triplet=arm-linux-gnueabihf emulator=qemu-arm cpu='-mcpu=cortex-a7 -mfpu=neon-vfpv4' ;;
    *) echo "The architectures are arm64 and armhf, not $arch" >&2 && return 2 ;;
    esac
    cross_flags=$cpu
    libraries=$root/.cache/libraries-$arch
    need_packages "${build_packages[@]}" "gcc-$triplet" "libc6-dev-$arch-cross" qemu-user
}

# With private package lists, so that the system learns of no new architecture.
download_libraries() {
    local packages=$libraries/packages deb
    mkdir -p "$packages/lists/partial" "$packages/cache"
    local apt=(apt-get -qq -o "APT::Architecture=$arch" -o "APT::Architectures=$arch"
        -o "Dir::State::Lists=$packages/lists" -o "Dir::Cache=$packages/cache"
        -o Dir::State::status=/dev/null -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update || true # a third party's repository may lack the architecture
    (cd "$packages" &&
        "${apt[@]}" download libsdl2-dev libpng-dev zlib1g-dev libgif-dev libmd-dev retroarch-dev)
    for deb in "$packages"/*.deb; do
        dpkg-deb --extract "$deb" "$libraries"
    done
    rm -r "$packages"
}

# The small libraries go into the binary, since firmwares differ in which they have. SDL is the
# device's own, so the link is against a stand-in.
prepare_libraries() {
    local lib=$libraries/usr/lib/$triplet include=$libraries/usr/include
    if [[ ! -f $lib/libmd.a || -d $libraries/packages ]]; then
        rm -rf "$libraries"
        download_libraries
    fi
    rm -f "$lib"/*.so
    awk -f "$root/packaging/handheld/sdl_functions.awk" "$include"/SDL2/*.h |
        "$triplet-gcc" -x c - -shared -nostdlib -fPIC -Wl,-soname,libSDL2-2.0.so.0 \
            -o "$lib/libSDL2-2.0.so.0"
    ln -s libSDL2-2.0.so.0 "$lib/libSDL2.so"
    cp -p "$include/$triplet/SDL2/_real_SDL_config.h" "$include/SDL2/"
    sed -i "s|^prefix=.*|prefix=\${pcfiledir}/../../..|" "$lib/pkgconfig/libmd.pc"
    cat >"$lib/pkgconfig/sdl2.pc" <<'END'
Name: sdl2
Description: SDL 2.0.10's functions, to link against
Version: 2.0.10
Cflags: -I${pcfiledir}/../../../include/SDL2 -I${pcfiledir}/../../../include
Libs: -L${pcfiledir}/.. -lSDL2
END
}

# cross_build FOLDER [SYSROOT]: builds fc8 and the libretro core, on Debian's C library or that one.
cross_build() {
    local folder=$1 sysroot=${2-} flags=$cross_flags
    prepare_libraries
    if [[ $sysroot ]]; then
        # Debian's cross compiler would look at its own C library first.
        flags+=" --sysroot='$sysroot' -B'$sysroot/usr/lib64' -nostdinc"
        flags+=" -isystem '$("$triplet-gcc" -print-file-name=include)'"
        flags+=" -isystem '$sysroot/usr/include'"
    fi
    PKG_CONFIG_LIBDIR=$libraries/usr/lib/$triplet/pkgconfig cmake -S "$root" -B "$folder" \
        -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="${triplet%%-*}" \
        -DCMAKE_C_COMPILER="$triplet-gcc" -DCMAKE_C_FLAGS="$flags" \
        -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_LIBRARY_ARCHITECTURE="$triplet" \
        -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY \
        -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER -DCMAKE_SKIP_RPATH=ON -DFC8_TESTS=OFF \
        -DFC8_LIBRARY=OFF >/dev/null
    cmake --build "$folder" --parallel "$jobs" >/dev/null
}

# cross_compare BINARY SYSROOT [CART...]: holds the binary, under qemu-user, against this machine's.
cross_compare() {
    build_quietly fc8
    QEMU_LD_PREFIX=$2 QEMU_SET_ENV=LD_LIBRARY_PATH=$libraries/usr/lib/$triplet \
        bash "$root/tests/cross/same_play.sh" "$build/fc8" "$emulator" "$1" "${@:3}"
}
