#include "common/screen/display_map.h"

#include "common/memory.h"
#include "common/utf8.h"

enum { WORD_BITS = 64 };

static int count_stretches(const struct display_map *map)
{
    return (map->width * map->height + STRETCH_CELLS - 1) / STRETCH_CELLS;
}

void display_map_reset(struct display_map *map, int width, int height)
{
    display_map_free(map);
    map->width = width;
    map->height = height;
    map->stretches = memory_alloc((size_t)count_stretches(map) * sizeof(struct stretch *));
    map->changed = memory_alloc((size_t)(width * height / WORD_BITS + 1) * sizeof *map->changed);
}

void display_map_free(struct display_map *map)
{
    for (int i = 0; i < count_stretches(map); i++)
        free(map->stretches[i]);
    free(map->stretches);
    free(map->changed);
    *map = (struct display_map){0};
}

static void change_cell(struct stretch **stretch, int place, struct glyph glyph)
{
    if (!*stretch) {
        *stretch = memory_resize(NULL, sizeof **stretch);
        (*stretch)->visible = 0;
        for (int i = 0; i < STRETCH_CELLS; i++)
            (*stretch)->cells[i] = GLYPH_BLANK;
    }
    (*stretch)->visible += glyph_equal((*stretch)->cells[place], GLYPH_BLANK) - glyph_equal(glyph, GLYPH_BLANK);
    (*stretch)->cells[place] = glyph;
    if ((*stretch)->visible == 0) {
        free(*stretch);
        *stretch = NULL;
    }
}

void display_map_put(struct display_map *map, struct point at, struct glyph glyph)
{
    if (!rect_contains(display_map_bounds(map), at))
        return;
    int index = at.y * map->width + at.x;
    if (glyph_equal(display_map_cell(map, index), glyph))
        return;
    change_cell(&map->stretches[index / STRETCH_CELLS], index % STRETCH_CELLS, glyph);

    int word = index / WORD_BITS;
    map->changed[word] |= UINT64_C(1) << index % WORD_BITS;
    map->first_word = map->limit_word ? int_min(map->first_word, word) : word;
    map->limit_word = int_max(map->limit_word, word + 1);
}

static void warm_cell(const struct display_map *map, int index, int round)
{
    struct stretch *const *stretch = &map->stretches[index / STRETCH_CELLS];
    if (round == 0) {
        memory_warm(stretch, 1);
        memory_warm(&map->changed[index / WORD_BITS], 1);
    } else if (*stretch) {
        memory_warm(&(*stretch)->cells[index % STRETCH_CELLS], 1);
    }
}

void display_map_warm(const struct display_map *map, struct point at, int radius, int round)
{
    struct rect area = rect_intersect(display_map_bounds(map), rect_grow((struct rect){at.x, at.y, 1, 1}, radius));
    for (int y = area.y; y < area.y + area.height; y++) {
        int first = y * map->width + area.x;
        warm_cell(map, first, round);
        warm_cell(map, first + area.width - 1, round);
    }
}

int display_map_write(struct display_map *map, struct point at, int style, const char *text)
{
    for (struct bytes rest = bytes_of(text); rest.size > 0 && at.x < map->width; at.x++)
        display_map_put(map, at, glyph_make((uint32_t)utf8_take(&rest), style));
    return at.x;
}

static bool is_changed(const struct display_map *map, int index)
{
    return map->changed[index / WORD_BITS] >> index % WORD_BITS & 1;
}

static bool is_visible(const struct display_map *map, int index)
{
    return !glyph_equal(display_map_cell(map, index), GLYPH_BLANK);
}

static int index_after(const struct display_map *map, struct run run)
{
    return run.at.y * map->width + run.at.x + run.length;
}

static struct run run_from(const struct display_map *map, int index, bool (*belongs)(const struct display_map *, int))
{
    struct run run = {{index % map->width, index / map->width}, 1};
    while (run.at.x + run.length < map->width && belongs(map, index + run.length) &&
           glyph_style(display_map_cell(map, index + run.length)) == glyph_style(display_map_cell(map, index)))
        run.length++;
    return run;
}

bool display_map_next_changed(const struct display_map *map, struct run *run)
{
    int index = int_max(index_after(map, *run), map->first_word * WORD_BITS);
    while (index < map->limit_word * WORD_BITS) {
        uint64_t ahead = map->changed[index / WORD_BITS] >> index % WORD_BITS;
        if (ahead) {
            *run = run_from(map, index + __builtin_ctzll(ahead), is_changed);
            return true;
        }
        index += WORD_BITS - index % WORD_BITS;
    }
    return false;
}

bool display_map_next_visible(const struct display_map *map, struct run *run)
{
    for (int index = index_after(map, *run); index < map->width * map->height; index++)
        if (!map->stretches[index / STRETCH_CELLS]) {
            index |= STRETCH_CELLS - 1;
        } else if (is_visible(map, index)) {
            *run = run_from(map, index, is_visible);
            return true;
        }
    return false;
}

void display_map_settle(struct display_map *map)
{
    for (int word = map->first_word; word < map->limit_word; word++)
        map->changed[word] = 0;
    map->first_word = map->limit_word = 0;
}

bool display_map_equal(const struct display_map *a, const struct display_map *b)
{
    if (a->width != b->width || a->height != b->height)
        return false;
    for (int i = 0; i < count_stretches(a); i++) {
        const struct stretch *first = a->stretches[i], *second = b->stretches[i];
        if (first && second ? memcmp(first, second, sizeof *first) != 0 : first != second)
            return false;
    }
    return true;
}
