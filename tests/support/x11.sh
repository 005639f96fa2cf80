# shellcheck shell=bash
# For tests of the real window: a private X server, a folder, and ways to look and to wait.

for program in Xvfb xdotool import; do
    if ! command -v "$program" >/dev/null; then
        echo "skipped: $program is missing"
        exit 77
    fi
done

work=$(mktemp -d)
server='' player=''
trap 'kill $player $server 2>/dev/null || true; wait; rm -rf "$work"' EXIT

export HOME=$work SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
export SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT=0x0fc8/0x0001
# Xlib and Mesa never free their caches. The unit tests look for fc8's own leaks.
export ASAN_OPTIONS=${ASAN_OPTIONS:+$ASAN_OPTIONS:}detect_leaks=0

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# wait_until COMMAND...
wait_until() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting until: $*"
        [[ -z $player ]] || kill -0 "$player" 2>/dev/null || "$@" || fail "fc8 quit before: $*"
        sleep 0.05
    done
}

# start_server WIDTHxHEIGHT [DEPTH]
start_server() {
    : >"$work/display"
    Xvfb -displayfd 3 -screen 0 "$1x${2:-24}" -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
    server=$!
    wait_until test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
}

# start_player COMMAND...
start_player() {
    # Emptied first, or a wait could be met by the launch before.
    : >"$work/output"
    "$@" >"$work/output" &
    player=$!
}

# There is no window manager to do it.
focus_player() {
    xdotool search --onlyvisible --class fc8 windowfocus 2>/dev/null
}

player_is_gone() {
    ! kill -0 "$player" 2>/dev/null
}

expect_clean_exit() {
    wait_until player_is_gone
    wait "$player" || fail "fc8 exited with status $?"
    player=''
}

# has_colour X Y RRGGBB
has_colour() {
    [[ $(import -silent -window root -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tx1 | tr -d ' ') == "$3" ]]
}

has_printed() {
    grep -qx "$1" "$work/output"
}

# write_cart FILE, with the code on standard input
write_cart() {
    mkdir -p "$(dirname "$1")"
    {
        printf 'pico-8 cartridge\nversion 42\n__lua__\n'
        cat
    } >"$1"
}
