#!/usr/bin/env bash
# -record and -replay, -save_state and -load_state, and the stored samples of their formats.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

samples=$FC8_SOURCE_DIR/tests/samples
cp "$samples/diary.p8" .
printf '%s\n' '3 pad 0 0x12' '8 mouse 5 6 1' '9 key 97' '20 menu 0 0x10' '25 paste two%20words' \
    '30 reset' '33 pad 1 1' '40 drop 0 2 789c4b4c0200012600c4' '50 pad 0 0' > keys

# The recording holds the seed, clock, time zone, parameter, saves and overlay that it began with.
run 0 -headless diary.p8 -ticks 5
TZ=XXX-5 run 0 -headless diary.p8 -ticks 90 -input keys -p 'a #1' -record recording -trace live
mv out printed
mentions printed "menu"
mentions printed "drop 97"
mentions printed "visit 2 2"
mv home elsewhere
run 0 -headless diary.p8 -replay recording -trace again -record copy
same printed out
same live again
absent home
run 0 -headless diary.p8 -replay copy
same printed out

# One that was cut short plays as far as it goes, and says so.
! grep -q "cut short" err || fail "a whole replay was taken for a cut one"
head -n -3 copy > unended
run 0 -headless diary.p8 -replay unended
mentions err "cut short"

# A state goes on as the run would have, with the input's ticks counted from the start.
fixed=(-headless diary.p8 -input keys -seed 1 -clock 0)
run 0 "${fixed[@]}" -ticks 90 -trace whole
rm -r home
run 0 "${fixed[@]}" -ticks 35 -trace first -save_state midway
run 0 "${fixed[@]}" -ticks 55 -trace second -load_state midway -record recording
same whole <(cat first second)
run 0 -headless diary.p8 -replay recording -trace again
same second again

cart other.p8 <<< 'function _draw() end'
run 2 -headless other.p8 -ticks 1 -load_state midway
mentions err "midway: "
head -c 200 midway > short
run 2 -headless diary.p8 -ticks 1 -load_state short
run 0 -headless other.p8 -replay copy
mentions err "other code"
run 2 -headless diary.p8 -replay keys
mentions err "-input"

# A replay of a crash ends in the same crash.
cart crash.p8 <<< 'function _update60() if(btn(0)) error_here() end'
echo '9 pad 0 1' > left
run 1 -headless crash.p8 -input left -record crash
run 1 -headless crash.p8 -replay crash
mentions err error_here
printf 'fc8 replay 1\n9 pad 0 1\n10 pad 0 0\n20 reset\n30 end\n' > mended
run 0 -headless crash.p8 -replay mended

# Standard input, the file of -i and what ls() listed are in the recording.
cart asks/asks.p8 << 'EOF'
function read(channel) printh(serial(channel,0,3).." "..chr(peek(0,3))) end
printh(stat(122)) read(0x806) read(0x804) flip()
read(0x804) read(0x804) read(0x806)
foreach(ls(),printh) printh(#ls("empty")) printh(ls("missing")==nil)
EOF
mkdir asks/empty
printf abcde > bytes
printf 1234 > typed
run 0 -headless asks/asks.p8 -i bytes -record recording < typed
holds out true "3 abc" "3 123" "1 423" "0 423" "2 de3" asks.p8 empty/ 0 true
mv out printed
mv asks/empty asks/missing
mkfifo silent
run 0 -headless asks/asks.p8 -replay recording <> silent
same printed out

# What earlier versions wrote still plays.
run 0 -headless diary.p8 -replay "$samples/replay-1.txt"
same out "$samples/replay-1.printed"
# This one restarts twice from a state that is older than its overlay, and has no "reread" lines.
run 0 -headless "$samples/tally.p8" -replay "$samples/tally-replay-1.txt"
holds out "boot 0 1" "boot 0 1"
