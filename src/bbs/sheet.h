// A page of a list as the BBS sends it: a picture of tiles, each a label over rows of text.
#ifndef FC8_BBS_SHEET_H
#define FC8_BBS_SHEET_H

#include "base/raster.h"
#include "bbs/entry.h"

enum { SHEET_WIDTH = 1024, SHEET_HEIGHT = 544, SHEET_TILES = 32, SHEET_LIMIT = 2 << 20 };

typedef struct {
    BbsEntry entries[SHEET_TILES];
    int count;
    int bad_count; // of tiles that are left out for their ids
} BbsSheet;

bool sheet_parse(BbsSheet *sheet, const Buffer *file, fc8_message *why);
void sheet_read_tiles(BbsSheet *sheet, const Rgba *pixels);

#endif
