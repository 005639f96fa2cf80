#include "platform/gpu.h"

#include <stddef.h>
#include <unistd.h>

// The kernel's own drivers, then those of NVIDIA, WSL, Tegra, Mali, Adreno, Vivante and the
// Raspberry Pi.
static const char *const devices[] = {"/dev/dri",         "/dev/nvidiactl", "/dev/dxg",
                                      "/dev/nvhost-ctrl", "/dev/mali",      "/dev/mali0",
                                      "/dev/kgsl-3d0",    "/dev/galcore",   "/dev/vchiq"};

bool gpu_may_exist(void)
{
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++) {
        if (access(devices[i], F_OK) == 0)
            return true;
    }
    return false;
}
