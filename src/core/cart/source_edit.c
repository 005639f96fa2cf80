// Reads a file's code for an editor, and puts it back: see fc8/source.h.
#include "fc8/source.h"

#include "base/message.h"
#include "core/cart/line_diff.h"
#include "core/cart/source.h"
#include "fc8/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Span file;
    const char *copied; // the file before this is dealt with
    Span newline;       // the file's usual one
    size_t mark_size;   // of its byte order mark
    Buffer out;
} Rewriter;

static Span ending_of(const Lines *lines)
{
    const char *end = lines->line.text + lines->line.size;
    return (Span){end, (size_t)(lines->rest.text - end)};
}

// Holds nothing if it fails.
static Buffer read_code(CodeLines code, int *count, fc8_message *why)
{
    Buffer text = {0};
    for (*count = 0; source_next_line(&code); ++*count) {
        Span line = code.lines.line;
        buffer_append_text(&text, *count ? "\n" : "");
        char *room = buffer_reserve(&text, line.size);
        if (room)
            text.size += fc8_text_from_utf8(room, line.text, line.size);
        if (memchr(line.text, 0, line.size))
            message_fail(why, "line %d: the code holds a zero byte; save the file as UTF-8 text",
                         code.lines.number);
        else if (text.size > FC8_MAX_CODE_SIZE)
            message_fail(why, "the code is longer than fc8's limit of %d characters",
                         FC8_MAX_CODE_SIZE);
        else
            continue;
        buffer_free(&text);
        return text;
    }
    buffer_finish(&text, why);
    return text;
}

// Stops after the heading of the code. If there is none, it stays before the first of any other.
static bool pass_preamble(CodeLines *code)
{
    Lines place = code->lines;
    bool is_preamble = true;
    for (Lines lines = code->lines; !code->is_bare && lines_next(&lines);) {
        Section section = section_begun_by(lines.line);
        if (section == SECTION_LUA) {
            *code = (CodeLines){.lines = lines, .section = section};
            return true;
        }
        is_preamble &= section == SECTION_NONE;
        place = is_preamble ? lines : place;
    }
    code->lines = place;
    return code->is_bare;
}

char *fc8_source_read(const char *name, const uint8_t *bytes, size_t size, size_t *code_size,
                      int *first_line, fc8_message *why)
{
    CodeLines code = source_lines(name, bytes, size);
    *first_line = pass_preamble(&code) ? 1 : 2;
    *first_line += code.lines.number;
    int count;
    Buffer text = read_code(code, &count, why);
    *code_size = text.size;
    return (char *)text.bytes;
}

static int count_lines(Span code)
{
    int count = 1;
    for (size_t i = 0; i < code.size; i++)
        count += code.text[i] == '\n';
    return count;
}

static void split_lines(Span code, DiffLine *lines, int count)
{
    for (int i = 0; i < count; i++) {
        const char *end = memchr(code.text, '\n', code.size);
        lines[i].text = (Span){code.text, end ? (size_t)(end - code.text) : code.size};
        code = span_from(code, lines[i].text.size + 1);
    }
}

static void copy_until(Rewriter *rewriter, const char *end)
{
    buffer_append(&rewriter->out, rewriter->copied, (size_t)(end - rewriter->copied));
    rewriter->copied = end;
}

// The file's last line may have had no ending, or only the CR of one.
static void begin_line(Rewriter *rewriter)
{
    Span newline = rewriter->newline;
    int last = rewriter->out.size > rewriter->mark_size
                   ? rewriter->out.bytes[rewriter->out.size - 1]
                   : '\n';
    if (last == '\n' || last == newline.text[newline.size - 1])
        return;
    newline = last == '\r' ? (Span){"\n", 1} : newline;
    buffer_append(&rewriter->out, newline.text, newline.size);
}

static bool holds(Span text, const char *bytes, size_t size)
{
    for (const char *at; (at = memchr(text.text, *bytes, text.size));) {
        text = span_from(text, (size_t)(at - text.text));
        if (text.size >= size && memcmp(at, bytes, size) == 0)
            return true;
        text = span_from(text, 1);
    }
    return false;
}

// A letter that P8SCII lacks, such as an accented one, was read as its bytes, which are kana.
// Returns its length if the code begins with one that the file has, so that it stays that letter.
static size_t foreign_length(Span code, Span file)
{
    char letter[8] = "";
    char read[sizeof letter];
    memcpy(letter, code.text, code.size < 4 ? code.size : 4);
    size_t length = message_plain_length((const unsigned char *)letter);
    return length > 1 && fc8_text_from_utf8(read, letter, length) == length &&
                   holds(file, letter, length)
               ? length
               : 0;
}

static void add_line(Rewriter *rewriter, Span line, Span ending)
{
    begin_line(rewriter);
    // A CR at the end would be taken for part of the ending, and an empty line needs one.
    if (line.size && line.text[line.size - 1] == '\r')
        ending = (Span){"\r\n", 2};
    else if (!line.size && !ending.size)
        ending = rewriter->newline;
    while (line.size) {
        char glyph[FC8_UTF8_PER_GLYPH + 1];
        size_t foreign = foreign_length(line, rewriter->file);
        if (foreign)
            buffer_append(&rewriter->out, line.text, foreign);
        else
            buffer_append(&rewriter->out, glyph, fc8_text_to_utf8(glyph, line.text, 1));
        line = span_from(line, foreign ? foreign : 1);
    }
    buffer_append(&rewriter->out, ending.text, ending.size);
}

// A changed line takes the place and the ending of the one that it replaces.
static void add_code(Rewriter *rewriter, CodeLines code, const DiffLine *old, const DiffLine *fresh,
                     const DiffLine *end)
{
    for (; source_next_line(&code); old++) {
        copy_until(rewriter, code.lines.line.text);
        for (; old->is_common && !fresh->is_common; fresh++)
            add_line(rewriter, fresh->text, rewriter->newline);
        if (old->is_common) {
            copy_until(rewriter, code.lines.rest.text);
            fresh++;
        } else if (fresh < end && !fresh->is_common) {
            add_line(rewriter, fresh++->text, ending_of(&code.lines));
        }
        rewriter->copied = code.lines.rest.text;
    }
    for (; fresh < end; fresh++)
        add_line(rewriter, fresh->text, rewriter->newline);
}

static Span usual_newline(Lines lines)
{
    Span ending = lines_next(&lines) ? ending_of(&lines) : (Span){"", 0};
    return ending.size ? ending : (Span){"\n", 1};
}

static bool rewrite(Rewriter *rewriter, CodeLines code, Span fresh_code, fc8_message *why)
{
    int old_count;
    Buffer old_code = read_code(code, &old_count, why);
    if (!old_code.bytes)
        return false;
    // No code is one empty line where the file has that already, and otherwise none.
    int fresh_count =
        fresh_code.size || (old_count && !old_code.size) ? count_lines(fresh_code) : 0;
    DiffLine *old = calloc((size_t)old_count + (size_t)fresh_count + 1, sizeof *old);
    bool is_compared = false;
    if (old) {
        split_lines((Span){(const char *)old_code.bytes, old_code.size}, old, old_count);
        split_lines(fresh_code, old + old_count, fresh_count);
        is_compared = line_diff(old, old_count, old + old_count, fresh_count);
    }
    if (is_compared) {
        bool has_heading = pass_preamble(&code);
        copy_until(rewriter, code.lines.rest.text);
        const char *heading = section_heading(SECTION_LUA);
        if (!has_heading && fresh_count)
            add_line(rewriter, (Span){heading, strlen(heading)}, rewriter->newline);
        add_code(rewriter, code, old, old + old_count, old + old_count + fresh_count);
        copy_until(rewriter, rewriter->file.text + rewriter->file.size);
    }
    free(old);
    buffer_free(&old_code);
    return is_compared ? buffer_finish(&rewriter->out, why) : message_no_memory(why);
}

static bool reads_back(const char *name, const Buffer *file, Span code, fc8_message *why)
{
    int count;
    Buffer read = read_code(source_lines(name, file->bytes, file->size), &count, why);
    if (!read.bytes)
        return false;
    size_t same = 0;
    while (same < read.size && same < code.size && read.bytes[same] == (uint8_t)code.text[same])
        same++;
    bool is_same = same == read.size && same == code.size;
    buffer_free(&read);
    same += same < code.size && code.text[same] == '\n';
    return is_same || message_fail(why,
                                   "the file cannot hold line %d of the code: it would be read as "
                                   "a section's heading or a line's ending",
                                   count_lines((Span){code.text, same}));
}

uint8_t *fc8_source_rewrite(const char *name, const uint8_t *bytes, size_t size, const char *code,
                            size_t code_size, size_t *new_size, fc8_message *why)
{
    CodeLines lines = source_lines(name, bytes, size);
    Span file = {(const char *)bytes, size};
    Rewriter rewriter = {.file = file,
                         .copied = file.text,
                         .newline = usual_newline(lines.lines),
                         .mark_size = (size_t)(lines.lines.rest.text - file.text)};
    Span fresh = {code, code_size};
    if (!rewrite(&rewriter, lines, fresh, why) || !reads_back(name, &rewriter.out, fresh, why))
        buffer_free(&rewriter.out);
    *new_size = rewriter.out.size;
    return rewriter.out.bytes;
}

uint8_t *fc8_source_drop_label(const uint8_t *bytes, size_t size, size_t *new_size,
                               fc8_message *why)
{
    Rewriter rewriter = {.copied = (const char *)bytes};
    bool is_label = false;
    for (Lines lines = lines_of_cart(bytes, size); lines_next(&lines);) {
        Section next = section_begun_by(lines.line);
        is_label = next == SECTION_NONE ? is_label : next == SECTION_LABEL;
        if (is_label) {
            copy_until(&rewriter, lines.line.text);
            rewriter.copied = lines.rest.text;
        }
    }
    copy_until(&rewriter, (const char *)bytes + size);
    buffer_finish(&rewriter.out, why);
    *new_size = rewriter.out.size;
    return rewriter.out.bytes;
}
