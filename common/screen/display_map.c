#include "common/screen/display_map.h"

#include "common/memory.h"
#include "common/utf8.h"

enum { WORD_BITS = 64 };

void display_map_reset(struct display_map *map, int width, int height)
{
    int count = width * height;
    display_map_free(map);
    map->width = width;
    map->height = height;
    map->cells = memory_resize(NULL, (size_t)count * sizeof *map->cells);
    map->changed = memory_alloc((size_t)(count / WORD_BITS + 1) * sizeof *map->changed);
    for (int i = 0; i < count; i++)
        map->cells[i] = GLYPH_BLANK;
}

void display_map_free(struct display_map *map)
{
    free(map->cells);
    free(map->changed);
    *map = (struct display_map){0};
}

void display_map_put(struct display_map *map, struct point at, struct glyph glyph)
{
    if (!rect_contains(display_map_bounds(map), at))
        return;
    int index = at.y * map->width + at.x;
    if (glyph_equal(map->cells[index], glyph))
        return;
    map->cells[index] = glyph;

    int word = index / WORD_BITS;
    map->changed[word] |= UINT64_C(1) << index % WORD_BITS;
    map->first_word = map->limit_word ? int_min(map->first_word, word) : word;
    map->limit_word = int_max(map->limit_word, word + 1);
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
    return !glyph_equal(map->cells[index], GLYPH_BLANK);
}

static int index_after(const struct display_map *map, struct run run)
{
    return run.at.y * map->width + run.at.x + run.length;
}

static struct run run_from(const struct display_map *map, int index, bool (*belongs)(const struct display_map *, int))
{
    struct run run = {{index % map->width, index / map->width}, 1};
    while (run.at.x + run.length < map->width && belongs(map, index + run.length) &&
           glyph_style(map->cells[index + run.length]) == glyph_style(map->cells[index]))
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
        if (is_visible(map, index)) {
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
    size_t size = (size_t)a->width * (size_t)a->height * sizeof *a->cells;
    return a->width == b->width && a->height == b->height && (size == 0 || memcmp(a->cells, b->cells, size) == 0);
}
