#!/usr/bin/env bash
# States and slots of every version go on to print what an unbroken run printed when they were saved.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

samples=$FC8_SOURCE_DIR/tests/samples
for state in "$samples"/bare-*.state "$samples"/slot-*.state; do
    rm -rf home
    run 0 -headless "$samples/parked.p8" -ticks 120 -load_state "$state"
    same out "$samples/parked.printed"
done
