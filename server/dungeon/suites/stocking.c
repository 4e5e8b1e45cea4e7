#include "dungeon/suites/stocking.h"

#include "common/memory.h"

enum { RAGGEDNESS_PERCENT = 60, OTHER_ROOM_PENALTY = 1 << 24 };
enum use { USE_FREE, USE_TAKEN, USE_TRAPPED };

struct candidate {
    struct point at;
    int64_t order;
};

struct stocking {
    struct site *site;
    const struct population_group *group;
    bool takes_the_most;
    uint8_t *uses; /* For each space. */
    struct candidate *candidates;
    int count;
};

static uint8_t *use_of(const struct stocking *stocking, struct point at)
{
    return &stocking->uses[at.y * stocking->site->level->width + at.x];
}

static bool is_offered(const struct level *level, int first_mark, const struct thing *kind)
{
    for (int i = first_mark; i < level->mark_count; i++)
        if (level->marks[i].kind == kind)
            return true;
    return false;
}

void stocking_put(struct site *site, const struct population_group *group, struct point at, int first_mark)
{
    struct level *level = site->level;
    if (group->type == POPULATION_TERRAIN) {
        site_set(site, at, group->terrain.kind);
        return;
    }
    if (group->type == POPULATION_SIGN)
        site_set(site, at, TERRAIN_SIGN);
    struct mark mark = {at, group};
    while (group->kind_count &&
           (!mark.kind || (group->type == POPULATION_REWARD && is_offered(level, first_mark, mark.kind))))
        mark.kind = &group->kinds[rng_below(&site->rng, group->kind_count)];
    if (group->type == POPULATION_PACK || group->type == POPULATION_REWARD) {
        int first = first_mark;
        while (first < level->mark_count && level->marks[first].group != group)
            first++;
        mark.batch = first + 1;
    }
    level_add_mark(level, mark);
}

static void gather_floor(struct stocking *stocking, int room)
{
    const struct level *level = stocking->site->level;
    struct rect area = level->rooms[room].bounds;
    stocking->site->effort += (long)area.width * area.height;
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            if (level_space(level, at)->room == room && level_space(level, at)->terrain == TERRAIN_FLOOR &&
                !*use_of(stocking, at))
                stocking->candidates[stocking->count++].at = at;
}

static int compare_candidates(const void *one, const void *other)
{
    int64_t a = ((const struct candidate *)one)->order, b = ((const struct candidate *)other)->order;
    return (a > b) - (a < b);
}

/* A patch or a pack spreads from a random space, a boss or a row of rewards from the middle of a room. */
static void sort_candidates(struct stocking *stocking)
{
    const struct population_group *group = stocking->group;
    struct site *site = stocking->site;
    bool is_central =
        group->type == POPULATION_BOSS || group->type == POPULATION_REWARD || group->type == POPULATION_AMULET;
    bool spreads = group->type == POPULATION_PACK || (group->type == POPULATION_TERRAIN &&
                                                      terrain_kinds[group->terrain.kind].strewn == STREWN_IN_PATCHES);
    struct point anchor = stocking->candidates[rng_below(&site->rng, stocking->count)].at;
    int room = level_space(site->level, anchor)->room;
    struct rect bounds = site->level->rooms[room].bounds;
    if (is_central)
        anchor = (struct point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};

    for (int i = 0; i < stocking->count; i++) {
        struct point at = stocking->candidates[i].at;
        int across = at.x - anchor.x, down = at.y - anchor.y;
        int64_t order = across * across + 4 * down * down;
        if (group->type == POPULATION_REWARD)
            order += 100 * (abs(across) % 2 + abs(down));
        else if (spreads)
            order *= 100 + rng_below(&site->rng, RAGGEDNESS_PERCENT);
        else if (!is_central)
            order = rng_below(&site->rng, OTHER_ROOM_PENALTY);
        if ((spreads || is_central) && level_space(site->level, at)->room != room)
            order += OTHER_ROOM_PENALTY;
        /* No two are equal, so every qsort gives the same order. */
        stocking->candidates[i].order = order * stocking->count + i;
    }
    qsort(stocking->candidates, (size_t)stocking->count, sizeof *stocking->candidates, compare_candidates);
    site->effort += 4L * stocking->count;
}

/* A bit for each neighbour that a walker can cross. */
static unsigned open_neighbours(const struct stocking *stocking, struct point at)
{
    unsigned open = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        struct point next = point_step(at, way);
        enum terrain terrain = site_terrain(stocking->site, next);
        open |=
            (unsigned)((terrain_is_safe(terrain) || terrain_is_lock(terrain)) && *use_of(stocking, next) != USE_TRAPPED)
            << way;
    }
    return open;
}

/* Whether the open spaces straight beside it are still joined round the edge of it. */
static bool can_be_blocked(unsigned open)
{
    int pieces = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2)
        pieces += open >> way & 1 && !(open >> direction_turn(way, 1) & 1 && open >> direction_turn(way, 2) & 1);
    return pieces <= 1;
}

static bool suits(const struct stocking *stocking, struct point at)
{
    enum { ALL_OPEN = 0xff };
    const struct population_group *group = stocking->group;
    bool is_terrain = group->type == POPULATION_TERRAIN;
    if (is_terrain && terrain_kinds[group->terrain.kind].strewn == STREWN_SINGLY)
        return open_neighbours(stocking, at) == ALL_OPEN;
    bool blocks = is_terrain ? !terrain_is_safe(group->terrain.kind) : group->type == POPULATION_TRAPS;
    return !blocks || can_be_blocked(open_neighbours(stocking, at));
}

static bool is_in_first_room(const struct stocking *stocking, struct point at)
{
    const struct level *level = stocking->site->level;
    return level_space(level, at)->room == level_space(level, stocking->candidates[0].at)->room;
}

static bool place_among_candidates(struct stocking *stocking)
{
    const struct population_group *group = stocking->group;
    struct site *site = stocking->site;
    int left = stocking->takes_the_most ? group->most : rng_between(&site->rng, group->least, group->most);
    int first_mark = site->level->mark_count;
    if (group->type == POPULATION_TERRAIN && group->terrain.in_percent)
        left = (left * stocking->count + 99) / 100;
    if (left > 0 && stocking->count > 0)
        sort_candidates(stocking);
    bool keeps_together = group->type == POPULATION_PACK || group->type == POPULATION_REWARD;
    for (int i = 0; i < stocking->count && left > 0; i++) {
        struct point at = stocking->candidates[i].at;
        if (!suits(stocking, at) || (keeps_together && !is_in_first_room(stocking, at)))
            continue;
        stocking_put(site, group, at, first_mark);
        *use_of(stocking, at) = group->type == POPULATION_TRAPS ? USE_TRAPPED : USE_TAKEN;
        left--;
    }
    stocking->count = 0;
    return left == 0;
}

bool stocking_place(struct site *site, const struct suites *suites, const struct step *step, bool takes_the_most)
{
    const struct level *level = site->level;
    size_t area = (size_t)level->width * level->height;
    struct stocking stocking = {site, step->group, takes_the_most, memory_alloc(area),
                                memory_resize(NULL, area * sizeof(struct candidate))};
    for (const struct mark *mark = level->marks; mark && mark < level->marks + level->mark_count; mark++)
        *use_of(&stocking, mark->at) = mark->group->type == POPULATION_TRAPS ? USE_TRAPPED : USE_TAKEN;
    site->effort += level->mark_count;

    bool fits = true;
    for (const struct part *part = suites->parts; fits && part < suites->parts + suites->part_count; part++) {
        if (part->room == NO_ROOM || (step->suite && part->suite != step->suite) ||
            (step->batch && part->batch != step->batch))
            continue;
        gather_floor(&stocking, part->room);
        fits = !step->batch || place_among_candidates(&stocking);
    }
    fits = fits && (step->batch || place_among_candidates(&stocking));
    free(stocking.uses);
    free(stocking.candidates);
    return fits;
}
