// The studio in the site: `StudioPage` and `StudioModule` in web/site/studio/module.ts.
#include "frontends/web/app.h"
#include "frontends/web/page.h"
#include "studio/studio.h"

// clang-format off
EM_JS(void, page_follow_studio, (const char *path, bool has_unsaved), {
    Module.studioPage.follow({path: UTF8ToString(path), hasUnsaved: !!has_unsaved});
})
EM_JS(void, page_download, (const char *path), { Module.studioPage.download(UTF8ToString(path)); })
EM_JS(void, page_copy_game, (char *path, size_t room), {
    stringToUTF8(Module.studioPage.copyGame(), path, room);
})
// clang-format on

static Studio *open_studio(const StudioHost *host)
{
    StudioHost page = *host;
    page.hand_over = page_download;
    return studio_link.open(&page);
}

// A game of the library is in no folder that lasts, so a copy is edited.
static void enter(Studio *studio, const char *cart)
{
    Path copy;
    if (cart && !path_below(WEB_HOME, cart)) {
        page_copy_game(copy.text, sizeof copy.text);
        cart = copy.text;
    }
    studio_link.enter(studio, cart);
}

static void tick(Studio *studio, const Nav *nav)
{
    studio_link.tick(studio, nav);
    StudioSummary summary = studio_summary(studio);
    page_follow_studio(summary.path, summary.has_unsaved);
}

const StudioLink *app_studio(void)
{
    static StudioLink link;
    link = studio_link;
    link.open = open_studio;
    link.enter = enter;
    link.tick = tick;
    return &link;
}

FOR_PAGE bool web_is_editing(void)
{
    return shell_status(app_shell()).is_editing;
}

FOR_PAGE void web_drop(const char *path)
{
    shell_drop(app_shell(), path);
}
