// A document together with what is known of its files.
#ifndef FC8_STUDIO_PROJECT_OPEN_CART_H
#define FC8_STUDIO_PROJECT_OPEN_CART_H

#include "base/path.h"
#include "studio/document/content.h"

typedef struct {
    Path path;     // "" for an untitled cart
    Content saved; // as it was last read or written
    Buffer text;   // the file whose lines saving keeps, or nothing
    Buffer disk;   // what saving may replace, or nothing if there is no file
    bool is_lost;  // the disk no longer holds `saved`
    Buffer newer;  // what the disk holds instead, while that is a conflict
} SourceFile;

typedef struct {
    Document *document;
    SourceFile *files[MOST_PARTS]; // by the part that is their code
} OpenCart;

// The one spelling under which a file is known, whether it exists or not. "" stays so.
Path open_cart_path(const char *path);

// An empty cart. These two leave a cart that can be closed, also when they fail.
bool open_cart_start(OpenCart *cart, const char *path, fc8_message *why);
// Without its includes.
bool open_cart_read(OpenCart *cart, const char *path, fc8_message *why);
void open_cart_close(OpenCart *cart);

// Gives the document a file's content, which is no edit. `name` is an include's, or NULL for the
// cart's own. Takes the content, also when it fails. Returns the code's part, or -1.
int open_cart_add(OpenCart *cart, const char *name, const char *path, Content *saved);

// Notes that the disk holds `bytes`, whose content that is. Takes both.
void open_cart_accept(OpenCart *cart, int part, Buffer *bytes, Content *content);

// Changes the document to the content, in the open undo step.
bool open_cart_replace(OpenCart *cart, int part, const Content *content);

bool open_cart_is_edited(const OpenCart *cart, int part);
bool open_cart_is_unsaved(const OpenCart *cart, int part); // edited, or lost from the disk

// What saving the part as text would write.
Buffer open_cart_write(const OpenCart *cart, int part, fc8_message *why);

#endif
