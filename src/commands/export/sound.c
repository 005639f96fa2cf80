#include "commands/export/sound.h"

#include "base/message.h"
#include "session/capture/wav.h"

#include <stdlib.h>
#include <string.h>

// Frees the samples.
static bool write_wav(const Command *command, const char *path, int16_t *samples, size_t count,
                      fc8_message *why)
{
    size_t size = WAV_HEADER_SIZE + count * WAV_SAMPLE_SIZE;
    uint8_t *file = samples ? malloc(size) : NULL;
    if (file) {
        wav_put_header(file, count);
        wav_put_samples(file + WAV_HEADER_SIZE, samples, count);
    }
    bool is_written = file ? command_write(command, path, file, size, why) : message_no_memory(why);
    free(samples);
    free(file);
    return is_written;
}

// PICO-8 starts at the pattern that its editor shows.
static bool export_song(const Command *command, const Arguments *arguments, fc8_message *why)
{
    const char *path = arguments->path.text;
    int chosen = arguments->icon < 0 && command->sound ? command->sound->number : arguments->icon;
    bool is_chosen = chosen >= 0;
    int pattern = is_chosen ? chosen : 0;
    for (int end = is_chosen ? pattern + 1 : FC8_PATTERNS; pattern < end && pattern < FC8_PATTERNS;
         pattern++) {
        size_t count = 0;
        int16_t *samples = fc8_cart_song(command->cart, pattern, &count);
        if (!samples || count)
            return write_wav(command, path, samples, count, why);
        free(samples);
    }
    if (is_chosen)
        return message_fail(why, "cannot export %s: the cart has no pattern %d", path, chosen);
    return message_fail(
        why, "cannot export %s: the cart has no music; a name with %%d gives its effects", path);
}

static bool export_effect(const Command *command, const char *path, int effect, fc8_message *why)
{
    size_t count = 0;
    int16_t *samples = fc8_cart_effect(command->cart, effect, &count);
    return write_wav(command, path, samples, count, why);
}

static const char *find_number_mark(const char *name)
{
    const char *mark = strstr(name, "%d");
    return mark ? mark : strstr(name, "%D");
}

bool export_sound(Command *command, const Arguments *arguments, fc8_message *why)
{
    const char *path = arguments->path.text;
    const char *mark = find_number_mark(path_name(path));
    if (mark && arguments->icon >= 0)
        command_warn(command, "%s: -i means nothing here", path);
    if (!command_may_write(command, why))
        return false;
    if (!mark && arguments->icon < 0 && command->sound && !command->sound->is_music)
        return export_effect(command, path, command->sound->number, why);
    if (!mark)
        return export_song(command, arguments, why);
    for (int effect = 0; effect < FC8_EFFECTS; effect++) {
        Path numbered = path_format("%.*s%d%s", (int)(mark - path), path, effect, mark + 2);
        if (!export_effect(command, numbered.text, effect, why))
            return false;
    }
    return true;
}
