// The open cart on the disk: its files, what is unsaved, what has changed outside, and recovery.
// Nothing here asks a question. The studio asks, from the states below, and then calls.
#ifndef FC8_STUDIO_PROJECT_PROJECT_H
#define FC8_STUDIO_PROJECT_PROJECT_H

#include "commands/command.h"
#include "studio/document/document.h"

typedef struct Project Project;

// With an empty, untitled document. NULL if there is no memory.
Project *project_create(const Home *home);
// Unsaved changes that were not discarded are left for the next start to offer.
void project_free(Project *project);

// The same pointer for the project's life. Editors are to be opened anew when the count changes.
Document *project_document(const Project *project);
unsigned project_documents_opened(const Project *project);

const char *project_path(const Project *project); // absolute, or "" if untitled
bool project_has_unsaved(const Project *project);

// Call often: it follows #include lines and outside changes, and writes what recovery needs.
void project_tick(Project *project, int64_t now_ms);

// Writes what recovery needs now, as for a page that is being hidden.
void project_flush(Project *project);

// True once for each sentence that the author should see, such as that a file was reloaded.
bool project_take_notice(Project *project, fc8_message *notice);

// These two put unsaved changes in the backup folder first, and change nothing if they fail.
// A new cart takes `path`, which may be "", as its name.
bool project_new(Project *project, const char *path, fc8_message *why);
bool project_load(Project *project, const char *path, fc8_message *why);

// For quitting without saving: the changes go to the backup folder, and will not be offered.
bool project_discard(Project *project, fc8_message *why);

// As document_derive(), after a look at the disk.
fc8_cart *project_derive(Project *project, int *line, fc8_message *why);

// Whether saving has nowhere to go: the cart is untitled, a .lua file, a download, or in a zip.
bool project_needs_name(const Project *project);
// "untitled.p8" or the cart's own name, numbered so that the folder has no such file.
Path project_unused_name(const Project *project, const char *folder);
// Whether saving there would replace some other file than the cart's own.
bool project_would_replace(const Project *project, const char *path);

// Saves the cart and its changed includes, after a backup of each file that is replaced. `path` is
// a .p8, .p8.png or .p8.rom, or NULL for the cart's own file. It becomes the cart's file, unless
// that is a .p8 and `path` is not. Warnings go to the terminal, which may be NULL.
// It fails while there is a conflict, and may itself find one.
bool project_save(Project *project, const char *path, const Terminal *terminal, fc8_message *why);

// Writes a dated copy to the backup folder.
bool project_back_up(Project *project, Path *copy, fc8_message *why);
Path project_backup_folder(const Project *project);

// A file that has changed both here and outside.
typedef struct {
    const char *path;
    bool can_reload; // false if what is there now cannot be read; `fault` says why
    bool can_merge;  // the two did not both change the code, the label or one byte of data
    fc8_message fault;
} Conflict;

// After keeping ours, the next save replaces the other, with a backup. The rest can be undone.
typedef enum { CONFLICT_KEEP_OURS, CONFLICT_RELOAD, CONFLICT_MERGE } ConflictChoice;

bool project_conflict(const Project *project, Conflict *conflict);
bool project_resolve(Project *project, ConflictChoice choice, fc8_message *why);

// Unsaved work of a studio that is gone. An offer that gets no answer is made at the next start.
typedef struct {
    Path path;    // of the cart, or ""
    int64_t time; // of the last change, as clock_unix_time()
} RecoveryOffer;

// The one for the open cart, or else the latest. After an answer there may be another.
bool project_recovery_offer(Project *project, RecoveryOffer *offer);
// Opens it as project_load() would, with its changes as one step that can be undone.
bool project_recover(Project *project, fc8_message *why);
// Puts it in the backup folder.
bool project_decline_recovery(Project *project, fc8_message *why);

#endif
