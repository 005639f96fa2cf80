#!/usr/bin/env bash
# A sound card that takes no more samples, or never opens, stops neither the game nor its exit.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=card SDL_DISKAUDIODELAY=0
export SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT=0x0fc8/0x0001
cart game.p8 <<< 'cartdata("s") function _draw() if(t()>2) dset(0,1) printh("done") extcmd("shutdown")
end'

plays_to_the_end() {
    rm -rf home
    timeout -s KILL 120 "$fc8" -home home game.p8 > out 2> err || fail "exit status $?: $(cat err)"
    holds out "done"
    mentions home/cdata/s.p8d.txt 00010000
}

mkfifo card
plays_to_the_end
exec 3<> card
plays_to_the_end
