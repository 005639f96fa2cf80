// check_debugger FOLDER SEED TICKS INPUT CART...
//
// Plays each cart twice, with its homes in the folder. The second time it is stopped, stepped and
// taken back at random. Every tick must show, sound and print the same, the last must leave the
// same save state, and steps forwards and back must lead through the same states.
#include "debug/debugger.h"

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

enum { MOST_STEPS = 12, MOST_PIECES = 4, TICKS_BETWEEN_STOPS = 120, SHOWN = 64 };

typedef struct {
    const char *cart, *input;
    uint32_t random;
    uint64_t ticks;
    Session *session;
    Debugger *debugger; // NULL the first time
    uLong *sums;        // of each tick, and then of the state
    uint64_t ticks_played;
    const char *fault;
    long stops;
} Trial;

static uLong printed;

static void hear(const void *bytes, size_t size)
{
    printed = crc32_z(printed, bytes, size);
}

static void hear_report(const char *line)
{
    hear(line, 1);
}

static void ignore(void)
{
}

static int pick(Trial *trial, int count)
{
    trial->random = trial->random * 1664525 + 1013904223;
    return (int)((trial->random >> 8) % (uint32_t)count);
}

static uLong sum_picture(uLong sum, const fc8_console *console)
{
    uint8_t pixels[FC8_PIXELS];
    fc8_picture(console, pixels);
    return crc32(sum, pixels, sizeof pixels);
}

static void note_sum(Trial *trial, uLong sum, const char *fault)
{
    if (trial->debugger && trial->sums[trial->ticks_played] != sum && !trial->fault)
        trial->fault = fault;
    trial->sums[trial->ticks_played] = sum;
}

static void tick(Trial *trial)
{
    const fc8_console *console = session_console(trial->session);
    session_tick(trial->session, NULL);
    if (fc8_get_status(console).ticks <= trial->ticks_played)
        return;
    size_t count = 0;
    const int16_t *samples = fc8_sound(console, &count);
    uLong sum = crc32_z(printed, (const uint8_t *)samples, count * sizeof *samples);
    note_sum(trial, sum_picture(sum, console), "a tick differs");
    trial->ticks_played += !trial->fault;
}

static bool goes_on(const Trial *trial)
{
    return trial->ticks_played < trial->ticks && !trial->fault;
}

// A long search is cut off. False if the trial ends first.
static bool reach_stop(Trial *trial)
{
    DebuggerStop stop;
    uint64_t limit = trial->ticks_played + TICKS_BETWEEN_STOPS;
    for (int pieces = 0; !debugger_take_stop(trial->debugger, &stop);) {
        if (!goes_on(trial))
            return false;
        if (debugger_state(trial->debugger) == DEBUGGER_SEEKING ? ++pieces == MOST_PIECES
                                                                : trial->ticks_played == limit)
            debugger_pause(trial->debugger);
        tick(trial);
    }
    trial->stops++;
    return true;
}

static uLong sum_text(uLong sum, const char *text)
{
    for (; *text; text++)
        sum = crc32(sum, (const uint8_t *)text, 1);
    return sum;
}

static uLong sum_stop(const fc8_console *console)
{
    static uint8_t memory[FC8_RAM_SIZE];
    static fc8_variable variables[SHOWN];
    fc8_read_ram(console, 0, memory, sizeof memory);
    uLong sum = sum_picture(crc32(fc8_get_status(console).ticks, memory, sizeof memory), console);
    fc8_call call = {0};
    sum += fc8_calls(console, 0, &call, 1) * 1000003 + (uLong)call.code_line;
    const fc8_scope_kind kinds[] = {FC8_SCOPE_LOCALS, FC8_SCOPE_UPVALUES, FC8_SCOPE_GLOBALS};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        size_t count = fc8_variables(console, (fc8_scope){.kind = kinds[i]}, 0, variables, SHOWN);
        for (size_t at = 0; at < count && at < SHOWN; at++)
            sum = sum_text(sum_text(sum, variables[at].name), variables[at].value.text);
    }
    return sum;
}

// A pause ends the row of steps that can be undone, so a step that needs one ends this.
static void step_there_and_back(Trial *trial)
{
    const fc8_console *console = session_console(trial->session);
    uLong sums[MOST_STEPS];
    int count = 0;
    for (int wanted = 1 + pick(trial, MOST_STEPS); count < wanted && fc8_is_abandoned(console);) {
        DebuggerStop stop;
        sums[count++] = sum_stop(console);
        debugger_step(trial->debugger, (StepKind)pick(trial, 3));
        for (int calls = 0; !debugger_take_stop(trial->debugger, &stop); calls++) {
            if (calls == MOST_PIECES || !goes_on(trial)) {
                debugger_pause(trial->debugger);
                reach_stop(trial);
                return;
            }
            tick(trial);
        }
        trial->stops++;
    }
    while (count > 0 && !trial->fault) {
        debugger_step_back(trial->debugger);
        if (reach_stop(trial) && sum_stop(console) != sums[--count])
            trial->fault = "a step back leads to another state";
        count *= goes_on(trial);
    }
}

static int add_breakpoint(Trial *trial)
{
    static const char *const conditions[] = {"", "", "x==nil or i==2", "rnd(9)<1"};
    const fc8_console *console = session_console(trial->session);
    fc8_call call = {0};
    fc8_variable global = {0};
    fc8_scope globals = {.kind = FC8_SCOPE_GLOBALS};
    fc8_calls(console, 0, &call, 1);
    size_t count = fc8_variables(console, globals, 0, NULL, 0);
    fc8_variables(console, globals, (size_t)pick(trial, (int)count + 1), &global, 1);
    Path path = debugger_source_path(trial->debugger, call.place.file);
    BreakpointRequest request = {
        .kind = pick(trial, 2) ? BREAKPOINT_LINE : BREAKPOINT_DATA,
        .path = path.text,
        .line = call.place.line + pick(trial, 5),
        .data = pick(trial, 2) ? fc8_data_of_global(global.name)
                               : fc8_data_of_memory((uint16_t)(0x5f00 + pick(trial, 0x2100)), 2),
        .condition = conditions[pick(trial, 4)],
    };
    return debugger_add_breakpoint(trial->debugger, &request, NULL);
}

static void meddle(Trial *trial)
{
    Debugger *debugger = trial->debugger;
    int breakpoint = 0;
    switch (pick(trial, 6)) {
    case 0:
    case 1:
        step_there_and_back(trial);
        return;
    case 2:
        debugger_step_back(debugger);
        break;
    case 3:
        debugger_find_pixel(debugger, pick(trial, FC8_WIDTH), pick(trial, FC8_HEIGHT));
        break;
    default:
        breakpoint = add_breakpoint(trial);
        (pick(trial, 2) ? debugger_continue : debugger_reverse_continue)(debugger);
    }
    reach_stop(trial);
    debugger_remove_breakpoint(debugger, breakpoint);
}

static void play_debugged(Trial *trial)
{
    while (goes_on(trial)) {
        debugger_pause(trial->debugger);
        reach_stop(trial);
        for (int count = pick(trial, 6); count > 0 && goes_on(trial); count--)
            meddle(trial);
        debugger_continue(trial->debugger);
        uint64_t until = trial->ticks_played + 1 + (uint64_t)pick(trial, TICKS_BETWEEN_STOPS);
        while (goes_on(trial) && trial->ticks_played < until)
            tick(trial);
    }
}

static void play(Trial *trial, Path home, bool is_debugged)
{
    static const Terminal terminal = {hear_report, hear, ignore};
    SessionConfig config = {.home = {.folder = home},
                            .terminal = &terminal,
                            .has_seed = true,
                            .seed = 1 << 16,
                            .has_clock = true,
                            .clock = 1767268800,
                            .capture = {1, 1, 1},
                            .files = {.input = trial->input}};
    home_fill_in(&config.home);
    fc8_message why;
    printed = trial->ticks_played = 0;
    trial->session = session_open(&config, trial->cart, &(SessionSetup){0}, &why);
    if (!trial->session) {
        trial->fault = "it cannot be opened";
        return;
    }
    trial->debugger = is_debugged ? debugger_attach(trial->session, &(DebuggerSetup){0}) : NULL;
    if (is_debugged)
        play_debugged(trial);
    while (goes_on(trial))
        tick(trial);
    debugger_detach(trial->debugger);
    size_t size = 0;
    uint8_t *state = fc8_save_state(session_console(trial->session), &size);
    note_sum(trial, state ? crc32_z(0, state, size) : 0, "the last state differs");
    fc8_free(state);
    session_close(trial->session);
}

int main(int count, char **arguments)
{
    enum { FIRST_CART = 5 };
    if (count <= FIRST_CART)
        return 2;
    uint64_t ticks = strtoul(arguments[3], NULL, 10);
    uLong *sums = calloc(ticks + 1, sizeof *sums);
    int failures = 0;
    long stops = 0;
    for (int i = FIRST_CART; sums && i < count; i++) {
        Trial trial = {
            .cart = arguments[i],
            .input = arguments[4],
            .random = (uint32_t)sum_text(strtoul(arguments[2], NULL, 10), path_name(arguments[i])),
            .ticks = ticks,
            .sums = sums};
        play(&trial, path_format("%s/%d/plain", arguments[1], i), false);
        if (!trial.fault)
            play(&trial, path_format("%s/%d/debugged", arguments[1], i), true);
        if (trial.fault)
            printf("%s: tick %llu: %s\n", trial.cart, (unsigned long long)trial.ticks_played,
                   trial.fault);
        failures += trial.fault != NULL;
        stops += trial.stops;
    }
    printf("%d carts, %ld stops, %d failures\n", count - FIRST_CART, stops, failures);
    free(sums);
    return failures > 0 || stops == 0;
}
