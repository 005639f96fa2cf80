#!/usr/bin/env bash
# Carts play the same while they are stopped, stepped and taken back at random.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

printf '%s\n' '20 pad 0 0x20' '26 pad 0 0x2' '70 pad 0 0x11' '110 pad 0 0x4' > input
carts=("$FC8_SOURCE_DIR"/carts/*.p8 "$FC8_SOURCE_DIR"/bench/carts/{calls,tables}.p8)
if [[ -d $FC8_SOURCE_DIR/../shared/carts ]]; then
    mapfile -t -O ${#carts[@]} carts < <(find "$FC8_SOURCE_DIR/../shared/carts" -name '*.p8' -type f |
        sort | awk 'NR % 60 == 0')
fi
"$FC8_TOOLS/check_debugger" homes 1 150 input "${carts[@]}" > out || fail "$(cat out)"
