#include "platform/gpu.h"

#include <glob.h>
#include <stddef.h>

// The kernel's own drivers, then those of NVIDIA, WSL, Tegra, Mali, Adreno, Vivante and the
// Raspberry Pi.
static const char *const devices[] = {"/dev/dri",   "/dev/nvidia*", "/dev/dxg",     "/dev/nvhost*",
                                      "/dev/mali*", "/dev/kgsl*",   "/dev/galcore", "/dev/vchiq"};

bool gpu_may_exist(void)
{
    bool is_found = false;
    for (size_t i = 0; i < sizeof devices / sizeof *devices && !is_found; i++) {
        glob_t matches = {0};
        is_found = glob(devices[i], GLOB_NOSORT, NULL, &matches) != GLOB_NOMATCH;
        globfree(&matches);
    }
    return is_found;
}
