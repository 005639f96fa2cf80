#include "frontends/libretro/game.h"

#include "host/message.h"

#include <stdlib.h>

enum { MESSAGE_TICKS = 5 * FC8_TICK_RATE };

void front_end_tell(const FrontEnd *front_end, const char *text)
{
    fc8_message plain;
    snprintf(plain.text, sizeof plain.text, "%s", text);
    message_make_plain(plain.text);
    struct retro_log_callback logger = {0};
    if (front_end->environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger) && logger.log)
        logger.log(RETRO_LOG_WARN, "fc8: %s\n", plain.text);
    front_end->environment(RETRO_ENVIRONMENT_SET_MESSAGE,
                           &(struct retro_message){plain.text, MESSAGE_TICKS});
}

// The front end's save folder is the home. Without one it is the player's usual home.
static Session *open_session(const FrontEnd *front_end, const char *cart_path, fc8_message *why)
{
    const char *saves = NULL;
    front_end->environment(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, &saves);
    bool has_saves = saves && *saves;
    const char *arguments[] = {"fc8_libretro", "-home", saves};
    Options options;
    if (!options_parse(&options, has_saves ? 3 : 1, arguments, stderr, why))
        return NULL;
    options.desktop = options_own_file(&options, "captures");
    return session_open(&options, cart_path, &(SessionSetup){.history = true}, why);
}

static bool set_pixel_format(const FrontEnd *front_end, enum retro_pixel_format format)
{
    return front_end->environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format);
}

static bool start(Game *game, fc8_message *why)
{
    const FrontEnd *front_end = game->front_end;
    // RGB565 rounds the palette, but it is all that the smallest handhelds' front ends take.
    game->is_rgb565 = !set_pixel_format(front_end, RETRO_PIXEL_FORMAT_XRGB8888);
    if (game->is_rgb565 && !set_pixel_format(front_end, RETRO_PIXEL_FORMAT_RGB565))
        return message_fail(why, "the front end takes neither XRGB8888 nor RGB565 pictures");

    devices_init(&game->devices, &front_end->input_state,
                 front_end->environment(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, NULL));
    devices_describe(front_end->environment);
    game->session = open_session(front_end, game->cart_path.text, why);
    return game->session;
}

Game *game_open(const FrontEnd *front_end, const char *cart_path)
{
    fc8_message why = {"there is no memory for a cart"};
    Game *game = calloc(1, sizeof *game);
    if (game) {
        game->front_end = front_end;
        game->cart_path = path_format("%s", cart_path);
        game->picture_is_stale = true;
        if (start(game, &why))
            return game;
    }
    front_end_tell(front_end, why.text);
    free(game);
    return NULL;
}

void game_close(Game *game)
{
    session_close(game->session);
    save_menu_close(&game->screens.saves);
    free(game);
}

void game_reset(Game *game)
{
    session_reset(game->session);
    screens_close(&game->screens);
    game->picture_is_stale = true;
}

static void draw_screens(Game *game)
{
    Canvas canvas;
    screens_draw(&game->screens, game->session, path_name(game->cart_path.text), &canvas);
    for (size_t i = 0; i < FC8_PIXELS; i++) {
        uint32_t rgb = fc8_palette[canvas.pixels[i]];
        if (game->is_rgb565)
            game->picture.rgb565[i] = (rgb >> 8 & 0xf800) | (rgb >> 5 & 0x7e0) | (rgb >> 3 & 0x1f);
        else
            game->picture.xrgb[i] = rgb;
    }
}

static void show_picture(Game *game)
{
    const fc8_console *console = session_console(game->session);
    bool has_screen = screens_are_open(&game->screens, game->session);
    if (has_screen)
        draw_screens(game);
    else if (game->picture_is_stale && game->is_rgb565)
        fc8_picture_rgb565(console, game->picture.rgb565);
    else if (game->picture_is_stale)
        fc8_picture_xrgb(console, game->picture.xrgb);
    game->picture_is_stale = has_screen;

    size_t pixel_size = game->is_rgb565 ? sizeof(uint16_t) : sizeof(uint32_t);
    game->front_end->show_picture(&game->picture, FC8_WIDTH, FC8_HEIGHT, FC8_WIDTH * pixel_size);
}

static void play_sound(const Game *game)
{
    size_t count;
    const int16_t *mono = fc8_sound(session_console(game->session), &count);
    int16_t stereo[FC8_MAX_TICK_SAMPLES * 2];
    for (size_t i = 0; i < count; i++)
        stereo[2 * i] = stereo[2 * i + 1] = mono[i];
    game->front_end->play_sound(stereo, count);
}

// A front end that paces itself by sound needs some while the cart waits.
static void play_silence(Game *game)
{
    static const int16_t silence[FC8_MAX_TICK_SAMPLES * 2];
    game->front_end->play_sound(silence, FC8_MAX_TICK_SAMPLES - !game->silence_is_long);
    game->silence_is_long = !game->silence_is_long;
}

// Returns whether the cart has asked to quit.
static bool run_cart(Game *game, const fc8_input *input)
{
    unsigned events = session_tick(game->session, input);
    if (events & (FC8_EVENT_PICTURE | FC8_EVENT_RESTART))
        game->picture_is_stale = true;
    if (events & FC8_EVENT_PAUSE)
        screens_pause(&game->screens, game->session);
    play_sound(game);
    return fc8_get_status(session_console(game->session)).phase == FC8_SHUT_DOWN;
}

void game_run(Game *game)
{
    const FrontEnd *front_end = game->front_end;
    bool has_screen = screens_are_open(&game->screens, game->session);
    bool wants_mouse = fc8_get_status(session_console(game->session)).wants_devkit;
    fc8_input input = {0};
    front_end->poll_input();
    nav_update(&game->screens.nav, devices_read(&game->devices, wants_mouse, has_screen, &input));
    keyboard_take(&game->keyboard, &input);

    session_poll(game->session);
    bool shuts_down;
    if (has_screen) {
        shuts_down = screens_update(&game->screens, game->session);
        play_silence(game);
    } else {
        shuts_down = run_cart(game, &input);
    }
    show_picture(game);

    fc8_message notice;
    while (session_take_notice(game->session, &notice))
        front_end_tell(front_end, notice.text);
    if (shuts_down)
        front_end->environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
}
