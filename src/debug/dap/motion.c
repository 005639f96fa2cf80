// Setting the cart going in either direction, and telling the client where it has stopped.
#include "debug/dap/parts.h"

static const struct {
    const char *reason, *description;
} stops[] = {
    [STOP_STEP] = {"step", NULL},
    [STOP_PAUSE] = {"pause", NULL},
    [STOP_BREAKPOINT] = {"breakpoint", NULL},
    [STOP_FUNCTION_BREAKPOINT] = {"function breakpoint", NULL},
    [STOP_DATA_BREAKPOINT] = {"data breakpoint", NULL},
    [STOP_ERROR] = {"exception", "Paused on an error"},
    [STOP_CAUGHT_ERROR] = {"exception", "Paused on an error in a coroutine"},
    [STOP_CALLED] = {"exception", "Paused on stop()"},
    [STOP_PIXEL] = {"goto", "Paused before the pixel is drawn"},
    [STOP_NOT_FOUND] = {"goto", "Nothing that is remembered drew that pixel"},
    [STOP_OLDEST] = {"entry", "Paused at the oldest moment that is remembered"},
    [STOP_ENDED] = {"pause", "The cart has ended"},
};

static bool is_exception(StopReason reason)
{
    return reason == STOP_ERROR || reason == STOP_CAUGHT_ERROR || reason == STOP_CALLED;
}

static void tell_of_stop(Adapter *adapter)
{
    const DebuggerStop *stop = &adapter->stop;
    const char *description = stops[stop->reason].description;
    if (stop->reason == STOP_NOT_FOUND || stop->reason == STOP_OLDEST)
        outbox_send_line(&adapter->outbox, "console", description);
    else if (*stop->text.text && !is_exception(stop->reason))
        outbox_send_line(&adapter->outbox, "console", stop->text.text);

    cJSON *body = cJSON_CreateObject();
    bool is_entry = adapter->awaits_entry && stop->reason == STOP_PAUSE;
    cJSON_AddStringToObject(body, "reason", is_entry ? "entry" : stops[stop->reason].reason);
    if (description)
        cJSON_AddStringToObject(body, "description", description);
    if (*stop->text.text)
        cJSON_AddStringToObject(body, "text", stop->text.text);
    cJSON_AddNumberToObject(body, "threadId", THREAD_ID);
    cJSON_AddTrueToObject(body, "allThreadsStopped");
    int id = client_breakpoints_id_of(adapter, stop->breakpoint);
    if (id)
        cJSON_AddItemToArray(cJSON_AddArrayToObject(body, "hitBreakpointIds"),
                             cJSON_CreateNumber(id));
    outbox_send_event(&adapter->outbox, "stopped", body);
}

static void tell_of_going_on(Adapter *adapter)
{
    cJSON *body = cJSON_CreateObject();
    cJSON_AddNumberToObject(body, "threadId", THREAD_ID);
    cJSON_AddTrueToObject(body, "allThreadsContinued");
    outbox_send_event(&adapter->outbox, "continued", body);
}

static void leave_stop(Adapter *adapter)
{
    adapter->is_stopped = false;
    variables_forget(adapter);
}

void motion_follow(Adapter *adapter)
{
    Debugger *debugger = adapter->debugger;
    DebuggerStop stop;
    bool has_stopped = debugger && debugger_take_stop(debugger, &stop);
    if (adapter->is_stopped &&
        (has_stopped || !debugger || debugger_state(debugger) != DEBUGGER_STOPPED)) {
        leave_stop(adapter);
        tell_of_going_on(adapter);
    }
    if (!has_stopped)
        return;
    if (adapter->awaits_entry && stop.reason == STOP_ENDED) { // there is no code, or it is wrong
        adapter->awaits_stop = adapter->awaits_entry = false;
        debugger_continue(debugger);
        return;
    }
    adapter->stop = stop;
    variables_forget(adapter);
    tell_of_stop(adapter);
    adapter->is_stopped = true;
    adapter->awaits_stop = adapter->awaits_entry = false;
}

bool handle_continue(Adapter *adapter, Request *request)
{
    leave_stop(adapter);
    debugger_continue(adapter->debugger);
    cJSON_AddTrueToObject(request->body, "allThreadsContinued");
    return true;
}

bool handle_reverse_continue(Adapter *adapter, Request *request)
{
    (void)request;
    leave_stop(adapter);
    debugger_reverse_continue(adapter->debugger);
    return true;
}

static bool step(Adapter *adapter, StepKind kind)
{
    leave_stop(adapter);
    debugger_step(adapter->debugger, kind);
    return adapter->awaits_stop = true;
}

bool handle_next(Adapter *adapter, Request *request)
{
    (void)request;
    return step(adapter, STEP_OVER);
}

bool handle_step_in(Adapter *adapter, Request *request)
{
    (void)request;
    return step(adapter, STEP_IN);
}

bool handle_step_out(Adapter *adapter, Request *request)
{
    (void)request;
    return step(adapter, STEP_OUT);
}

bool handle_step_back(Adapter *adapter, Request *request)
{
    (void)request;
    leave_stop(adapter);
    debugger_step_back(adapter->debugger);
    return true;
}

bool handle_pause(Adapter *adapter, Request *request)
{
    (void)request;
    if (!adapter->is_stopped) {
        debugger_pause(adapter->debugger);
        adapter->awaits_stop = true;
    }
    return true;
}

// No client knows that this leaves the stop, so motion_follow() tells it.
void adapter_find_pixel(Adapter *adapter, int x, int y)
{
    if (adapter->is_stopped)
        debugger_find_pixel(adapter->debugger, x, y);
}

bool motion_find_pixel(Adapter *adapter, Request *request, int x, int y)
{
    if (!adapter->is_stopped)
        return request_fail(request, "the cart is not stopped");
    if (x < 0 || x >= FC8_WIDTH || y < 0 || y >= FC8_HEIGHT)
        return request_fail(request, "a pixel's x and y are each from 0 to 127");
    adapter_find_pixel(adapter, x, y);
    return true;
}

bool handle_find_pixel(Adapter *adapter, Request *request)
{
    int x = request_int(request, request->arguments, "x", 0, -1);
    int y = request_int(request, request->arguments, "y", 0, -1);
    return motion_find_pixel(adapter, request, x, y);
}

bool handle_exception_info(Adapter *adapter, Request *request)
{
    const DebuggerStop *stop = &adapter->stop;
    if (!is_exception(stop->reason))
        return request_fail(request, "the cart has not stopped on an error");
    cJSON_AddStringToObject(request->body, "exceptionId",
                            stop->reason == STOP_CALLED ? "stop()" : "runtime error");
    cJSON_AddStringToObject(request->body, "description", stop->text.text);
    cJSON_AddStringToObject(request->body, "breakMode",
                            stop->reason == STOP_ERROR ? "unhandled" : "always");
    return true;
}
