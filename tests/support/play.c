#include "support/play.h"

#include "cli/configs.h"
#include "cli/standard_streams.h"
#include "platform/files.h"
#include "storage/saves/cartdata_file.h"

#include <stdlib.h>
#include <string.h>

static void keep_text(void *user, const char *text)
{
    *(Path *)user = path_format("%s", text);
}

Session *play_open(const char *cart, const char *flag, const char *value, Path *heard)
{
    const char *arguments[] = {"fc8", "-home", "home", flag, value};
    Options options;
    fc8_message why;
    assert_true(options_parse(&options, 3 + !!flag + !!value, arguments, &standard_streams, &why));
    SessionSetup setup = {.rewind = true,
                          .slots = true,
                          .resume = true,
                          .history = true,
                          .user = heard,
                          .set_clipboard = heard ? keep_text : NULL,
                          .set_title = heard ? keep_text : NULL};
    SessionConfig config = configs_session(&options);
    Session *session = session_open(&config, cart, &setup, &why);
    if (!session)
        fail_msg("%s", why.text);
    return session;
}

uint64_t play_ticks_of(const Session *session)
{
    return fc8_get_status(session_console(session)).ticks;
}

void play_hold(Session *session, int ticks, uint8_t buttons)
{
    // A cart does not see a button that was already down when it began.
    for (int i = 0; i < ticks; i++)
        session_tick(session, &(fc8_input){.buttons = {play_ticks_of(session) < 2 ? 0 : buttons}});
}

void play_tap(Session *session, uint8_t buttons, int times)
{
    for (int i = 0; i < times; i++) {
        play_hold(session, 6, 0);
        play_hold(session, 2, buttons);
        play_hold(session, 16, 0);
    }
}

void play_rewind_to(Session *session, uint64_t tick)
{
    while (play_ticks_of(session) > tick)
        assert_true(session_rewind(session));
}

int play_shown(const Session *session, int index)
{
    uint8_t pixels[FC8_PIXELS];
    fc8_picture(session_console(session), pixels);
    const uint8_t *at = &pixels[FC8_PIXELS / 2 + index * 4];
    return (int16_t)(at[0] | at[1] << 4 | at[2] << 8 | at[3] << 12);
}

void play_settle(Session *session)
{
    EarlierSaves list = session_list_earlier_saves(session);
    session_free_earlier_saves(&list);
    session_poll(session);
}

void play_expect_notice(Session *session, const char *part)
{
    fc8_message notice = {""};
    while (session_take_notice(session, &notice) && !strstr(notice.text, part))
        ;
    if (!strstr(notice.text, part))
        fail_msg("no notice says \"%s\"; the last was \"%s\"", part, notice.text);
}

void tally_write(const char *path, int first_sprite_byte)
{
    Buffer text = scratch_read(FC8_SOURCE_DIR "/tests/samples/tally.p8");
    Path sprites = path_format("__gfx__\n%x%x\n", first_sprite_byte % 16, first_sprite_byte / 16);
    assert_true(buffer_append(&text, sprites.text, strlen(sprites.text)));
    scratch_write(path, (const char *)text.bytes);
    buffer_free(&text);
}

void tally_write_save(const char *path, int count)
{
    char text[CARTDATA_TEXT_SIZE + 1] = "";
    cartdata_format(text,
                    (uint8_t[FC8_CARTDATA_SIZE]){0, 0, (uint8_t)count, (uint8_t)(count >> 8)});
    scratch_write(path, text);
}

int tally_read_save(const char *path)
{
    Buffer text = scratch_read(path);
    uint8_t bytes[FC8_CARTDATA_SIZE];
    fc8_message why;
    assert_true(cartdata_read(bytes, &text, &why));
    buffer_free(&text);
    return bytes[2] | bytes[3] << 8;
}

Session *tally_open(const char *path, const char *flag)
{
    if (!files_exist(path))
        tally_write(path, 0);
    Session *session = play_open(path, flag, NULL, NULL);
    play_hold(session, 8, 0);
    return session;
}
