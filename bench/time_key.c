// time_key: presses and releases Z in the X window under the pointer, and prints the mean and the
// most ticks until the screen's top left corner changes.
#include "fc8/fc8.h"
#include "platform/clock.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <stdio.h>

enum { KEYS = 40, TICK = CLOCK_SECOND / FC8_TICK_RATE, POLL = CLOCK_SECOND / 2000 };

static unsigned long corner_colour(Display *display)
{
    XImage *image = XGetImage(display, DefaultRootWindow(display), 0, 0, 1, 1, AllPlanes, ZPixmap);
    unsigned long colour = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return colour;
}

static void send_key(Display *display, bool is_down)
{
    XKeyEvent key = {.type = is_down ? KeyPress : KeyRelease,
                     .keycode = XKeysymToKeycode(display, XK_z),
                     .time = (Time)(clock_now() / 1000),
                     .same_screen = True};
    XQueryPointer(display, DefaultRootWindow(display), &key.root, &key.window, &key.x_root,
                  &key.y_root, &key.x, &key.y, &key.state);
    XSendEvent(display, key.window, False, KeyPressMask | KeyReleaseMask, &(XEvent){.xkey = key});
}

// In ticks; negative if nothing changed within two seconds.
static double time_key(Display *display, bool is_down)
{
    unsigned long before = corner_colour(display);
    int64_t start = clock_now();
    send_key(display, is_down);
    while (corner_colour(display) == before) {
        if (clock_now() - start > 2 * CLOCK_SECOND)
            return -1;
        clock_sleep_until(clock_now() + POLL);
    }
    return (double)(clock_now() - start) / TICK;
}

int main(void)
{
    Display *display = XOpenDisplay(NULL);
    if (!display) {
        fputs("time_key: there is no X display\n", stderr);
        return 1;
    }
    double sum = 0, most = 0;
    for (int i = 0; i < KEYS; i++) {
        // The keys fall evenly over a frame of two ticks.
        clock_sleep_until(clock_now() + 2 * TICK + 2 * TICK * i / KEYS);
        double ticks = time_key(display, i % 2 == 0);
        if (ticks < 0) {
            fputs("time_key: the picture did not change\n", stderr);
            return 1;
        }
        sum += ticks;
        most = ticks > most ? ticks : most;
    }
    printf("%.2f %.2f\n", sum / KEYS, most);
    XCloseDisplay(display);
    return 0;
}
