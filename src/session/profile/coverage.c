// An LCOV tracefile, as geninfo(1) describes it.
#include "platform/spelling.h"
#include "session/profile/counts.h"

#include <inttypes.h>
#include <string.h>

// LCOV knows a function by its name, which ends at a comma, and Lua's names repeat.
static Path unique_name(const FunctionCount *function)
{
    Path name =
        path_format("%s:%d%s%.0d", function->name, function->place.line,
                    function->ordinal ? "." : "", function->ordinal ? function->ordinal + 1 : 0);
    for (char *comma; (comma = strchr(name.text, ','));)
        *comma = ' ';
    return name;
}

static bool is_listed(const FunctionCount *function, int file)
{
    return function->place.file == file && function->ordinal != TOP_LEVEL_ORDINAL;
}

static void append_functions(Buffer *text, const Buffer *all, int file)
{
    const FunctionCount *functions = ITEMS_OF(*all, FunctionCount);
    int found = 0;
    int hit = 0;
    for (int i = 0; i < ITEM_COUNT(*all, FunctionCount); i++)
        if (is_listed(&functions[i], file))
            buffer_append_format(text, "FN:%d,%s\n", functions[i].place.line,
                                 unique_name(&functions[i]).text);
    for (int i = 0; i < ITEM_COUNT(*all, FunctionCount); i++) {
        if (!is_listed(&functions[i], file))
            continue;
        buffer_append_format(text, "FNDA:%" PRIu64 ",%s\n", functions[i].calls,
                             unique_name(&functions[i]).text);
        found++;
        hit += functions[i].calls > 0;
    }
    buffer_append_format(text, "FNF:%d\nFNH:%d\n", found, hit);
}

// Returns the first line of the next file.
static const MergedLine *append_file(Buffer *text, const Profiler *profiler,
                                     const Buffer *functions, const MergedLine *line,
                                     const MergedLine *end)
{
    FileLine first = line->count.place;
    buffer_append_format(text, "TN:\nSF:%s\n", path_tidy_whole(counts_file(profiler, first)).text);
    append_functions(text, functions, first.file);
    int found = 0;
    int hit = 0;
    for (; line < end && line->count.place.file == first.file; line++) {
        if (!line->count.can_run)
            continue;
        buffer_append_format(text, "DA:%d,%" PRIu64 "\n", line->count.place.line, line->count.runs);
        found++;
        hit += line->count.runs > 0;
    }
    buffer_append_format(text, "LF:%d\nLH:%d\nend_of_record\n", found, hit);
    return line;
}

Buffer profiler_coverage(const Profiler *profiler)
{
    Buffer lines = counts_merge_lines(profiler);
    Buffer functions = counts_merge_functions(profiler);
    Buffer text = {0};
    if (lines.bytes && functions.bytes) {
        const MergedLine *line = ITEMS_OF(lines, MergedLine);
        for (const MergedLine *end = line + ITEM_COUNT(lines, MergedLine); line < end;)
            line = line->count.can_run ? append_file(&text, profiler, &functions, line, end)
                                       : line + 1;
        buffer_finish(&text, NULL);
    }
    buffer_free(&lines);
    buffer_free(&functions);
    return text;
}
