// The map: mget, mset, map and tline.
#include "core/gfx/map.h"
#include "core/builtins/builtins.h"
#include "core/builtins/drawing.h"
#include "core/gfx/tline.h"

enum { SCREEN_CELLS = 17 * 17, CELL_STRAIN = 8 };

int api_mget(Machine *machine, Args args)
{
    if (!has_numbers(args, 2))
        return retry_with_numbers(machine, args, 2, api_mget);
    const Ram *ram = &machine->ram;
    return give_int(args, map_get(ram, map_layout(ram), arg_int(args, 0), arg_int(args, 1)));
}

int api_mset(Machine *machine, Args args)
{
    map_set(&machine->ram, arg_int(args, 0), arg_int(args, 1), (uint8_t)arg_int(args, 2));
    return 0;
}

int api_map(Machine *machine, Args args)
{
    MapLayout map = map_layout(&machine->ram);
    int width = value_is_nil(arg_value(args, 4)) ? map.width : arg_int(args, 4);
    // Below upper memory, as if the map began at its usual page: see
    // registers/a-moved-map-is-drawn-at-its-usual-height.
    int cell_count = map.start < RAM_UPPER ? MAP_LOWER_END - RAM_MAP : map.size;
    int height = value_is_nil(arg_value(args, 5)) ? cell_count / map.width : arg_int(args, 5);
    if (width <= 0 || height <= 0)
        return 0;
    // Cells that draw nothing cost no cycles.
    vm_strain(&machine->vm, (size_t)gfx_min(width * height, SCREEN_CELLS) * CELL_STRAIN);
    Point first = arg_point(args, 0);
    Box cells = {first.x, first.y, first.x + width, first.y + height};
    return charge_work(
        machine, map_draw(&machine->ram, cells, arg_place(machine, args, 2), arg_int(args, 6)));
}

// With one argument or none, tline() sets or reads its precision.
int api_tline(Machine *machine, Args args)
{
    Gfx *gfx = &machine->gfx;
    if (args.count < 2) {
        int previous = gfx->tline_precision;
        if (args.count == 1)
            gfx->tline_precision = arg_int(args, 0) ? arg_int(args, 0) : TLINE_PRECISION;
        return give_int(args, previous);
    }
    Texture texture = {
        .x = (uint32_t)arg_number(args, 4),
        .y = (uint32_t)arg_number(args, 5),
        .step_x = args.count > 6 ? (uint32_t)arg_number(args, 6) : FIXED_ONE / GFX_TILE,
        .step_y = (uint32_t)arg_number(args, 7),
        .layers = arg_int(args, 8),
    };
    return charge_work(machine, tline_draw(gfx, &machine->ram, arg_place(machine, args, 0),
                                           arg_place(machine, args, 2), &texture));
}
