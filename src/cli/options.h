// The command line laid over config.txt: see docs/command-line.md.
#ifndef FC8_CLI_OPTIONS_H
#define FC8_CLI_OPTIONS_H

#include "base/terminal.h"
#include "fc8/fc8.h"
#include "storage/home.h"

#include <limits.h>

enum { OPTION_UNSET = INT_MIN, OPTION_BUTTON_KEYS = 25 };

typedef enum {
    MODE_WINDOW,
    MODE_HEADLESS,
    MODE_EXPORT,
    MODE_IMPORT,
    MODE_THUMBNAIL,
    MODE_INFO,
    MODE_ADAPTER,
    MODE_HELP,
    MODE_VERSION
} Mode;

typedef struct {
    Mode mode;
    const char *program; // argv[0]
    bool named_pico8;    // the binary's name starts with "pico8"
    const char *cart;    // a cart or a folder; NULL for none
    const char *parameter;

    Home home;

    // Switches are 0 or 1. The first group is OPTION_UNSET where nobody chose, so that fc8's own
    // settings can; config.txt's "window_size 0 0" and "window_position -1 -1" choose nothing.
    int windowed, pixel_perfect, transform_screen, merge_joysticks, volume, show_fps;
    int software_blit;
    int window_size[2], window_position[2];
    int draw_rect[4]; // x, y, width, height
    int joystick;     // the first pad's player, already 0 to 7

    // A flag overrules the window that the player left, which overrules config.txt.
    bool has_windowed_flag, has_size_flag;

    int frameless, display;
    int preblit_scale, blit_method;
    int mix_buffer_size; // 0 for the default
    int read_controllers_in_background;
    int button_keys[OPTION_BUTTON_KEYS]; // SDL scancodes, 0 for the default
    int splore, kiosk;                   // boot_to_splore sets splore if there is no cart
    int boot_to_splore;
    int edit;
    int screenshot_scale, gif_scale, gif_len;
    int thumbnail_size;

    int execute; // -x, in MODE_HEADLESS
    int watch, live, writable, profile, strict, json;
    int ticks; // or OPTION_UNSET
    bool has_seed, has_clock;
    int32_t seed; // 16.16
    int64_t clock;
    fc8_timing timing;

    int online; // or OPTION_UNSET
    const char *bbs_url;
    int timeout_ms;

    // Files that flags name, or NULL.
    const char *input, *trace, *wav, *screenshot, *gif;
    const char *save_state, *load_state, *record, *replay;
    const char *profile_stacks, *coverage;
    const char *serial_input, *serial_output;
    const char *export_to, *import_from, *keys, *thumbnail;
} Options;

// Reads the arguments, which must outlive the options, and then the home's config.txt. Warns
// of what it passes over. False, with the reason, for a bad command line in a mode with no
// window; with a window it warns and goes on.
bool options_parse(Options *options, int count, const char *const *arguments,
                   const Terminal *terminal, fc8_message *why);

// As with no arguments but this home, or the usual one if it is NULL.
void options_read_home(Options *options, const char *home, const Terminal *terminal);

// For arguments as the system gives them, before they are parsed.
void options_use_slashes(int count, char **arguments);

void options_print_help(void);

#endif
