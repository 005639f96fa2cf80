// Apart from the session's, so that the libretro core links no studio.
#include "cli/configs.h"
#include "studio/studio.h"

static int value_or(int value, int otherwise)
{
    return value == OPTION_UNSET ? otherwise : value;
}

ShellConfig configs_shell(const Options *options)
{
    return (ShellConfig){
        .session = configs_session(options),
        .cart = options->cart,
        .studio = &studio_link,
        .starts_in_browser = options->splore,
        .starts_in_studio = options->edit,
        .is_kiosk = options->kiosk,
        .settings = {.button_keys = options->button_keys,
                     .first_player = options->joystick,
                     .merged_pads = value_or(options->merge_joysticks, 0),
                     .shows_fps = options->show_fps > 0},
    };
}

WindowConfig configs_window(const Options *options)
{
    enum { FULL_VOLUME = 256 };
    const int *rect = options->draw_rect;
    WindowConfig config = {
        // Handhelds' launchers pass no -windowed, and expect full screen of PICO-8.
        .is_full_screen = !value_or(options->windowed, !options->named_pico8),
        .insists_on_mode = options->has_windowed_flag,
        .insists_on_size = options->has_size_flag,
        .display = options->display,
        .is_frameless = options->frameless > 0,
        .scaling = SCALING_AUTO,
        .orientation = layout_orientation(options->transform_screen),
        .blit_method = (BlitMethod)options->blit_method,
        .enlargement = options->preblit_scale,
        .volume = value_or(options->volume, FULL_VOLUME),
        .mix_buffer_size = options->mix_buffer_size,
        .reads_pads_in_background = options->read_controllers_in_background > 0,
    };
    if (options->software_blit != OPTION_UNSET)
        config.blit_method = options->software_blit ? BLIT_SOFTWARE : BLIT_GPU;
    if (options->pixel_perfect >= 0)
        config.scaling = options->pixel_perfect ? SCALING_INTEGER : SCALING_FIT;
    if (rect[2] > 0 && rect[3] > 0)
        config.picture = (Box){rect[0], rect[1], rect[2], rect[3]};
    for (int axis = 0; axis < 2; axis++) {
        config.size[axis] = value_or(options->window_size[axis], 0);
        config.has_position[axis] = options->window_position[axis] != OPTION_UNSET;
        config.position[axis] = options->window_position[axis];
    }
    return config;
}
