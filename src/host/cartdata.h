// PICO-8's .p8d.txt: eight lines of eight 16.16 numbers in hex, most significant digit first.
#ifndef FC8_HOST_CARTDATA_H
#define FC8_HOST_CARTDATA_H

#include "fc8/host.h"
#include "host/digest.h"

enum { CARTDATA_TEXT_SIZE = 8 * 65 };

void cartdata_format(char text[CARTDATA_TEXT_SIZE], const uint8_t bytes[FC8_CARTDATA_SIZE]);

// The text needs a zero after it, and is cut up in place. Leaves `bytes` alone if it is damaged.
bool cartdata_parse(uint8_t bytes[FC8_CARTDATA_SIZE], char *text, size_t size, fc8_message *why);
// The same for a text that must stay whole.
bool cartdata_read(uint8_t bytes[FC8_CARTDATA_SIZE], const Blob *text, fc8_message *why);

// Of the numbers and not their spelling, so that line ends make no difference.
Digest cartdata_digest(const Blob *text);
Digest cartdata_digest_of_bytes(const uint8_t bytes[FC8_CARTDATA_SIZE]);

#endif
