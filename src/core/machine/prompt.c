#include "core/machine/prompt.h"

#include "core/machine/machine.h"
#include "core/machine/rom.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *as_p8scii(fc8_message *reply)
{
    fc8_text_from_utf8(reply->text, reply->text, strlen(reply->text));
    return reply->text;
}

fc8_prompt_outcome prompt_ask(Machine *machine, fc8_prompt_verb verb, const char *argument,
                              fc8_message *reply)
{
    const PromptLink *link = &machine->unsaved->prompt;
    reply->text[0] = '\0';
    if (!link->answer)
        return FC8_PROMPT_IGNORED;
    size_t size = strlen(argument);
    char *utf8 = malloc(size * FC8_UTF8_PER_GLYPH + 1);
    if (!utf8)
        vm_fail(&machine->vm, "out of memory");
    fc8_text_to_utf8(utf8, argument, size);
    fc8_prompt_outcome outcome =
        link->answer(link->user, &(fc8_prompt_command){verb, utf8, machine->rom}, reply);
    free(utf8);
    if (outcome == FC8_PROMPT_FAILED && verb != FC8_PROMPT_LOAD)
        vm_fail(&machine->vm, as_p8scii(reply));
    if (outcome == FC8_PROMPT_DONE && verb != FC8_PROMPT_PWD) {
        vm_strain(&machine->vm, CART_FILE_STRAIN);
        machine->unsaved->other_rom.is_valid = false;
    }
    return outcome;
}

bool prompt_find_loaded_cart(Machine *machine)
{
    const fc8_host *host = machine_host(machine);
    fc8_message reply;
    if (prompt_ask(machine, FC8_PROMPT_RUN, "", &reply) != FC8_PROMPT_DONE || !host->read_cart)
        return false;
    snprintf(machine->next_key.text, FC8_NAME_SIZE, "%.*s", FC8_NAME_SIZE - 1, reply.text);
    machine->next_cart = host->read_cart(host->user, &machine->next_key, &reply);
    if (!machine->next_cart)
        vm_fail(&machine->vm, as_p8scii(&reply));
    memcpy(machine->next_cart->rom, machine->rom, FC8_ROM_SIZE);
    return true;
}

TValue prompt_ask_folder(Machine *machine)
{
    fc8_message reply;
    bool is_known = prompt_ask(machine, FC8_PROMPT_PWD, "", &reply) == FC8_PROMPT_DONE;
    return vm_c_string(&machine->vm, is_known ? as_p8scii(&reply) : "");
}
