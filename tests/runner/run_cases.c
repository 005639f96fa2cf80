// run_cases FILE [NAME_PREFIX]: plays each case, and compares it with what PICO-8 did.
#include "platform/files.h"
#include "runner/case_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zlib.h>

// The seed and clock of the recordings.
enum { SEED = 1 << 16, CLOCK = 1767268800 };

// Line 1 of every case: p() prints values exactly, and dump() prints memory in hex.
static const char cart_head[] =
    "pico-8 cartridge // http://www.pico-8.com\nversion 43\n__lua__\n"
    "function p(...) local line,gap='','' for k=1,select('#',...) do local x=select(k,...) "
    "if type(x)=='string' then x='\"'..x..'\"' else x=tostr(x,type(x)=='number' and 1 or nil) end "
    "line..=gap..x gap=' ' end printh(line) end "
    "function dump(from,count) local hex='' for k=1,count do "
    "hex..=sub(tostr(@(from+k-1),1),5,6) end printh(hex) end\n";

typedef struct {
    int status;
    char picture[9];
    uint32_t sound;
    char *printed;
    fc8_message failure;
} Outcome;

typedef struct {
    FILE *printed;
    char *cart;
} CaseHost;

static int32_t fixed_seed(void *user, uint64_t tick)
{
    (void)user, (void)tick;
    return SEED;
}

static fc8_date fixed_date(void *user, uint64_t tick, bool local)
{
    (void)user, (void)local;
    time_t now = CLOCK + (time_t)(tick / FC8_TICK_RATE);
    struct tm t;
    gmtime_r(&now, &t);
    return (fc8_date){t.tm_year + 1900, t.tm_mon + 1, t.tm_mday, t.tm_hour, t.tm_min, t.tm_sec};
}

static void collect_printout(void *user, const fc8_printout *printout)
{
    const CaseHost *host = user;
    if (printout->file)
        return;
    fwrite(printout->text, 1, printout->size, host->printed);
    fputc('\n', host->printed);
}

static bool find_case(void *user, const fc8_cart_key *from, const char *name, fc8_cart_key *found,
                      fc8_message *why)
{
    (void)user, (void)why;
    *found = *from;
    return strcmp(name, "case.p8") == 0;
}

static fc8_cart *read_case(void *user, const fc8_cart_key *key, fc8_message *why)
{
    (void)key;
    const CaseHost *host = user;
    return fc8_cart_parse((const uint8_t *)host->cart, strlen(host->cart), NULL, why);
}

static void apply_inputs(const Case *test, int tick, fc8_input *input)
{
    input->typed_count = 0;
    for (const CaseInput *line = test->inputs; line < test->inputs + test->input_count; line++) {
        if (line->tick != tick)
            continue;
        if (line->device == CASE_PAD) {
            input->buttons[(unsigned)line->values[0] % FC8_PLAYERS] = (uint8_t)line->values[1];
        } else if (line->device == CASE_MOUSE) {
            input->mouse_x = line->values[0];
            input->mouse_y = line->values[1];
            input->mouse_buttons = line->values[2];
        } else if (input->typed_count < FC8_MAX_TYPED) {
            input->typed[input->typed_count++] = (uint8_t)line->values[0];
        }
    }
}

static uLong picture_checksum(const fc8_console *console)
{
    uint32_t pixels[FC8_PIXELS];
    uint8_t rgb[FC8_PIXELS * 3];
    fc8_picture_xrgb(console, pixels);
    for (size_t i = 0; i < sizeof rgb; i++)
        rgb[i] = (uint8_t)(pixels[i / 3] >> (16 - 8 * (i % 3)));
    return crc32(0, rgb, sizeof rgb);
}

// Extends a checksum by this tick's samples, in the byte order of a WAV file.
static uint32_t sound_checksum(const fc8_console *console, uint32_t checksum)
{
    size_t count;
    const int16_t *samples = fc8_sound(console, &count);
    for (size_t i = 0; i < count; i++) {
        uint8_t bytes[] = {(uint8_t)samples[i], (uint8_t)(samples[i] >> 8)};
        checksum = (uint32_t)crc32(checksum, bytes, sizeof bytes);
    }
    return checksum;
}

// The picture is the last tick's checksum, or that of all of them written one to a line.
static void run_ticks(fc8_console *console, const Case *test, Outcome *outcome)
{
    fc8_input input = {0};
    uLong all_ticks = 0;
    for (int tick = 0; tick < test->ticks; tick++) {
        apply_inputs(test, tick, &input);
        fc8_tick(console, &input);
        if (test->has_sound)
            outcome->sound = sound_checksum(console, outcome->sound);
        if (!test->every_tick && tick < test->ticks - 1)
            continue;
        snprintf(outcome->picture, sizeof outcome->picture, "%08lx", picture_checksum(console));
        if (tick > 0)
            all_ticks = crc32(all_ticks, (const Bytef *)"\n", 1);
        all_ticks = crc32(all_ticks, (const Bytef *)outcome->picture, 8);
    }
    if (test->every_tick)
        snprintf(outcome->picture, sizeof outcome->picture, "%08lx", all_ticks);

    const fc8_error *error = fc8_failure(console);
    if (error) {
        outcome->status = 1;
        outcome->failure = error->message;
        memcpy(outcome->picture, "-", 2);
    }
}

static Outcome play(const Case *test)
{
    Outcome outcome = {0};
    size_t printed_size;
    CaseHost host = {.printed = open_memstream(&outcome.printed, &printed_size)};
    fc8_console *console = fc8_create(&(fc8_host){.user = &host,
                                                  .seed = fixed_seed,
                                                  .date = fixed_date,
                                                  .print = collect_printout,
                                                  .find_cart = find_case,
                                                  .read_cart = read_case});
    if (!host.printed || !console || asprintf(&host.cart, "%s%s", cart_head, test->code) < 0)
        abort();

    fc8_cart *cart = read_case(&host, NULL, &outcome.failure);
    if (cart) {
        fc8_start(console, cart, "");
        run_ticks(console, test, &outcome);
    } else {
        outcome.status = 2;
    }
    fc8_destroy(console);
    fc8_cart_free(cart);
    free(host.cart);
    fclose(host.printed);
    return outcome;
}

static void show_first_difference(const char *expected, const char *got)
{
    size_t start = 0;
    int line = 1;
    for (size_t i = 0; expected[i] == got[i]; i++) {
        if (got[i] == '\n') {
            start = i + 1;
            line++;
        }
    }
    printf("printed line %d\n    expected %.*s\n    got      %.*s\n", line,
           (int)strcspn(expected + start, "\n"), expected + start, (int)strcspn(got + start, "\n"),
           got + start);
}

static bool passes(const Case *test)
{
    Outcome got = play(test);
    bool same_text = strcmp(got.printed, test->printed) == 0;
    bool same_picture = strcmp(got.picture, test->picture) == 0;
    bool same = got.status == test->status && same_text && same_picture && got.sound == test->sound;
    if (!same) {
        printf("FAIL %s: ", test->name);
        if (got.status != test->status)
            printf("status %d, expected %d: %s\n", got.status, test->status, got.failure.text);
        else if (!same_text)
            show_first_difference(test->printed, got.printed);
        else if (!same_picture)
            printf("picture %s, expected %s\n", got.picture, test->picture);
        else
            printf("sound %08x, expected %08x\n", got.sound, test->sound);
    }
    free(got.printed);
    return same;
}

int main(int argc, char **argv)
{
    fc8_message why = {"usage: run_cases FILE [NAME_PREFIX]"};
    char *text = argc > 1 ? (char *)files_read(argv[1], FILES_CART_LIMIT, &why).bytes : NULL;
    if (!text) {
        fprintf(stderr, "%s\n", why.text);
        return 2;
    }
    const char *prefix = argc > 2 ? argv[2] : "";
    int passed = 0, failed = 0;
    for (char *rest = text; rest;) {
        Case test;
        const char *fault = case_file_next(&rest, &test);
        if (strncmp(test.name, prefix, strlen(prefix)) != 0)
            continue;
        if (fault)
            printf("FAIL %s: %s\n", test.name, fault);
        if (!fault && passes(&test))
            passed++;
        else
            failed++;
    }
    free(text);
    printf("%d of %d cases pass\n", passed, passed + failed);
    return failed > 0 || passed == 0;
}
