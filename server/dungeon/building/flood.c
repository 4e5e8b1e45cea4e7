#include "dungeon/building/flood.h"

#include "common/memory.h"

enum { MARK_UNJUDGED, MARK_BLOCKED, MARK_SOURCE };

static inline uint16_t *mark_at(const struct flood *flood, struct point at)
{
    return &flood->marks[(at.y + 1) * flood->row_length + at.x + 1];
}

void flood_init(struct flood *flood, const struct level *level)
{
    int width = level->width, height = level->height;
    *flood = (struct flood){.level = level, .row_length = width + 2};
    flood->queue = memory_resize(NULL, (size_t)width * height * sizeof *flood->queue);
    flood->marks = memory_alloc((size_t)flood->row_length * (height + 2) * sizeof *flood->marks);
    for (int x = 0; x < width; x++)
        *mark_at(flood, (struct point){x, -1}) = *mark_at(flood, (struct point){x, height}) = MARK_BLOCKED;
    for (int y = 0; y < height; y++)
        *mark_at(flood, (struct point){-1, y}) = *mark_at(flood, (struct point){width, y}) = MARK_BLOCKED;
}

void flood_free(struct flood *flood)
{
    free(flood->marks);
    free(flood->queue);
}

void flood_restart(struct flood *flood)
{
    for (int i = 0; i < flood->count; i++)
        *mark_at(flood, flood->queue[i]) = MARK_UNJUDGED;
    flood->head = flood->count = 0;
}

void flood_add_source(struct flood *flood, struct point at)
{
    if (*mark_at(flood, at) != MARK_UNJUDGED)
        return;
    *mark_at(flood, at) = MARK_SOURCE;
    flood->queue[flood->count++] = at;
}

static void reverse(struct point *points, int count)
{
    for (int i = 0, j = count - 1; i < j; i++, j--) {
        struct point swapped = points[i];
        points[i] = points[j];
        points[j] = swapped;
    }
}

/* A cut of the pack is enough, and costs one roll. */
void flood_shuffle_sources(struct flood *flood, struct rng *rng)
{
    int cut = rng_between(rng, 0, flood->count);
    reverse(flood->queue, cut);
    reverse(flood->queue + cut, flood->count - cut);
}

bool flood_spread(struct flood *flood, flood_judge *judge, const void *context, struct point *goal)
{
    const int row = flood->row_length;
    struct point *next = flood->queue + flood->head, *end = flood->queue + flood->count;
    enum flood_verdict verdict = FLOOD_OPEN;
    while (next < end && verdict != FLOOD_GOAL) {
        struct point from = *next++;
        uint16_t *mark = mark_at(flood, from);
        if (*mark == MARK_BLOCKED)
            continue;
        for (int side = 0; side < 4 && verdict != FLOOD_GOAL; side++) {
            int dx = (side == 1) - (side == 3), dy = (side == 2) - (side == 0);
            uint16_t *beside = mark + dy * row + dx;
            if (*beside != MARK_UNJUDGED)
                continue;
            *end = (struct point){from.x + dx, from.y + dy};
            verdict = judge(context, *end++);
            *beside = (uint16_t)(verdict == FLOOD_BLOCKED ? MARK_BLOCKED : *mark + 1);
        }
    }
    flood->head = (int)(next - flood->queue);
    flood->count = (int)(end - flood->queue);
    if (verdict == FLOOD_GOAL)
        *goal = end[-1];
    return verdict == FLOOD_GOAL;
}

static enum flood_verdict judge_walking(const void *level, struct point at)
{
    return terrain_is_walkable(level_space(level, at)->terrain) ? FLOOD_OPEN : FLOOD_BLOCKED;
}

void flood_walk_from(struct flood *flood, struct point source)
{
    struct point no_goal;
    flood_restart(flood);
    flood_add_source(flood, source);
    flood_spread(flood, judge_walking, flood->level, &no_goal);
}

bool flood_reached(const struct flood *flood, struct point at)
{
    return *mark_at(flood, at) >= MARK_SOURCE;
}

bool flood_step_back(const struct flood *flood, struct point *at, enum direction *heading)
{
    int mark = *mark_at(flood, *at);
    for (int turn = 0; mark > MARK_SOURCE && turn < DIRECTION_COUNT; turn += 2) {
        enum direction way = direction_turn(*heading, turn);
        struct point next = point_step(*at, way);
        if (*mark_at(flood, next) == mark - 1) {
            *at = next;
            *heading = way;
            return true;
        }
    }
    return false;
}
