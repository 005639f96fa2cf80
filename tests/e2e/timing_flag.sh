#!/usr/bin/env bash
# -timing, and that replays and states remember it.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

cart count.p8 <<< 'n=0 function _update60() n+=1 cls() print(n) end'

run 0 -headless count.p8 -ticks 6000 -trace steady.txt -record steady.replay
run 0 -headless count.p8 -ticks 6000 -trace named.txt -timing steady
same named.txt steady.txt
run 0 -headless count.p8 -ticks 6000 -trace reference.txt -timing reference -record reference.replay
! cmp -s reference.txt steady.txt || fail "the clocks never part"

run 0 -headless count.p8 -replay reference.replay -trace replayed.txt
same replayed.txt reference.txt
run 0 -headless count.p8 -replay steady.replay -trace replayed.txt -timing reference
same replayed.txt steady.txt

run 0 -headless count.p8 -ticks 100 -timing reference -save_state early.state
run 0 -headless count.p8 -ticks 5900 -load_state early.state -trace rest.txt -record rest.replay
same rest.txt <(tail -n +101 reference.txt)
run 0 -headless count.p8 -replay rest.replay -trace replayed.txt
same replayed.txt rest.txt

run 2 -headless count.p8 -timing exact
mentions err "steady or reference"
echo "0 timing exact" > input.txt
run 2 -headless count.p8 -input input.txt
mentions err "input.txt:1:"
