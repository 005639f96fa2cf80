// PICO-8's .p8d.txt: eight lines of eight 16.16 numbers in hex, most significant digit first.
#ifndef FC8_STORAGE_SAVES_CARTDATA_FILE_H
#define FC8_STORAGE_SAVES_CARTDATA_FILE_H

#include "fc8/host.h"
#include "storage/digest.h"

enum { CARTDATA_TEXT_SIZE = 8 * 65 };

void cartdata_format(char text[CARTDATA_TEXT_SIZE], const uint8_t bytes[FC8_CARTDATA_SIZE]);

// Cuts the text up, and so needs no memory. Leaves `bytes` alone if it is damaged.
bool cartdata_parse(uint8_t bytes[FC8_CARTDATA_SIZE], Buffer *text, fc8_message *why);

// The same for a text that must stay whole.
bool cartdata_read(uint8_t bytes[FC8_CARTDATA_SIZE], const Buffer *text, fc8_message *why);

// Of the numbers and not their spelling, so that line ends make no difference.
Digest cartdata_digest(const Buffer *text);
Digest cartdata_digest_of_bytes(const uint8_t bytes[FC8_CARTDATA_SIZE]);

#endif
