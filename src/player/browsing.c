// The shell's side of the cart browser.
#include "player/shell_parts.h"

void browsing_open(Shell *shell, const char *folder, const char *cart)
{
    if (shell->browser && !folder) {
        browser_resume(shell->browser);
    } else {
        browsing_close(shell);
        BrowserConfig config = {&shell->config.session.home, shell->bbs, shell->config.is_kiosk};
        shell->browser = browser_open(&config, folder);
        shell->has_quit = !shell->browser;
    }
    if (shell->browser && cart)
        browser_reveal(shell->browser, cart);
}

void browsing_close(Shell *shell)
{
    if (shell->browser)
        browser_close(shell->browser);
    shell->browser = NULL;
}

bool browsing_tick(Shell *shell)
{
    browser_offer_studio(shell->browser, shell->screens.offers_studio);
    switch (browser_step(shell->browser, &shell->controls.nav)) {
    case BROWSER_PLAY:
        game_start(shell, browser_chosen(shell->browser), true);
        break;
    case BROWSER_EDIT:
        shell_show_studio(shell, browser_chosen(shell->browser));
        break;
    case BROWSER_STUDIO:
        shell_show_studio(shell, NULL);
        break;
    case BROWSER_ASK_ONLINE:
        screens_tell(&shell->screens, SCREENS_WANT_ONLINE);
        break;
    case BROWSER_OPTIONS:
        screens_tell(&shell->screens, SCREENS_WANT_OPTIONS);
        break;
    case BROWSER_CONTROLS:
        screens_tell(&shell->screens, SCREENS_WANT_CONTROLS);
        break;
    case BROWSER_SHUTDOWN:
        shell_ask_to_quit(shell);
        break;
    case BROWSER_STAY:
        break;
    }
    return browser_wants_text(shell->browser);
}

void browsing_draw(Shell *shell, Canvas *canvas)
{
    browser_draw(shell->browser, canvas);
}
