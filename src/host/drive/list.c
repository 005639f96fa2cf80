// ls(): the carts and folders of a folder.
#include "host/drive/names.h"
#include "host/files.h"
#include "host/lookup.h"

// As on PICO-8's drive, ".." stops at the top: the root path for a game inside it, and otherwise
// the game's own folder.
static Path find_folder(Drive *drive, const char *from, const char *wanted)
{
    Path top = path_resolve(drive->options->root_path.text);
    if (!path_below(top.text, drive->folder.text))
        top = drive->folder;
    Path here = path_resolve(path_folder(drive_path(drive, *from == '#' ? "" : from).text).text);
    const char *inside = *wanted == '/' ? NULL : path_below(top.text, here.text);
    Path name = path_tidy(path_format("/%s/%s", inside ? inside : "", wanted).text);
    if (!*name.text)
        return name;
    name = lookup_spelling(&drive->folders, top.text, name.text);
    Path folder = path_resolve(path_join(top.text, name.text).text);
    const char *reached = path_below(top.text, folder.text);
    return reached && !path_is_hidden(reached) ? folder : (Path){""};
}

bool drive_list_carts(Drive *drive, const fc8_cart_key *from, const char *folder,
                      void (*add)(void *list, const char *name), void *list)
{
    if (drive->options->writable)
        writer_flush(drive->store->writer);
    Path path = find_folder(drive, drive_name_of(drive, from), folder ? folder : "");
    FolderNames names = folder_cache_names(&drive->folders, path.text, "");
    for (int i = 0; i < names.count; i++) {
        const char *name = names.entries[i]->d_name;
        if (*name == '.')
            continue;
        if (names.entries[i]->d_type != DT_REG && files_is_folder(path_join(path.text, name).text))
            add(list, path_format("%s/", name).text);
        else if (path_ends_with(name, ".p8") || path_ends_with(name, ".p8.png") ||
                 path_ends_with(name, ".p8.rom"))
            add(list, name);
    }
    return names.count >= 0;
}
