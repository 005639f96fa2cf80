// Pieces on the clipboard. Pixels are PICO-8's [gfx]WWHH...[/gfx], with a hex digit for each; tiles
// are [map]WWHH...[/map], with two.
#ifndef FC8_STUDIO_SHEET_PIECE_TEXT_H
#define FC8_STUDIO_SHEET_PIECE_TEXT_H

#include "base/buffer.h"
#include "studio/sheet/piece.h"

// Holds no bytes if there is no memory.
Buffer piece_text_write(const Piece *piece, GridKind kind);

// Reads the first piece in the text, in either case and with any white space inside it.
bool piece_text_read(const char *utf8, Piece *piece, GridKind *kind, fc8_message *why);

#endif
