// The protocol's requests, responses and events.
#ifndef FC8_DEBUG_DAP_MESSAGES_H
#define FC8_DEBUG_DAP_MESSAGES_H

#include "base/buffer.h"

#include <cJSON.h>

typedef struct {
    int seq;
    char command[64];
    const cJSON *arguments;
    cJSON *body; // of the response
    bool has_failed;
    fc8_message why;
} Request;

// Keeps the first reason, and returns false.
__attribute__((format(printf, 2, 3))) bool request_fail(Request *request, const char *format, ...);

// These read a field of the arguments or of an object in them. One of the wrong type fails the
// request, and then counts as missing.
const char *request_text(Request *request, const cJSON *object, const char *name); // or NULL
bool request_flag(Request *request, const cJSON *object, const char *name, bool otherwise);
int request_int(Request *request, const cJSON *object, const char *name, int low, int otherwise);
const cJSON *request_array(Request *request, const cJSON *object, const char *name);
const cJSON *request_object(Request *request, const cJSON *object, const char *name);

// Fails the request if the field is missing. Returns whether the request is still sound.
bool request_needs(Request *request, const cJSON *object, const char *name);

cJSON *json_add_item(cJSON *array); // an empty object

typedef struct {
    void (*send)(const void *bytes, size_t size);
    int seq;
    Buffer printed; // goes out as one event, before any other message
} Outbox;

// These take over the body, which may be NULL.
void outbox_respond(Outbox *outbox, Request *request);
void outbox_send_event(Outbox *outbox, const char *name, cJSON *body);

void outbox_send_line(Outbox *outbox, const char *category, const char *line);
void outbox_flush(Outbox *outbox);

#endif
