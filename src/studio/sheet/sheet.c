#include "studio/sheet/sheet.h"

#include <stdlib.h>
#include <string.h>

Sheet *sheet_open(Workspace *workspace)
{
    Sheet *sheet = workspace->sheet;
    if (!sheet) {
        sheet = workspace->sheet = calloc(1, sizeof *sheet);
        if (!sheet)
            return NULL;
        sheet->workspace = workspace;
        sheet_revert(sheet);
        // Sprite 0 is no tile, so a first drawing there could not be put on the map.
        sheet_choose_one(sheet, 1);
    }
    sheet->users++;
    return sheet;
}

void sheet_close(Sheet *sheet)
{
    if (--sheet->users > 0)
        return;
    sheet->workspace->sheet = NULL;
    free(sheet);
}

void sheet_revert(Sheet *sheet)
{
    const Document *document = sheet->workspace->document;
    sheet->draft = (Graphics){0};
    memcpy(sheet->draft.bytes, document_rom(document), GRAPHICS_SIZE);
    sheet->revision = document->parts[PART_ROM].revision;
    sheet->is_asking = false;
}

bool sheet_follow_document(Sheet *sheet)
{
    if (sheet->revision == sheet->workspace->document->parts[PART_ROM].revision)
        return false;
    sheet_revert(sheet);
    return true;
}

void sheet_commit(Sheet *sheet)
{
    Document *document = sheet->workspace->document;
    sheet->is_asking =
        shared_half_clash(&sheet->shared_half, document_rom(document), &sheet->draft).bands;
    if (sheet->is_asking)
        return;
    shared_half_claim(&sheet->shared_half, document_rom(document), &sheet->draft);
    if (!document_write_rom(document, 0, sheet->draft.bytes, GRAPHICS_SIZE))
        workspace_notify(sheet->workspace, "there is no memory for that change");
    sheet_revert(sheet);
}

Box sheet_chosen(const Sheet *sheet)
{
    int sprite = sheet->workspace->sprite;
    Box sprites = {sprite % SPRITES_ACROSS, sprite / SPRITES_ACROSS, sheet->block.x,
                   sheet->block.y};
    return box_overlap(sprites, grid_bounds(GRID_FLAGS));
}

void sheet_choose(Sheet *sheet, Box sprites)
{
    sheet->workspace->sprite = sprites.y * SPRITES_ACROSS + sprites.x;
    sheet->block = (Point){sprites.width, sprites.height};
    sheet->page = sprites.y / ROWS_ON_A_PAGE;
}

void sheet_choose_one(Sheet *sheet, int sprite)
{
    sheet_choose(sheet, (Box){sprite % SPRITES_ACROSS, sprite / SPRITES_ACROSS, 1, 1});
}
