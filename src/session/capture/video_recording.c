#include "session/capture/video_recording.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_FRAME = 2 * VIDEO_TICK,     // viewers slow down a GIF that is much faster
    FRAME_TIME = VIDEO_SECOND * 3 / 100, // PICO-8's 33.3 fps
};

static size_t slot_of(const VideoRecording *video, size_t index)
{
    return (video->first + index) % VIDEO_ROOM;
}

VideoRecording *video_new(int64_t max_time, bool by_frames)
{
    // The frames stay untouched, since a cart may ask for a new video thousands of times a tick.
    VideoRecording *video = malloc(sizeof *video);
    if (video) {
        memset(video, 0, offsetof(VideoRecording, frames));
        video->max_time = max_time;
        video->by_frames = by_frames;
    }
    return video;
}

VideoRecording *video_copy(const VideoRecording *video)
{
    VideoRecording *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *video;
    for (size_t i = 0; i < copy->count; i++)
        atomic_fetch_add(&copy->frames[slot_of(copy, i)].picture->users, 1);
    return copy;
}

void video_free(VideoRecording *video)
{
    while (video && video->count)
        video_drop_first(video);
    free(video);
}

const VideoFrame *video_first(const VideoRecording *video)
{
    return &video->frames[video->first];
}

void video_drop_first(VideoRecording *video)
{
    VideoFrame frame = *video_first(video);
    video->time -= frame.time;
    video->first = slot_of(video, 1);
    video->count--;
    if (atomic_fetch_sub(&frame.picture->users, 1) == 1)
        free(frame.picture);
}

static VideoFrame *last_frame(VideoRecording *video)
{
    return video->count ? &video->frames[slot_of(video, video->count - 1)] : NULL;
}

// Without memory, the last frame just lasts longer.
static void add_frame(VideoRecording *video, const fc8_console *console)
{
    VideoPicture *picture = malloc(sizeof *picture);
    if (!picture)
        return;
    fc8_picture(console, picture->pixels);
    video->is_current = true;
    const VideoFrame *last = last_frame(video);
    if (last && !video->by_frames &&
        memcmp(last->picture->pixels, picture->pixels, FC8_PIXELS) == 0) {
        free(picture);
        return;
    }
    atomic_init(&picture->users, 1);
    video->frames[slot_of(video, video->count++)] = (VideoFrame){picture, 0};
}

static void lengthen(VideoRecording *video, int64_t time)
{
    VideoFrame *last = last_frame(video);
    if (!last)
        return;
    last->time += time;
    video->time += time;
    while (video->time - video_first(video)->time >= video->max_time)
        video_drop_first(video);
    if (video->time > video->max_time) {
        video->frames[video->first].time -= video->time - video->max_time;
        video->time = video->max_time;
    }
}

_Static_assert(VIDEO_ROOM > 2 + VIDEO_SECOND * VIDEO_MAX_SECONDS / FRAME_TIME, "a video fits");

void video_tick(VideoRecording *video, const fc8_console *console, unsigned events)
{
    if (video->by_frames) {
        if (events & FC8_EVENT_FLIP) {
            add_frame(video, console);
            lengthen(video, FRAME_TIME);
        }
        return;
    }
    if (events & FC8_EVENT_PICTURE)
        video->is_current = false;
    const VideoFrame *last = last_frame(video);
    if (!last || (!video->is_current && last->time >= SHORTEST_FRAME))
        add_frame(video, console);
    lengthen(video, VIDEO_TICK);
}
