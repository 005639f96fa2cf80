// Plays a cart for a second with O held, and prints what it left in memory and on the screen.
#include <fc8/fc8.h>

#include <stdio.h>
#include <string.h>

static const char game[] = "pico-8 cartridge\n"
                           "version 43\n"
                           "__lua__\n"
                           "printh('hello from a cart')\n"
                           "function _update60() if (btn(4)) poke(0x4300,@0x4300+1)\nend\n"
                           "function _draw() cls(12) end\n";

static void print(void *user, const fc8_printout *printout)
{
    fprintf((FILE *)user, "%.*s\n", (int)printout->size, printout->text);
}

int main(void)
{
    fc8_message why;
    fc8_cart *cart = fc8_cart_parse((const uint8_t *)game, strlen(game), NULL, &why);
    if (!cart) {
        fprintf(stderr, "%s\n", why.text);
        return 1;
    }

    fc8_host host;
    memset(&host, 0, sizeof host);
    host.user = stdout;
    host.print = print;
    fc8_console *console = fc8_create(&host);
    if (console)
        fc8_start(console, cart, "");
    fc8_cart_free(cart);
    if (!console)
        return 1;

    fc8_input input;
    memset(&input, 0, sizeof input);
    for (int tick = 0; tick < FC8_TICK_RATE; tick++) {
        input.buttons[0] = tick >= 10 ? FC8_O : 0;
        fc8_tick(console, &input);
    }

    uint8_t count = 0;
    static uint32_t pixels[FC8_PIXELS];
    fc8_read_ram(console, 0x4300, &count, 1);
    fc8_picture_xrgb(console, pixels);
    printf("libfc8 %s: %d updates with O, colour %06x\n", fc8_version(), count,
           (unsigned)pixels[0]);
    fc8_destroy(console);
    return 0;
}
