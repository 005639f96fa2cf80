#include "cli/options.h"

#include "base/message.h"
#include "base/words.h"
#include "cli/config_file.h"
#include "cli/option_table.h"
#include "platform/files.h"
#include "platform/spelling.h"

#include <string.h>

enum { CONFIG_LIMIT = 1 << 20 };

typedef struct {
    Options *options;
    const char *const *next, *const *end;
    const Terminal *terminal; // NULL to keep the first complaint and say nothing
    fc8_message *complaint;
    bool has_complained;
    bool home_is_root;
} Parser;

static void set_defaults(Options *options, const char *program)
{
    *options = (Options){
        .program = program,
        .named_pico8 = strncmp(path_name(program), "pico8", 5) == 0,
        .parameter = "",
        .windowed = OPTION_UNSET,
        .pixel_perfect = OPTION_UNSET,
        .transform_screen = OPTION_UNSET,
        .merge_joysticks = OPTION_UNSET,
        .software_blit = OPTION_UNSET,
        .volume = OPTION_UNSET,
        .show_fps = OPTION_UNSET,
        .window_size = {OPTION_UNSET, OPTION_UNSET},
        .window_position = {OPTION_UNSET, OPTION_UNSET},
        .draw_rect = {OPTION_UNSET, OPTION_UNSET, OPTION_UNSET, OPTION_UNSET},
        .screenshot_scale = 3,
        .gif_scale = 2,
        .gif_len = 16,
        .thumbnail_size = FC8_WIDTH,
        .ticks = OPTION_UNSET,
        .online = OPTION_UNSET,
        .bbs_url = "https://www.lexaloffle.com/bbs",
        .timeout_ms = 30000,
    };
}

static void complain(Parser *parser, const char *word, const char *fault)
{
    if (parser->terminal)
        terminal_report(parser->terminal, "fc8: %s %s; ignored", word, fault);
    else if (!parser->has_complained)
        message_fail(parser->complaint, "%s %s", word, fault);
    parser->has_complained = true;
}

static const Option *find_flag(const char *word)
{
    return word[0] == '-' ? option_for_flag(word + (word[1] == '-' ? 2 : 1)) : NULL;
}

static bool is_number(const char *word)
{
    int32_t number = 0;
    return words_fixed(word, &number);
}

// Launchers leave values out, as in "-home -root_path DIR", so a flag is no value except to -p.
static bool has_value(const Parser *parser, const Option *option)
{
    if (parser->next == parser->end)
        return false;
    const char *word = *parser->next;
    switch (option->kind) {
    case OPTION_BARE:
    case OPTION_NOTHING:
        return false;
    case OPTION_SWITCH:
    case OPTION_IGNORED:
    case OPTION_SECONDS:
        return is_number(word);
    case OPTION_TEXT:
        return option->offset == offsetof(Options, parameter) || !find_flag(word);
    default:
        return !find_flag(word) && !(path_names_cart(word) && files_is_file(word));
    }
}

static void read_flag(Parser *parser, const char *word, const Option *option)
{
    bool needs_value = option->kind != OPTION_BARE && option->kind != OPTION_SWITCH &&
                       option->kind < OPTION_IGNORED;
    const char *value = has_value(parser, option) ? *parser->next++ : NULL;
    fc8_message why;
    if (parser->options->mode < option->mode)
        parser->options->mode = option->mode;
    if (option->kind == OPTION_SECONDS && !value)
        return;
    if (strcmp(option->flag, "home") == 0 && !value)
        parser->home_is_root = true;
    else if (needs_value && !value)
        complain(parser, word, "needs a value");
    else if (!option_set(parser->options, option, value ? value : "1", &why))
        complain(parser, word, why.text);
}

// The value of an unknown flag looks like a second cart. The one that exists is the cart.
static void read_cart(Parser *parser, const char *word)
{
    const char **cart = &parser->options->cart;
    if (*cart && !files_is_file(*cart) && files_is_file(word)) {
        const char *earlier = *cart;
        *cart = word;
        word = earlier;
    }
    if (*cart)
        complain(parser, word, "is one cart too many");
    else
        *cart = word;
}

static void read_arguments(Parser *parser)
{
    while (parser->next < parser->end) {
        const char *word = *parser->next++;
        const Option *option = find_flag(word);
        if (option) {
            read_flag(parser, word, option);
        } else if (word[0] == '-' && !files_exist(word)) {
            complain(parser, word, "is not a flag that fc8 knows");
            parser->next += parser->next < parser->end && is_number(*parser->next);
        } else if (*word) {
            read_cart(parser, word);
        }
    }
}

static Path find_home(const Home *flags, bool home_is_root)
{
    if (*flags->folder.text)
        return flags->folder;
    return home_is_root && *flags->root_path.text ? flags->root_path : path_of_pico8_home();
}

static void read_config(Options *options, const Path *home, const Terminal *terminal)
{
    Path path = path_join(home->text, "config.txt");
    if (!files_exist(path.text))
        return;
    fc8_message why;
    Buffer text = files_read(path.text, CONFIG_LIMIT, &why);
    if (text.bytes)
        config_apply(options, &text, path.text, terminal);
    else
        terminal_report(terminal, "fc8: %s", why.text);
    buffer_free(&text);
}

static void settle_values(Options *options)
{
    for (int axis = 0; axis < 2; axis++) {
        if (options->window_size[axis] == 0)
            options->window_size[axis] = OPTION_UNSET;
        if (options->window_position[axis] == -1)
            options->window_position[axis] = OPTION_UNSET;
    }
    options->joystick = (int)((unsigned)options->joystick % 8);
    options->splore |= options->boot_to_splore && !options->cart;
    options->watch |= options->live;
    options->writable |= options->execute | options->watch;
    // To PICO-8, a length of 0 means no limit.
    if (options->gif_len == 0)
        options->gif_len = 120;
}

static Mode find_mode(const Options *options)
{
    return options->execute && options->mode == MODE_WINDOW ? MODE_HEADLESS : options->mode;
}

static void warn_of_headless_flags(const Options *options, const Terminal *terminal)
{
    if (options->trace || options->wav || options->screenshot || options->gif ||
        options->ticks != OPTION_UNSET)
        terminal_report(terminal, "fc8: -ticks, -trace, -wav, -screenshot and -gif need -headless");
}

bool options_parse(Options *options, int count, const char *const *arguments,
                   const Terminal *terminal, fc8_message *why)
{
    // The flags are read twice: first to find the home, and then over its config.txt.
    const char *program = count > 0 ? arguments[0] : "fc8";
    const Parser start = {.options = options,
                          .next = arguments + (count > 0),
                          .end = arguments + count,
                          .complaint = why};
    Parser parser = start;
    set_defaults(options, program);
    read_arguments(&parser);
    Mode mode = options->mode = find_mode(options);
    if (mode == MODE_ADAPTER || mode == MODE_HELP || mode == MODE_VERSION)
        return true;
    if (mode != MODE_WINDOW && parser.has_complained)
        return false;
    if (options->export_to && options->import_from)
        return message_fail(why, "-import and -export need a run each");
    if (mode != MODE_WINDOW && !options->cart)
        return message_fail(why, "no cart was named");

    Path home = find_home(&options->home, parser.home_is_root);
    bool has_windowed_flag = options->windowed != OPTION_UNSET;
    bool has_size_flag =
        options->window_size[0] > 0 || options->window_size[1] > 0 || options->draw_rect[2] > 0;
    set_defaults(options, program);
    read_config(options, &home, terminal);
    parser = start;
    parser.terminal = terminal;
    read_arguments(&parser);
    options->mode = mode;
    options->home.folder = home;
    options->has_windowed_flag = has_windowed_flag;
    options->has_size_flag = has_size_flag;
    home_fill_in(&options->home);
    settle_values(options);
    if (mode == MODE_WINDOW)
        warn_of_headless_flags(options, terminal);
    return true;
}

void options_read_home(Options *options, const char *home, const Terminal *terminal)
{
    const char *arguments[] = {"fc8", "-home", home};
    options_parse(options, home ? 3 : 1, arguments, terminal, NULL);
}

// The parameter is the cart's own text. No other argument has a use for a backslash but as a path.
void options_use_slashes(int count, char **arguments)
{
    for (int i = 0; i < count; i++) {
        path_use_slashes(arguments[i]);
        i += strcmp(arguments[i], "-p") == 0 || strcmp(arguments[i], "--p") == 0;
    }
}
