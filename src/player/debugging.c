#include "player/shell_parts.h"

Grip debugging_grip(const Shell *shell)
{
    return shell->config.debugger && shell->game.session ? shell->config.debugger->grip()
                                                         : GRIP_NONE;
}

bool debugging_tick(Shell *shell)
{
    Grip grip = debugging_grip(shell);
    if (grip != GRIP_NONE && shell->screens.count)
        screens_close_all(&shell->screens);
    if (grip != GRIP_HOLDING)
        return false;
    shell->controls.cart_wants_devkit = false; // which frees the mouse
    shell->game.ticks_since_frame = 0;
    controls_hide_from_cart(&shell->controls);
    const Nav *nav = &shell->controls.nav;
    if (nav_clicks(nav, (Box){0, 0, FC8_WIDTH, FC8_HEIGHT}))
        shell->config.debugger->click(nav->pointer.x, nav->pointer.y);
    return true;
}
