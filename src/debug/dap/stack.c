// The cart as one thread, whose frames are its calls, through any coroutines.
#include "debug/dap/parts.h"

enum { MOST_FRAMES = 1000 }; // in one response

bool handle_threads(Adapter *adapter, Request *request)
{
    (void)adapter;
    cJSON *thread = json_add_item(cJSON_AddArrayToObject(request->body, "threads"));
    cJSON_AddNumberToObject(thread, "id", THREAD_ID);
    cJSON_AddStringToObject(thread, "name", "cart");
    return true;
}

static void describe_frame(Adapter *adapter, int number, const fc8_call *call, cJSON *frame)
{
    const fc8_place *place = &call->place;
    cJSON_AddNumberToObject(frame, "id", number + 1);
    cJSON_AddStringToObject(frame, "name", *place->function ? place->function : "top level");
    sources_describe(adapter, debugger_source_path(adapter->debugger, place->file).text, frame);
    cJSON_AddNumberToObject(frame, "line", place->line - 1 + adapter->first_line);
    cJSON_AddNumberToObject(frame, "column", adapter->first_column);
}

bool handle_stack_trace(Adapter *adapter, Request *request)
{
    int first = request_int(request, request->arguments, "startFrame", 0, 0);
    int levels = request_int(request, request->arguments, "levels", 0, 0);
    size_t room = levels > 0 && levels < MOST_FRAMES ? (size_t)levels : MOST_FRAMES;
    Buffer memory = {0};
    fc8_call *calls = buffer_reserve(&memory, room * sizeof *calls);
    if (!calls)
        return request_fail(request, "out of memory");
    size_t total = fc8_calls(adapter_console(adapter), (size_t)first, calls, room);
    cJSON *frames = cJSON_AddArrayToObject(request->body, "stackFrames");
    for (size_t index = 0; index < room && (size_t)first + index < total; index++)
        describe_frame(adapter, first + (int)index, &calls[index], json_add_item(frames));
    cJSON_AddNumberToObject(request->body, "totalFrames", (double)total);
    buffer_free(&memory);
    return true;
}

int stack_call_of(const Adapter *adapter, Request *request)
{
    int id = request_int(request, request->arguments, "frameId", 0, 0);
    if (!adapter->is_stopped || id == 0)
        return FC8_NO_CALL;
    if ((size_t)id > fc8_calls(adapter_console(adapter), 0, NULL, 0))
        request_fail(request, "there is no frame %d", id);
    return id - 1;
}

static cJSON *add_scope(Adapter *adapter, cJSON *scopes, const char *name, Reference reference)
{
    cJSON *scope = json_add_item(scopes);
    cJSON_AddStringToObject(scope, "name", name);
    cJSON_AddNumberToObject(scope, "variablesReference", variables_refer(adapter, reference));
    // Editors open the scopes that are not.
    cJSON_AddBoolToObject(scope, "expensive",
                          reference.is_memory || reference.scope.kind == FC8_SCOPE_API);
    return scope;
}

bool handle_scopes(Adapter *adapter, Request *request)
{
    static const char *const names[] = {[FC8_SCOPE_LOCALS] = "Locals",
                                        [FC8_SCOPE_UPVALUES] = "Upvalues",
                                        [FC8_SCOPE_TOP_LEVEL] = "Top-level locals",
                                        [FC8_SCOPE_GLOBALS] = "Globals",
                                        [FC8_SCOPE_API] = "API"};
    int call = stack_call_of(adapter, request);
    if (!request_needs(request, request->arguments, "frameId"))
        return false;
    cJSON *scopes = cJSON_AddArrayToObject(request->body, "scopes");
    for (fc8_scope_kind kind = FC8_SCOPE_LOCALS; kind <= FC8_SCOPE_API; kind++) {
        fc8_scope scope = {.kind = kind, .call = call};
        bool is_rare = kind == FC8_SCOPE_UPVALUES || kind == FC8_SCOPE_TOP_LEVEL;
        if (is_rare && fc8_variables(adapter_console(adapter), scope, 0, NULL, 0) == 0)
            continue;
        cJSON *added = add_scope(adapter, scopes, names[kind], (Reference){.scope = scope});
        if (kind == FC8_SCOPE_LOCALS)
            cJSON_AddStringToObject(added, "presentationHint", "locals");
    }
    add_scope(adapter, scopes, "Memory", (Reference){.is_memory = true});
    return true;
}
