// An author's files that fc8 has replaced. The last of each name is in fc8/backup/ in the home, and
// those before it are in that folder's 2/, 3/ and so on.
#ifndef FC8_STORAGE_BACKUP_H
#define FC8_STORAGE_BACKUP_H

#include "base/buffer.h"
#include "storage/home.h"

// Copies the file that `fresh` is about to replace, and says where to. That is "" if the file is
// missing or holds `fresh` already.
bool backup_keep(const Home *home, const char *path, const Buffer *fresh, Path *backup,
                 fc8_message *why);

// The same for bytes that are in no file, under a name with no folder.
bool backup_store(const Home *home, const char *name, const Buffer *content, fc8_message *why);

Path backup_folder(const Home *home);

#endif
