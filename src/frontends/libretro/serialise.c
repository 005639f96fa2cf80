#include "frontends/libretro/serialise.h"

#include "base/little_endian.h"
#include "base/message.h"

#include <string.h>

// The header is 32-bit little-endian words.
enum { WORD_MAGIC, WORD_KIND, WORD_BODY_SIZE, WORD_FIRST_FIELD, FIELD_COUNT = 21 };
enum {
    WORD_VERSION = WORD_FIRST_FIELD + FIELD_COUNT,
    WORD_INPUT_SIZE,
    WORD_HOME_SIZE,
    WORD_ENTROPY
};
enum { HEADER_SIZE = 128 };
enum { VERSION = 2 }; // version 1 has a zero there, and ends with its body
enum { MAGIC = 'F' | 'C' << 8 | '8' << 16 | 'L' << 24 };
enum { KIND_STATE, KIND_SNAPSHOT };

typedef struct {
    int *value;
    uint32_t most;
} Field;

typedef struct {
    Field at[FIELD_COUNT];
} Fields;

// Run-ahead goes back every frame, so the menu and the pad's mouse must go back with the console.
// Stored blocks fix this order.
static Fields fields_of(Content *content, PausePlace *place)
{
    Devices *devices = &content->devices;
    return (Fields){{
        {&place->is_paused, 1},
        {&place->cursor, MENU_MAX_ROWS - 1},
        {&place->scroll, MESSAGE_PAGE_LINES - 1},
        {(int *)&content->nav.held, UINT8_MAX},
        {&content->nav.held_ticks, INT32_MAX / 2},
        {&content->nav.start_settles, NAV_BOUNCE_TICKS},
        {&devices->pointer.x, INT16_MAX},
        {&devices->pointer.y, INT16_MAX},
        {&devices->dpad_is_switched, 1},
        {&devices->toggle_is_held, 1},
        {&devices->blocked[0], UINT8_MAX},
        {&devices->blocked[1], UINT8_MAX},
        {&devices->blocked[2], UINT8_MAX},
        {&devices->blocked[3], UINT8_MAX},
        {&devices->blocked[4], UINT8_MAX},
        {&devices->blocked[5], UINT8_MAX},
        {&devices->blocked[6], UINT8_MAX},
        {&devices->blocked[7], UINT8_MAX},
        {&content->silence_is_long, 1},
        {&place->shows_saves, 1},
        {&place->page, UINT16_MAX},
    }};
}

// What else the next frame's input depends on, which must be the same for all peers.
typedef struct {
    int last_pointer_x, last_pointer_y, motion_x, motion_y;
    KeySet polled_keys;
    CoreOptions options;
} InputPart;

static void stream_input(InputPart *part, Stream *stream)
{
    STREAM_FIELD(stream, part->last_pointer_x, INT16_MIN, INT16_MAX);
    STREAM_FIELD(stream, part->last_pointer_y, INT16_MIN, INT16_MAX);
    STREAM_FIELD(stream, part->motion_x, INT16_MIN, INT16_MAX);
    STREAM_FIELD(stream, part->motion_y, INT16_MIN, INT16_MAX);
    stream_bytes(stream, part->polled_keys, sizeof part->polled_keys);
    core_options_stream(&part->options, stream);
}

static uint32_t get_word(const uint8_t *block, size_t index)
{
    return load32(block + index * 4);
}

static void put_word(uint8_t *block, size_t index, uint32_t value)
{
    store32(block + index * 4, value);
}

typedef enum {
    FOR_PLAYER,
    FOR_THIS_INSTANCE, // of run-ahead: it never leaves, and so may hold the console's own memory
    FOR_SECOND_INSTANCE,
    FOR_NETPLAY,
} Purpose;

static Purpose ask_purpose(const FrontEnd *front_end)
{
#ifdef RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT
    int context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    front_end->environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context);
    if (context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE)
        return FOR_THIS_INSTANCE;
    if (context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY)
        return FOR_SECOND_INSTANCE;
    if (context == RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY)
        return FOR_NETPLAY;
#else // a libretro.h too old to ask with
    (void)front_end;
#endif
    return FOR_PLAYER;
}

// The list of earlier saves is of this machine's.
static void go_to(Content *content, const PausePlace *place)
{
    if (session_is_shared(content->session))
        pause_free(&content->pause);
    pause_go_to(&content->pause, place);
}

// The purpose of a block is the only sign of netplay. A front end does not run ahead during it.
static Purpose follow_purpose(Content *content)
{
    Purpose purpose = ask_purpose(content->front_end);
    if (purpose == FOR_NETPLAY) {
        bool is_beginning = !session_is_shared(content->session);
        PausePlace place = pause_place(&content->pause);
        session_keep_netplay(content->session);
        if (is_beginning) {
            go_to(content, &place);
            ram_mirror_refresh(&content->ram, content->session);
        }
    } else if (purpose != FOR_PLAYER) {
        session_end_netplay(content->session);
    }
    return purpose;
}

void serialise_prepare(Content *content)
{
    follow_purpose(content);
}

// What follows the header, in this order.
enum { PART_BODY, PART_INPUT, PART_HOME, PARTS };

static const size_t size_words[PARTS] = {WORD_BODY_SIZE, WORD_INPUT_SIZE, WORD_HOME_SIZE};

// Returns the bytes used, or 0 if they do not fit.
static size_t put_block(Content *content, uint8_t *block, size_t size, uint32_t kind,
                        const Buffer parts[PARTS])
{
    size_t used = HEADER_SIZE;
    for (int part = 0; part < PARTS; part++)
        used += parts[part].size;
    if (used > size)
        return 0;
    memset(block, 0, HEADER_SIZE);
    put_word(block, WORD_MAGIC, MAGIC);
    put_word(block, WORD_KIND, kind);
    put_word(block, WORD_VERSION, VERSION);
    PausePlace place = pause_place(&content->pause);
    Fields fields = fields_of(content, &place);
    for (size_t i = 0; i < FIELD_COUNT; i++)
        put_word(block, WORD_FIRST_FIELD + i, (uint32_t)*fields.at[i].value);
    uint8_t *next = block + HEADER_SIZE;
    for (int part = 0; part < PARTS; next += parts[part++].size) {
        put_word(block, size_words[part], (uint32_t)parts[part].size);
        if (parts[part].size > 0)
            memcpy(next, parts[part].bytes, parts[part].size);
    }
    return used;
}

static Buffer save_input(const Content *content)
{
    const Devices *devices = &content->devices;
    InputPart part = {.last_pointer_x = devices->last_pointer_x,
                      .last_pointer_y = devices->last_pointer_y,
                      .motion_x = devices->pointer.motion_x,
                      .motion_y = devices->pointer.motion_y,
                      .options = content->options};
    memcpy(part.polled_keys, content->keyboard.polled, sizeof part.polled_keys);
    Stream stream = {0};
    stream_input(&part, &stream);
    if (stream.failed)
        buffer_free(&stream.saved);
    return stream.saved;
}

static bool save_snapshot(Content *content, uint8_t *block, size_t size, Buffer input)
{
    Buffer parts[PARTS] = {[PART_INPUT] = input};
    parts[PART_BODY].bytes =
        (uint8_t *)fc8_snapshot(session_console(content->session), &parts[PART_BODY].size);
    return put_block(content, block, size, KIND_SNAPSHOT, parts);
}

static bool save_state(Content *content, uint8_t *block, size_t size, Buffer input, bool has_home,
                       fc8_message *why)
{
    Buffer parts[PARTS] = {[PART_INPUT] = input};
    Buffer *state = &parts[PART_BODY];
    state->bytes = fc8_save_state(session_console(content->session), &state->size);
    if (has_home)
        parts[PART_HOME] = session_save_shared(content->session);
    bool is_made = state->bytes && input.bytes && (parts[PART_HOME].bytes || !has_home);
    size_t used = is_made ? put_block(content, block, size, KIND_STATE, parts) : 0;
    if (used)
        memset(block + used, 0, size - used);
    else if (is_made)
        message_fail(why, "a state of %zu bytes does not fit in %zu",
                     state->size + parts[PART_HOME].size, size);
    else
        message_fail(why, "there is no memory for a state");
    fc8_free(state->bytes);
    buffer_free(&parts[PART_HOME]);
    return used;
}

// A second instance asks for the key events and gives its own memory map as it loads the cart. Only
// this one makes blocks for it.
static void take_back_from_second_instance(Content *content)
{
    content_claim_keyboard(content);
    if (!content->has_second_instance)
        ram_mirror_describe(&content->ram, content->session, content->front_end->environment);
}

bool serialise_save(Content *content, uint8_t *block, size_t size, fc8_message *why)
{
    Purpose purpose = follow_purpose(content);
    content->is_synced |= purpose == FOR_NETPLAY;
    if (purpose == FOR_SECOND_INSTANCE)
        take_back_from_second_instance(content);
    content->has_second_instance = purpose == FOR_SECOND_INSTANCE;
    content->has_saved = true;
    ram_mirror_apply(&content->ram, content->session);

    // Without its home, a guest's state would pass for a game of its own.
    bool has_home = purpose == FOR_NETPLAY || session_is_guest(content->session);
    Buffer input = save_input(content);
    bool is_saved = (purpose == FOR_THIS_INSTANCE && !has_home && input.bytes &&
                     save_snapshot(content, block, size, input)) ||
                    save_state(content, block, size, input, has_home, why);
    buffer_free(&input);
    if (is_saved && purpose == FOR_SECOND_INSTANCE)
        put_word(block, WORD_ENTROPY, session_entropy(content->session));
    return is_saved;
}

static bool find_parts(const uint8_t *block, size_t size, Buffer parts[PARTS], fc8_message *why)
{
    if (size < HEADER_SIZE || get_word(block, WORD_MAGIC) != MAGIC)
        return message_fail(why, "this is no state of fc8's libretro core");
    if (get_word(block, WORD_VERSION) > VERSION)
        return message_fail(why, "the state is from a newer fc8");
    size_t at = HEADER_SIZE;
    for (int part = 0; part < PARTS; at += parts[part++].size) {
        parts[part] = BUFFER_VIEW(block + at, get_word(block, size_words[part]));
        if (parts[part].size > size - at)
            return message_fail(why, "the state is cut short");
    }
    return true;
}

static bool load_body(Content *content, uint32_t kind, const Buffer parts[PARTS], Purpose purpose,
                      fc8_message *why)
{
    Session *session = content->session;
    Buffer body = parts[PART_BODY];
    if (kind == KIND_SNAPSHOT && purpose == FOR_THIS_INSTANCE) {
        session_restore_snapshot(session, body.bytes, body.size);
        return true;
    }
    if (kind != KIND_STATE)
        return message_fail(why, "the state is damaged, or was made for run-ahead");
    if (parts[PART_HOME].size > 0 || session_is_shared(session))
        return session_restore_shared(session, body, parts[PART_HOME], purpose == FOR_NETPLAY, why);
    return session_restore(session, body.bytes, body.size, purpose != FOR_PLAYER, why);
}

static void load_fields(Content *content, const uint8_t *block, const InputPart *input)
{
    PausePlace place = {0};
    Fields fields = fields_of(content, &place);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        uint32_t word = get_word(block, WORD_FIRST_FIELD + i);
        *fields.at[i].value = word <= fields.at[i].most ? (int)word : 0;
    }
    go_to(content, &place);

    Devices *devices = &content->devices;
    devices->last_pointer_x = input->last_pointer_x;
    devices->last_pointer_y = input->last_pointer_y;
    devices->pointer.motion_x = input->motion_x;
    devices->pointer.motion_y = input->motion_y;
    memcpy(content->keyboard.polled, input->polled_keys, sizeof input->polled_keys);
}

bool serialise_load(Content *content, const uint8_t *block, size_t size, fc8_message *why)
{
    Buffer parts[PARTS] = {0};
    if (!find_parts(block, size, parts, why))
        return false;
    InputPart input = {.options = content->options};
    Stream stream = {.source = parts[PART_INPUT].bytes, .size = parts[PART_INPUT].size};
    if (stream.size > 0)
        stream_input(&input, &stream);
    if (stream.failed)
        return message_fail(why, "the state is damaged");

    Purpose purpose = follow_purpose(content);
    if (!load_body(content, get_word(block, WORD_KIND), parts, purpose, why))
        return false;
    load_fields(content, block, &input);
    content->is_synced |= purpose == FOR_NETPLAY;
    if (content->is_synced)
        content->options = input.options;
    if (purpose == FOR_SECOND_INSTANCE && !content->has_saved) {
        session_become_second_instance(content->session, get_word(block, WORD_ENTROPY));
        keyboard_forget_events(&content->keyboard);
    }
    ram_mirror_refresh(&content->ram, content->session);
    content->picture_is_stale = true;
    return true;
}
