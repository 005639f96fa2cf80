// What the profiler has counted, for each cart that has run.
#ifndef FC8_SESSION_PROFILE_COUNTS_H
#define FC8_SESSION_PROFILE_COUNTS_H

#include "fc8/profile.h"
#include "session/profile/profiler.h"

#define TOP_LEVEL_NAME "the top level"

enum { WORST_FRAMES = 5, TOP_LEVEL_ORDINAL = -1, FUNCTION_LABEL_SIZE = 128 };

typedef struct {
    int file; // among the profiler's
    int line; // 0 until it is known
} FileLine;

typedef struct {
    FileLine place;
    int function; // the last that ran there
    bool can_run; // as coverage sees it
    uint64_t runs;
    int64_t cycles;
    uint64_t frame; // the last in which it spent any, and how many
    int64_t frame_cycles;
} LineCount;

typedef struct {
    char name[FUNCTION_LABEL_SIZE]; // "" for the top level
    FileLine place;
    int header_line; // in the code
    int ordinal;     // among the functions that begin on that line, from 0
    uint64_t calls;
    fc8_cost cost;
    char short_name[FUNCTION_LABEL_SIZE]; // as errors have it, once it has run
} FunctionCount;

// One for each chain of calls. Node 0 is the root, and stands for none.
typedef struct {
    int function;    // unless it is the API's
    const char *api; // or NULL
    int parent, first_child, next_sibling;
    int64_t cycles; // without those of its children
} CallNode;

typedef struct CartCounts {
    struct CartCounts *next;
    Path path;
    uint32_t code_hash;
    Buffer lines;     // LineCount, by line of the code
    Buffer functions; // FunctionCount, by number
    Buffer nodes;     // CallNode
} CartCounts;

typedef struct {
    int64_t cycles;
    int32_t cpu; // stat(1)
    uint64_t tick;
    FileLine costliest;
    int64_t costliest_cycles;
} FrameCost;

struct Profiler {
    ProfilerConfig config;
    fc8_console *console;
    bool has_run_out; // of memory
    CartCounts *carts;
    Buffer files; // Path

    // Whatever is spending cycles now.
    CartCounts *cart;
    fc8_cart_key key;
    int code_line, function;
    int caller, node; // of that function, and of it or the API function that it has called
    fc8_cost counted; // of the slice

    uint64_t frames; // that have ended
    FrameCost frame, worst[WORST_FRAMES];
};

static inline const char *counts_file(const Profiler *profiler, FileLine place)
{
    return ITEMS_OF(profiler->files, Path)[place.file].text;
}

static inline const char *counts_name(const FunctionCount *function)
{
    return *function->name ? function->name : TOP_LEVEL_NAME;
}

// The running cart's. Those of other code from the same file are dropped, since its lines have
// moved. NULL if there is no memory.
CartCounts *counts_of_running_cart(Profiler *profiler);
void counts_free(CartCounts *cart);

// These add what the running cart lacks, and give NULL if there is no memory.
LineCount *counts_line(Profiler *profiler, int code_line);
FunctionCount *counts_function(Profiler *profiler, int function);

// The parent itself once there are too many.
int counts_child(CartCounts *cart, int parent, int function, const char *api);

// A line of a file, however many carts have included it, and how often.
typedef struct {
    LineCount count;
    const char *function;
} MergedLine;

// In order of file and line. Holds nothing if there is no memory.
Buffer counts_merge_lines(const Profiler *profiler);

// The same for the functions, as FunctionCount.
Buffer counts_merge_functions(const Profiler *profiler);

int counts_compare_places(FileLine a, FileLine b);
int counts_compare_functions(const void *a, const void *b); // by their places

#endif
