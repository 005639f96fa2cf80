#include "debug/dap/messages.h"

#include "base/message.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool request_fail(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!request->has_failed)
        vsnprintf(request->why.text, sizeof request->why.text, format, arguments);
    va_end(arguments);
    request->has_failed = true;
    return false;
}

static const cJSON *field(Request *request, const cJSON *object, const char *name,
                          cJSON_bool (*has_type)(const cJSON *), const char *type)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, name);
    if (has_type(item))
        return item;
    if (item && !cJSON_IsNull(item))
        request_fail(request, "\"%s\" must be %s", name, type);
    return NULL;
}

const char *request_text(Request *request, const cJSON *object, const char *name)
{
    const cJSON *item = field(request, object, name, cJSON_IsString, "a string");
    return item ? item->valuestring : NULL;
}

bool request_flag(Request *request, const cJSON *object, const char *name, bool otherwise)
{
    const cJSON *item = field(request, object, name, cJSON_IsBool, "true or false");
    return item ? cJSON_IsTrue(item) : otherwise;
}

int request_int(Request *request, const cJSON *object, const char *name, int low, int otherwise)
{
    const cJSON *item = field(request, object, name, cJSON_IsNumber, "a number");
    if (item && item->valuedouble == item->valueint && item->valueint >= low &&
        item->valueint < INT_MAX)
        return item->valueint;
    if (item)
        request_fail(request, "\"%s\" must be a whole number from %d to %d", name, low,
                     INT_MAX - 1);
    return otherwise;
}

const cJSON *request_array(Request *request, const cJSON *object, const char *name)
{
    return field(request, object, name, cJSON_IsArray, "an array");
}

// Lua's editors have one spelling for an empty object and an empty array.
static cJSON_bool is_object(const cJSON *item)
{
    return cJSON_IsObject(item) || (cJSON_IsArray(item) && !item->child);
}

const cJSON *request_object(Request *request, const cJSON *object, const char *name)
{
    return field(request, object, name, is_object, "an object");
}

bool request_needs(Request *request, const cJSON *object, const char *name)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, name);
    if (!item || cJSON_IsNull(item))
        request_fail(request, "\"%s\" is missing", name);
    return !request->has_failed;
}

cJSON *json_add_item(cJSON *array)
{
    cJSON *item = cJSON_CreateObject();
    if (cJSON_AddItemToArray(array, item))
        return item;
    cJSON_Delete(item);
    return NULL;
}

static cJSON *new_message(Outbox *outbox, const char *type)
{
    cJSON *message = cJSON_CreateObject();
    cJSON_AddNumberToObject(message, "seq", ++outbox->seq);
    cJSON_AddStringToObject(message, "type", type);
    return message;
}

static void send_message(const Outbox *outbox, cJSON *message, cJSON *body)
{
    if (!cJSON_AddItemToObject(message, "body", body))
        cJSON_Delete(body);
    char *text = cJSON_PrintUnformatted(message);
    cJSON_Delete(message);
    if (!text)
        return;
    message_make_plain(text); // a cart or a request may have brought bytes that are not UTF-8
    Buffer framed = {0};
    if (buffer_append_format(&framed, "Content-Length: %lu\r\n\r\n%s", (unsigned long)strlen(text),
                             text))
        outbox->send(framed.bytes, framed.size);
    buffer_free(&framed);
    cJSON_free(text);
}

static void send_event(Outbox *outbox, const char *name, cJSON *body)
{
    cJSON *event = new_message(outbox, "event");
    cJSON_AddStringToObject(event, "event", name);
    send_message(outbox, event, body);
}

static void send_output(Outbox *outbox, const char *category, const Buffer *text)
{
    for (size_t at = 0; at < text->size; at++)
        text->bytes[at] = text->bytes[at] ? text->bytes[at] : '?';
    cJSON *body = cJSON_CreateObject();
    cJSON_AddStringToObject(body, "category", category);
    cJSON_AddStringToObject(body, "output", (const char *)text->bytes);
    send_event(outbox, "output", body);
}

void outbox_flush(Outbox *outbox)
{
    if (outbox->printed.size > 0)
        send_output(outbox, "stdout", &outbox->printed);
    buffer_free(&outbox->printed);
}

void outbox_send_line(Outbox *outbox, const char *category, const char *line)
{
    outbox_flush(outbox);
    Buffer text = {0};
    if (buffer_append_format(&text, "%s\n", line))
        send_output(outbox, category, &text);
    buffer_free(&text);
}

void outbox_send_event(Outbox *outbox, const char *name, cJSON *body)
{
    outbox_flush(outbox);
    send_event(outbox, name, body);
}

// The reason is a variable of the format, since it may have braces of its own.
static cJSON *error_body(const char *reason)
{
    cJSON *body = cJSON_CreateObject();
    cJSON *error = cJSON_AddObjectToObject(body, "error");
    cJSON_AddNumberToObject(error, "id", 1);
    cJSON_AddStringToObject(error, "format", strchr(reason, '{') ? "{reason}" : reason);
    if (strchr(reason, '{'))
        cJSON_AddStringToObject(cJSON_AddObjectToObject(error, "variables"), "reason", reason);
    return body;
}

void outbox_respond(Outbox *outbox, Request *request)
{
    outbox_flush(outbox);
    cJSON *response = new_message(outbox, "response");
    cJSON_AddNumberToObject(response, "request_seq", request->seq);
    cJSON_AddStringToObject(response, "command", request->command);
    cJSON_AddBoolToObject(response, "success", !request->has_failed);
    if (request->has_failed) {
        cJSON_AddStringToObject(response, "message", request->why.text);
        cJSON_Delete(request->body);
        request->body = error_body(request->why.text);
    } else if (request->body && !request->body->child) {
        cJSON_Delete(request->body);
        request->body = NULL;
    }
    send_message(outbox, response, request->body);
    *request = (Request){0};
}
