// The inside of the adapter, for the files of this folder.
#ifndef FC8_DEBUG_DAP_PARTS_H
#define FC8_DEBUG_DAP_PARTS_H

#include "debug/dap/adapter.h"
#include "debug/dap/framing.h"
#include "debug/dap/messages.h"
#include "debug/debugger.h"
#include "debug/named_data.h"

enum { THREAD_ID = 1 };

struct Adapter {
    Framing framing;
    Outbox outbox;
    int last_seq;
    bool has_requests;
    int first_line, first_column; // as the client counts
    bool is_initialized, is_configured, takes_invalidation;

    AdapterWish wish;
    Request deferred; // is answered once the run has begun or ended; its command is "" for none
    Buffer launch_words;
    bool stops_on_entry, ignores_breakpoints;

    Session *session; // both are NULL between runs
    Debugger *debugger;
    bool is_stopped; // as far as the client knows
    bool awaits_stop, awaits_entry;
    DebuggerStop stop;

    unsigned exception_kinds;
    int last_breakpoint_id;
    Buffer breakpoints;  // client_breakpoints.c
    Buffer watched;      // data.c
    Buffer sources;      // sources.c
    Buffer references;   // variables.c
    int first_reference; // those below it are of earlier stops
    bool has_changed_variables;
};

// Each handler fills in the response's body, or returns false with the reason in the request.
typedef bool Handler(Adapter *adapter, Request *request);

// An evaluation takes back all that it does, so it needs no leave of the session.
static inline fc8_console *adapter_console(const Adapter *adapter)
{
    return (fc8_console *)session_console(adapter->session);
}

// lifecycle.c
Handler handle_initialize, handle_launch, handle_restart, handle_configuration_done,
    handle_terminate, handle_disconnect;

// motion.c
Handler handle_continue, handle_reverse_continue, handle_next, handle_step_in, handle_step_out,
    handle_step_back, handle_pause, handle_find_pixel, handle_exception_info;
bool motion_find_pixel(Adapter *adapter, Request *request, int x, int y);
void motion_follow(Adapter *adapter); // tells the client of a stop, or that the cart has gone on

// client_breakpoints.c
Handler handle_set_breakpoints, handle_set_function_breakpoints, handle_set_data_breakpoints,
    handle_set_exception_breakpoints;
void client_breakpoints_list_filters(cJSON *list);
DebuggerSetup client_breakpoints_setup(Adapter *adapter);
void client_breakpoints_attach(Adapter *adapter);
int client_breakpoints_id_of(const Adapter *adapter, int number); // or 0
bool client_breakpoints_watch(Adapter *adapter, const fc8_data *data,
                              fc8_message *why); // by the console
void client_breakpoints_unwatch(Adapter *adapter);
void client_breakpoints_free(Adapter *adapter);

// memory.c
Handler handle_read_memory;
void memory_add_address(cJSON *to, const char *key, int address);
bool memory_read_address(const char *text, int *address);
void memory_list_regions(cJSON *variables);
bool memory_find_region(const char *name, fc8_data *data);

// data.c
Handler handle_data_breakpoint_info;
bool data_of_id(const Adapter *adapter, const char *id, fc8_data *data);

// sources.c
Handler handle_source;
Path sources_note(Adapter *adapter, const char *client_path);      // returns it as fc8 spells paths
bool sources_read(Adapter *adapter, Request *request, Path *path); // the request's `source`
void sources_describe(Adapter *adapter, const char *path, cJSON *to); // as its `source`
void sources_free(Adapter *adapter);

// stack.c
Handler handle_threads, handle_stack_trace, handle_scopes;
int stack_call_of(const Adapter *adapter, Request *request); // by its `frameId`, or FC8_NO_CALL

// variables.c
typedef struct {
    fc8_scope scope;
    bool is_memory;
    size_t length;          // of a table's sequence
    const char *expression; // that leads to it, or NULL
    const char *maker;      // the expression that makes it, where the cart has no such value
} Reference;

Handler handle_variables, handle_set_variable;
int variables_refer(Adapter *adapter, Reference reference); // the texts are copied
bool variables_find(const Adapter *adapter, Request *request, Reference *found);
Buffer variables_list(const Adapter *adapter, fc8_scope scope); // of fc8_variable
// Adds the value under the name `key`, and how to reach its members from `origin`.
void variables_describe(Adapter *adapter, Request *request, cJSON *to, const char *key,
                        const fc8_value *value, Reference origin);
bool variables_change(Adapter *adapter, Request *request, const fc8_change_request *change,
                      fc8_value *value);
void variables_tell_of_change(Adapter *adapter);
void variables_forget(Adapter *adapter);

// console.c
Handler handle_evaluate;

// completions.c
Handler handle_completions;

#endif
