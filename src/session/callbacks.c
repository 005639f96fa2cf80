// The console's table of host callbacks.
#include "base/message.h"
#include "platform/clock.h"
#include "session/parts.h"

#include <string.h>
#include <zlib.h>

enum { LONGEST_TITLE = 120 };

static int32_t give_seed(void *user, uint64_t tick)
{
    Session *session = user;
    uint32_t entropy = session->netplay.is_on ? session->netplay.home.entropy : session->entropy;
    int32_t seed = (int32_t)crc32_z(entropy, (const uint8_t *)&tick, sizeof tick);
    if (session->playback.conditions.has_seed)
        seed = session->playback.conditions.seed;
    else if (session->config.has_seed)
        seed = session->config.seed;
    recorder_seed(&session->recorder, seed);
    return seed;
}

static WallTime read_clock(const Session *session, uint64_t tick)
{
    if (session->playback.conditions.has_clock)
        return conditions_time(&session->playback.conditions, tick);
    int64_t seconds = session->config.has_clock
                          ? session->config.clock + (int64_t)(tick / FC8_TICK_RATE)
                          : clock_unix_time();
    return (WallTime){seconds, clock_utc_offset(seconds)};
}

static fc8_date give_date(void *user, uint64_t tick, bool local)
{
    Session *session = user;
    const SharedHome *shared = &session->netplay.home;
    if (session->netplay.is_on) {
        session->time = shared->start;
        session->time.seconds += shared->now.frame / FC8_TICK_RATE;
    } else if (!session->has_time || session->time_tick != tick) {
        session->time = read_clock(session, tick);
        session->time_tick = tick;
        session->has_time = true;
        recorder_time(&session->recorder, session->time);
    }
    struct tm date = clock_utc_date(session->time.seconds + (local ? session->time.utc_offset : 0));
    return (fc8_date){date.tm_year + 1900, date.tm_mon + 1, date.tm_mday,
                      date.tm_hour,        date.tm_min,     date.tm_sec};
}

static bool find_cart(void *user, const fc8_cart_key *from, const char *name, fc8_cart_key *found,
                      fc8_message *why)
{
    Session *session = user;
    return session->netplay.is_on ? shared_find_cart(session, from, name, found, why)
                                  : missing_find_cart(session, from, name, found, why);
}

static fc8_cart *read_cart(void *user, const fc8_cart_key *key, fc8_message *why)
{
    Session *session = user;
    return session->netplay.is_on ? shared_read_cart(session, key, why)
                                  : drive_read_cart(&session->drive, key, why);
}

void session_store_cart(Session *session, const fc8_cart_key *from, const char *name,
                        size_t address, Buffer bytes)
{
    fc8_message why;
    if (!drive_store_cart(&session->drive, from, name, address, bytes.bytes, bytes.size, &why))
        notices_warn(&session->notices, why.text);
}

static void store_cart(void *user, const fc8_cart_key *from, const char *name, size_t address,
                       const uint8_t *bytes, size_t size)
{
    Session *session = user;
    if (session->netplay.is_on)
        shared_store_cart(session, from, name, address, BUFFER_VIEW(bytes, size));
    else
        session_store_cart(session, from, name, address, BUFFER_VIEW(bytes, size));
}

static bool read_cartdata(void *user, const char *id, uint8_t bytes[FC8_CARTDATA_SIZE])
{
    Session *session = user;
    if (session->netplay.is_on)
        return shared_read_cartdata(session, id, bytes);
    const Buffer *unsaved = memory_files_find(&session->unsaved_cartdata, id);
    if (unsaved)
        memcpy(bytes, unsaved->bytes, FC8_CARTDATA_SIZE);
    return unsaved || saves_read(&session->saves, id, bytes);
}

static void write_cartdata(void *user, const char *id, const uint8_t bytes[FC8_CARTDATA_SIZE])
{
    Session *session = user;
    if (session->netplay.is_on)
        shared_write_cartdata(session, id, bytes);
    else if (session->is_second_instance)
        memory_files_write(&session->unsaved_cartdata, id, bytes, FC8_CARTDATA_SIZE, false);
    else
        saves_write(&session->saves, id, bytes);
}

static void copy_to_clipboard(const Session *session, const fc8_printout *printout)
{
    Buffer text = {0};
    if (session->setup.set_clipboard && buffer_set(&text, printout->text, printout->size))
        session->setup.set_clipboard(session->setup.user, (const char *)text.bytes);
    buffer_free(&text);
}

void session_print_to_file(Session *session, const fc8_cart_key *from, const fc8_printout *printout)
{
    fc8_message why;
    if (!drive_print(&session->drive, from, printout, &why))
        notices_warn(&session->notices, why.text);
}

static void print(void *user, const fc8_printout *printout)
{
    Session *session = user;
    if (!printout->file) {
        serial_write(&session->serial, FC8_SERIAL_STDOUT, printout->text, printout->size);
        serial_write(&session->serial, FC8_SERIAL_STDOUT, "\n", 1);
    } else if (strcmp(printout->file, "@clip") == 0) {
        copy_to_clipboard(session, printout);
    } else if (session->netplay.is_on) {
        delay_print(session, printout);
    } else {
        session_print_to_file(session, fc8_get_status(session->console).cart, printout);
    }
}

static void set_title(const Session *session, const char *text)
{
    Path title = path_format("%.*s", LONGEST_TITLE, text);
    message_make_plain(title.text);
    if (session->setup.set_title)
        session->setup.set_title(session->setup.user, title.text);
}

// PICO-8 opens a file manager. fc8 starts no other program.
static void name_folder(Session *session)
{
    const Path *folder = session->config.is_writable ? &session->drive.folder
                                                     : &session->tracker.folders[AREA_OVERLAY];
    fc8_message notice;
    message_fail(&notice, "the cart's files are in %s", folder->text);
    notices_warn(&session->notices, notice.text);
}

static void command(void *user, const fc8_command *command)
{
    Session *session = user;
    fc8_message why;
    if (strcmp(command->name, "set_title") == 0)
        set_title(session, command->text);
    else if (strcmp(command->name, "folder") == 0)
        name_folder(session);
    else if (strcmp(command->name, "label") != 0)
        capture_command(session->capture, command);
    else if (!drive_set_label(&session->drive, fc8_get_status(session->console).cart,
                              command->screen, &why))
        notices_warn(&session->notices, why.text);
}

static void warn(void *user, const char *text)
{
    Session *session = user;
    if (!missing_holds_warning(session, text))
        notices_warn(&session->notices, text);
}

static void write_serial(void *user, int channel, const uint8_t *bytes, size_t size)
{
    serial_write(&((Session *)user)->serial, channel, bytes, size);
}

void session_exchange_pins(void *user, uint8_t pins[FC8_PINS], int first, int count)
{
    Session *session = user;
    HostTape *tape = &session->missing.checkpoint.tape;
    if (host_tape_asks(tape))
        session->setup.exchange_pins(session->setup.user, pins, first, count);
    host_tape_pass(tape, pins, FC8_PINS);
}

fc8_host session_host(Session *session)
{
    fc8_host host = {
        .user = session,
        .seed = give_seed,
        .date = give_date,
        .find_cart = find_cart,
        .read_cart = read_cart,
        .store_cart = store_cart,
        .list_carts = answers_list_carts,
        .read_cartdata = read_cartdata,
        .write_cartdata = write_cartdata,
        .print = print,
        .command = command,
        .warn = warn,
        .read_serial = answers_read_serial,
        .write_serial = write_serial,
        .serial_ready = answers_serial_ready,
    };
    return session->setup.asks_for_parts ? host_tape_wrap(&session->missing.checkpoint.tape, &host)
                                         : host;
}
