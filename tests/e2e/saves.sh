#!/usr/bin/env bash
# cartdata on disk: its format, and what happens to it when things go wrong.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

zeros=$(printf '%064d' 0)
save=home/cdata/my-game_1.p8d.txt

cart count.p8 <<< 'printh(cartdata("my-game_1")) printh(dget(0)) dset(0,dget(0)+1.5) poke(0x5eff,0xab)'
run 0 -x count.p8
holds out false 0
holds $save "00018000${zeros:8}" "$zeros" "$zeros" "$zeros" "$zeros" "$zeros" "$zeros" "${zeros:8}ab000000"
sed -i 's/$/\r/' $save
run 0 -x count.p8
holds out true 1.5
run 0 -x count.p8 -cdata_path elsewhere
holds out false 0
mentions elsewhere/my-game_1.p8d.txt 00018000

cp $save whole
for copy in 1 2; do
    head -c $((100 * copy)) whole > $save
    run 0 -x count.p8
    holds out false 0
    mentions err damaged
    same $save.damaged-$copy <(head -c $((100 * copy)) whole)
done

# With no room for a file, the game goes on, the player is told once, and the old save is whole.
cp whole $save
cart often.p8 <<< 'cartdata("my-game_1") n=tonum(stat(6)) or 0 dset(1,n+1) flip() if(n<5) run(tostr(n+1))
printh(dget(1))'
status=0
(ulimit -f 0 && exec "$fc8" -home home -x often.p8 2>&1) | cat > both || status=$?
[ $status = 2 ] || fail "exit status $status, though the save was not written"
[ "$(grep -c 'not saved' both)" = 1 ] || fail "not told once: $(cat both)"
grep -qx 6 both || fail "the game did not go on: $(cat both)"
same whole $save

# So does any other save that the disk does not take.
touch in-the-way
run 2 -x count.p8 -cdata_path in-the-way
mkdir -p folder/my-game_1.p8d.txt
run 2 -x count.p8 -cdata_path folder
cart game/store.p8 <<< 'poke(0,1) cstore()'
for mode in -headless -x; do
    status=0
    (ulimit -f 0 && exec "$fc8" -home home $mode game/store.p8 2>&1) | cat > both || status=$?
    [ $status = 2 ] || fail "exit status $status under $mode, though cstore() was not written"
done
printf -v deep 'folder/%.0s' {1..120}
cart game/named.p8 <<< "cstore(0,0,1,'$(printf 'n%.0s' {1..200})')"
run 2 -headless game/named.p8 -home "$deep"
mentions err "too long"

# A save that is a link into a sync folder stays one, also before its file is there and after damage.
mkdir sync
ln -sf "$scratch/sync/mine.txt" $save
for expected in 00018000 00030000 00018000; do
    run 0 -x count.p8
    [ -L $save ] || fail "the link was replaced"
    mentions sync/mine.txt $expected
    [ $expected != 00030000 ] || echo damage > sync/mine.txt
done
holds sync/mine.txt.damaged-1 damage
rm $save

# Another fc8, stopped with the draft in its hands, holds nobody up.
exec {draft}> home/cdata/.my-game_1.p8d.txt.new
flock "$draft"
run 0 -x count.p8
mentions $save 00018000
exec {draft}>&-

# A save reaches the disk with no exit, and SIGTERM writes the last of it.
cart idle.p8 <<< 'cartdata("idle") dset(0,1) flip() dset(0,tonum(stat(6))) flip() printh("set") function _draw() end'
start -headless idle.p8 -p 2
eventually grep -q ^00020000 home/cdata/idle.p8d.txt
stop KILL
start -headless idle.p8 -p 3
eventually grep -q set out
stop TERM
mentions home/cdata/idle.p8d.txt 00030000

# Killed at any moment, a cart that saves all the time leaves a whole save. Each run() writes at
# once, which puts many of the kills in the middle of a write. KILLS=200 makes it a long test.
cart constant.p8 <<< 'cartdata("constant") n=dget(0)+0x.0001 for i=0,63 do dset(i,n) end flip() run()'
for _ in $(seq "${KILLS:-10}"); do
    before=$(cat home/cdata/constant.p8d.txt 2> /dev/null || true)
    start -headless constant.p8
    eventually grep -qvxF "${before:0:64}" home/cdata/constant.p8d.txt
    sleep "0.0$((RANDOM % 10))$((RANDOM % 10))"
    stop KILL
    [ "$(fold -w8 home/cdata/constant.p8d.txt | uniq -c | awk '{print $1}')" = 64 ] ||
        fail "a torn save: $(cat home/cdata/constant.p8d.txt)"
done
[ ! -s err ] || fail "$(cat err)"

# An old state keeps the newer save that it replaces.
cart climb.p8 <<< 'cartdata("climb") function _update60() dset(0,dget(0)+1) end'
run 0 -headless climb.p8 -ticks 10 -save_state early
run 0 -headless climb.p8 -ticks 50
cp home/cdata/climb.p8d.txt newer
run 0 -headless climb.p8 -ticks 2 -load_state early
mentions err "newer save"
same newer home/fc8/replaced/climb.p8d.txt.replaced-1
! cmp -s newer home/cdata/climb.p8d.txt || fail "the state's own progress was not saved"
