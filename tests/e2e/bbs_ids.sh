#!/usr/bin/env bash
# stat(101), and the .nfo files that lead from an id to a revision.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

part() {
    cart "$1" <<< "printh(\"$2 \"..tostr(stat(101)))"
}

# loads NAME EXPECTED
loads() {
    cart game/main.p8 <<< "load(\"$1\") printh(\"not found\")"
    run 0 -headless game/main.p8 -ticks 30
    holds out "$2"
}

cache=home/bbs/carts
part $cache/saga-2.p8.png second
part $cache/saga-10.p8.png tenth
part home/bbs/3/39705.p8.png old
part game/local.p8 local
run 0 -x $cache/saga-2.p8.png
holds out "second saga-2"
run 0 -x home/bbs/3/39705.p8.png
holds out "old 39705"
loads local "local [nil]"
loads '#local' "local local"
loads '#saga' "tenth saga-10"

loads '#12682' "not found"
for nfo in carts/12682.nfo carts/temp-12682.nfo 1/12682.nfo; do
    mkdir -p home/bbs/1
    printf '\xef\xbb\xbftitle:lid:7\r\nlid:39705 \r\nmid:12682\r\n' > home/bbs/$nfo
    loads '#12682' "old 39705"
    rm home/bbs/$nfo
done
printf 'lid:saga-2\nmid:saga\n' > $cache/saga.nfo
loads '#saga' "second saga-2"
loads '#saga-10' "tenth saga-10"
for text in 'lid:saga-11' 'lid:0' 'lid:../../../game/local' ''; do
    printf '%s' "$text" > $cache/saga.nfo
    loads '#saga' "tenth saga-10"
done

# A folder that was copied out of the cache.
part game/555.p8.png copied
echo lid:555 > game/444.nfo
loads '#444' "copied 555"

# The id outlasts run(), and comes back with the breadcrumb.
cart $cache/hub-1.p8.png <<'LUA'
printh(stat(6).." "..tostr(stat(101)))
if (stat(6)=="") run"again"
if (@0x4300==0) poke(0x4300,1) load("#back","back")
LUA
cart $cache/back-0.p8.png <<< 'printh(stat(101)) extcmd"go_back"'
run 0 -headless $cache/hub-1.p8.png -ticks 60
holds out " hub-1" "again hub-1" "back-0" "again hub-1"

# A replay and a state hold it, wherever the cart is by then.
cart $cache/teller-3.p8.png <<< 'function _update60() printh(tostr(stat(101))) end'
cp $cache/teller-3.p8.png game/
run 0 -headless $cache/teller-3.p8.png -ticks 3 -record cached.txt -save_state cached.state
mv out expected
run 0 -headless game/teller-3.p8.png -replay cached.txt
same out expected
run 0 -headless game/teller-3.p8.png -ticks 1 -load_state cached.state
holds out teller-3
run 0 -headless game/teller-3.p8.png -ticks 3 -record local.txt
mv out expected
mentions expected "[nil]"
run 0 -headless $cache/teller-3.p8.png -replay local.txt
same out expected
