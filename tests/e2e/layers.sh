#!/usr/bin/env bash
# Lint's check of the layout refuses each kind of breach.
# shellcheck source=tests/support/headless.sh
. "$FC8_SOURCE_DIR/tests/support/headless.sh"

check() {
    mkdir -p "$(dirname "$1")"
    echo "$2" > "$1"
    awk -f "$FC8_SOURCE_DIR/scripts/lib/layers.awk" "$1" 2> err
}

# accepts FILE LINE
accepts() {
    check "$@" || fail "$(cat err)"
}

# refuses FILE LINE COMPLAINT
refuses() {
    ! check "$@" || fail "$1 may hold $2"
    mentions err "$1:1: "
    mentions err "$3"
}

accepts src/session/a.c '#include "storage/writer.h"'
refuses src/storage/a.c '#include "session/session.h"' "comes after it"
refuses src/storage/a.c '#include <session/session.h>' "comes after it"
refuses src/storage/a.c '#include "storage/../session/session.h"' "by its path"
accepts src/core/builtins/a.c '#include "core/machine/machine.h"'
refuses src/core/machine/a.c '#include "core/builtins/builtins.h"' "comes after it"
refuses src/core/vm/a.c '#include "platform/clock.h"' "comes after it"
refuses include/fc8/a.h '#include "base/buffer.h"' "comes after it"
refuses src/player/a.c '#include "core/vm/vm.h"' "through include/fc8/"
refuses src/frontends/sdl/a.c '#include "frontends/libretro/content.h"' "one front end"
refuses src/host/a.c '' "no place"

accepts src/platform/posix/a.c '#include <unistd.h>'
accepts src/frontends/sdl/a.c '#include <SDL.h>'
refuses src/cli/a.c '#include <unistd.h>' "through platform/"
refuses src/player/a.c '# include <SDL.h>' "through platform/"
refuses src/storage/a.c '#include "unistd.h"' "by its path"
refuses src/frontends/sdl/a.c '#include <lobject.h>' "does not belong"
refuses src/frontends/sdl/a.c '#ifdef __APPLE__' "which system"
refuses src/storage/a.c 'if (rename(a, b) == 0)' "through platform/"
accepts src/storage/a.c 'files_rename(a, "time()"); // rename(a, b)'

accepts src/cli/a.c 'fputs(line, stderr);'
refuses src/session/a.c 'fputs(line, stderr);' "only cli/"
refuses src/frontends/sdl/a.c 'printf("%d", 1);' "only cli/"
accepts src/session/a.c 'snprintf(line, 9, "%d", 1);'
