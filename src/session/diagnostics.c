#include "session/diagnostics.h"

#include "base/message.h"
#include "storage/cart_files.h"
#include "storage/cart_limits.h"

#include <string.h>

Path diagnostics_file(const char *cart_path, const char *included)
{
    if (!included || !*included)
        return path_format("%s", cart_path);
    Path path = cart_file_include_path(NULL, path_folder(cart_path).text, included);
    size_t skipped = strchr(cart_path, '/') || strncmp(path.text, "./", 2) != 0 ? 0 : 2;
    return path_format("%s", path.text + skipped);
}

static Path spell_place(const char *cart_path, const fc8_place *place)
{
    return path_format("%s:%d", diagnostics_file(cart_path, place->file).text, place->line);
}

static const char *function_of(const fc8_place *place)
{
    return *place->function ? place->function : "the top level";
}

void diagnostics_report_error(const Terminal *terminal, const char *cart_path,
                              const fc8_error *error)
{
    Path place = error->call_count > 0 ? spell_place(cart_path, &error->calls[0])
                                       : path_format("%s", cart_path);
    terminal_report(terminal, "%s: %s error: %s", place.text,
                    error->is_syntax_error ? "syntax" : "runtime", error->message.text);
    const char *source = error->source_line.text + strspn(error->source_line.text, " \t");
    if (*source)
        terminal_report(terminal, "    %s", source);
    for (int i = 0; i < error->call_count && !error->is_syntax_error; i++)
        terminal_report(terminal, "  %s: in %s", spell_place(cart_path, &error->calls[i]).text,
                        function_of(&error->calls[i]));
}

void diagnostics_report_stop(const Terminal *terminal, const fc8_console *console)
{
    for (const char *line = fc8_stop_message(console); *line;) {
        size_t size = strcspn(line, "\n");
        terminal_report(terminal, "%.*s", (int)size, line);
        line += size + (line[size] == '\n');
    }
}

bool diagnostics_check_limits(const SessionConfig *config, Notices *notices, const char *cart_path,
                              const fc8_cart *cart, fc8_message *why)
{
    if (!config->is_tool && !config->is_watched && !config->is_strict)
        return true;
    fc8_message sentences[CART_LIMITS];
    int count = cart_limits_exceeded(cart, sentences);
    for (int i = 0; i < count; i++)
        notices_alert(notices, "%s: %s", cart_path, sentences[i].text);
    return count == 0 || !config->is_strict ||
           message_fail(why, "%s does not pass -strict", cart_path);
}
