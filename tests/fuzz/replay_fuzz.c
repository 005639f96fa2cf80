// Input files and replays: what parses can be played, and survives being written and read again.
#include "session/replay/playback.h"
#include "session/replay/script_text.h"

#include <stdlib.h>

static void play(Playback *playback)
{
    MemoryFiles files = {0};
    playback_restart(playback);
    for (size_t i = 0; i < playback->script.count; i++) {
        uint64_t tick = playback->script.events[i].tick;
        playback_reach(playback, tick, &files);
        while (playback_next(playback, tick))
            conditions_time(&playback->conditions, tick);
    }
    memory_files_clear(&files);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Buffer text = {0};
    Playback playback;
    fc8_message why;
    if (buffer_set(&text, bytes, size) && script_parse(&playback.script, &text, "input", &why)) {
        play(&playback);
        Buffer written = script_format(&playback.script, 0);
        Script again;
        if (!script_parse(&again, &written, "written", &why) ||
            again.count != playback.script.count + 1)
            abort();
        script_free(&again);
        buffer_free(&written);
        script_free(&playback.script);
    }
    buffer_free(&text);
    return 0;
}
