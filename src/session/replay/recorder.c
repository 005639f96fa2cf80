#include "session/replay/recorder.h"

#include <string.h>

enum { FARTHEST = 32767 };

void recorder_advance(Recorder *recorder, uint64_t tick)
{
    recorder->question = 0;
    if (!recorder->is_full)
        recorder->tick = tick;
}

void recorder_go_back(Recorder *recorder, uint64_t tick)
{
    if (!recorder->is_on || (recorder->is_full && tick > recorder->tick))
        return;
    recorder->is_full = false;
    recorder_advance(recorder, tick);
    script_truncate(&recorder->script, tick);
    recorder->conditions = (Conditions){0};
    for (size_t i = 0; i < recorder->script.count; i++)
        conditions_apply(&recorder->conditions, &recorder->script.events[i]);
    journal_forget(&recorder->journal);
}

void recorder_add(Recorder *recorder, ScriptEvent event)
{
    if (!recorder->is_on || recorder->is_full)
        return;
    event.tick = recorder->tick;
    recorder->is_full = !script_add(&recorder->script, &event);
    conditions_apply(&recorder->conditions, &event);
}

static int64_t near(int value)
{
    if (value < -FARTHEST)
        return -FARTHEST;
    return value > FARTHEST ? FARTHEST : value;
}

static void add_numbers(Recorder *recorder, ScriptEventKind kind, int first, int second, int third)
{
    recorder_add(recorder,
                 (ScriptEvent){.kind = kind, .numbers = {near(first), near(second), third}});
}

static void add_held_keys(Recorder *recorder, const uint8_t *now)
{
    const uint8_t *before = recorder->conditions.input.held_keys;
    if (memcmp(now, before, FC8_SCANCODES / 8) == 0)
        return;
    for (int key = 0; key < FC8_SCANCODES; key++)
        if ((now[key / 8] ^ before[key / 8]) >> key % 8 & 1)
            add_numbers(recorder, SCRIPT_HOLD, key, now[key / 8] >> key % 8 & 1, 0);
}

void recorder_input(Recorder *recorder, const fc8_input *input)
{
    if (!recorder->is_on)
        return;
    const fc8_input *before = &recorder->conditions.input;
    for (int player = 0; player < FC8_PLAYERS; player++)
        if (input->buttons[player] != before->buttons[player])
            add_numbers(recorder, SCRIPT_PAD, player, input->buttons[player], 0);
    if (input->mouse_x != before->mouse_x || input->mouse_y != before->mouse_y ||
        input->mouse_buttons != before->mouse_buttons)
        add_numbers(recorder, SCRIPT_MOUSE, input->mouse_x, input->mouse_y,
                    input->mouse_buttons & 0xff);
    add_held_keys(recorder, input->held_keys);
    for (int i = 0; i < input->typed_count; i++)
        add_numbers(recorder, SCRIPT_KEY, input->typed[i], 0, 0);
    if (input->wheel)
        add_numbers(recorder, SCRIPT_WHEEL, input->wheel, 0, 0);
    if (input->motion_x || input->motion_y)
        add_numbers(recorder, SCRIPT_MOTION, input->motion_x, input->motion_y, 0);
    if (input->pasted)
        recorder_add(recorder, (ScriptEvent){.kind = SCRIPT_PASTE, .text = (char *)input->pasted});
}

void recorder_seed(Recorder *recorder, int32_t seed)
{
    if (!recorder->conditions.has_seed || recorder->conditions.seed != seed)
        recorder_add(recorder, (ScriptEvent){.kind = SCRIPT_SEED, .numbers = {seed}});
}

void recorder_time(Recorder *recorder, WallTime time)
{
    WallTime expected = conditions_time(&recorder->conditions, recorder->tick);
    if (!recorder->conditions.has_clock || expected.seconds != time.seconds ||
        expected.utc_offset != time.utc_offset)
        recorder_add(recorder, (ScriptEvent){.kind = SCRIPT_CLOCK,
                                             .numbers = {time.seconds, time.utc_offset}});
}

void recorder_answer(Recorder *recorder, const Buffer *answer)
{
    ScriptEvent event = {.kind = SCRIPT_ANSWER, .numbers = {recorder->question++}, .data = *answer};
    if (answer->size > 0)
        recorder_add(recorder, event);
}

static void record_file(void *recorder, const char *name, const Buffer *content)
{
    recorder_add(recorder,
                 (ScriptEvent){.kind = SCRIPT_FILE, .text = (char *)name, .data = *content});
}

static void give_up(void *recorder)
{
    ((Recorder *)recorder)->is_full = true;
}

void recorder_turn_on(Recorder *recorder)
{
    recorder->is_on = true;
    recorder->journal = (Journal){.user = recorder, .record = record_file, .give_up = give_up};
}

void recorder_free(Recorder *recorder)
{
    script_free(&recorder->script);
    journal_forget(&recorder->journal);
}
