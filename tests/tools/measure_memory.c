// Plays an hour of a cart as a window does, with fc8's own flags and buttons pressed at random, and
// prints the most KiB that have been resident after each ten minutes.
#include "cli/configs.h"
#include "cli/main.h"
#include "cli/standard_streams.h"
#include "session/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { MINUTE = 60 * FC8_TICK_RATE, PRESS_TICKS = 12, GAME_BUTTONS = 0x3f };

int main(int count, char **arguments)
{
    Options options;
    fc8_message why = {"usage: measure_memory CART [flags]"};
    Session *session = NULL;
    SessionSetup setup = {.rewind = true, .resume = true, .rolling_gif = true};
    if (options_parse(&options, count, (const char *const *)arguments, &standard_streams, &why) &&
        options.cart) {
        SessionConfig config = configs_session(&options);
        session = session_open(&config, options.cart, &setup, &why);
    }
    if (!session) {
        fprintf(stderr, "%s\n", why.text);
        return EXIT_BAD_INPUT;
    }
    for (uint32_t tick = 1; tick <= 60 * MINUTE; tick++) {
        uint8_t buttons = tick / PRESS_TICKS * 2654435761U >> 20 & GAME_BUTTONS;
        session_tick(session, &(fc8_input){.buttons = {buttons}});
        struct rusage usage;
        if (tick % (10 * MINUTE) == 0 && getrusage(RUSAGE_SELF, &usage) == 0)
            printf("memory %u min %ld KiB\n", tick / MINUTE, usage.ru_maxrss);
    }
    bool is_running = fc8_get_status(session_console(session)).phase == FC8_RUNNING;
    return session_close(session) && is_running ? EXIT_SUCCESS : EXIT_CART_FAILED;
}
