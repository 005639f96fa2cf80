# shellcheck shell=bash
# What the scripts share. Sets root (the checkout), build (FC8_BUILD, or build/ in it) and jobs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${FC8_BUILD:-$root/build}
jobs=$(getconf _NPROCESSORS_ONLN)

# shellcheck source=scripts/lib/packages.sh
. "$root/scripts/lib/packages.sh"

fail() {
    echo "$*" >&2
    exit 1
}

# quietly COMMAND...: shows its output only if it fails, and leaves stdout alone.
quietly() {
    local log
    if ! log=$("$@" 2>&1); then
        echo "$log" >&2
        return 1
    fi
}

# build_quietly TARGET...: builds them for this machine.
build_quietly() {
    [[ -f $build/CMakeCache.txt ]] || echo "Building fc8 in $build" >&2
    quietly cmake -S "$root" -B "$build" &&
        quietly cmake --build "$build" --parallel "$jobs" --target "$@"
}

version() {
    sed -n 's/^project(fc8 VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"
}

# commands_for_clang BUILD: prints a folder that has its compile commands, less a flag of gcc's that
# clang refuses.
commands_for_clang() {
    mkdir -p "$1/for-clang"
    sed 's/ -mstringop-strategy=[a-z]*//' "$1/compile_commands.json" \
        >"$1/for-clang/compile_commands.json"
    echo "$1/for-clang"
}

# tidy OPTION...: runs clang-tidy on the files that standard input names, each ended by a zero byte.
tidy() {
    # The compile commands may hold flags that only gcc knows.
    xargs -0 -n 4 -P "$jobs" clang-tidy --quiet --extra-arg=-Wno-ignored-optimization-argument \
        --extra-arg=-Qunused-arguments --extra-arg=-fno-caret-diagnostics "$@"
}
