/* Walks a level as a hero would, to check the proof that was made from its plan. */
#include "common/memory.h"
#include "tests/dungeon/inspection.h"

enum { WALKED = 1, TELEPORTED = 2, TRAPPED = 4, MARKED = 8 };

struct walk {
    const struct level *level;
    uint8_t *notes; /* For each space. */
    bool opens[TERRAIN_COUNT];
};

static uint8_t *notes_at(const struct walk *walk, struct point at)
{
    return &walk->notes[at.y * walk->level->width + at.x];
}

static bool is_safe(const struct walk *walk, struct point at)
{
    return terrain_is_safe(terrain_at(walk->level, at)) && !(*notes_at(walk, at) & TRAPPED);
}

/* A teleport goes wherever no wall or lock is in the way. */
static void spread(struct walk *walk, struct point start, unsigned how)
{
    const struct level *level = walk->level;
    int area = level->width * level->height, count = 0;
    struct point *queue = memory_alloc((size_t)area * sizeof *queue);
    for (int i = 0; i < area; i++)
        walk->notes[i] &= (uint8_t)~how;
    *notes_at(walk, queue[count++] = start) |= (uint8_t)how;
    for (int done = 0; done < count; done++)
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
            struct point next = point_step(queue[done], way);
            enum terrain terrain = terrain_at(level, next);
            bool passes = walk->opens[terrain] || (how == WALKED ? is_safe(walk, next) : terrain_is_walkable(terrain));
            if (passes && !(*notes_at(walk, next) & how))
                *notes_at(walk, queue[count++] = next) |= (uint8_t)how;
        }
    free(queue);
}

static void pick_up(struct walk *walk, const struct thing *thing)
{
    for (int terrain = 0; thing && terrain < TERRAIN_COUNT; terrain++)
        walk->opens[terrain] |= terrain_kinds[terrain].key && strcmp(terrain_kinds[terrain].key, thing->name) == 0;
}

static void pick_up_keys(struct walk *walk)
{
    for (int i = 0; i < walk->level->mark_count; i++) {
        const struct mark *mark = &walk->level->marks[i];
        if (!(*notes_at(walk, mark->at) & WALKED))
            continue;
        pick_up(walk, mark->kind);
        for (int j = 0; mark->group->type == POPULATION_BOSS && j < mark->group->boss.loot_count; j++)
            pick_up(walk, &mark->group->boss.loot[j]);
    }
}

/* Returns the start. */
static struct point note_marks(struct walk *walk)
{
    const struct level *level = walk->level;
    struct point start = {0, 0};
    int starts = 0;
    for (int i = 0; i < level->mark_count; i++) {
        const struct mark *mark = &level->marks[i];
        enum population_type type = mark->group->type;
        CHECK(level, terrain_at(level, mark->at) == (type == POPULATION_SIGN ? TERRAIN_SIGN : TERRAIN_FLOOR));
        CHECK(level, *notes_at(walk, mark->at) == 0);
        *notes_at(walk, mark->at) = type == POPULATION_TRAPS ? TRAPPED : MARKED;
        if (type == POPULATION_START && starts++ == 0)
            start = mark->at;
    }
    CHECK(level, starts == 1);
    return start;
}

static bool has_walked_all(const struct walk *walk, unsigned having)
{
    for (struct point at = {0, 0}; at.y < walk->level->height; at.y++)
        for (at.x = 0; at.x < walk->level->width; at.x++)
            if (is_safe(walk, at) && (*notes_at(walk, at) & (having | WALKED)) == having)
                return false;
    return true;
}

void inspect_walk(const struct level *level)
{
    struct walk walk = {level, memory_alloc((size_t)level->width * level->height)};
    struct point start = note_marks(&walk);
    for (int round = 0; round <= LOCK_COUNT; round++) {
        spread(&walk, start, WALKED);
        spread(&walk, start, TELEPORTED);
        CHECK(level, has_walked_all(&walk, TELEPORTED));
        pick_up_keys(&walk);
    }
    CHECK(level, has_walked_all(&walk, 0));
    CHECK(level, terrain_at(level, level->stairs) == TERRAIN_STAIRS);
    free(walk.notes);
}
