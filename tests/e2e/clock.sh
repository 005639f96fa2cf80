#!/usr/bin/env bash
# The ticks on which frames come. Each sum is cksum's of a whole trace: PICO-8's for the reference
# clock, and for the steady one that of the first release, whose replays depend on it.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

# plays TIMING TICKS SUM CODE: in the code, show() changes the picture.
plays() {
    cart clock.p8 <<< "n=0 function show() n+=1 poke2(0x6000,n) end $4"
    run 0 -headless clock.p8 -seed 1 -timing "$1" -ticks "$2" -trace trace.txt
    holds <(cksum < trace.txt | cut -d' ' -f1) "$3"
}

thirty='function _draw() show() end'
sixty='function _update60() show() end'
dropping='function _update60() if(rnd(60)<1) for i=1,rnd(240) do cls() end
end function _draw() show() end'
rates='::a:: _set_fps(rnd{15,30,59,60,61,120}) show() flip() goto a'
restarts='function _draw() show() if(n>@0x4300) poke(0x4300,@0x4300+1) run()
end'
# These part from PICO-8 if the first credit is any lower, or any higher.
credit_low='::a:: show() _set_fps(40+n*2%5) flip() goto a'
credit_high='::a:: show() _set_fps(32+n*4%5) flip() goto a'

plays reference 10800 2209997573 "$thirty"
plays reference 10800 3644232410 "$sixty"
plays reference 5000 4182670017 "$dropping"
plays reference 3000 3995335738 "$rates"
plays reference 5000 3651427685 "$restarts"
plays reference 60 3457379153 "$credit_low"
plays reference 60 4046193597 "$credit_high"

plays steady 5000 2972264225 "$thirty"
plays steady 5000 3036241551 "$sixty"
plays steady 5000 2870540900 "$dropping"
plays steady 3000 3784792069 "$rates"
plays steady 60 1508387141 "$credit_low"
plays steady 60 4046193597 "$credit_high"
