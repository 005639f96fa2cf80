#!/usr/bin/env bash
# stat(0) of whole carts, as recorded from PICO-8 0.2.7. A case cannot hold these figures, since the
# code of its p() would count too.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

# prints NAME LINE CODE
prints() {
    cart "$1.p8" <<< "$3"
    run 0 -headless "$1.p8" -ticks 4
    holds out "$2"
}

prints alone 23.1504 'printh(stat(0))'
prints first-stack 47 'local a,b,c,d local raw=stat(99) printh((raw-stat(0))*128\1)'
prints string-table 205 't={} for i=1,300 do t[i]=0 end for i=1,300 do local b=stat(0) t[i]=chr(200,i\256,i%256) if stat(0)-b>1 then printh(i) end end'
prints in-draw 23.7061 'function _init() t={x=1} end function _draw() cls() printh(stat(0)) stop() end'
prints compound-target 23.4531 'function unused() t.x+=1 t.y+=1 end printh(stat(0))'
prints local-target 23.4219 'function unused(t) t.x+=1 g+=1 end printh(stat(0))'
