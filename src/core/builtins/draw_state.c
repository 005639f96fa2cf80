// camera, clip, color, fillp, pal and palt. Each returns what it replaces.
#include "core/gfx/draw_state.h"
#include "core/builtins/builtins.h"
#include "core/builtins/drawing.h"

enum { DEFAULT_PEN = 6, PALETTE_ENTRY_WORK = 2 };

int api_camera(Machine *machine, Args args)
{
    Point old = gfx_camera(&machine->ram);
    gfx_set_point_at(&machine->ram, RAM_CAMERA, arg_point(args, 0));
    set_result(args, 0, value_of_int(old.x));
    set_result(args, 1, value_of_int(old.y));
    return 2;
}

int api_clip(Machine *machine, Args args)
{
    Box box = {0, 0, GFX_SIZE, GFX_SIZE};
    if (args.count >= 4) {
        Point corner = arg_point(args, 0), size = arg_point(args, 2);
        box = (Box){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    Box old = gfx_swap_clip(&machine->ram, box, arg_truth(args, 4));
    set_result(args, 0, value_of_int(old.left));
    set_result(args, 1, value_of_int(old.top));
    set_result(args, 2, value_of_int(old.right - old.left));
    set_result(args, 3, value_of_int(old.bottom - old.top));
    return 4;
}

int api_color(Machine *machine, Args args)
{
    int old = machine->ram.bytes[RAM_PEN];
    gfx_set_colour(&machine->ram, args.count ? arg_number(args, 0) : fixed_of_int(DEFAULT_PEN));
    return give_int(args, old);
}

int api_fillp(Machine *machine, Args args)
{
    return give_number(args, gfx_swap_pattern(&machine->ram, arg_number(args, 0)));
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
            gfx_swap_colour(&machine->ram, palette, arg_int(pair, 0), arg_int(pair, 1));
    }
    return charge_work(machine, work);
}

int api_pal(Machine *machine, Args args)
{
    Ram *ram = &machine->ram;
    if (value_is_table(arg_value(args, 0)))
        return swap_colours(machine, args);
    if (args.count >= 2)
        return give_int(args,
                        gfx_swap_colour(ram, arg_int(args, 2), arg_int(args, 0), arg_int(args, 1)));
    int only = value_is_number(arg_value(args, 0)) ? arg_int(args, 0) : -1;
    for (int palette = 0; palette < PALETTES; palette++) {
        if (only == -1 || only == palette)
            ram_reset_palette(ram, (Palette)palette);
    }
    return 0;
}

int api_palt(Machine *machine, Args args)
{
    Ram *ram = &machine->ram;
    if (args.count >= 2)
        return give_bool(args, gfx_swap_transparency(ram, arg_int(args, 0), arg_truth(args, 1)));
    int old = gfx_swap_transparencies(ram, args.count ? arg_int(args, 0) : 0x8000);
    charge_work(machine, args.count ? PALETTE_ENTRY_WORK : 0);
    return give_int(args, old);
}
