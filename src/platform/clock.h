#ifndef FC8_PLATFORM_CLOCK_H
#define FC8_PLATFORM_CLOCK_H

#include <stdint.h>
#include <time.h>

enum { CLOCK_SECOND = 1000000 };

// Microseconds on a clock that is never set.
int64_t clock_now(void);
void clock_sleep_until(int64_t time);

static inline int64_t clock_ms(void)
{
    return clock_now() / 1000;
}

// Seconds of Unix time. Many handhelds have no such clock, and wake in the past.
int64_t clock_unix_time(void);

struct tm clock_utc_date(int64_t unix_time);
struct tm clock_local_date(int64_t unix_time);

// The seconds by which local time is then ahead.
int clock_utc_offset(int64_t unix_time);

#endif
