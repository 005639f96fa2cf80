#include "storage/slots/slot_notes.h"

#include "base/lines.h"
#include "base/words.h"
#include "storage/cart_files.h"
#include "storage/drive/overlay.h"
#include "storage/slots/slot.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const cause_words[SLOT_CAUSES] = {"saved", "left", "load", "reset", "restore"};
static const char *const area_words[FILE_AREAS] = {"cdata", "overlay", "game"};

static Path own_name(FileArea area, const char *cart_name)
{
    return area == AREA_OVERLAY ? overlay_file_name(cart_name) : path_format("%s", cart_name);
}

// What follows the cart's name, where the entry is the cart itself or its ROM in the overlay.
static const char *own_ending(const ManifestEntry *entry, const char *cart_name)
{
    Path own = own_name(entry->area, cart_name);
    if (entry->area == AREA_CARTDATA || strncmp(entry->name, own.text, strlen(own.text)) != 0)
        return NULL;
    const char *ending = entry->name + strlen(own.text);
    bool is_rom = strlen(ending) == strlen(".12345678.data") && path_ends_with(ending, ".data");
    return (entry->area == AREA_GAME ? !*ending : is_rom) ? ending : NULL;
}

static bool append_entry(Buffer *file, const ManifestEntry *entry, const char *cart_name)
{
    const char *ending = own_ending(entry, cart_name);
    char line[3 * PATH_SIZE + 64];
    int used =
        snprintf(line, sizeof line, "%s 0x%" PRIx64 " %s", area_words[entry->area],
                 entry->is_stale ? (Digest)DIGEST_UNKNOWN : entry->digest, ending ? "*" : "");
    words_escape(line + used, ending ? ending : entry->name);
    return buffer_append_text(file, line) && buffer_append(file, "\n", 1);
}

bool slot_notes_append(Buffer *file, const SlotNotes *notes, const char *cart_name)
{
    Path heading =
        path_format("notes %s 0x%" PRIx32 " 0x%" PRIx32 " %" PRId64 "\n", cause_words[notes->cause],
                    notes->run, notes->parameter, notes->played);
    bool is_whole = buffer_append_text(file, heading.text);
    for (size_t i = 0; is_whole && i < notes->manifest.count; i++)
        is_whole = append_entry(file, &notes->manifest.entries[i], cart_name);
    return is_whole && buffer_append(file, "end\n", strlen("end\n"));
}

// The index of the next word among these, or -1.
static int next_choice(char **line, const char *const *choices, int count)
{
    const char *word = words_next(line);
    return word ? words_index(word, choices, count) : -1;
}

static bool next_number(char **line, int64_t *number)
{
    const char *word = words_next(line);
    return word && words_integer(word, number) && *number >= 0;
}

static bool read_heading(SlotNotes *notes, char *line)
{
    int64_t run = 0;
    int64_t parameter = 0;
    if (!line || next_choice(&line, (const char *const[]){"notes"}, 1) < 0)
        return false;
    int cause = next_choice(&line, cause_words, SLOT_CAUSES);
    if (cause < 0 || !next_number(&line, &run) || !next_number(&line, &parameter) ||
        !next_number(&line, &notes->played))
        return false;
    notes->cause = (SlotCause)cause;
    notes->run = (uint32_t)run;
    notes->parameter = (uint32_t)parameter;
    return true;
}

static bool read_entry(Manifest *manifest, char *line, const char *cart_name)
{
    int area = next_choice(&line, area_words, FILE_AREAS);
    int64_t digest = 0;
    if (area < 0 || !next_number(&line, &digest) ||
        manifest->count >= 2 * (size_t)MANIFEST_MOST_READ)
        return false;
    bool is_own = *line == '*';
    if (!words_unescape(line + is_own))
        return false;
    Path name =
        path_format("%s%s", is_own ? own_name((FileArea)area, cart_name).text : "", line + is_own);
    // A forged slot must not have other files read than a cart could.
    bool is_readable = area != AREA_GAME || path_names_cart(name.text) ||
                       cart_file_names_text(name.text) || (is_own && !line[1]);
    return *name.text && is_readable &&
           manifest_add(manifest, (FileArea)area, name.text, (Digest)digest);
}

static bool read_lines(SlotNotes *notes, Buffer *text, const char *cart_name)
{
    Lines lines;
    fc8_message why;
    if (!lines_open(&lines, text, "", &why) || !read_heading(notes, lines_cut(&lines)))
        return false;
    for (char *line; (line = lines_cut(&lines));) {
        if (strcmp(line, "end") == 0)
            return true;
        if (!read_entry(&notes->manifest, line, cart_name))
            break;
    }
    return false;
}

bool slot_notes_read(const Buffer *file, SlotNotes *notes, const char *cart_name)
{
    *notes = (SlotNotes){0};
    Buffer state = slot_state(file);
    size_t start = state.bytes ? (size_t)(state.bytes - file->bytes) + state.size : file->size;
    Buffer text = {0};
    bool is_whole = start < file->size &&
                    buffer_set(&text, file->bytes + start, file->size - start) &&
                    read_lines(notes, &text, cart_name);
    buffer_free(&text);
    if (!is_whole) {
        manifest_free(&notes->manifest);
        *notes = (SlotNotes){.cause = SLOT_LEFT_OFF, .played = INT64_MAX};
    }
    return is_whole;
}
