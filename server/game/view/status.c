#include "game/view/status.h"

#include <inttypes.h>

struct status_values status_read(const struct game *game, const struct hero *hero)
{
    const struct character *body = &hero->body;
    return (struct status_values){
        .gold = body->gold,
        .depth = game->level->depth,
        .hit_points = body->hit_points,
        .max_hit_points = body->max_hit_points,
        .strength = hero_strength(hero),
        .lost_strength = hero->peak_strength - hero->strength,
        .armour = character_armour(body),
        .level = body->level,
        .experience = hero->experience,
        .conditions = conditions_of(body),
        .hunger = hero_hunger(hero),
        .gripped = hero_gripper(game, hero) != NULL,
        .has_amulet = pack_has_amulet(hero),
    };
}

static int health_style(const struct hero *hero)
{
    if (hero_is_in_peril(hero))
        return TONE_BAD;
    return 3 * hero->body.hit_points < 2 * hero->body.max_hit_points ? TONE_WARNING : TONE_GOOD;
}

static void add_flag(struct status *status, bool shown, int style, const char *label)
{
    if (shown)
        status_add(status, "", style, "%s", label);
}

static void show_conditions(const struct game *game, const struct status_values *values, struct status *status)
{
    static const char *const hungers[HUNGER_COUNT] = {"", "Hungry", "Weak", "Starving"};
    unsigned conditions = values->conditions | (unsigned)game->hulk_mode << CONDITION_HULK;
    add_flag(status, values->hunger != HUNGER_FED, values->hunger == HUNGER_HUNGRY ? TONE_WARNING : TONE_BAD,
             hungers[values->hunger]);
    add_flag(status, values->gripped, TONE_BAD, "Held");
    for (enum condition condition = 0; condition < CONDITION_COUNT; condition++) {
        const struct condition_kind *kind = &condition_kinds[condition];
        add_flag(status, conditions >> condition & 1 && kind->label, kind->style, kind->label);
    }
    add_flag(status, values->has_amulet, COLOUR_BRIGHT_MAGENTA, "Amulet");
    add_flag(status, game->wizard, TONE_MAGIC, "Wizard");
    add_flag(status, game->developer_mode, TONE_MAGIC, "Developer");
}

void status_show(const struct game *game, const struct hero *hero, struct status *status)
{
    struct status_values values = status_read(game, hero);
    status->count = 0;
    status_add(status, "Level", TONE_PLAIN, "%d", values.depth);
    status_add(status, "Gold", TONE_PLAIN, "%" PRId64, values.gold);
    status_add(status, "Hp", health_style(hero), "%d/%d", values.hit_points, values.max_hit_points);
    if (values.lost_strength > 0)
        status_add(status, "Str", TONE_WARNING, "%d/%d", values.strength, values.strength + values.lost_strength);
    else
        status_add(status, "Str", TONE_PLAIN, "%d", values.strength);
    status_add(status, "Arm", TONE_PLAIN, "%d", values.armour);
    status_add(status, "Exp", TONE_PLAIN, "%d/%d", values.level, values.experience);
    show_conditions(game, &values, status);
}
