#include "session/replay/script_text.h"

#include "base/lines.h"
#include "base/message.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { VERSION = 1, FARTHEST = 32767, DAY = 86400, DEFLATE_BEST_RATIO = 1032 };

static const int64_t last_tick = INT64_C(1) << 48;

typedef struct {
    int64_t low, high;
} Range;

// `fields` has a letter for each: n a number, x one written in hex, f a 16.16 number, t escaped
// text, c a timing's name, and d data, which is its size and then its zlib stream in hex.
static const struct {
    const char *name, *fields, *usage;
    Range ranges[3];
} forms[SCRIPT_KINDS] = {
    [SCRIPT_PAD] = {"pad", "nx", " PLAYER MASK", {{0, FC8_PLAYERS - 1}, {0, 255}}},
    [SCRIPT_MOUSE] = {"mouse",
                      "nnn",
                      " X Y BUTTONS",
                      {{-FARTHEST, FARTHEST}, {-FARTHEST, FARTHEST}, {0, 255}}},
    [SCRIPT_HOLD] = {"hold", "nn", " SCANCODE DOWN", {{0, FC8_SCANCODES - 1}, {0, 1}}},
    [SCRIPT_SEED] = {"seed", "f", " N", {{0, 0}}},
    [SCRIPT_CLOCK] = {"clock", "nn", " SECONDS OFFSET", {{0, INT64_C(1) << 44}, {-DAY, DAY}}},
    [SCRIPT_FILE] = {"file", "td", " NAME SIZE DATA", {{0, 0}}},
    [SCRIPT_KEY] = {"key", "n", " CODE", {{0, 255}}},
    [SCRIPT_WHEEL] = {"wheel", "n", " STEPS", {{-FARTHEST, FARTHEST}}},
    [SCRIPT_MOTION] = {"motion", "nn", " X Y", {{-FARTHEST, FARTHEST}, {-FARTHEST, FARTHEST}}},
    [SCRIPT_PASTE] = {"paste", "t", " TEXT", {{0, 0}}},
    [SCRIPT_DROP] = {"drop", "nd", " IS_IMAGE SIZE DATA", {{0, 1}}},
    [SCRIPT_ANSWER] = {"answer", "nd", " QUESTION SIZE DATA", {{0, INT32_MAX}}},
    [SCRIPT_MISSING] = {"missing", "t", " TEXT", {{0, 0}}},
    [SCRIPT_MENU] = {"menu", "nx", " ITEM MASK", {{0, FC8_MENU_ITEMS - 1}, {0, 255}}},
    [SCRIPT_RESET] = {"reset", "", "", {{0, 0}}},
    [SCRIPT_BACK] = {"back", "", "", {{0, 0}}},
    [SCRIPT_REREAD] = {"reread", "", "", {{0, 0}}},
    [SCRIPT_CART] = {"cart", "xt", " CRC NAME", {{0, UINT32_MAX}}},
    [SCRIPT_PARAMETER] = {"parameter", "t", " TEXT", {{0, 0}}},
    [SCRIPT_TIMING] = {"timing", "c", " NAME", {{0, 0}}},
    [SCRIPT_BBS_ID] = {"bbs_id", "t", " TEXT", {{0, 0}}},
    [SCRIPT_STATE] = {"state", "d", " SIZE DATA", {{0, 0}}},
    [SCRIPT_END] = {"end", "", "", {{0, 0}}},
};

static const char *const timing_names[] = {
    [FC8_TIMING_STEADY] = "steady", [FC8_TIMING_REFERENCE] = "reference"};

bool script_parse_timing(const char *word, fc8_timing *timing)
{
    for (fc8_timing known = FC8_TIMING_STEADY; known <= FC8_TIMING_REFERENCE; known++) {
        if (strcasecmp(word, timing_names[known]) == 0) {
            *timing = known;
            return true;
        }
    }
    return false;
}

static bool parse_number(const char *word, Range range, int64_t *number, fc8_message *why)
{
    if (words_integer(word, number) && *number >= range.low && *number <= range.high)
        return true;
    return message_fail(why, "\"%.40s\" is not a whole number from %" PRId64 " to %" PRId64, word,
                        range.low, range.high);
}

static bool parse_data(const char *size_word, char *hex, Buffer *data, fc8_message *why)
{
    int64_t size = 0;
    if (!parse_number(size_word, (Range){0, SCRIPT_LIMIT}, &size, why))
        return false;
    size_t packed_size = 0;
    for (const char *pair = hex; pair && *pair; pair += 2) {
        int high = words_hex_digit(pair[0]);
        int low = words_hex_digit(pair[1]);
        if (high < 0 || low < 0)
            return message_fail(why, "the data is not pairs of hex digits");
        hex[packed_size++] = (char)(high << 4 | low);
    }
    uLongf unpacked_size = (uLongf)size;
    if ((size_t)size / DEFLATE_BEST_RATIO < packed_size)
        *data = (Buffer){.bytes = calloc((size_t)size + 1, 1), .size = (size_t)size};
    if (data->bytes && uncompress(data->bytes, &unpacked_size, (Bytef *)hex, packed_size) == Z_OK &&
        unpacked_size == data->size)
        return true;
    return message_fail(why, "the data is damaged or cut short");
}

static bool parse_field(ScriptEvent *event, int index, char *word, char **line, fc8_message *why)
{
    int32_t fixed = 0;
    fc8_timing timing = FC8_TIMING_STEADY;
    switch (forms[event->kind].fields[index]) {
    case 'f':
        if (!words_fixed(word, &fixed))
            return message_fail(why, "\"%.40s\" is not a number", word);
        event->numbers[index] = fixed;
        return true;
    case 'c':
        if (!script_parse_timing(word, &timing))
            return message_fail(why, "\"%.40s\" is neither steady nor reference", word);
        event->numbers[index] = timing;
        return true;
    case 't':
        event->text = word;
        return words_unescape(word) || message_fail(why, "a %% needs two hex digits after it");
    case 'd':
        return parse_data(word, words_next(line), &event->data, why);
    default:
        return parse_number(word, forms[event->kind].ranges[index], &event->numbers[index], why);
    }
}

static bool parse_event(ScriptEvent *event, const char *tick_word, char *line, fc8_message *why)
{
    int64_t tick = 0;
    if (!words_integer(tick_word, &tick) || tick < 0 || tick > last_tick)
        return message_fail(why, "a line starts with a tick and a space, not \"%.40s\"", tick_word);
    event->tick = (uint64_t)tick;
    const char *name = words_next(&line);
    if (!name)
        return message_fail(why, "expected pad, mouse, key or the like after the tick");
    while (strcasecmp(forms[event->kind].name, name) != 0)
        if (++event->kind == SCRIPT_KINDS)
            return message_fail(why, "\"%.40s\" is not a kind of input", name);

    const char *fields = forms[event->kind].fields;
    int index = 0;
    for (char *word; fields[index] && (word = words_next(&line)); index++)
        if (!parse_field(event, index, word, &line, why))
            return false;
    if (fields[index] || *line)
        return message_fail(why, "expected TICK %s%s", forms[event->kind].name,
                            forms[event->kind].usage);
    return true;
}

static bool parse_heading(Script *script, char *line, fc8_message *why)
{
    const char *kind = words_next(&line);
    int64_t version = 0;
    if (!kind || strcasecmp(kind, "replay") != 0 || !words_integer(line, &version) || version < 1)
        return message_fail(why, "expected \"fc8 replay %d\"", VERSION);
    script->is_replay = true;
    return version <= VERSION || message_fail(why, "this replay needs a later fc8");
}

static bool parse_line(Script *script, char *line, int number, fc8_message *why)
{
    line[strcspn(line, "#")] = '\0';
    line = words_trim(line);
    const char *first = words_next(&line);
    if (!first)
        return true;
    if (strcasecmp(first, "fc8") == 0)
        return parse_heading(script, line, why);
    ScriptEvent event = {.line = number};
    bool added =
        parse_event(&event, first, line, why) &&
        (script_add(script, &event) ||
         message_fail(why, "the input takes more than the limit of %d MiB", SCRIPT_LIMIT >> 20));
    buffer_free(&event.data);
    return added;
}

static int compare_events(const void *left, const void *right)
{
    const ScriptEvent *a = left;
    const ScriptEvent *b = right;
    if (a->tick != b->tick)
        return a->tick < b->tick ? -1 : 1;
    return a->line - b->line;
}

bool script_parse(Script *script, Buffer *text, const char *file, fc8_message *why)
{
    *script = (Script){0};
    Lines lines;
    if (!lines_open(&lines, text, file, why))
        return false;
    for (char *line; (line = lines_cut(&lines));) {
        fc8_message fault;
        if (!parse_line(script, line, lines.number, &fault)) {
            script_free(script);
            return message_fail(why, "%s:%d: %s", file, lines.number, fault.text);
        }
    }
    if (script->count > 1)
        qsort(script->events, script->count, sizeof *script->events, compare_events);
    return true;
}

static void format_text(Buffer *file, const char *text)
{
    buffer_append_text(file, *text ? " " : " %00");
    char *escaped = buffer_reserve(file, strlen(text) * 3);
    if (escaped) {
        words_escape(escaped, text);
        file->size += strlen(escaped);
    }
}

static void format_data(Buffer *file, const Buffer *data)
{
    uLongf size = compressBound(data->size);
    uint8_t *packed = malloc(size);
    bool is_packed = packed && compress2(packed, &size, data->bytes, data->size, 1) == Z_OK;
    file->has_lost_bytes |= !is_packed;
    buffer_append_format(file, " %zu ", data->size);
    for (size_t i = 0; is_packed && i < size * 2; i++)
        buffer_append(file, &"0123456789abcdef"[packed[i / 2] >> (i % 2 ? 0 : 4) & 15], 1);
    free(packed);
}

static void format_event(Buffer *file, const ScriptEvent *event)
{
    const char *fields = forms[event->kind].fields;
    buffer_append_format(file, "%" PRIu64 " %s", event->tick, forms[event->kind].name);
    for (int i = 0; fields[i]; i++) {
        uint32_t bits = (uint32_t)event->numbers[i];
        if (fields[i] == 'n')
            buffer_append_format(file, " %" PRId64, event->numbers[i]);
        else if (fields[i] == 'x')
            buffer_append_format(file, " 0x%" PRIx32, bits);
        else if (fields[i] == 'f')
            buffer_append_format(file, " 0x%04" PRIx32 ".%04" PRIx32, bits >> 16, bits & 0xffff);
        else if (fields[i] == 'c')
            buffer_append_format(file, " %s", timing_names[bits]);
        else if (fields[i] == 't')
            format_text(file, event->text ? event->text : "");
        else
            format_data(file, &event->data);
    }
    buffer_append_text(file, "\n");
}

Buffer script_format(const Script *script, uint64_t end_tick)
{
    Buffer file = {0};
    buffer_append_format(&file, "fc8 replay %d\n", VERSION);
    for (size_t i = 0; i < script->count; i++)
        format_event(&file, &script->events[i]);
    format_event(&file, &(ScriptEvent){.tick = end_tick, .kind = SCRIPT_END});
    buffer_finish(&file, NULL);
    return file;
}
