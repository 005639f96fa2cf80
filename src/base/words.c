#include "base/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char hex_digits[] = "0123456789abcdef";

// Text pasted from a web page often has no-break spaces.
static size_t blank_length(const char *text)
{
    if (*text == ' ' || *text == '\t')
        return 1;
    return text[0] == '\xc2' && text[1] == '\xa0' ? 2 : 0;
}

static char *skip_blanks(char *text)
{
    while (blank_length(text))
        text += blank_length(text);
    return text;
}

char *words_next(char **line)
{
    char *word = skip_blanks(*line);
    char *end = word;
    while (*end && !blank_length(end))
        end++;
    *line = skip_blanks(end);
    *end = '\0';
    return *word ? word : NULL;
}

char *words_trim(char *text)
{
    char *start = skip_blanks(text);
    char *end = start;
    for (char *at = start; *at; at = skip_blanks(at))
        end = ++at;
    *end = '\0';
    return start;
}

int words_index(const char *word, const char *const *choices, int count)
{
    while (count-- > 0 && strcmp(choices[count], word) != 0) {
    }
    return count;
}

bool words_integer(const char *word, int64_t *value)
{
    char *end = NULL;
    errno = 0;
    *value = strtoll(word, &end, strpbrk(word, "xX") ? 16 : 10);
    return errno == 0 && end != word && !*end;
}

bool words_fixed(const char *word, int32_t *value)
{
    char *end = NULL;
    double number = strtod(word, &end);
    if (end == word || *end || !(number > -1e14 && number < 1e14))
        return false;
    *value = (int32_t)(uint32_t)(int64_t)(number * 65536);
    return true;
}

int words_hex_digit(char digit)
{
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

void words_escape(char *escaped, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool is_letter = (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z';
        bool hides = *at == '.' && at == (const unsigned char *)text;
        if (is_letter || (strchr("0123456789_-.", *at) && !hides)) {
            *escaped++ = (char)*at;
        } else {
            *escaped++ = '%';
            *escaped++ = hex_digits[*at >> 4];
            *escaped++ = hex_digits[*at & 15];
        }
    }
    *escaped = '\0';
}

bool words_unescape(char *text)
{
    char *plain = text;
    for (const char *at = text; *at; at++) {
        if (*at != '%') {
            *plain++ = *at;
            continue;
        }
        int high = words_hex_digit(at[1]);
        int low = high < 0 ? -1 : words_hex_digit(at[2]);
        if (low < 0)
            return false;
        *plain++ = (char)(high << 4 | low);
        at += 2;
    }
    *plain = '\0';
    return true;
}
