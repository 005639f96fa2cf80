#!/usr/bin/env bash
# An editor on Windows may start either program as its debugger.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"
# shellcheck source=tests/support/wine.sh
. "$FC8_SOURCE_DIR/tests/support/wine.sh"

for program in fc8.exe fc8.com; do
    printf '#!/usr/bin/env bash\nexec wine %q %q" $*"\n' "$tools/through_pipe.exe" \
        "\"$(windows_path "$FC8_BUILD_DIR/$program")\"" > piped
    chmod +x piped
    bash "$FC8_SOURCE_DIR/tests/e2e/dap.sh" piped || fail "$program -dap"
done
