#include "studio/widgets/buttons.h"
#include "support/sight.h"
#include "support/studio_rig.h"

#include <stdlib.h>

// An editor that pokes each typed character, or the x of a drag, after the one before.
typedef struct {
    Workspace *workspace;
    size_t address, revealed;
} Poker;

static void *open_poker(Workspace *workspace)
{
    Poker *poker = calloc(1, sizeof *poker);
    assert_non_null(poker);
    poker->workspace = workspace;
    return poker;
}

static void show_poker(void *editor, Gui *gui)
{
    Poker *poker = editor;
    if (gui_take(gui, EVENT_TEXT))
        document_poke(poker->workspace->document, poker->address++, (uint8_t)gui->event.text[0]);
    if (gui_drag(gui, (Box){0, 20, 100, 50}))
        document_poke(poker->workspace->document, poker->address++, (uint8_t)gui->x);
}

static void reveal_poker(void *editor, const Change *change)
{
    ((Poker *)editor)->revealed = change->at;
}

static const EditorClass poker_editor = {
    .name = "poker", .open = open_poker, .close = free, .show = show_poker, .reveal = reveal_poker};

static Poker *open_all(StudioRig *rig, EditorId on_show)
{
    for (int id = 0; id < EDITORS; id++)
        studio_rig_open(rig, (EditorId)id, &poker_editor);
    rig->workspace.editor = on_show;
    return rig->desk.editors[on_show];
}

static void keys_and_buttons_switch_editors(void **state)
{
    StudioRig *rig = *state;
    open_all(rig, EDITOR_CODE);
    studio_rig_key(rig, PRESS_LEFT, WITH_ALT);
    assert_int_equal(rig->workspace.editor, EDITOR_MUSIC);
    studio_rig_key(rig, PRESS_RIGHT, WITH_ALT);
    assert_int_equal(rig->workspace.editor, EDITOR_CODE);
    assert_false(sight_shows(studio_rig_look(rig), "poker"));
    studio_rig_click(rig, 107, 3);
    assert_int_equal(rig->workspace.editor, EDITOR_MAP);
    assert_true(sight_shows(studio_rig_look(rig), "poker"));
}

static void undo_goes_back_to_where_the_change_was_made(void **state)
{
    StudioRig *rig = *state;
    Poker *poker = open_all(rig, EDITOR_MAP);
    studio_rig_type(rig, "a<");
    rig->workspace.editor = EDITOR_SFX;
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_memory_equal(document_rom(rig->document), "a", 2);
    assert_int_equal(rig->workspace.editor, EDITOR_MAP);
    assert_int_equal(poker->revealed, 1);
    studio_rig_key(rig, 'y', WITH_CTRL);
    assert_memory_equal(document_rom(rig->document), "a<", 3);
    studio_rig_key(rig, 'z', WITH_CTRL | WITH_SHIFT);
    assert_true(sight_shows(studio_rig_look(rig), "nothing to redo"));
}

static void a_change_from_elsewhere_is_shown_by_its_own_editor(void **state)
{
    StudioRig *rig = *state;
    open_all(rig, EDITOR_CODE)->address = 0x3300;
    studio_rig_type(rig, "a");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_int_equal(rig->workspace.editor, EDITOR_SFX);
}

static void a_stroke_is_one_step(void **state)
{
    StudioRig *rig = *state;
    open_all(rig, EDITOR_SPRITES);
    studio_rig_point(rig, 1, 30);
    studio_rig_set_button(rig, MOUSE_LEFT, true);
    studio_rig_key(rig, 'z', WITH_CTRL);
    studio_rig_point(rig, 2, 30);
    studio_rig_set_button(rig, MOUSE_LEFT, false);
    studio_rig_drag(rig, 3, 30, 4, 30);
    assert_memory_equal(document_rom(rig->document), "\1\2\3\4", 4);
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_memory_equal(document_rom(rig->document), "\1\2\0\0", 4);
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_memory_equal(document_rom(rig->document), "\0\0\0\0", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(keys_and_buttons_switch_editors),
        STUDIO_TEST(undo_goes_back_to_where_the_change_was_made),
        STUDIO_TEST(a_change_from_elsewhere_is_shown_by_its_own_editor),
        STUDIO_TEST(a_stroke_is_one_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
