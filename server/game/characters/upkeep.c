#include "game/characters/upkeep.h"

#include "game/ending.h"
#include "game/items/pack.h"
#include "game/items/rings.h"

enum {
    HUNGRY_BELOW = 300,
    WEAK_BELOW = 150,
    STARVED_BELOW = -850,
    FAINT_PERCENT = 20,
    FAINT_LEAST_TURNS = 4,
    FAINT_MOST_TURNS = 11,
    VETERAN_LEVEL = 8, /* From here healing comes no sooner, but there is more of it. */
    VETERAN_HEALING_TURNS = 3,
    NOVICE_HEALING_TURNS = 11, /* Less one for each level. */
};

enum hunger upkeep_hunger(const struct game *game)
{
    int stomach = game->player.stomach;
    if (stomach >= WEAK_BELOW)
        return stomach >= HUNGRY_BELOW ? HUNGER_FED : HUNGER_HUNGRY;
    return stomach > 0 ? HUNGER_WEAK : HUNGER_FAINT;
}

static void heal(struct game *game)
{
    struct character *hero = &game->hero;
    bool veteran = hero->level >= VETERAN_LEVEL;
    if (++game->player.quiet_turns < (veteran ? VETERAN_HEALING_TURNS : NOVICE_HEALING_TURNS - hero->level))
        return;
    game->player.quiet_turns = 0;
    if (hero->hit_points < hero->max_hit_points)
        character_heal(hero, veteran ? rng_between(&game->rng, 1, hero->level - VETERAN_LEVEL + 1) : 1);
}

static void digest(struct game *game, bool was_free)
{
    static const char *const pangs[HUNGER_COUNT] = {
        [HUNGER_HUNGRY] = "Your stomach growls. (e eats.)",
        [HUNGER_WEAK] = "You are weak with hunger.",
        [HUNGER_FAINT] = "You are starving!",
    };
    enum hunger before = upkeep_hunger(game);
    int appetite = (pack_has_amulet(game) ? 0 : 1) + rings_appetite(game);
    game->player.stomach -= int_max(appetite, 0);

    enum hunger now = upkeep_hunger(game);
    if (now != before) {
        say(game, now == HUNGER_HUNGRY ? TONE_WARNING : TONE_BAD, "%s", pangs[now]);
        game->scratch.disturbed = true;
    }
    if (game->player.stomach < STARVED_BELOW) {
        ending_die(game, "starved to death");
    } else if (now == HUNGER_FAINT && was_free && rng_percent(&game->rng, FAINT_PERCENT)) {
        say(game, TONE_BAD, "Hunger folds your knees.");
        int turns = rng_between(&game->rng, FAINT_LEAST_TURNS, FAINT_MOST_TURNS);
        condition_add(game, &game->hero, CONDITION_PARALYSED, turns);
    }
}

void upkeep_hero(struct game *game)
{
    /* Only a free turn can end in a faint, so a hero who comes round always gets to act. */
    bool was_free = !character_is(&game->hero, CONDITION_PARALYSED);
    conditions_tick(game, &game->hero, game->scratch.hero_conditions);
    heal(game);
    digest(game, was_free);
    if (!game_is_over(game))
        rings_work(game);
}
