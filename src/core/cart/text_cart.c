#include "core/cart/text_cart.h"

#include "base/message.h"
#include "core/cart/sections.h"

bool text_cart_has_header(const uint8_t *bytes, size_t size)
{
    for (Lines lines = lines_of_cart(bytes, size); lines_next(&lines);) {
        Span line = span_trim(lines.line);
        if (line.size)
            return span_starts_with(line, "pico-8 cartridge");
    }
    return false;
}

bool text_cart_has_section(const uint8_t *bytes, size_t size)
{
    for (Lines lines = lines_of_cart(bytes, size); lines_next(&lines);) {
        if (section_begun_by(lines.line) >= SECTION_LUA)
            return true;
    }
    return false;
}

static void read_version(fc8_cart *cart, Span line)
{
    if (!span_starts_with(line, "version"))
        return;
    Span digits = span_trim(span_from(line, 7));
    cart->version = 0;
    for (size_t i = 0; i < digits.size && i < 3; i++) {
        if (digits.text[i] < '0' || digits.text[i] > '9')
            break;
        cart->version = cart->version * 10 + digits.text[i] - '0';
    }
}

bool text_cart_read_data(fc8_cart *cart, const uint8_t *bytes, size_t size, fc8_message *why)
{
    section_blank_rom(cart->rom);
    Section section = SECTION_NONE;
    int row = 0;
    for (Lines lines = lines_of_cart(bytes, size); lines_next(&lines);) {
        Section next = section_begun_by(lines.line);
        Span line = span_trim(lines.line);
        if (next != SECTION_NONE) {
            section = next;
            row = 0;
        } else if (section == SECTION_NONE) {
            read_version(cart, line);
        } else if (section >= SECTION_GFX && section_is_row(line)) {
            bool is_label = section == SECTION_LABEL;
            cart->has_label |= is_label;
            if (!section_read_row(section, row++, line, is_label ? cart->label : cart->rom))
                return message_fail(why, "line %d: a row of %s may hold only the digits 0 to %c",
                                    lines.number, section_heading(section), is_label ? 'v' : 'f');
        }
    }
    return true;
}
