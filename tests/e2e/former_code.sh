#!/usr/bin/env bash
# A version 1 state of a cart that now reads differently plays on as it did, and can be saved again.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

samples=$FC8_SOURCE_DIR/tests/samples

# check NAME LINE: LINE is what NAME.p8 prints first when it is started afresh.
check() {
    run 0 -headless "$samples/$1.p8" -ticks 20 -load_state "$samples/$1-resume-1.state" \
        -save_state again.state
    mv out both
    run 0 -headless "$samples/$1.p8" -ticks 20 -load_state again.state
    cat out >> both
    same both "$samples/$1.printed"

    run 0 -headless "$samples/$1.p8" -ticks 15
    holds out "$2"
}

check remarks "10 21"
check shorthand "10 0"
