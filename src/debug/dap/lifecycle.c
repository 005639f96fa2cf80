// Beginning and ending the conversation, and each run of the cart within it.
#include "debug/dap/parts.h"

#include <string.h>

static void add_capabilities(cJSON *body)
{
    static const char *const supported[] = {
        "supportsConfigurationDoneRequest",
        "supportsFunctionBreakpoints",
        "supportsConditionalBreakpoints",
        "supportsHitConditionalBreakpoints",
        "supportsLogPoints",
        "supportsDataBreakpoints",
        "supportsDataBreakpointBytes",
        "supportsStepBack",
        "supportsEvaluateForHovers",
        "supportsClipboardContext",
        "supportsSetVariable",
        "supportsValueFormattingOptions",
        "supportsCompletionsRequest",
        "supportsReadMemoryRequest",
        "supportsExceptionInfoRequest",
        "supportsDelayedStackTraceLoading",
        "supportsRestartRequest",
        "supportsTerminateRequest",
    };
    for (size_t index = 0; index < sizeof supported / sizeof *supported; index++)
        cJSON_AddTrueToObject(body, supported[index]);
    cJSON *triggers = cJSON_AddArrayToObject(body, "completionTriggerCharacters");
    cJSON_AddItemToArray(triggers, cJSON_CreateString("."));
    cJSON_AddItemToArray(triggers, cJSON_CreateString(":"));
    client_breakpoints_list_filters(cJSON_AddArrayToObject(body, "exceptionBreakpointFilters"));
}

bool handle_initialize(Adapter *adapter, Request *request)
{
    const cJSON *arguments = request->arguments;
    const char *path_format = request_text(request, arguments, "pathFormat");
    if (path_format && strcmp(path_format, "path") != 0)
        return request_fail(request, "\"pathFormat\" must be \"path\"");
    if (adapter->is_initialized)
        return request_fail(request, "initialize can be sent only once");
    adapter->first_line = request_flag(request, arguments, "linesStartAt1", true);
    adapter->first_column = request_flag(request, arguments, "columnsStartAt1", true);
    adapter->takes_invalidation =
        request_flag(request, arguments, "supportsInvalidatedEvent", false);
    add_capabilities(request->body);
    return adapter->is_initialized = !request->has_failed;
}

static bool defer(Adapter *adapter, const Request *request, AdapterWish wish)
{
    adapter->deferred = (Request){.seq = request->seq};
    memcpy(adapter->deferred.command, request->command, sizeof request->command);
    adapter->wish = wish;
    return true;
}

static void add_word(Buffer *words, const char *word)
{
    buffer_append(words, word, strlen(word) + 1);
}

static bool read_launch(Adapter *adapter, Request *request, const cJSON *launch)
{
    const char *program = request_text(request, launch, "program");
    const char *replay = request_text(request, launch, "replay");
    const cJSON *flags = request_array(request, launch, "args");
    bool stops_on_entry = request_flag(request, launch, "stopOnEntry", false);
    bool ignores_breakpoints = request_flag(request, launch, "noDebug", false);
    Buffer words = {0};
    if (program && *program)
        add_word(&words, program);
    else
        request_fail(request, "\"program\" must name a cart");
    if (request_flag(request, launch, "headless", false))
        add_word(&words, "-headless");
    if (replay && *replay) {
        add_word(&words, "-replay");
        add_word(&words, replay);
    }
    for (const cJSON *flag = flags ? flags->child : NULL; flag; flag = flag->next) {
        if (cJSON_IsString(flag))
            add_word(&words, flag->valuestring);
        else
            request_fail(request, "\"args\" must be an array of strings");
    }
    if (words.has_lost_bytes)
        request_fail(request, "out of memory");
    if (!program || request->has_failed) {
        buffer_free(&words);
        return false;
    }
    sources_note(adapter, program);
    buffer_free(&adapter->launch_words);
    adapter->launch_words = words;
    adapter->stops_on_entry = stops_on_entry && !ignores_breakpoints;
    adapter->ignores_breakpoints = ignores_breakpoints;
    return true;
}

bool handle_launch(Adapter *adapter, Request *request)
{
    if (adapter->wish != ADAPTER_IDLE)
        return request_fail(request, "a cart is running already");
    return read_launch(adapter, request, request->arguments) &&
           defer(adapter, request, ADAPTER_LAUNCH);
}

bool handle_restart(Adapter *adapter, Request *request)
{
    const cJSON *launch = request_object(request, request->arguments, "arguments");
    if (launch && launch->child)
        read_launch(adapter, request, launch);
    if (!adapter->launch_words.bytes)
        request_fail(request, "nothing has been launched");
    return !request->has_failed && defer(adapter, request, ADAPTER_LAUNCH);
}

bool handle_configuration_done(Adapter *adapter, Request *request)
{
    (void)request;
    return adapter->is_configured = true;
}

// Both are answered once the cart's saves are written, since the client may then kill fc8.
bool handle_terminate(Adapter *adapter, Request *request)
{
    return adapter->wish != ADAPTER_PLAY || defer(adapter, request, ADAPTER_IDLE);
}

bool handle_disconnect(Adapter *adapter, Request *request)
{
    if (adapter->wish == ADAPTER_PLAY)
        return defer(adapter, request, ADAPTER_QUIT);
    adapter->wish = ADAPTER_QUIT;
    return true;
}

AdapterWish adapter_wish(const Adapter *adapter)
{
    return adapter->wish;
}

const Buffer *adapter_launch_words(const Adapter *adapter)
{
    return &adapter->launch_words;
}

void adapter_refuse_launch(Adapter *adapter, const char *reason)
{
    bool was_restart = strcmp(adapter->deferred.command, "restart") == 0;
    request_fail(&adapter->deferred, "%s", reason);
    outbox_respond(&adapter->outbox, &adapter->deferred);
    if (was_restart)
        outbox_send_event(&adapter->outbox, "terminated", NULL);
    adapter->wish = ADAPTER_IDLE;
}

void adapter_attach(Adapter *adapter, Session *session)
{
    DebuggerSetup setup = client_breakpoints_setup(adapter);
    adapter->session = session;
    adapter->debugger = debugger_attach(session, &setup);
    if (adapter->wish == ADAPTER_LAUNCH) {
        adapter->wish = ADAPTER_PLAY;
        outbox_respond(&adapter->outbox, &adapter->deferred);
    }
    if (!adapter->debugger) {
        adapter_report(adapter, "fc8: there is no memory for the debugger");
        return;
    }
    client_breakpoints_attach(adapter);
    adapter->awaits_stop = adapter->awaits_entry = adapter->stops_on_entry;
    if (adapter->stops_on_entry)
        debugger_pause(adapter->debugger);
}

void adapter_detach(Adapter *adapter)
{
    if (adapter->debugger)
        debugger_detach(adapter->debugger);
    adapter->debugger = NULL;
    adapter->session = NULL;
    adapter->awaits_stop = false;
    adapter->is_stopped &= adapter->wish == ADAPTER_LAUNCH || adapter->wish == ADAPTER_PLAY;
    variables_forget(adapter);
    motion_follow(adapter);
}

void adapter_end_run(Adapter *adapter, int exit_status)
{
    if (adapter->wish == ADAPTER_LAUNCH)
        return;
    cJSON *body = cJSON_CreateObject();
    cJSON_AddNumberToObject(body, "exitCode", exit_status);
    outbox_send_event(&adapter->outbox, "exited", body);
    outbox_send_event(&adapter->outbox, "terminated", NULL);
    if (*adapter->deferred.command)
        outbox_respond(&adapter->outbox, &adapter->deferred);
    if (adapter->wish == ADAPTER_PLAY)
        adapter->wish = ADAPTER_IDLE;
}

bool adapter_holds(const Adapter *adapter)
{
    return !adapter->is_configured ||
           (adapter->debugger && debugger_state(adapter->debugger) != DEBUGGER_RUNNING);
}

bool adapter_awaits_stop(const Adapter *adapter)
{
    return adapter->awaits_stop;
}
