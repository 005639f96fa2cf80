// Rows and columns scale apart. Most are a plain copy of one of the picture's, so only the few on
// an edge or under a look's shade cost arithmetic.
#include "frontends/sdl/video/scaler.h"

#include "base/clamp.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = FC8_WIDTH, WEIGHT_BITS = 8, FULL_WEIGHT = 1 << WEIGHT_BITS, FULL_SHADE = 255 };

// A run of one colour is written in blocks of so many pixels, and the next run covers the excess.
enum { BLOCK = 8 };

// What makes a row or column of the window: the picture's `source`, and the one after it.
typedef struct {
    uint16_t source, weight, next_weight;
} Tap;

typedef struct {
    Tap *taps; // by the window's line; set only where the picture is
    // A source is read by the lines from its `first_reader`, up to but not at its `past_readers`.
    int first_reader[SIDE], past_readers[SIDE];
} Filter;

struct Scaler {
    Filter filters[AXES];
    int *mixed_columns;        // those that are no plain copy, in order
    int first_mixed[SIDE + 1]; // the first of them whose source is at least this
    uint32_t *rows[2];         // two of the picture's rows, at the window's width
};

// Samples the enlarged picture at the line's middle, linearly.
static Tap find_tap(const Placement *placement, Axis axis, int line)
{
    int64_t lines = placement_lines(placement, axis);
    int factor = placement->enlargement ? placement->enlargement : (int)(lines / SIDE);
    int64_t middle = ((2 * (int64_t)line + 1) * factor * SIDE * FULL_WEIGHT + lines) / (2 * lines);
    int place = clamp((int)middle - FULL_WEIGHT / 2, 0, (factor * SIDE - 1) * FULL_WEIGHT);
    int texel = place / FULL_WEIGHT;
    int next_share = texel % factor == factor - 1 ? place % FULL_WEIGHT : 0;

    int light =
        FULL_WEIGHT -
        (placement_shade(placement, axis, line) * FULL_WEIGHT + FULL_SHADE / 2) / FULL_SHADE;
    int next_weight = (next_share * light + FULL_WEIGHT / 2) / FULL_WEIGHT;
    return (Tap){(uint16_t)(texel / factor), (uint16_t)(light - next_weight),
                 (uint16_t)next_weight};
}

static void fill_filter(Filter *filter, const Placement *placement, Axis axis, int window_lines)
{
    int origin = axis == ROWS ? placement->box.y : placement->box.x;
    int begin = clamp(origin, 0, window_lines);
    int end = clamp(origin + placement_lines(placement, axis), begin, window_lines);
    Tap *taps = filter->taps;
    for (int line = begin; line < end; line++)
        taps[line] = find_tap(placement, axis, line - origin);
    for (int source = 0, first = begin, past = begin; source < SIDE; source++) {
        while (first < end && taps[first].source + (taps[first].next_weight > 0) < source)
            first++;
        while (past < end && taps[past].source <= source)
            past++;
        filter->first_reader[source] = first;
        filter->past_readers[source] = past;
    }
}

static void list_mixed_columns(Scaler *scaler)
{
    const Filter *columns = &scaler->filters[COLUMNS];
    int count = 0;
    for (int source = 0, x = columns->first_reader[0]; source < SIDE; source++) {
        for (; x < columns->past_readers[source]; x++) {
            if (columns->taps[x].weight != FULL_WEIGHT)
                scaler->mixed_columns[count++] = x;
        }
        scaler->first_mixed[source + 1] = count;
    }
}

Scaler *scaler_create(const Placement *placement, int width, int height)
{
    Scaler *scaler = calloc(1, sizeof *scaler);
    if (!scaler)
        return NULL;
    Filter *filters = scaler->filters;
    filters[ROWS].taps = calloc((size_t)height, sizeof(Tap));
    filters[COLUMNS].taps = calloc((size_t)width, sizeof(Tap));
    scaler->mixed_columns = calloc((size_t)width, sizeof(int));
    scaler->rows[0] = calloc(2 * (size_t)(width + BLOCK), sizeof(uint32_t));
    if (!filters[ROWS].taps || !filters[COLUMNS].taps || !scaler->mixed_columns ||
        !scaler->rows[0]) {
        scaler_free(scaler);
        return NULL;
    }
    scaler->rows[1] = scaler->rows[0] + width + BLOCK;
    fill_filter(&filters[ROWS], placement, ROWS, height);
    fill_filter(&filters[COLUMNS], placement, COLUMNS, width);
    list_mixed_columns(scaler);
    return scaler;
}

void scaler_free(Scaler *scaler)
{
    if (!scaler)
        return;
    free(scaler->filters[ROWS].taps);
    free(scaler->filters[COLUMNS].taps);
    free(scaler->mixed_columns);
    free(scaler->rows[0]);
    free(scaler);
}

static uint32_t mix_colours(uint32_t colour, uint32_t next, Tap tap)
{
    enum { RED_BLUE = 0xff00ff, GREEN = 0xff00, HALF = 0x808080 };
    uint32_t red_blue = (colour & RED_BLUE) * tap.weight + (next & RED_BLUE) * tap.next_weight;
    uint32_t green = (colour & GREEN) * tap.weight + (next & GREEN) * tap.next_weight;
    return ((red_blue + (HALF & RED_BLUE)) >> WEIGHT_BITS & RED_BLUE) |
           ((green + (HALF & GREEN)) >> WEIGHT_BITS & GREEN);
}

// By bytes and in 16 bits, which compilers turn into vector code.
static void mix_rows(uint8_t *restrict mixed, const uint8_t *row, const uint8_t *next, size_t size,
                     Tap tap)
{
    for (size_t i = 0; i < size; i++) {
        uint16_t sum =
            (uint16_t)(row[i] * tap.weight + next[i] * tap.next_weight + FULL_WEIGHT / 2);
        mixed[i] = (uint8_t)(sum >> WEIGHT_BITS);
    }
}

// Makes the window's columns of `area` from one of the picture's rows.
static void widen_row(const Scaler *scaler, const uint8_t *sources, Box area,
                      uint32_t *restrict row)
{
    const Filter *columns = &scaler->filters[COLUMNS];
    const Tap *taps = columns->taps;
    int first = taps[area.x].source;
    int last = taps[area.x + area.width - 1].source;
    uint32_t colours[SIDE + 1];
    for (int source = first, x = area.x; source <= last; source++) {
        uint32_t colour = colours[source] = fc8_palette[sources[source] % FC8_COLOURS];
        int end = columns->past_readers[source];
        do {
            for (int i = 0; i < BLOCK; i++)
                row[x + i] = colour;
            x += BLOCK;
        } while (x < end);
        x = end;
    }
    colours[last + 1] = fc8_palette[sources[(last + 1) % SIDE] % FC8_COLOURS];
    for (int i = scaler->first_mixed[first]; i < scaler->first_mixed[last + 1]; i++) {
        int x = scaler->mixed_columns[i];
        row[x] = mix_colours(colours[taps[x].source], colours[taps[x].source + 1], taps[x]);
    }
}

Box scaler_draw(Scaler *scaler, const Canvas *picture, Box part, uint32_t *pixels, int stride)
{
    const Filter *rows = &scaler->filters[ROWS];
    const Filter *columns = &scaler->filters[COLUMNS];
    Box area = {.x = columns->first_reader[part.x], .y = rows->first_reader[part.y]};
    area.width = columns->past_readers[part.x + part.width - 1] - area.x;
    area.height = rows->past_readers[part.y + part.height - 1] - area.y;
    if (area.width <= 0 || area.height <= 0)
        return (Box){0};

    size_t size = (size_t)area.width * sizeof *pixels;
    int widened[2] = {-1, -1}; // which source each of scaler->rows holds
    for (int y = area.y; y < area.y + area.height; y++) {
        Tap tap = rows->taps[y];
        for (int source = tap.source; source <= tap.source + (tap.next_weight > 0); source++) {
            if (widened[source % 2] != source)
                widen_row(scaler, &picture->pixels[source * SIDE], area, scaler->rows[source % 2]);
            widened[source % 2] = source;
        }
        uint32_t *target = &pixels[(size_t)y * (size_t)stride + (size_t)area.x];
        const uint32_t *row = &scaler->rows[tap.source % 2][area.x];
        const uint32_t *next = &scaler->rows[(tap.source + 1) % 2][area.x];
        if (tap.weight == FULL_WEIGHT)
            memcpy(target, row, size);
        else
            mix_rows((uint8_t *)target, (const uint8_t *)row, (const uint8_t *)next, size, tap);
    }
    return area;
}
