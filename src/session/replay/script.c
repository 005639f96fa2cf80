#include "session/replay/script.h"

#include <stdlib.h>
#include <string.h>

static size_t weight_of(const ScriptEvent *event)
{
    return sizeof *event + (event->text ? strlen(event->text) : 0) + event->data.size;
}

static void release(ScriptEvent *event)
{
    free(event->text);
    buffer_free(&event->data);
}

bool script_add(Script *script, const ScriptEvent *event)
{
    if (script->weight + weight_of(event) > SCRIPT_LIMIT)
        return false;
    if (script->count == script->room) {
        size_t room = script->room * 2 + 64;
        ScriptEvent *grown = realloc(script->events, room * sizeof *grown);
        if (!grown)
            return false;
        script->events = grown;
        script->room = room;
    }
    ScriptEvent copy = *event;
    copy.text = event->text ? strdup(event->text) : NULL;
    copy.data = buffer_copy(&event->data);
    if ((event->text && !copy.text) || (event->data.bytes && !copy.data.bytes)) {
        release(&copy);
        return false;
    }
    script->weight += weight_of(&copy);
    script->events[script->count++] = copy;
    return true;
}

void script_keep(Script *script, size_t count)
{
    while (script->count > count) {
        ScriptEvent *last = &script->events[--script->count];
        script->weight -= weight_of(last);
        release(last);
    }
}

void script_truncate(Script *script, uint64_t tick)
{
    while (script->count > 0 && script->events[script->count - 1].tick >= tick)
        script_keep(script, script->count - 1);
}

void script_free(Script *script)
{
    script_truncate(script, 0);
    free(script->events);
    *script = (Script){0};
}

const ScriptEvent *script_find(const Script *script, ScriptEventKind kind)
{
    for (size_t i = 0; i < script->count; i++)
        if (script->events[i].kind == kind)
            return &script->events[i];
    return NULL;
}

static void apply_to_input(fc8_input *input, const ScriptEvent *event)
{
    int first = (int)event->numbers[0];
    int second = (int)event->numbers[1];
    switch (event->kind) {
    case SCRIPT_PAD:
        input->buttons[first] = (uint8_t)second;
        break;
    case SCRIPT_MOUSE:
        input->mouse_x = first;
        input->mouse_y = second;
        input->mouse_buttons = (int)event->numbers[2];
        break;
    case SCRIPT_HOLD:
        input->held_keys[first / 8] &= (uint8_t) ~(1U << first % 8);
        input->held_keys[first / 8] |= (uint8_t)(second << first % 8);
        break;
    case SCRIPT_KEY:
        if (input->typed_count < FC8_MAX_TYPED)
            input->typed[input->typed_count++] = (uint8_t)first;
        break;
    case SCRIPT_WHEEL:
        input->wheel = first;
        break;
    case SCRIPT_MOTION:
        input->motion_x = first;
        input->motion_y = second;
        break;
    case SCRIPT_PASTE:
        input->pasted = event->text;
        break;
    default:
        break;
    }
}

void conditions_apply(Conditions *conditions, const ScriptEvent *event)
{
    if (event->kind == SCRIPT_SEED) {
        conditions->has_seed = true;
        conditions->seed = (int32_t)event->numbers[0];
    } else if (event->kind == SCRIPT_CLOCK) {
        conditions->has_clock = true;
        conditions->clock = (WallTime){event->numbers[0], (int)event->numbers[1]};
        conditions->clock_tick = event->tick;
    } else {
        apply_to_input(&conditions->input, event);
    }
}

void conditions_next_tick(Conditions *conditions)
{
    fc8_input *input = &conditions->input;
    input->typed_count = input->wheel = input->motion_x = input->motion_y = 0;
    input->pasted = NULL;
}

WallTime conditions_time(const Conditions *conditions, uint64_t tick)
{
    WallTime time = conditions->clock;
    if (tick > conditions->clock_tick)
        time.seconds += (int64_t)((tick - conditions->clock_tick) / FC8_TICK_RATE);
    return time;
}
