#include "platform/clock.h"

int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * CLOCK_SECOND + now.tv_nsec / 1000;
}

// A signal ends it early.
void clock_sleep_until(int64_t time)
{
    int64_t left = time - clock_now();
    if (left > 0)
        nanosleep(
            &(struct timespec){(time_t)(left / CLOCK_SECOND), (long)(left % CLOCK_SECOND) * 1000},
            NULL);
}

int64_t clock_unix_time(void)
{
    return time(NULL);
}

struct tm clock_utc_date(int64_t unix_time)
{
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)unix_time}, &date);
    return date;
}

struct tm clock_local_date(int64_t unix_time)
{
    struct tm date = {0};
    localtime_r(&(time_t){(time_t)unix_time}, &date);
    return date;
}

int clock_utc_offset(int64_t unix_time)
{
    return (int)clock_local_date(unix_time).tm_gmtoff;
}
