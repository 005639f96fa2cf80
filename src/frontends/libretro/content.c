#include "frontends/libretro/content.h"

#include "base/message.h"
#include "cli/configs.h"
#include "platform/spelling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    Path home = path_format("%s", saves ? saves : "");
    Path cart = path_format("%s", cart_path);
    path_use_slashes(home.text);
    path_use_slashes(cart.text);
    SessionConfig config = configs_session_in_home(saves && *saves ? home.text : NULL);
    config.home.desktop = home_own_file(&config.home, "captures");
    return session_open(&config, cart.text, &(SessionSetup){.history = true}, why);
}

static bool set_pixel_format(const FrontEnd *front_end, enum retro_pixel_format format)
{
    return front_end->environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format);
}

static void hear_screens(void *user, ScreenEvent event)
{
    Content *content = user;
    if (event != SCREENS_WANT_SHUTDOWN)
        return;
    content->should_shut_down = true;
    screens_close_all(&content->screens);
}

void content_claim_keyboard(const Content *content)
{
    content->front_end->environment(RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK,
                                    &(struct retro_keyboard_callback){content->front_end->on_key});
}

static void take_options(Content *content)
{
    core_options_read(&content->options, content->front_end->environment);
    devices_describe_buttons(content->front_end->environment, &content->options);
}

static bool start(Content *content, const char *cart_path, fc8_message *why)
{
    const FrontEnd *front_end = content->front_end;
    // RGB565 rounds the palette, but it is all that the smallest handhelds' front ends take.
    content->is_rgb565 = !set_pixel_format(front_end, RETRO_PIXEL_FORMAT_XRGB8888);
    if (content->is_rgb565 && !set_pixel_format(front_end, RETRO_PIXEL_FORMAT_RGB565))
        return message_fail(why, "the front end takes neither XRGB8888 nor RGB565 pictures");

    devices_init(&content->devices, &front_end->input_state,
                 front_end->environment(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, NULL),
                 &content->options);
    devices_describe_ports(front_end->environment);
    take_options(content);
    content->screens = (ScreenStack){.hear = hear_screens, .user = content};
    pause_init(&content->pause, &content->screens, NULL);
    content->session = content->pause.session = open_session(front_end, cart_path, why);
    if (!content->session)
        return false;
    content_claim_keyboard(content);
    ram_mirror_describe(&content->ram, content->session, front_end->environment);
    return true;
}

Content *content_open(const FrontEnd *front_end, const char *cart_path)
{
    fc8_message why = {"there is no memory for a cart"};
    Content *content = calloc(1, sizeof *content);
    if (content) {
        content->front_end = front_end;
        content->picture_is_stale = true;
        if (start(content, cart_path, &why))
            return content;
    }
    front_end_tell(front_end, why.text);
    free(content);
    return NULL;
}

void content_close(Content *content)
{
    session_close(content->session);
    pause_free(&content->pause);
    free(content);
}

// The peers may be a few frames apart, so nothing of the last frame is kept.
static void restart_netplay(Content *content)
{
    Devices *devices = &content->devices;
    session_restart_netplay(content->session);
    screens_close_all(&content->screens);
    devices_init(devices, devices->state, devices->has_bitmasks, devices->options);
    content->keyboard = (Keyboard){0};
    content->nav = (Nav){0};
    content->silence_is_long = false;
}

void content_reset(Content *content)
{
    if (session_is_in_netplay(content->session))
        restart_netplay(content);
    else
        pause_reset_cart(&content->pause);
    ram_mirror_refresh(&content->ram, content->session);
    content->picture_is_stale = true;
}

static void draw_screens(Content *content)
{
    Canvas canvas;
    fc8_picture(session_console(content->session), canvas.pixels);
    screens_draw(&content->screens, &canvas);
    for (size_t i = 0; i < FC8_PIXELS; i++) {
        uint32_t rgb = fc8_palette[canvas.pixels[i]];
        if (content->is_rgb565)
            content->picture.rgb565[i] =
                (rgb >> 8 & 0xf800) | (rgb >> 5 & 0x7e0) | (rgb >> 3 & 0x1f);
        else
            content->picture.xrgb[i] = rgb;
    }
}

static void show_picture(Content *content)
{
    const fc8_console *console = session_console(content->session);
    bool has_screen = content->screens.count > 0;
    if (has_screen)
        draw_screens(content);
    else if (content->picture_is_stale && content->is_rgb565)
        fc8_picture_rgb565(console, content->picture.rgb565);
    else if (content->picture_is_stale)
        fc8_picture_xrgb(console, content->picture.xrgb);
    content->picture_is_stale = has_screen;

    size_t pixel_size = content->is_rgb565 ? sizeof(uint16_t) : sizeof(uint32_t);
    content->front_end->show_picture(&content->picture, FC8_WIDTH, FC8_HEIGHT,
                                     FC8_WIDTH * pixel_size);
}

static void play_sound(const Content *content)
{
    size_t count;
    const int16_t *mono = fc8_sound(session_console(content->session), &count);
    int16_t stereo[FC8_MAX_TICK_SAMPLES * 2];
    for (size_t i = 0; i < count; i++)
        stereo[2 * i] = stereo[2 * i + 1] = mono[i];
    content->front_end->play_sound(stereo, count);
}

// A front end that paces itself by sound needs some while the cart waits.
static void play_silence(Content *content)
{
    static const int16_t silence[FC8_MAX_TICK_SAMPLES * 2];
    content->front_end->play_sound(silence, FC8_MAX_TICK_SAMPLES - !content->silence_is_long);
    content->silence_is_long = !content->silence_is_long;
}

static void run_cart(Content *content, const fc8_input *input)
{
    unsigned events = session_tick(content->session, input);
    if (events & (FC8_EVENT_PICTURE | FC8_EVENT_RESTART))
        content->picture_is_stale = true;
    if (!pause_show_failure(&content->pause) && events & FC8_EVENT_PAUSE)
        pause_open_menu(&content->pause);
    play_sound(content);
    content->should_shut_down =
        fc8_get_status(session_console(content->session)).phase == FC8_SHUT_DOWN;
}

static void run_screens(Content *content)
{
    content->should_shut_down = false;
    screens_tick(
        &content->screens,
        &(ScreenInput){.pressed = content->nav.pressed, .press.seat = -1, .nav = &content->nav});
    if (!content->screens.count) // one of the cart's menu items may have failed
        pause_show_failure(&content->pause);
    play_silence(content);
}

static void follow_options(Content *content)
{
    const FrontEnd *front_end = content->front_end;
    bool was_synced = content->is_synced;
    content->is_synced = was_synced && session_is_in_netplay(content->session);
    if (content->is_synced)
        return;
    content->options.keyboard_ports = front_end->keyboard_ports;
    if (core_options_have_changed(front_end->environment) || was_synced)
        take_options(content);
}

static fc8_input read_input(Content *content, bool has_screen)
{
    const FrontEnd *front_end = content->front_end;
    bool wants_devkit = fc8_get_status(session_console(content->session)).wants_devkit;
    fc8_input input = {0};
    front_end->poll_input();
    nav_update(&content->nav, devices_read(&content->devices, wants_devkit, has_screen, &input));
    if (content->is_synced)
        keyboard_forget_events(&content->keyboard);
    if (wants_devkit)
        keyboard_poll(&content->keyboard, front_end->input_state, content->is_synced);
    else
        memset(content->keyboard.polled, 0, sizeof content->keyboard.polled);
    keyboard_take(&content->keyboard, &input);
    return input;
}

void content_run(Content *content)
{
    const FrontEnd *front_end = content->front_end;
    bool has_screen = content->screens.count > 0;
    if (session_poll(content->session))
        ram_mirror_refresh(&content->ram, content->session);
    follow_options(content);
    fc8_input input = read_input(content, has_screen);

    ram_mirror_apply(&content->ram, content->session);
    if (has_screen)
        run_screens(content);
    else
        run_cart(content, &input);
    ram_mirror_refresh(&content->ram, content->session);
    show_picture(content);

    fc8_message notice;
    while (session_take_notice(content->session, &notice))
        front_end_tell(front_end, notice.text);
    if (content->should_shut_down)
        front_end->environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
}
