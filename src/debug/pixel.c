// Finding the last call in a step that drew a pixel, even in the colour that it had.
//
// A first pass finds the last change of colour. From there on the colour is known, so a second pass
// can put a wrong one in its place for the length of each call, and see which calls paint over it.
#include "debug/parts.h"

#include <string.h>

typedef struct {
    Debugger *debugger;
    uint64_t last_change;
    bool is_probing;
} Hunt;

static int wrong_colour(const Search *search)
{
    return search->colour ^ 15;
}

static void note_drawing(Search *search, Position effect)
{
    Position cause = search_cause_of(search, effect);
    if (position_is_before(cause, search->origin)) {
        search->is_found = true;
        search->found = cause;
    }
}

static void take_colour(void *user, Position position)
{
    (void)position;
    Debugger *debugger = ((Hunt *)user)->debugger;
    debugger->search.colour = fc8_swap_pixel(debugger->console, debugger->search.pixel, -1);
}

static bool watch_colour(void *user, Position position, const fc8_point *point)
{
    Hunt *hunt = user;
    Search *search = &hunt->debugger->search;
    if (point->kinds & FC8_AT_WRITE) {
        search->last_write = position.point;
        return true;
    }
    int old = search->colour;
    take_colour(hunt, position);
    if (search->colour != old) {
        hunt->last_change = position.point;
        note_drawing(search, position);
    }
    return true;
}

// These would hand the wrong colour to the cart.
static bool reads_memory(const char *api)
{
    return strncmp(api, "peek", strlen("peek")) == 0 || strcmp(api + 1, "get") == 0;
}

static bool probe(void *user, Position position, const fc8_point *point)
{
    Hunt *hunt = user;
    fc8_console *console = hunt->debugger->console;
    Search *search = &hunt->debugger->search;
    if (point->kinds & FC8_AT_WRITE) {
        const char *api = fc8_called_api(console);
        hunt->is_probing = api && !reads_memory(api);
        search->last_write = position.point;
        if (hunt->is_probing)
            fc8_swap_pixel(console, search->pixel, wrong_colour(search));
    } else if (hunt->is_probing) {
        hunt->is_probing = false;
        if (fc8_swap_pixel(console, search->pixel, search->colour) != wrong_colour(search))
            note_drawing(search, position);
    }
    return true;
}

void pixel_search_step(Debugger *debugger, uint64_t step, uint64_t until)
{
    Timeline *timeline = &debugger->timeline;
    Hunt hunt = {.debugger = debugger};
    Pass pass = {step, 0, until, FC8_AT_WRITE | FC8_AT_EFFECT, &hunt, take_colour, watch_colour};
    timeline_run(timeline, &pass);
    pass.from = hunt.last_change;
    pass.visit = probe;
    timeline_run(timeline, &pass);
    timeline->next_step = NO_STEP; // a call may have copied the wrong colour elsewhere
}
