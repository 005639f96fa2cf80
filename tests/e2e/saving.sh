#!/usr/bin/env bash
# The studio saves carts unchanged and with small diffs, however their editor wrote them.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

own=$FC8_SOURCE_DIR/carts/spotlight.p8
sed 's/$/\r/' "$own" > crlf.p8
sed '0~3s/$/\r/' "$own" > mixed.p8
tr '\n' '\r' < "$own" > cr.p8
{ printf '\xef\xbb\xbf' && cat "$own" && printf '\n\n\x1a'; } > marked.p8
sed 's/\xef\xb8\x8f//g; s/^ /\xc2\xa0/' "$own" > respelt.p8
sed -E '/^[0-9a-f]{128}$/ { s/0+$/0/; y/abcdef/ABCDEF/ }' "$own" > short.p8
printf '__lua__\na=1' > bare.p8
carts=(./*.p8 "$FC8_SOURCE_DIR"/carts/*.p8)

# A sample of the public carts, where they are at hand: see docs/developing.md for all of them.
public=$FC8_SOURCE_DIR/../shared/carts
if [ -d "$public" ]; then
    mapfile -t -O "${#carts[@]}" carts < <(find "$public" -name '*.p8' -type f | sort | sed -n '1~10p')
fi
"$FC8_TOOLS/check_saving" saved "${carts[@]}" > out || fail "$(cat out)"
holds out "${#carts[@]} files: 0 are no carts, 0 failures"
