// Any drawing and memory calls under any registers. Drawing may change nothing but the screen and
// the registers that hold the pen.
#include "core/builtins/builtins.h"
#include "core/machine/machine.h"

#include <stdlib.h>

enum { MAX_ARGUMENTS = 10 };

typedef struct {
    const uint8_t *at, *end;
} Script;

static uint8_t next_byte(Script *script)
{
    return script->at < script->end ? *script->at++ : 0;
}

static TValue next_value(Script *script)
{
    static const Fixed extremes[] = {INT32_MIN, INT32_MAX, -1, 0x18000000};
    int kind = next_byte(script), byte = next_byte(script);
    switch (kind % 8) {
    case 0:
        return byte % 2 ? value_of_bool(true) : value_nil();
    case 1:
        return value_of_number(extremes[byte % 4]);
    case 2:
        return value_of_int(byte << 8 | next_byte(script));
    case 3:
        return value_of_number((int8_t)byte * 1024);
    default:
        return value_of_int(byte - 64);
    }
}

static const Builtin *next_builtin(Script *script)
{
    enum { GROUPS = 5 };
    static const struct {
        int first, last;
    } groups[GROUPS] = {{API_cls, API_rrectfill},
                        {API_spr, API_fset},
                        {API_mget, API_tline},
                        {API_camera, API_palt},
                        {API_peek, API_memset}};
    int group = next_byte(script) % GROUPS;
    int first = groups[group].first, count = groups[group].last - first + 1;
    return &api_builtins[first + next_byte(script) % count];
}

static bool writes_elsewhere(const Builtin *builtin)
{
    const char *name = builtin->name;
    return strstr(name, "poke") || strstr(name, "mem") || (strstr(name, "set") && name[0] != 'p');
}

static void assert_confined(const Ram *before, const Ram *after)
{
    static Ram expected;
    expected = *before;
    int screen = ram_locate(before, RAM_SCREEN);
    memcpy(expected.bytes + screen, after->bytes + screen, RAM_PAGE_SIZE);
    memcpy(expected.bytes + RAM_DRAW_PALETTE, after->bytes + RAM_DRAW_PALETTE,
           RAM_GPIO - RAM_DRAW_PALETTE);
    if (memcmp(expected.bytes, after->bytes, RAM_SIZE) != 0 ||
        memcmp(expected.shared_map, after->shared_map, RAM_SHARED_SIZE) != 0)
        abort();
}

static void call_next(Machine *machine, Script *script)
{
    static Ram before;
    const Builtin *builtin = next_builtin(script);
    TValue slots[1 + MAX_ARGUMENTS + BUILTIN_SLOTS];
    Args args = args_of(slots + 1, next_byte(script) % (MAX_ARGUMENTS + 1));
    // More results would need a Lua stack.
    if (strstr(builtin->name, "peek"))
        args.count %= 2;
    for (int i = 0; i < args.count; i++)
        args.at[i] = next_value(script);
    before = machine->ram;
    machine->vm.meter = (Meter){0};
    builtin->call(machine, args);
    if (!writes_elsewhere(builtin))
        assert_confined(&before, &machine->ram);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static Machine machine;
    static uint32_t pixels[FC8_PIXELS];
    memset(&machine, 0, sizeof machine);
    for (int i = 0; i < RAM_SIZE; i += 4)
        store32(machine.ram.bytes + i, i * 2654435761U);
    ram_reset_registers(&machine.ram);
    gfx_reset(&machine.gfx);
    for (Script script = {bytes, bytes + size}; script.at < script.end;) {
        int choice = next_byte(&script);
        if (choice < RAM_GPIO - RAM_DRAW_PALETTE)
            ram_poke(&machine.ram, RAM_DRAW_PALETTE + choice, next_byte(&script));
        else
            call_next(&machine, &script);
    }
    display_tick(&machine.display, &machine.ram);
    display_latch(&machine.display, &machine.ram);
    display_xrgb(&machine.display, pixels);
    return 0;
}
