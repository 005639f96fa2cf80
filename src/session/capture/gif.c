#include "session/capture/gif.h"

#include "base/buffer.h"
#include "base/message.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNCHANGED = FC8_COLOURS, // the transparent colour
    COLOUR_BITS = 6,
    HUNDREDTH = VIDEO_SECOND / 100,
    MIN_DELAY = 2, // viewers take less for a tenth of a second
    MAX_DELAY = UINT16_MAX,
};

struct Gif {
    GifFileType *encoder;
    Buffer file;
    size_t written, max_size;
    bool failed;
    int scale;
    int64_t time;
    uint8_t shown[FC8_PIXELS];
};

typedef struct {
    int left, top, right, bottom; // inclusive
} Area;

static int write_bytes(GifFileType *encoder, const GifByteType *bytes, int count)
{
    Gif *gif = encoder->UserData;
    gif->written += (size_t)count;
    if (gif->written > gif->max_size || !buffer_append(&gif->file, bytes, (size_t)count))
        gif->failed = true;
    return gif->failed ? 0 : count;
}

static bool put_header(Gif *gif)
{
    GifColorType colours[1 << COLOUR_BITS] = {0};
    for (int i = 0; i < FC8_COLOURS; i++) {
        uint32_t rgb = fc8_palette[i];
        colours[i] = (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
    ColorMapObject map = {
        .ColorCount = 1 << COLOUR_BITS, .BitsPerPixel = COLOUR_BITS, .Colors = colours};
    static const char loop_extension[] = "NETSCAPE2.0";
    static const uint8_t for_ever[] = {1, 0, 0};
    GifFileType *encoder = gif->encoder;
    EGifSetGifVersion(encoder, true);
    return EGifPutScreenDesc(encoder, FC8_WIDTH * gif->scale, FC8_HEIGHT * gif->scale, 8, 0,
                             &map) &&
           EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(encoder, sizeof loop_extension - 1, loop_extension) &&
           EGifPutExtensionBlock(encoder, sizeof for_ever, for_ever) &&
           EGifPutExtensionTrailer(encoder);
}

Gif *gif_begin(int scale, size_t max_size)
{
    Gif *gif = calloc(1, sizeof *gif);
    if (!gif)
        return NULL;
    gif->scale = scale;
    gif->max_size = max_size;
    memset(gif->shown, UNCHANGED, sizeof gif->shown);
    int error = 0;
    gif->encoder = EGifOpen(gif, write_bytes, &error);
    gif->failed = !gif->encoder || !put_header(gif);
    return gif;
}

// A frame is at least one pixel, even where nothing changed.
static Area changed_area(const uint8_t *before, const uint8_t *after)
{
    Area area = {FC8_WIDTH, FC8_HEIGHT, -1, -1};
    for (int i = 0; i < FC8_PIXELS; i++) {
        if (before[i] == after[i])
            continue;
        int x = i % FC8_WIDTH;
        area.left = x < area.left ? x : area.left;
        area.right = x > area.right ? x : area.right;
        area.bottom = i / FC8_WIDTH;
        area.top = area.bottom < area.top ? area.bottom : area.top;
    }
    return area.right < 0 ? (Area){0} : area;
}

static bool put_rows(Gif *gif, const uint8_t *pixels, Area area)
{
    int scale = gif->scale;
    int width = (area.right - area.left + 1) * scale;
    if (!EGifPutImageDesc(gif->encoder, area.left * scale, area.top * scale, width,
                          (area.bottom - area.top + 1) * scale, false, NULL))
        return false;
    for (int y = area.top; y <= area.bottom; y++) {
        GifPixelType row[FC8_WIDTH * GIF_MAX_SCALE];
        for (int x = area.left; x <= area.right; x++) {
            int i = y * FC8_WIDTH + x;
            memset(row + (x - area.left) * scale,
                   pixels[i] == gif->shown[i] ? UNCHANGED : pixels[i], scale);
            gif->shown[i] = pixels[i];
        }
        for (int repeat = 0; repeat < scale; repeat++) {
            if (!EGifPutLine(gif->encoder, row, width))
                return false;
        }
    }
    return true;
}

static bool put_frame(Gif *gif, const uint8_t *pixels, int delay)
{
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = delay < MIN_DELAY ? MIN_DELAY : delay,
                                    .TransparentColor = UNCHANGED};
    GifByteType extension[4];
    int size = (int)EGifGCBToExtension(&control, extension);
    return EGifPutExtension(gif->encoder, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
           put_rows(gif, pixels, changed_area(gif->shown, pixels));
}

// Rounding the total time, and not each delay, keeps the GIF at the cart's own speed.
static void put_video_frame(Gif *gif, const VideoFrame *frame)
{
    int64_t begins = (gif->time + 1) / HUNDREDTH;
    gif->time += frame->time;
    int64_t delay = (gif->time + 1) / HUNDREDTH - begins;
    for (; delay > 0 && !gif->failed; delay -= MAX_DELAY)
        gif->failed =
            !put_frame(gif, frame->picture->pixels, delay < MAX_DELAY ? delay : MAX_DELAY);
}

void gif_add(Gif *gif, VideoRecording *video, size_t keep)
{
    for (; video->count > keep; video_drop_first(video)) {
        if (gif)
            put_video_frame(gif, video_first(video));
    }
}

uint8_t *gif_finish(Gif *gif, size_t *size, fc8_message *why)
{
    if (!gif) {
        message_no_memory(why);
        return NULL;
    }
    int error = 0;
    if (gif->encoder && !EGifCloseFile(gif->encoder, &error))
        gif->failed = true;
    uint8_t *bytes = gif->file.bytes;
    *size = gif->file.size;
    if (gif->failed || !gif->time) {
        if (gif->written > gif->max_size)
            message_fail(why, "it passes the limit of %zu MiB", gif->max_size >> 20);
        else
            message_fail(why, "%s", gif->failed ? "out of memory" : "nothing was recorded");
        free(bytes);
        bytes = NULL;
    }
    free(gif);
    return bytes;
}
