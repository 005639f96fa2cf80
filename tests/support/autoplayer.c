#include "support/autoplayer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static void note(Autoplayer *player, const void *bytes, size_t size)
{
    player->sum = (uint32_t)crc32(player->sum, size ? bytes : "", (uInt)size);
}

static void note_text(Autoplayer *player, const char *text)
{
    note(player, text, text ? strlen(text) : 0);
}

fc8_cart *autoplayer_cart(const char *code)
{
    static const char blank[] = "pico-8 cartridge\nversion 43\n";
    fc8_message why;
    fc8_cart *cart = fc8_cart_parse((const uint8_t *)blank, sizeof blank - 1, NULL, &why);
    if (!cart)
        abort();
    free(cart->code);
    cart->code = strdup(code);
    cart->code_size = strlen(code);
    static uint8_t rom[FC8_ROM_SIZE];
    if (!rom[1])
        for (uint32_t address = 0; address < FC8_ROM_SIZE; address++)
            rom[address] = (uint8_t)(address * 2654435761U >> 24);
    memcpy(cart->rom, rom, sizeof rom);
    return cart;
}

static bool find_cart(void *user, const fc8_cart_key *from, const char *name, fc8_cart_key *found,
                      fc8_message *why)
{
    (void)from;
    note_text(user, name);
    *found = (fc8_cart_key){"other"};
    *why = (fc8_message){"there is no other cart"};
    return ((Autoplayer *)user)->other_code != NULL;
}

static fc8_cart *read_cart(void *user, const fc8_cart_key *key, fc8_message *why)
{
    const Autoplayer *player = user;
    *why = (fc8_message){"there is no other cart"};
    return player->other_code && strcmp(key->text, "other") == 0
               ? autoplayer_cart(player->other_code)
               : NULL;
}

static void store_cart(void *user, const fc8_cart_key *from, const char *name, size_t address,
                       const uint8_t *bytes, size_t size)
{
    (void)from;
    if (address + size > FC8_ROM_SIZE)
        abort();
    note_text(user, name);
    note(user, bytes, size);
}

static bool list_carts(void *user, const fc8_cart_key *from, const char *folder,
                       void (*add)(void *list, const char *name), void *list)
{
    (void)from;
    note_text(user, folder);
    add(list, "other.p8");
    return true;
}

static void print(void *user, const fc8_printout *printout)
{
    Autoplayer *player = user;
    size_t used = strlen(player->printed);
    snprintf(player->printed + used, sizeof player->printed - used, "%.*s\n", (int)printout->size,
             printout->text);
    note(player, printout->text, printout->size);
    note_text(player, printout->file);
}

static void command(void *user, const fc8_command *order)
{
    note_text(user, order->name);
    note_text(user, order->text);
    note(user, order->screen, order->screen ? FC8_PIXELS : 0);
}

static size_t read_serial(void *user, int channel, uint8_t *bytes, size_t size)
{
    (void)user;
    memset(bytes, channel, size);
    return size;
}

static void write_serial(void *user, int channel, const uint8_t *bytes, size_t size)
{
    (void)channel;
    note(user, bytes, size);
}

void autoplayer_start(Autoplayer *player, const char *code)
{
    fc8_host host = {.user = player,
                     .find_cart = find_cart,
                     .read_cart = read_cart,
                     .store_cart = store_cart,
                     .list_carts = list_carts,
                     .print = print,
                     .command = command,
                     .read_serial = read_serial,
                     .write_serial = write_serial};
    if (!player->console)
        player->console = fc8_create(&host);
    if (!player->console)
        abort();
    fc8_cart *cart = autoplayer_cart(code);
    fc8_start(player->console, cart, "");
    fc8_cart_free(cart);
    player->printed[0] = '\0';
}

void autoplayer_close(Autoplayer *player)
{
    fc8_destroy(player->console);
    player->console = NULL;
}

uint32_t autoplayer_tick(Autoplayer *player)
{
    enum { MENU_PERIOD = 7 };
    fc8_console *console = player->console;
    int tick = (int)(fc8_get_status(console).ticks % 1024);
    player->sum = 0;
    if (tick % MENU_PERIOD == 2)
        player->sum += fc8_menu_choose(console, 0, FC8_O);
    fc8_input input = {.buttons = {(uint8_t)(tick / 5 * 37 % 64)},
                       .mouse_x = tick,
                       .typed = {(uint8_t)('a' + tick % 26)},
                       .typed_count = 1};
    unsigned events = fc8_tick(console, &input);

    uint8_t pixels[FC8_PIXELS];
    fc8_picture(console, pixels);
    note(player, pixels, sizeof pixels);
    size_t count = 0;
    const int16_t *samples = fc8_sound(console, &count);
    note(player, samples, count * sizeof *samples);
    fc8_status status = fc8_get_status(console);
    int32_t figures[] = {(int32_t)events, status.phase, status.frame_rate, status.cpu,
                         status.system_cpu};
    note(player, figures, sizeof figures);
    note_text(player, status.breadcrumb);
    note_text(player, fc8_menu_label(console, 0));
    note_text(player, fc8_failure(console) ? fc8_failure(console)->message.text : NULL);
    return player->sum;
}

static _Noreturn void give_up(const Autoplayer *player, const char *reason)
{
    fprintf(stderr, "after %d ticks: %s\n", (int)fc8_get_status(player->console).ticks, reason);
    abort();
}

void autoplayer_copy(Autoplayer *twin, const Autoplayer *player, const char *code)
{
    size_t size = 0;
    uint8_t *state = fc8_save_state(player->console, &size);
    fc8_message why = {"the state cannot be saved"};
    twin->other_code = player->other_code;
    autoplayer_start(twin, code);
    if (!state || !fc8_load_state(twin->console, state, size, &why))
        give_up(player, why.text);
    free(state);
}

void autoplayer_fuzz(const char *code, int ticks)
{
    enum { TWIN_TICKS = 2 };
    static Autoplayer player = {.other_code = "function _update60() print(stat(6)) end"};
    static Autoplayer twin;
    autoplayer_start(&player, code);
    autoplayer_tick(&player);
    const fc8_error *error = fc8_failure(player.console);
    if (error && error->is_syntax_error)
        return;
    for (int tick = 1; tick < ticks; tick++)
        autoplayer_tick(&player);
    autoplayer_copy(&twin, &player, code);
    for (int tick = 0; tick < TWIN_TICKS; tick++)
        if (autoplayer_tick(&player) != autoplayer_tick(&twin))
            give_up(&player, "the restored state went another way");
}
