// Written against the headers of 0.1.0, and to be left as it is. Exits with the number of the check
// that fails.
#include "fc8/cart.h"
#include "fc8/fc8.h"
#include "fc8/host.h"
#include "fc8/text.h"

#include <stdlib.h>
#include <string.h>

static int32_t seed(void *user, uint64_t tick)
{
    (void)tick;
    ++*(int *)user;
    return 1;
}

static int check(fc8_console *console, const fc8_cart *cart, const int *seeds)
{
    unsigned (*tick)(fc8_console *, const fc8_input *) = fc8_tick;
    fc8_status (*status)(const fc8_console *) = fc8_get_status;
    fc8_start(console, cart, "");
    tick(console, &(fc8_input){{0}, 0, 0, 0, 0, 0, 0, {0}, {0}, 0, NULL});
    fc8_tick(console, &(fc8_input){.buttons = {FC8_X}, .mouse_x = 1});
    if (*seeds != 1 || status(console).ticks != 2 || fc8_get_status(console).phase != FC8_RUNNING)
        return 2;

    size_t size = 0;
    fc8_message why;
    uint8_t *state = fc8_save_state(console, &size);
    bool is_loaded = state && fc8_load_state(console, state, size, &why);
    free(state);
    if (!is_loaded)
        return 3;

    uint8_t pixels[FC8_PIXELS];
    fc8_picture(console, pixels);
    return fc8_palette[pixels[0]] == 0xff004d && fc8_font['a'].advance == 4 ? 0 : 4;
}

int main(void)
{
    static const char text[] = "pico-8 cartridge\n__lua__\nfunction _draw() cls(8) end\n";
    int seeds = 0;
    fc8_host host = {&seeds, seed, NULL, NULL, NULL, NULL, NULL, NULL,
                     NULL,   NULL, NULL, NULL, NULL, NULL, NULL};
    fc8_message why;
    fc8_cart *cart = fc8_cart_parse((const uint8_t *)text, strlen(text), NULL, &why);
    fc8_console *console = fc8_create(&host);
    int failure = cart && console ? check(console, cart, &seeds) : 1;
    fc8_cart_free(cart);
    fc8_destroy(console);
    return failure;
}
