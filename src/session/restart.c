// A cart that starts over does so from the disk, whatever state the console was in.
#include "session/parts.h"

void session_set_cart(Session *session, fc8_cart *cart)
{
    uint32_t old_sum = session->cart ? session_code_sum(session->cart) : 0;
    fc8_cart_free(session->cart);
    session->cart = cart;
    missing_note_first_cart(session);
    if (session_code_sum(session->cart) == old_sum)
        return;
    // No state of the old code would load.
    rewind_clear(&session->rewind);
    session_withdraw_offer(session);
    session_begin_run(session);
    for (UndoKind kind = 0; kind < UNDO_KINDS; kind++)
        session->undos[kind].is_possible = false;
}

void session_note_old_cart(Session *session)
{
    tracker_note_read(&session->tracker, AREA_GAME, path_name(session->drive.first.text),
                      DIGEST_UNKNOWN);
}

static void reread_shared_cart(Session *session, const fc8_cart_key *key)
{
    fc8_message why;
    fc8_cart *cart = shared_read_cart(session, key, &why);
    if (cart)
        fc8_replace_cart(session->console, cart);
    fc8_cart_free(cart);
}

void session_reread_cart(Session *session)
{
    fc8_cart_key key = *fc8_get_status(session->console).cart;
    checkpoint_note_change(&session->missing.checkpoint);
    if (session->netplay.is_on) {
        reread_shared_cart(session, &key);
        return;
    }
    session->may_have_old_rom = false;
    session_flush_cartdata(session);
    // The past holds old sprites, which the manifest will no longer tell of.
    if (tracker_note_restart(&session->tracker))
        rewind_clear(&session->rewind);
    folder_cache_clear(&session->drive.folder_cache);
    fc8_message why;
    fc8_cart *cart = drive_read_cart(&session->drive, &key, &why);
    if (!cart) {
        notices_alert(&session->notices, "%s", why.text);
        session_note_old_cart(session);
        return;
    }
    if (fc8_replace_cart(session->console, cart))
        recorder_add(&session->recorder, (ScriptEvent){.kind = SCRIPT_REREAD});
    if (*key.text)
        fc8_cart_free(cart);
    else
        session_set_cart(session, cart);
}

// For run() and extcmd("reset"), which take a few frames to start the cart.
void session_catch_restart(Session *session)
{
    if (!session->may_have_old_rom || session->tracker.is_replayed || session->netplay.is_on)
        return;
    fc8_status status = fc8_get_status(session->console);
    if (!status.is_starting)
        return;
    // A state from another machine may hold the only copy of what the cart stored in itself.
    if (drive_may_hold_save(&session->drive, status.cart))
        session_reread_cart(session);
    session->may_have_old_rom = false;
}

void session_prepare_restart(Session *session, SlotCause cause)
{
    session_take_back(session);
    session_flush_cartdata(session);
    if (session->setup.slots)
        session_keep_for_undo(session, session_pack_slot(session, cause), cause,
                              session->phase == FC8_RUNNING);
    session->ticks_played = 0;
}

void session_reset(Session *session)
{
    if (session_trouble(session)) {
        session_begin_watched(session);
    } else if (netplay_has_left(session)) {
        netplay_start_own_game(session);
    } else {
        session_prepare_restart(session, SLOT_BEFORE_RESET);
        session_act_live(session, (ScriptEvent){.kind = SCRIPT_RESET});
        session_reread_cart(session);
    }
    writer_hurry(session->writer);
}
