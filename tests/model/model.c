#include "model/model.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Model *model;
    Session *session;
    View undo; // before the last jump; `shown` is -1 for none
    int saved_slot;
    bool has_saved, has_loaded, has_outside_edit;
} Run;

static int roll(Model *model, int sides)
{
    model->random = model->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((model->random >> 33) % (uint64_t)sides);
}

static void note_settled(Model *model)
{
    model->unsettled[0] = (Write){model->disk, model->displaced_count};
    model->unsettled_count = 1;
}

void model_begin(Model *model)
{
    *model = (Model){.random = model->random * 0x9e3779b97f4a7c15U, .promised = -1};
    model->game = (Game){.kind = (SaveKind)roll(model, SAVE_KINDS), .sprite = 1};
    for (int slot = 1; slot <= MODEL_SLOTS; slot++)
        model->slots[slot] = model->old_slots[slot] = -1;
    game_write(&model->game, 0);
    note_settled(model);
    printf("save kind %d\n", model->game.kind);
}

static void note_write(Model *model, int save, bool follows_from_disk)
{
    if (save == model->disk)
        return;
    if (!follows_from_disk && model->disk != 0)
        model->displaced[model->displaced_count++] = model->disk;
    model->disk = save;
    model->unsettled[model->unsettled_count++] = (Write){save, model->displaced_count};
}

static int shown(const Run *run)
{
    return play_shown(run->session, SHOWN_SAVE);
}

static void expect_the_disk_on_show(Run *run)
{
    play_hold(run->session, 16, 0);
    assert_int_equal(shown(run), run->model->disk);
    assert_int_equal(play_shown(run->session, SHOWN_SPRITE), run->model->game.sprite);
}

// Returns where in the list the save is.
static int find_earlier(const Run *run, const EarlierSaves *list, int save)
{
    for (int i = 0; i < list->count; i++) {
        Path path = session_earlier_save_path(run->session, &list->saves[i]);
        if (game_read_copy(&run->model->game, path.text) == save)
            return i;
    }
    fail_msg("save %d is lost", save);
    return -1;
}

static void settle(Run *run)
{
    Model *model = run->model;
    EarlierSaves list = session_list_earlier_saves(run->session);
    assert_int_equal(game_read_save(&model->game), model->disk);
    assert_int_equal(game_read_sprite(&model->game), model->game.sprite);
    for (int i = 0; i < model->displaced_count; i++)
        find_earlier(run, &list, model->displaced[i]);
    session_free_earlier_saves(&list);
    note_settled(model);
}

static void press(Run *run, uint8_t buttons, int mouse_x)
{
    play_hold(run->session, 3, 0);
    for (int tick = 0; tick < 2; tick++)
        session_tick(run->session, &(fc8_input){.buttons = {buttons}, .mouse_x = mouse_x});
    play_hold(run->session, 16, 0);
}

static void play(Run *run)
{
    Model *model = run->model;
    bool follows = shown(run) == model->disk;
    press(run, FC8_O, ++model->last_save);
    assert_int_equal(shown(run), model->last_save);
    note_write(model, model->last_save, follows);
    run->has_saved = true;
}

static void wait_a_while(Run *run)
{
    play_hold(run->session, roll(run->model, 8) ? 30 : 31 * FC8_TICK_RATE, 0);
}

static void pause_game(Run *run)
{
    session_pause(run->session);
}

// A state takes cartdata back with it. What cstore() wrote stays until the cart saves again.
static void note_jump(Run *run)
{
    Model *model = run->model;
    if (model->game.kind == BY_CARTDATA)
        note_write(model, shown(run), false);
    else
        model->chosen[model->chosen_count++] = (View){shown(run), model->disk};
}

static void save_slot(Run *run)
{
    Model *model = run->model;
    int slot = 1 + roll(model, MODEL_SLOTS);
    assert_true(session_save_slot(run->session, slot));
    run->saved_slot = model->slots[slot] >= 0 ? slot : 0;
    model->old_slots[slot] = model->slots[slot];
    model->slots[slot] = shown(run);
}

static void undo_save(Run *run)
{
    Model *model = run->model;
    int slot = run->saved_slot;
    assert_int_equal(session_undo(run->session, UNDO_SAVE), slot != 0);
    int old = model->old_slots[slot];
    model->old_slots[slot] = model->slots[slot];
    model->slots[slot] = old;
}

static void load_slot(Run *run)
{
    Model *model = run->model;
    int slot = 1 + roll(model, MODEL_SLOTS);
    bool takes_old = roll(model, 4) == 0;
    int expected = (takes_old ? model->old_slots : model->slots)[slot];
    View before = {shown(run), model->disk};
    assert_int_equal(session_load_slot(run->session, slot + takes_old * NUMBERED_SLOTS),
                     expected >= 0);
    if (expected < 0)
        return;
    assert_int_equal(shown(run), expected);
    run->undo = before;
    run->has_loaded = true;
    note_jump(run);
}

static void undo_jump(Run *run)
{
    Model *model = run->model;
    View wanted = run->undo;
    View before = {shown(run), model->disk};
    assert_int_equal(session_undo(run->session, UNDO_JUMP), wanted.shown >= 0);
    if (wanted.shown < 0)
        return;
    assert_int_equal(shown(run), wanted.shown);
    run->undo = before;
    run->has_loaded = true;
    if (model->game.kind != BY_CARTDATA) {
        play_settle(run->session);
        int disk = game_read_save(&model->game);
        assert_true(disk == model->disk || disk == wanted.disk || disk == wanted.shown ||
                    run->has_outside_edit);
        note_write(model, disk, false);
        model->game.sprite = game_read_sprite(&model->game);
    }
    note_jump(run);
}

static void rewind_game(Run *run)
{
    int before = shown(run);
    bool has_moved = false;
    for (int frames = 1 + roll(run->model, 60); frames > 0; frames--)
        has_moved |= session_rewind(run->session);
    // The rewind may end in a restart, which reads the disk.
    play_hold(run->session, 16, 0);
    if (has_moved && shown(run) != before)
        note_jump(run);
}

static void restart(Run *run)
{
    run->undo = (View){shown(run), run->model->disk};
    session_reset(run->session);
    expect_the_disk_on_show(run);
}

// As in PICO-8, run() alone does not notice an edit of the cart's own file.
static void let_the_cart_restart(Run *run)
{
    press(run, FC8_LEFT, 1);
    if (!run->has_outside_edit)
        assert_int_equal(shown(run), run->model->disk);
}

static void bring_back(Run *run)
{
    Model *model = run->model;
    if (model->displaced_count == 0)
        return;
    int save = model->displaced[roll(model, model->displaced_count)];
    EarlierSaves list = session_list_earlier_saves(run->session);
    run->undo = (View){shown(run), model->disk};
    assert_true(session_bring_back(run->session, &list.saves[find_earlier(run, &list, save)]));
    session_free_earlier_saves(&list);
    note_write(model, save, false);
    model->game.sprite = game_read_sprite(&model->game);
    expect_the_disk_on_show(run);
    model->saves_brought_back++;
}

static void take_offer(Run *run)
{
    Model *model = run->model;
    if (!session_has_offer(run->session))
        return;
    bool has_begun = play_ticks_of(run->session) > 0;
    run->undo = (View){has_begun ? shown(run) : -1, model->disk};
    assert_true(session_take_offer(run->session));
    bool was_chosen = shown(run) == model->disk;
    for (int i = 0; i < model->chosen_count; i++)
        was_chosen |= model->chosen[i].shown == shown(run) && model->chosen[i].disk == model->disk;
    assert_true(was_chosen);
    assert_int_equal(play_shown(run->session, SHOWN_SPRITE), model->game.sprite);
    model->offers_taken++;
}

// Editing the sprites of a cart drops what it stored in itself, as in PICO-8.
static bool edit_outside(Model *model)
{
    if (roll(model, 3) > 0 || model->game.kind == IN_OWN_OVERLAY) {
        if (!game_edit_save(&model->game, model->last_save + 1))
            return false;
        model->disk = ++model->last_save;
        printf("  the save is now %d\n", model->disk);
    } else {
        model->game.sprite++;
        game_write(&model->game, model->disk);
        printf("  the sprite is now %d\n", model->game.sprite);
    }
    note_settled(model);
    return true;
}

static void edit_while_running(Run *run)
{
    settle(run);
    run->has_outside_edit |= edit_outside(run->model);
}

#define STEP(weight, function)                                                                     \
    {                                                                                              \
        weight, #function, function                                                                \
    }

static const struct {
    int weight;
    const char *name;
    void (*take)(Run *run);
} steps[] = {
    STEP(9, play),       STEP(1, wait_a_while),       STEP(3, pause_game),
    STEP(3, save_slot),  STEP(1, undo_save),          STEP(4, load_slot),
    STEP(2, undo_jump),  STEP(4, rewind_game),        STEP(2, restart),
    STEP(2, bring_back), STEP(1, take_offer),         STEP(1, let_the_cart_restart),
    STEP(1, settle),     STEP(2, edit_while_running),
};

static void take_step(Run *run)
{
    int total = 0;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        total += steps[i].weight;
    size_t index = 0;
    for (int left = roll(run->model, total); left >= steps[index].weight; index++)
        left -= steps[index].weight;
    printf("%s, with %d on show and %d saved\n", steps[index].name, shown(run), run->model->disk);
    steps[index].take(run);
}

static void launch(Run *run)
{
    Model *model = run->model;
    puts("launch");
    run->session = game_open(&model->game);
    if (model->promised >= 0)
        assert_true(session_has_offer(run->session));
    // As under "always", as from the pause menu, or not yet.
    int choice = roll(model, 3);
    if (choice != 0 || !session_has_offer(run->session))
        expect_the_disk_on_show(run);
    if (choice != 2)
        take_offer(run);
    if (choice != 2 && model->promised >= 0)
        assert_int_equal(shown(run), model->promised);
    model->promised = -1;
    if (roll(model, 2))
        settle(run);
}

void model_run(Model *model)
{
    Run run = {.model = model, .undo.shown = -1};
    launch(&run);
    for (int count = roll(model, MODEL_STEPS + 1); count > 0; count--)
        take_step(&run);
    int ending = roll(model, 4);
    if (ending == 0)
        settle(&run);
    if (ending <= 1) {
        puts("kill");
        raise(SIGKILL);
    }
    puts("quit");
    bool has_old_sprites =
        run.has_loaded && (model->game.sprite > 1 || model->game.kind == IN_PLACE);
    if (run.has_saved && !run.has_outside_edit && !has_old_sprites)
        model->promised = shown(&run);
    play_hold(run.session, 1, 0);
    session_close(run.session);
    note_settled(model);
}

void model_between_runs(Model *model)
{
    int disk = game_read_save(&model->game);
    int index = 0;
    while (index < model->unsettled_count && model->unsettled[index].save != disk)
        index++;
    if (index == model->unsettled_count)
        fail_msg("the save is %d, and not %d", disk, model->disk);
    model->disk = disk;
    model->displaced_count = model->unsettled[index].displaced_count;
    note_settled(model);

    int deed = roll(model, 8);
    if (deed < 2 && edit_outside(model)) {
        model->promised = -1;
    } else if (deed == 2 && model->game.kind != IN_PLACE) {
        Path old = game_path(&model->game);
        model->game.renames++;
        assert_int_equal(rename(old.text, game_path(&model->game).text), 0);
        puts("  the cart is renamed");
    }
}
