// time_command PROGRAM [ARGUMENT...]: runs a program with its output discarded, and prints the
// milliseconds that passed, its CPU milliseconds, its peak KiB and how often it went to sleep.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: time_command PROGRAM [ARGUMENT...]\n", stderr);
        return 2;
    }
    double start = now_milliseconds();
    pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout))
            execvp(argv[1], argv + 1);
        perror(argv[1]);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "%s failed\n", argv[1]);
        return 1;
    }
    printf("%.3f %.3f %ld %ld\n", now_milliseconds() - start,
           milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime), usage.ru_maxrss,
           usage.ru_nvcsw);
    return 0;
}
