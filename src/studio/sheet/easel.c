#include "studio/sheet/easel.h"

#include "studio/sheet/area_keys.h"
#include "studio/sheet/clipboard.h"
#include "studio/sheet/framing.h"
#include "studio/sheet/navigator.h"
#include "studio/sheet/picture_drop.h"
#include "studio/sheet/toolbar.h"
#include "studio/sheet/tools.h"
#include "studio/sheet/view.h"
#include "studio/sheet/warning.h"

#include <stdlib.h>

enum { FLASH_TICKS = 24, FIRST_COLOUR = 7 };

Easel *easel_open(Workspace *workspace, const EaselClass *class)
{
    Easel *easel = calloc(1, sizeof *easel);
    Sheet *sheet = easel ? sheet_open(workspace) : NULL;
    if (!sheet) {
        free(easel);
        return NULL;
    }
    easel->class = class;
    easel->sheet = sheet;
    easel->viewport = (Viewport){class->kind, class->frame, {0, 0}, LARGEST_SCALE, class->is_snug};
    easel->pen_width = 1;
    easel->colour = FIRST_COLOUR;
    return easel;
}

void easel_close(void *editor)
{
    Easel *easel = editor;
    sheet_close(easel->sheet);
    free(easel);
}

static void show_panels(Easel *easel, Gui *gui)
{
    Box marked = easel->class->kind == GRID_PIXELS
                     ? framing_sprite_area(easel)
                     : box_scaled(sheet_chosen(easel->sheet), SPRITE_SIZE);
    toolbar_show(easel, gui, (Point){4, TOOLBAR_Y});
    if (navigator_show(easel->sheet, gui, marked))
        framing_go_to_sprites(easel);
}

static void take_keys(Easel *easel, Gui *gui)
{
    toolbar_take_keys(easel, gui);
    framing_take_keys(easel, gui);
    area_keys_take(easel, gui);
    clipboard_take_keys(easel, gui);
    picture_drop_take(easel->sheet, gui);
    if (navigator_take_keys(easel->sheet, gui, framing_stride(easel)))
        framing_go_to_sprites(easel);
}

static void show_all(Easel *easel, Gui *gui)
{
    if (!box_equals(easel->followed, sheet_chosen(easel->sheet)))
        framing_go_to_sprites(easel);
    tools_take_mouse(easel, gui);
    view_show(easel, gui);
    if (easel->layout != LAYOUT_NO_BARS)
        toolbar_show_layouts(easel, gui);
    if (easel->layout == LAYOUT_PANELS)
        show_panels(easel, gui);
    else if (easel->layout == LAYOUT_FULL)
        toolbar_show(easel, gui, (Point){TOP_BAR_MIDDLE_X, 0});
    if (easel->class->show_controls)
        easel->class->show_controls(easel, gui);
    take_keys(easel, gui);
}

void easel_show(void *editor, Gui *gui)
{
    Easel *easel = editor;
    if (sheet_follow_document(easel->sheet))
        easel->drag.button = 0;
    if (!easel->sheet->is_asking) {
        show_all(easel, gui);
        return;
    }
    Gui without_mouse = {.canvas = gui->canvas, .x = -1, .y = -1};
    show_all(easel, &without_mouse);
    warning_ask(easel->sheet, gui);
}

static Box sprites_around(Box pixels)
{
    Point last = {pixels.x + pixels.width - 1, pixels.y + pixels.height - 1};
    return box_between((Point){pixels.x / SPRITE_SIZE, pixels.y / SPRITE_SIZE},
                       (Point){last.x / SPRITE_SIZE, last.y / SPRITE_SIZE});
}

// The draft is still the document as it was before the change.
static Box changed_cells(const Easel *easel, GridKind kind, const Change *change)
{
    return grid_difference((Grid){&easel->sheet->draft, kind},
                           document_rom(easel->sheet->workspace->document), change->at,
                           change->size);
}

static Box changed_pixels(const Easel *easel, const Change *change)
{
    Box pixels = changed_cells(easel, GRID_PIXELS, change);
    return box_is_empty(pixels) ? box_scaled(changed_cells(easel, GRID_FLAGS, change), SPRITE_SIZE)
                                : pixels;
}

static bool is_within(Box inner, Box outer)
{
    return box_equals(box_overlap(inner, outer), inner);
}

static void reveal_pixels(Easel *easel, Box pixels)
{
    if (is_within(pixels, framing_work_area(easel)))
        return;
    sheet_choose(easel->sheet, sprites_around(pixels));
    framing_go_to_sprites(easel);
}

void easel_reveal(void *editor, const Change *change)
{
    Easel *easel = editor;
    if (change->part != PART_ROM || change->at >= GRAPHICS_SIZE)
        return;
    // The draft may never have seen a step from the prompt, but a splice's first byte differs.
    uint8_t *first = &easel->sheet->draft.bytes[change->at];
    if (*first == document_rom(easel->sheet->workspace->document)[change->at])
        *first ^= 0xff;
    Box pixels = changed_pixels(easel, change);
    selection_set(&easel->selection, (Box){0});
    easel->flash_ticks = FLASH_TICKS;
    if (easel->class->kind == GRID_PIXELS) {
        easel->flash = pixels;
        reveal_pixels(easel, pixels);
    } else {
        easel->flash = changed_cells(easel, GRID_TILES, change);
        if (box_is_empty(easel->flash) && !box_is_empty(pixels))
            easel->sheet->page = sprites_around(pixels).y / ROWS_ON_A_PAGE;
        else if (!is_within(easel->flash, viewport_visible(&easel->viewport)))
            framing_bring_into_view(easel, easel->flash);
    }
    sheet_revert(easel->sheet);
}

void easel_tick(void *editor)
{
    Easel *easel = editor;
    if (easel->flash_ticks > 0)
        easel->flash_ticks--;
}

bool easel_is_full_view(const void *editor)
{
    const Easel *easel = editor;
    return easel->layout == LAYOUT_NO_BARS;
}
