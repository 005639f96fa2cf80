// The functions that a libretro front end calls.
#include "frontends/libretro/serialise.h"

// libretro passes no context, so the core has these two globals.
static FrontEnd front_end;
static Content *loaded;

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

void retro_set_environment(retro_environment_t callback)
{
    front_end.environment = callback;
    core_options_declare(callback);
}

void retro_set_video_refresh(retro_video_refresh_t callback)
{
    front_end.show_picture = callback;
}

void retro_set_audio_sample(retro_audio_sample_t callback)
{
    (void)callback; // sound goes out a tick at a time
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback)
{
    front_end.play_sound = callback;
}

void retro_set_input_poll(retro_input_poll_t callback)
{
    front_end.poll_input = callback;
}

void retro_set_input_state(retro_input_state_t callback)
{
    front_end.input_state = callback;
}

void retro_init(void)
{
}

void retro_deinit(void)
{
    retro_unload_game();
}

void retro_get_system_info(struct retro_system_info *info)
{
    // A cart's includes and other parts are found by its path.
    *info = (struct retro_system_info){.library_name = "fc8",
                                       .library_version = FC8_VERSION,
                                       .valid_extensions = "p8|png|rom",
                                       .need_fullpath = true};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info = (struct retro_system_av_info){
        .geometry = {FC8_WIDTH, FC8_HEIGHT, FC8_WIDTH, FC8_HEIGHT, .aspect_ratio = 1},
        .timing = {.fps = FC8_TICK_RATE, .sample_rate = FC8_SAMPLE_RATE}};
}

unsigned retro_get_region(void)
{
    return RETRO_REGION_NTSC;
}

static void on_key(bool down, unsigned key, uint32_t character, uint16_t modifiers)
{
    (void)modifiers;
    if (loaded)
        keyboard_event(&loaded->keyboard, down, key, character);
}

bool retro_load_game(const struct retro_game_info *content)
{
    retro_unload_game();
    if (!content || !content->path) {
        front_end_tell(&front_end, "fc8 needs the path of a cart");
        return false;
    }
    front_end.on_key = on_key;
    loaded = content_open(&front_end, content->path);
    return loaded;
}

void retro_unload_game(void)
{
    if (loaded)
        content_close(loaded);
    loaded = NULL;
}

void retro_run(void)
{
    content_run(loaded);
}

void retro_reset(void)
{
    content_reset(loaded);
}

size_t retro_serialize_size(void)
{
    if (loaded)
        serialise_prepare(loaded);
    return SERIALISE_SIZE;
}

bool retro_serialize(void *block, size_t size)
{
    fc8_message why = {"no cart is loaded"};
    bool saved = loaded && serialise_save(loaded, block, size, &why);
    if (!saved)
        front_end_tell(&front_end, why.text);
    return saved;
}

bool retro_unserialize(const void *block, size_t size)
{
    fc8_message why = {"no cart is loaded"};
    bool is_loaded = loaded && serialise_load(loaded, block, size, &why);
    if (!is_loaded)
        front_end_tell(&front_end, why.text);
    return is_loaded;
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    unsigned bit = port < FC8_PLAYERS ? 1U << port : 0;
    front_end.keyboard_ports &= (uint8_t)~bit;
    if (device == RETRO_DEVICE_KEYBOARD)
        front_end.keyboard_ports |= (uint8_t)bit;
}

// There is no save RAM: saves are PICO-8's own files.
void *retro_get_memory_data(unsigned id)
{
    return retro_get_memory_size(id) ? ram_mirror_lend(&loaded->ram, loaded->session) : NULL;
}

size_t retro_get_memory_size(unsigned id)
{
    return loaded && id == RETRO_MEMORY_SYSTEM_RAM ? FC8_RAM_SIZE : 0;
}

// libretro requires the rest. fc8 has no subsystems, and PICO-8 has no cheat codes.

bool retro_load_game_special(unsigned type, const struct retro_game_info *contents, size_t count)
{
    (void)type, (void)contents, (void)count;
    return false;
}

void retro_cheat_reset(void)
{
}

void retro_cheat_set(unsigned index, bool enabled, const char *code)
{
    (void)index, (void)enabled, (void)code;
}
