#include "debug/timeline.h"

#include <string.h>

typedef struct {
    Timeline *timeline;
    const Pass *pass;
    const ValueChange *change; // the next
    uint64_t live_from;        // the point after which the host hears again, or 0
} Run;

bool timeline_open(Timeline *timeline, fc8_console *console)
{
    *timeline = (Timeline){.console = console, .recent_step = NO_STEP};
    links_insert(&timeline->links, console);
    return history_open(&timeline->history);
}

void timeline_close(Timeline *timeline)
{
    fc8_set_hook(timeline->console, NULL, NULL);
    links_remove(&timeline->links);
    history_close(&timeline->history);
    buffer_free(&timeline->present);
    buffer_free(&timeline->recent);
}

static Buffer snapshot_of(const Timeline *timeline)
{
    size_t size = 0;
    const void *bytes = fc8_snapshot(timeline->console, &size);
    return BUFFER_VIEW(bytes, size);
}

// So that going back needs no more memory.
static bool make_room(Buffer *buffer, size_t size)
{
    return size <= buffer->size || buffer_reserve(buffer, size - buffer->size);
}

// With no memory for it there is no present, and no past.
static void keep_present(Timeline *timeline)
{
    Buffer now = snapshot_of(timeline);
    timeline->present.size = 0;
    if (!make_room(&timeline->recent, now.size) ||
        !buffer_append(&timeline->present, now.bytes, now.size))
        history_clear(&timeline->history);
    fc8_status status = fc8_get_status(timeline->console);
    timeline->present_tick = status.ticks;
    timeline->present_cart = *status.cart;
    timeline->present_code = fc8_code_hash(timeline->console);
    timeline->next_step = timeline->history.end;
}

void timeline_note_present(Timeline *timeline)
{
    Buffer now = snapshot_of(timeline);
    timeline->next_step = timeline->history.end;
    if (buffer_equals(&timeline->present, now.bytes, now.size))
        return;
    fc8_status status = fc8_get_status(timeline->console);
    bool is_edited = fc8_code_hash(timeline->console) != timeline->present_code &&
                     strcmp(status.cart->text, timeline->present_cart.text) == 0;
    if (is_edited || status.ticks != timeline->present_tick)
        history_clear(&timeline->history);
    timeline->is_cut = true;
    keep_present(timeline);
}

// A cart that has ended must not push its past out.
bool timeline_begin_step(Timeline *timeline, const Step *step)
{
    timeline_note_present(timeline);
    if (fc8_get_status(timeline->console).phase != FC8_RUNNING || timeline->present.size == 0 ||
        !history_begin_step(&timeline->history, step, &timeline->present, timeline->is_cut))
        return false;
    timeline->is_cut = false;
    return true;
}

unsigned timeline_skip(Timeline *timeline, const Step *step)
{
    unsigned result = step_take(timeline->console, step);
    timeline->is_cut = true;
    keep_present(timeline);
    return result;
}

void timeline_end_step(Timeline *timeline)
{
    history_end_step(&timeline->history);
    keep_present(timeline);
}

static uint64_t sooner(uint64_t next, uint64_t other, uint64_t now)
{
    return other > now && other < next ? other : next;
}

static void choose_points(const Run *run, uint64_t now)
{
    uint64_t next = sooner(UINT64_MAX, run->pass->from, now);
    next = sooner(next, run->pass->until, now);
    next = sooner(next, run->live_from, now);
    next = sooner(next, run->change ? run->change->point : 0, now);
    fc8_choose_points(run->timeline->console, now >= run->pass->from ? run->pass->kinds : 0, next);
}

static bool repeat_changes(Run *run, uint64_t now)
{
    const ValueChange *first = run->change;
    for (; run->change && run->change->point == now; run->change = run->change->next) {
        fc8_value value;
        fc8_change(run->timeline->console, &run->change->request, &value, NULL);
    }
    return run->change != first;
}

static bool at_point(void *user, const fc8_point *point)
{
    Run *run = user;
    const Pass *pass = run->pass;
    uint64_t now = point->number;
    Position position = {pass->step, now};
    bool goes_on = now <= pass->from || !(point->kinds & pass->kinds) ||
                   pass->visit(pass->user, position, point);
    bool is_changed = repeat_changes(run, now);
    if (pass->begin && (now == pass->from || (is_changed && now > pass->from)))
        pass->begin(pass->user, position);
    if (!goes_on || now == pass->until)
        return false;
    if (now == run->live_from)
        run->timeline->links.tape.mode = TAPE_NOTING;
    choose_points(run, now);
    return true;
}

// The console stands before the step.
static unsigned run_step(Timeline *timeline, const Pass *pass)
{
    History *history = &timeline->history;
    HostTape *tape = &timeline->links.tape;
    Record *record = history_at(history, pass->step);
    bool is_open = pass->step == history->end;
    Run run = {timeline, pass, record->changes, is_open ? record->points : 0};
    tape->mode = is_open && record->points == 0 ? TAPE_NOTING : TAPE_REPLAYING;
    tape->answers = record->answers;
    tape->repeated = 0;
    fc8_set_hook(timeline->console, at_point, &run);
    choose_points(&run, 0);
    if (pass->from == 0 && pass->begin)
        pass->begin(pass->user, (Position){pass->step, 0});

    unsigned result = step_take(timeline->console, &record->step);

    fc8_choose_points(timeline->console, 0, 0);
    if (tape->mode == TAPE_NOTING) {
        record->points = fc8_count_points(timeline->console);
        tape->repeated = tape->answers.size;
    }
    record->answers = tape->answers;
    tape->mode = TAPE_IDLE;
    bool leads_on = !fc8_is_abandoned(timeline->console) && pass->step + 1 < history->end &&
                    !history_at(history, pass->step + 1)->is_cut;
    timeline->next_step = leads_on ? pass->step + 1 : NO_STEP;
    return result;
}

static void restore(Timeline *timeline, const Buffer *snapshot, uint64_t step)
{
    fc8_restore(timeline->console, snapshot->bytes, snapshot->size);
    timeline->next_step = step;
}

static bool is_between(uint64_t step, uint64_t first, uint64_t last)
{
    return step >= first && step <= last;
}

static void go_before(Timeline *timeline, uint64_t step)
{
    History *history = &timeline->history;
    if (timeline->next_step == step)
        return;
    if (step == history->end && timeline->present.size > 0) {
        restore(timeline, &timeline->present, step);
        return;
    }
    uint64_t keyed = history_keyframe_before(history, step);
    if (!is_between(timeline->recent_step, keyed, step)) {
        keyframe_read(history_at(history, keyed)->keyframe, &timeline->recent);
        timeline->recent_step = keyed;
    }
    restore(timeline, &timeline->recent, timeline->recent_step);
    if (timeline->recent_step == step)
        return;
    for (; timeline->recent_step < step; timeline->recent_step++)
        run_step(timeline, &(Pass){.step = timeline->recent_step});
    Buffer now = snapshot_of(timeline);
    timeline->recent.size = 0;
    if (!buffer_append(&timeline->recent, now.bytes, now.size))
        timeline->recent_step = NO_STEP;
}

unsigned timeline_run(Timeline *timeline, const Pass *pass)
{
    go_before(timeline, pass->step);
    return run_step(timeline, pass);
}

void timeline_go_to(Timeline *timeline, Position position)
{
    if (position.point == 0)
        go_before(timeline, position.step);
    else
        timeline_run(timeline, &(Pass){.step = position.step, .until = position.point});
}

void timeline_cut_at(Timeline *timeline, Position position)
{
    size_t answered = timeline->links.tape.repeated;
    go_before(timeline, position.step);
    history_cut_at(&timeline->history, position, answered);
    timeline->recent_step = NO_STEP;
    timeline->is_cut = false;
    keep_present(timeline);
}
