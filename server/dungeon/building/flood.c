#include "dungeon/building/flood.h"

#include "common/memory.h"

enum { MARK_UNJUDGED, MARK_BLOCKED, MARK_SOURCE };

static uint16_t *mark_at(const struct flood *flood, struct point at)
{
    return &flood->marks[at.y * flood->level->width + at.x];
}

static void enqueue(struct flood *flood, struct point at, int mark)
{
    *mark_at(flood, at) = (uint16_t)mark;
    flood->queue[flood->count++] = at;
}

void flood_init(struct flood *flood, const struct level *level)
{
    size_t area = (size_t)level->width * level->height;
    *flood = (struct flood){.level = level};
    flood->marks = memory_alloc(area * sizeof *flood->marks);
    flood->queue = memory_resize(NULL, area * sizeof *flood->queue);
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
    if (*mark_at(flood, at) == MARK_UNJUDGED)
        enqueue(flood, at, MARK_SOURCE);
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
    while (flood->head < flood->count) {
        struct point from = flood->queue[flood->head++];
        int mark = *mark_at(flood, from);
        if (mark == MARK_BLOCKED)
            continue;
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
            struct point at = point_step(from, way);
            if (!level_contains(flood->level, at) || *mark_at(flood, at) != MARK_UNJUDGED)
                continue;
            enum flood_verdict verdict = judge(context, at);
            enqueue(flood, at, verdict == FLOOD_BLOCKED ? MARK_BLOCKED : mark + 1);
            if (verdict == FLOOD_GOAL) {
                *goal = at;
                return true;
            }
        }
    }
    return false;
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

bool flood_step_back(const struct flood *flood, struct point *at, enum direction *heading)
{
    int mark = *mark_at(flood, *at);
    for (int turn = 0; mark > MARK_SOURCE && turn < DIRECTION_COUNT; turn += 2) {
        enum direction way = direction_turn(*heading, turn);
        struct point next = point_step(*at, way);
        if (level_contains(flood->level, next) && *mark_at(flood, next) == mark - 1) {
            *at = next;
            *heading = way;
            return true;
        }
    }
    return false;
}
