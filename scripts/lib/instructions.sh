# shellcheck shell=bash
# `scripts/bench instructions`: counts what the libretro core runs in a tick.
# shellcheck disable=SC2154,SC2034 # variables are shared with scripts/bench and linux.sh

# shellcheck source=scripts/lib/linux.sh
. "$root/scripts/lib/linux.sh"

# count_here CART TICKS
count_here() {
    time_core "$build/fc8_libretro.so" "$1" "$2" valgrind --quiet --tool=callgrind \
        --toggle-collect=retro_run --callgrind-out-file="$work/callgrind.out" >/dev/null &&
        sed -n 's/^summary: //p' "$work/callgrind.out"
}

# count_under_qemu CART TICKS: on the build that build_for_qemu made.
count_under_qemu() {
    local plugin=$build/bench/count_instructions.so build=$cross
    time_core "$cross/fc8_libretro.so" "$1" "$2" linux_emulate "qemu-$processor" \
        -plugin "$plugin,function=retro_host_run" -d plugin -D "$work/qemu.log" >/dev/null &&
        cat "$work/qemu.log"
}

# build_for_qemu arm64|armhf: the handheld's core, but with its symbols. Sets cross to its folder.
build_for_qemu() {
    local work=$root/build-handheld/$1
    cross=$work/fc8
    build_quietly count_instructions
    linux_configure "$1" '' -DFC8_TESTS=ON
    quietly cmake --build "$cross" --parallel "$jobs" --target fc8_libretro time_core
}

# count_carts COUNTER: the difference between a long run and a short one leaves out a cart's set-up.
count_carts() {
    local file short long
    for file in "${files[@]}"; do
        short=$("$1" "$file" 20)
        long=$("$1" "$file" 80)
        echo $(((long - short) / 60))
    done
}

bench_instructions() {
    ((${#files[@]})) || add_files "$root"/bench/carts/*.p8
    need_packages retroarch-dev valgrind
    build_quietly fc8_libretro time_core
    printf '%s\n' cart "${names[@]// /_}" >"$work/column-0"
    { uname -m && count_carts count_here; } >"$work/column-1"
    local target column=2
    for target in "${targets[@]}"; do
        build_for_qemu "$target"
        { echo "$target" && count_carts count_under_qemu; } >"$work/column-$((column++))"
    done
    paste "$work"/column-* |
        awk '{ printf "%-28s", $1; for (i = 2; i <= NF; i++) printf " %10s", $i; print "" }'
}
