# shellcheck shell=bash
# Builds and checks an fc8 for Linux that needs only an old glibc and SDL2. Needs what cross.sh does.
# shellcheck disable=SC2154,SC2034 # variables are shared with those files

# shellcheck source=scripts/lib/cross.sh
. "$root/scripts/lib/cross.sh"

# use_gcc TRIPLET SYSROOT [FLAG...]: sets cc and cflags.
use_gcc() {
    cc=$1-gcc
    command -v "$cc" >/dev/null || need_packages "gcc-${1//_/-}"
    # Debian's compiler would look at its own C library first.
    cflags=("--sysroot=$2" "-B$2/usr/lib64" -nostdinc
        -isystem "$("$cc" -print-file-name=include)" -isystem "$2/usr/include" "${@:3}")
}

# need_conda_sysroot PACKAGE: sets sysroot to a real glibc of that version.
need_conda_sysroot() {
    sysroot=${FC8_SYSROOT-}
    if [[ ! $sysroot ]]; then
        need_conda "$1" "$glibc"
        sysroot=$conda/$processor-conda-linux-gnu/sysroot
    fi
    [[ -d $sysroot/usr/lib64 ]] || fail "The sysroot $sysroot has no usr/lib64"
}

# make_armhf_sysroot FOLDER: conda-forge has none, so this gathers what zig links against for that
# glibc. It cannot be run. zig does not compile fc8 itself, since its link-time optimisation takes
# many minutes.
make_armhf_sysroot() {
    [[ ! -f $1/usr/lib64/libc.so || ! -f $1/usr/lib64/libdl.so ]] || return 0
    need_zig
    rm -rf "$1"
    mkdir -p "$1"/usr/{include,lib64}
    local headers cache=$1/zig lib=$1/usr/lib64
    for headers in any-linux-any arm-linux-any generic-glibc arm-linux-gnu; do
        cp -RT "$zig_headers/$headers" "$1/usr/include"
    done
    sed -i "1i #define __GLIBC_MINOR__ ${glibc#2.}" "$1/usr/include/features.h"

    echo 'int main(void) { return 0; }' >"$1/empty.c"
    ZIG_GLOBAL_CACHE_DIR=$cache ZIG_LOCAL_CACHE_DIR=$cache quietly "$zig" cc -O2 -s -fPIE -pie \
        --target="arm-linux-gnueabihf.$glibc" -mcpu=cortex_a7 "$1/empty.c" -o "$1/empty"
    cp "$cache"/o/*/{libc.so.6,libc_nonshared.a} "$lib"
    cp "$cache"/o/*/*crt1.o "$lib/Scrt1.o"
    cp "$cache"/o/*/libm.so.6 "$lib/libm.so"
    cp "$cache"/o/*/libdl.so.2 "$lib/libdl.so"
    cp "$cache"/o/*/libpthread.so.0 "$lib/libpthread.so"
    rm -r "$cache"
    echo 'GROUP(libc.so.6 libc_nonshared.a)' >"$lib/libc.so"
}

# linux_configure x86-64|arm64|armhf LINKER_FLAGS [CMAKE_OPTION...]: sets the glibc that the build
# may need at most, and the processor, cpu, sysroot and library_path that it is checked on.
linux_configure() {
    need_packages qemu-user binutils
    case $1 in
    x86-64)
        glibc=2.28 processor=x86_64 cpu=qemu64 # which lacks SSSE3
        need_conda_sysroot sysroot_linux-64
        use_gcc x86_64-linux-gnu "$sysroot"
        ;;
    arm64)
        glibc=2.28 processor=aarch64 cpu=cortex-a53
        need_conda_sysroot sysroot_linux-aarch64
        use_gcc aarch64-linux-gnu "$sysroot" -mcpu=$cpu
        ;;
    armhf)
        glibc=2.23 processor=arm cpu=cortex-a7 sysroot=/usr/arm-linux-gnueabihf
        need_packages libc6-dev-armhf-cross
        make_armhf_sysroot "$work/glibc-$glibc"
        use_gcc arm-linux-gnueabihf "$work/glibc-$glibc" -mcpu=$cpu -mfpu=neon-vfpv4
        ;;
    esac
    cross_build_libraries Linux "$processor"
    build_curl "$work/libraries" -lpthread "${toolchain[@]}"
    make_sdl_stand_in libSDL2.so -Wl,-soname,libSDL2-2.0.so.0
    ln -sf libSDL2.so "$work/libraries/lib/libSDL2-2.0.so.0"
    library_path=$sysroot/lib64:$work/libraries/lib
    cross_configure "$2 -Wl,--gc-sections,--as-needed" \
        -DFC8_CERTIFICATES="$work/libraries/share/certificates.pem" "${@:3}"
}

# linux_build x86-64|arm64|armhf
linux_build() {
    linux_configure "$1" -s
    quietly cmake --build "$work/fc8" --parallel "$jobs"
}

# linux_emulate COMMAND...: any qemu-user that it starts is the system that the build is for.
linux_emulate() {
    QEMU_CPU=$cpu QEMU_LD_PREFIX=$sysroot QEMU_SET_ENV=LD_LIBRARY_PATH=$library_path "$@"
}

check_needs() {
    local version library
    version=$(readelf --version-info "$1" | grep -o 'GLIBC_[0-9.]*' | cut -c7- | sort -V | tail -n 1)
    sort -CV <<<"$version"$'\n'"$glibc" || fail "$1 needs glibc $version"
    for library in $(LC_ALL=C readelf --dynamic "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'); do
        case $library in
        libSDL2-2.0.so.0 | libc.so.6 | libm.so.6 | libdl.so.2 | libpthread.so.0 | ld-linux-*) ;;
        *) fail "$1 needs $library, which a system may lack" ;;
        esac
    done
    echo "${1##*/} needs glibc $version"
}

# linux_check PLAYER CORE [CART...]: under qemu-user, the player must play as this machine's does.
linux_check() {
    check_needs "$1"
    check_needs "$2"
    build_quietly fc8
    linux_emulate bash "$root/tests/cross/same_play.sh" "$build/fc8" "qemu-$processor" "$1" "${@:3}"
}
