/* The wish to find a hidden way: at dead ends first, and then along the walls that have most blank map behind them. */
#include "tests/bot/player/wishes/wishes.h"

enum {
    TURNS_A_SEARCH = 10,
    SEARCHES_BETWEEN_EXPLORING = 8,
    BEYOND = 4, /* How far behind a wall it looks for blank map, and how far around that. */
};

/* How likely each is to hide a way, against a wall with nothing known behind it. */
static const double at_a_dead_end = 8, outside_an_unseen_room = 2, beside_a_hallway = 0.1, anywhere = 0.03;
static const double chance_of_overlooking = 0.8;

static double blankness_beyond(const struct chart *chart, struct point at, enum direction direction)
{
    for (int i = 0; i < BEYOND; i++)
        at = point_step(at, direction);
    int blank = 0, all = 0;
    for (int y = 1 - BEYOND; y < BEYOND; y += 2)
        for (int x = -2 * BEYOND; x <= 2 * BEYOND; x += 2, all++)
            blank += chart_ground(chart, point_add(at, (struct point){x, y})) == GROUND_BLANK;
    return (double)blank / all;
}

static bool is_dead_end(const struct chart *chart, struct point at)
{
    int ways = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2)
        ways += chart_is_walkable(chart, point_step(at, direction));
    return ways <= 1 && (chart_ground(chart, at) == GROUND_HALLWAY || chart_ground(chart, at) == GROUND_DOOR);
}

/* How likely it is that a way still hides in that direction from a place where the hero can stand. */
static double suspicion(const struct chart *chart, struct point from, enum direction direction)
{
    struct point at = point_step(from, direction);
    if (!rect_contains(chart->bounds, at) || chart_is_walkable(chart, at))
        return 0;
    double blankness = blankness_beyond(chart, at, direction);
    double odds = anywhere + blankness * blankness * blankness;
    bool is_wall = chart_ground(chart, at) == GROUND_WALL;
    bool is_unseen_room = is_wall && chart_ground(chart, point_step(at, direction)) == GROUND_BLANK;
    if (is_dead_end(chart, from))
        odds = at_a_dead_end * (is_wall ? 1 : odds + beside_a_hallway);
    else if (chart_ground(chart, from) == GROUND_HALLWAY)
        odds = is_unseen_room ? outside_an_unseen_room : odds * beside_a_hallway;
    for (int turns = chart_square(chart, at)->searches; turns > 0; turns--)
        odds *= chance_of_overlooking;
    return odds;
}

/* A search also covers the wall to either side. */
static double promise_of(const struct chart *chart, struct point at)
{
    double promise = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
        if (chart_is_walkable(chart, point_step(at, direction)))
            continue;
        promise += suspicion(chart, at, direction);
        for (int side = -2; side <= 2; side += 4) {
            struct point beside = point_step(at, direction_turn(direction, side));
            if (chart_is_walkable(chart, beside))
                promise += suspicion(chart, beside, direction);
        }
    }
    return promise;
}

static struct point best_hunch(struct chart *chart)
{
    struct point best = chart->hero;
    double most = 0;
    chart_survey(chart, chart->bounds.width * chart->bounds.height);
    for (int i = 0; i < chart->reached_count; i++) {
        struct point at = chart->reached[i];
        if (chart_ground(chart, at) == GROUND_TRAP || chart_has_monster(chart, at))
            continue;
        double worth = promise_of(chart, at) / (chart_square(chart, at)->distance + TURNS_A_SEARCH);
        if (worth > most) {
            most = worth;
            best = at;
        }
    }
    return best;
}

static void count_search(struct bot *bot)
{
    struct chart *chart = &bot->chart;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        if (rect_contains(chart->bounds, point_step(chart->hero, direction)))
            chart_square(chart, point_step(chart->hero, direction))->searches += TURNS_A_SEARCH;
    bot->plans.explored = ++bot->plans.searches % SEARCHES_BETWEEN_EXPLORING != 0;
}

bool wish_to_search(struct bot *bot)
{
    struct plans *plans = &bot->plans;
    if (mind_use(bot, 'r', kit_best(&bot->kit, USE_MAP)))
        return true;
    if (plans->searching)
        count_search(bot);
    if (!plans->has_hunch)
        plans->hunch = best_hunch(&bot->chart);
    plans->searching = point_equal(plans->hunch, bot->chart.hero);
    plans->has_hunch = !plans->searching;
    return plans->searching ? mind_type(bot, "%ds", TURNS_A_SEARCH) : mind_type(bot, "_");
}
