#!/usr/bin/env bash
# -dap over real pipes, on every system. scripts/dap-test tries each of its features.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

cart game.p8 <<'END'
function f(n)
 printh("♥"..n)
end
f(6)
END

seq=0
send() {
    local body="{\"seq\":$((++seq)),\"type\":\"request\",\"command\":\"$1\",\"arguments\":{${2-}}}"
    printf 'Content-Length: %d\r\n\r\n%s' "${#body}" "$body"
}

await() {
    eventually grep -qF -- "$1" out
}

edit() {
    send initialize
    send launch '"program":"game.p8","headless":true'
    send setBreakpoints '"source":{"path":"game.p8"},"breakpoints":[{"line":5}]'
    send configurationDone
    await '"reason":"breakpoint"'
    send stackTrace
    send evaluate '"expression":"n*2","frameId":1'
    send continue
    await '"event":"terminated"'
}

: > out
edit | "$fc8" -home home -dap > out || fail "fc8 did not quit well when its input ended: $(cat out)"
mentions out 'game.p8"},"line":5'
mentions out '"result":"12 (0xc)"'
mentions out '"output":"♥6\n"'
[[ $(head -n 1 out) =~ ^Content-Length:\ [0-9]+$'\r'$ ]] || fail "the header is not as the protocol has it"
