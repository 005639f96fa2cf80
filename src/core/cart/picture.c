#include "core/cart/picture.h"

#include "base/message.h"
#include "fc8/fc8.h"

#include <limits.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

// libpng inflates all that follows the last row, which can be gigabytes. No row needs this much.
enum { MOST_BYTES_FOR_A_ROW = 32 << 10 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t allowance;
} Input;

static void read_input(png_structp png, png_bytep bytes, size_t size)
{
    Input *input = png_get_io_ptr(png);
    if (size > input->size)
        png_error(png, "the file is cut short");
    if (size > input->allowance)
        png_error(png, "it holds more data than its picture");
    memcpy(bytes, input->bytes, size);
    input->bytes += size;
    input->size -= size;
    input->allowance -= size;
}

static void renew_allowance(png_structp png, png_uint_32 row, int pass)
{
    (void)row;
    (void)pass;
    ((Input *)png_get_io_ptr(png))->allowance = MOST_BYTES_FOR_A_ROW;
}

static void fail(png_structp png, png_const_charp cause)
{
    message_fail(png_get_error_ptr(png), "the PNG is damaged: %s", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp warning)
{
    (void)png;
    (void)warning;
}

// libpng's simplified reader would apply a file's gamma, and so wipe out the hidden bits.
static bool read_pixels(png_structp png, png_infop info, CartPicture *picture, fc8_message *why)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    // Skips comments and profiles, which could inflate to any size.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    unsigned width = png_get_image_width(png, info);
    unsigned height = png_get_image_height(png, info);
    if (width != PICTURE_WIDTH || height != PICTURE_HEIGHT)
        return message_fail(
            why,
            "the picture is %ux%u, and a cart is %dx%d: if it was resized, its data "
            "is gone, so get the original file",
            width, height, PICTURE_WIDTH, PICTURE_HEIGHT);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_set_interlace_handling(png);
    png_read_update_info(png, info);
    png_bytep rows[PICTURE_HEIGHT];
    for (int y = 0; y < PICTURE_HEIGHT; y++)
        rows[y] = (png_bytep)picture->rows[y];
    png_read_image(png, rows);
    return true;
}

CartPicture *picture_decode(const uint8_t *bytes, size_t size, fc8_message *why)
{
    CartPicture *picture = calloc(1, sizeof *picture);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, why, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    Input input = {bytes, size, size};
    png_set_read_fn(png, &input, read_input);
    png_set_read_status_fn(png, renew_allowance);
    bool decoded = picture && info ? read_pixels(png, info, picture, why) : message_no_memory(why);
    png_destroy_read_struct(&png, &info, NULL);
    if (decoded)
        return picture;
    free(picture);
    return NULL;
}

uint8_t *picture_encode(const CartPicture *picture, size_t *size, fc8_message *why)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = PICTURE_WIDTH,
                       .height = PICTURE_HEIGHT,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST}; // cstore() waits for this
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *bytes = malloc(room);
    if (!bytes || !png_image_write_to_memory(&image, bytes, &room, 0, picture->rows, 0, NULL)) {
        free(bytes);
        message_no_memory(why);
        return NULL;
    }
    *size = room;
    return bytes;
}

void picture_reveal(const CartPicture *picture, uint8_t bytes[PICTURE_PIXELS])
{
    for (int i = 0; i < PICTURE_PIXELS; i++) {
        CartPixel pixel = picture->rows[i / PICTURE_WIDTH][i % PICTURE_WIDTH];
        bytes[i] = (uint8_t)((pixel.alpha & 3) << 6 | (pixel.red & 3) << 4 |
                             (pixel.green & 3) << 2 | (pixel.blue & 3));
    }
}

static uint8_t with_low_bits(uint8_t channel, int bits)
{
    return (uint8_t)((channel & ~3) | (bits & 3));
}

void picture_hide(CartPicture *picture, const uint8_t bytes[PICTURE_PIXELS])
{
    for (int i = 0; i < PICTURE_PIXELS; i++) {
        CartPixel *pixel = &picture->rows[i / PICTURE_WIDTH][i % PICTURE_WIDTH];
        pixel->alpha = with_low_bits(pixel->alpha, bytes[i] >> 6);
        pixel->red = with_low_bits(pixel->red, bytes[i] >> 4);
        pixel->green = with_low_bits(pixel->green, bytes[i] >> 2);
        pixel->blue = with_low_bits(pixel->blue, bytes[i]);
    }
}

static uint8_t nearest_colour(CartPixel pixel)
{
    int nearest = 0;
    int least = INT_MAX;
    for (int colour = 0; colour < FC8_COLOURS && least > 0; colour++) {
        int rgb = (int)fc8_palette[colour];
        int red = pixel.red / 4 - (rgb >> 18 & 63);
        int green = pixel.green / 4 - (rgb >> 10 & 63);
        int blue = pixel.blue / 4 - (rgb >> 2 & 63);
        int distance = red * red + green * green + blue * blue;
        if (distance < least) {
            least = distance;
            nearest = colour;
        }
    }
    return (uint8_t)nearest;
}

void picture_read_label(const CartPicture *picture, uint8_t label[FC8_LABEL_SIZE])
{
    for (int y = 0; y < FC8_HEIGHT; y++) {
        for (int x = 0; x < FC8_WIDTH; x++)
            *label++ = nearest_colour(picture->rows[PICTURE_LABEL_Y + y][PICTURE_LABEL_X + x]);
    }
}
