// Encodes captures and writes them in the background, so that the game need not wait.
#ifndef FC8_SESSION_CAPTURE_QUEUE_H
#define FC8_SESSION_CAPTURE_QUEUE_H

#include "base/terminal.h"
#include "session/capture/naming.h"
#include "session/capture/video_recording.h"

typedef enum { CAPTURE_PNG, CAPTURE_GIF, CAPTURE_WAV, CAPTURE_KINDS } CaptureKind;

typedef enum { CAPTURE_ON_DESKTOP, CAPTURE_BESIDE_CART, CAPTURE_PLACES } CapturePlace;

typedef struct {
    CaptureKind kind;
    CapturePlace place;
    CaptureName name;
    int scale;
    VideoRecording *video; // for a GIF
    uint8_t *bytes;        // from malloc(): a PNG's pixels, or a WAV's whole file
    size_t size;
    bool may_replace;
    bool is_rationed; // counts against the bytes that a stranger's cart may write
} CaptureJob;

typedef struct CaptureQueue CaptureQueue;

// When too much is waiting to be saved, a patient queue makes its caller wait, and any other drops
// the job. Returns NULL if there is no memory.
CaptureQueue *capture_queue_open(const char *desktop, const char *cart_folder, bool is_patient);

// Finishes all jobs, and reports the notices that were not taken.
void capture_queue_close(CaptureQueue *queue, const Terminal *terminal);

// Takes over the job's video and bytes. A job that lacks them is reported as out of memory.
void capture_queue_add(CaptureQueue *queue, CaptureJob job);

__attribute__((format(printf, 2, 3))) void capture_queue_notify(CaptureQueue *queue,
                                                                const char *format, ...);
bool capture_queue_take_notice(CaptureQueue *queue, fc8_message *notice);

#endif
