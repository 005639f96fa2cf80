// The CPU meter: the load of recent frames, and the functions that cost most just now.
#ifndef FC8_PLAYER_CPU_GRAPH_H
#define FC8_PLAYER_CPU_GRAPH_H

#include "ui/canvas.h"

enum { CPU_GRAPH_FRAMES = 64, CPU_GRAPH_TRACKED = 128, CPU_GRAPH_SHOWN = 4 };

typedef struct {
    char name[32]; // P8SCII
    int percent;   // of the console's cycles
} CpuGraphRow;

// Starts as all zeroes.
typedef struct {
    int loads[CPU_GRAPH_FRAMES], system_loads[CPU_GRAPH_FRAMES]; // percent, oldest first
    fc8_profile_row totals[CPU_GRAPH_TRACKED];                   // at the last look
    size_t total_count;
    int ticks; // since then
    CpuGraphRow costliest[CPU_GRAPH_SHOWN];
} CpuGraph;

// After each of the console's ticks.
void cpu_graph_update(CpuGraph *graph, const fc8_console *console, unsigned events);
void cpu_graph_draw(const CpuGraph *graph, Canvas *canvas);

#endif
