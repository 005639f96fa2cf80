#include "session/host_tape.h"

#include "session/netplay/cart_record.h"

#include <string.h>

// Whether the host sees what the console does.
static bool is_live(const HostTape *tape)
{
    return tape->mode == TAPE_IDLE || tape->mode == TAPE_NOTING;
}

bool host_tape_asks(HostTape *tape)
{
    if (tape->mode == TAPE_REPEATING && tape->repeated == tape->answers.size)
        tape->mode = TAPE_NOTING;
    return is_live(tape);
}

static bool asks_host_for_cart(HostTape *tape)
{
    return host_tape_asks(tape) || tape->mode == TAPE_STOPPED;
}

// There may be no room for it, for want of memory.
void host_tape_pass(HostTape *tape, void *bytes, size_t size)
{
    if (tape->mode == TAPE_NOTING) {
        buffer_append(&tape->answers, bytes, size);
    } else if (tape->mode == TAPE_REPEATING || tape->mode == TAPE_REPLAYING) {
        if (size > tape->answers.size - tape->repeated)
            return;
        if (bytes)
            memcpy(bytes, tape->answers.bytes + tape->repeated, size);
        tape->repeated += size;
    }
}

static void pass_buffer(HostTape *tape, Buffer *buffer)
{
    size_t size = buffer->size;
    host_tape_pass(tape, &size, sizeof size);
    if (size > buffer->size && buffer_reserve(buffer, size))
        buffer->size = size;
    host_tape_pass(tape, buffer->bytes, size);
}

static int32_t give_seed(void *user, uint64_t tick)
{
    HostTape *tape = user;
    int32_t seed = host_tape_asks(tape) ? tape->host.seed(tape->host.user, tick) : 0;
    host_tape_pass(tape, &seed, sizeof seed);
    return seed;
}

static fc8_date give_date(void *user, uint64_t tick, bool local)
{
    HostTape *tape = user;
    fc8_date date = {0};
    if (host_tape_asks(tape))
        date = tape->host.date(tape->host.user, tick, local);
    host_tape_pass(tape, &date, sizeof date);
    return date;
}

static bool find_cart(void *user, const fc8_cart_key *from, const char *name, fc8_cart_key *found,
                      fc8_message *why)
{
    HostTape *tape = user;
    tape->last_search = tape->answers.size;
    bool is_found =
        asks_host_for_cart(tape) && tape->host.find_cart(tape->host.user, from, name, found, why);
    host_tape_pass(tape, &is_found, sizeof is_found);
    host_tape_pass(tape, found, sizeof *found);
    host_tape_pass(tape, why, sizeof *why);
    return is_found;
}

// The cart may have written to it since.
static fc8_cart *read_cart(void *user, const fc8_cart_key *key, fc8_message *why)
{
    HostTape *tape = user;
    fc8_cart *cart =
        asks_host_for_cart(tape) ? tape->host.read_cart(tape->host.user, key, why) : NULL;
    Buffer record = {0};
    if (cart && tape->mode == TAPE_NOTING) {
        record = cart_record_pack(cart);
        tape->answers.has_lost_bytes |= !record.bytes;
    }
    pass_buffer(tape, &record);
    host_tape_pass(tape, why, sizeof *why);
    if (!cart && record.size > 0)
        cart = cart_record_unpack(record, why);
    buffer_free(&record);
    return cart;
}

static void gather_name(void *names, const char *name)
{
    buffer_append(names, name, strlen(name) + 1);
}

static bool list_carts(void *user, const fc8_cart_key *from, const char *folder,
                       void (*add)(void *list, const char *name), void *list)
{
    HostTape *tape = user;
    Buffer names = {0};
    bool is_found = host_tape_asks(tape) &&
                    tape->host.list_carts(tape->host.user, from, folder, gather_name, &names);
    host_tape_pass(tape, &is_found, sizeof is_found);
    pass_buffer(tape, &names);
    for (size_t at = 0; at < names.size; at += strlen((const char *)names.bytes + at) + 1)
        add(list, (const char *)names.bytes + at);
    buffer_free(&names);
    return is_found;
}

static bool read_cartdata(void *user, const char *id, uint8_t bytes[FC8_CARTDATA_SIZE])
{
    HostTape *tape = user;
    bool is_found = host_tape_asks(tape) && tape->host.read_cartdata(tape->host.user, id, bytes);
    host_tape_pass(tape, &is_found, sizeof is_found);
    host_tape_pass(tape, bytes, is_found ? FC8_CARTDATA_SIZE : 0);
    return is_found;
}

static size_t read_serial(void *user, int channel, uint8_t *bytes, size_t size)
{
    HostTape *tape = user;
    size_t room = size;
    size = host_tape_asks(tape) ? tape->host.read_serial(tape->host.user, channel, bytes, size) : 0;
    host_tape_pass(tape, &size, sizeof size);
    size = size < room ? size : room;
    host_tape_pass(tape, bytes, size);
    return size;
}

static bool serial_ready(void *user, int channel)
{
    HostTape *tape = user;
    bool is_ready = host_tape_asks(tape) && tape->host.serial_ready(tape->host.user, channel);
    host_tape_pass(tape, &is_ready, sizeof is_ready);
    return is_ready;
}

// This one is repeated, since a pause in between saves the snapshot's older data.
static void write_cartdata(void *user, const char *id, const uint8_t bytes[FC8_CARTDATA_SIZE])
{
    const HostTape *tape = user;
    if (tape->mode != TAPE_STOPPED && tape->mode != TAPE_REPLAYING)
        tape->host.write_cartdata(tape->host.user, id, bytes);
}

static void store_cart(void *user, const fc8_cart_key *from, const char *name, size_t address,
                       const uint8_t *bytes, size_t size)
{
    const HostTape *tape = user;
    if (is_live(tape))
        tape->host.store_cart(tape->host.user, from, name, address, bytes, size);
}

static void print(void *user, const fc8_printout *printout)
{
    const HostTape *tape = user;
    if (is_live(tape))
        tape->host.print(tape->host.user, printout);
}

static void command(void *user, const fc8_command *command)
{
    const HostTape *tape = user;
    if (is_live(tape))
        tape->host.command(tape->host.user, command);
}

static void warn(void *user, const char *text)
{
    const HostTape *tape = user;
    if (is_live(tape))
        tape->host.warn(tape->host.user, text);
}

static void write_serial(void *user, int channel, const uint8_t *bytes, size_t size)
{
    const HostTape *tape = user;
    if (is_live(tape))
        tape->host.write_serial(tape->host.user, channel, bytes, size);
}

fc8_host host_tape_wrap(HostTape *tape, const fc8_host *host)
{
    tape->host = *host;
    return (fc8_host){tape,       give_seed,  give_date,     find_cart,      read_cart,
                      store_cart, list_carts, read_cartdata, write_cartdata, print,
                      command,    warn,       read_serial,   write_serial,   serial_ready};
}
