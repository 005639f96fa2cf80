// The last pictures that were on display, and how long each was.
#ifndef FC8_SESSION_CAPTURE_VIDEO_RECORDING_H
#define FC8_SESSION_CAPTURE_VIDEO_RECORDING_H

#include "fc8/fc8.h"

#include <stdatomic.h>

// Times are in 1/300 s, which measures both a tick and a GIF's hundredths.
enum { VIDEO_SECOND = 300, VIDEO_TICK = VIDEO_SECOND / FC8_TICK_RATE };
enum { VIDEO_MAX_SECONDS = 120, VIDEO_ROOM = 4096 };

// A video shares its pictures with the copies that are being saved.
typedef struct {
    atomic_int users;
    uint8_t pixels[FC8_PIXELS];
} VideoPicture;

typedef struct {
    VideoPicture *picture;
    int64_t time;
} VideoFrame;

typedef struct {
    int64_t time, max_time;
    bool by_frames; // a frame for each frame of the cart, whatever time it took
    bool is_current;
    size_t first, count;
    VideoFrame frames[VIDEO_ROOM];
} VideoRecording;

// Both return NULL if there is no memory.
VideoRecording *video_new(int64_t max_time, bool by_frames);
VideoRecording *video_copy(const VideoRecording *video);
void video_free(VideoRecording *video);

void video_tick(VideoRecording *video, const fc8_console *console, unsigned events);

const VideoFrame *video_first(const VideoRecording *video);
void video_drop_first(VideoRecording *video);

#endif
