// What the command line and config.txt say of the window and its devices.
#ifndef FC8_CLI_WINDOW_CONFIG_H
#define FC8_CLI_WINDOW_CONFIG_H

#include "player/layout.h"

// As config.txt's blit_method numbers them.
typedef enum { BLIT_AUTO, BLIT_SOFTWARE, BLIT_GPU } BlitMethod;

typedef struct {
    // What is insisted on overrules the window that the player left, which overrules the rest.
    bool is_full_screen, insists_on_mode;
    int size[2]; // or 0
    bool insists_on_size;
    bool has_position[2];
    int position[2];
    int display;
    bool is_frameless;

    // These two give way to a scaling that the player has chosen.
    Scaling scaling;
    Box picture; // empty where nobody chose

    Orientation orientation;
    BlitMethod blit_method;
    int enlargement; // before smooth scaling; 0 for the least that will do

    int volume;          // of 256
    int mix_buffer_size; // 0 for the default
    bool reads_pads_in_background;

    // In place of sleeping until that time of clock_now(); false closes the window. Or NULL.
    bool (*wait)(int64_t due);
} WindowConfig;

#endif
