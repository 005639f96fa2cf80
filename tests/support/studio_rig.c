#include "support/studio_rig.h"

#include "base/raster.h"
#include "platform/files.h"
#include "studio/desk/cursor.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

// In the order of their scancodes, from A's. One key in the row is not on a US keyboard.
static const char plain_keys[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\33\b\t -=[]\\\\;'`,./";
static const char shifted_keys[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\r\33\b\t _+{}||:\"~<>?";

int studio_rig_setup(void **state)
{
    StudioRig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    rig->document = rig->workspace.document = document_create();
    assert_non_null(rig->document);
    rig->desk.workspace = &rig->workspace;
    rig->gui.x = rig->gui.y = -FC8_WIDTH;
    *state = rig;
    return 0;
}

int studio_rig_teardown(void **state)
{
    StudioRig *rig = *state;
    desk_close_editors(&rig->desk);
    buffer_free(&rig->workspace.copied);
    document_free(rig->document);
    free(rig);
    return 0;
}

static void pass(StudioRig *rig, const Event *event)
{
    gui_begin(&rig->gui, &rig->canvas, event);
    if (rig->show)
        rig->show(rig->user, &rig->gui);
    else
        desk_show(&rig->desk, &rig->gui);
}

void *studio_rig_open(StudioRig *rig, EditorId id, const EditorClass *class)
{
    assert_true(desk_open_editor(&rig->desk, id, class));
    rig->workspace.editor = id;
    pass(rig, NULL);
    return rig->desk.editors[id];
}

bool studio_rig_send(StudioRig *rig, Event event)
{
    pass(rig, &event);
    bool is_taken = rig->gui.event.kind == EVENT_NONE;
    pass(rig, NULL);
    return is_taken;
}

void studio_rig_run(StudioRig *rig, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        rig->gui.ticks++;
        notice_tick(&rig->workspace.notice);
        if (!rig->show)
            desk_tick(&rig->desk);
        pass(rig, NULL);
    }
}

static int scancode_of(int key)
{
    static const int from_left[] = {
        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,
        SDL_SCANCODE_HOME,   SDL_SCANCODE_END,    SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN,
        SDL_SCANCODE_INSERT, SDL_SCANCODE_LSHIFT,
    };
    if (key >= PRESS_F1)
        return SDL_SCANCODE_F1 + key - PRESS_F1;
    if (key >= PRESS_LEFT)
        return from_left[key - PRESS_LEFT];
    if (key == PRESS_DELETE)
        return SDL_SCANCODE_DELETE;
    const char *place = strchr(plain_keys, key);
    assert_non_null(place);
    return SDL_SCANCODE_A + (int)(place - plain_keys);
}

void studio_rig_set_key(StudioRig *rig, int key, unsigned modifiers, bool is_down)
{
    int scancode = scancode_of(key);
    studio_rig_send(rig, (Event){.kind = is_down ? EVENT_KEY : EVENT_KEY_UP,
                                 .modifiers = modifiers,
                                 .key = key,
                                 .scancode = scancode});
    if (!is_down || key < ' ' || key >= PRESS_DELETE || modifiers & (WITH_CTRL | WITH_ALT))
        return;
    const char *keys = modifiers ? shifted_keys : plain_keys;
    char text[] = {keys[scancode - SDL_SCANCODE_A], '\0'};
    studio_rig_send(rig, (Event){.kind = EVENT_TEXT, .modifiers = modifiers, .text = text});
}

void studio_rig_key(StudioRig *rig, int key, unsigned modifiers)
{
    studio_rig_set_key(rig, key, modifiers, true);
    studio_rig_set_key(rig, key, rig->modifiers, false);
}

void studio_rig_type(StudioRig *rig, const char *utf8)
{
    while (*utf8) {
        char letter = *utf8 == '\n' ? '\r' : *utf8;
        const char *shifted = strchr(shifted_keys, letter);
        size_t length = 1;
        if (strchr(plain_keys, letter)) {
            studio_rig_key(rig, letter, rig->modifiers);
        } else if (shifted) {
            studio_rig_key(rig, plain_keys[shifted - shifted_keys], rig->modifiers | WITH_SHIFT);
        } else {
            char text[8] = {0};
            while ((utf8[length] & 0xc0) == 0x80)
                length++;
            memcpy(text, utf8, length);
            studio_rig_send(rig, (Event){.kind = EVENT_TEXT, .text = text});
        }
        utf8 += length;
    }
}

void studio_rig_paste(StudioRig *rig, const char *utf8)
{
    Buffer text = {0};
    const char *copied = (const char *)rig->workspace.copied.bytes;
    assert_non_null(utf8 ? utf8 : copied);
    assert_true(buffer_append_text(&text, utf8 ? utf8 : copied));
    studio_rig_set_key(rig, 'v', WITH_CTRL, true);
    studio_rig_send(
        rig, (Event){.kind = EVENT_PASTE, .modifiers = WITH_CTRL, .text = (char *)text.bytes});
    studio_rig_set_key(rig, 'v', rig->modifiers, false);
    buffer_free(&text);
}

void studio_rig_drop(StudioRig *rig, const char *path)
{
    studio_rig_send(rig, (Event){.kind = EVENT_DROP, .text = path});
}

static void send_in_place(StudioRig *rig, Event event)
{
    event.modifiers = rig->modifiers;
    event.x = rig->gui.x;
    event.y = rig->gui.y;
    studio_rig_send(rig, event);
}

void studio_rig_point(StudioRig *rig, int x, int y)
{
    studio_rig_send(rig, (Event){.kind = EVENT_MOVE, .modifiers = rig->modifiers, .x = x, .y = y});
}

void studio_rig_set_button(StudioRig *rig, unsigned button, bool is_down)
{
    send_in_place(
        rig, (Event){.kind = is_down ? EVENT_PRESS : EVENT_RELEASE, .button = button, .clicks = 1});
}

void studio_rig_click(StudioRig *rig, int x, int y)
{
    studio_rig_point(rig, x, y);
    studio_rig_set_button(rig, MOUSE_LEFT, true);
    studio_rig_set_button(rig, MOUSE_LEFT, false);
}

void studio_rig_right_click(StudioRig *rig, int x, int y)
{
    studio_rig_point(rig, x, y);
    studio_rig_set_button(rig, MOUSE_RIGHT, true);
    studio_rig_set_button(rig, MOUSE_RIGHT, false);
}

void studio_rig_double_click(StudioRig *rig, int x, int y)
{
    studio_rig_click(rig, x, y);
    send_in_place(rig, (Event){.kind = EVENT_PRESS, .button = MOUSE_LEFT, .clicks = 2});
    studio_rig_set_button(rig, MOUSE_LEFT, false);
}

void studio_rig_drag(StudioRig *rig, int x, int y, int to_x, int to_y)
{
    studio_rig_point(rig, x, y);
    studio_rig_set_button(rig, MOUSE_LEFT, true);
    studio_rig_point(rig, to_x, to_y);
    studio_rig_set_button(rig, MOUSE_LEFT, false);
}

void studio_rig_wheel(StudioRig *rig, int steps)
{
    send_in_place(rig, (Event){.kind = EVENT_WHEEL, .wheel = steps});
}

const Canvas *studio_rig_look(StudioRig *rig)
{
    pass(rig, NULL);
    notice_draw(&rig->workspace.notice, &rig->canvas);
    return &rig->canvas;
}

void studio_rig_write_png(StudioRig *rig, const char *path)
{
    enum { SCALE = 4, SIDE = SCALE * FC8_WIDTH };
    static uint8_t pixels[SIDE * SIDE];
    Canvas canvas = *studio_rig_look(rig);
    cursor_draw(&canvas, rig->gui.x, rig->gui.y, rig->gui.cursor);
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = canvas.pixels[i / SIDE / SCALE * FC8_WIDTH + i % SIDE / SCALE];
    Buffer png = raster_encode_indexed(pixels, SIDE, SIDE, RASTER_OPAQUE, NULL);
    assert_true(png.bytes && files_write_output(path, png.bytes, png.size, NULL));
    buffer_free(&png);
}
