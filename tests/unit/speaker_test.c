// The SDL speaker on SDL's disk driver, which writes what it is given to a file.
#include "fc8/fc8.h"
#include "frontends/sdl/speaker.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEVEL = 8000, PATIENCE_TICKS = 60 * FC8_TICK_RATE };

static bool was_heard(const char *path)
{
    FILE *file = fopen(path, "rb");
    int16_t sample = 0;
    while (file && abs(sample - LEVEL) > LEVEL / 100 && fread(&sample, sizeof sample, 1, file))
        continue;
    if (file)
        fclose(file);
    return abs(sample - LEVEL) <= LEVEL / 100;
}

static void push_tick(Speaker *speaker)
{
    int16_t samples[FC8_MAX_TICK_SAMPLES];
    for (int i = 0; i < FC8_MAX_TICK_SAMPLES; i++)
        samples[i] = LEVEL;
    speaker_push(speaker, samples, FC8_MAX_TICK_SAMPLES);
}

static void play_until_heard(Speaker *speaker, const char *path)
{
    for (int tick = 0; tick < PATIENCE_TICKS && !was_heard(path); tick++) {
        push_tick(speaker);
        SDL_Delay(1000 / FC8_TICK_RATE);
    }
    assert_true(was_heard(path));
}

static void use_driver(const char *driver, const char *path)
{
    SDL_setenv("SDL_AUDIODRIVER", driver, true);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
}

static void sound_starts_when_a_device_turns_up(void **state)
{
    (void)state;
    use_driver("missing", "device.raw");
    Speaker *speaker = speaker_open(0);
    speaker_set_volume(speaker, SPEAKER_FULL_VOLUME);
    for (int tick = 0; tick < FC8_TICK_RATE; tick++)
        push_tick(speaker);
    assert_false(was_heard("device.raw"));
    use_driver("disk", "device.raw");
    play_until_heard(speaker, "device.raw");
    speaker_close(speaker);
}

static void sound_moves_on_when_its_device_is_removed(void **state)
{
    (void)state;
    use_driver("disk", "first.raw");
    Speaker *speaker = speaker_open(0);
    play_until_heard(speaker, "first.raw");
    use_driver("disk", "second.raw");
    // SDL numbers the devices that it opens from 2.
    SDL_Event removal = {.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}};
    speaker_handle_event(speaker, &removal);
    play_until_heard(speaker, "second.raw");
    speaker_close(speaker);
}

static void a_large_mix_buffer_size_lengthens_what_the_device_takes(void **state)
{
    (void)state;
    use_driver("disk", "device.raw");
    Speaker *speaker = speaker_open(16384);
    play_until_heard(speaker, "device.raw");
    speaker_close(speaker);
    struct stat file;
    assert_int_equal(stat("device.raw", &file), 0);
    assert_int_equal(file.st_size % (4096 * sizeof(int16_t)), 0);
}

static void pauses_without_a_driver_leave_events_working(void **state)
{
    (void)state;
    use_driver("nosuch", "");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
    Speaker *speaker = speaker_open(0);
    for (int pause = 0; pause < 8; pause++) {
        push_tick(speaker);
        speaker_sleep(speaker);
    }
    assert_true(speaker_close(speaker));
    assert_true(SDL_WasInit(SDL_INIT_EVENTS));
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

// Any call here that waited for the device would never return.
static void a_stuck_device_holds_nothing_up_and_a_good_one_takes_over(void **state)
{
    (void)state;
    signal(SIGPIPE, SIG_IGN);
    assert_int_equal(mkfifo("stuck", 0600), 0);
    int pipe = open("stuck", O_RDWR | O_NONBLOCK);
    while (write(pipe, "full", 4) > 0)
        continue;
    use_driver("disk", "stuck");
    Speaker *speaker = speaker_open(16384);
    for (int tick = 0; tick < FC8_TICK_RATE / 3; tick++) {
        push_tick(speaker);
        SDL_Delay(1000 / FC8_TICK_RATE);
    }
    speaker_sleep(speaker);
    use_driver("disk", "good.raw");
    play_until_heard(speaker, "good.raw");

    close(pipe);
    for (int naps = 0; naps < 60000 && SDL_WasInit(SDL_INIT_AUDIO); naps++) {
        speaker_sleep(speaker);
        SDL_Delay(1);
    }
    assert_true(speaker_close(speaker));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(sound_starts_when_a_device_turns_up),
        SCRATCH_TEST(sound_moves_on_when_its_device_is_removed),
        SCRATCH_TEST(a_large_mix_buffer_size_lengthens_what_the_device_takes),
        SCRATCH_TEST(pauses_without_a_driver_leave_events_working),
        SCRATCH_TEST(a_stuck_device_holds_nothing_up_and_a_good_one_takes_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
