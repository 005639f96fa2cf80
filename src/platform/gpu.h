// Whether there is a GPU, as far as can be told without loading its driver.
#ifndef FC8_PLATFORM_GPU_H
#define FC8_PLATFORM_GPU_H

#include <stdbool.h>

// For X11 and Windows. False if only software could stand behind OpenGL or Direct3D.
bool gpu_may_exist(void);

#endif
