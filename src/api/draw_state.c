// camera, clip, color, fillp, pal and palt. Each returns what it replaces.
#include "api/drawing.h"

enum { DEFAULT_PEN = 6, PALETTE_ENTRY_WORK = 2 };

static int api_camera(Machine *machine, Args args)
{
    Point old = gfx_camera(&machine->ram);
    gfx_set_point_at(&machine->ram, RAM_CAMERA, arg_point(args, 0));
    set_result(args, 0, value_of_int(old.x));
    set_result(args, 1, value_of_int(old.y));
    return 2;
}

static int clamp(int low, int high, int value)
{
    return gfx_max(low, gfx_min(high, value));
}

static Box box_within(Box box, Box bounds)
{
    return (Box){
        clamp(bounds.left, bounds.right, box.left), clamp(bounds.top, bounds.bottom, box.top),
        clamp(bounds.left, bounds.right, box.right), clamp(bounds.top, bounds.bottom, box.bottom)};
}

static int api_clip(Machine *machine, Args args)
{
    uint8_t *edges = machine->ram.bytes + RAM_CLIP;
    Box old = {edges[0], edges[1], edges[2], edges[3]}, screen = {0, 0, GFX_SIZE, GFX_SIZE},
        box = screen;
    if (args.count >= 4) {
        Point corner = arg_point(args, 0), size = arg_point(args, 2);
        box = (Box){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    if (arg_truth(args, 4))
        box = box_within(box, old);
    box = box_within(box, screen);
    memcpy(edges, (uint8_t[]){box.left, box.top, box.right, box.bottom}, 4);
    set_result(args, 0, value_of_int(old.left));
    set_result(args, 1, value_of_int(old.top));
    set_result(args, 2, value_of_int(old.right - old.left));
    set_result(args, 3, value_of_int(old.bottom - old.top));
    return 4;
}

static int api_color(Machine *machine, Args args)
{
    int old = machine->ram.bytes[RAM_PEN];
    gfx_set_colour(&machine->ram, args.count ? arg_number(args, 0) : fixed_of_int(DEFAULT_PEN));
    return give_int(args, old);
}

// The flags are the first bits of the fraction. The third is set but never returned.
static int api_fillp(Machine *machine, Args args)
{
    uint8_t *bytes = machine->ram.bytes;
    Fixed old = fixed_of_int(load16(bytes + RAM_FILL_PATTERN)) |
                (bytes[RAM_FILL_FLAGS] & FILL_TRANSPARENT ? 0x8000 : 0) |
                (bytes[RAM_FILL_FLAGS] & FILL_SPRITES ? 0x4000 : 0);
    Fixed pattern = arg_number(args, 0);
    store16(bytes + RAM_FILL_PATTERN, (uint16_t)(pattern >> FIXED_SHIFT));
    bytes[RAM_FILL_FLAGS] = (pattern & 0x8000 ? FILL_TRANSPARENT : 0) |
                            (pattern & 0x4000 ? FILL_SPRITES : 0) |
                            (pattern & 0x2000 ? FILL_SECOND_PALETTE : 0);
    return give_number(args, old);
}

static int swap_colour(Ram *ram, int palette, int index, int colour)
{
    if (palette == PALETTE_DRAW) {
        uint8_t *entry = &ram->bytes[RAM_DRAW_PALETTE + (index & 15)];
        int old = *entry & ~TRANSPARENT_COLOUR;
        *entry = (*entry & TRANSPARENT_COLOUR) | (colour & 15);
        return old;
    }
    if (palette != PALETTE_DISPLAY && palette != PALETTE_SECOND)
        return 0;
    int first = palette == PALETTE_DISPLAY ? RAM_DISPLAY_PALETTE : RAM_SECOND_PALETTE;
    int old = ram->bytes[first + (index & 15)];
    ram_poke(ram, first + (index & 15), (uint8_t)colour);
    return old;
}

static int swap_colours(Machine *machine, Args args)
{
    int palette = arg_int(args, 1);
    Work work = 0;
    TValue entry[2] = {value_nil()};
    while (vm_table_next(&machine->vm, value_table(args.at[0]), entry)) {
        work += PALETTE_ENTRY_WORK;
        Args pair = args_of(entry, 2);
        if (value_is_number(entry[0]))
            swap_colour(&machine->ram, palette, arg_int(pair, 0), arg_int(pair, 1));
    }
    return charge_work(machine, work);
}

static int api_pal(Machine *machine, Args args)
{
    Ram *ram = &machine->ram;
    if (value_is_table(arg_value(args, 0)))
        return swap_colours(machine, args);
    if (args.count >= 2)
        return give_int(args,
                        swap_colour(ram, arg_int(args, 2), arg_int(args, 0), arg_int(args, 1)));
    int only = value_is_number(arg_value(args, 0)) ? arg_int(args, 0) : -1;
    for (int palette = 0; palette < PALETTES; palette++) {
        if (only == -1 || only == palette)
            ram_reset_palette(ram, (Palette)palette);
    }
    return 0;
}

static bool swap_transparency(uint8_t *entry, bool is_transparent)
{
    bool old = *entry & TRANSPARENT_COLOUR;
    *entry = (*entry & 15) | (is_transparent ? TRANSPARENT_COLOUR : 0);
    return old;
}

// The same for eight entries, of which the first has the highest bit.
static int swap_transparencies(uint8_t *entries, int bits)
{
    const uint64_t spread = 0x8040201008040201; // from bit 7 - n to bit 8n + 7, and back
    uint64_t old = load64(entries), marks = (uint8_t)bits * spread >> 7 & GFX_EVERY_BYTE;
    store64(entries, (old & GFX_EVERY_BYTE * 15) | marks * TRANSPARENT_COLOUR);
    return (int)((old / TRANSPARENT_COLOUR & GFX_EVERY_BYTE) * spread >> 56);
}

// palt(bits) has colour 0 in the highest bit.
static int api_palt(Machine *machine, Args args)
{
    uint8_t *palette = machine->ram.bytes + RAM_DRAW_PALETTE;
    if (args.count >= 2)
        return give_bool(args,
                         swap_transparency(&palette[arg_int(args, 0) & 15], arg_truth(args, 1)));
    int bits = args.count ? arg_int(args, 0) : 0x8000;
    int old = swap_transparencies(palette, bits >> 8) << 8 | swap_transparencies(palette + 8, bits);
    charge_work(machine, args.count ? PALETTE_ENTRY_WORK : 0);
    return give_int(args, old);
}

const Builtin draw_state_builtins[] = {
    {"camera", api_camera, 0},
    {"clip", api_clip, 0},
    {"color", api_color, 0},
    {"fillp", api_fillp, 0},
    {"pal", api_pal, 0},
    {"palt", api_palt, 0},
    {0},
};
