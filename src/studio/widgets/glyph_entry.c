#include "studio/widgets/glyph_entry.h"

#include "studio/widgets/clipboard_text.h"
#include "studio/widgets/kana.h"

#include <stdio.h>
#include <string.h>

enum { GLYPH_OF_A = 128 };

// For Shift and 0 to 9 among kana: the symbols that have no other key.
static const char extra_symbols[] = "\x10\x11\x12\x13\x14\x15\x16\x17\x1a\x1b";

static const struct {
    int key;
    const char *name;
} modes[] = {
    [ENTRY_PLAIN] = {0, ""},
    [ENTRY_PUNY] = {'p', "puny"},
    [ENTRY_HIRAGANA] = {'j', "hiragana"},
    [ENTRY_KATAKANA] = {'k', "katakana"},
};

const char *glyph_entry_mode_name(const GlyphEntry *entry)
{
    return modes[entry->mode].name;
}

static void switch_mode(GlyphEntry *entry, Gui *gui, Notice *notice)
{
    for (EntryMode mode = ENTRY_PUNY; mode <= ENTRY_KATAKANA; mode++) {
        if (!gui_key(gui, modes[mode].key, WITH_CTRL))
            continue;
        entry->mode = entry->mode == mode ? ENTRY_PLAIN : mode;
        char text[NOTICE_SIZE];
        snprintf(text, sizeof text, "%s %s", modes[mode].name, entry->mode == mode ? "on" : "off");
        notice_show(notice, text);
    }
}

static void follow_event(GlyphEntry *entry, const Event *event)
{
    if (event->kind == EVENT_KEY)
        entry->last_key = event->key;
    bool types = event->key == PRESS_MODIFIER || (event->key >= ' ' && event->key < PRESS_DELETE &&
                                                  !(event->modifiers & WITH_CTRL));
    if ((event->kind == EVENT_KEY && !types) || event->kind == EVENT_PRESS ||
        event->kind == EVENT_PASTE)
        entry->romaji_count = 0;
}

// The letters stand in the text until they make a syllable.
static void type_kana(GlyphEntry *entry, Span before, char letter, Entered *entered)
{
    size_t count = entry->romaji_count < before.size ? entry->romaji_count : before.size;
    char letters[ROMAJI_LONGEST + 1] = "", kana[KANA_SIZE];
    memcpy(letters, before.text + before.size - count, count);
    letters[count] = letter;
    size_t used = kana_from_romaji(letters, entry->mode == ENTRY_KATAKANA, kana);
    if (used > 0) {
        buffer_append_text(&entered->glyphs, kana);
        entered->erased = used - 1;
        entry->romaji_count = kana[strlen(kana) - 1] == letter;
        return;
    }
    buffer_append(&entered->glyphs, &letter, 1);
    bool is_letter = letter >= 'a' && letter <= 'z';
    entry->romaji_count = is_letter ? count + (count < ROMAJI_LONGEST - 1) : 0;
}

// Shift alone chooses a letter's other form, so Caps Lock changes nothing.
static void type_ascii(GlyphEntry *entry, bool has_shift, Span before, char glyph, Entered *entered)
{
    int letter = (glyph | 0x20) - 'a';
    bool is_letter = letter >= 0 && letter < 26, is_kana = entry->mode >= ENTRY_HIRAGANA;
    bool is_digit_key = entry->last_key >= '0' && entry->last_key <= '9';
    if (is_letter && entry->mode == ENTRY_PUNY) {
        glyph = (char)(letter + (has_shift ? 'a' : 'A'));
    } else if (is_letter && has_shift) {
        glyph = (char)(GLYPH_OF_A + letter);
    } else if (is_kana && has_shift && is_digit_key) {
        glyph = extra_symbols[entry->last_key - '0'];
    } else if (is_letter) {
        glyph = (char)('a' + letter);
    }
    if (is_kana)
        type_kana(entry, before, glyph, entered);
    else
        buffer_append(&entered->glyphs, &glyph, 1);
}

// A paste, or what a dead key or the system's own input method made.
static void convert(const GlyphEntry *entry, const char *utf8, Notice *notice, Entered *entered)
{
    fc8_message remark;
    entered->glyphs = clipboard_text_read(utf8, entry->mode == ENTRY_PUNY, &remark);
    if (*remark.text)
        notice_show(notice, remark.text);
}

bool glyph_entry_take(GlyphEntry *entry, Gui *gui, Span before, Notice *notice, Entered *entered)
{
    follow_event(entry, &gui->event);
    switch_mode(entry, gui, notice);
    *entered = (Entered){.is_paste = gui_take(gui, EVENT_PASTE)};
    if (!entered->is_paste && !gui_take(gui, EVENT_TEXT))
        return false;
    const char *text = gui->event.text;
    if (!entered->is_paste && text[0] >= ' ' && (uint8_t)text[0] < PRESS_DELETE && !text[1])
        type_ascii(entry, gui->modifiers & WITH_SHIFT, before, text[0], entered);
    else
        convert(entry, text, notice, entered);
    if (entered->glyphs.size > 0)
        return true;
    buffer_free(&entered->glyphs);
    return false;
}
