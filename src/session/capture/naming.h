// What captures are called.
#ifndef FC8_SESSION_CAPTURE_NAMING_H
#define FC8_SESSION_CAPTURE_NAMING_H

#include "base/path.h"

enum { NAME_PART_SIZE = 100 };

// A safe file name without its extension. Where it is numbered, the number goes between the parts.
typedef struct {
    char before[NAME_PART_SIZE], after[NAME_PART_SIZE];
    bool numbered;
} CaptureName;

// "jelpi_%d" for jelpi.p8.
CaptureName name_after_cart(const char *cart_path);

// From what extcmd("set_filename") was given, which is not "". In it, "%d" stands for the number.
CaptureName name_from_pattern(const char *pattern);

// What was chosen last for one kind of file. It starts as zeros.
typedef struct {
    CaptureName name;
    int number;
    Path path;
} NameHistory;

// A numbered name takes the first free number. Any other gets one too if it would replace a file,
// unless that is allowed or the file is the last one chosen.
Path name_choose(NameHistory *history, const char *folder, const CaptureName *name,
                 const char *extension, bool may_replace);

#endif
