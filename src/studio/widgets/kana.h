// Kana, as they are typed in romaji.
#ifndef FC8_STUDIO_WIDGETS_KANA_H
#define FC8_STUDIO_WIDGETS_KANA_H

#include <stdbool.h>
#include <stddef.h>

enum { ROMAJI_LONGEST = 4, KANA_SIZE = 4 };

// Reads the longest syllable with which the letters end into P8SCII with a zero after it. Returns
// how many letters that took, or 0. A doubled consonant, or one after "n", stays at the end.
size_t kana_from_romaji(const char *letters, bool is_katakana, char kana[KANA_SIZE]);

#endif
