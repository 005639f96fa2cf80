#include "retro_host.h"

#include "base/message.h"
#include "platform/files.h"
#include "platform/spelling.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

// A core's function, with the type that libretro.h gives it.
#define CORE(host, name) ((__typeof__(&(name)))dlsym((host)->library, #name))

static RetroHost *open_host;

static void discard_log(enum retro_log_level level, const char *format, ...)
{
    (void)level, (void)format;
}

static bool find_option(struct retro_variable *variable)
{
    const char *found = open_host->options ? strstr(open_host->options, variable->key) : NULL;
    if (!found)
        return false;
    found += strlen(variable->key) + 1;
    message_fail(&open_host->option_value, "%.*s", (int)strcspn(found, " "), found);
    variable->value = open_host->option_value.text;
    return true;
}

static bool environment(unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        open_host->format = *(enum retro_pixel_format *)data;
        return !open_host->is_basic || open_host->format == RETRO_PIXEL_FORMAT_RGB565;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
        *(const char **)data = open_host->folder;
        return true;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        ((struct retro_log_callback *)data)->log = discard_log;
        return true;
#ifdef RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
        *(int *)data = open_host->runs_ahead ? RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE
                                             : RETRO_SAVESTATE_CONTEXT_NORMAL;
        if (open_host->is_in_netplay)
            *(int *)data = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
        return true;
#endif
    case RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK:
        open_host->keyboard = ((struct retro_keyboard_callback *)data)->callback;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        return find_option(data);
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = open_host->have_options_changed;
        open_host->have_options_changed = false;
        return true;
    case RETRO_ENVIRONMENT_SET_MEMORY_MAPS:
        if (!open_host->is_basic)
            open_host->memory_map = *((struct retro_memory_map *)data)->descriptors;
        return !open_host->is_basic;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        message_fail(&open_host->message, "%s", ((struct retro_message *)data)->msg);
        return true;
    case RETRO_ENVIRONMENT_SHUTDOWN:
        open_host->shut_down = true;
        return true;
    case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS:
        return !open_host->is_basic;
    default:
        return false;
    }
}

static void take_picture(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    size_t row_size = width * (open_host->format == RETRO_PIXEL_FORMAT_XRGB8888 ? 4 : 2);
    if (!pixels || row_size * height > sizeof open_host->picture)
        return;
    open_host->width = width;
    open_host->height = height;
    for (size_t y = 0; y < height; y++)
        memcpy(open_host->picture + y * row_size, (const uint8_t *)pixels + y * pitch, row_size);
}

static size_t take_sound(const int16_t *samples, size_t frames)
{
    if (frames <= RETRO_HOST_MAX_FRAMES - open_host->sound_frames) {
        memcpy(open_host->sound + open_host->sound_frames, samples, frames * 2 * sizeof *samples);
        open_host->sound_frames += frames;
    }
    return frames;
}

static void take_sample(int16_t left, int16_t right)
{
    take_sound((int16_t[]){left, right}, 1);
}

static void poll_input(void)
{
}

static int16_t input_state(unsigned port, unsigned device, unsigned index, unsigned id)
{
    if (device == RETRO_DEVICE_JOYPAD && port < FC8_PLAYERS) {
        uint16_t pad = open_host->pads[port];
        return (int16_t)(id == RETRO_DEVICE_ID_JOYPAD_MASK ? pad : pad >> (id & 15) & 1);
    }
    if (port > 0)
        return 0;
    if (device == RETRO_DEVICE_ANALOG && index < 2 && id < 2)
        return open_host->sticks[index][id];
    if (device == RETRO_DEVICE_POINTER && id < sizeof open_host->pointer / sizeof(int16_t))
        return open_host->pointer[id];
    if (device == RETRO_DEVICE_MOUSE && id < sizeof open_host->mouse / sizeof(int16_t))
        return open_host->mouse[id];
    if (device == RETRO_DEVICE_KEYBOARD && id < RETROK_LAST)
        return open_host->keys[id];
    return 0;
}

static void start_core(RetroHost *host)
{
    open_host = host;
    CORE(host, retro_set_environment)(environment);
    CORE(host, retro_set_video_refresh)(take_picture);
    CORE(host, retro_set_audio_sample)(take_sample);
    CORE(host, retro_set_audio_sample_batch)(take_sound);
    CORE(host, retro_set_input_poll)(poll_input);
    CORE(host, retro_set_input_state)(input_state);
    CORE(host, retro_init)();
    host->run = CORE(host, retro_run);
    host->reset = CORE(host, retro_reset);
    host->serialize_size = CORE(host, retro_serialize_size);
    host->serialize = CORE(host, retro_serialize);
    host->unserialize = CORE(host, retro_unserialize);
    host->memory_data = CORE(host, retro_get_memory_data);
    host->memory_size = CORE(host, retro_get_memory_size);
    host->set_port_device = CORE(host, retro_set_controller_port_device);
}

static bool load_cart(RetroHost *host, const char *path)
{
    Path own = path_format("%s", path);
    path_use_slashes(own.text);
    Buffer file = files_read(own.text, FILES_CART_LIMIT, &host->error);
    struct retro_game_info game = {.path = path, .size = file.size};
    host->content = file.bytes;
    if (!host->content)
        return false;
    game.data = host->content;
    if (!CORE(host, retro_load_game)(&game))
        return message_fail(&host->error, "the core refused it: %s", host->message.text);
    // Some cores choose their pixel format only here.
    CORE(host, retro_get_system_av_info)(&(struct retro_system_av_info){0});
    return true;
}

static void stop_core(RetroHost *host)
{
    CORE(host, retro_deinit)();
    dlclose(host->library);
    free(host->content);
    host->library = NULL;
    open_host = NULL;
}

bool retro_host_open(RetroHost *host, const char *core_path, const char *cart_path)
{
    host->library = dlopen(core_path, RTLD_NOW | RTLD_LOCAL);
    if (!host->library)
        return message_fail(&host->error, "%s", dlerror());
    if (!CORE(host, retro_api_version) || CORE(host, retro_api_version)() != RETRO_API_VERSION) {
        dlclose(host->library);
        return message_fail(&host->error, "%s is no libretro core", core_path);
    }
    start_core(host);
    if (load_cart(host, cart_path))
        return true;
    stop_core(host);
    return false;
}

void retro_host_run(RetroHost *host)
{
    host->sound_frames = 0;
    host->run();
}

void retro_host_close(RetroHost *host)
{
    CORE(host, retro_unload_game)();
    stop_core(host);
}
