#include "storage/owners.h"

#include "base/lines.h"
#include "base/words.h"
#include "platform/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define OWNERS_FILE ".owners"

enum { OWNERS_LIMIT = 1 << 20 };

bool owners_is_list(const char *name)
{
    return strcmp(name, OWNERS_FILE) == 0;
}

// Holds no bytes where there is no list that can be read.
static Buffer open_list(Writer *writer, const char *folder, Lines *lines)
{
    fc8_message why;
    Buffer text = writer_read(writer, path_join(folder, OWNERS_FILE).text, OWNERS_LIMIT, &why);
    if (text.bytes && !lines_open(lines, &text, folder, &why))
        buffer_free(&text);
    return text;
}

static bool next_owner(Lines *lines, Owner *owner)
{
    for (char *line; (line = lines_cut(lines));) {
        const char *word = words_next(&line);
        int64_t digest = 0;
        if (word && words_integer(word, &digest) && words_unescape(line)) {
            *owner = (Owner){path_format("%s", line), (Digest)digest};
            return true;
        }
    }
    return false;
}

static OwnersMatch compare(const Owner *owner, const Owner *cart)
{
    const char *path = owner->path.text;
    if (strcmp(path, cart->path.text) == 0 || files_are_same(path, cart->path.text))
        return OWNERS_LISTED;
    if (files_exist(path))
        return OWNERS_OTHERS;
    if (owner->digest == cart->digest)
        return OWNERS_MOVED;
    bool is_neighbour = strcmp(path_folder(path).text, path_folder(cart->path.text).text) == 0;
    return is_neighbour ? OWNERS_GONE_NEIGHBOUR : OWNERS_OTHERS;
}

OwnersMatch owners_match(Writer *writer, const char *folder, const Owner *cart, Owner *match)
{
    Lines lines;
    Buffer text = open_list(writer, folder, &lines);
    OwnersMatch best = OWNERS_UNKNOWN;
    for (Owner owner; text.bytes && next_owner(&lines, &owner);) {
        OwnersMatch found = compare(&owner, cart);
        if (found >= best) {
            best = found;
            *match = owner;
        }
    }
    buffer_free(&text);
    return best;
}

bool owners_are_present(Writer *writer, const char *folder)
{
    Lines lines;
    Buffer text = open_list(writer, folder, &lines);
    bool is_present = false;
    for (Owner owner; text.bytes && !is_present && next_owner(&lines, &owner);)
        is_present = files_exist(owner.path.text);
    buffer_free(&text);
    return is_present;
}

static bool append_owner(Buffer *text, const Owner *owner)
{
    char line[3 * PATH_SIZE + 32];
    int length = snprintf(line, sizeof line, "0x%" PRIx64 " ", owner->digest);
    words_escape(line + length, owner->path.text);
    return buffer_append_text(text, line) && buffer_append(text, "\n", 1);
}

void owners_set(Writer *writer, const char *folder, const Owner *cart, bool is_owner)
{
    Lines lines;
    Buffer old = open_list(writer, folder, &lines);
    Buffer text = {0};
    bool is_listed = false;
    bool is_current = false;
    bool is_whole = buffer_set(&text, "", 0);
    for (Owner owner; is_whole && old.bytes && next_owner(&lines, &owner);) {
        bool is_cart = strcmp(owner.path.text, cart->path.text) == 0;
        is_listed |= is_cart;
        is_current |= is_cart && owner.digest == cart->digest;
        is_whole = is_cart || append_owner(&text, &owner);
    }
    if (is_whole && (is_owner ? !is_current && append_owner(&text, cart) : is_listed))
        writer_save(writer, path_join(folder, OWNERS_FILE).text, &text, false, NULL);
    buffer_free(&text);
    buffer_free(&old);
}
