// An editor's bytes. Whatever the adapter answers is a whole message.
#include "debug/dap/adapter.h"
#include "debug/dap/framing.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE = 61, MOST_TICKS = 20, MOST_WORK = 200 };

static Adapter *adapter;
static bool has_stopped;

static void check_message(const void *bytes, size_t size)
{
    Framing framing = {0};
    Buffer body = {0};
    framing_add(&framing, bytes, size);
    FramingResult result = framing_next(&framing, &body);
    cJSON *message = result == FRAMING_BODY ? cJSON_Parse((const char *)body.bytes) : NULL;
    if (result != FRAMING_OVERSIZED && (!cJSON_IsObject(message) || framing.used != size))
        abort();
    has_stopped |= message && strstr((const char *)body.bytes, "\"stopped\"");
    cJSON_Delete(message);
    buffer_free(&body);
    framing_free(&framing);
}

static void report(const char *line)
{
    adapter_report(adapter, line);
}

static void print(const void *bytes, size_t size)
{
    adapter_print(adapter, bytes, size);
}

static void flush(void)
{
}

// Each launch is of the same cart, whatever it names.
static Session *open_session(void)
{
    static const Terminal terminal = {report, print, flush};
    const SessionConfig config = {.home = {.folder = {FC8_BUILD_DIR "/tests/dap-fuzz-home"}},
                                  .terminal = &terminal,
                                  .has_no_standard_input = true,
                                  .has_seed = true};
    fc8_message why;
    Session *session =
        session_open(&config, FC8_SOURCE_DIR "/tests/samples/stopped.p8", &(SessionSetup){0}, &why);
    if (!session)
        abort();
    adapter_attach(adapter, session);
    return session;
}

static void close_session(Session *session)
{
    adapter_detach(adapter);
    session_close(session);
    adapter_end_run(adapter, 0);
}

static Session *serve(Session *session, int *ticks)
{
    for (int turn = 0; turn < MOST_WORK && adapter_wish(adapter) != ADAPTER_QUIT; turn++) {
        bool has_more = adapter_work(adapter);
        if (session && adapter_wish(adapter) != ADAPTER_PLAY) {
            close_session(session);
            session = NULL;
        } else if (adapter_wish(adapter) == ADAPTER_LAUNCH) {
            session = open_session();
        } else if (session && !adapter_holds(adapter) && (*ticks)++ < MOST_TICKS) {
            session_tick(session, NULL);
        } else if (!has_more) {
            break;
        }
    }
    return session;
}

static void send_line(const char *text, size_t size)
{
    char header[48];
    adapter_receive(adapter, header,
                    (size_t)snprintf(header, sizeof header, "Content-Length: %zu\r\n\r\n", size));
    adapter_receive(adapter, text, size);
}

static Session *run_to_stop(int *ticks)
{
    static const char *const opening[] = {
        "{\"seq\":1,\"type\":\"request\",\"command\":\"launch\",\"arguments\":{\"program\":\"a\"}}",
        "{\"seq\":2,\"type\":\"request\",\"command\":\"configurationDone\"}"};
    has_stopped = false;
    for (size_t index = 0; index < sizeof opening / sizeof *opening; index++)
        send_line(opening[index], strlen(opening[index]));
    Session *session = serve(NULL, ticks);
    if (!has_stopped)
        abort();
    return session;
}

// Input that begins with a brace is a request to each line, for a cart that has stopped, so that a
// mutation keeps its header. Any other is the stream itself, which is much quicker to try.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    bool has_lines = size > 0 && *bytes == '{';
    int ticks = 0;
    adapter = adapter_create(check_message);
    Session *session = has_lines ? run_to_stop(&ticks) : NULL;
    for (size_t at = 0, length; at < size; at += length) {
        const uint8_t *end = memchr(bytes + at, '\n', size - at);
        length = end ? (size_t)(end - bytes) + 1 - at : size - at;
        if (has_lines) {
            send_line((const char *)bytes + at, length);
        } else {
            length = length < PIECE ? length : PIECE;
            adapter_receive(adapter, bytes + at, length);
        }
        session = serve(session, &ticks);
    }
    if (session)
        close_session(session);
    adapter_destroy(adapter);
    return 0;
}
