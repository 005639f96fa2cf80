#!/usr/bin/env bash
# -profile, -profile_stacks and -coverage.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

# row TABLE ROW: of the report in "err", with single spaces. Both count from 1.
row() {
    awk -v RS= "NR == $1" err | sed -n "$(($2 + 1))p" | tr -s ' ' | sed 's/^ //'
}

cat > lib.lua <<'LUA'
function sign(v)
 if v<0 then
  return -1
 else
  return 1
 end
end
shape={} function shape.unused()
 print("no")
end
LUA
cart game.p8 <<'LUA'
#include lib.lua
n=0
function _update60()
 n+=1
 if n==20 then
  for i=1,15000 do
   x=sign(i)
  end
 end
end
function _draw()
 cls(n)
 if (n==20) printh(stat(1)*100)
end
LUA

run 0 -headless game.p8 -ticks 40 -trace plain
mv out plain.out
run 0 -headless game.p8 -ticks 40 -trace watched -profile -profile_stacks stacks -coverage game.info
cmp plain watched || fail "the pictures differ"
cmp plain.out out || fail "the cart spends other cycles"

[ "$(head -1 err)" = " share       cycles   in the API  function" ] || fail "$(cat err)"
[[ $(row 1 1) == *" _update60 game.p8:6" ]] || fail "$(cat err)"
[[ $(row 2 1) == *" 15000 game.p8:10 in _update60" ]] || fail "$(cat err)"
mentions err "15000  lib.lua:2  in sign"

# The worst frame is the one whose stat(1) the cart printed just before its end.
read -r cpu cycles tick line <<< "$(row 3 1)"
[ "$line" = game.p8:10 ] || fail "$(cat err)"
awk -v cpu="${cpu%\%}" -v cycles="$cycles" '{
    exit !($1 > 100 && (cpu - $1) ^ 2 < 1 && (cycles / 1398.1 - $1) ^ 2 < 0.25)
}' out || fail "$(cat out err)"
run 0 -headless game.p8 -ticks "$tick"
[ ! -s out ] || fail "the frame ended before tick $tick"
run 0 -headless game.p8 -ticks "$((tick + 1))" -profile -profile_stacks stacks
cmp plain.out out || fail "the frame did not end in tick $tick"

# Every table and the stacks have the same cycles.
total=$(awk '{ sum += $NF } END { print sum }' stacks)
for table in 1 2; do
    [ "$(awk -v RS= "NR == $table" err | awk '{ sum += $2 } END { print sum }')" = "$total" ] ||
        fail "table $table does not add up to $total: $(cat err)"
done
grep -qE '^_update60 \(game.p8:6\);sign \(lib.lua:1\) [0-9]+$' stacks || fail "$(cat stacks)"
grep -qE '^_draw \(game.p8:14\);cls [0-9]+$' stacks || fail "$(cat stacks)"

sed -n '/SF:lib.lua/,/end_of_record/p' game.info > lib.info
holds lib.info SF:lib.lua FN:1,sign:1 FN:8,shape.unused:8 FNDA:15000,sign:1 FNDA:0,shape.unused:8 \
    FNF:2 FNH:1 DA:1,1 DA:2,15000 DA:3,0 DA:5,15000 DA:8,1 DA:9,0 DA:10,0 LF:7 LH:4 end_of_record

# Carts that load each other share an include's record, and a failed run has its coverage too.
cart one.p8 <<< $'#include lib.lua\nsign(-1) f,g=function() end,function() end g()\nload("two")'
cart two.p8 <<< $'#include ./lib.lua\nsign(1)\nassert(false)\nsign(1)'
run 1 -x one.p8 -coverage both.info
[ "$(grep ^SF: both.info | paste -sd ' ')" = "SF:lib.lua SF:one.p8 SF:two.p8" ] || fail "$(cat both.info)"
for line in FNDA:2,sign:1 DA:3,1 FNDA:0,function:5 FNDA:1,g:5.2 DA:6,1 DA:7,0; do
    grep -qx "$line" both.info || fail "no $line in $(cat both.info)"
done

# A replay covers what its player reached.
cart jump.p8 <<< $'function _update()\n if btn(4) then\n  jumped=true\n end\nend'
echo "5 pad 0 0x10" > press
run 0 -headless jump.p8 -ticks 20 -input press -record replay
run 0 -headless jump.p8 -replay replay -coverage jump.info
grep -qE '^DA:6,[1-9]' jump.info || fail "$(cat jump.info)"
run 0 -headless jump.p8 -ticks 20 -coverage jump.info
mentions jump.info DA:6,0

# Coroutines stand under their resumers, and deep recursion is cut short.
cart deep.p8 <<< $'function f(n) if (n>0) f(n-1)\nend\ncoresume(cocreate(function() f(500) end))'
run 0 -x deep.p8 -profile_stacks stacks
mentions stacks "the top level (deep.p8:4);function (deep.p8:6);f (deep.p8:4) "
[ "$(awk -F ';' 'NF > most { most = NF } END { print most }' stacks)" = 128 ] || fail "not cut short"

run 2 -x one.p8 -coverage one.p8
mentions err "it is the cart"
run 2 -x deep.p8 -profile_stacks lib.lua/stacks
mentions err "cannot write lib.lua/stacks"
