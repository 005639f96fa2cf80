#include "base/message.h"
#include "base/words.h"
#include "bbs/parts.h"
#include "bbs/sheet.h"
#include "platform/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The labels of so many take 32 MiB.
enum { MOST_ENTRIES = 2048, LOOK_AHEAD = 8 };

static const struct {
    const char *query;
    const char *cache_name; // as PICO-8 has it
} kinds[BBS_LISTS] = {
    [BBS_FEATURED] = {"sub=2&orderby=rating", "top"},
    [BBS_NEW] = {"sub=2", "new"},
    [BBS_WIP] = {"sub=3", "wip"},
    [BBS_JAM] = {"sub=8", "jam"},
    [BBS_SEARCH] = {"sub=0&search=", "search"},
};

struct Page {
    Task task;
    Path target;
    Path cache_file; // "" for all but the first page
    BbsSheet sheet;
};

static Path cache_file_of(const Bbs *bbs, BbsListKind kind)
{
    return path_join(bbs->home.text, path_format("bbs/%s.pip.png", kinds[kind].cache_name).text);
}

// The list is no worse for a home that cannot be written.
static bool fetch_page(Task *task, fc8_message *why)
{
    Page *page = (Page *)task;
    Buffer file = request_get(task, page->target.text, SHEET_LIMIT, "", why);
    bool is_read = file.bytes && sheet_parse(&page->sheet, &file, why);
    if (is_read && *page->cache_file.text && page->sheet.count > 0 && page->sheet.bad_count == 0)
        files_replace(page->cache_file.text, file.bytes, file.size, NULL);
    buffer_free(&file);
    return is_read;
}

static void ask_for_page(Bbs *bbs, BbsListKind kind)
{
    ListState *list = &bbs->lists[kind];
    Page *page = calloc(1, sizeof *page);
    if (!page) {
        message_no_memory(&list->failure);
        return;
    }
    char search[3 * sizeof bbs->search];
    words_escape(search, kind == BBS_SEARCH ? bbs->search : "");
    page->task = (Task){.work = fetch_page, .bbs = bbs};
    page->target =
        path_format("cpost_lister3.php?max=%d&start_index=%d&cat=7&%s%s&" VERSION_QUERY "&cfil=0",
                    SHEET_TILES, list->next_index, kinds[kind].query, search);
    if (list->next_index == 0)
        page->cache_file = cache_file_of(bbs, kind);
    list->page = page;
    task_start(&page->task, false);
}

static void drop_page(ListState *list)
{
    task_close((Task *)list->page);
    list->page = NULL;
}

static int count_of(const ListState *list)
{
    return (int)(list->entries.size / sizeof(BbsEntry));
}

static bool holds(const ListState *list, const char *lid)
{
    const BbsEntry *entries = (const BbsEntry *)list->entries.bytes;
    for (int i = 0; i < count_of(list); i++)
        if (strcmp(entries[i].lid, lid) == 0)
            return true;
    return false;
}

// A cart that is posted meanwhile pushes the last of one page onto the next.
static void add_entries(ListState *list, const BbsSheet *sheet)
{
    for (int i = 0; i < sheet->count; i++)
        if (!holds(list, sheet->entries[i].lid))
            buffer_append(&list->entries, &sheet->entries[i], sizeof(BbsEntry));
}

static void empty(ListState *list)
{
    buffer_free(&list->entries);
    list->is_from_cache = false;
    list->edition++;
}

static void read_cache(Bbs *bbs, BbsListKind kind)
{
    ListState *list = &bbs->lists[kind];
    Buffer file = files_read(cache_file_of(bbs, kind).text, SHEET_LIMIT, NULL);
    BbsSheet *sheet = file.bytes ? malloc(sizeof *sheet) : NULL;
    if (sheet && sheet_parse(sheet, &file, NULL))
        add_entries(list, sheet);
    free(sheet);
    buffer_free(&file);
    list->has_read_cache = true;
    list->is_from_cache = count_of(list) > 0;
}

static void take_sheet(ListState *list, const BbsSheet *sheet)
{
    if (list->next_index == 0)
        empty(list);
    int before = count_of(list);
    add_entries(list, sheet);
    list->next_index += SHEET_TILES;
    list->has_ended = sheet->count + sheet->bad_count < SHEET_TILES || count_of(list) == before ||
                      list->next_index >= MOST_ENTRIES;
}

static void take_arrival(ListState *list)
{
    BbsProgress progress = task_progress(&list->page->task);
    if (progress.state == BBS_DONE)
        take_sheet(list, &list->page->sheet);
    else if (progress.state == BBS_FAILED)
        list->failure = progress.text;
    if (progress.state != BBS_WORKING)
        drop_page(list);
}

static BbsListState state_of(const Bbs *bbs, BbsListKind kind)
{
    const ListState *list = &bbs->lists[kind];
    if (list->has_ended || (kind == BBS_SEARCH && !*bbs->search))
        return BBS_LIST_ENDED;
    if (!bbs->is_online)
        return BBS_LIST_OFFLINE;
    if (*list->failure.text)
        return BBS_LIST_FAILED;
    return list->page ? BBS_LIST_LOADING : BBS_LIST_HAS_MORE;
}

BbsList bbs_list(Bbs *bbs, BbsListKind kind, int last_shown)
{
    ListState *list = &bbs->lists[kind];
    if (!list->has_read_cache)
        read_cache(bbs, kind);
    if (list->page)
        take_arrival(list);
    if (state_of(bbs, kind) == BBS_LIST_HAS_MORE &&
        (list->next_index == 0 || last_shown >= count_of(list) - LOOK_AHEAD))
        ask_for_page(bbs, kind);
    BbsListState state = state_of(bbs, kind);
    return (BbsList){
        .entries = (const BbsEntry *)list->entries.bytes,
        .count = count_of(list),
        .state = state,
        .failure = state == BBS_LIST_FAILED ? list->failure.text : "",
        .is_from_cache = list->is_from_cache,
        .edition = list->edition,
    };
}

static void start_over(ListState *list)
{
    drop_page(list);
    list->next_index = 0;
    list->has_ended = false;
    list->failure = (fc8_message){""};
}

void bbs_list_retry(Bbs *bbs, BbsListKind kind)
{
    ListState *list = &bbs->lists[kind];
    if (*list->failure.text)
        list->failure = (fc8_message){""};
    else if (!list->page)
        start_over(list);
}

void bbs_search(Bbs *bbs, const char *text)
{
    ListState *list = &bbs->lists[BBS_SEARCH];
    if (strcmp(text, bbs->search) == 0 && !*list->failure.text)
        return;
    snprintf(bbs->search, sizeof bbs->search, "%s", text);
    start_over(list);
    empty(list);
    list->has_read_cache = true;
}

void lists_pause(Bbs *bbs)
{
    for (BbsListKind kind = 0; kind < BBS_LISTS; kind++) {
        drop_page(&bbs->lists[kind]);
        bbs->lists[kind].failure = (fc8_message){""};
    }
}

void lists_close(Bbs *bbs)
{
    lists_pause(bbs);
    for (BbsListKind kind = 0; kind < BBS_LISTS; kind++)
        buffer_free(&bbs->lists[kind].entries);
}
