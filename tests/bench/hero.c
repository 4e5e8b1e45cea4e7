#include "tests/bench/hero.h"

enum { DEPTHS = 26, LEVELS_GAINED = 15, LEAST_KEYS_A_LEVEL = 300, MOST_KEYS_A_LEVEL = 900, EXPLORATIONS_A_LEVEL = 40 };

static const char direction_keys[DIRECTION_COUNT] = {'k', 'u', 'l', 'n', 'j', 'b', 'h', 'y'};

void hero_start(struct hero *hero, uint64_t number)
{
    *hero = (struct hero){.rng = rng_stream(number, "hero", 0)};
}

static void add_keys(struct hero *hero, const char *keys)
{
    size_t used = strlen(hero->script);
    text_copy(hero->script + used, sizeof hero->script - used, bytes_of(keys));
}

static void plan_next_level(struct hero *hero)
{
    char keys[32];
    int depth = hero->depth ? hero->depth : rng_between(&hero->rng, 1, hero->length ? hero->length : DEPTHS);
    /* A depth visited before has no items, unless it is built anew. */
    text_format(keys, sizeof keys, "<ctrl-g>%d\r%s", depth, hero->depth ? "<ctrl-n>" : "");
    add_keys(hero, hero->follows ? "" : keys);
    hero->keys_left_here =
        hero->explores ? EXPLORATIONS_A_LEVEL : rng_between(&hero->rng, LEAST_KEYS_A_LEVEL, MOST_KEYS_A_LEVEL);
}

void hero_begin_game(struct hero *hero)
{
    *hero->script = '\0';
    hero->script_taken = 0;
    add_keys(hero, hero->is_mortal ? "" : "<ctrl-h>");
    for (int i = 0; i < LEVELS_GAINED && !hero->is_mortal; i++)
        add_keys(hero, "<ctrl-e>");
    plan_next_level(hero);
}

static char seen_at(const struct screen *screen, struct point at)
{
    if (!rect_contains(display_map_bounds(&screen->map), at))
        return ' ';
    return glyph_ascii(glyph_code_point(display_map_get(&screen->map, at)));
}

static bool is_monster(char seen)
{
    return seen >= 'A' && seen <= 'Z';
}

static bool is_open(const struct screen *screen, enum direction direction)
{
    return !strchr(" -|^", seen_at(screen, point_step(screen->focus, direction)));
}

static bool can_go(const struct screen *screen, enum direction direction)
{
    if (!direction_is_diagonal(direction))
        return is_open(screen, direction);
    return is_open(screen, direction) && is_open(screen, direction_turn(direction, 1)) &&
           is_open(screen, direction_turn(direction, -1)) &&
           seen_at(screen, point_step(screen->focus, direction)) != '+';
}

/* Towards a monster; else mostly straight on, through doors, and back only out of a dead end. */
static enum direction choose_way(struct hero *hero, const struct screen *screen)
{
    enum direction back = direction_turn(hero->heading, DIRECTION_COUNT / 2), best = back;
    int best_appeal = 0;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        char seen = seen_at(screen, point_step(screen->focus, way));
        if (!can_go(screen, way) || (way == back && !is_monster(seen)))
            continue;
        int appeal =
            1 + rng_below(&hero->rng, 100) + 60 * (way == hero->heading) + 80 * (seen == '+') + 1000 * is_monster(seen);
        if (appeal > best_appeal) {
            best_appeal = appeal;
            best = way;
        }
    }
    return best;
}

static bool is_hungry(const struct screen *screen)
{
    for (int i = 0; i < screen->status.count; i++)
        if (strcmp(screen->status.fields[i].value, "Hungry") == 0)
            return true;
    return false;
}

/* The letter of the first item that an item prompt lists. */
static struct chord first_choice(const struct screen *screen)
{
    const struct panel_line *line = screen->panel->line_count ? screen->panel->lines : NULL;
    return (struct chord){line && line->span_count ? (uint32_t)line->spans[0].text[0] : CHORD_ESCAPE, 0};
}

static bool take_scripted(struct hero *hero, struct chord *chord)
{
    struct bytes rest = bytes_of(hero->script + hero->script_taken);
    if (!chord_take(&rest, chord)) {
        *hero->script = '\0';
        hero->script_taken = 0;
        return false;
    }
    hero->script_taken = (size_t)(rest.data - hero->script);
    return true;
}

struct chord hero_next_key(struct hero *hero, const struct screen *screen, bool *is_step)
{
    struct chord chord;
    *is_step = false;
    if (take_scripted(hero, &chord))
        return chord;
    if (screen->panel)
        return first_choice(screen);
    if (screen->prompt)
        return (struct chord){CHORD_ESCAPE, 0};
    if (hero->keys_left_here % 100 == 0 && is_hungry(screen))
        add_keys(hero, "Cration\re");
    if (--hero->keys_left_here <= 0)
        plan_next_level(hero);

    bool has_moved = !point_equal(hero->last_at, screen->focus);
    hero->last_at = screen->focus;
    if (hero->explores)
        return (struct chord){has_moved || hero->keys_left_here % 2 ? 'x' : CHORD_TAB, 0};
    hero->heading = choose_way(hero, screen);
    *is_step = strchr(".#+", seen_at(screen, point_step(screen->focus, hero->heading))) != NULL;
    return (struct chord){(uint32_t)direction_keys[hero->heading], 0};
}
