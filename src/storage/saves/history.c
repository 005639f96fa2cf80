#include "storage/saves/history.h"

#include "base/words.h"
#include "platform/files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const reason_words[KEEP_REASONS] = {
    [KEEP_ROUTINE] = "played", [KEEP_REWOUND] = "rewound", [KEEP_OUTSIDE] = "outside",
    [KEEP_UNDONE] = "undone",  [KEEP_LOADED] = "replaced",
};

// Number 0 is spelt as nothing: homes have a BASE.rewound from before copies were numbered.
Path history_path(const char *base, const SaveCopy *copy)
{
    return path_format("%s.%s%s%.0d", base, reason_words[copy->reason], copy->number ? "-" : "",
                       copy->number);
}

static bool parse_ending(const char *ending, SaveCopy *copy)
{
    size_t length = strcspn(ending, "-");
    int64_t number = 0;
    if (ending[length] &&
        (!words_integer(ending + length + 1, &number) || number < 1 || number >= INT_MAX))
        return false;
    for (KeepReason reason = KEEP_ROUTINE; reason < KEEP_REASONS; reason++) {
        *copy = (SaveCopy){reason, (int)number, 0};
        if (strlen(reason_words[reason]) == length &&
            !strncmp(ending, reason_words[reason], length))
            return true;
    }
    return false;
}

// By number and not by date, since many handhelds have no clock.
static int compare_copies(const void *a, const void *b)
{
    return ((const SaveCopy *)b)->number - ((const SaveCopy *)a)->number;
}

SaveCopy *history_list(FolderCache *cache, const char *base, int *count)
{
    *count = 0;
    Path prefix = path_format("%s.", path_name(base));
    FolderNames names = folder_cache_names(cache, path_folder(base).text, prefix.text);
    SaveCopy *copies =
        *base && names.count > 0 ? calloc((size_t)names.count, sizeof *copies) : NULL;
    if (!copies)
        return NULL;
    for (int i = 0; i < names.count; i++) {
        SaveCopy *copy = &copies[*count];
        if (!parse_ending(names.entries[i].name + strlen(prefix.text), copy))
            continue;
        Path path = history_path(base, copy);
        copy->made = files_modified(path.text);
        *count += files_is_file(path.text);
    }
    qsort(copies, (size_t)*count, sizeof *copies, compare_copies);
    return copies;
}

static bool may_give_way(const SaveCopy *copy)
{
    return copy->reason < KEEP_UNDONE && copy->number > 0;
}

// The copy that followed the one before it soonest gives way. So of a burst of rewinds the first
// stays, which is the save that had come furthest.
static void thin_out(const char *base, const SaveCopy *copies, int count)
{
    int candidates = 0;
    int chosen = -1;
    int64_t shortest = INT64_MAX;
    for (int i = 0; i < count; i++) {
        if (!may_give_way(&copies[i]) || ++candidates <= HISTORY_SPARED || i == count - 1)
            continue;
        int64_t gap = llabs(copies[i].made / 2 - copies[i + 1].made / 2);
        if (gap < shortest) {
            shortest = gap;
            chosen = i;
        }
    }
    if (candidates > HISTORY_THINNED_ABOVE && chosen >= 0)
        files_remove(history_path(base, &copies[chosen]).text);
}

bool history_keep(const char *base, KeepReason reason, const Buffer *content, int64_t made,
                  Path *kept, fc8_message *why)
{
    FolderCache cache = {0};
    int count = 0;
    SaveCopy *copies = history_list(&cache, base, &count);
    folder_cache_clear(&cache);
    SaveCopy latest = count > 0 ? copies[0] : (SaveCopy){0};
    Path latest_path = count > 0 ? history_path(base, &latest) : (Path){""};
    SaveCopy fresh = {reason, latest.number + 1, made};
    *kept = history_path(base, &fresh);

    bool is_kept = count > 0 && files_holds(latest_path.text, content);
    if (is_kept) {
        bool is_promoted = may_give_way(&latest) && reason > latest.reason &&
                           files_rename(latest_path.text, kept->text);
        *kept = is_promoted ? *kept : latest_path;
    } else if ((is_kept = files_replace(kept->text, content->bytes, content->size, why))) {
        files_set_modified(kept->text, made);
        thin_out(base, copies, count);
    }
    free(copies);
    return is_kept;
}
