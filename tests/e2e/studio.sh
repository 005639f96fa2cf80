#!/usr/bin/env bash
# The studio in a real window: a cart is typed, run and saved, and outlives a kill.
set -euo pipefail
fc8=$1
# shellcheck source=tests/support/x11.sh
source "$FC8_SOURCE_DIR/tests/support/x11.sh"

cart=$work/game.p8
bar=1d2b53 green=00e436 edge=83769c

has_title() {
    [[ $(xdotool search --onlyvisible --class fc8 getwindowname 2>/dev/null) == "$1" ]]
}

start() {
    start_player "$fc8" -edit "$@" -width 256 -height 256 -window_x 0 -window_y 0
    wait_until focus_player
}

is_asking() {
    has_colour 242 128 $edge
}

# A hidden file is still being written.
is_kept() {
    grep -qrsF --exclude='.*' "$1" "$work/.lexaloffle/pico-8/fc8/recovery"
}

# In place of the desktop's.
mkdir "$work/bin"
printf '#!/bin/sh\necho opened "$@"\n' >"$work/bin/xdg-open"
chmod +x "$work/bin/xdg-open"
PATH=$work/bin:$PATH

start_server 320x320
xdotool mousemove 300 300

start "$cart"
wait_until has_title 'game.p8 - fc8'
xdotool type 'function _draw() cls(11) end printh("ran")'
xdotool key ctrl+r
wait_until has_printed ran
wait_until has_colour 128 128 $green
xdotool key ctrl+7 Escape
wait_until has_title '*game.p8 - fc8'
xdotool type 'printh(6*7)'
xdotool key Return
wait_until has_printed 42
xdotool type folder
xdotool key Return
wait_until has_printed "opened $(realpath "$work")"
xdotool key Escape ctrl+s
wait_until has_title 'game.p8 - fc8'
wait_until has_colour 174 0 $bar
grep -qxF 'function _draw() cls(11) end printh("ran")' "$cart" || fail "the code was not saved"
grep -q '^b\{128\}$' "$cart" || fail "the label was not saved"

xdotool type ' printh("again")'
wait_until is_kept '("again")'
kill -KILL "$player"
wait "$player" 2>/dev/null || true

start
wait_until is_asking
xdotool key Return
wait_until has_title '*game.p8 - fc8'
xdotool key ctrl+q
wait_until is_asking
xdotool key Return
expect_clean_exit
[[ $("$fc8" -headless "$cart" -ticks 2) == $'ran\nagain' ]] || fail "the recovered line was not saved"
