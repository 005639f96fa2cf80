// The Debug Adapter Protocol, between an editor's bytes and a session's debugger: see
// docs/debugging.md. Its owner moves the bytes, and opens and ticks the session.
//
//     while (adapter_wish(adapter) != ADAPTER_QUIT) {
//         adapter_receive(adapter, bytes, size);
//         adapter_work(adapter);
//         if (adapter_wish(adapter) == ADAPTER_LAUNCH) {
//             adapter_attach(adapter, session_open(...));
//             while (adapter_wish(adapter) == ADAPTER_PLAY)
//                 ...the first two calls, and session_tick() unless adapter_holds()...
//             adapter_detach(adapter);
//             adapter_end_run(adapter, session_close(session));
//         }
//     }
#ifndef FC8_DEBUG_DAP_ADAPTER_H
#define FC8_DEBUG_DAP_ADAPTER_H

#include "session/session.h"

typedef struct Adapter Adapter;

// Each call of `send` has a whole message. NULL if there is no memory.
Adapter *adapter_create(void (*send)(const void *bytes, size_t size));
void adapter_destroy(Adapter *adapter);

void adapter_receive(Adapter *adapter, const void *bytes, size_t size);

// Answers requests, and does a few milliseconds of going back or forth. Returns whether there is
// more to do without further input.
bool adapter_work(Adapter *adapter);

// There may be requests that are yet to be answered, so it needs no more input.
bool adapter_has_requests(const Adapter *adapter);

typedef enum { ADAPTER_IDLE, ADAPTER_LAUNCH, ADAPTER_PLAY, ADAPTER_QUIT } AdapterWish;

AdapterWish adapter_wish(const Adapter *adapter);

// The launch as a command line, without the program's name: each word has its zero.
const Buffer *adapter_launch_words(const Adapter *adapter);
void adapter_refuse_launch(Adapter *adapter, const char *reason);

// The first attachment answers the launch. A player may go on to other carts in the same run.
void adapter_attach(Adapter *adapter, Session *session);
void adapter_detach(Adapter *adapter);
void adapter_end_run(Adapter *adapter, int exit_status);

// The cart is not to be ticked.
bool adapter_holds(const Adapter *adapter);

// A pause or a step waits for the cart's code to run.
bool adapter_awaits_stop(const Adapter *adapter);

// While it is stopped: goes back to the call that drew this pixel.
void adapter_find_pixel(Adapter *adapter, int x, int y);

// For the editor's debug console.
void adapter_print(Adapter *adapter, const void *bytes, size_t size);
void adapter_report(Adapter *adapter, const char *line);

#endif
