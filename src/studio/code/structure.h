// Brackets, blocks and functions, as far as lexemes show them. Places are in the index's part.
#ifndef FC8_STUDIO_CODE_STRUCTURE_H
#define FC8_STUDIO_CODE_STRUCTURE_H

#include "studio/code/index.h"

// The bracket, or word that opens or closes a block, that touches a place, and its partner.
bool structure_find_pair(const CodeIndex *index, size_t at, Span pair[2]);

// "end" or "until " for a block that the line leaves open at that place, "" for one that it only
// goes on with, as "else" does, or NULL.
const char *structure_closer(const CodeIndex *index, size_t at);

// The name of the function whose arguments a place is among. It has no bytes if there is none.
Span structure_called_name(const CodeIndex *index, size_t at);

// Both "function a.b(c)" and "a.b=function(c)".
typedef struct {
    size_t at; // where that text begins
    Span name, parameters;
} NamedFunction;

// Moves on from one, or from all zeroes to the first. False after the last.
bool structure_next_function(const CodeIndex *index, NamedFunction *function);

#endif
