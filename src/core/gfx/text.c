// Reads P8SCII control codes and their parameters.
#include "core/gfx/text_layout.h"

enum {
    CODE_END,
    CODE_REPEAT,
    CODE_BACKGROUND,
    CODE_SHIFT_X,
    CODE_SHIFT_Y,
    CODE_SHIFT,
    CODE_COMMAND,
    CODE_SOUND,
    CODE_BACKSPACE,
    CODE_TAB,
    CODE_NEWLINE,
    CODE_DECORATE,
    CODE_COLOUR,
    CODE_RETURN,
    CODE_CUSTOM_FONT,
    CODE_STANDARD_FONT,
};

enum {
    SHIFT_BIAS = 16,
    SOUND_EFFORT = 512,
    LONGEST_SOUND = 1024, // far more than 32 notes and their settings take
    MAX_EFFORT = 1 << 22,
};

// PICO-8 prints the text with a newline after it.
static int byte_at(const PrintJob *job, int position)
{
    if (position < job->size)
        return job->text[position];
    return position == job->size && !(job->printer.modes & TEXT_LACKS_NEWLINE) ? '\n' : 0;
}

static int peek_byte(const PrintJob *job, int ahead)
{
    return byte_at(job, job->printer.position + ahead);
}

static int next_byte(PrintJob *job)
{
    job->cycles += TEXT_BYTE_CYCLES;
    return byte_at(job, job->printer.position++);
}

static int bytes_left(const PrintJob *job)
{
    return job->size - job->printer.position;
}

static void skip_bytes(PrintJob *job, int count)
{
    job->printer.position += count;
    job->cycles += count * TEXT_BYTE_CYCLES;
}

// Hexadecimal, going on past 'f'.
static int parameter_of(int byte)
{
    if (byte >= '0' && byte <= '9')
        return byte - '0';
    return byte >= 'a' ? byte - 'a' + 10 : 0;
}

static int next_parameter(PrintJob *job)
{
    return parameter_of(next_byte(job));
}

static bool has_parameters(const PrintJob *job, int count)
{
    for (int i = 0; i < count; i++)
        if (peek_byte(job, i) == CODE_END)
            return false;
    return true;
}

// An address or a count, which unlike other parameters stops short of the last newline.
static int next_hex(PrintJob *job, int digits)
{
    int value = 0;
    while (digits--)
        value = value * 16 + (bytes_left(job) > 0 ? next_parameter(job) : 0);
    return value;
}

// A one-off glyph takes only true hexadecimal digits, of either case, and reads on past a zero.
static int next_glyph_digit(PrintJob *job)
{
    int byte = next_byte(job);
    int digit = parameter_of(byte >= 'A' && byte <= 'F' ? byte - 'A' + 'a' : byte);
    return digit < 16 ? digit : 0;
}

static void set_modes(Printer *printer, int modes, bool on)
{
    printer->modes = on ? printer->modes | modes : printer->modes & ~modes;
}

static void put_one_off(PrintJob *job, bool is_hex, bool may_pad)
{
    if (bytes_left(job) < (is_hex ? 2 : 1) * GLYPH_SIZE)
        return;
    Glyph glyph = {
        .width = GLYPH_SIZE,
        .height = GLYPH_SIZE,
        .offset = job->printer.offset,
        .padded = may_pad && job->printer.modes & TEXT_PADDED,
    };
    for (int y = 0; y < GLYPH_SIZE; y++) {
        int first = is_hex ? next_glyph_digit(job) : next_byte(job);
        glyph.rows |= (uint64_t)(is_hex ? first * 16 + next_glyph_digit(job) : first) << y * 8;
    }
    text_put_glyph(job, &glyph);
}

// The cursor's own registers may be among those poked.
static void poke_bytes(PrintJob *job, int address, int count)
{
    count = gfx_min(count, bytes_left(job));
    if (count <= 0)
        return;
    text_set_cursor(job->ram, job->cursor);
    unsigned moves = job->ram->page_moves;
    ram_write(job->ram, (uint16_t)address, job->text + job->printer.position,
              gfx_min(count, RAM_SIZE));
    job->cursor = text_cursor(job->ram);
    skip_bytes(job, count);
    job->cycles += count * TEXT_BYTE_CYCLES;
    job->cycles += (int)(job->ram->page_moves - moves) * WORK_TO_MOVE_PAGE * WORK_CYCLES;
    job->effort += count;
}

static void poke_the_rest(PrintJob *job)
{
    poke_bytes(job, next_hex(job, 4), INT32_MAX);
    job->printer.position = job->size + 1;
    job->printer.repeats = 0;
    job->cycles -= TEXT_BYTE_CYCLES;
}

static void set_outline(PrintJob *job)
{
    Printer *printer = &job->printer;
    if (!has_parameters(job, 3))
        return;
    int spelling = peek_byte(job, 0);
    int colour = next_parameter(job) & 15;
    printer->outline_colour = spelling == '$' || spelling == '!' ? printer->colour : colour;
    set_modes(printer, TEXT_HOLLOW, spelling == '!');
    // A second digit past 15 runs on through the middle of the three rows, which draws nothing. See
    // registers/outline-digits-past-f.
    int high = next_parameter(job), low = next_parameter(job);
    printer->outline = (high | low >> 5 | (low & 16)) << 4 | (low & 15);
}

static bool is_among(int letter, const char *letters)
{
    return letter && strchr(letters, letter);
}

static int modes_named(int letter)
{
    switch (letter) {
    case 'w':
        return TEXT_WIDE;
    case 't':
        return TEXT_TALL;
    case '=':
        return TEXT_STRIPED;
    case 'p':
        return TEXT_PINBALL;
    case 'i':
        return TEXT_INVERTED;
    case 'b':
        return TEXT_PADDED;
    case '#':
        return TEXT_SOLID;
    case 'u':
        return TEXT_UNDERLINED;
    case '$':
        return TEXT_WRAPS;
    default:
        return 0;
    }
}

static void run_command_with_parameter(PrintJob *job, int letter)
{
    Printer *printer = &job->printer;
    // These two take even a zero: see registers/some-commands-read-past-a-zero.
    if (!has_parameters(job, 1) && !is_among(letter, "rs"))
        return;
    int parameter = next_parameter(job);
    switch (letter) {
    case 'c':
        text_clear(job, parameter);
        job->cursor = (Point){0, 0};
        break;
    case 'd':
        printer->glyph_delay = parameter;
        break;
    case 'j':
        job->cursor = (Point){parameter * 4, next_parameter(job) * 4};
        break;
    case 'r':
        printer->right_edge = parameter * 4;
        printer->modes |= TEXT_WRAPS;
        break;
    case 's':
        printer->tab_width = parameter * 4;
        break;
    case 'x':
        text_set_width(printer, job->ram, parameter);
        break;
    default:
        printer->height = parameter;
    }
}

// Any command may follow a '-', though only modes and the outline heed it.
static void run_command(PrintJob *job)
{
    Printer *printer = &job->printer;
    int letter = next_byte(job);
    bool on = letter != '-';
    if (!on && has_parameters(job, 1))
        letter = next_byte(job);

    if (letter >= '1' && letter <= '9') {
        printer->frames_to_wait = 1 << (letter - '1');
    } else if (modes_named(letter)) {
        set_modes(printer, modes_named(letter), on);
    } else if (is_among(letter, "cdjrsxy")) {
        run_command_with_parameter(job, letter);
    } else if (is_among(letter, ".,:;")) {
        put_one_off(job, is_among(letter, ":;"), is_among(letter, ",;"));
    } else if (letter == 'o' && on) {
        set_outline(job);
    } else if (letter == 'o') {
        printer->outline = 0;
    } else if (letter == 'g') {
        job->cursor = printer->home;
    } else if (letter == 'h') {
        printer->home = job->cursor;
    } else if (letter == '@') {
        int address = next_hex(job, 4);
        poke_bytes(job, address, next_hex(job, 4));
    } else if (letter == '!') {
        poke_the_rest(job);
    }
}

static void play_sound(PrintJob *job)
{
    if (bytes_left(job) < 0)
        return;
    const uint8_t *notes = job->text + job->printer.position;
    size_t size = (size_t)bytes_left(job);
    // The last newline can be a parameter too. See registers/a-sound-code-cut-short.
    uint8_t ending[LONGEST_SOUND];
    if (size < sizeof ending) {
        memcpy(ending, notes, size);
        ending[size] = (uint8_t)byte_at(job, job->size);
        size += ending[size] != CODE_END;
        notes = ending;
    }
    skip_bytes(job, (int)job->play(job->user, notes, size));
    job->effort += SOUND_EFFORT;
}

static void run_code(PrintJob *job, int code)
{
    Printer *printer = &job->printer;
    switch (code) {
    case CODE_BACKGROUND:
        printer->background = next_parameter(job) & 15;
        printer->modes |= TEXT_SOLID;
        break;
    case CODE_SHIFT_X:
        job->cursor.x += next_parameter(job) - SHIFT_BIAS;
        break;
    case CODE_SHIFT:
        job->cursor.x += next_parameter(job) - SHIFT_BIAS;
        job->cursor.y += next_parameter(job) - SHIFT_BIAS;
        break;
    case CODE_SHIFT_Y:
        job->cursor.y += next_parameter(job) - SHIFT_BIAS;
        break;
    case CODE_COMMAND:
        run_command(job);
        break;
    case CODE_SOUND:
        play_sound(job);
        break;
    case CODE_BACKSPACE:
        job->cursor.x -= printer->last_advance;
        break;
    case CODE_TAB:
        text_tab(job);
        break;
    case CODE_NEWLINE:
        text_newline(job);
        break;
    case CODE_DECORATE:
        text_decorate(job, next_parameter(job));
        break;
    case CODE_COLOUR:
        job->ram->bytes[RAM_PEN] = (uint8_t)next_parameter(job);
        printer->colour = job->ram->bytes[RAM_PEN] & 15;
        break;
    case CODE_RETURN:
        job->cursor.x = printer->home.x;
        break;
    case CODE_CUSTOM_FONT:
    case CODE_STANDARD_FONT:
        text_use_font(printer, job->ram, code == CODE_CUSTOM_FONT);
        break;
    default:
        text_put_character(job, code);
    }
}

// Such a code is printed as a glyph.
static bool lacks_parameters(const PrintJob *job, int code)
{
    static const uint8_t parameters[TEXT_FIRST_GLYPH] = {
        [CODE_REPEAT] = 1,  [CODE_BACKGROUND] = 1, [CODE_SHIFT_X] = 1,
        [CODE_SHIFT_Y] = 1, [CODE_SHIFT] = 2,      [CODE_COMMAND] = 1,
    };
    return code < TEXT_FIRST_GLYPH && !has_parameters(job, parameters[code]);
}

// A repeat covers a whole code with its parameters, but repeating none skips only one byte.
static void step(PrintJob *job)
{
    Printer *printer = &job->printer;
    int start = printer->position;
    int code = next_byte(job);
    if (lacks_parameters(job, code)) {
        text_put_character(job, code);
    } else if (code == CODE_REPEAT) {
        int count = next_parameter(job);
        printer->repeats = gfx_max(count - 1, 0);
        if (count == 0)
            skip_bytes(job, 1);
        return;
    } else {
        run_code(job, code);
    }
    if (printer->repeats > 0) {
        printer->repeats--;
        job->cycles -= (printer->position - start - 1) * TEXT_BYTE_CYCLES;
        printer->position = start;
    }
    text_note_reach(job);
}

static TextStop run_codes(PrintJob *job)
{
    Printer *printer = &job->printer;
    while (printer->frames_to_wait == 0) {
        if (peek_byte(job, 0) >= TEXT_FIRST_GLYPH)
            text_put_run(job);
        if (peek_byte(job, 0) == CODE_END)
            return TEXT_DONE;
        if (job->effort > MAX_EFFORT)
            return TEXT_RESTS;
        step(job);
        job->effort += TEXT_CODE_EFFORT;
    }
    printer->frames_to_wait--;
    printer->modes |= TEXT_WAS_DELAYED;
    return TEXT_WAITS;
}

TextStop text_run(PrintJob *job)
{
    job->cursor = text_cursor(job->ram);
    job->cycles = 0;
    job->effort = 0;
    TextStop stop = run_codes(job);
    text_set_cursor(job->ram, job->cursor);
    return stop;
}
