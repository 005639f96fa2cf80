// P8SCII, the console's 8-bit character set, and its font.
#ifndef FC8_TEXT_H
#define FC8_TEXT_H

#include "fc8/library.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FC8_UTF8_PER_GLYPH = 7, FC8_GLYPH_HEIGHT = 5 };

// `utf8` needs room for size * FC8_UTF8_PER_GLYPH + 1 bytes. Returns the length before the zero.
FC8_API size_t fc8_text_to_utf8(char *utf8, const char *p8scii, size_t size);

// `p8scii` needs room for size + 1 bytes, and may be `utf8` itself. A no-break space is a space,
// and bytes that spell no glyph stay as they are. Returns the length before the zero.
FC8_API size_t fc8_text_from_utf8(char *p8scii, const char *utf8, size_t size);

typedef struct {
    uint8_t advance;
    uint8_t rows[FC8_GLYPH_HEIGHT]; // the lowest bit is the leftmost pixel
} fc8_glyph;

FC8_API extern const fc8_glyph fc8_font[256];

#ifdef __cplusplus
}
#endif

#endif
