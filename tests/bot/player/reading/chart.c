#include "tests/bot/player/reading/chart.h"

#include "common/memory.h"

void chart_free(struct chart *chart)
{
    free(chart->squares);
    free(chart->reached);
}

void chart_start(struct chart *chart, const struct screen *screen)
{
    chart_free(chart);
    size_t size = (size_t)screen->map.width * screen->map.height;
    *chart = (struct chart){
        .bounds = display_map_bounds(&screen->map),
        .squares = memory_alloc(size * sizeof *chart->squares),
        .reached = memory_alloc(size * sizeof *chart->reached),
        .hero = screen->focus,
        .is_new = true,
    };
}

static char character_at(const struct screen *screen, struct point at)
{
    return glyph_ascii(glyph_code_point(display_map_get(&screen->map, at)));
}

static bool is_monster(char character)
{
    return character >= 'A' && character <= 'Z';
}

static void set_ground(struct chart *chart, struct point at, enum ground ground)
{
    chart->grew |= ground >= GROUND_FLOOR && !chart_is_walkable(chart, at);
    chart_square(chart, at)->ground = ground;
}

static void read_cell(struct chart *chart, struct point at, char character, bool doubts_items)
{
    switch (character) {
    case ' ': break;
    case '-':
    case '|': set_ground(chart, at, GROUND_WALL); break;
    case '.': set_ground(chart, at, GROUND_FLOOR); break;
    case '#': set_ground(chart, at, GROUND_HALLWAY); break;
    case '+': set_ground(chart, at, GROUND_DOOR); break;
    case '^': set_ground(chart, at, GROUND_TRAP); break;
    case '%':
        set_ground(chart, at, GROUND_STAIRS);
        chart->stairs = at;
        chart->has_stairs = true;
        break;
    default:
        /* Something stands or lies there. If that was a wall, it is a door. */
        if (!chart_is_walkable(chart, at))
            set_ground(chart, at, chart_ground(chart, at) == GROUND_WALL ? GROUND_DOOR : GROUND_FLOOR);
    }
    if (character == ',' && !doubts_items) {
        chart->amulet = at;
        chart->has_amulet = true;
    }
    if (is_monster(character) && !chart_has_monster(chart, at) && chart->monster_count < CHART_MOST_MONSTERS)
        chart->monsters[chart->monster_count++] = at;
}

static void forget_departed_monsters(struct chart *chart, const struct screen *screen)
{
    for (int i = chart->monster_count - 1; i >= 0; i--)
        if (!is_monster(character_at(screen, chart->monsters[i])))
            chart->monsters[i] = chart->monsters[--chart->monster_count];
}

/* Where the hero has walked and nothing stays drawn is a dark room, and so is whatever is blank around it. */
static void infer_dark_floor(struct chart *chart, const struct screen *screen, struct point walked)
{
    if (character_at(screen, walked) != ' ')
        return;
    set_ground(chart, walked, GROUND_FLOOR);
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        if (chart_ground(chart, point_step(walked, direction)) == GROUND_BLANK)
            set_ground(chart, point_step(walked, direction), GROUND_FLOOR);
}

void chart_read(struct chart *chart, const struct screen *screen, bool doubts_items, bool blind)
{
    bool (*next_run)(const struct display_map *, struct run *) =
        chart->is_new ? display_map_next_visible : display_map_next_changed;
    chart->is_new = chart->grew = false;
    forget_departed_monsters(chart, screen);
    for (struct run run = {0}; next_run(&screen->map, &run);)
        for (struct point at = run.at; at.x < run.at.x + run.length; at.x++)
            read_cell(chart, at, character_at(screen, at), doubts_items);

    for (size_t i = 0; i < screen->trail_length && !blind; i++)
        if (glyph_code_point(screen->trail[i].glyph) == '@')
            infer_dark_floor(chart, screen, screen->trail[i].at);
    if (!screen->prompt)
        chart->hero = screen->focus;
}

bool chart_allows_step(const struct chart *chart, struct point from, enum direction direction)
{
    struct point to = point_step(from, direction);
    if (!chart_is_walkable(chart, to) || !direction_is_diagonal(direction))
        return chart_is_walkable(chart, to);
    return chart_ground(chart, from) != GROUND_DOOR && chart_ground(chart, to) != GROUND_DOOR &&
           chart_is_walkable(chart, (struct point){from.x, to.y}) &&
           chart_is_walkable(chart, (struct point){to.x, from.y});
}

bool chart_has_monster(const struct chart *chart, struct point at)
{
    for (int i = 0; i < chart->monster_count; i++)
        if (point_equal(chart->monsters[i], at))
            return true;
    return false;
}

static void reach(struct chart *chart, struct point at, int distance, enum direction first_step)
{
    struct square *square = chart_square(chart, at);
    square->survey = chart->survey;
    square->distance = distance;
    square->first_step = first_step;
    chart->reached[chart->reached_count++] = at;
}

void chart_survey(struct chart *chart, int most)
{
    chart->survey++;
    chart->reached_count = 0;
    reach(chart, chart->hero, 0, NORTH);
    for (int i = 0; i < chart->reached_count; i++) {
        struct point at = chart->reached[i];
        const struct square *square = chart_square(chart, at);
        if (square->distance == most || chart_has_monster(chart, at))
            continue;
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            struct point next = point_step(at, direction);
            if (chart_is_walkable(chart, next) && !chart_reached(chart, next) &&
                chart_allows_step(chart, at, direction))
                reach(chart, next, square->distance + 1, i == 0 ? direction : square->first_step);
        }
    }
}

const struct square *chart_reached(const struct chart *chart, struct point at)
{
    const struct square *square = chart_square(chart, at);
    return square->survey == chart->survey ? square : NULL;
}
