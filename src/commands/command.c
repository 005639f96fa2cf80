#include "commands/command.h"

#include "base/message.h"
#include "platform/files.h"
#include "storage/backup.h"
#include "storage/cart_files.h"

#include <stdarg.h>
#include <stdio.h>

void command_warn(Command *command, const char *format, ...)
{
    char line[PATH_SIZE + FC8_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    terminal_report(command->terminal, "%s", line);
    command->warning_count++;
}

bool command_may_write(const Command *command, fc8_message *why)
{
    return !command->is_strict || !command->warning_count ||
           message_fail(why, "nothing was written, since -strict allows no warning");
}

bool command_may_touch(const Command *command, const char *path, bool is_written, fc8_message *why)
{
    return !command->guard || command->guard->allows(command->guard->user, path, is_written, why);
}

bool command_write(const Command *command, const char *path, const void *bytes, size_t size,
                   fc8_message *why)
{
    if (!command_may_touch(command, path, true, why) || !files_write_output(path, bytes, size, why))
        return false;
    if (command->hand_over)
        command->hand_over(path);
    return true;
}

uint8_t command_display_colour(const Command *command, int colour)
{
    enum { DISPLAY_PALETTE = 0x5f10 - DRAW_STATE_ADDRESS };
    int entry = command->draw_state ? command->draw_state[DISPLAY_PALETTE + colour] : colour;
    return (uint8_t)((entry & 15) | (entry & 0x80) >> 3);
}

bool command_spares_sources(const char *out, const char *cart_path, const fc8_cart *cart,
                            fc8_message *why)
{
    Path folder = path_folder(cart_path);
    bool is_source = files_are_same(out, cart_path);
    for (size_t i = 0; i < cart->origin_count && !is_source; i++) {
        const char *name = cart->origins[i].file;
        is_source =
            name && files_are_same(out, cart_file_include_path(NULL, folder.text, name).text);
    }
    return !is_source ||
           message_fail(why, "cannot export %s: the cart is made from that file", out);
}

void command_report_backup(const Command *command, const char *path, const char *backup)
{
    if (*backup)
        terminal_report(command->terminal, "%s: the old file is kept as %s", path, backup);
}

bool command_back_up(const Command *command, const char *out, const Buffer *fresh, fc8_message *why)
{
    Path backup;
    if (!backup_keep(command->home, out, fresh, &backup, why))
        return false;
    command_report_backup(command, out, backup.text);
    return true;
}
