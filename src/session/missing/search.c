// What becomes of a search for a cart that finds none.
#include "base/message.h"
#include "session/parts.h"
#include "storage/bbs_cache.h"

#include <string.h>

// A cart that makes up names cannot hold the player up for ever.
enum { MOST_SKIPPED = 4 * BBS_MOST_PARTS };

static bool can_read(Session *session, const fc8_cart_key *key)
{
    fc8_message why;
    fc8_cart *cart = drive_read_cart(&session->drive, key, &why);
    bool is_read = cart;
    fc8_cart_free(cart);
    return is_read;
}

// PICO-8 leaves empty files and error pages in its cache.
static bool find(Session *session, const Miss *wanted, fc8_cart_key *found, fc8_message *why)
{
    if (!drive_find_cart(&session->drive, &wanted->from, wanted->name.text, found, why))
        return false;
    if (*wanted->name.text != '#')
        return true;
    Path path = drive_path(&session->drive, found->text);
    return !bbs_cache_holds(session->config.home.folder.text, path.text) ||
           can_read(session, found) ||
           message_fail(why, "the game needs %s from the BBS: the copy in %s is damaged",
                        path_name(path.text), path_folder(path.text).text);
}

// A file that is still being copied in is not.
bool missing_is_here(Session *session)
{
    fc8_cart_key key;
    fc8_message why;
    folder_cache_clear(&session->drive.folder_cache);
    return find(session, &session->missing.miss, &key, &why) && can_read(session, &key);
}

static bool is_given_up(const Missing *missing, const Miss *miss)
{
    return missing->skipped.count >= MOST_SKIPPED ||
           memory_files_find(&missing->skipped, miss->name.text);
}

static bool stop_step(Missing *missing)
{
    if (!checkpoint_stop(&missing->checkpoint))
        return false;
    missing->has_fallback = false;
    buffer_free(&missing->alternatives);
    return true;
}

// Of load("two.p8") load("#two"), the second is the one to wait for.
static void note_alternative(Session *session, const Miss *miss)
{
    Missing *missing = &session->missing;
    if (is_given_up(missing, miss) || strcmp(miss->name.text, missing->miss.name.text) == 0)
        return;
    if (!*missing_id(miss).text)
        answers_add_name(&missing->alternatives, miss->name.text);
    else if (!*missing_id(&missing->miss).text || bbs_is_online(missing_client(session)))
        missing->has_fallback = true;
}

bool missing_find_cart(Session *session, const fc8_cart_key *from, const char *name,
                       fc8_cart_key *found, fc8_message *why)
{
    Missing *missing = &session->missing;
    Miss miss = {*from, path_format("%s", name), {""}};
    bool is_recorded = playback_take_miss(&session->playback, name);
    if (is_recorded)
        message_fail(&miss.need, "the replay was made without %s", name);
    else if (find(session, &miss, found, &miss.need))
        return true;
    message_fail(why, "%s", miss.need.text);
    if (missing->checkpoint.tape.mode == TAPE_STOPPED) {
        note_alternative(session, &miss);
        return false;
    }
    missing->miss = miss;
    missing->may_wait = !is_recorded && !is_given_up(missing, &miss) &&
                        (*missing_id(&miss).text || !session_is_replaying(session));
    if (missing->may_wait && *missing_id(&miss).text && bbs_is_online(missing_client(session))) {
        if (session->config.is_unattended && missing_fetch_now(session))
            return find(session, &miss, found, why);
        if (stop_step(missing))
            return false;
    }
    missing->recorded_before = session->recorder.script.count;
    // A replay is to go the same way once the part has been fetched.
    if (*name == '#')
        recorder_add(&session->recorder,
                     (ScriptEvent){.kind = SCRIPT_MISSING, .text = miss.name.text});
    return false;
}

// A search is known to be load()'s by its warning. reload() often tries for a save that is yet to
// be made.
bool missing_holds_warning(Session *session, const char *text)
{
    Missing *missing = &session->missing;
    if (!missing->may_wait || strcmp(text, missing->miss.need.text) != 0 || !stop_step(missing))
        return false;
    script_keep(&session->recorder.script, missing->recorded_before);
    return true;
}
