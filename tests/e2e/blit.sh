#!/usr/bin/env bash
# Drawing with and without OpenGL: which is chosen, and what the X server then shows.
set -euo pipefail
fc8=$1
# shellcheck source=tests/support/x11.sh
source "$FC8_SOURCE_DIR/tests/support/x11.sh"

export LIBGL_ALWAYS_SOFTWARE=1
home=$work/home

# At the start and at each press of O, it changes a few pixels in each of ten frames.
write_cart "$work/game.p8" <<'END'
srand(1) cls(1) left=10 round=1
function _update60()
 if (btnp(4)) left=10 round+=1
end
function _draw()
 if left>0 then
  for i=1,20 do pset(rnd(128),rnd(128),2+rnd(14)) end
  left-=1
  if (left==0) rectfill(0,0,7,7,7+round)
 end
end
END

# start RENDERER FLAG...
start() {
    rm -rf "$home/fc8" "$home/log.txt"
    start_player "$fc8" "$work/game.p8" -home "$home" -width 300 -height 220 -window_x 0 -window_y 0 "${@:2}"
    wait_until grep -qs 'window of' "$home/log.txt"
    grep -q "renderer $1\$" "$home/log.txt" || fail "${*:2} should draw by $1: $(<"$home/log.txt")"
}

quit() {
    kill -TERM "$player"
    expect_clean_exit
}

keep_picture() {
    import -silent -window root "$work/$1.ppm"
}

# shows PICTURE FUZZ
shows() {
    keep_picture now
    compare -metric AE -fuzz "$2" "$work/$1.ppm" "$work/now.ppm" null: 2>/dev/null
}

# An exposed window is drawn whole, which must give what the small updates added up to.
expect_same_when_exposed() {
    keep_picture "$1"
    xdotool search --class fc8 windowmove 500 0
    wait_until has_colour 55 5 000000
    xdotool search --class fc8 windowmove 0 0
    wait_until shows "$1" 0
}

start_server 400x300
"$FC8_TOOLS/compare_blitters"

start software -software_blit 1
wait_until has_colour 45 5 ff004d
if [[ -r /proc/$player/maps ]] && grep 'libGL\|libEGL' "/proc/$player/maps"; then
    fail "-software_blit 1 loaded OpenGL"
fi
expect_same_when_exposed first
xdotool search --class fc8 windowsize 390 290
wait_until has_colour 55 15 ff004d
wait_until focus_player
xdotool key z
wait_until has_colour 55 15 ffa300
expect_same_when_exposed resized
quit

start software
wait_until shows first 0
quit

echo 'blit_method 2' >"$home/config.txt"
start opengl
wait_until shows first 2%
quit

echo 'blit_method 1' >"$home/config.txt"
start opengl -software_blit 0
quit

kill "$server"
wait "$server" || true
start_server 400x300 16
start software
wait_until shows first 4%
quit
