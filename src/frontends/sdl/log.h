// log.txt in the home, where players look up their pad's GUID. Each run starts it anew.
#ifndef FC8_SDL_LOG_H
#define FC8_SDL_LOG_H

#include "storage/home.h"

typedef struct {
    Path path;
} Log;

void log_open(Log *log, const Home *home);
__attribute__((format(printf, 2, 3))) void log_print(const Log *log, const char *format, ...);

#endif
