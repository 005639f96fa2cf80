// A looping GIF, built in memory.
#ifndef FC8_SESSION_CAPTURE_GIF_H
#define FC8_SESSION_CAPTURE_GIF_H

#include "session/capture/video_recording.h"

enum { GIF_MAX_SCALE = 16 };

typedef struct Gif Gif;

// Returns NULL if there is no memory, which the other two take as a GIF that failed.
Gif *gif_begin(int scale, size_t max_size);

// Moves the video's frames into the GIF, but for the last `keep`.
void gif_add(Gif *gif, VideoRecording *video, size_t keep);

// Frees the Gif. Returns its file from malloc(), or NULL and the reason.
uint8_t *gif_finish(Gif *gif, size_t *size, fc8_message *why);

#endif
