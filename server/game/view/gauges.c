#include "game/view/gauges.h"

#include <inttypes.h>

#include "game/characters/hero.h"
#include "game/characters/upkeep.h"
#include "game/items/pack.h"

struct gauges gauges_read(const struct game *game)
{
    const struct character *hero = &game->hero;
    return (struct gauges){
        .gold = hero->gold,
        .depth = game->level->depth,
        .hit_points = hero->hit_points,
        .max_hit_points = hero->max_hit_points,
        .strength = hero_strength(game),
        .lost_strength = game->player.peak_strength - game->player.strength,
        .armour = character_armour(game, hero),
        .level = hero->level,
        .experience = game->player.experience,
        .conditions = conditions_of(hero),
        .hunger = upkeep_hunger(game),
        .gripped = hero_gripper(game) != NULL,
        .has_amulet = pack_has_amulet(game),
    };
}

bool gauges_changed(const struct game *game)
{
    struct gauges now = gauges_read(game);
    const struct gauges *old = &game->scratch.gauges;
    return now.gold != old->gold || now.depth != old->depth || now.hit_points != old->hit_points ||
           now.max_hit_points != old->max_hit_points || now.strength != old->strength ||
           now.lost_strength != old->lost_strength || now.armour != old->armour || now.level != old->level ||
           now.experience != old->experience || now.conditions != old->conditions || now.hunger != old->hunger ||
           now.gripped != old->gripped || now.has_amulet != old->has_amulet;
}

static int health_style(const struct game *game)
{
    if (hero_is_in_peril(game))
        return TONE_BAD;
    return 3 * game->hero.hit_points < 2 * game->hero.max_hit_points ? TONE_WARNING : TONE_GOOD;
}

static void add_flag(struct status *status, bool shown, int style, const char *label)
{
    if (shown)
        status_add(status, "", style, "%s", label);
}

static void show_conditions(const struct game *game, const struct gauges *gauges, struct status *status)
{
    static const char *const hungers[HUNGER_COUNT] = {"", "Hungry", "Weak", "Starving"};
    unsigned conditions = gauges->conditions | (unsigned)game->hulk_mode << CONDITION_HULK;
    add_flag(status, gauges->hunger != HUNGER_FED, gauges->hunger == HUNGER_HUNGRY ? TONE_WARNING : TONE_BAD,
             hungers[gauges->hunger]);
    add_flag(status, gauges->gripped, TONE_BAD, "Held");
    for (enum condition condition = 0; condition < CONDITION_COUNT; condition++) {
        const struct condition_kind *kind = &condition_kinds[condition];
        add_flag(status, conditions >> condition & 1 && kind->label, kind->style, kind->label);
    }
    add_flag(status, gauges->has_amulet, COLOUR_BRIGHT_MAGENTA, "Amulet");
    add_flag(status, game->wizard, TONE_MAGIC, "Wizard");
    add_flag(status, game->developer_mode, TONE_MAGIC, "Developer");
}

void gauges_show(const struct game *game, struct status *status)
{
    struct gauges gauges = gauges_read(game);
    status->count = 0;
    status_add(status, "Level", TONE_PLAIN, "%d", gauges.depth);
    status_add(status, "Gold", TONE_PLAIN, "%" PRId64, gauges.gold);
    status_add(status, "Hp", health_style(game), "%d/%d", gauges.hit_points, gauges.max_hit_points);
    if (gauges.lost_strength > 0)
        status_add(status, "Str", TONE_WARNING, "%d/%d", gauges.strength, gauges.strength + gauges.lost_strength);
    else
        status_add(status, "Str", TONE_PLAIN, "%d", gauges.strength);
    status_add(status, "Arm", TONE_PLAIN, "%d", gauges.armour);
    status_add(status, "Exp", TONE_PLAIN, "%d/%d", gauges.level, gauges.experience);
    show_conditions(game, &gauges, status);
}
