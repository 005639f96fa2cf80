// Editors on an empty document, with their bars and undo, worked by events and without a window.
//
//     StudioRig *rig = *state;
//     studio_rig_open(rig, EDITOR_SPRITES, &sprite_editor);
//     studio_rig_drag(rig, 10, 20, 40, 20);
//     studio_rig_key(rig, 'z', WITH_CTRL);
//     assert_true(sight_shows(studio_rig_look(rig), "001"));
#ifndef FC8_TESTS_STUDIO_RIG_H
#define FC8_TESTS_STUDIO_RIG_H

#include "studio/desk/desk.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

typedef struct {
    Document *document;
    Workspace workspace; // its `copied` is the clipboard
    Desk desk;
    Gui gui;
    Canvas canvas;
    unsigned modifiers; // a test may hold these, for the mouse and for typing

    // Set these for a screen that is no editor.
    void (*show)(void *user, Gui *gui);
    void *user;
} StudioRig;

int studio_rig_setup(void **state);
int studio_rig_teardown(void **state);
#define STUDIO_TEST(test)                                                                          \
    cmocka_unit_test_setup_teardown(test, studio_rig_setup, studio_rig_teardown)

// Puts it on show, and returns it. Those that were opened before stay open.
void *studio_rig_open(StudioRig *rig, EditorId id, const EditorClass *class);

// A pass with the event, and one without. Returns whether the event was taken.
bool studio_rig_send(StudioRig *rig, Event event);
void studio_rig_run(StudioRig *rig, int ticks);

// Keys are a US keyboard's, and are followed by the text that they make.
void studio_rig_set_key(StudioRig *rig, int key, unsigned modifiers, bool is_down);
void studio_rig_key(StudioRig *rig, int key, unsigned modifiers);
void studio_rig_type(StudioRig *rig, const char *utf8);  // "\n", "\t" and "\b" are their keys
void studio_rig_paste(StudioRig *rig, const char *utf8); // NULL for what was last copied
void studio_rig_drop(StudioRig *rig, const char *path);

void studio_rig_point(StudioRig *rig, int x, int y);
void studio_rig_set_button(StudioRig *rig, unsigned button, bool is_down);
void studio_rig_click(StudioRig *rig, int x, int y);
void studio_rig_right_click(StudioRig *rig, int x, int y);
void studio_rig_double_click(StudioRig *rig, int x, int y);
void studio_rig_drag(StudioRig *rig, int x, int y, int to_x, int to_y);
void studio_rig_wheel(StudioRig *rig, int steps);

// The picture, with the notice but without the mouse cursor.
const Canvas *studio_rig_look(StudioRig *rig);
// With both, four times as large.
void studio_rig_write_png(StudioRig *rig, const char *path);

#endif
