// A cart's code as PICO-8 splits it to count tokens. The code need not compile.
#ifndef FC8_TOKENS_H
#define FC8_TOKENS_H

#include "fc8/cart.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *text; // in the cart's code
    size_t size;
    bool is_word;    // a name or a keyword
    bool is_counted; // as a comma or "end" is not
    bool takes_sign; // a - or ~ after it is part of a number that follows at once
} fc8_token;

// Moves on from a token, or from all zeroes to the first. False after the last.
FC8_API bool fc8_next_token(const fc8_cart *cart, fc8_token *token);

// Whether the token is that text.
FC8_API bool fc8_token_is(const fc8_token *token, const char *text);

typedef enum {
    FC8_LEXEME_COMMENT,
    FC8_LEXEME_STRING,
    FC8_LEXEME_NUMBER,
    FC8_LEXEME_NAME,
    FC8_LEXEME_KEYWORD,
    FC8_LEXEME_SYMBOL,
} fc8_lexeme_kind;

// A token or a comment, for colouring. A string or comment that is left open runs to the end.
typedef struct {
    const char *text;
    size_t size;
    fc8_lexeme_kind kind;
    bool is_counted, takes_sign; // as a token's
} fc8_lexeme;

// As fc8_next_token(), in any P8SCII that ends with a zero.
FC8_API bool fc8_next_lexeme(const char *code, fc8_lexeme *lexeme);

#ifdef __cplusplus
}
#endif

#endif
