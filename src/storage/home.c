#include "storage/home.h"

#include "platform/files.h"

void home_fill_in(Home *home)
{
    if (!*home->root_path.text)
        home->root_path = path_join(home->folder.text, "carts");
    if (!*home->cdata_path.text)
        home->cdata_path = path_join(home->folder.text, "cdata");
    if (!*home->desktop.text) {
        home->desktop = path_of_desktop();
        if (!files_is_folder(home->desktop.text))
            home->desktop = home_own_file(home, "captures");
    }
}

Path home_own_file(const Home *home, const char *name)
{
    return path_join(path_join(home->folder.text, "fc8").text, name);
}
