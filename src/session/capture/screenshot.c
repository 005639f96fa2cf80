#include "session/capture/screenshot.h"

#include <png.h>
#include <stdlib.h>

uint8_t *screenshot_encode(const uint8_t pixels[FC8_PIXELS], int scale, size_t *size)
{
    uint8_t colours[FC8_COLOURS * 3];
    for (int i = 0; i < FC8_COLOURS * 3; i++)
        colours[i] = (uint8_t)(fc8_palette[i / 3] >> (16 - i % 3 * 8));
    int side = FC8_WIDTH * scale;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)side,
                       .height = (png_uint_32)side,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = FC8_COLOURS};
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *scaled = malloc(PNG_IMAGE_SIZE(image));
    uint8_t *file = malloc(room);
    for (int y = 0; scaled && y < side; y++) {
        for (int x = 0; x < side; x++)
            scaled[y * side + x] = pixels[y / scale * FC8_WIDTH + x / scale];
    }
    if (!scaled || !file ||
        !png_image_write_to_memory(&image, file, &room, 0, scaled, 0, colours)) {
        free(file);
        file = NULL;
    }
    free(scaled);
    *size = room;
    return file;
}
