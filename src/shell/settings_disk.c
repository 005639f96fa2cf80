#include "shell/settings_disk.h"

#include "host/blob.h"
#include "host/files.h"
#include "host/message.h"

#include <stdlib.h>
#include <string.h>

#define SETTINGS_FILE "settings.txt"

enum { SETTINGS_LIMIT = 1 << 20 };

static Blob read_text(const char *path, fc8_message *why)
{
    Blob text = files_read_or_empty(path, SETTINGS_LIMIT, why);
    if (text.bytes && memchr(text.bytes, 0, text.size)) {
        message_fail(why, "%s is not UTF-8 text", path);
        blob_free(&text);
    }
    return text;
}

bool settings_load(Settings *settings, const Options *options, fc8_message *why)
{
    Blob text = read_text(options_own_file(options, SETTINGS_FILE).text, why);
    bool is_read = text.bytes != NULL;
    SettingsBase base = {options->button_keys, options->joystick,
                         options->merge_joysticks == OPTION_UNSET ? 0 : options->merge_joysticks,
                         options->show_fps > 0};
    settings_open(settings, is_read ? (const char *)text.bytes : "", text.size, &base);
    blob_free(&text);
    return is_read &&
           (!*settings->complaint.text || message_fail(why, "%s", settings->complaint.text));
}

bool settings_save(Settings *settings, const Options *options, fc8_message *why)
{
    settings->is_changed = false;
    Path path = options_own_file(options, SETTINGS_FILE);
    // A file that is there but unreadable is not ours to replace.
    Blob old = read_text(path.text, why);
    if (!old.bytes)
        return false;
    bool is_merged = settings_merge(settings, (const char *)old.bytes, old.size);
    blob_free(&old);
    char *text = is_merged ? settings_file_format(&settings->file) : NULL;
    bool is_saved = text ? files_save(path.text, text, strlen(text), NULL, why)
                         : message_fail(why, "out of memory");
    free(text);
    if (is_saved)
        settings->edit_count = 0;
    return is_saved;
}
