#include "bbs/sheet.h"

#include "base/message.h"
#include "base/words.h"
#include "bbs/entities.h"
#include "fc8/fc8.h"
#include "storage/bbs_ids.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 8, TILE_WIDTH = FC8_WIDTH, TILE_HEIGHT = FC8_HEIGHT + 8 };
enum { ROW_POST, ROW_TITLE, ROW_AUTHOR, ROW_LID, ROW_MID };

// The post's row is "N POST CATSUB 0 0 YYYY-MM-DD HH:MM:SS".
enum { WORDS_BEFORE_DATE = 5 };

// A pixel's red is a character.
static Path read_row(const Rgba *tile, int row)
{
    Path text = {""};
    for (int x = 0; x < TILE_WIDTH; x++)
        text.text[x] = (char)tile[(FC8_HEIGHT + row) * SHEET_WIDTH + x].red;
    return text;
}

static void read_text(char text[BBS_TEXT_SIZE], const Rgba *tile, int row)
{
    memcpy(text, read_row(tile, row).text, TILE_WIDTH + 1);
    entities_decode(text);
    message_make_plain(text);
}

static bool read_id(char id[FC8_BBS_ID_SIZE], const Rgba *tile, int row)
{
    snprintf(id, FC8_BBS_ID_SIZE, "%.*s", FC8_BBS_ID_SIZE - 1,
             bbs_id(read_row(tile, row).text).text);
    return *id;
}

static void read_date(char date[BBS_DATE_SIZE], const Rgba *tile)
{
    Path post = read_row(tile, ROW_POST);
    char *rest = post.text;
    for (int i = 0; i < WORDS_BEFORE_DATE; i++)
        words_next(&rest);
    bool is_date = strspn(rest, "0123456789-") == BBS_DATE_SIZE - 1;
    snprintf(date, BBS_DATE_SIZE, "%.*s", BBS_DATE_SIZE - 1, is_date ? rest : "");
}

static void read_label(uint8_t *label, const Rgba *tile)
{
    for (int y = 0; y < FC8_HEIGHT; y++) {
        const Rgba *row = tile + y * SHEET_WIDTH;
        for (int x = 0; x < FC8_WIDTH; x++, label++)
            *label = x > 0 && memcmp(&row[x], &row[x - 1], sizeof *row) == 0
                         ? label[-1]
                         : raster_nearest_colour(row[x], fc8_palette, FC8_COLOURS);
    }
}

void sheet_read_tiles(BbsSheet *sheet, const Rgba *pixels)
{
    sheet->count = sheet->bad_count = 0;
    for (int i = 0; i < SHEET_TILES; i++) {
        const Rgba *tile =
            pixels + i / COLUMNS * TILE_HEIGHT * SHEET_WIDTH + i % COLUMNS * TILE_WIDTH;
        if (!*read_row(tile, ROW_POST).text)
            return;
        BbsEntry *entry = &sheet->entries[sheet->count];
        if (!read_id(entry->lid, tile, ROW_LID) || !read_id(entry->mid, tile, ROW_MID)) {
            sheet->bad_count++;
            continue;
        }
        read_text(entry->title, tile, ROW_TITLE);
        read_text(entry->author, tile, ROW_AUTHOR);
        read_date(entry->date, tile);
        read_label(entry->label, tile);
        sheet->count++;
    }
}

bool sheet_parse(BbsSheet *sheet, const Buffer *file, fc8_message *why)
{
    sheet->count = sheet->bad_count = 0;
    if (file->size == 0)
        return message_fail(why, "the BBS's reply is empty");
    Raster picture = raster_decode(file->bytes, file->size, SHEET_WIDTH, NULL);
    bool is_read = picture.pixels && picture.width == SHEET_WIDTH && picture.height == SHEET_HEIGHT;
    if (is_read)
        sheet_read_tiles(sheet, picture.pixels);
    free(picture.pixels);
    if (!is_read)
        return message_fail(why, "the BBS's reply is no list of carts");
    return sheet->count > 0 || sheet->bad_count == 0 ||
           message_fail(why, "the BBS's reply has a bad id");
}
