#include "debug/log_message.h"

#include "fc8/inspect.h"

#include <string.h>

// The brace that closes the one at `text`, or NULL.
static const char *closing_brace(const char *text)
{
    for (int depth = 0; *text; text++) {
        depth += (*text == '{') - (*text == '}');
        if (depth == 0)
            return text;
    }
    return NULL;
}

static void append_value(Buffer *line, fc8_console *console, const char *code, size_t size)
{
    Buffer expression = {0};
    fc8_value value;
    fc8_message why = {"out of memory"};
    if (!buffer_set(&expression, code, size) ||
        !fc8_evaluate(console, 0, (const char *)expression.bytes, &value, &why)) {
        buffer_append_format(line, "<%s>", why.text);
    } else if (value.type == FC8_TYPE_STRING) {
        size_t length = strlen(value.text + 1);
        buffer_append(line, value.text + 1, length - (value.text[length] == '"'));
    } else {
        buffer_append_text(line, value.text);
    }
    buffer_free(&expression);
}

Buffer log_message_format(fc8_console *console, const char *message)
{
    Buffer line = {0};
    while (*message) {
        const char *end = *message == '{' ? closing_brace(message) : NULL;
        if (end)
            append_value(&line, console, message + 1, (size_t)(end - message - 1));
        else
            buffer_append(&line, message, 1);
        message = (end ? end : message) + 1;
    }
    buffer_finish(&line, NULL);
    return line;
}
