// A session as a window opens it, in the scratch folder, whose home is "home".
#ifndef FC8_TESTS_PLAY_H
#define FC8_TESTS_PLAY_H

#include "session/session.h"
#include "support/scratch.h"

// The flag and its value may be NULL. `heard` gets the clipboard and the title, and may be NULL.
Session *play_open(const char *cart, const char *flag, const char *value, Path *heard);

uint64_t play_ticks_of(const Session *session);
void play_hold(Session *session, int ticks, uint8_t buttons);
void play_tap(Session *session, uint8_t buttons, int times);
void play_rewind_to(Session *session, uint64_t tick);

// The 16-bit number that the cart poked at 0x7000 + 2 * index, read back from the picture.
int play_shown(const Session *session, int index);

// Waits until all has been written, or tried.
void play_settle(Session *session);
void play_expect_notice(Session *session, const char *part);

// samples/tally.p8 counts O in cartdata and X by cstore(), and calls run() on left.
#define TALLY_SAVE "home/cdata/tally.p8d.txt"
enum { TALLY_CARTDATA, TALLY_CSTORE, TALLY_SINCE_BOOT };
void tally_write(const char *path, int first_sprite_byte);
void tally_write_save(const char *path, int count);
int tally_read_save(const char *path);
// Returns the session once the cart shows its counts.
Session *tally_open(const char *path, const char *flag);

#endif
