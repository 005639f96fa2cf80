#!/usr/bin/env bash
# Each stress cart fills its frames without dropping one, or the benchmark would time something else.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

for stress in "$FC8_SOURCE_DIR"/bench/carts/*.p8; do
    cat "$stress" - >metered.p8 <<<'local draw=_draw function _draw() draw() printh(stat(1)*100\1) end'
    run 0 -headless metered.p8 -ticks 20
    load=$(tail -n 1 out)
    ((load >= 90 && load < 100)) || fail "$stress takes $load% of a frame"
done
