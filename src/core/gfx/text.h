// print(): P8SCII text with its control codes.
//
//     text_begin(&job.printer, ram, scrolls);
//     while (text_run(&job) != TEXT_DONE) { ...let a frame pass... }
#ifndef FC8_CORE_GFX_TEXT_H
#define FC8_CORE_GFX_TEXT_H

#include "core/gfx/gfx.h"

// The first seven are the bits of RAM_PRINT_DEFAULTS.
enum {
    TEXT_PADDED = 0x02,
    TEXT_WIDE = 0x04,
    TEXT_TALL = 0x08,
    TEXT_SOLID = 0x10,
    TEXT_INVERTED = 0x20,
    TEXT_STRIPED = 0x40,
    TEXT_CUSTOM_FONT = 0x80,
    TEXT_PINBALL = 0x100,
    TEXT_UNDERLINED = 0x200,
    TEXT_HOLLOW = 0x400,
    TEXT_WRAPS = 0x800,
    TEXT_SCROLLS = 0x1000,
    TEXT_DECORATING = 0x2000,
    TEXT_WAS_DELAYED = 0x4000,
    TEXT_LACKS_NEWLINE = 0x8000,
    TEXT_ALL_MODES = 0xffff,
};

// What a print() has to remember while it waits for a frame to pass.
typedef struct {
    int modes;
    int colour, background, outline_colour;
    int outline; // a bit for each neighbour, in reading order
    int width, wide_width, height, tab_width;
    Point offset;
    int right_edge;
    Point home;
    Point reach;      // the furthest that the cursor has been
    Point last;       // where the last glyph began; while decorating, where the cursor was
    int last_advance; // what a backspace takes back
    int line_height;  // of the tallest glyph on this line so far
    int position;     // in the text
    int repeats;      // how many more times the code at `position` follows
    int glyph_delay;  // in frames
    int frames_to_wait;
} Printer;

typedef struct {
    Printer printer;
    Ram *ram;
    const uint8_t *text;
    int size;
    // Plays what follows a \a, and returns how many bytes that took.
    size_t (*play)(void *user, const uint8_t *text, size_t size);
    void *user;
    Point cursor;
    int cycles; // spent by text_run()
    int effort; // the host's work in this text_run(), roughly in instructions
} PrintJob;

typedef enum {
    TEXT_DONE,
    TEXT_WAITS, // flip once before running on
    TEXT_RESTS, // too much work for the host in one go: run on in the next tick
} TextStop;

// The cursor is wider than its registers, which show only the low bytes.
Point text_cursor(const Ram *ram);
void text_set_cursor(Ram *ram, Point cursor);

// Sets the cursor, and the column that later lines start in.
void text_set_home(Ram *ram, Point cursor);

// Starts from the cursor, the pen and the defaults in RAM.
void text_begin(Printer *printer, const Ram *ram, bool scrolls);
TextStop text_run(PrintJob *job);

// Unpacking takes any values, and brings them into range.
enum { PRINTER_FIELDS = 24 };
void text_pack(const Printer *printer, int32_t fields[PRINTER_FIELDS]);
void text_unpack(Printer *printer, const int32_t fields[PRINTER_FIELDS]);

#endif
