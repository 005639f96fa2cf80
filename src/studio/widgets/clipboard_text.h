// Text on its way between the clipboard's UTF-8 and P8SCII.
//
// As in PICO-8, the puny letters, which are ASCII's capitals, travel as Unicode's italics, and
// pasted capitals are plain letters. In puny mode capitals stay capitals both ways.
#ifndef FC8_STUDIO_WIDGETS_CLIPBOARD_TEXT_H
#define FC8_STUDIO_WIDGETS_CLIPBOARD_TEXT_H

#include "base/buffer.h"
#include "base/span.h"

// Undoes what web pages and word processors do to code, such as curling its quotes. A character
// that P8SCII lacks becomes "?". Where the result may not be what was meant, `remark` says why;
// otherwise it is "". Both return NULL bytes if there is no memory.
Buffer clipboard_text_read(const char *utf8, bool is_puny, fc8_message *remark);
Buffer clipboard_text_write(Span p8scii, bool is_puny);

#endif
