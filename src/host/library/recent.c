#include "host/library/recent.h"

#include "host/blob.h"
#include "host/files.h"
#include "host/words.h"

#include <stdlib.h>
#include <string.h>

#define RECENT_FILE "recent.txt"

enum { RECENT_LIMIT = 1 << 20 };

static void read_paths(Listing *listing, const Options *options, bool only_present)
{
    Path file = options_own_file(options, RECENT_FILE);
    fc8_message why;
    size_t size = 0;
    char *text = (char *)files_read(file.text, RECENT_LIMIT, &size, &why);
    Lines lines;
    if (text && words_open(&lines, text, size, file.text, &why)) {
        for (char *line; listing->count < RECENT_CARTS && (line = words_next_line(&lines));) {
            if (*line && (!only_present || files_is_file(line)))
                listing_add(listing, line, false);
        }
    }
    free(text);
}

void recent_read(Listing *listing, const Options *options)
{
    listing_clear(listing);
    read_paths(listing, options, true);
}

static bool append_line(Blob *text, const char *line)
{
    return blob_append(text, line, strlen(line)) && blob_append(text, "\n", 1);
}

void recent_note(const Options *options, const char *cart_path)
{
    Path path = *cart_path == '/' ? path_tidy(cart_path) : path_resolve_folder(cart_path);
    if (!files_is_file(path.text) || strpbrk(path.text, "\r\n"))
        return;
    Listing older = {0};
    read_paths(&older, options, false);
    Blob text = {0};
    bool should_write = listing_find(&older, path.text) != 0 && append_line(&text, path.text);
    for (int i = 0, kept = 1; should_write && i < older.count && kept < RECENT_CARTS; i++) {
        if (strcmp(older.entries[i].path, path.text) != 0) {
            should_write = append_line(&text, older.entries[i].path);
            kept++;
        }
    }
    fc8_message why;
    if (should_write)
        files_save(options_own_file(options, RECENT_FILE).text, text.bytes, text.size, NULL, &why);
    blob_free(&text);
    listing_clear(&older);
}
