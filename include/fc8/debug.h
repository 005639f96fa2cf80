// Following a cart as it runs, and stopping it anywhere: for debuggers, profilers and coverage.
// None of this changes what a cart does or what it costs. fc8/inspect.h reads a stopped cart.
#ifndef FC8_DEBUG_H
#define FC8_DEBUG_H

#include "fc8/inspect.h"

#ifdef __cplusplus
extern "C" {
#endif

// A point is a moment at which a hook can be called. There is one before each instruction, and one
// after whatever may have changed a table or memory. These bits say what is true of it.
enum {
    FC8_AT_INSTRUCTION = 1 << 0,
    // The call has come to a later line, or has jumped back. A statement of several lines has each
    // of them once.
    FC8_AT_LINE = 1 << 1,
    FC8_AT_ENTRY = 1 << 2,   // it is the first line of a call
    FC8_AT_TAIL = 1 << 3,    // which has taken the place of its caller
    FC8_AT_RESUMED = 1 << 4, // another call has returned or yielded to this one
    FC8_AT_SLICE = 1 << 5,   // it is a slice's first instruction, perhaps of a new program
    FC8_AT_WRITE = 1 << 6,   // the instruction stores in a table, or calls

    FC8_AT_EFFECT = 1 << 7,        // a table or memory may just have changed
    FC8_AT_ERROR = 1 << 8,         // an error is about to end the cart; its calls are intact
    FC8_AT_CAUGHT_ERROR = 1 << 9,  // or to end a coroutine
    FC8_AT_STOP = 1 << 10,         // the cart has called stop()
    FC8_AT_END_OF_SLICE = 1 << 11, // for whatever reason
};

// Only the library makes one, so it may gain fields.
typedef struct {
    // From 1 in each fc8_tick() or fc8_menu_choose(). The same snapshot, input and answers from the
    // host give the same points.
    uint64_t number;
    unsigned kinds;
    // Of an instruction: its line in the code with includes expanded, and its function's number.
    int code_line, function;
} fc8_point;

// It may read the console and use fc8/inspect.h. To return false abandons the tick or menu choice.
typedef bool fc8_hook(void *user, const fc8_point *point);

// Between ticks; NULL takes it off. A hooked cart takes several times as much of the host's time.
FC8_API void fc8_set_hook(fc8_console *console, fc8_hook *hook, void *user);

// The hook is called at the points that have any of `kinds`, and at the one with `number`.
FC8_API void fc8_choose_points(fc8_console *console, unsigned kinds, uint64_t number);

// How many points the present or the last tick or menu choice has had.
FC8_API uint64_t fc8_count_points(const fc8_console *console);

// An abandoned console stays as it was at that point. Its picture is the frame as far as it is
// drawn. It is silent, does not tick and gives no save state until it is restored or started.
FC8_API bool fc8_is_abandoned(const fc8_console *console);

// At a point: how many of the cart's calls are under way, through coroutines. It counts to `most`.
FC8_API int fc8_call_depth(const fc8_console *console, int most);

// At FC8_AT_WRITE: the name of the API function that is about to be called, or NULL.
FC8_API const char *fc8_called_api(const fc8_console *console);

// At FC8_AT_ERROR or FC8_AT_CAUGHT_ERROR the error's message, and at FC8_AT_STOP that of stop().
FC8_API fc8_message fc8_point_message(const fc8_console *console, const fc8_point *point);

// All that a console calls outside itself, for a debugger to stand in between.
typedef struct {
    fc8_host *host;
    fc8_pins_callback *exchange_pins;
    void *pins_user;
    fc8_prompt_callback *answer_prompt;
    void *prompt_user;
} fc8_links;

// The host table is the console's own, and may be changed between ticks.
FC8_API fc8_links fc8_get_links(fc8_console *console);

// A line at which FC8_AT_LINE can come. The texts are UTF-8.
typedef struct {
    int code_line;
    const char *file; // as in fc8_place
    int file_line;
    int function;     // from 0, the top level, in the order in which they begin
    int header_line;  // the code line of that function's `function`, or 0
    const char *name; // of the function: "f", "a.f" where the table has a name, or "function"
} fc8_code_line;

// Visits each function's lines, in order. A cart that is about to begin is compiled for this, which
// leaves no trace. False if there is no code that compiles.
FC8_API bool fc8_list_lines(fc8_console *console,
                            void (*visit)(void *user, const fc8_code_line *line), void *user);

// Differs between carts whose code differs.
FC8_API uint32_t fc8_code_hash(const fc8_console *console);

typedef enum { FC8_DATA_MEMORY, FC8_DATA_FIELD } fc8_data_kind;
typedef enum { FC8_KEY_STRING, FC8_KEY_NUMBER, FC8_KEY_BOOLEAN, FC8_KEY_OBJECT } fc8_key_kind;

// Bytes of memory, or a table's field. It holds no pointer, and means the same at any time.
typedef struct {
    fc8_data_kind kind;
    uint16_t address;
    int size;

    uint32_t table; // its id; 0 for the globals of whichever program runs
    uint64_t run;   // which start of a program that id is from
    fc8_key_kind key_kind;
    int32_t key_number;           // 16.16, 0 or 1, an id, or the size of the text
    char key_text[FC8_NAME_SIZE]; // P8SCII
} fc8_data;

FC8_API fc8_data fc8_data_of_memory(uint16_t address, int size);
FC8_API fc8_data fc8_data_of_global(const char *name); // UTF-8
// Of the table with that id, which need not have the field now.
FC8_API fc8_data fc8_data_of_field(const fc8_console *console, uint32_t table, const char *name);

// A variable as fc8_variables() names it. False unless it is a global or a table's field.
FC8_API bool fc8_data_of_variable(const fc8_console *console, fc8_scope scope, const char *name,
                                  fc8_data *data);

// Remembers the value of some data, to tell when it changes. NULL if there is no memory.
typedef struct fc8_watch fc8_watch;
FC8_API fc8_watch *fc8_watch_create(const fc8_data *data); // for fc8_free()

// Takes the present value as it is. Call it after anything but running has changed the console.
FC8_API void fc8_watch_reset(fc8_watch *watch, const fc8_console *console);

// At FC8_AT_EFFECT: whether the value is another than at the last call or reset.
FC8_API bool fc8_watch_has_changed(fc8_watch *watch, const fc8_console *console);

// The last change, as in "3 -> 4".
FC8_API fc8_message fc8_watch_describe(const fc8_watch *watch);

// An expression that is tested again and again, where the innermost call stands. NULL if there is
// no memory.
typedef struct fc8_condition fc8_condition;
FC8_API fc8_condition *fc8_condition_create(const char *expression); // for fc8_free()

enum {
    FC8_CONDITION_HOLDS = 1,
    FC8_CONDITION_FAILED = 2,   // with the reason
    FC8_CONDITION_WAS_SLOW = 4, // it took fc8_evaluate(), as all do that call or make anything
};

// Returns those bits, and leaves no trace.
FC8_API unsigned fc8_condition_test(fc8_condition *condition, fc8_console *console,
                                    fc8_message *why);

// Which pixel of memory the picture shows at a place, or -1 outside it. There are two to a byte.
// The display modes that stretch, mirror or turn are taken into account.
FC8_API int fc8_screen_pixel(const fc8_console *console, int x, int y);

// Gives the colour of such a pixel. Unless `colour` is negative, it also sets it.
FC8_API int fc8_swap_pixel(fc8_console *console, int pixel, int colour);

#ifdef __cplusplus
}
#endif

#endif
