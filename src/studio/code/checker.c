#include "studio/code/checker.h"

#include "base/clamp.h"
#include "base/message.h"
#include "fc8/fc8.h"
#include "platform/jobs.h"
#include "studio/document/derive.h"

#include <stdlib.h>
#include <string.h>

// In ticks. Packing takes up to half a second, so it waits longer unless it is on show.
enum { CHECK_PAUSE = 30, PACK_PAUSE = 90 };

// Packing at worst stores the code as it is, with a few bytes around it.
enum { SURELY_FITS = FC8_PACKED_LIMIT - 64 };

struct Checker {
    JobQueue *jobs;
    Job job;
    Findings findings;
    uint64_t fingerprint; // of the tabs
    int quiet_ticks;
    bool is_inline;
    bool has_packed_for_show; // since the packed size came on show

    // While `is_busy` these are the job's, until it sets `is_done` under the lock.
    bool is_busy, is_done;
    bool is_stale; // the code has changed since the cart was derived
    bool is_packing, compiles;
    fc8_cart *cart;
    fc8_error error;
    size_t packed;
};

static void work(void *user)
{
    Checker *checker = user;
    jobs_unlock(checker->jobs);
    if (checker->is_packing)
        checker->packed = fc8_cart_packed_size(checker->cart);
    else
        checker->compiles = fc8_cart_compiles(checker->cart, &checker->error);
    jobs_lock(checker->jobs);
    checker->is_done = true;
}

Checker *checker_open(void)
{
    Checker *checker = calloc(1, sizeof *checker);
    if (checker && (checker->jobs = jobs_open())) {
        checker->job = (Job){.run = work, .user = checker};
        return checker;
    }
    free(checker);
    return NULL;
}

void checker_close(Checker *checker)
{
    jobs_close(checker->jobs);
    fc8_cart_free(checker->cart);
    free(checker);
}

static void start_job(Checker *checker, bool is_packing)
{
    checker->is_packing = is_packing;
    checker->is_busy = true;
    checker->is_done = false;
    jobs_lock(checker->jobs);
    jobs_add(checker->jobs, &checker->job, JOB_NOW);
    checker->is_inline = jobs_run_inline(checker->jobs);
    jobs_unlock(checker->jobs);
}

static void set_error(Checker *checker, const Document *document, const char *file, int line)
{
    CodePlace place = {.part = PART_CODE, .line = 1};
    document_locate(document, file, line, &place);
    checker->findings.has_error = true;
    checker->findings.error_part = place.part;
    checker->findings.error_line = place.line - 1;
}

// Lua counts "at line 7" through all the code, where the editor counts from each tab's start. An
// end that is missing is found only at the very end, so the mark goes where the block opens.
static void follow_other_line(Checker *checker, const Document *document, const CodeTabs *tabs)
{
    static const char words[] = "at line ";
    const char *message = checker->error.message.text, *mention = strstr(message, words);
    char *rest = NULL;
    int line = mention ? (int)strtol(mention + strlen(words), &rest, 10) : 0;
    if (line <= 0)
        return;
    const fc8_origin *origin = &checker->cart->origins[checker->cart->origin_count - 1];
    while (origin > checker->cart->origins && origin->code_line > line)
        origin--;
    line += origin->file_line - origin->code_line;
    CodePlace place;
    if (!document_locate(document, origin->file, line, &place))
        return;
    int tab = clamp(tabs_find(tabs, place.part, place.at), 0, tabs->count - 1);
    message_fail(&checker->findings.error, "%.*s%s%d%s", (int)(mention - message), message, words,
                 place.line - tabs_at(tabs, tab)->first_line, rest);
    if (strstr(rest, "<eof>"))
        set_error(checker, document, origin->file, line);
}

static void take_result(Checker *checker, const Document *document, const CodeTabs *tabs)
{
    Findings *findings = &checker->findings;
    if (checker->is_packing) {
        findings->packed = (int)checker->packed;
        findings->is_packed = true;
        return;
    }
    findings->is_checked = true;
    if (checker->compiles)
        return;
    findings->error = checker->error.message;
    set_error(checker, document, checker->error.calls[0].file, checker->error.calls[0].line);
    follow_other_line(checker, document, tabs);
}

static void start_check(Checker *checker, const Document *document, const CodeTabs *tabs)
{
    Findings *findings = &checker->findings;
    int line = 0;
    fc8_cart_free(checker->cart);
    checker->cart = document_derive(document, &line, &findings->error);
    checker->is_stale = false;
    if (!checker->cart) {
        findings->is_checked = findings->is_packed = true;
        set_error(checker, document, NULL, line);
        return;
    }
    findings->more_tokens = (int)fc8_cart_tokens(checker->cart) - (int)tabs->tokens;
    findings->more_characters = (int)checker->cart->code_size - (int)tabs->characters;
    start_job(checker, false);
}

static void forget_code(Findings *findings)
{
    findings->is_checked = findings->is_packed = findings->has_error = false;
}

// With no thread it would hold up typing, so there it is done only when the author asks.
static void consider_packing(Checker *checker, bool is_on_show)
{
    if (!is_on_show && (checker->is_inline || checker->cart->code_size <= SURELY_FITS)) {
        checker->findings.packed = 0;
    } else if (is_on_show ? !checker->is_inline || !checker->has_packed_for_show
                          : checker->quiet_ticks >= PACK_PAUSE) {
        checker->has_packed_for_show = is_on_show;
        start_job(checker, true);
    }
}

void checker_tick(Checker *checker, const Document *document, const CodeTabs *tabs,
                  bool wants_packed)
{
    Findings *findings = &checker->findings;
    if (checker->fingerprint != tabs->fingerprint) {
        checker->quiet_ticks = checker->fingerprint == 0 ? CHECK_PAUSE : 0;
        checker->fingerprint = tabs->fingerprint;
        checker->is_stale = true;
        forget_code(findings);
    }
    checker->quiet_ticks += checker->quiet_ticks < PACK_PAUSE;
    if (checker->is_busy) {
        jobs_lock(checker->jobs);
        checker->is_busy = !checker->is_done;
        jobs_unlock(checker->jobs);
        if (!checker->is_busy && !checker->is_stale)
            take_result(checker, document, tabs);
    } else if (!findings->is_checked) {
        if (checker->quiet_ticks >= CHECK_PAUSE)
            start_check(checker, document, tabs);
    } else if (!findings->is_packed) {
        consider_packing(checker, wants_packed);
    }
    checker->has_packed_for_show &= wants_packed;
}

Findings checker_findings(const Checker *checker, const CodeTabs *tabs)
{
    Findings findings = checker->findings;
    if (checker->fingerprint != tabs->fingerprint)
        forget_code(&findings);
    return findings;
}
