#include "core/console/program.h"

#include "core/vm/arena.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

uint32_t program_hash(const fc8_cart *cart)
{
    return (uint32_t)crc32(0, (const Bytef *)cart->code, (uInt)cart->code_size);
}

static void copy_code(Program *program, const fc8_cart *cart, uint8_t *memory, size_t room)
{
    *program = (Program){.hash = program_hash(cart)};
    size_t origins_size = cart->origin_count * sizeof(Origin);
    if (origins_size + cart->code_size > room / 2)
        return;

    ARENA_ALLOW(memory, arena_round(origins_size + cart->code_size + 1));
    Origin *origins = (Origin *)memory;
    for (size_t index = 0; index < cart->origin_count; index++) {
        const fc8_origin *from = &cart->origins[index];
        origins[index] = (Origin){from->code_line, from->file_line, ""};
        snprintf(origins[index].file, FC8_NAME_SIZE, "%s", from->file ? from->file : "");
    }
    program->origins = origins;
    program->origin_count = cart->origin_count;
    program->code = memcpy(memory + origins_size, cart->code, cart->code_size + 1);
    program->code_size = cart->code_size;
    program->characters = cart->code_size + (cart->format == FC8_FORMAT_TEXT);
    program->tokens = fc8_cart_tokens(cart);
    program->size = arena_round(origins_size + cart->code_size + 1);
}

void program_copy(Program *program, const fc8_cart *cart, uint8_t *memory, size_t room)
{
    copy_code(program, cart, memory, room);
    if (!cart->former || !program->code)
        return;
    Program *spare = (Program *)(memory + program->size);
    ARENA_ALLOW(spare, arena_round(sizeof *spare));
    program->size += arena_round(sizeof *spare);
    copy_code(spare, cart->former, memory + program->size, room - program->size);
    program->size += spare->size;
    spare->size = program->size;
    program->spare = spare->spare = spare;
}

bool program_select(Program *program, uint32_t hash)
{
    if (program->hash != hash && program->spare && program->spare->hash == hash) {
        Program other = *program->spare;
        *program->spare = *program;
        *program = other;
    }
    return program->hash == hash;
}

static bool is_tab_mark(const char *line, size_t size)
{
    static const char mark[] = "-->8";
    size_t mark_size = sizeof mark - 1;
    return size >= mark_size && memcmp(line, mark, mark_size) == 0 &&
           mark_size + strspn(line + mark_size, " \t") == size;
}

const char *program_locate(const Program *program, int line, fc8_place *place, size_t *size)
{
    *place = (fc8_place){.line = line, .tab_line = 1};
    const char *text = program->code;
    const char *end = text + program->code_size;
    for (int number = 1;; number++) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        *size = (size_t)((line_end ? line_end : end) - text);
        if (number >= line || !line_end)
            break;
        bool is_mark = is_tab_mark(text, *size);
        place->tab += is_mark;
        place->tab_line = is_mark ? 1 : place->tab_line + 1;
        text = line_end + 1;
    }

    for (size_t index = 0; index < program->origin_count; index++) {
        const Origin *origin = &program->origins[index];
        if (origin->code_line <= line) {
            place->line = origin->file_line + line - origin->code_line;
            memcpy(place->file, origin->file, sizeof place->file);
        }
    }
    return text;
}
