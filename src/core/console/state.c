// Save states. docs/save-states.md has the format, of which every version must keep loading.
#include "base/little_endian.h"
#include "base/message.h"
#include "core/builtins/builtins.h"
#include "core/console/console.h"
#include "core/vm/persist/persist.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

// The header's fields, each a little-endian word after the magic.
#define MAGIC "fc8state"
enum { VERSION_AT = sizeof MAGIC - 1, SIZE_AT = 12, CHECKSUM_AT = 16, HEADER_SIZE = 20 };

typedef struct {
    uint32_t first_code_hash;
    fc8_cart_key cart;
    uint32_t code_hash;
} Identity;

static void stream_identity(Identity *identity, Stream *stream)
{
    STREAM_FIELD(stream, identity->first_code_hash, 0, UINT32_MAX);
    stream_text(stream, identity->cart.text, FC8_NAME_SIZE);
    STREAM_FIELD(stream, identity->code_hash, 0, UINT32_MAX);
}

static void stream_parameter(Parameter *parameter, Stream *stream)
{
    STREAM_FIELD(stream, parameter->size, 0, PARAMETER_SIZE);
    stream_bytes(stream, parameter->text, (size_t)parameter->size);
}

static void stream_breadcrumbs(Machine *machine, Stream *stream)
{
    STREAM_FIELD(stream, machine->breadcrumb_count, 0, MAX_BREADCRUMBS);
    for (int index = 0; index < machine->breadcrumb_count; index++) {
        Breadcrumb *crumb = &machine->breadcrumbs[index];
        stream_text(stream, crumb->cart.text, FC8_NAME_SIZE);
        stream_text(stream, crumb->label, BREADCRUMB_SIZE);
        stream_parameter(&crumb->parameter, stream);
    }
}

static void stream_error(fc8_error *error, Stream *stream)
{
    STREAM_FIELD(stream, error->is_syntax_error, false, true);
    stream_text(stream, error->message.text, FC8_MESSAGE_SIZE);
    stream_text(stream, error->source_line.text, FC8_MESSAGE_SIZE);
    STREAM_FIELD(stream, error->call_count, 0, FC8_MAX_CALLS);
    for (fc8_place *place = error->calls; place < error->calls + error->call_count; place++) {
        stream_text(stream, place->file, sizeof place->file);
        STREAM_FIELD(stream, place->line, 0, INT32_MAX);
        STREAM_FIELD(stream, place->tab, 0, INT32_MAX);
        STREAM_FIELD(stream, place->tab_line, 0, INT32_MAX);
        stream_text(stream, place->function, sizeof place->function);
    }
}

// All but the Lua state. What has a fixed size comes first, which suits those who store deltas.
static void stream_console(fc8_console *console, Stream *stream)
{
    enum { LONGEST_WAIT = FC8_TICK_RATE };
    Machine *machine = &console->machine;
    stream_bytes(stream, machine->rom, FC8_ROM_SIZE);
    ram_stream(&machine->ram, stream);
    display_stream(&machine->display, stream);
    gfx_stream(&machine->gfx, stream);
    audio_stream(&machine->audio, stream);
    input_stream(&machine->input, stream);
    cartdata_stream(&machine->cartdata, stream);
    clipboard_stream(&machine->clipboard, stream);
    scheduler_stream(&machine->scheduler, stream);
    menu_items_stream(&machine->menu, stream);
    stream_parameter(&machine->parameter, stream);
    stream_breadcrumbs(machine, stream);
    if (stream->version >= 2) {
        STREAM_FIELD(stream, machine->timing, FC8_TIMING_STEADY, FC8_TIMING_REFERENCE);
        stream_text(stream, machine->bbs_id, FC8_BBS_ID_SIZE);
    } else {
        machine->timing = FC8_TIMING_STEADY;
    }
    screens_stream(&machine->ram, stream);
    STREAM_FIELD(stream, machine->tick, 0, INT64_MAX / 2);
    STREAM_FIELD(stream, console->phase, FC8_RUNNING, FC8_FAILED);
    STREAM_FIELD(stream, console->is_starting, false, true);
    STREAM_FIELD(stream, console->start_wait, 0, LONGEST_WAIT);
    if (stream->version >= 2) {
        STREAM_FIELD(stream, console->is_cleared, false, true);
        STREAM_FIELD(stream, machine->next_reset_tick, 0, INT64_MAX);
    } else {
        console->is_cleared = false;
        machine->next_reset_tick = 0;
    }
    if (console->phase == FC8_FAILED)
        stream_error(&console->error, stream);
}

static uint32_t checksum(const uint8_t *state, size_t size)
{
    return (uint32_t)crc32(0, state + HEADER_SIZE, (uInt)(size - HEADER_SIZE));
}

bool fc8_can_save_state(const fc8_console *console, fc8_message *why)
{
    if (console->can_resume || console_is_abandoned(console))
        return message_fail(why, "the cart is stopped: resume it first");
    return !console_has_vm(console) || persist_can_save(&console->machine.vm) ||
           message_fail(why, "a function that was typed at the prompt is in use");
}

uint8_t *fc8_save_state(const fc8_console *console, size_t *size)
{
    if (!fc8_can_save_state(console, NULL))
        return NULL;
    Stream stream = {.version = STREAM_VERSION};
    uint8_t header[HEADER_SIZE] = MAGIC;
    Identity identity = {console->first_code_hash, console->machine.cart, console->program.hash};
    stream_bytes(&stream, header, sizeof header);
    stream_identity(&identity, &stream);
    stream_console((fc8_console *)console, &stream); // saving writes to no field
    if (console_has_vm(console))
        persist_save(&console->machine.vm, &stream);
    if (stream.failed) {
        buffer_free(&stream.saved);
        return NULL;
    }
    *size = stream.saved.size;
    store32(stream.saved.bytes + VERSION_AT, stream.version);
    store32(stream.saved.bytes + SIZE_AT, (uint32_t)*size);
    store32(stream.saved.bytes + CHECKSUM_AT, checksum(stream.saved.bytes, *size));
    return stream.saved.bytes;
}

#define DAMAGED "the save state is damaged"
#define NO_MEMORY "there is not enough memory to load the save state"
#define OTHER_COMPILER "the save state is from an fc8 that compiles this cart differently"

// Each of these returns what is wrong, or NULL.

static const char *check_header(const uint8_t *state, size_t size)
{
    if (size < HEADER_SIZE || memcmp(state, MAGIC, VERSION_AT) != 0)
        return "this is not an fc8 save state";
    if (load32(state + VERSION_AT) > STREAM_VERSION)
        return "the save state is from a newer fc8";
    size_t stated = load32(state + SIZE_AT);
    if (stated > size)
        return DAMAGED ": it is cut short";
    if (load32(state + VERSION_AT) == 0 || stated < HEADER_SIZE ||
        checksum(state, stated) != load32(state + CHECKSUM_AT))
        return DAMAGED ": its checksum is wrong";
    return NULL;
}

static bool is_first_code(fc8_console *console, uint32_t hash, fc8_message *why)
{
    const fc8_host *host = &console->unsaved.host;
    if (hash == console->first_code_hash)
        return true;
    if (!*console->machine.cart.text)
        return program_select(&console->program, hash);
    fc8_cart *cart = host->read_cart ? host->read_cart(host->user, &(fc8_cart_key){""}, why) : NULL;
    bool is_former = cart && cart->former && program_hash(cart->former) == hash;
    fc8_cart_free(cart);
    return is_former;
}

static const char *insert_program(fc8_console *console, const Identity *identity, fc8_message *why)
{
    const fc8_host *host = &console->unsaved.host;
    console->machine.cart = identity->cart;
    if (program_select(&console->program, identity->code_hash))
        return NULL;
    if (!host->read_cart)
        return "the save state is in another of the game's carts, which cannot be read here";
    fc8_cart *cart = host->read_cart(host->user, &identity->cart, why);
    if (!cart)
        return why->text;
    console_set_program(console, cart);
    fc8_cart_free(cart);
    return program_select(&console->program, identity->code_hash)
               ? NULL
               : "the save state is in one of the game's carts whose code has since changed";
}

static PersistOutcome load_vm(fc8_console *console, Stream *stream, bool as_version_1)
{
    Vm *vm = &console->machine.vm;
    vm->compiles_as_version_1 = as_version_1;
    bool is_compiled = console_compile(console);
    vm->compiles_as_version_1 = false;
    if (!is_compiled)
        return value_is_nil(vm->error) ? PERSIST_NO_MEMORY : PERSIST_OTHER_CODE;
    return persist_load(vm, stream, builtins_find);
}

static const char *load_body(fc8_console *console, Stream *stream, fc8_message *why)
{
    Identity identity = {0};
    stream_identity(&identity, stream);
    if (stream->failed)
        return DAMAGED;
    if (!is_first_code(console, identity.first_code_hash, why))
        return "the save state is of another cart, or of another version of this one";
    const char *fault = insert_program(console, &identity, why);
    if (fault)
        return fault;

    stream_console(console, stream);
    console->sample_count = 0;
    console->can_resume = false;
    machine_note_jump(&console->machine);
    if (stream->failed)
        return DAMAGED;
    if (!console_has_vm(console))
        return NULL;
    // A game that began in version 1 keeps its functions, whichever version saved it last.
    Stream before_vm = *stream;
    PersistOutcome outcome = load_vm(console, stream, false);
    if (outcome == PERSIST_OTHER_CODE) {
        *stream = before_vm;
        outcome = load_vm(console, stream, true);
    }
    switch (outcome) {
    case PERSIST_LOADED:
        return stream->position == stream->size ? NULL : DAMAGED;
    case PERSIST_OTHER_CODE:
        return OTHER_COMPILER;
    case PERSIST_NO_MEMORY:
        return NO_MEMORY;
    default:
        return DAMAGED;
    }
}

static const char *load_or_undo(fc8_console *console, Stream *stream, fc8_message *why)
{
    size_t size = 0;
    const void *snapshot = fc8_snapshot(console, &size);
    void *backup = malloc(size);
    if (!backup)
        return NO_MEMORY;
    memcpy(backup, snapshot, size);
    const char *fault = load_body(console, stream, why);
    if (fault)
        fc8_restore(console, backup, size);
    free(backup);
    return fault;
}

bool fc8_load_state(fc8_console *console, const uint8_t *bytes, size_t size, fc8_message *why)
{
    fc8_message hosts_reason;
    const char *fault = check_header(bytes, size);
    if (!fault) {
        Stream stream = {.source = bytes,
                         .position = HEADER_SIZE,
                         .size = load32(bytes + SIZE_AT),
                         .version = load32(bytes + VERSION_AT)};
        fault = load_or_undo(console, &stream, &hosts_reason);
    }
    return !fault || message_fail(why, "%s", fault);
}
