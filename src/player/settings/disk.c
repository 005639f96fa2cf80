#include "player/settings/disk.h"

#include "base/buffer.h"
#include "base/message.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

#define SETTINGS_FILE "settings.txt"

enum { SETTINGS_LIMIT = 1 << 20 };

static Buffer read_text(const char *path, fc8_message *why)
{
    Buffer text = files_read_or_empty(path, SETTINGS_LIMIT, why);
    if (text.bytes && memchr(text.bytes, 0, text.size)) {
        message_fail(why, "%s is not UTF-8 text", path);
        buffer_free(&text);
    }
    return text;
}

bool settings_load(Settings *settings, const Home *home, const SettingsBase *base, fc8_message *why)
{
    Buffer text = read_text(home_own_file(home, SETTINGS_FILE).text, why);
    bool is_read = text.bytes != NULL;
    settings_open(settings, is_read ? (const char *)text.bytes : "", text.size, base);
    buffer_free(&text);
    return is_read &&
           (!*settings->complaint.text || message_fail(why, "%s", settings->complaint.text));
}

bool settings_save(Settings *settings, const Home *home, fc8_message *why)
{
    settings->is_changed = false;
    Path path = home_own_file(home, SETTINGS_FILE);
    // A file that is there but unreadable is not ours to replace.
    Buffer old = read_text(path.text, why);
    if (!old.bytes)
        return false;
    bool is_merged = settings_merge(settings, (const char *)old.bytes, old.size);
    buffer_free(&old);
    char *text = is_merged ? settings_file_format(&settings->file) : NULL;
    bool is_saved =
        text ? files_save(path.text, text, strlen(text), NULL, why) : message_no_memory(why);
    free(text);
    if (is_saved)
        settings->edit_count = 0;
    return is_saved;
}
