#include "client/draw/canvas.h"

#include "common/memory.h"

static const struct cell blank = {' '};

void canvas_reset(struct canvas *canvas, int width, int height, enum charset charset)
{
    size_t count = (size_t)width * (size_t)height;
    struct cell *cells = memory_resize(canvas->cells, count * sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = blank;
    *canvas = (struct canvas){width, height, charset, cells, CURSOR_HIDDEN};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

void canvas_put(struct canvas *canvas, struct point at, struct cell cell)
{
    if (!rect_contains(canvas_bounds(canvas), at))
        return;
    /* Covering either half of a wide character removes all of it. */
    struct cell *place = &canvas->cells[at.y * canvas->width + at.x];
    if (place->code_point == CELL_RIGHT_HALF)
        place[-1] = blank;
    if (at.x + 1 < canvas->width && place[1].code_point == CELL_RIGHT_HALF)
        place[1] = blank;
    *place = cell;
}

void canvas_clear(struct canvas *canvas, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, (struct point){x, y}, blank);
}

void canvas_write(struct canvas *canvas, struct point at, const struct strip *strip)
{
    struct rect row = {at.x, at.y, strip->width, 1};
    struct rect shown = rect_intersect(row, canvas_bounds(canvas));
    canvas_clear(canvas, shown);
    for (int x = shown.x; shown.height > 0 && x < shown.x + shown.width; x++) {
        const struct cell *cell = &strip->cells[x - at.x];
        bool cut_on_left = x == shown.x && cell->code_point == CELL_RIGHT_HALF;
        bool cut_on_right =
            x + 1 == canvas->width && x + 1 < at.x + strip->width && cell[1].code_point == CELL_RIGHT_HALF;
        if (!cut_on_left && !cut_on_right)
            canvas->cells[at.y * canvas->width + x] = *cell;
    }
}
