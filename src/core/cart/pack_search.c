// A literal's cost depends on the literals before it, so the cheapest way to a place need not be
// the start of the cheapest way to the end. Each place therefore keeps a few ways that differ.
#include "core/cart/pack_search.h"

#include "core/cart/pxa.h"

#include <stdlib.h>

enum {
    WAYS = 8,
    TELLING_RANKS = 16,        // ways that agree on these count as the same
    WINDOW = 2048,             // places ahead that a copy may reach
    EVERY_LENGTH_UP_TO = 32,   // a longer copy is tried only whole
    RAW_RUN_BITS = 3 + 10 + 8, // its opening and its closing zero
};

typedef struct {
    PackStep step;
    uint8_t from_way;
} Link;

typedef struct {
    uint32_t bits;
    PxaRecent recent;
} Way;

typedef struct {
    Way ways[WAYS];
    int count, costliest;
} Place;

typedef struct {
    Place window[WINDOW];
    Link links[][WAYS]; // how each way reached each place
} Search;

static uint32_t copy_cost(int reach, size_t length)
{
    unsigned opening = reach == MATCH_REACHES - 1 ? 2 : 3;
    return opening + match_offset_bits(reach) + 3 * ((unsigned)(length - PXA_MIN_COPY) / 7 + 1);
}

static void offer(Search *search, size_t to, uint32_t bits, const PxaRecent *recent, Link link)
{
    Place *place = &search->window[to % WINDOW];
    if (place->count == WAYS && bits >= place->ways[place->costliest].bits)
        return;
    int slot = 0;
    while (slot < place->count && memcmp(&place->ways[slot].recent, recent, TELLING_RANKS) != 0)
        slot++;
    if (slot == WAYS)
        slot = place->costliest;
    if (slot == place->count)
        place->count++;
    else if (bits >= place->ways[slot].bits)
        return;
    place->ways[slot].bits = bits;
    place->ways[slot].recent = *recent;
    search->links[to][slot] = link;
    for (int i = place->costliest = 0; i < place->count; i++) {
        if (place->ways[i].bits > place->ways[place->costliest].bits)
            place->costliest = i;
    }
}

static void offer_literal(Search *search, size_t at, uint8_t from_way, uint8_t byte)
{
    Way way = search->window[at % WINDOW].ways[from_way];
    unsigned rank = pxa_rank_of(&way.recent, byte);
    pxa_recent_use(&way.recent, rank);
    offer(search, at + 1, way.bits + 2 + pxa_rank_bits(rank) * 2 - PXA_MIN_RANK_BITS, &way.recent,
          (Link){{1, STEP_LITERAL, 0}, from_way});
}

static void offer_copies(Search *search, size_t at, uint8_t from_way, const Matches *matches)
{
    const Way *way = &search->window[at % WINDOW].ways[from_way];
    size_t length = PXA_MIN_COPY;
    for (int reach = 0; reach < MATCH_REACHES; reach++) {
        size_t longest = matches->within[reach].length;
        if (longest >= WINDOW)
            longest = WINDOW - 1;
        for (; length <= longest; length++) {
            if (length > EVERY_LENGTH_UP_TO)
                length = longest;
            offer(search, at + length, way->bits + copy_cost(reach, length), &way->recent,
                  (Link){{(uint16_t)length, STEP_COPY, (uint8_t)reach}, from_way});
        }
    }
}

static uint8_t cheapest_way(const Place *place)
{
    int cheapest = 0;
    for (int i = 1; i < place->count; i++) {
        if (place->ways[i].bits < place->ways[cheapest].bits)
            cheapest = i;
    }
    return (uint8_t)cheapest;
}

// The cheapest raw run that is still open.
typedef struct {
    Way way;
    Link link;
} RawRun;

static void offer_raw(Search *search, size_t at, RawRun *run, unsigned price)
{
    const Place *place = &search->window[at % WINDOW];
    uint8_t cheapest = cheapest_way(place);
    if (at == 0 || place->ways[cheapest].bits < run->way.bits)
        *run = (RawRun){place->ways[cheapest], {{0, STEP_RAW, 0}, cheapest}};
    run->way.bits += price;
    run->link.step.length++;
    offer(search, at + 1, run->way.bits + RAW_RUN_BITS, &run->way.recent, run->link);
}

uint32_t pack_search(const uint8_t *code, size_t size, const Matches *matches, unsigned raw_price,
                     PackStep *steps)
{
    Search *search = calloc(1, sizeof *search + (size + 1) * sizeof *search->links);
    if (!search)
        return 0;
    search->window[0].count = 1;
    search->window[0].ways[0].bits = PXA_HEADER_SIZE * 8;
    pxa_recent_init(&search->window[0].ways[0].recent);
    RawRun run = {0};
    for (size_t at = 0; at < size; at++) {
        Place *place = &search->window[at % WINDOW];
        for (int way = 0; way < place->count; way++) {
            offer_literal(search, at, (uint8_t)way, code[at]);
            offer_copies(search, at, (uint8_t)way, &matches[at]);
        }
        offer_raw(search, at, &run, raw_price);
        place->count = 0;
    }

    const Place *end = &search->window[size % WINDOW];
    uint8_t way = cheapest_way(end);
    uint32_t bits = end->ways[way].bits;
    for (size_t at = size; at > 0;) {
        Link link = search->links[at][way];
        at -= link.step.length;
        way = link.from_way;
        steps[at] = link.step;
    }
    free(search);
    return bits;
}
