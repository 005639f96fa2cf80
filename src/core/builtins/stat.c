#include "core/builtins/builtins.h"
#include "core/machine/machine.h"
#include "core/machine/prompt.h"
#include "core/vm/heap.h"

enum {
    STAT_MEMORY = 0,
    STAT_CPU = 1,
    STAT_SYSTEM_CPU = 2,
    STAT_SCREEN = 3,
    STAT_CLIPBOARD = 4,
    STAT_VERSION = 5,
    STAT_PARAMETER = 6,
    STAT_FRAME_RATE = 7,
    STAT_TARGET_RATE = 8,
    STAT_HOST_RATE = 9,
    STAT_DISPLAYS = 11,
    STAT_MENU_LEFT = 12,
    STAT_MENU_TOP = 13,
    STAT_MENU_RIGHT = 14,
    STAT_MENU_BOTTOM = 15,
    STAT_KEY_HELD = 28,
    STAT_HAS_TYPED = 30,
    STAT_TYPED = 31,
    STAT_MOUSE_X = 32,
    STAT_MOUSE_Y = 33,
    STAT_MOUSE_BUTTONS = 34,
    STAT_WHEEL = 36,
    STAT_MOUSE_CHANGES = 37,
    STAT_MOTION_X = 38,
    STAT_MOTION_Y = 39,
    STAT_FIRST_NIL = 64,
    STAT_LAST_NIL = 71,
    STAT_UTC_DATE = 80,
    STAT_LOCAL_DATE = 90,
    STAT_RAW_MEMORY = 99,
    STAT_BREADCRUMB = 100,
    STAT_BBS_ID = 101,
    STAT_ALWAYS_FALSE = 104,
    STAT_FRAME_BY_FRAME = 110,
    STAT_PCM_WANTED_ON_WEB = 111,
    STAT_HAS_DROPPED_FILE = 120,
    STAT_HAS_DROPPED_IMAGE = 121,
    STAT_HAS_STDIN = 122,
    STAT_FOLDER = 124,
};

enum { DATE_FIELDS = 6, PICO8_VERSION = 43 };

// What PICO-8 reports on a host that takes no time over a frame, and fc8's core sees none pass.
enum { UNHURRIED_HOST_RATE = 1000 };

static TValue mouse_stat(Machine *machine, int which)
{
    const Mouse *mouse = &machine->input.mouse;
    unsigned devkit = machine->ram.bytes[RAM_DEVKIT];
    if (which == STAT_MOUSE_CHANGES)
        return value_of_int(input_take_mouse_changes(&machine->input));
    if (!(devkit & DEVKIT_ENABLED))
        return value_of_int(0);
    bool is_locked = devkit & DEVKIT_POINTER_LOCK;
    switch (which) {
    case STAT_MOUSE_X:
        return value_of_int(mouse->place.x);
    case STAT_MOUSE_Y:
        return value_of_int(mouse->place.y);
    case STAT_MOUSE_BUTTONS:
        return value_of_int(mouse->place.buttons);
    case STAT_WHEEL:
        return value_of_int(mouse->motion.wheel);
    case STAT_MOTION_X:
        return value_of_int(is_locked ? mouse->motion.x : 0);
    case STAT_MOTION_Y:
        return value_of_int(is_locked ? mouse->motion.y : 0);
    default:
        return value_of_int(0);
    }
}

static TValue keyboard_stat(Machine *machine, int which, TValue scancode)
{
    Input *input = &machine->input;
    bool is_enabled = machine->ram.bytes[RAM_DEVKIT] & DEVKIT_ENABLED;
    if (which == STAT_HAS_TYPED)
        return value_of_bool(is_enabled && input->typed_count > 0);
    if (which == STAT_TYPED) {
        char character = 0;
        return vm_string(&machine->vm, &character,
                         is_enabled && input_take_typed(input, &character) ? 1 : 0);
    }
    Fixed number = 0;
    if (is_enabled && !value_to_number(scancode, &number))
        return value_of_int(0);
    int key = number >> FIXED_SHIFT;
    return value_of_bool(is_enabled && key >= 0 && key < FC8_SCANCODES &&
                         input->held_keys[key / 8] >> key % 8 & 1);
}

static TValue date_stat(const Machine *machine, int field, bool local)
{
    const fc8_host *host = machine_host(machine);
    fc8_date date = host->date ? host->date(host->user, machine->tick, local) : (fc8_date){0};
    int fields[DATE_FIELDS] = {date.year, date.month,  date.day,
                               date.hour, date.minute, date.second};
    return value_of_int(fields[field]);
}

// The box of PICO-8's pause menu, which grows by a row with each of the cart's items.
static TValue menu_stat(Machine *machine, int which)
{
    int growth = 4 * (menu_items_count(&machine->menu) + (machine_breadcrumb(machine) != NULL));
    int edges[] = {23, 47 - growth, 104, 80 + growth};
    return value_of_int(edges[which - STAT_MENU_LEFT]);
}

static TValue serial_stat(const Machine *machine, int channel)
{
    const fc8_host *host = machine_host(machine);
    return value_of_bool(host->serial_ready && host->serial_ready(host->user, channel));
}

static TValue sound_stat(const Machine *machine, int which)
{
    int value = audio_stat(&machine->audio, &machine->ram, which);
    if (which == STAT_PCM_WANTED_ON_WEB) // PICO-8 gives this one as a fraction too
        return value_of_number(fixed_of_int(value) | value);
    return which == AUDIO_STAT_MUSIC_PLAYING ? value_of_bool(value) : value_of_int(value);
}

static TValue text_stat(Machine *machine, int which)
{
    Vm *vm = &machine->vm;
    switch (which) {
    case STAT_CLIPBOARD:
        vm_strain(vm, machine->clipboard.size);
        return vm_string(vm, machine->clipboard.text, machine->clipboard.size);
    case STAT_PARAMETER:
        return vm_string(vm, machine->parameter.text, (size_t)machine->parameter.size);
    case STAT_BREADCRUMB:
        return machine_breadcrumb(machine) ? vm_c_string(vm, machine_breadcrumb(machine))
                                           : value_nil();
    case STAT_BBS_ID:
        return *machine->bbs_id ? vm_c_string(vm, machine->bbs_id) : value_nil();
    default:
        return prompt_ask_folder(machine);
    }
}

static bool is_within(int which, int first, int last)
{
    return which >= first && which <= last;
}

static TValue ranged_stat(Machine *machine, int which)
{
    if (is_within(which, STAT_MOUSE_X, STAT_MOTION_Y))
        return mouse_stat(machine, which);
    if (audio_has_stat(which))
        return sound_stat(machine, which);
    if (is_within(which, STAT_MENU_LEFT, STAT_MENU_BOTTOM))
        return menu_stat(machine, which);
    if (is_within(which, STAT_UTC_DATE, STAT_UTC_DATE + DATE_FIELDS - 1))
        return date_stat(machine, which - STAT_UTC_DATE, false);
    if (is_within(which, STAT_LOCAL_DATE, STAT_LOCAL_DATE + DATE_FIELDS - 1))
        return date_stat(machine, which - STAT_LOCAL_DATE, true);
    if (is_within(which, STAT_HAS_DROPPED_FILE, STAT_HAS_STDIN))
        return serial_stat(machine, FC8_SERIAL_DROPPED_FILE + 2 * (which - STAT_HAS_DROPPED_FILE));
    if (is_within(which, STAT_FIRST_NIL, STAT_LAST_NIL))
        return value_nil();
    return value_of_int(0);
}

static TValue stat_value(Machine *machine, Args *args, int which)
{
    Vm *vm = &machine->vm;
    switch (which) {
    case STAT_MEMORY:
        return value_of_number(heap_measure(vm, args));
    case STAT_RAW_MEMORY:
        return value_of_number(heap_measure_with_garbage(vm, args));
    case STAT_CPU:
        return value_of_number(scheduler_cpu(&machine->scheduler, vm));
    case STAT_SYSTEM_CPU:
        return value_of_number(scheduler_system_cpu(&machine->scheduler, vm));
    case STAT_FRAME_RATE:
        return value_of_int(machine->scheduler.rate);
    case STAT_TARGET_RATE:
        return value_of_int(machine->scheduler.target_rate);
    case STAT_HOST_RATE:
        return value_of_int(UNHURRIED_HOST_RATE);
    case STAT_VERSION:
        return value_of_int(PICO8_VERSION);
    case STAT_SCREEN:
        return value_of_int(machine->ram.screen);
    case STAT_DISPLAYS:
        return value_of_int(1);
    case STAT_ALWAYS_FALSE:
        return value_of_bool(false);
    case STAT_FRAME_BY_FRAME:
        return value_of_bool(machine->is_stepping);
    case STAT_KEY_HELD:
    case STAT_HAS_TYPED:
    case STAT_TYPED:
        return keyboard_stat(machine, which, arg_value(*args, 1));
    case STAT_CLIPBOARD:
    case STAT_PARAMETER:
    case STAT_BREADCRUMB:
    case STAT_BBS_ID:
    case STAT_FOLDER:
        return text_stat(machine, which);
    default:
        return ranged_stat(machine, which);
    }
}

int api_stat(Machine *machine, Args args)
{
    vm_charge_system(&machine->vm, 32);
    TValue value = stat_value(machine, &args, args.count ? arg_int(args, 0) : STAT_CPU);
    return give(args, value);
}
