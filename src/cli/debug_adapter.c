#include "cli/debug_adapter.h"

#include "base/message.h"
#include "cli/configs.h"
#include "cli/headless.h"
#include "cli/standard_streams.h"
#include "debug/dap/adapter.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/spelling.h"
#include "platform/streams.h"
#include "player/debugging.h"

#include <stdlib.h>
#include <string.h>

enum { NAP = CLOCK_SECOND / 10 };

// A Terminal's callbacks have no user, and a program has one standard input.
static Adapter *adapter;
static bool has_lost_editor, has_attached;
static fc8_message last_report;

static void send_to_editor(const void *bytes, size_t size)
{
    fwrite(bytes, 1, size, stdout);
    has_lost_editor |= standard_streams_have_failed();
}

static void report(const char *line)
{
    message_fail(&last_report, "%s", line);
    adapter_report(adapter, line);
}

static void print(const void *bytes, size_t size)
{
    adapter_print(adapter, bytes, size);
}

static void flush_nothing(void)
{
}

static const Terminal debug_console = {report, print, flush_nothing};

static bool must_quit(void)
{
    return has_lost_editor || process_should_stop();
}

// Does the adapter's work or, if it has none, waits until then for the editor.
static void serve(int64_t until)
{
    FILE *input = streams_standard_input();
    bool has_more = adapter_work(adapter);
    if (adapter_has_requests(adapter) || !streams_wait(input, has_more ? 0 : until))
        return;
    char bytes[1 << 16];
    size_t size = streams_read(input, bytes, sizeof bytes);
    adapter_receive(adapter, bytes, size);
    has_lost_editor |= size == 0;
}

static bool is_playing(void)
{
    return has_attached && adapter_wish(adapter) == ADAPTER_PLAY && !must_quit();
}

static void attach(Session *session)
{
    has_attached = true;
    adapter_attach(adapter, session);
}

static void detach(void)
{
    adapter_detach(adapter);
}

static Grip grip(void)
{
    if (adapter_holds(adapter))
        return GRIP_HOLDING;
    return adapter_awaits_stop(adapter) ? GRIP_CLOSING : GRIP_NONE;
}

static void click(int x, int y)
{
    adapter_find_pixel(adapter, x, y);
}

static bool serve_window(int64_t until)
{
    while (is_playing()) {
        serve(until);
        if (clock_now() >= until)
            break;
    }
    return is_playing();
}

static HeadlessTurn serve_headless(bool is_idle)
{
    serve(adapter_holds(adapter) || is_idle ? clock_now() + NAP : 0);
    if (!is_playing())
        return HEADLESS_QUIT;
    return adapter_holds(adapter) ? HEADLESS_WAIT : HEADLESS_GO_ON;
}

static int play(const Options *options, WindowMain *window_main)
{
    static const DebuggerLink link = {attach, detach, grip, click};
    ShellConfig shell = configs_shell(options);
    shell.session.terminal = &debug_console;
    shell.session.has_no_standard_input = true;
    if (options->mode == MODE_HEADLESS)
        return headless_run(options, &shell.session,
                            &(HeadlessDebugger){attach, detach, serve_headless});
    shell.debugger = &link;
    shell.studio = NULL;
    shell.starts_in_browser = false;
    WindowConfig window = configs_window(options);
    window.wait = serve_window;
    return window_main(&shell, &window);
}

// The words are in `text`, and the list has pointers into it.
static int list_words(int count, const char *const *arguments, Buffer *text, Buffer *list)
{
    for (int index = 0; index < count; index++)
        if (strcmp(arguments[index], "-dap") != 0 && strcmp(arguments[index], "--dap") != 0)
            buffer_append(list, &arguments[index], sizeof *arguments);
    *text = buffer_copy(adapter_launch_words(adapter));
    size_t own = list->size / sizeof *arguments;
    for (size_t at = 0; at < text->size; at += strlen((char *)text->bytes + at) + 1) {
        char *word = (char *)text->bytes + at;
        buffer_append(list, &word, sizeof word);
    }
    options_use_slashes((int)(list->size / sizeof *arguments - own), (char **)list->bytes + own);
    return (int)(list->size / sizeof *arguments);
}

// A console has one hook, which the debugger takes from the profiler.
static bool can_debug(const Options *options, fc8_message *why)
{
    if (options->profile || options->profile_stacks || options->coverage)
        return message_fail(why, "a cart that is being debugged can have no profile or coverage");
    return options->mode <= MODE_HEADLESS && options->cart;
}

static void launch(int count, const char *const *arguments, WindowMain *window_main)
{
    Buffer text = {0};
    Buffer list = {0};
    count = list_words(count, arguments, &text, &list);
    Options options;
    int status = EXIT_BAD_INPUT;
    has_attached = false;
    message_fail(&last_report, "\"program\" must name a cart, and \"args\" may only play it");
    if (options_parse(&options, count, (const char *const *)list.bytes, &debug_console,
                      &last_report) &&
        can_debug(&options, &last_report))
        status = play(&options, window_main);
    if (has_attached)
        adapter_end_run(adapter, status);
    else
        adapter_refuse_launch(adapter, last_report.text);
    buffer_free(&text);
    buffer_free(&list);
}

int debug_adapter_main(int count, const char *const *arguments, WindowMain *window_main)
{
    adapter = adapter_create(send_to_editor);
    if (!adapter) {
        terminal_report(&standard_streams, "fc8: out of memory");
        return EXIT_BAD_INPUT;
    }
    process_defer_stop(); // so that saves are written
    while (adapter_wish(adapter) != ADAPTER_QUIT && !must_quit()) {
        if (adapter_wish(adapter) == ADAPTER_LAUNCH)
            launch(count, arguments, window_main);
        else
            serve(clock_now() + NAP);
    }
    adapter_destroy(adapter);
    process_obey_stop();
    return EXIT_SUCCESS;
}
