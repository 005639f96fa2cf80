#include "core/console/inspect/describe.h"

#include "core/vm/coroutine.h"
#include "core/vm/function_name.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { PREVIEW_SIZE = 72 };

static const char ellipsis[] = "...";

// UTF-8 that ends in an ellipsis once it is full.
typedef struct {
    char *text;
    size_t size, room;
    bool is_full;
} Line;

static Line line_in(char *text, size_t room)
{
    *text = '\0';
    return (Line){.text = text, .room = room};
}

static void put(Line *line, const char *piece)
{
    if (line->is_full)
        return;
    line->is_full = line->size + strlen(piece) + sizeof ellipsis > line->room;
    line->size += (size_t)sprintf(line->text + line->size, "%s", line->is_full ? ellipsis : piece);
}

static void put_glyphs(Line *line, const char *p8scii)
{
    for (; *p8scii && !line->is_full; p8scii++) {
        char glyph[FC8_UTF8_PER_GLYPH + 1];
        fc8_text_to_utf8(glyph, p8scii, 1);
        put(line, glyph);
    }
}

static void put_quoted(Line *line, TValue string)
{
    static const char *const controls[] = {"\\000", "\\*", "\\#",   "\\-",  "\\|", "\\+",
                                           "\\^",   "\\a", "\\b",   "\\t",  "\\n", "\\v",
                                           "\\f",   "\\r", "\\014", "\\015"};
    put(line, "\"");
    for (size_t index = 0; index < value_text_size(string) && !line->is_full; index++) {
        char byte = value_text(string)[index];
        if ((uint8_t)byte < sizeof controls / sizeof *controls)
            put(line, controls[(uint8_t)byte]);
        else if (byte == '"' || byte == '\\')
            put(line, (char[]){'\\', byte, 0});
        else
            put_glyphs(line, (char[]){byte, 0});
    }
    put(line, "\"");
}

static void put_identity(Line *line, TValue value)
{
    char text[32];
    snprintf(text, sizeof text, "%s 0x%x", value_type_name(value), (unsigned)value_identity(value));
    put(line, text);
}

static void put_plain(Line *line, TValue value)
{
    char number[FIXED_TEXT_SIZE];
    if (value_is_number(value)) {
        fixed_format(number, value_number(value));
        put(line, number);
    } else if (value_is_string(value)) {
        put_quoted(line, value);
    } else if (value_is_bool(value)) {
        put(line, value_is_true(value) ? "true" : "false");
    } else {
        put(line, value_is_table(value) ? "{...}" : value_type_name(value));
    }
}

static bool is_name(TValue key)
{
    bool is_keyword = ttisshrstring(&key) && tsvalue(&key)->extra;
    if (!value_is_string(key) || value_text_size(key) == 0 || is_keyword)
        return false;
    for (size_t index = 0; index < value_text_size(key); index++) {
        uint8_t byte = (uint8_t)value_text(key)[index];
        if (byte < 0x80 && byte != '_' && !(index ? isalnum(byte) : isalpha(byte)))
            return false;
    }
    return true;
}

// Decimals would give two keys one name.
static void put_key(Line *line, TValue key)
{
    if (is_name(key)) {
        put_glyphs(line, value_text(key));
        return;
    }
    put(line, "[");
    if (value_is_number(key) && value_number(key) % (FIXED_ONE / 16)) {
        char text[16];
        uint32_t bits = (uint32_t)value_number(key);
        snprintf(text, sizeof text, "0x%x.%04x", (unsigned)(bits >> 16), (unsigned)bits & 0xffff);
        put(line, text);
    } else if (iscollectable(&key) && !value_is_string(key)) {
        put_identity(line, key);
    } else {
        put_plain(line, key);
    }
    put(line, "]");
}

void describe_name(const Variable *variable, char name[FC8_VARIABLE_NAME_SIZE])
{
    Line line = line_in(name, FC8_VARIABLE_NAME_SIZE);
    if (variable->kind == VARIABLE_METATABLE) {
        put(&line, "(metatable)");
        return;
    }
    if (variable->kind == VARIABLE_VARARG)
        put(&line, ellipsis);
    put_key(&line, variable->key);
}

int describe_length(Table *table)
{
    int length = 0;
    while (length < INT16_MAX && !value_is_nil(table_get_int(table, length + 1)))
        length++;
    return length;
}

static void put_table(Line *line, const Variables *members, size_t length)
{
    put(line, "{");
    for (size_t index = 0; index < members->count; index++) {
        const Variable *member = &members->at[index];
        if (member->kind != VARIABLE_FIELD)
            break;
        put(line, index ? ", " : "");
        if (line->size > PREVIEW_SIZE) {
            put(line, ellipsis);
            break;
        }
        if (index >= length) {
            put_key(line, member->key);
            put(line, "=");
        }
        put_plain(line, member->value);
    }
    put(line, "}");
}

static void put_function(Line *line, const Vm *vm, TValue function)
{
    put(line, "function");
    if (!ttisLclosure(&function)) {
        put(line, ttislcf(&function) ? " " : "");
        put(line, ttislcf(&function) ? value_builtin(function)->name : "");
        return;
    }
    const Proto *proto = clLvalue(&function)->p;
    char name[FUNCTION_NAME_SIZE];
    function_name(vm, proto, name);
    if (*name && strcmp(name, "function") != 0) {
        put(line, " ");
        put_glyphs(line, name);
    }
    put(line, "(");
    for (int index = 0; index < proto->numparams; index++) {
        put(line, index ? ", " : "");
        put_glyphs(line, getstr(proto->locvars[index].varname));
    }
    put(line, !proto->is_vararg ? ")" : proto->numparams ? ", ...)" : "...)");
}

static const char *status_of(const Vm *vm, const lua_State *coroutine)
{
    if (coroutine->status == THREAD_ACTIVE)
        return coroutine == vm->thread ? "running" : "normal";
    return coroutine->status == THREAD_DEAD ? "dead" : "suspended";
}

static fc8_type type_of(TValue value)
{
    switch (ttypenv(&value)) {
    case LUA_TBOOLEAN:
        return FC8_TYPE_BOOLEAN;
    case LUA_TNUMBER:
        return FC8_TYPE_NUMBER;
    case LUA_TSTRING:
        return FC8_TYPE_STRING;
    case LUA_TTABLE:
        return FC8_TYPE_TABLE;
    case LUA_TFUNCTION:
        return FC8_TYPE_FUNCTION;
    case LUA_TTHREAD:
        return FC8_TYPE_COROUTINE;
    default:
        return FC8_TYPE_NIL;
    }
}

void describe_value(const fc8_console *console, TValue value, fc8_value *out)
{
    const Vm *vm = &console->machine.vm;
    Variables members = inspect_members(console, value);
    *out = (fc8_value){.type = type_of(value), .members = members.count};
    if (out->type == FC8_TYPE_NUMBER || out->type == FC8_TYPE_BOOLEAN)
        out->number = value_number(value);
    else if (out->type >= FC8_TYPE_TABLE && !ttislcf(&value))
        out->id = value_identity(value);

    Line line = line_in(out->text, sizeof out->text);
    if (out->type == FC8_TYPE_TABLE) {
        out->length = (size_t)describe_length(value_table(value));
        put_table(&line, &members, out->length);
    } else if (out->type == FC8_TYPE_FUNCTION) {
        put_function(&line, vm, value);
    } else if (out->type == FC8_TYPE_COROUTINE) {
        put(&line, "coroutine, ");
        put(&line, status_of(vm, thvalue(&value)));
    } else {
        put_plain(&line, value);
    }
    variables_free(&members);
}
