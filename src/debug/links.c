#include "debug/links.h"

static void exchange_pins(void *user, uint8_t pins[FC8_PINS], int first, int count)
{
    Links *links = user;
    if (host_tape_asks(&links->tape))
        links->own.exchange_pins(links->own.pins_user, pins, first, count);
    host_tape_pass(&links->tape, pins, FC8_PINS);
}

// A command such as `import` changes the ROM and its copy in memory.
static fc8_prompt_outcome answer_prompt(void *user, const fc8_prompt_command *command,
                                        fc8_message *reply)
{
    Links *links = user;
    bool is_asked = host_tape_asks(&links->tape);
    fc8_prompt_outcome outcome =
        is_asked ? links->own.answer_prompt(links->own.prompt_user, command, reply)
                 : FC8_PROMPT_IGNORED;
    host_tape_pass(&links->tape, &outcome, sizeof outcome);
    if (outcome == FC8_PROMPT_IGNORED)
        return outcome;
    host_tape_pass(&links->tape, reply, sizeof *reply);
    if (command->verb == FC8_PROMPT_PWD)
        return outcome;
    uint8_t memory[FC8_ROM_SIZE];
    fc8_read_ram(links->console, 0, memory, sizeof memory);
    host_tape_pass(&links->tape, memory, sizeof memory);
    host_tape_pass(&links->tape, command->rom, FC8_ROM_SIZE);
    if (!is_asked)
        fc8_write_ram(links->console, 0, memory, sizeof memory);
    return outcome;
}

void links_insert(Links *links, fc8_console *console)
{
    *links = (Links){.console = console, .own = fc8_get_links(console)};
    *links->own.host = host_tape_wrap(&links->tape, links->own.host);
    if (links->own.exchange_pins)
        fc8_connect_pins(console, exchange_pins, links);
    if (links->own.answer_prompt)
        fc8_connect_prompt(console, answer_prompt, links);
}

void links_remove(Links *links)
{
    *links->own.host = links->tape.host;
    fc8_connect_pins(links->console, links->own.exchange_pins, links->own.pins_user);
    fc8_connect_prompt(links->console, links->own.answer_prompt, links->own.prompt_user);
}
