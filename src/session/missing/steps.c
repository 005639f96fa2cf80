// The console's steps, any of which may have to wait for a part.
#include "base/mentions.h"
#include "session/parts.h"

#include <string.h>

// A load() that fails takes a frame, and some carts try several names in a row.
enum { LOOK_AHEAD_TICKS = 12 };

void missing_note_first_cart(Session *session)
{
    bool loads = false, reloads = false, names_id = false;
    Mention mention;
    Span code = {session->cart->code, session->setup.asks_for_parts ? session->cart->code_size : 0};
    for (Mentions mentions = {.rest = code}; mentions_next(&mentions, &mention);) {
        loads |= span_is(mention.text, "load");
        reloads |= span_is(mention.text, "reload");
        names_id |= span_starts_with(mention.text, "#");
    }
    session->missing.first_cart_loads = loads || (reloads && names_id);
}

// Most games are one cart, and are spared the checkpoint.
static bool may_need_part(const Session *session)
{
    return session->setup.asks_for_parts &&
           (session->missing.first_cart_loads || *fc8_get_status(session->console).cart->text);
}

// Whether the cart, left to itself, would soon start another.
static bool finds_other_cart(Session *session, const Step *step)
{
    fc8_console *console = session->console;
    fc8_input input = {0};
    memcpy(input.buttons, step->input.buttons, sizeof input.buttons);
    bool has_moved_on = false;
    for (int i = 0; i < LOOK_AHEAD_TICKS && !has_moved_on; i++) {
        fc8_tick(console, &input);
        has_moved_on =
            strcmp(fc8_get_status(console).cart->text, session->missing.miss.from.text) != 0;
    }
    return has_moved_on;
}

static void hold(Session *session, const Step *step)
{
    Missing *missing = &session->missing;
    missing->has_fallback |= finds_other_cart(session, step);
    checkpoint_go_back(&missing->checkpoint, session->console);
    if (step != &missing->held) {
        const char *pasted = step->input.pasted;
        missing->held = *step;
        bool is_copied = pasted && buffer_set(&missing->pasted, pasted, strlen(pasted));
        missing->held.input.pasted = is_copied ? (const char *)missing->pasted.bytes : NULL;
    }
    missing_begin_wait(session);
}

static unsigned try_step(Session *session, const Step *step)
{
    Missing *missing = &session->missing;
    for (;; checkpoint_repeat(&missing->checkpoint)) {
        unsigned result = step_take(session->console, step);
        missing->has_held = missing->checkpoint.tape.mode == TAPE_STOPPED;
        if (!missing->has_held) {
            checkpoint_end(&missing->checkpoint, step);
            return result;
        }
        hold(session, step);
        if (missing->is_waiting)
            return 0;
    }
}

unsigned missing_take_step(Session *session, const Step *step)
{
    if (session->driver.take_step)
        return session->driver.take_step(session->driver.user, step);
    if (session->profiler) // it would count the replayed steps again
        checkpoint_note_change(&session->missing.checkpoint);
    if (may_need_part(session))
        checkpoint_begin(&session->missing.checkpoint, session->console);
    return try_step(session, step);
}

unsigned missing_take_held_step(Session *session)
{
    checkpoint_repeat(&session->missing.checkpoint);
    return try_step(session, &session->missing.held);
}

void missing_forget(Session *session)
{
    Missing *missing = &session->missing;
    session_cancel_fetch(session);
    checkpoint_note_change(&missing->checkpoint);
    missing->has_held = missing->is_waiting = false;
    buffer_free(&missing->alternatives);
    memory_files_clear(&missing->skipped);
}

void missing_close(Session *session)
{
    missing_forget(session);
    bbs_close(session->missing.own_bbs);
    checkpoint_free(&session->missing.checkpoint);
    buffer_free(&session->missing.pasted);
}
