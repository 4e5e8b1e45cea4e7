#include "tests/bot/player/reading/foes.h"

static bool is_clear_shot(const struct chart *chart, enum direction direction, struct point target)
{
    struct point at = point_step(chart->hero, direction);
    while (chart_is_walkable(chart, at) && chart_ground(chart, at) != GROUND_DOOR && !chart_has_monster(chart, at))
        at = point_step(at, direction);
    return point_equal(at, target);
}

static struct foe foe_at(const struct chart *chart, const struct screen *screen, struct point at)
{
    const struct square *square = chart_square(chart, at);
    struct foe foe = {
        .species = handbook_species((char)glyph_code_point(display_map_get(&screen->map, at))),
        .at = at,
        .distance = square->distance,
        .way = square->first_step,
    };
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT && !foe.in_line; direction++) {
        foe.aim = direction;
        foe.in_line = is_clear_shot(chart, direction, at);
    }
    return foe;
}

void foes_spot(struct foes *foes, struct chart *chart, const struct screen *screen)
{
    foes->count = 0;
    int farthest = 0;
    for (int i = 0; i < chart->monster_count; i++)
        if (point_range(chart->hero, chart->monsters[i]) <= FOE_RANGE)
            farthest = int_max(farthest, point_range(chart->hero, chart->monsters[i]));
    if (farthest == 0)
        return;
    enum { DETOUR = 2 };
    chart_survey(chart, farthest + DETOUR);
    for (int i = 0; i < chart->reached_count && foes->count < MOST_FOES; i++)
        if (chart_has_monster(chart, chart->reached[i]))
            foes->list[foes->count++] = foe_at(chart, screen, chart->reached[i]);
}

static void read_description(struct foe *foe, const char *text)
{
    foe->studied = true;
    foe->hostile = strstr(text, ": hostile");
    foe->helpless = strstr(text, ", paralysed");
    foe->hampered = strstr(text, ", confused") || strstr(text, ", blind") || strstr(text, ", slowed");
    foe->health_percent = strstr(text, "nearly dead") ? 20 : strstr(text, "wounded") ? 50 : 100;
}

const struct foe *foes_study(struct foes *foes, const struct screen *screen)
{
    const struct foe *next = NULL;
    for (int i = foes->count - 1; i >= 0; i--) {
        struct foe *foe = &foes->list[i];
        if (point_equal(foe->at, screen->focus))
            read_description(foe, screen->prompt);
        if (!foe->studied)
            next = foe;
    }
    return next;
}
