// Splits code into tokens, and counts them as PICO-8 does against its limit.
#include "fc8/tokens.h"

#include <string.h>

enum { WORD_ROOM = sizeof "function" };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_name_character(char c)
{
    int lower = c | 0x20;
    return (lower >= 'a' && lower <= 'z') || is_digit(c) || c == '_' || (uint8_t)c >= 128 ||
           c == '\x1e' || c == '\x1f';
}

static bool starts_number(const char *at)
{
    return is_digit(at[0]) || (at[0] == '.' && is_digit(at[1]));
}

// A number ends at the first character that cannot be its own: "1end" is two words.
static const char *after_number(const char *at)
{
    const char *digits = "0123456789.";
    if (at[0] == '0' && at[1] && strchr("xXbB", at[1])) {
        digits = (at[1] | 0x20) == 'x' ? "0123456789abcdefABCDEF." : "01.";
        at += 2;
    }
    return at + strspn(at, digits);
}

// Returns NULL unless a bracket such as [==[ opens here.
static const char *after_long_bracket(const char *at)
{
    if (at[0] != '[')
        return NULL;
    size_t level = strspn(at + 1, "=");
    if (at[level + 1] != '[')
        return NULL;
    for (at += level + 2; *at; at++) {
        if (at[0] == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']')
            return at + level + 2;
    }
    return at;
}

static const char *after_quoted(const char *at)
{
    char quote = *at++;
    while (*at && *at != quote)
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

static const char *after_comment(const char *at)
{
    const char *end = at[0] == '-' ? after_long_bracket(at + 2) : NULL;
    return end ? end : at + strcspn(at, "\n");
}

// An editor reads all the code at each keystroke, so most words must fail at their first test.
static bool is_among(const char *text, size_t size, const char (*words)[WORD_ROOM])
{
    for (; size < WORD_ROOM && **words; words++) {
        if (**words == *text && (*words)[size] == '\0' && memcmp(*words, text, size) == 0)
            return true;
    }
    return false;
}

static void scan_word(fc8_lexeme *word)
{
    static const char before_values[][WORD_ROOM] = {"and",    "elseif", "if",    "not", "or",
                                                    "return", "until",  "while", ""};
    static const char uncounted[][WORD_ROOM] = {"end", "local", ""};
    static const char others[][WORD_ROOM] = {"break",    "do",   "else", "false", "for",
                                             "function", "goto", "in",   "nil",   "repeat",
                                             "then",     "true", ""};
    while (is_name_character(word->text[word->size]))
        word->size++;
    bool may_be_keyword = word->size > 1;
    word->takes_sign = may_be_keyword && is_among(word->text, word->size, before_values);
    word->is_counted = !may_be_keyword || !is_among(word->text, word->size, uncounted);
    bool is_keyword = word->takes_sign || !word->is_counted ||
                      (may_be_keyword && is_among(word->text, word->size, others));
    word->kind = is_keyword ? FC8_LEXEME_KEYWORD : FC8_LEXEME_NAME;
}

static size_t symbol_size(const char *at)
{
    size_t size = 1;
    if ((at[0] == '>' && at[1] == '>' && (at[2] == '>' || at[2] == '<')) ||
        (at[0] == '<' && at[1] == '<' && at[2] == '>'))
        size = 3;
    else if (at[0] == '.' && at[1] == '.' && at[2] == '.')
        return 3;
    else if (at[0] == ':' && at[1] == ':')
        return 2;
    else if (at[1] == at[0] && (at[0] == '.' || at[0] == '^' || at[0] == '<' || at[0] == '>'))
        size = 2;
    return size + (at[size] == '=' && (size > 1 || strchr("=~!<>+-*/\\%^|&", at[0])));
}

static void scan_symbol(fc8_lexeme *symbol, bool may_be_sign)
{
    const char *at = symbol->text;
    symbol->kind = FC8_LEXEME_SYMBOL;
    symbol->size = symbol_size(at);
    switch (*at) {
    case ')':
    case ']':
    case '}':
    case ';':
        symbol->is_counted = false;
        break;
    case '#':
    case '@':
    case '$':
        break;
    case ',':
    case ':':
    case '.':
        symbol->is_counted = *at == '.' && symbol->size > 1;
        symbol->takes_sign = symbol->size == 1 || at[symbol->size - 1] == '=';
        break;
    default:
        symbol->takes_sign = true;
        symbol->is_counted = !(may_be_sign && (*at == '-' || *at == '~') && symbol->size == 1 &&
                               starts_number(at + 1));
    }
}

bool fc8_next_lexeme(const char *code, fc8_lexeme *lexeme)
{
    const char *at = lexeme->text ? lexeme->text + lexeme->size : code;
    while (*at == ' ' || (*at >= '\t' && *at <= '\r'))
        at++;
    if (!*at)
        return false;
    bool takes_sign = lexeme->takes_sign;
    *lexeme = (fc8_lexeme){.text = at, .kind = FC8_LEXEME_STRING, .is_counted = true};
    const char *end = *at == '"' || *at == '\'' ? after_quoted(at) : after_long_bracket(at);
    if ((*at == '-' || *at == '/') && at[1] == *at) {
        *lexeme = (fc8_lexeme){.text = at, .kind = FC8_LEXEME_COMMENT, .takes_sign = takes_sign};
        end = after_comment(at);
    } else if (starts_number(at)) {
        lexeme->kind = FC8_LEXEME_NUMBER;
        end = after_number(at);
    }
    if (end)
        lexeme->size = (size_t)(end - at);
    else if (is_name_character(*at))
        scan_word(lexeme);
    else
        scan_symbol(lexeme, takes_sign);
    return true;
}

bool fc8_next_token(const fc8_cart *cart, fc8_token *token)
{
    fc8_lexeme next = {.text = token->text, .size = token->size, .takes_sign = token->takes_sign};
    do {
        if (!fc8_next_lexeme(cart->code, &next))
            return false;
    } while (next.kind == FC8_LEXEME_COMMENT);
    bool is_word = next.kind == FC8_LEXEME_NAME || next.kind == FC8_LEXEME_KEYWORD;
    *token = (fc8_token){next.text, next.size, is_word, next.is_counted, next.takes_sign};
    return true;
}

bool fc8_token_is(const fc8_token *token, const char *text)
{
    return token->text && token->size == strlen(text) &&
           memcmp(token->text, text, token->size) == 0;
}

size_t fc8_cart_tokens(const fc8_cart *cart)
{
    size_t count = 0;
    for (fc8_token token = {0}; fc8_next_token(cart, &token);)
        count += token.is_counted;
    return count;
}
