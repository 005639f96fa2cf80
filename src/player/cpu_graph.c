#include "player/cpu_graph.h"

#include "base/path.h"

#include <stdio.h>
#include <string.h>

enum {
    CYCLES_PER_TICK = (1 << 23) / FC8_TICK_RATE,
    TICKS_PER_LOOK = FC8_TICK_RATE / 2,
    GRAPH_HEIGHT = 15,
    FULL_LOAD_HEIGHT = 10,
};

static void add_load(int loads[CPU_GRAPH_FRAMES], int32_t fraction)
{
    memmove(loads, loads + 1, (CPU_GRAPH_FRAMES - 1) * sizeof *loads);
    loads[CPU_GRAPH_FRAMES - 1] = (int)(((int64_t)fraction * 100 + 0x8000) / 0x10000);
}

// The profile counts from the cart's start, so a live figure is the growth between two looks.
static uint64_t growth(const CpuGraph *graph, const fc8_profile_row *now)
{
    for (size_t i = 0; i < graph->total_count; i++) {
        const fc8_profile_row *before = &graph->totals[i];
        if (before->place.line == now->place.line && !strcmp(before->place.file, now->place.file) &&
            !strcmp(before->place.function, now->place.function))
            return now->cycles - (before->cycles <= now->cycles ? before->cycles : 0);
    }
    return now->cycles;
}

// Many carts have a draw() for each kind of object, and the line tells them apart.
static Path name_of(const fc8_profile_row *rows, size_t count, const fc8_place *place)
{
    if (!place->function[0])
        return (Path){"(top level)"};
    for (size_t i = 0; i < count; i++) {
        if (&rows[i].place != place && !strcmp(rows[i].place.function, place->function))
            return path_format("%s:%d", place->function, place->line);
    }
    return path_format("%s", place->function);
}

static void rank(CpuGraphRow costliest[CPU_GRAPH_SHOWN], const char *name, int percent)
{
    int at = 0;
    while (at < CPU_GRAPH_SHOWN && costliest[at].name[0] && costliest[at].percent >= percent)
        at++;
    if (at == CPU_GRAPH_SHOWN)
        return;
    memmove(&costliest[at + 1], &costliest[at],
            (size_t)(CPU_GRAPH_SHOWN - at - 1) * sizeof *costliest);
    costliest[at].percent = percent;
    canvas_spell(costliest[at].name, sizeof costliest[at].name, name);
}

static void look(CpuGraph *graph, const fc8_console *console)
{
    fc8_profile_row rows[CPU_GRAPH_TRACKED];
    size_t count = fc8_profile(console, rows, CPU_GRAPH_TRACKED);
    // The first look only sets the baseline: the profile may have been running for long.
    memset(graph->costliest, 0, sizeof graph->costliest);
    for (size_t i = 0; graph->total_count && i < count; i++) {
        uint64_t cycles = growth(graph, &rows[i]);
        uint64_t budget = (uint64_t)CYCLES_PER_TICK * TICKS_PER_LOOK;
        if (cycles)
            rank(graph->costliest, name_of(rows, count, &rows[i].place).text,
                 (int)((cycles * 100 + budget / 2) / budget));
    }
    memcpy(graph->totals, rows, count * sizeof *rows);
    graph->total_count = count;
}

void cpu_graph_update(CpuGraph *graph, const fc8_console *console, unsigned events)
{
    if (events & FC8_EVENT_FRAME) {
        fc8_status status = fc8_get_status(console);
        add_load(graph->loads, status.cpu);
        add_load(graph->system_loads, status.system_cpu);
    }
    if (graph->ticks == 0)
        look(graph, console);
    graph->ticks = (graph->ticks + 1) % TICKS_PER_LOOK;
}

static void draw_bar(Canvas *canvas, int x, int floor, int percent, int colour)
{
    int height = (percent * FULL_LOAD_HEIGHT + 99) / 100;
    height = height < GRAPH_HEIGHT ? height : GRAPH_HEIGHT;
    canvas_fill(canvas, (Box){x, floor - height, 1, height}, colour);
}

static void draw_figure(Canvas *canvas, Box line, const char *name, int percent, int colour)
{
    char figure[16];
    snprintf(figure, sizeof figure, "%d%%", percent);
    int width = canvas_text_width(figure);
    canvas_text_within(canvas, line.x, line.y, line.width - width - 2, name, colour);
    canvas_text(canvas, line.x + line.width - width + 1, line.y, figure, colour);
}

void cpu_graph_draw(const CpuGraph *graph, Canvas *canvas)
{
    int shown = 0;
    while (shown < CPU_GRAPH_SHOWN && graph->costliest[shown].name[0])
        shown++;
    Box panel = {FC8_WIDTH - CPU_GRAPH_FRAMES - 7, 11, CPU_GRAPH_FRAMES + 6,
                 GRAPH_HEIGHT + 12 + CANVAS_LINE_HEIGHT * shown};
    canvas_panel(canvas, panel, COLOUR_PANEL, COLOUR_EDGE);
    Box line = {panel.x + 3, panel.y + 3, CPU_GRAPH_FRAMES, CANVAS_LINE_HEIGHT};
    draw_figure(canvas, line, "cpu", graph->loads[CPU_GRAPH_FRAMES - 1], COLOUR_BRIGHT);

    int floor = line.y + 6 + GRAPH_HEIGHT;
    canvas_fill(canvas, (Box){line.x, floor - FULL_LOAD_HEIGHT, CPU_GRAPH_FRAMES, 1}, COLOUR_BAR);
    for (int i = 0; i < CPU_GRAPH_FRAMES; i++) {
        draw_bar(canvas, line.x + i, floor, graph->loads[i],
                 graph->loads[i] > 100 ? COLOUR_BAD : COLOUR_GOOD);
        draw_bar(canvas, line.x + i, floor, graph->system_loads[i], COLOUR_CURSOR);
    }
    for (int i = 0; i < shown; i++) {
        line.y = floor + 2 + CANVAS_LINE_HEIGHT * i;
        draw_figure(canvas, line, graph->costliest[i].name, graph->costliest[i].percent,
                    COLOUR_TEXT);
    }
}
