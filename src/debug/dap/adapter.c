// Takes each request to its handler.
#include "debug/dap/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { ANY_TIME, NEEDS_CART, NEEDS_STILL_CART, NEEDS_STOP } Need;

static const struct {
    const char *name;
    Handler *handle;
    Need need;
} commands[] = {
    {"initialize", handle_initialize, ANY_TIME},
    {"launch", handle_launch, ANY_TIME},
    {"restart", handle_restart, ANY_TIME},
    {"configurationDone", handle_configuration_done, ANY_TIME},
    {"terminate", handle_terminate, ANY_TIME},
    {"disconnect", handle_disconnect, ANY_TIME},
    {"setBreakpoints", handle_set_breakpoints, ANY_TIME},
    {"setFunctionBreakpoints", handle_set_function_breakpoints, ANY_TIME},
    {"setExceptionBreakpoints", handle_set_exception_breakpoints, ANY_TIME},
    {"setDataBreakpoints", handle_set_data_breakpoints, ANY_TIME},
    {"threads", handle_threads, ANY_TIME},
    {"source", handle_source, ANY_TIME},
    {"pause", handle_pause, NEEDS_CART},
    {"dataBreakpointInfo", handle_data_breakpoint_info, NEEDS_STILL_CART},
    {"evaluate", handle_evaluate, NEEDS_STILL_CART},
    {"completions", handle_completions, NEEDS_STILL_CART},
    {"variables", handle_variables, NEEDS_STILL_CART},
    {"readMemory", handle_read_memory, NEEDS_STILL_CART},
    {"stackTrace", handle_stack_trace, NEEDS_STOP},
    {"scopes", handle_scopes, NEEDS_STOP},
    {"setVariable", handle_set_variable, NEEDS_STILL_CART},
    {"exceptionInfo", handle_exception_info, NEEDS_STOP},
    {"continue", handle_continue, NEEDS_STOP},
    {"reverseContinue", handle_reverse_continue, NEEDS_STOP},
    {"next", handle_next, NEEDS_STOP},
    {"stepIn", handle_step_in, NEEDS_STOP},
    {"stepOut", handle_step_out, NEEDS_STOP},
    {"stepBack", handle_step_back, NEEDS_STOP},
    {"findPixel", handle_find_pixel, NEEDS_STOP},
};

Adapter *adapter_create(void (*send)(const void *bytes, size_t size))
{
    Adapter *adapter = malloc(sizeof *adapter);
    if (adapter)
        *adapter = (Adapter){.outbox = {.send = send},
                             .first_line = 1,
                             .first_column = 1,
                             .first_reference = 1,
                             .exception_kinds = FC8_AT_ERROR | FC8_AT_STOP};
    return adapter;
}

void adapter_destroy(Adapter *adapter)
{
    outbox_flush(&adapter->outbox);
    framing_free(&adapter->framing);
    buffer_free(&adapter->launch_words);
    buffer_free(&adapter->watched);
    client_breakpoints_free(adapter);
    sources_free(adapter);
    variables_forget(adapter);
    free(adapter);
}

void adapter_receive(Adapter *adapter, const void *bytes, size_t size)
{
    framing_add(&adapter->framing, bytes, size);
}

void adapter_print(Adapter *adapter, const void *bytes, size_t size)
{
    buffer_append(&adapter->outbox.printed, bytes, size);
}

void adapter_report(Adapter *adapter, const char *line)
{
    outbox_send_line(&adapter->outbox, "stderr", line);
}

static bool is_seeking(const Adapter *adapter)
{
    return adapter->debugger && debugger_state(adapter->debugger) == DEBUGGER_SEEKING;
}

static bool has_need(const Adapter *adapter, Request *request, Need need)
{
    if (need != ANY_TIME && !adapter->debugger)
        return request_fail(request, "no cart is running");
    if ((need == NEEDS_STOP && !adapter->is_stopped) ||
        (need == NEEDS_STILL_CART && is_seeking(adapter)))
        return request_fail(request, "the cart is not stopped");
    return true;
}

static void dispatch(Adapter *adapter, Request *request)
{
    for (size_t index = 0; index < sizeof commands / sizeof *commands; index++) {
        if (strcmp(commands[index].name, request->command) == 0) {
            if (has_need(adapter, request, commands[index].need))
                commands[index].handle(adapter, request);
            return;
        }
    }
    request_fail(request, "fc8 has no request \"%s\"", request->command);
}

static void read_request(Request *request, const cJSON *message)
{
    if (!cJSON_IsObject(message))
        request_fail(request, "the message is not a JSON object");
    request->seq = request_int(request, message, "seq", 0, 0);
    const char *type = request_text(request, message, "type");
    const char *command = request_text(request, message, "command");
    snprintf(request->command, sizeof request->command, "%s", command ? command : "");
    request->arguments = request_object(request, message, "arguments");
    if (!type || strcmp(type, "request") != 0)
        request_fail(request, "the message is not a request");
    request_needs(request, message, "seq");
    request_needs(request, message, "command");
}

static void answer(Adapter *adapter, const Buffer *text)
{
    cJSON *message = cJSON_ParseWithOpts((const char *)text->bytes, NULL, true);
    Request request = {.body = cJSON_CreateObject()};
    read_request(&request, message);
    adapter->last_seq = request.seq ? request.seq : adapter->last_seq;
    bool was_initialized = adapter->is_initialized;
    if (!request.has_failed)
        dispatch(adapter, &request);
    if (*adapter->deferred.command)
        cJSON_Delete(request.body);
    else
        outbox_respond(&adapter->outbox, &request);
    if (adapter->is_initialized && !was_initialized)
        outbox_send_event(&adapter->outbox, "initialized", NULL);
    variables_tell_of_change(adapter);
    cJSON_Delete(message);
}

// A client numbers its messages one by one, so it can be told which was too long.
static void refuse(Adapter *adapter, FramingResult fault)
{
    Request request = {0};
    if (fault == FRAMING_OVERSIZED) {
        request.seq = adapter->last_seq + 1;
        request_fail(&request, "the request is longer than %d bytes", FRAMING_MAX_BODY);
    } else {
        request_fail(&request, "the message has no Content-Length header with a number");
    }
    outbox_respond(&adapter->outbox, &request);
}

static bool take_request(Adapter *adapter)
{
    if (*adapter->deferred.command)
        return true;
    Buffer text = {0};
    FramingResult result = framing_next(&adapter->framing, &text);
    if (result == FRAMING_BODY)
        answer(adapter, &text);
    else if (result != FRAMING_WAITING)
        refuse(adapter, result);
    buffer_free(&text);
    return result != FRAMING_WAITING;
}

// One request at a time, so that a flood of them leaves the window alive.
bool adapter_work(Adapter *adapter)
{
    motion_follow(adapter);
    adapter->has_requests = take_request(adapter);
    if (is_seeking(adapter))
        debugger_work(adapter->debugger);
    motion_follow(adapter);
    outbox_flush(&adapter->outbox);
    return adapter->has_requests || is_seeking(adapter);
}

bool adapter_has_requests(const Adapter *adapter)
{
    return adapter->has_requests;
}
