// time_core CORE CART TICKS FOLDER [INPUT]: plays a cart on any libretro core, and prints the mean
// and the worst CPU microseconds a tick, the peak KiB, and how many ticks changed the picture.
#include "retro_host.h"

#include "platform/files.h"
#include "session/replay/script_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    double total, worst;
    int changes;
} Timing;

static double cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// libretro's pointer spans the picture from -0x8000 to 0x7fff.
static int16_t pointer_position(int pixel)
{
    return (int16_t)(pixel * 512 + 256 - 0x8000);
}

static void hold_input(RetroHost *host, const fc8_input *input)
{
    // Pause is left out: each core would time a menu of its own.
    static const int retro_buttons[] = {RETRO_DEVICE_ID_JOYPAD_LEFT, RETRO_DEVICE_ID_JOYPAD_RIGHT,
                                        RETRO_DEVICE_ID_JOYPAD_UP,   RETRO_DEVICE_ID_JOYPAD_DOWN,
                                        RETRO_DEVICE_ID_JOYPAD_B,    RETRO_DEVICE_ID_JOYPAD_A};
    for (int player = 0; player < FC8_PLAYERS; player++) {
        host->pads[player] = 0;
        for (size_t bit = 0; bit < sizeof retro_buttons / sizeof *retro_buttons; bit++)
            host->pads[player] |= (input->buttons[player] >> bit & 1) << retro_buttons[bit];
    }
    host->pointer[RETRO_DEVICE_ID_POINTER_X] = pointer_position(input->mouse_x);
    host->pointer[RETRO_DEVICE_ID_POINTER_Y] = pointer_position(input->mouse_y);
    host->pointer[RETRO_DEVICE_ID_POINTER_PRESSED] = (int16_t)(input->mouse_buttons & 1);
}

static void play(RetroHost *host, const Script *script, long ticks, Timing *timing)
{
    static uint8_t last_picture[sizeof host->picture];
    Conditions conditions = {0};
    size_t next = 0;
    for (long tick = 0; tick < ticks; tick++) {
        while (next < script->count && script->events[next].tick <= (uint64_t)tick)
            conditions_apply(&conditions, &script->events[next++]);
        hold_input(host, &conditions.input);
        conditions_next_tick(&conditions);

        double start = cpu_microseconds();
        retro_host_run(host);
        double spent = cpu_microseconds() - start;
        timing->total += spent;
        timing->worst = spent > timing->worst ? spent : timing->worst;

        if (memcmp(last_picture, host->picture, sizeof last_picture) != 0) {
            memcpy(last_picture, host->picture, sizeof last_picture);
            timing->changes++;
        }
    }
}

static bool read_script(Script *script, const char *path, fc8_message *why)
{
    Buffer text = files_read(path, SCRIPT_LIMIT, why);
    bool parsed = text.bytes && script_parse(script, &text, path, why);
    buffer_free(&text);
    return parsed;
}

int main(int argc, char **argv)
{
    long ticks = argc == 5 || argc == 6 ? strtol(argv[3], NULL, 10) : 0;
    if (ticks <= 0) {
        fputs("usage: time_core CORE CART TICKS FOLDER [INPUT]\n", stderr);
        return 2;
    }
    static RetroHost host;
    host.folder = argv[4];
    Script script = {0};
    if (argc == 6 && !read_script(&script, argv[5], &host.error)) {
        fprintf(stderr, "%s\n", host.error.text);
        return 2;
    }

    // What a core prints must not mix with the figures.
    int figures = dup(STDOUT_FILENO);
    if (!freopen("/dev/null", "w", stdout))
        return 2;

    // Loading counts, since one core may compile the cart there and another in its first tick.
    double start = cpu_microseconds();
    if (!retro_host_open(&host, argv[1], argv[2])) {
        fprintf(stderr, "%s: %s\n", argv[2], host.error.text);
        return 1;
    }
    Timing timing = {.total = cpu_microseconds() - start};
    play(&host, &script, ticks, &timing);

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    dprintf(figures, "%.2f %.0f %ld %d\n", timing.total / (double)ticks, timing.worst,
            usage.ru_maxrss, timing.changes);
    retro_host_close(&host);
    script_free(&script);
    return 0;
}
