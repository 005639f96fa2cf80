#include "studio/project/claim.h"

#include "platform/files.h"
#include "platform/process.h"

#include <inttypes.h>

Path claim_folder(const Home *home)
{
    return home_own_file(home, "recovery");
}

static Path lock_path(const Claim *claim)
{
    return path_format("%s.lock", claim->path.text);
}

bool claim_take(Claim *claim, Path path)
{
    claim->path = path;
    claim->lock = lock_take(lock_path(claim).text);
    return claim->lock != NULL;
}

void claim_release(Claim *claim)
{
    if (claim->lock && !files_exist(claim->path.text))
        files_remove(lock_path(claim).text);
    lock_release(claim->lock);
    *claim = (Claim){0};
}

void claim_remove(Claim *claim)
{
    if (*claim->path.text)
        files_remove(claim->path.text);
    claim_release(claim);
}

Path claim_unused_path(const Home *home)
{
    Path folder = claim_folder(home);
    files_make_folder(folder.text);
    for (uint32_t id = process_entropy();; id++) {
        Claim claim = {.path =
                           path_join(folder.text, path_format("%08" PRIx32 CLAIM_ENDING, id).text)};
        if (!files_exist(claim.path.text) && !files_exist(lock_path(&claim).text))
            return claim.path;
    }
}
