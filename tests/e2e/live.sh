#!/usr/bin/env bash
# -live keeps the game going through edits and mistakes, restarts where it must, and leaves a
# recording that replays.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

save() {
    cat > draft && mv draft lib.lua
}

# The cart prints whenever what it would say changes. `seen` counts those times.
cart game.p8 << 'EOF'
#include lib.lua
local seen,last=0
function _update60()
 local now=word()..sget(0,0)
 if (now!=last) seen+=1 last=now printh(seen.." "..now)
end
EOF
save <<< 'function word() return "first" end'
start -headless game.p8 -watch -live -record run.txt
eventually grep -qx '1 first0' out

save <<< 'function word() return "edited" end'
eventually grep -qx '2 edited0' out

save <<< $'\nfunction word() return ) end'
eventually grep -q '^lib.lua:2: syntax error' err
rm lib.lua
eventually grep -q 'not reloaded: .*lib.lua' err
save <<< 'function word() return "mended" end'
eventually grep -qx '3 mended0' out

printf '__gfx__\n7\n' >> game.p8
eventually grep -qx '4 mended7' out

save <<< $'function word() return "anew" end\nsrand(1)'
eventually grep -qx '1 anew7' out
mentions err 'restarted: lib.lua:2: '

waits='function word() return "%s" end co=cocreate(function() while %s do yield() end end) coresume(co)\n'
# shellcheck disable=SC2059
printf "$waits" waiting true | save
eventually grep -qx '1 waiting7' out
# shellcheck disable=SC2059
printf "$waits" forced 'sget(0,0)' | save
eventually grep -qx '1 forced7' out
mentions err 'still running'

sed -i 's/forced/last/' lib.lua
eventually grep -qx '2 last7' out
stop TERM
run 0 -headless game.p8 -replay run.txt
holds out '2 last7'
