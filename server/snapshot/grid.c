/* A level's spaces, which are too many to name one by one.
 *
 * They are stored in reading order as runs of equal spaces, five bytes each: length, terrain, disguise with the
 * count of searches in its high half, flags and room.
 * Beside the runs are the names that the terrains' numbers and the flags' bits had when they were written. */
#include "snapshot/forms.h"

#include <assert.h>

#include "common/memory.h"
#include "game/model/state.h"

enum { RUN_LENGTH, RUN_TERRAIN, RUN_DISGUISE, RUN_FLAGS, RUN_ROOM, RUN_BYTES };
static_assert(sizeof(struct space) == RUN_BYTES - 1, "a new member of a space needs a place in snapshots");

static const struct {
    const char *name;
    uint8_t bit;
} flags[] = {
    {"hidden", SPACE_HIDDEN},     {"discovered", SPACE_DISCOVERED},
    {"lighted", SPACE_LIGHTED},   {"remote sight", SPACE_REMOTE_SIGHT},
    {"monster", SPACE_MONSTER},   {"item", SPACE_ITEM},
    {"surveyed", SPACE_SURVEYED}, {"glowing", SPACE_GLOWING},
};

static void write_legend(struct container *map)
{
    put_array(put_name(map, "terrains"), TERRAIN_COUNT);
    for (int i = 0; i < TERRAIN_COUNT; i++)
        put_text(map->out, terrain_kinds[i].name);
    put_map(put_name(map, "flags"), COUNT_OF(flags));
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        put_text(map->out, flags[i].name);
        put_int(map->out, flags[i].bit);
    }
}

static void write_runs(const struct level *level, struct buffer *out)
{
    size_t count = (size_t)level->width * level->height;
    struct buffer runs = {0};
    uint8_t *run = (uint8_t *)buffer_reserve(&runs, count * RUN_BYTES);
    for (size_t start = 0, end = 0; start < count; start = end, run += RUN_BYTES) {
        struct space space = level->spaces[start];
        size_t limit = count - start < UINT8_MAX ? count : start + UINT8_MAX;
        while (end < limit && memcmp(&level->spaces[end], &space, sizeof space) == 0)
            end++;
        run[RUN_LENGTH] = (uint8_t)(end - start);
        run[RUN_TERRAIN] = space.terrain;
        run[RUN_DISGUISE] = (uint8_t)(space.searches << 4 | space.disguise);
        run[RUN_FLAGS] = space.flags;
        run[RUN_ROOM] = space.room;
    }
    runs.size = (size_t)((char *)run - runs.data);
    put_binary(out, buffer_bytes(&runs));
    buffer_free(&runs);
}

static void write_grid(const struct field *field, const void *level, struct buffer *out)
{
    (void)field;
    struct container map = put_open(out);
    write_legend(&map);
    write_runs(level, put_name(&map, "runs"));
    put_close_map(&map);
}

/* What each stored byte means today. */
struct legend {
    int terrains[UINT8_MAX + 1]; /* -1 for one that is unknown. */
    uint8_t flags[UINT8_MAX + 1];
};

static void read_legend(const msgpack_object *grid, struct legend *out)
{
    const msgpack_object *terrains = value_field(grid, "terrains"), *bits = value_field(grid, "flags");
    *out = (struct legend){0};
    for (int byte = 0; byte <= UINT8_MAX; byte++)
        out->terrains[byte] =
            value_at(terrains, byte) ? form_find_word(&form_grid, value_at(terrains, byte), &(struct problem){""}) : -1;
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        int stored_bit = 0;
        value_to_int(value_field(bits, flags[i].name), 0, UINT8_MAX, &stored_bit);
        for (int byte = 0; byte <= UINT8_MAX; byte++)
            out->flags[byte] |= byte & stored_bit ? flags[i].bit : 0;
    }
}

static bool read_runs(struct bytes runs, const struct legend *legend, struct space *spaces, size_t count,
                      struct problem *problem)
{
    size_t filled = 0;
    for (; runs.size >= RUN_BYTES; runs = bytes_after(runs, RUN_BYTES)) {
        const uint8_t *run = (const uint8_t *)runs.data;
        int terrain = legend->terrains[run[RUN_TERRAIN]], disguise = legend->terrains[run[RUN_DISGUISE] & 15];
        if (terrain < 0 || disguise < 0 || disguise > 15)
            return problem_set(problem, "a terrain is unknown");
        if (run[RUN_LENGTH] > count - filled)
            break;
        struct space space = {(uint8_t)terrain, (unsigned)disguise & 15U, run[RUN_DISGUISE] / 16U & 15U,
                              legend->flags[run[RUN_FLAGS]], run[RUN_ROOM]};
        for (int i = 0; i < run[RUN_LENGTH]; i++)
            spaces[filled++] = space;
    }
    return (filled == count && runs.size == 0) || problem_set(problem, "they do not fill the level exactly");
}

static bool read_grid(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    (void)field;
    struct level *level = owner;
    struct bytes runs;
    if (level->width < 1 || level->width > LEVEL_MAX_WIDTH || level->height < 1 || level->height > LEVEL_MAX_HEIGHT)
        return problem_set(problem, "no level is %d by %d", level->width, level->height);
    if (!value_to_binary(value_field(value, "runs"), &runs))
        return problem_set(problem, "there are no runs");

    struct legend legend;
    read_legend(value, &legend);
    size_t count = (size_t)level->width * level->height;
    level->spaces = memory_alloc(count * sizeof *level->spaces);
    return read_runs(runs, &legend, level->spaces, count, problem);
}

static const struct codec codec_grid = {write_grid, read_grid};
const struct form form_grid = {&codec_grid, .words = {NAMES_IN(terrain_kinds)}};
