#!/usr/bin/env bash
# Makes the game of docs/first-game.md from nothing, with the keyboard and the mouse, and plays it.
# With FC8_PICTURES=FOLDER it takes that page's pictures, and with FC8_REFERENCE=p8ref it also plays
# the export on PICO-8.
set -euo pipefail
fc8=$1
# shellcheck source=tests/support/x11.sh
source "$FC8_SOURCE_DIR/tests/support/x11.sh"

page=$FC8_SOURCE_DIR/docs/first-game.md
carts=$work/.lexaloffle/pico-8/carts
scale=2 hero_yellow=ffec27

# drag X Y [X Y]...: in the console's pixels.
drag() {
    local steps=(mousemove $(($1 * scale)) $(($2 * scale)) mousedown "${button:-1}")
    while shift 2 && (($#)); do
        steps+=(mousemove $(($1 * scale)) $(($2 * scale)))
    done
    xdotool "${steps[@]}" mouseup "${button:-1}"
}

# drag_cells LEFT TOP SIZE X Y [X Y]...: through the middles of a grid's cells.
drag_cells() {
    local left=$1 top=$2 size=$3 points=()
    shift
    while shift 2 && (($#)); do
        points+=($((left + $1 * size + size / 2)) $((top + $2 * size + size / 2)))
    done
    drag "${points[@]}"
}

pixels() { drag_cells 8 12 8 "$@"; }
tiles() { drag_cells 0 8 4 "$@"; }
colour() { drag_cells 80 12 10 $(($1 % 4)) $(($1 / 4)); }
keys() { xdotool key "$@"; }

enter() {
    xdotool type -- "$1"
    keys Return
}

block_of() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$page" | sed '1d; $d'
}

picture() {
    [[ ${FC8_PICTURES-} ]] || return 0
    xdotool mousemove 300 300 sleep 1
    import -silent -window root -crop $((128 * scale))x$((128 * scale))+0+0 +repage -strip \
        "png8:$FC8_PICTURES/$1.png"
}

draw_sprites() {
    colour 10 && keys o && pixels 0 0 7 7 && keys b && pixels 3 3
    colour 1 && keys d && pixels 2 2 2 3 && pixels 5 2 5 3 && pixels 2 5 5 5
    keys w w
    colour 12 && pixels 3 1 1 3 3 6 4 6 6 3 4 1 && keys b && pixels 3 3
    keys q
    colour 4 && pixels 3 3
    colour 5 && keys d && pixels 0 3 7 3 && pixels 0 7 7 7 && pixels 3 0 3 2 && pixels 7 4 7 6
    drag 79 74
    picture sprites
}

draw_map() {
    xdotool mousemove 0 $((8 * scale)) click 5
    keys o o && tiles 0 0 15 15
    keys d && tiles 4 0 4 10 && tiles 8 15 8 5 12 5 && tiles 12 9 15 9
    keys w && tiles 2 5 && tiles 6 2 && tiles 13 2 && tiles 10 7 && tiles 13 13
    picture map
}

draw_effect() {
    drag 2 60 18 36
    drag 50 13 && drag 50 13
    picture sound
}

write_tune() {
    button=3 drag 3 26
    keys Down
    xdotool type "$(block_of text)"
    drag 106 14 && drag 115 14
    picture music
}

# Each line replaces the indent that the editor has given it.
type_code() {
    local line
    while IFS= read -r line; do
        keys shift+Home
        enter "$line"
    done < <(block_of lua | sed 's/⬅️/L/; s/➡️/R/; s/⬆️/U/; s/⬇️/D/')
    keys BackSpace ctrl+Up
    picture code
}

start_server 320x320
start_player "$fc8" -edit -width $((128 * scale)) -height $((128 * scale)) -window_x 0 -window_y 0
wait_until focus_player
enter 'save gems'
wait_until test -e "$carts/gems.p8"
keys Escape
for step in draw_sprites draw_map draw_effect write_tune type_code; do
    keys alt+Right
    $step
done
keys ctrl+r
wait_until has_colour $((20 * scale)) $((17 * scale)) $hero_yellow
picture game
keys ctrl+7 Escape
enter save
enter 'export gems.p8.png'
enter shutdown
expect_clean_exit

cd "$carts"
section() {
    sed -n "/^__$1__\$/,/^__/{/^__/d; p}" gems.p8
}
diff <(block_of lua) <(section lua) || fail "the code is not the page's"
[[ $(section label | sed -n 18p | cut -c 17-24) == 1aaaaaa1 ]] || fail "the label lacks the hero"
[[ $(section gff) == 000001* ]] || fail "the wall is not solid"
[[ $(section sfx) =~ ^0.030000(..050){5}00000 ]] || fail "the effect is not five notes at speed 3"
[[ $(section music) == '03 08'* ]] || fail "the tune does not loop: $(section music)"

# Down to the first gem, and then right, into the wall.
printf '%s\n' '10 pad 0 8' '84 pad 0 2' '150 pad 0 0' >keys.txt
play() {
    "${@:2}" -ticks 240 -input keys.txt -trace "$1.txt" -wav "$1.wav" -screenshot "$1.png"
}
play source "$fc8" -headless gems.p8
play export "$fc8" -headless gems.p8.png
cmp source.txt export.txt
cmp source.wav export.wav

colour_of_tile() {
    convert export.png -crop "1x1+$(($1 * 8 + 3))+$(($2 * 8 + 4))" -depth 8 rgb:- | od -An -tx1 | tr -d ' '
}
[[ $(colour_of_tile 3 9) == "$hero_yellow" ]] || fail "the hero did not stop at the wall"
[[ $(colour_of_tile 2 5) == 1d2b53 ]] || fail "the gem was not taken"
[[ $(colour_of_tile 6 2) == 29adff ]] || fail "the next gem is missing"
(($(tail -c 44100 export.wav | tr -d '\0' | wc -c) > 0)) || fail "the last second has no music"

if [[ ${FC8_REFERENCE-} ]]; then
    play reference "$FC8_REFERENCE" gems.p8.png
    cmp reference.txt export.txt
    cmp reference.wav export.wav
fi
