#!/usr/bin/env bash
# The real window, opened again: after a kill, from a script, and as the player left it.
set -euo pipefail
fc8=$1
# shellcheck source=tests/support/x11.sh
source "$FC8_SOURCE_DIR/tests/support/x11.sh"

home=$work/.lexaloffle/pico-8
green=00e436 panel=111d35

write_cart "$work/count.p8" <<'END'
cartdata("count")
function _update()
 if (btnp(4)) dset(0,dget(0)+1)
 if (dget(0)!=told) told=dget(0) printh("count "..told)
end
function _draw() cls(11) end
END

start() {
    start_player "$fc8" -run "$work/count.p8" -window_x 0 -window_y 0 "$@"
    wait_until focus_player
    wait_until grep -q count "$work/output"
}

count_to() {
    xdotool key z
    wait_until has_printed "count $1"
}

quit() {
    kill -TERM "$player"
    expect_clean_exit
}

has_size() {
    xdotool search --onlyvisible --class fc8 getwindowgeometry | grep -q "Geometry: $1$"
}

is_set() {
    grep -qx "$1" "$home/fc8/settings.txt" 2>/dev/null
}

start_server 640x480
start
count_to 1
xdotool key Return
wait_until has_colour 200 128 $panel
xdotool key z
wait_until has_colour 200 128 $green
for count in 2 3 4 5; do count_to $count; done
wait_until grep -q ^0005 "$home/cdata/count.p8d.txt"
kill -KILL "$player"
wait "$player" 2>/dev/null || true

# Even "always" does not take a point that is older than the save.
echo "resume always" >"$home/fc8/settings.txt"
start
has_printed "count 5" || fail "the game did not start from the save: $(cat "$work/output")"
count_to 6
quit

# With a point on offer, the cart still runs from its start with no key.
rm "$home/fc8/settings.txt"
start
has_printed "count 6" || fail "the cart did not start"

xdotool search --class fc8 windowsize 400 300
xdotool key ctrl+m
wait_until is_set "window_size 400 300"
wait_until is_set "mute 1"
kill -KILL "$player"
wait "$player" 2>/dev/null || true

printf 'windowed 1\nwindow_size 200 200\n' >"$home/config.txt"
start
has_size 400x300 || fail "the size was not remembered"
xdotool key ctrl+m F11
wait_until is_set "mute 0"
wait_until is_set "full_screen 1"
quit

start
grep -q "full screen of" "$home/log.txt" || fail "full screen was not remembered"
quit

start -windowed 1 -width 256 -height 256
has_size 256x256 || fail "the flags did not overrule the settings"
quit
is_set "window_size 400 300" || fail "a flag changed the settings"
