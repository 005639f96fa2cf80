// The words and numbers on a line of the small text files that people edit.
#ifndef FC8_BASE_WORDS_H
#define FC8_BASE_WORDS_H

#include <stdbool.h>
#include <stdint.h>

// Cuts the next word off `*line`, and the blanks after it. NULL at the end.
char *words_next(char **line);

char *words_trim(char *text);

// The place of the word among the choices, or -1.
int words_index(const char *word, const char *const *choices, int count);

// Decimal, or hex after "0x". A leading zero does not mean octal.
bool words_integer(const char *word, int64_t *value);

// A number with an optional fraction, as 16.16. It wraps as PICO-8's numbers do.
bool words_fixed(const char *word, int32_t *value);

// The value of a hex digit, or -1.
int words_hex_digit(char digit);

// Spells all but letters, digits and "_-." as %xx, which makes any text one word and one harmless
// file name. `escaped` needs room for three times the text, and a zero.
void words_escape(char *escaped, const char *text);
bool words_unescape(char *text);

#endif
