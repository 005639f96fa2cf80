// time_typing ROUNDS: times keystrokes in the code editor, in carts at PICO-8's limit of
// characters.
#include "fc8/fc8.h"
#include "platform/clock.h"
#include "studio/desk/desk.h"
#include "studio/document/derive.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEYSTROKES = 200, SMALL_SIZE = 1000, TICKS_A_SECOND = 60 };

// Each is repeated, with another number for its "%d".
static const struct {
    const char *name, *format;
} styles[] = {
    {"program",
     "-- moves one\nfunction move%d(a)\n\tif btn(0) and a.x>8 then\n\t\ta.x-=a.speed*1.5\n"
     "\t\tspr(a.frame,a.x,a.y) print(\"left\",0,0,7)\n\tend\nend\n"},
    {"one dense line", "a=-b+c*(d-e)/f[g]..%d;"},
    {"empty lines", "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\na=%d"},
};

typedef struct {
    Workspace workspace;
    Desk desk;
    Gui gui;
    Canvas canvas;
} Bench;

static double milliseconds_since(int64_t start)
{
    return (double)(clock_now() - start) * 1000 / CLOCK_SECOND;
}

static void send(Bench *bench, Event event)
{
    gui_begin(&bench->gui, &bench->canvas, &event);
    desk_show(&bench->desk, &bench->gui);
    gui_begin(&bench->gui, &bench->canvas, NULL);
    desk_show(&bench->desk, &bench->gui);
}

static bool open_bench(Bench *bench, const char *format, size_t size)
{
    Buffer code = {0};
    size_t whole = 0;
    for (int number = 0; code.size <= size && !code.has_lost_bytes; number++) {
        whole = code.size;
        buffer_append_format(&code, format, number * 7919 % 30011);
    }
    *bench = (Bench){.workspace.document = document_create(), .desk.workspace = &bench->workspace};
    bool is_open = buffer_finish(&code, NULL) && bench->workspace.document;
    if (is_open)
        memset(code.bytes + whole, ' ', size - whole);
    is_open = is_open &&
              document_set_part(bench->workspace.document, PART_CODE, code.bytes, size) &&
              desk_open_editor(&bench->desk, EDITOR_CODE, &code_editor);
    buffer_free(&code);
    if (is_open)
        send(bench, (Event){.kind = EVENT_KEY, .key = PRESS_DOWN, .modifiers = WITH_CTRL});
    return is_open;
}

static void close_bench(Bench *bench)
{
    desk_close_editors(&bench->desk);
    document_free(bench->workspace.document);
}

// A letter and Backspace in turn, each with a tick.
static double time_keystroke(Bench *bench)
{
    int64_t start = clock_now();
    for (int stroke = 0; stroke < KEYSTROKES; stroke++) {
        int key = stroke % 2 ? PRESS_BACKSPACE : 'a';
        send(bench, (Event){.kind = EVENT_KEY, .key = key});
        if (key == 'a')
            send(bench, (Event){.kind = EVENT_TEXT, .text = "a"});
        send(bench, (Event){.kind = EVENT_KEY_UP, .key = key});
        desk_tick(&bench->desk);
    }
    return milliseconds_since(start) / KEYSTROKES;
}

typedef struct {
    double keystroke, small_keystroke, count, syntax, pack;
} Times;

static void time_pause(const Document *document, Times *least)
{
    static fc8_error error;
    int64_t start = clock_now();
    fc8_cart *cart = document_derive(document, NULL, NULL);
    if (!cart)
        return;
    fc8_cart_tokens(cart);
    least->count = fmin(least->count, milliseconds_since(start));
    start = clock_now();
    fc8_cart_compiles(cart, &error);
    least->syntax = fmin(least->syntax, milliseconds_since(start));
    start = clock_now();
    fc8_cart_packed_size(cart);
    least->pack = fmin(least->pack, milliseconds_since(start));
    fc8_cart_free(cart);
}

int main(int argc, char **argv)
{
    static Bench large, small;
    long rounds = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (rounds < 1) {
        fputs("usage: time_typing ROUNDS\n", stderr);
        return 2;
    }
    printf("%-16s %9s %9s %9s %9s %9s %9s\n", "ms", "keystroke", "of a tick", "vs small", "counts",
           "syntax", "packing");
    for (size_t style = 0; style < sizeof styles / sizeof *styles; style++) {
        if (!open_bench(&large, styles[style].format, FC8_CHARACTER_LIMIT) ||
            !open_bench(&small, styles[style].format, SMALL_SIZE))
            return 1;
        Times least = {INFINITY, INFINITY, INFINITY, INFINITY, INFINITY};
        for (long round = 0; round < rounds; round++) {
            least.keystroke = fmin(least.keystroke, time_keystroke(&large));
            least.small_keystroke = fmin(least.small_keystroke, time_keystroke(&small));
            time_pause(large.workspace.document, &least);
        }
        printf("%-16s %9.2f %9.3f %9.1f %9.2f %9.2f %9.0f\n", styles[style].name, least.keystroke,
               least.keystroke * TICKS_A_SECOND / 1000, least.keystroke / least.small_keystroke,
               least.count, least.syntax, least.pack);
        close_bench(&large);
        close_bench(&small);
    }
    return 0;
}
