// pset, pget, cls, and the lines, rectangles and ovals.
#include "core/gfx/shapes.h"
#include "core/builtins/builtins.h"
#include "core/builtins/drawing.h"

enum { DEFAULT_RADIUS = 4, INVERTING_COLOUR = 0x18000000 };

int api_cls(Machine *machine, Args args)
{
    gfx_clear(&machine->ram, arg_int(args, 0));
    return charge_work(machine, WORK_TO_CLEAR);
}

int api_pset(Machine *machine, Args args)
{
    if (args.count < 2)
        return give_int(args, 0);
    if (!has_numbers_and_colour(args, 2))
        return retry_with_numbers(machine, args, gfx_min(args.count, 3), api_pset);
    Point at = arg_place(machine, args, 0);
    take_checked_colour(machine, args, 2);
    give_int(args, 0);
    shape_pixel(&machine->ram, at);
    return 1;
}

int api_pget(Machine *machine, Args args)
{
    if (args.count < 2)
        return give_int(args, 0);
    if (!has_numbers(args, 2))
        return retry_with_numbers(machine, args, 2, api_pget);
    return give_int(args, shape_pixel_colour(&machine->ram, arg_place(machine, args, 0)));
}

static inline int draw_line(Machine *machine, Point from, Point to)
{
    gfx_set_point_at(&machine->ram, RAM_LINE_END, to);
    return charge_work(machine, shape_line(&machine->ram, gfx_place(&machine->ram, from),
                                           gfx_place(&machine->ram, to)));
}

// line(), line(colour), or line(x, y, [colour]) from the last end.
static GFX_APART int continue_line(Machine *machine, Args args)
{
    Ram *ram = &machine->ram;
    take_colour(machine, args, args.count < 2 ? 0 : 2);
    // Only the lowest bit counts. See registers/a-line-goes-on-unless-the-lowest-bit-is-set.
    if (args.count >= 2 && !(ram->bytes[RAM_LINE_INVALID] & 1))
        return draw_line(machine, gfx_point_at(ram, RAM_LINE_END), arg_point(args, 0));
    ram->bytes[RAM_LINE_INVALID] = args.count < 2;
    if (args.count >= 2)
        gfx_set_point_at(ram, RAM_LINE_END, arg_point(args, 0));
    return 0;
}

int api_line(Machine *machine, Args args)
{
    if (args.count < 4)
        return continue_line(machine, args);
    if (!has_numbers_and_colour(args, 4))
        return retry_with_numbers(machine, args, gfx_min(args.count, 5), api_line);
    Point from = arg_point(args, 0), to = arg_point(args, 2);
    take_checked_colour(machine, args, 4);
    machine->ram.bytes[RAM_LINE_INVALID] = false;
    return draw_line(machine, from, to);
}

static ShapeStyle fill_style(const Machine *machine, Args args, int colour_index)
{
    bool is_inverted = machine->ram.bytes[RAM_COLOUR_FLAGS] & COLOUR_INVERTS &&
                       (arg_number(args, colour_index) & INVERTING_COLOUR) == INVERTING_COLOUR;
    return is_inverted ? SHAPE_INVERTED : SHAPE_FILLED;
}

static inline Box arg_corners(const Machine *machine, Args args)
{
    return box_between(arg_place(machine, args, 0), arg_place(machine, args, 2));
}

static int draw_rectangle(Machine *machine, Args args, ShapeStyle style)
{
    take_colour(machine, args, 4);
    charge_work(machine, shape_rectangle(&machine->ram, arg_corners(machine, args), style));
    return give_int(args, 0);
}

static int draw_oval(Machine *machine, Args args, ShapeStyle style)
{
    take_colour(machine, args, 4);
    return charge_work(machine, shape_oval(&machine->ram, arg_corners(machine, args), style));
}

static GFX_APART int draw_any_circle(Machine *machine, Args args, ShapeStyle style)
{
    Ram *ram = &machine->ram;
    Fixed exact_radius = args.count > 2 ? arg_number(args, 2) : fixed_of_int(DEFAULT_RADIUS);
    if (args.count < 2 || (exact_radius < 0 && style == SHAPE_OUTLINE))
        return 0;
    take_colour(machine, args, 3);
    if (exact_radius < 0)
        return charge_work(machine, shape_rectangle(ram, (Box){0}, style));
    int radius = exact_radius >> FIXED_SHIFT;
    Point centre = arg_place(machine, args, 0);
    bool is_even = ram->bytes[RAM_MISC_FLAGS] & MISC_EVEN_CIRCLES && exact_radius & FIXED_ONE / 2;
    if (!is_even)
        return charge_work(machine, shape_circle(ram, centre, radius, style));
    Box box = {centre.x - radius, centre.y - radius, centre.x + radius + 2, centre.y + radius + 2};
    return charge_work(machine, shape_oval(ram, box, style));
}

static inline int draw_circle(Machine *machine, Args args, ShapeStyle style)
{
    if (!has_numbers_and_colour(args, 3) || arg_number(args, 2) < 0 ||
        machine->ram.bytes[RAM_MISC_FLAGS] & MISC_EVEN_CIRCLES)
        return draw_any_circle(machine, args, style);
    Point centre = arg_place(machine, args, 0);
    int radius = arg_int(args, 2);
    take_checked_colour(machine, args, 3);
    return charge_work(machine, shape_circle(&machine->ram, centre, radius, style));
}

static int draw_rounded(Machine *machine, Args args, ShapeStyle style)
{
    take_colour(machine, args, 5);
    Point corner = arg_place(machine, args, 0), size = arg_point(args, 2);
    Box box = {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    return charge_work(machine,
                       shape_rounded_rectangle(&machine->ram, box, arg_int(args, 4), style));
}

int api_rect(Machine *machine, Args args)
{
    return draw_rectangle(machine, args, SHAPE_OUTLINE);
}

static GFX_APART int fill_either_side(Machine *machine, Args args)
{
    return draw_rectangle(machine, args, fill_style(machine, args, 4));
}

int api_rectfill(Machine *machine, Args args)
{
    if (!has_numbers_and_colour(args, 4))
        return retry_with_numbers(machine, args, args.count > 4 ? 5 : 4, api_rectfill);
    if (machine->ram.bytes[RAM_COLOUR_FLAGS] & COLOUR_INVERTS)
        return fill_either_side(machine, args);
    Box box = arg_corners(machine, args);
    take_checked_colour(machine, args, 4);
    charge_work(machine, shape_filled_rectangle(&machine->ram, box));
    return give_int(args, 0);
}

int api_oval(Machine *machine, Args args)
{
    return draw_oval(machine, args, SHAPE_OUTLINE);
}

int api_ovalfill(Machine *machine, Args args)
{
    return draw_oval(machine, args, fill_style(machine, args, 4));
}

int api_circ(Machine *machine, Args args)
{
    return draw_circle(machine, args, SHAPE_OUTLINE);
}

int api_circfill(Machine *machine, Args args)
{
    return draw_circle(machine, args, fill_style(machine, args, 3));
}

int api_rrect(Machine *machine, Args args)
{
    return draw_rounded(machine, args, SHAPE_OUTLINE);
}

int api_rrectfill(Machine *machine, Args args)
{
    return draw_rounded(machine, args, fill_style(machine, args, 5));
}
