// What the files of this folder share.
#ifndef FC8_STUDIO_PROJECT_PARTS_H
#define FC8_STUDIO_PROJECT_PARTS_H

#include "storage/watch.h"
#include "storage/writer.h"
#include "studio/project/claim.h"
#include "studio/project/open_cart.h"
#include "studio/project/project.h"

typedef struct {
    Claim own;
    Writer *writer;    // while there is a file
    uint64_t revision; // the document's when it was last looked at, or 0 to look again
    int64_t next_ms;

    Claim offered;
    RecoveryOffer offer;
    bool has_searched;
} Recovery;

struct Project {
    Home home;
    OpenCart cart;
    unsigned documents_opened;
    uint64_t discarded_revision; // the document's when its changes were given up

    uint64_t linked_revision; // of the code
    int64_t next_link_ms;
    Watch watch;
    Recovery recovery;
    fc8_message notice; // or ""
};

// project.c
// Backs up what is unsaved, and takes the cart in place of the open one. Closes it if that fails.
bool project_switch(Project *project, OpenCart *cart, fc8_message *why);

// includes.c: makes the parts follow the #include lines. Only a thorough one tries names again.
void includes_link(Project *project, bool is_thorough);

// outside.c: takes in what has changed on the disk, or finds it in conflict.
void outside_look(Project *project);

// backups.c
bool backups_keep_unsaved(const Home *home, const OpenCart *cart, fc8_message *why);

// recovery.c
void recovery_tick(Project *project, int64_t now_ms);
void recovery_update(Project *project); // at once
void recovery_forget(Project *project);
void recovery_close(Project *project);

#endif
