#include "cli/headless.h"

#include "cli/configs.h"
#include "cli/headless_outputs.h"
#include "cli/main.h"
#include "commands/tool_commands.h"
#include "fc8/debug.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "session/diagnostics.h"
#include "session/tool/tool.h"
#include "storage/cart_files.h"

#include <stdlib.h>

static bool is_over(const Options *options, const Session *session, int64_t ticks_run)
{
    fc8_phase phase = fc8_get_status(session_console(session)).phase;
    if (session_trouble(session))
        return true;
    if (options->ticks == OPTION_UNSET && options->replay)
        return !session_is_replaying(session);
    if (phase == FC8_FAILED || (options->ticks != OPTION_UNSET && ticks_run >= options->ticks))
        return true;
    return phase != FC8_RUNNING && (options->execute || options->ticks == OPTION_UNSET);
}

typedef struct {
    const Options *options;
    const Terminal *terminal;
    const HeadlessDebugger *debugger;
    Session *session;
    Outputs outputs;
    int64_t ticks;
} Run;

static void tick(Run *run)
{
    const fc8_console *console = session_console(run->session);
    bool was_running = fc8_get_status(console).phase == FC8_RUNNING;
    unsigned events = session_tick(run->session, NULL);
    if (fc8_is_abandoned(console))
        return;
    outputs_tick(&run->outputs, console, run->ticks++ == 0 ? FC8_EVENT_PICTURE : events);
    if (was_running)
        diagnostics_report_stop(run->terminal, console);
}

static void play(Run *run)
{
    enum { NAP = CLOCK_SECOND / 50 };
    for (bool is_idle = false; !process_should_stop();) {
        if (session_poll(run->session))
            run->ticks = 0;
        HeadlessTurn turn = run->debugger ? run->debugger->serve(is_idle) : HEADLESS_GO_ON;
        is_idle = turn == HEADLESS_GO_ON && is_over(run->options, run->session, run->ticks);
        if (turn == HEADLESS_QUIT || (is_idle && !run->options->watch))
            return;
        if (is_idle && !run->debugger)
            clock_sleep_until(clock_now() + NAP);
        else if (!is_idle && turn == HEADLESS_GO_ON)
            tick(run);
    }
}

static Session *open_session(const Options *options, const SessionConfig *config, fc8_message *why)
{
    const char *const outputs[] = {options->trace, options->wav, options->screenshot};
    if (!cart_file_is_spared(options->cart, outputs, sizeof outputs / sizeof *outputs, why))
        return NULL;
    return session_open(config, options->cart, &(SessionSetup){.commands = &tool_commands}, why);
}

int headless_run(const Options *options, const SessionConfig *config,
                 const HeadlessDebugger *debugger)
{
    fc8_message why;
    Session *session = open_session(options, config, &why);
    if (!session) {
        terminal_report(config->terminal, "%s", why.text);
        return EXIT_BAD_INPUT;
    }
    process_defer_stop(); // so that saves and outputs are written
    Run run = {
        .options = options, .terminal = config->terminal, .debugger = debugger, .session = session};
    const fc8_console *console = session_console(session);
    bool is_written = outputs_open(&run.outputs, options, &why);
    if (is_written) {
        if (debugger)
            debugger->attach(session);
        play(&run);
        if (debugger)
            debugger->detach();
    }
    is_written &= outputs_close(&run.outputs, is_written ? console : NULL, &why);
    if (!is_written)
        terminal_report(config->terminal, "fc8: %s", why.text);
    bool has_failed = fc8_get_status(console).phase == FC8_FAILED;
    bool was_refused = tool_has_failed(session);
    is_written &= session_close(session);
    process_obey_stop();
    if (was_refused)
        return EXIT_BAD_INPUT;
    if (has_failed)
        return EXIT_CART_FAILED;
    return is_written ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int headless_main(const Options *options)
{
    SessionConfig config = configs_session(options);
    return headless_run(options, &config, NULL);
}
