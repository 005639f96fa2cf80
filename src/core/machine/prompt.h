// Hands the prompt's commands to a host that has connected them.
#ifndef FC8_CORE_MACHINE_PROMPT_H
#define FC8_CORE_MACHINE_PROMPT_H

#include "core/vm/builtin.h"
#include "fc8/prompt.h"

// `argument` is P8SCII, and the reply UTF-8. A failure is an error, except in load().
fc8_prompt_outcome prompt_ask(Machine *machine, fc8_prompt_verb verb, const char *argument,
                              fc8_message *reply);

// Reads the cart that the host has loaded, if any, for a REQUEST_LOAD.
bool prompt_find_loaded_cart(Machine *machine);

// stat(124).
TValue prompt_ask_folder(Machine *machine);

#endif
