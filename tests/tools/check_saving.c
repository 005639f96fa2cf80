// check_saving SCRATCH CART...: opens each .p8 as the studio does, saves it into the folder
// SCRATCH, and then edits and saves it a few times. Prints what went wrong, and the counts.
#include "base/lines.h"
#include "platform/files.h"
#include "storage/cart_files.h"
#include "studio/project/project.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Project *project;
    Document *document;
    const char *cart;
    Path copy;
    Buffer file; // as last saved
    uint32_t random;
    int failures;
} Trial;

static bool complain(Trial *trial, const char *what, const char *detail)
{
    printf("%s: %s: %s\n", trial->cart, what, detail);
    trial->failures++;
    return false;
}

static size_t pick(Trial *trial, size_t count)
{
    trial->random = trial->random * 1664525 + 1013904223;
    return (trial->random >> 8) % count;
}

static bool is_same_cart(const fc8_cart *a, const fc8_cart *b)
{
    return a->version == b->version && a->has_label == b->has_label &&
           memcmp(a->rom, b->rom, FC8_ROM_SIZE) == 0 &&
           memcmp(a->label, b->label, FC8_LABEL_SIZE) == 0 && a->code_size == b->code_size &&
           memcmp(a->code, b->code, a->code_size) == 0 && strcmp(a->title, b->title) == 0;
}

static bool has_same_lines(const fc8_cart *a, const fc8_cart *b)
{
    for (size_t i = 0; i < a->origin_count && a->origin_count == b->origin_count; i++)
        if (a->code_size && (a->origins[i].code_line != b->origins[i].code_line ||
                             a->origins[i].file_line != b->origins[i].file_line))
            return false;
    return a->origin_count == b->origin_count;
}

static void check_deriving(Trial *trial)
{
    fc8_message why;
    fc8_cart *played = cart_file_read(trial->cart, NULL);
    fc8_cart *derived = project_derive(trial->project, NULL, &why);
    if (!played != !derived)
        complain(trial, "deriving", derived ? "the player refuses it" : why.text);
    else if (played && !(is_same_cart(played, derived) && has_same_lines(played, derived)))
        complain(trial, "deriving", "the player reads another cart");
    fc8_cart_free(played);
    fc8_cart_free(derived);
}

static bool reads_as_document(const Trial *trial)
{
    const Part *parts = trial->document->parts;
    fc8_cart *cart = cart_file_read_alone(trial->copy.text, NULL);
    bool is_same =
        cart && buffer_equals(&parts[PART_CODE].bytes, cart->code, cart->code_size) &&
        buffer_equals(&parts[PART_ROM].bytes, cart->rom, FC8_ROM_SIZE) &&
        buffer_equals(&parts[PART_LABEL].bytes, cart->label, cart->has_label ? FC8_LABEL_SIZE : 0);
    fc8_cart_free(cart);
    return is_same;
}

// The lines between the first byte that differs and the last.
static void count_changed(const Buffer *old, const Buffer *fresh, int *removed, int *added)
{
    size_t start = 0;
    size_t end = 0;
    size_t shorter = old->size < fresh->size ? old->size : fresh->size;
    while (start < shorter && old->bytes[start] == fresh->bytes[start])
        start++;
    while (start + end < shorter &&
           old->bytes[old->size - 1 - end] == fresh->bytes[fresh->size - 1 - end])
        end++;
    *removed = *added = 0;
    for (Lines lines = lines_of_cart(old->bytes + start, old->size - start - end);
         lines_next(&lines);)
        ++*removed;
    for (Lines lines = lines_of_cart(fresh->bytes + start, fresh->size - start - end);
         lines_next(&lines);)
        ++*added;
}

static bool save(Trial *trial, const char *edit, int most_removed, int most_added)
{
    fc8_message why;
    if (!project_save(trial->project, trial->copy.text, NULL, &why))
        return complain(trial, edit, why.text);
    Buffer fresh = files_read(trial->copy.text, FILES_CART_LIMIT, NULL);
    int removed;
    int added;
    count_changed(&trial->file, &fresh, &removed, &added);
    buffer_free(&trial->file);
    trial->file = fresh;
    if (removed > most_removed || added > most_added)
        return complain(trial, edit, path_format("%d lines became %d", removed, added).text);
    return reads_as_document(trial) || complain(trial, edit, "it reads back as another cart");
}

static size_t pick_line_start(Trial *trial)
{
    const Buffer *code = &trial->document->parts[PART_CODE].bytes;
    size_t at = pick(trial, code->size + 1);
    while (at > 0 && code->bytes[at - 1] != '\n')
        at--;
    return at;
}

static bool type(Trial *trial, size_t at, const char *text)
{
    document_end_step(trial->document);
    return document_splice(trial->document, PART_CODE, at, 0, text, strlen(text));
}

// A row that the file lacks brings those before it, and perhaps a heading.
static bool check_data(Trial *trial)
{
    size_t address = pick(trial, FC8_ROM_SIZE);
    document_poke(trial->document, address, document_rom(trial->document)[address] ^ 1);
    if (!save(trial, "changing data", 1, 130))
        return false;
    document_poke(trial->document, address, document_rom(trial->document)[address] ^ 2);
    return save(trial, "changing a row that is there", 1, 1);
}

// Every line between the two must be found again, and the way back must lead to the same bytes.
static bool check_both_ends(Trial *trial)
{
    Buffer before = buffer_copy(&trial->file);
    size_t last = pick_line_start(trial);
    Change change;
    bool is_right = type(trial, last, "--z\n") && type(trial, 0, "--a\n") &&
                    save(trial, "adding two lines", 1 << 30, 1 << 30) &&
                    document_undo(trial->document, &change) &&
                    document_undo(trial->document, &change) &&
                    save(trial, "undoing those", 1 << 30, 1 << 30);
    if (is_right && !buffer_equals(&before, trial->file.bytes, trial->file.size))
        is_right = complain(trial, "undoing two lines", "the file is not as it was");
    buffer_free(&before);
    return is_right;
}

static void check_edits(Trial *trial)
{
    bool has_code = trial->document->parts[PART_CODE].bytes.size > 0;
    if (save(trial, "saving", 0, 0) && (!has_code || check_both_ends(trial)) &&
        type(trial, pick_line_start(trial), "\x87 ") &&
        save(trial, "changing a line", has_code, has_code ? 1 : 2) &&
        type(trial, pick_line_start(trial), "--new\n") && save(trial, "adding a line", 0, 2))
        check_data(trial);
}

int main(int count, char **arguments)
{
    if (count < 3)
        return 2;
    Home home = {.folder = path_join(arguments[1], "home")};
    home_fill_in(&home);
    Trial trial = {.project = project_create(&home)};
    trial.document = project_document(trial.project);
    int refused = 0;
    for (int i = 2; i < count; i++) {
        fc8_message why;
        trial.cart = arguments[i];
        trial.copy = path_format("%s/%d/cart.p8", arguments[1], i);
        if (!project_load(trial.project, trial.cart, &why)) {
            fc8_cart *played = cart_file_read_alone(trial.cart, NULL);
            if (played)
                complain(&trial, "loading", why.text);
            fc8_cart_free(played);
            refused++;
            continue;
        }
        trial.file = files_read(trial.cart, FILES_CART_LIMIT, NULL);
        check_deriving(&trial);
        check_edits(&trial);
        buffer_free(&trial.file);
    }
    project_free(trial.project);
    printf("%d files: %d are no carts, %d failures\n", count - 2, refused, trial.failures);
    return trial.failures > 0;
}
