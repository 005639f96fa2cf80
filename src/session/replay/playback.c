#include "session/replay/playback.h"

#include "platform/files.h"
#include "session/replay/script_text.h"

#include <string.h>

static bool lasts(const ScriptEvent *event)
{
    return event->kind <= SCRIPT_FILE;
}

bool playback_open(Playback *playback, const char *path, fc8_message *why)
{
    Buffer text = files_read_input(path, SCRIPT_LIMIT, why);
    bool is_parsed = text.bytes && script_parse(&playback->script, &text, path, why);
    buffer_free(&text);
    return is_parsed;
}

void playback_restart(Playback *playback)
{
    const Script *script = &playback->script;
    const ScriptEvent *end = script_find(script, SCRIPT_END);
    playback->next_lasting = playback->next_passing = playback->next_answer = playback->next_miss =
        0;
    playback->conditions = (Conditions){0};
    playback->end = script->count > 0 ? script->events[script->count - 1].tick + 1 : 0;
    if (end)
        playback->end = end->tick;
}

void playback_stop(Playback *playback)
{
    playback->next_lasting = playback->next_passing = playback->script.count;
    playback->conditions.input = (fc8_input){0};
    playback->end = 0;
}

void playback_reach(Playback *playback, uint64_t tick, MemoryFiles *files)
{
    playback->tick = tick;
    playback->question = 0;
    conditions_next_tick(&playback->conditions);
    for (; playback->next_lasting < playback->script.count; playback->next_lasting++) {
        const ScriptEvent *event = &playback->script.events[playback->next_lasting];
        if (event->tick > tick)
            break;
        if (event->kind == SCRIPT_FILE)
            memory_files_write(files, event->text, event->data.bytes, event->data.size, false);
        else if (lasts(event))
            conditions_apply(&playback->conditions, event);
    }
}

const ScriptEvent *playback_next(Playback *playback, uint64_t tick)
{
    while (playback->next_passing < playback->next_lasting) {
        const ScriptEvent *event = &playback->script.events[playback->next_passing++];
        if (event->tick == tick && !lasts(event)) {
            conditions_apply(&playback->conditions, event);
            return event;
        }
    }
    return NULL;
}

bool playback_has_answers(const Playback *playback)
{
    return playback->script.is_replay && playback->tick < playback->end;
}

const Buffer *playback_answer(Playback *playback)
{
    static const Buffer nothing;
    int64_t question = playback->question++;
    for (; playback->next_answer < playback->next_lasting; playback->next_answer++) {
        const ScriptEvent *event = &playback->script.events[playback->next_answer];
        if (event->kind == SCRIPT_ANSWER && event->tick == playback->tick &&
            event->numbers[0] >= question)
            return event->numbers[0] == question ? &event->data : &nothing;
    }
    return &nothing;
}

bool playback_take_miss(Playback *playback, const char *name)
{
    for (; playback->next_miss < playback->next_lasting; playback->next_miss++) {
        const ScriptEvent *event = &playback->script.events[playback->next_miss];
        if (event->kind == SCRIPT_MISSING && event->tick == playback->tick) {
            bool is_next = playback->tick < playback->end && strcmp(event->text, name) == 0;
            playback->next_miss += is_next;
            return is_next;
        }
    }
    return false;
}
