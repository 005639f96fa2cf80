// Keys by their place on the keyboard, whatever its layout. Each takes the event if it is that key.
#ifndef FC8_STUDIO_TRACKER_PIANO_H
#define FC8_STUDIO_TRACKER_PIANO_H

#include "studio/widgets/gui.h"

// `key` is the character that a US keyboard has there.
bool piano_place(Gui *gui, char key, unsigned modifiers);

// Semitones from the C at Q's place; the bottom row is an octave lower.
bool piano_key(Gui *gui, unsigned modifiers, int *semitones);

// 0 to 7, from the top row or the keypad, or -1.
int piano_digit(Gui *gui);

// -1, 1 or 0, with or without Shift: - and + choose, and < and > set the speed.
int piano_choosing_step(Gui *gui);
int piano_speed_step(Gui *gui);

#endif
