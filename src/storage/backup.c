#include "storage/backup.h"

#include "platform/files.h"

enum { VERSIONS = 9 };

Path backup_folder(const Home *home)
{
    return home_own_file(home, "backup");
}

static Path version_path(const Home *home, const char *name, int version)
{
    Path below = version == 1 ? path_format("%s", name) : path_format("%d/%s", version, name);
    return path_join(backup_folder(home).text, below.text);
}

// A second try at an import must not cost what the first one replaced.
static void age_versions(const Home *home, const char *name)
{
    for (int version = VERSIONS; version > 1; version--) {
        Path newer = version_path(home, name, version - 1);
        Path older = version_path(home, name, version);
        if (files_is_file(newer.text) && files_make_folder(path_folder(older.text).text))
            files_rename(newer.text, older.text);
    }
}

bool backup_store(const Home *home, const char *name, const Buffer *content, fc8_message *why)
{
    Path backup = version_path(home, name, 1);
    if (files_holds(backup.text, content))
        return true;
    age_versions(home, name);
    return files_replace(backup.text, content->bytes, content->size, why);
}

bool backup_keep(const Home *home, const char *path, const Buffer *fresh, Path *backup,
                 fc8_message *why)
{
    *backup = (Path){""};
    if (!files_is_file(path) || files_holds(path, fresh))
        return true;
    Buffer old = files_read(path, FILES_CART_LIMIT, why);
    *backup = version_path(home, path_name(path), 1);
    bool is_kept = old.bytes && backup_store(home, path_name(path), &old, why);
    buffer_free(&old);
    return is_kept;
}
