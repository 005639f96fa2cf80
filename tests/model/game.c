#include "model/game.h"

#include "platform/files.h"
#include "storage/cart_files.h"

#include <glob.h>

enum { SPRITE_AT = 0, SAVE_AT = 2 };

Path game_path(const Game *game)
{
    return path_format("game%d.p8", game->renames);
}

Session *game_open(const Game *game)
{
    return play_open(game_path(game).text, game->kind == IN_PLACE ? "-writable" : NULL, NULL, NULL);
}

void game_write(const Game *game, int save)
{
    static const char *const reads[SAVE_KINDS] = {"cartdata('tally') save=dget(0)", "save=%2",
                                                  "reload(2,2,2,'slot') save=%2", "save=%2"};
    static const char *const writes[SAVE_KINDS] = {"dset(0,save)", "cstore(2,2,2)",
                                                   "cstore(2,2,2,'slot')", "cstore(2,2,2)"};
    // The sheet spells each byte's low digit first.
    unsigned bytes = (unsigned)game->sprite | (unsigned)(game->kind == IN_PLACE ? save : 0) << 16;
    char sheet[9] = "";
    for (int digit = 0; digit < 8; digit++)
        sheet[digit] = "0123456789abcdef"[bytes >> 4 * digit & 15];
    Path code = path_format("poke(0x5f2d,1) %s\n"
                            "function _update60()\n"
                            " if(btn(4) and stat(32)>0) save=stat(32) poke2(2,save) %s\n"
                            " if(btn(0) and stat(32)>0) run()\n"
                            " poke2(0x7000,save,%%0)\n"
                            "end\n"
                            "function _draw() end\n"
                            "__gfx__\n%s\n",
                            reads[game->kind], writes[game->kind], sheet);
    scratch_write_cart(game_path(game).text, code.text);
}

static int number_in_cart(const char *path, int address)
{
    fc8_message why;
    fc8_cart *cart = cart_file_read(path, &why);
    assert_non_null(cart);
    int number = cart->rom[address] | cart->rom[address + 1] << 8;
    fc8_cart_free(cart);
    return number;
}

int game_read_sprite(const Game *game)
{
    return number_in_cart(game_path(game).text, SPRITE_AT);
}

int game_read_copy(const Game *game, const char *path)
{
    if (game->kind == BY_CARTDATA)
        return tally_read_save(path);
    if (game->kind == IN_PLACE)
        return number_in_cart(path, SAVE_AT);
    Buffer rom = scratch_read(path);
    int save = rom.bytes[SAVE_AT] | rom.bytes[SAVE_AT + 1] << 8;
    buffer_free(&rom);
    return save;
}

// "" if there is none. The overlay learns of a new name only at the next launch.
static Path save_path(const Game *game)
{
    if (game->kind == BY_CARTDATA)
        return files_exist(TALLY_SAVE) ? (Path){TALLY_SAVE} : (Path){""};
    if (game->kind == IN_PLACE)
        return game_path(game);
    Path path = {""};
    for (Game named = *game; !*path.text && named.renames >= 0; named.renames--) {
        Path name = game->kind == IN_OTHER_CART ? (Path){"slot.p8"} : game_path(&named);
        glob_t found = {0};
        if (glob(path_format("home/fc8/overlay/*/%s.*.data", name.text).text, 0, NULL, &found) == 0)
            path = path_format("%s", found.gl_pathv[0]);
        globfree(&found);
    }
    return path;
}

int game_read_save(const Game *game)
{
    Path path = save_path(game);
    return *path.text ? game_read_copy(game, path.text) : 0;
}

bool game_edit_save(const Game *game, int save)
{
    Path path = save_path(game);
    if (game->kind == BY_CARTDATA) {
        tally_write_save(TALLY_SAVE, save);
    } else if (game->kind == IN_PLACE) {
        game_write(game, save);
    } else if (*path.text) {
        fc8_message why;
        Buffer rom = scratch_read(path.text);
        rom.bytes[SAVE_AT] = (uint8_t)save;
        rom.bytes[SAVE_AT + 1] = (uint8_t)(save >> 8);
        assert_true(files_replace(path.text, rom.bytes, rom.size, &why));
        buffer_free(&rom);
    } else {
        return false;
    }
    return true;
}
