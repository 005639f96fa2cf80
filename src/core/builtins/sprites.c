// The sprite sheet and its flags: spr, sspr, sget, sset, fget and fset.
#include "core/gfx/sprites.h"
#include "core/builtins/builtins.h"
#include "core/builtins/drawing.h"

enum { FLAGS = 8 };

// spr()'s sizes are in sprites, and may be fractions.
static int arg_sprite_size(Args args, int index)
{
    return args.count > 3 ? gfx_min(arg_number(args, index) >> (FIXED_SHIFT - 3), GFX_SIZE)
                          : GFX_TILE;
}

static GFX_APART int draw_any_sprite(Machine *machine, Args args)
{
    int sprite = arg_int(args, 0);
    Point size = {arg_sprite_size(args, 3), arg_sprite_size(args, 4)};
    if (sprite < 0 || sprite >= SPRITES || size.x <= 0 || size.y <= 0)
        return 0;
    Point from = sprite_corner(sprite), at = arg_place(machine, args, 1);
    Flip flip = {arg_truth(args, 5), arg_truth(args, 6)};
    if (size.x == GFX_TILE && size.y == GFX_TILE)
        return charge_work(machine, sprite_draw_one(&machine->ram, from, at, flip));
    Box to = {at.x, at.y, at.x + size.x, at.y + size.y};
    return charge_work(machine, sprite_draw(&machine->ram, from, to, flip));
}

int api_spr(Machine *machine, Args args)
{
    if (args.count != 3 || !has_numbers(args, 3) || (unsigned)arg_int(args, 0) >= SPRITES)
        return draw_any_sprite(machine, args);
    return charge_work(machine, sprite_draw_one(&machine->ram, sprite_corner(arg_int(args, 0)),
                                                arg_place(machine, args, 1), (Flip){0}));
}

int api_sspr(Machine *machine, Args args)
{
    Point corner = arg_point(args, 0), size = arg_point(args, 2);
    Point drawn = args.count > 6 ? arg_point(args, 6) : size;
    if (size.x <= 0 || size.y <= 0 || size.x > GFX_SIZE || size.y > GFX_SIZE || drawn.x == 0 ||
        drawn.y == 0)
        return 0;
    // A negative size runs the other way, and flips.
    Point at = arg_place(machine, args, 4);
    Box to = {at.x + gfx_min(drawn.x, 0), at.y + gfx_min(drawn.y, 0), at.x + gfx_max(drawn.x, 0),
              at.y + gfx_max(drawn.y, 0)};
    Flip flip = {arg_truth(args, 8) != (drawn.x < 0), arg_truth(args, 9) != (drawn.y < 0)};
    Box from = {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    return charge_work(machine, sprite_stretch(&machine->ram, from, to, flip));
}

int api_sget(Machine *machine, Args args)
{
    if (!has_numbers(args, 2))
        return retry_with_numbers(machine, args, 2, api_sget);
    return give_int(args, sheet_get(&machine->ram, arg_point(args, 0)));
}

int api_sset(Machine *machine, Args args)
{
    Ram *ram = &machine->ram;
    sheet_set(ram, arg_point(args, 0), args.count > 2 ? arg_int(args, 2) : ram->bytes[RAM_PEN]);
    return 0;
}

static int arg_flag_bit(Args args, int index)
{
    int flag = arg_int(args, index);
    return flag >= 0 && flag < FLAGS ? 1 << flag : 0;
}

int api_fget(Machine *machine, Args args)
{
    if (args.count == 0)
        return 0;
    int sprite = arg_int(args, 0);
    int flags = sprite >= 0 && sprite < SPRITES ? machine->ram.bytes[RAM_SPRITE_FLAGS + sprite] : 0;
    return args.count > 1 ? give_bool(args, flags & arg_flag_bit(args, 1)) : give_int(args, flags);
}

int api_fset(Machine *machine, Args args)
{
    int sprite = arg_int(args, 0);
    if (args.count < 2 || sprite < 0 || sprite >= SPRITES)
        return 0;
    uint8_t *flags = &machine->ram.bytes[RAM_SPRITE_FLAGS + sprite];
    if (args.count == 2)
        *flags = (uint8_t)arg_int(args, 1);
    else if (arg_truth(args, 2))
        *flags |= arg_flag_bit(args, 1);
    else
        *flags &= ~arg_flag_bit(args, 1);
    return 0;
}
