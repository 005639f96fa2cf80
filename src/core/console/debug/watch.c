// Telling when a field or some memory changes. It only reads, and allocates nothing in Lua.
#include "base/clamp.h"
#include "core/console/inspect/describe.h"

#include <lstring.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BYTES = 8, SHOWN_TEXT = 120 };

// What a watch last found by id. That holds until a collection, or until more objects are made.
typedef struct {
    bool is_known;
    uint64_t run;
    unsigned collections, serial;
    Table *table; // NULL while it does not exist
    TValue key;   // but for a string
} Found;

struct fc8_watch {
    fc8_data data;
    Found found;
    unsigned hash; // of a string key
    TValue value;
    // The old value may be garbage by the time that it is asked for.
    char old_text[SHOWN_TEXT], text[SHOWN_TEXT];
    uint8_t bytes[]; // as last seen, then room for as many again
};

fc8_data fc8_data_of_memory(uint16_t address, int size)
{
    return (fc8_data){
        .kind = FC8_DATA_MEMORY, .address = address, .size = clamp(size, 1, FC8_RAM_SIZE)};
}

fc8_data fc8_data_of_global(const char *name)
{
    fc8_data data = {.kind = FC8_DATA_FIELD, .key_kind = FC8_KEY_STRING};
    data.key_number =
        (int32_t)fc8_text_from_utf8(data.key_text, name, strnlen(name, sizeof data.key_text - 1));
    return data;
}

fc8_data fc8_data_of_field(const fc8_console *console, uint32_t table, const char *name)
{
    fc8_data data = fc8_data_of_global(name);
    data.table = table;
    data.run = console->machine.vm.start_tick;
    return data;
}

bool fc8_data_of_variable(const fc8_console *console, fc8_scope scope, const char *name,
                          fc8_data *data)
{
    const Vm *vm = &console->machine.vm;
    Variable variable;
    if (!inspect_find(console, scope, name, &variable) || variable.kind != VARIABLE_FIELD)
        return false;
    *data = (fc8_data){.kind = FC8_DATA_FIELD};
    if (variable.table != vm->globals) {
        data->table = variable.table->serial;
        data->run = vm->start_tick;
    }
    TValue key = variable.key;
    if (value_is_string(key)) {
        data->key_number = (int32_t)value_text_size(key);
        if (value_text_size(key) > sizeof data->key_text)
            return false;
        memcpy(data->key_text, value_text(key), value_text_size(key));
    } else if (value_is_number(key) || value_is_bool(key)) {
        data->key_kind = value_is_bool(key) ? FC8_KEY_BOOLEAN : FC8_KEY_NUMBER;
        data->key_number = value_is_bool(key) ? value_is_true(key) : value_number(key);
    } else {
        data->key_kind = FC8_KEY_OBJECT;
        data->key_number = (int32_t)value_identity(key);
        data->run = vm->start_tick;
    }
    return !ttislcf(&key);
}

fc8_watch *fc8_watch_create(const fc8_data *data)
{
    int size = data->kind == FC8_DATA_MEMORY ? clamp(data->size, 1, FC8_RAM_SIZE) : 0;
    fc8_watch *watch = calloc(1, sizeof *watch + 2 * (size_t)size);
    if (!watch)
        return NULL;
    watch->data = *data;
    watch->data.size = size;
    if (data->key_kind == FC8_KEY_STRING)
        watch->data.key_number = clamp(data->key_number, 0, (int)sizeof data->key_text);
    return watch;
}

static bool is_made_between(uint32_t id, unsigned before, unsigned now)
{
    return id > before && id <= now;
}

static bool still_holds(const fc8_watch *watch, const Vm *vm)
{
    const Found *found = &watch->found;
    unsigned serial = G(vm->thread)->serial;
    return found->is_known && found->run == vm->start_tick &&
           found->collections == vm->heap.collections &&
           !is_made_between(watch->data.table, found->serial, serial) &&
           (watch->data.key_kind != FC8_KEY_OBJECT ||
            !is_made_between((uint32_t)watch->data.key_number, found->serial, serial));
}

static TValue object_of(const fc8_watch *watch, const fc8_console *console, uint32_t id)
{
    const Vm *vm = &console->machine.vm;
    bool may_exist = watch->data.run == vm->start_tick && id <= G(vm->thread)->serial;
    return may_exist ? inspect_object(console, id) : value_nil();
}

static void find(fc8_watch *watch, const fc8_console *console)
{
    const Vm *vm = &console->machine.vm;
    const fc8_data *data = &watch->data;
    TValue table =
        data->table ? object_of(watch, console, data->table) : value_of_table(vm->globals);
    watch->found = (Found){true,
                           vm->start_tick,
                           vm->heap.collections,
                           G(vm->thread)->serial,
                           value_is_table(table) ? value_table(table) : NULL,
                           value_of_number(data->key_number)};
    if (data->key_kind == FC8_KEY_STRING)
        watch->hash = luaS_hash(data->key_text, (size_t)data->key_number, G(vm->thread)->seed);
    else if (data->key_kind == FC8_KEY_BOOLEAN)
        watch->found.key = value_of_bool(data->key_number);
    else if (data->key_kind == FC8_KEY_OBJECT)
        watch->found.key = object_of(watch, console, (uint32_t)data->key_number);
}

static TValue field_of(const fc8_watch *watch)
{
    Table *table = watch->found.table;
    if (!table)
        return value_nil();
    if (watch->data.key_kind != FC8_KEY_STRING)
        return table_get(table, watch->found.key);
    size_t size = (size_t)watch->data.key_number;
    for (const Node *node = &table->node[watch->hash & table->nodemask]; node; node = gnext(node)) {
        TValue key = node->i_key.tvk;
        if (!value_is_nil(node->i_val) && value_is_string(key) && value_text_size(key) == size &&
            memcmp(value_text(key), watch->data.key_text, size) == 0)
            return node->i_val;
    }
    return value_nil();
}

static void set_text(fc8_watch *watch, const char *text)
{
    memcpy(watch->old_text, watch->text, SHOWN_TEXT);
    size_t size = strnlen(text, SHOWN_TEXT - 1);
    while (size > 0 && (text[size] & 0xc0) == 0x80) // not in mid-character
        size--;
    snprintf(watch->text, SHOWN_TEXT, "%.*s", (int)size, text);
}

static void take_field(fc8_watch *watch, const fc8_console *console, TValue value)
{
    fc8_value described;
    describe_value(console, value, &described);
    watch->value = value;
    set_text(watch, described.text);
}

static bool has_field_changed(fc8_watch *watch, const fc8_console *console)
{
    if (!still_holds(watch, &console->machine.vm))
        find(watch, console);
    TValue value = field_of(watch);
    if (value.bits == watch->value.bits)
        return false;
    take_field(watch, console, value);
    return watch->found.table != NULL; // to be collected is no change
}

static void take_memory(fc8_watch *watch, const uint8_t *bytes)
{
    memmove(watch->bytes, bytes, (size_t)watch->data.size);
    char text[SHOWN_TEXT] = "";
    for (int index = 0; index < watch->data.size && index <= SHOWN_BYTES; index++) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, index < SHOWN_BYTES ? "%s0x%02x" : "%s...",
                 index ? " " : "", bytes[index]);
    }
    set_text(watch, text);
}

static const uint8_t *read_memory(fc8_watch *watch, const fc8_console *console)
{
    uint8_t *bytes = watch->bytes + watch->data.size;
    ram_read(&console->machine.ram, watch->data.address, bytes, watch->data.size);
    return bytes;
}

void fc8_watch_reset(fc8_watch *watch, const fc8_console *console)
{
    watch->found = (Found){0};
    if (watch->data.kind == FC8_DATA_MEMORY) {
        take_memory(watch, read_memory(watch, console));
        return;
    }
    if (console_has_vm(console))
        find(watch, console);
    take_field(watch, console, field_of(watch));
}

bool fc8_watch_has_changed(fc8_watch *watch, const fc8_console *console)
{
    if (watch->data.kind == FC8_DATA_FIELD)
        return has_field_changed(watch, console);
    const uint8_t *bytes = read_memory(watch, console);
    if (memcmp(bytes, watch->bytes, (size_t)watch->data.size) == 0)
        return false;
    take_memory(watch, bytes);
    return true;
}

fc8_message fc8_watch_describe(const fc8_watch *watch)
{
    fc8_message message;
    snprintf(message.text, sizeof message.text, "%s -> %s", watch->old_text, watch->text);
    return message;
}
