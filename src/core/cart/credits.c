#include "core/cart/credits.h"

static Span without_dashes(Span text)
{
    while (text.size && text.text[0] == '-')
        text = span_from(text, 1);
    while (text.size && text.text[text.size - 1] == '-')
        text.size--;
    return span_trim(text);
}

void credits_find(const fc8_cart *cart, Span lines[2])
{
    lines[0] = lines[1] = (Span){"", 0};
    Lines code = {.rest = {cart->code, cart->code_size}, .keeps_lone_cr = true};
    for (int found = 0; found < 2 && lines_next(&code);) {
        Span line = span_trim(code.line);
        if (!line.size)
            continue;
        if (!span_starts_with(line, "--") || span_starts_with(line, "--[[") ||
            span_is(line, "-->8"))
            return;
        // A rule of dashes often frames the title.
        lines[found] = without_dashes(line);
        if (lines[found].size)
            found++;
    }
}

// Control codes would act when the credit is printed, so they become spaces.
static void copy_credit(char credit[FC8_CREDIT_SIZE], Span text)
{
    size_t size = text.size < FC8_CREDIT_SIZE ? text.size : FC8_CREDIT_SIZE - 1;
    for (size_t i = 0; i < size; i++)
        credit[i] = (char)((uint8_t)text.text[i] < 16 ? ' ' : text.text[i]);
    credit[size] = 0;
}

void credits_read(fc8_cart *cart)
{
    Span lines[2];
    credits_find(cart, lines);
    if (span_starts_with(lines[1], "by ") || span_starts_with(lines[1], "by:"))
        lines[1] = span_trim(span_from(lines[1], 3));
    copy_credit(cart->title, lines[0]);
    copy_credit(cart->author, lines[1]);
}
