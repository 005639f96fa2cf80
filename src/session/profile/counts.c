#include "session/profile/counts.h"

#include "base/message.h"
#include "session/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NODES = 1 << 18 };

// New items are all zeroes.
static void *item_at(Profiler *profiler, Buffer *items, int index, size_t size)
{
    size_t needed = ((size_t)index + 1) * size;
    if (needed > items->size) {
        void *room = buffer_reserve(items, needed - items->size);
        profiler->has_run_out |= !room;
        if (!room)
            return NULL;
        memset(room, 0, needed - items->size);
        items->size = needed;
    }
    return items->bytes + (size_t)index * size;
}

static int file_number(Profiler *profiler, const char *included)
{
    Path path = diagnostics_file(profiler->cart->path.text, included);
    message_make_plain(path.text);
    Path tidy = path_tidy(path.text);
    int count = ITEM_COUNT(profiler->files, Path);
    for (int file = 0; file < count; file++)
        if (strcmp(path_tidy(ITEMS_OF(profiler->files, Path)[file].text).text, tidy.text) == 0)
            return file;
    profiler->has_run_out |= !buffer_append(&profiler->files, &path, sizeof path);
    return count;
}

LineCount *counts_line(Profiler *profiler, int code_line)
{
    LineCount *line = item_at(profiler, &profiler->cart->lines, code_line, sizeof *line);
    if (line && !line->place.line) {
        fc8_place place;
        fc8_locate_line(profiler->console, code_line, &place);
        line->place = (FileLine){file_number(profiler, place.file), place.line};
    }
    return line;
}

FunctionCount *counts_function(Profiler *profiler, int function)
{
    return item_at(profiler, &profiler->cart->functions, function, sizeof(FunctionCount));
}

typedef struct {
    Profiler *profiler;
    Path included; // the last line's file, which takes a look at the disk to find
    int file;      // or -1
} Survey;

static void describe_function(Profiler *profiler, const fc8_code_line *first)
{
    const LineCount *header = counts_line(profiler, first->function ? first->header_line : 1);
    FunctionCount *function = counts_function(profiler, first->function);
    if (!header || !function)
        return;
    (void)snprintf(function->name, sizeof function->name, "%s", first->name);
    message_make_plain(function->name);
    function->place = header->place;
    function->header_line = first->header_line;
    if (first->function == 0)
        function->ordinal = TOP_LEVEL_ORDINAL;
    else if (function[-1].header_line == function->header_line)
        function->ordinal = function[-1].ordinal + 1;
}

static void note_line(void *user, const fc8_code_line *listed)
{
    Survey *survey = user;
    Profiler *profiler = survey->profiler;
    if (survey->file < 0 || strcmp(survey->included.text, listed->file) != 0) {
        survey->included = path_format("%s", listed->file);
        survey->file = file_number(profiler, listed->file);
    }
    LineCount *line = item_at(profiler, &profiler->cart->lines, listed->code_line, sizeof *line);
    if (!line)
        return;
    line->place = (FileLine){survey->file, listed->file_line};
    line->can_run = true;
    if (listed->function >= ITEM_COUNT(profiler->cart->functions, FunctionCount))
        describe_function(profiler, listed);
}

void counts_free(CartCounts *cart)
{
    buffer_free(&cart->lines);
    buffer_free(&cart->functions);
    buffer_free(&cart->nodes);
}

CartCounts *counts_of_running_cart(Profiler *profiler)
{
    Path path = profiler->config.running_path(profiler->config.user);
    uint32_t hash = fc8_code_hash(profiler->console);
    CartCounts **link = &profiler->carts;
    while (*link && strcmp((*link)->path.text, path.text) != 0)
        link = &(*link)->next;
    if (*link && (*link)->code_hash == hash)
        return *link;
    if (*link)
        memset(profiler->worst, 0, sizeof profiler->worst);
    else if (!(*link = calloc(1, sizeof **link)))
        return NULL;
    CartCounts *cart = *link;
    counts_free(cart);
    cart->path = path;
    cart->code_hash = hash;
    profiler->cart = cart;
    item_at(profiler, &cart->nodes, 0, sizeof(CallNode));
    describe_function(profiler, &(fc8_code_line){.name = ""});
    fc8_list_lines(profiler->console, note_line, &(Survey){.profiler = profiler, .file = -1});
    return cart;
}

// The child that is found moves to the front, since it is likely to be wanted again.
int counts_child(CartCounts *cart, int parent, int function, const char *api)
{
    CallNode *nodes = ITEMS_OF(cart->nodes, CallNode);
    int *link = &nodes[parent].first_child;
    while (*link && (nodes[*link].function != function || nodes[*link].api != api))
        link = &nodes[*link].next_sibling;
    int child = *link;
    if (child) {
        *link = nodes[child].next_sibling;
    } else {
        child = ITEM_COUNT(cart->nodes, CallNode);
        CallNode fresh = {.function = function, .api = api, .parent = parent};
        if (child == MOST_NODES || !buffer_append(&cart->nodes, &fresh, sizeof fresh))
            return parent;
        nodes = ITEMS_OF(cart->nodes, CallNode);
    }
    nodes[child].next_sibling = nodes[parent].first_child;
    nodes[parent].first_child = child;
    return child;
}
