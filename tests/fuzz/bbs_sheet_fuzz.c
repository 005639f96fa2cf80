// Parses a page of a BBS list. Few changes to a PNG reach its pixels, so any other input is taken
// as the tiles' rows of text, a line each.
#include "base/lines.h"
#include "base/message.h"
#include "base/path.h"
#include "bbs/sheet.h"
#include "fc8/fc8.h"

#include <stdlib.h>
#include <string.h>

static void check_text(const char *text)
{
    Path plain = path_format("%s", text);
    message_make_plain(plain.text);
    if (strlen(text) >= BBS_TEXT_SIZE || strcmp(plain.text, text) != 0)
        abort();
}

static void check_entry(const BbsEntry *entry)
{
    check_text(entry->title);
    check_text(entry->author);
    check_text(entry->date);
    if (!*entry->lid || strpbrk(entry->lid, "./\\:&") || strpbrk(entry->mid, "./\\:&"))
        abort();
    for (int i = 0; i < FC8_LABEL_SIZE; i++)
        if (entry->label[i] >= FC8_COLOURS)
            abort();
}

static const Rgba *draw_rows(const uint8_t *bytes, size_t size)
{
    enum { ROWS = 8, COLUMNS = SHEET_WIDTH / FC8_WIDTH };
    static Rgba pixels[SHEET_HEIGHT][SHEET_WIDTH];
    Lines lines = lines_of_cart(bytes, size);
    for (int row = 0; row < SHEET_TILES * ROWS; row++) {
        int tile = row / ROWS;
        Span line = lines_next(&lines) ? lines.line : (Span){"", 0};
        Rgba *start = &pixels[tile / COLUMNS * (FC8_HEIGHT + ROWS) + FC8_HEIGHT + row % ROWS]
                             [tile % COLUMNS * FC8_WIDTH];
        for (size_t x = 0; x < FC8_WIDTH; x++)
            start[x].red = x < line.size ? (uint8_t)line.text[x] : 0;
    }
    return *pixels;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static BbsSheet sheet;
    fc8_message why = {""};
    if (size > 0 && *bytes != 0x89)
        sheet_read_tiles(&sheet, draw_rows(bytes, size));
    else if (!sheet_parse(&sheet, &BUFFER_VIEW(bytes, size), &why) && !*why.text)
        abort();
    for (int i = 0; i < sheet.count; i++)
        check_entry(&sheet.entries[i]);
    return 0;
}
