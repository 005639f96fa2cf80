#!/usr/bin/env bash
# The overlay never hides newer work, and takes carts of any name.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

cart game/main.p8 << 'END'
#include level.lua
printh(level)
if(stat(6)=="add") printh('level..="+"',"level.lua") printh("twice","other")
if(stat(6)=="set") printh('level="printed"',"level.lua",true)
END

# plays PARAMETER EXPECTED
plays() {
    run 0 -headless game/main.p8 -p "$1"
    holds out "$2"
}

echo 'level="first"' > game/level.lua
plays add first
[ "$(grep -c -- 'overlay.*-writable' err)" = 1 ] || fail "not told once: $(cat err)"
plays look first+
[ ! -s err ] || fail "$(cat err)"

# After an edit, plain play runs what -x runs, and adding starts from the edit.
echo 'level="second"' > game/level.lua
run 0 -x game/main.p8
holds out second
plays add second
plays look second+
holds home/fc8/replaced/game-*/level.lua.played-1 'level="first"' 'level..="+"'

# An edit counts whatever its date, and a date from a clock that is ahead is no edit.
echo 'level="unzipped"' > game/level.lua
touch -d 2001-01-01 game/level.lua
plays set unzipped
plays look printed
echo 'level="ahead"' > game/level.lua
touch -d '+1 year' game/level.lua
plays set ahead
plays look printed

# With no note of the real file, the dates decide.
rm home/fc8/overlay/game-*/.level.lua.source
touch -d 2010-01-01 home/fc8/overlay/game-*/level.lua
touch -d 2009-01-01 game/level.lua
plays look printed
touch -d 2011-01-01 game/level.lua
plays look ahead

# The same holds for a cart that printh() made, and a replay has the file that was in force.
cart game/maker.p8 <<< 'printh("__lua__\nprinth[[made]]","part.p8",true)'
cart game/loader.p8 <<< 'load("part")'
run 0 -headless game/maker.p8
run 0 -headless game/loader.p8
holds out made
cart game/part.p8 <<< 'printh"written"'
run 0 -headless game/loader.p8 -record replay
holds out written
run 0 -headless game/loader.p8 -replay replay
holds out written

# A short name's file keeps its spelling, and long names that begin alike stay apart.
for name in "a b" "$(printf 'я%.0s' {1..42})" "$(printf 'あ%.0s' {1..29})" \
    "$(printf 'あ%.0s' {1..83})"{1,2}; do
    cart "names/$name.p8" <<< 'printh(@0) poke(0,@0+1) cstore(0,0,1)'
    for mode in -headless -x; do
        for count in 0 1; do
            run 0 $mode "names/$name.p8"
            holds out $count
        done
    done
done
ls home/fc8/overlay/names-????????/a%20b.p8.????????.data > /dev/null
