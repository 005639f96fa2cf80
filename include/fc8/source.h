// Code as its author wrote it, for editors: P8SCII with "\n" between lines, and its #include lines.
//
// `name` is that of an included file, which may be a text cart or all code. It is NULL for a text
// cart. The bytes that these return are for fc8_free(), or NULL with the reason.
#ifndef FC8_SOURCE_H
#define FC8_SOURCE_H

#include "fc8/cart.h"

#ifdef __cplusplus
extern "C" {
#endif

// `first_line` is the line of the file on which the code begins.
FC8_API char *fc8_source_read(const char *name, const uint8_t *bytes, size_t size,
                              size_t *code_size, int *first_line, fc8_message *why);

// A copy of the file with other code. Each line that is in both keeps its spelling and its ending.
FC8_API uint8_t *fc8_source_rewrite(const char *name, const uint8_t *bytes, size_t size,
                                    const char *code, size_t code_size, size_t *new_size,
                                    fc8_message *why);

// A copy of a text cart without its label.
FC8_API uint8_t *fc8_source_drop_label(const uint8_t *bytes, size_t size, size_t *new_size,
                                       fc8_message *why);

// Calls `found` for each #include that is in no comment or string. The name has no ":TAB", and is
// spelt as in the text, which may be P8SCII or UTF-8.
FC8_API void fc8_source_includes(const char *text, size_t size,
                                 void (*found)(void *user, const char *name, int line), void *user);

// A cart of this code and no data, for fc8_cart_free().
FC8_API fc8_cart *fc8_source_expand(const char *code, size_t size, const fc8_includer *includer,
                                    fc8_message *why);

#ifdef __cplusplus
}
#endif

#endif
