#include "platform/file_manager.h"

#include <spawn.h>
#include <stddef.h>
#include <sys/wait.h>

// NOLINTNEXTLINE(readability-redundant-declaration): not every system's headers have it
extern char **environ;

void file_manager_show(const char *folder)
{
#ifdef __APPLE__
    char *words[] = {"open", (char *)folder, NULL};
#else
    char *words[] = {"xdg-open", (char *)folder, NULL};
#endif
    while (waitpid(-1, NULL, WNOHANG) > 0) { // the earlier ones: fc8 has no other children
    }
    posix_spawnp(NULL, words[0], NULL, NULL, words, environ);
}
