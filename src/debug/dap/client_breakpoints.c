// The client's breakpoints. They are kept here, since they outlast each run's debugger.
#include "base/message.h"
#include "debug/dap/parts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BREAKPOINTS = 1000 };

typedef struct {
    int id;                    // the client's name for it, or 0 if it was set in the debug console
    int number;                // the debugger's, or 0
    BreakpointRequest request; // owns its texts
    fc8_message fault;
} Breakpoint;

static const struct {
    const char *name, *label;
    unsigned kind;
    bool is_default;
} filters[] = {
    {"error", "Errors and failed asserts", FC8_AT_ERROR, true},
    {"coroutine", "Errors in coroutines", FC8_AT_CAUGHT_ERROR, false},
    {"stop", "Calls of stop()", FC8_AT_STOP, true},
};

enum { FILTERS = sizeof filters / sizeof *filters };

static const char *copy_text(const char *text)
{
    return text ? strdup(text) : NULL;
}

static void free_texts(const BreakpointRequest *request)
{
    const char *texts[] = {request->path, request->function, request->condition, request->hit_count,
                           request->message};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++)
        free((char *)texts[index]);
}

void client_breakpoints_free(Adapter *adapter)
{
    FOR_EACH (Breakpoint, breakpoint, adapter->breakpoints)
        free_texts(&breakpoint->request);
    buffer_free(&adapter->breakpoints);
}

static void install(const Adapter *adapter, Breakpoint *breakpoint)
{
    breakpoint->number = 0;
    breakpoint->fault = (fc8_message){"the cart is not being debugged yet"};
    if (adapter->debugger && !adapter->ignores_breakpoints)
        breakpoint->number =
            debugger_add_breakpoint(adapter->debugger, &breakpoint->request, &breakpoint->fault);
}

static void describe(Adapter *adapter, const Breakpoint *breakpoint, cJSON *to)
{
    BreakpointKind kind = breakpoint->request.kind;
    BreakpointPlace place = {0};
    const char *fault = breakpoint->fault.text;
    if (adapter->debugger && breakpoint->number) {
        place = debugger_breakpoint_place(adapter->debugger, breakpoint->number);
        fault = kind == BREAKPOINT_LINE ? "the running cart has no code at or after this line"
                                        : "the running cart has no function of this name";
    }
    cJSON_AddNumberToObject(to, "id", breakpoint->id);
    cJSON_AddBoolToObject(to, "verified", place.is_found);
    if (!place.is_found) {
        cJSON_AddStringToObject(to, "message", fault);
        place.line = breakpoint->request.line; // without one, Helix moves it to the top
    } else if (kind != BREAKPOINT_DATA) {
        sources_describe(adapter, place.path.text, to);
    }
    if (place.line > 0)
        cJSON_AddNumberToObject(to, "line", place.line - 1 + adapter->first_line);
}

static void tell_of_change(Adapter *adapter, const Breakpoint *breakpoint)
{
    if (!breakpoint->id)
        return;
    cJSON *body = cJSON_CreateObject();
    cJSON_AddStringToObject(body, "reason", "changed");
    describe(adapter, breakpoint, cJSON_AddObjectToObject(body, "breakpoint"));
    outbox_send_event(&adapter->outbox, "breakpoint", body);
}

static const Breakpoint *find(const Adapter *adapter, int number)
{
    FOR_EACH (Breakpoint, breakpoint, adapter->breakpoints)
        if (number && breakpoint->number == number)
            return breakpoint;
    return NULL;
}

int client_breakpoints_id_of(const Adapter *adapter, int number)
{
    const Breakpoint *breakpoint = find(adapter, number);
    return breakpoint ? breakpoint->id : 0;
}

static void hear_of_move(void *adapter, int number)
{
    const Breakpoint *breakpoint = find(adapter, number);
    if (breakpoint)
        tell_of_change(adapter, breakpoint);
}

static void log_message(void *user, int number, const char *line)
{
    (void)number;
    outbox_send_line(&((Adapter *)user)->outbox, "console", line);
}

DebuggerSetup client_breakpoints_setup(Adapter *adapter)
{
    FOR_EACH (Breakpoint, breakpoint, adapter->breakpoints)
        breakpoint->number = 0;
    return (DebuggerSetup){.user = adapter, .log = log_message, .move = hear_of_move};
}

static void choose_exceptions(const Adapter *adapter)
{
    if (adapter->debugger && !adapter->ignores_breakpoints)
        debugger_stop_on(adapter->debugger, adapter->exception_kinds);
}

void client_breakpoints_attach(Adapter *adapter)
{
    choose_exceptions(adapter);
    FOR_EACH (Breakpoint, breakpoint, adapter->breakpoints) {
        install(adapter, breakpoint);
        tell_of_change(adapter, breakpoint);
    }
}

// Only line breakpoints have a path.
static void remove_group(Adapter *adapter, BreakpointKind kind, const char *path, bool are_clients)
{
    Breakpoint *kept = (Breakpoint *)adapter->breakpoints.bytes;
    size_t count = 0;
    FOR_EACH (Breakpoint, breakpoint, adapter->breakpoints) {
        const BreakpointRequest *request = &breakpoint->request;
        if (request->kind != kind || (breakpoint->id != 0) != are_clients ||
            (path && request->path && strcmp(request->path, path) != 0)) {
            kept[count++] = *breakpoint;
            continue;
        }
        if (adapter->debugger && breakpoint->number)
            debugger_remove_breakpoint(adapter->debugger, breakpoint->number);
        free_texts(request);
    }
    adapter->breakpoints.size = count * sizeof *kept;
}

// The copy that it returns tells how it went.
static Breakpoint add(Adapter *adapter, const BreakpointRequest *request, int id)
{
    Breakpoint breakpoint = {.id = id, .request = *request, .fault = {"there are too many"}};
    if (ITEM_COUNT(adapter->breakpoints, Breakpoint) >= MOST_BREAKPOINTS ||
        !buffer_reserve(&adapter->breakpoints, sizeof breakpoint))
        return breakpoint;
    install(adapter, &breakpoint);
    breakpoint.request.path = copy_text(request->path);
    breakpoint.request.function = copy_text(request->function);
    breakpoint.request.condition = copy_text(request->condition);
    breakpoint.request.hit_count = copy_text(request->hit_count);
    breakpoint.request.message = copy_text(request->message);
    buffer_append(&adapter->breakpoints, &breakpoint, sizeof breakpoint);
    return breakpoint;
}

// False for one that cannot be set. A malformed one fails the request as well.
static bool read_one(const Adapter *adapter, Request *request, const cJSON *item,
                     BreakpointRequest *wanted)
{
    wanted->condition = request_text(request, item, "condition");
    wanted->hit_count = request_text(request, item, "hitCondition");
    wanted->message = request_text(request, item, "logMessage");
    if (wanted->kind == BREAKPOINT_LINE) {
        wanted->line =
            request_int(request, item, "line", adapter->first_line, 0) + 1 - adapter->first_line;
        return request_needs(request, item, "line");
    }
    if (wanted->kind == BREAKPOINT_FUNCTION) {
        wanted->function = request_text(request, item, "name");
        return request_needs(request, item, "name");
    }
    const char *id = request_text(request, item, "dataId");
    const char *access = request_text(request, item, "accessType");
    return request_needs(request, item, "dataId") && data_of_id(adapter, id, &wanted->data) &&
           (!access || strcmp(access, "write") == 0);
}

static bool replace_group(Adapter *adapter, Request *request, BreakpointKind kind, const char *path)
{
    const cJSON *list = request_array(request, request->arguments, "breakpoints");
    const cJSON *first = list ? list->child : NULL;
    BreakpointRequest wanted = {.kind = kind, .path = path};
    for (const cJSON *item = first; item; item = item->next)
        read_one(adapter, request, item, &wanted);
    if (request->has_failed)
        return false;

    remove_group(adapter, kind, path, true);
    cJSON *answers = cJSON_AddArrayToObject(request->body, "breakpoints");
    for (const cJSON *item = first; item; item = item->next) {
        Breakpoint breakpoint = {.id = ++adapter->last_breakpoint_id,
                                 .fault = {"fc8 can stop only on a write to data that it named"}};
        if (read_one(adapter, request, item, &wanted))
            breakpoint = add(adapter, &wanted, breakpoint.id);
        describe(adapter, &breakpoint, json_add_item(answers));
    }
    return true;
}

bool handle_set_breakpoints(Adapter *adapter, Request *request)
{
    Path path;
    return sources_read(adapter, request, &path) &&
           replace_group(adapter, request, BREAKPOINT_LINE, path.text);
}

bool handle_set_function_breakpoints(Adapter *adapter, Request *request)
{
    return replace_group(adapter, request, BREAKPOINT_FUNCTION, NULL);
}

bool handle_set_data_breakpoints(Adapter *adapter, Request *request)
{
    return replace_group(adapter, request, BREAKPOINT_DATA, NULL);
}

bool client_breakpoints_watch(Adapter *adapter, const fc8_data *data, fc8_message *why)
{
    Breakpoint added =
        add(adapter, &(BreakpointRequest){.kind = BREAKPOINT_DATA, .data = *data}, 0);
    return added.number || message_fail(why, "%s", added.fault.text);
}

void client_breakpoints_unwatch(Adapter *adapter)
{
    remove_group(adapter, BREAKPOINT_DATA, NULL, false);
}

void client_breakpoints_list_filters(cJSON *list)
{
    for (int index = 0; index < FILTERS; index++) {
        cJSON *filter = json_add_item(list);
        cJSON_AddStringToObject(filter, "filter", filters[index].name);
        cJSON_AddStringToObject(filter, "label", filters[index].label);
        cJSON_AddBoolToObject(filter, "default", filters[index].is_default);
    }
}

bool handle_set_exception_breakpoints(Adapter *adapter, Request *request)
{
    const cJSON *names = request_array(request, request->arguments, "filters");
    if (!request_needs(request, request->arguments, "filters"))
        return false;
    cJSON *answers = cJSON_AddArrayToObject(request->body, "breakpoints");
    adapter->exception_kinds = 0;
    for (const cJSON *name = names->child; name; name = name->next) {
        unsigned kind = 0;
        for (int index = 0; index < FILTERS && cJSON_IsString(name); index++)
            kind |= strcmp(name->valuestring, filters[index].name) == 0 ? filters[index].kind : 0;
        adapter->exception_kinds |= kind;
        cJSON_AddBoolToObject(json_add_item(answers), "verified", kind != 0);
    }
    choose_exceptions(adapter);
    return true;
}
