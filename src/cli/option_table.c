#include "cli/option_table.h"

#include "base/message.h"
#include "base/words.h"
#include "session/replay/script_text.h"

#include <stdio.h>
#include <string.h>

#define PLAIN(kind, field) kind, offsetof(Options, field), 1, 0, 1, MODE_WINDOW
#define NUMBERS(field, count, low, high)                                                           \
    OPTION_NUMBERS, offsetof(Options, field), count, low, high, MODE_WINDOW
#define NUMBER(field, low, high) NUMBERS(field, 1, low, high)
#define MODE(mode) OPTION_NOTHING, 0, 0, 0, 0, mode
#define MODE_WITH_TEXT(mode, field) OPTION_TEXT, offsetof(Options, field), 1, 0, 1, mode
#define UNUSED(kind) kind, 0, 0, 0, 0, MODE_WINDOW, NULL, NULL

enum { FARTHEST = 32767 };

static const Option table[] = {
    {"run", NULL, MODE(MODE_WINDOW), "CART", "play a cart; the flag is optional"},
    {"splore", NULL, PLAIN(OPTION_BARE, splore), "", "start in the cart browser"},
    {"edit", NULL, PLAIN(OPTION_BARE, edit), "[CART]", "start in the studio, to make a game"},
    {"kiosk", NULL, PLAIN(OPTION_BARE, kiosk), "", "browse the favourites only"},
    {"p", NULL, PLAIN(OPTION_TEXT, parameter), "TEXT", "the cart's stat(6)"},
    {"home", NULL, PLAIN(OPTION_FOLDER, home.folder), "DIR", "where config.txt and saves are"},
    {"root_path", "root_path", PLAIN(OPTION_FOLDER, home.root_path), "DIR", "where carts are"},
    {"cdata_path", "cdata_path", PLAIN(OPTION_FOLDER, home.cdata_path), "DIR",
     "where cartdata goes"},
    {"desktop", "desktop_path", PLAIN(OPTION_FOLDER, home.desktop), "DIR", "where captures go"},
    {"online", NULL, PLAIN(OPTION_SWITCH, online), "0|1", "whether the BBS may be asked for carts"},
    {"bbs_url", NULL, PLAIN(OPTION_TEXT, bbs_url), "URL", "another address for the BBS"},
    {"timeout", NULL, PLAIN(OPTION_SECONDS, timeout_ms), "SECONDS", "for a download; default 30"},

    {"windowed", "windowed", PLAIN(OPTION_SWITCH, windowed), "0|1", "full screen, or a window"},
    {"width", NULL, NUMBER(window_size[0], 0, FARTHEST), "N", "the window's width"},
    {"height", NULL, NUMBER(window_size[1], 0, FARTHEST), "N", "the window's height"},
    {"window_x", NULL, NUMBER(window_position[0], -FARTHEST, FARTHEST), "N",
     "the window's left edge"},
    {"window_y", NULL, NUMBER(window_position[1], -FARTHEST, FARTHEST), "N",
     "the window's top edge"},
    {"frameless", "frameless", PLAIN(OPTION_SWITCH, frameless), "0|1", "no border"},
    {"display", NULL, NUMBER(display, 0, 63), "N", "which display"},
    {"pixel_perfect", NULL, NUMBER(pixel_perfect, -1, 1), "N",
     "1 whole scale, 0 any scale, -1 whole if it nearly fits"},
    {"draw_rect", NULL, NUMBERS(draw_rect, 4, -FARTHEST, FARTHEST), "X,Y,W,H",
     "where the picture goes"},
    {"preblit_scale", NULL, NUMBER(preblit_scale, 0, 16), "N", "enlarge before smooth scaling"},
    {"software_blit", NULL, PLAIN(OPTION_SWITCH, software_blit), "0|1", "draw without the GPU"},
    {"transform_screen", "transform_screen", NUMBER(transform_screen, 0, 255), "N",
     "129 mirror, 130 flip, 133 to 135 turn"},
    {"show_fps", "show_fps", PLAIN(OPTION_SWITCH, show_fps), "0|1", "show the frame rate"},
    {"volume", "volume", NUMBER(volume, 0, 256), "0..256", "loudness"},
    {"joystick", "joystick_index", NUMBER(joystick, -INT_MAX, INT_MAX), "N",
     "the first pad's player, modulo 8"},
    {"merge_joysticks", "merge_joysticks", NUMBER(merge_joysticks, 0, 64), "N",
     "the first N pads are one player"},
    {"screenshot_scale", "screenshot_scale", NUMBER(screenshot_scale, 1, 16), "N", "default 3"},
    {"gif_scale", "gif_scale", NUMBER(gif_scale, 1, 16), "N", "default 2"},
    {"gif_len", "gif_len", NUMBER(gif_len, 0, 120), "SECONDS", "default 16"},

    {"watch", NULL, PLAIN(OPTION_BARE, watch), "", "restart when the cart or an include is saved"},
    {"live", NULL, PLAIN(OPTION_BARE, live), "", "as -watch, but the game goes on where it can"},
    {"writable", NULL, PLAIN(OPTION_BARE, writable), "", "let the cart write in its own folder"},
    {"profile", NULL, PLAIN(OPTION_BARE, profile), "", "report where the cart's cycles went"},
    {"profile_stacks", NULL, PLAIN(OPTION_TEXT, profile_stacks), "FILE",
     "write them for a flame graph"},
    {"coverage", NULL, PLAIN(OPTION_TEXT, coverage), "FILE", "write which lines ran, as LCOV"},
    {"dap", NULL, MODE(MODE_ADAPTER), "", "be an editor's debugger, on standard input and output"},
    {"x", NULL, PLAIN(OPTION_BARE, execute), "CART", "run with no window until the cart ends"},
    {"i", NULL, PLAIN(OPTION_TEXT, serial_input), "FILE", "serial channel 0x806"},
    {"o", NULL, PLAIN(OPTION_TEXT, serial_output), "FILE", "serial channel 0x807"},
    {"export", NULL, MODE_WITH_TEXT(MODE_EXPORT, export_to), "ARGS CART",
     "as EXPORT: a cart, picture, sound, page or program"},
    {"import", NULL, MODE_WITH_TEXT(MODE_IMPORT, import_from), "ARGS CART",
     "as IMPORT: a PNG into the sprites or the label"},
    {"strict", NULL, PLAIN(OPTION_BARE, strict), "", "fail where a warning would be given"},
    {"keys", NULL, PLAIN(OPTION_TEXT, keys), "FILE", "an exported page's default keys"},
    {"info", NULL, MODE(MODE_INFO), "CART", "print the title, tokens and sizes"},
    {"json", NULL, PLAIN(OPTION_BARE, json), "", "with -info: print it as JSON"},
    {"thumbnail", NULL, MODE_WITH_TEXT(MODE_THUMBNAIL, thumbnail), "OUT CART",
     "write the label as a PNG"},
    {"thumbnail_size", NULL, NUMBER(thumbnail_size, 1, 4096), "N", "in pixels; default 128"},

    {"headless", NULL, MODE(MODE_HEADLESS), "CART", "run with no window, at full speed"},
    {"ticks", NULL, NUMBER(ticks, 0, INT_MAX), "N", "headless: how many sixtieths of a second"},
    {"trace", NULL, PLAIN(OPTION_TEXT, trace), "FILE", "headless: a CRC-32 of each picture"},
    {"wav", NULL, PLAIN(OPTION_TEXT, wav), "FILE", "headless: all the sound"},
    {"screenshot", NULL, PLAIN(OPTION_TEXT, screenshot), "FILE", "headless: the last picture"},
    {"gif", NULL, PLAIN(OPTION_TEXT, gif), "FILE", "headless: all the pictures"},
    {"seed", NULL, PLAIN(OPTION_SEED, seed), "N", "start as srand(N) does"},
    {"clock", NULL, PLAIN(OPTION_CLOCK, clock), "SECONDS", "Unix time at tick 0"},
    {"timing", NULL, PLAIN(OPTION_TIMING, timing), "NAME",
     "steady, or reference for the clock of PICO-8's web player"},
    {"input", NULL, PLAIN(OPTION_TEXT, input), "FILE", "take buttons, mouse and keys from a file"},
    {"record", NULL, PLAIN(OPTION_TEXT, record), "FILE", "write a replay"},
    {"replay", NULL, PLAIN(OPTION_TEXT, replay), "FILE", "play a replay"},
    {"load_state", NULL, PLAIN(OPTION_TEXT, load_state), "FILE", "start from a save state"},
    {"save_state", NULL, PLAIN(OPTION_TEXT, save_state), "FILE", "save one after the last tick"},
    {"help", NULL, MODE(MODE_HELP), "", "print this"},
    {"version", NULL, MODE(MODE_VERSION), "", "print the version"},
    {"h", NULL, MODE(MODE_HELP), NULL, NULL},

    {NULL, "window_size", NUMBERS(window_size, 2, 0, FARTHEST), NULL, NULL},
    {NULL, "window_position", NUMBERS(window_position, 2, -FARTHEST, FARTHEST), NULL, NULL},
    {NULL, "blit_method", NUMBER(blit_method, 0, 2), NULL, NULL},
    {NULL, "mix_buffer_size", NUMBER(mix_buffer_size, 0, 65536), NULL, NULL},
    {NULL, "boot_to_splore", PLAIN(OPTION_SWITCH, boot_to_splore), NULL, NULL},
    {NULL, "button_keys", NUMBERS(button_keys, OPTION_BUTTON_KEYS, 0, 511), NULL, NULL},
    {NULL, "read_controllers_in_background", PLAIN(OPTION_SWITCH, read_controllers_in_background),
     NULL, NULL},

    {"gui_theme", NULL, UNUSED(OPTION_IGNORED)},
    {"global_api", NULL, UNUSED(OPTION_IGNORED)},
    {"accept_future", NULL, UNUSED(OPTION_IGNORED)},
    {"displays_x", NULL, UNUSED(OPTION_IGNORED)},
    {"displays_y", NULL, UNUSED(OPTION_IGNORED)},
    {"foreground_sleep_ms", NULL, UNUSED(OPTION_IGNORED)},
    {"background_sleep_ms", NULL, UNUSED(OPTION_IGNORED)},
    {"scancodes", NULL, UNUSED(OPTION_NOTHING)},
};

enum { OPTION_COUNT = sizeof table / sizeof *table };

const Option *option_for_flag(const char *name)
{
    for (const Option *option = table; option < table + OPTION_COUNT; option++)
        if (option->flag && strcmp(option->flag, name) == 0)
            return option;
    return NULL;
}

const Option *option_for_key(const char *name)
{
    for (const Option *option = table; option < table + OPTION_COUNT; option++)
        if (option->key && strcasecmp(option->key, name) == 0)
            return option;
    return NULL;
}

static bool set_numbers(int *field, const Option *option, const char *value, fc8_message *why)
{
    Path list = path_format("%s", value);
    for (char *comma = list.text; (comma = strchr(comma, ','));)
        *comma = ' ';
    int numbers[OPTION_BUTTON_KEYS];
    int count = 0;
    char *rest = list.text;
    for (const char *word; count < option->count && (word = words_next(&rest));) {
        int64_t number = 0;
        if (!words_integer(word, &number) || number < option->low || number > option->high)
            return message_fail(why, "takes a whole number from %d to %d, not \"%s\"", option->low,
                                option->high, word);
        numbers[count++] = (int)number;
    }
    // The list of button keys has grown over PICO-8's versions.
    if (option->count != OPTION_BUTTON_KEYS && (count < option->count || *rest))
        return message_fail(why, "takes %d number%s, not \"%s\"", option->count,
                            option->count > 1 ? "s" : "", value);
    memcpy(field, numbers, (size_t)count * sizeof *field);
    return true;
}

static void set_milliseconds(int *field, const char *value)
{
    int32_t seconds = 0; // 16.16
    if (words_fixed(value, &seconds) && seconds > 0)
        *field = (int)(((int64_t)seconds * 1000 + 0xffff) >> 16);
}

bool option_set(Options *options, const Option *option, const char *value, fc8_message *why)
{
    static const int64_t year_10000 = 253402300800;
    void *field = (char *)options + option->offset;
    switch (option->kind) {
    case OPTION_BARE:
    case OPTION_SWITCH:
    case OPTION_NUMBERS:
        return set_numbers(field, option, value, why);
    case OPTION_TEXT:
        *(const char **)field = value;
        return true;
    case OPTION_FOLDER:
        *(Path *)field = path_format("%s", value);
        return strlen(value) < PATH_SIZE || message_fail(why, "names too long a path");
    case OPTION_SEED:
        options->has_seed = words_fixed(value, &options->seed);
        return options->has_seed || message_fail(why, "takes a number, not \"%s\"", value);
    case OPTION_CLOCK:
        options->has_clock = words_integer(value, &options->clock) && options->clock >= 0 &&
                             options->clock < year_10000;
        return options->has_clock || message_fail(why, "takes Unix seconds, not \"%s\"", value);
    case OPTION_TIMING:
        return script_parse_timing(value, &options->timing) ||
               message_fail(why, "takes steady or reference, not \"%s\"", value);
    case OPTION_SECONDS:
        set_milliseconds(field, value);
        return true;
    default:
        return true;
    }
}

void options_print_help(void)
{
    (void)fputs("fc8 plays PICO-8 carts.\n\nusage: fc8 [CART | FOLDER] [flags]\n\n", stdout);
    for (const Option *option = table; option < table + OPTION_COUNT; option++) {
        if (!option->help)
            continue;
        Path usage = path_format("-%s %s", option->flag, option->usage);
        (void)printf("  %-22s%s\n", usage.text, option->help);
    }
    (void)fputs("\nExit status: 0; 1 if the cart fails; 2 for a bad command line or file.\n",
                stdout);
}
