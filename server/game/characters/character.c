#include "game/characters/character.h"

#include "game/characters/hero.h"
#include "game/characters/monster.h"
#include "game/check.h"
#include "game/ending.h"
#include "game/items/gear.h"
#include "game/items/pack.h"
#include "game/items/rings.h"
#include "game/state.h"
#include "game/view/appearance.h"
#include "game/world/place.h"
#include "game/world/sight.h"

enum { POISON_SAVE_PERCENT = 35, MAGIC_SAVE_PERCENT = 20, SAVE_PERCENT_A_POINT = 5 };

struct character *character_at(struct game *game, struct point at)
{
    return point_equal(at, game->hero.at) ? &game->hero : monster_at(game, at);
}

struct phrase character_name(const struct game *game, const struct character *who)
{
    if (is_hero(who))
        return phrase_of("you");
    if (!sight_shows_monster(game, who))
        return phrase_of("something");
    return phrase_of("the %s", appearance_of_monster(game, who)->name);
}

bool character_is_alive(const struct game *game, const struct character *who)
{
    return is_hero(who) ? !game_is_over(game) : !who->gone;
}

int character_actions(const struct game *game, const struct character *who)
{
    if (character_is(who, CONDITION_PARALYSED))
        return 0;
    if (character_is(who, CONDITION_SLOWED))
        return game->turns % 2;
    return character_is(who, CONDITION_HASTED) ? 2 : 1;
}

int character_armour(const struct game *game, const struct character *who)
{
    if (!is_hero(who))
        return who->armour;
    const struct item *worn = pack_equipped(game, SLOT_ARMOUR);
    return who->armour + (worn ? gear_armour_value(worn) : 0) + ring_bonus(game, RING_PROTECTION);
}

bool character_saves(struct game *game, const struct character *who, enum save save)
{
    int points = who->level / 2;
    if (save == SAVE_MAGIC && is_hero(who))
        points += ring_bonus(game, RING_PROTECTION);
    int base = save == SAVE_MAGIC ? MAGIC_SAVE_PERCENT : POISON_SAVE_PERCENT;
    return rng_percent(&game->rng, base + SAVE_PERCENT_A_POINT * points);
}

void character_place(struct game *game, struct character *who, struct point at)
{
    struct point from = who->at;
    if (is_hero(who)) {
        who->at = at;
        sight_follow_hero(game, from);
        return;
    }
    monster_vacate(game, who);
    who->at = at;
    space_at(game, at)->flags |= SPACE_MONSTER;
}

void character_transport(struct game *game, struct character *who, struct point at)
{
    who->conditions[CONDITION_STUCK] = 0;
    who->mind.grip = who->mind.route_length = 0;
    who->mind.left_door = false;
    if (is_hero(who)) {
        for (int i = 0; i < game->monster_count; i++) {
            struct mind *mind = &game->monsters[i].mind;
            mind->grip = mind->route_length = mind->lost_turns = 0;
        }
        game->scratch.disturbed = true;
    }
    character_place(game, who, at);
}

void character_teleport(struct game *game, struct character *who)
{
    struct point at;
    if (place_find(game, &game->rng, (struct place_wish){0}, &at))
        character_transport(game, who, at);
}

void character_hurt(struct game *game, struct character *who, int damage, struct harm harm)
{
    if (damage <= 0 || !character_is_alive(game, who))
        return;
    bool was_in_peril = is_hero(who) && hero_is_in_peril(game);
    who->hit_points -= damage;
    if (!is_hero(who)) {
        if (who->hit_points <= 0)
            monster_die(game, who, harm.by_hero);
        return;
    }
    scratch_note_attack(game);
    if (who->hit_points <= 0) {
        ending_die(game, harm.cause);
    } else if (!was_in_peril && hero_is_in_peril(game)) {
        say(game, TONE_BAD, "You are badly hurt!");
        game->alarm_step = game->step;
    }
}

int character_heal(struct character *who, int points)
{
    int needed = int_min(points, who->max_hit_points - who->hit_points);
    who->hit_points += needed;
    return points - needed;
}

void character_grow(struct character *who, int points)
{
    who->max_hit_points = int_min(who->max_hit_points + points, CHECK_NUMBER_LIMIT);
    character_heal(who, points);
}

void character_wither(struct game *game, struct character *who, int points, struct harm harm)
{
    int left = who->max_hit_points - points;
    character_hurt(game, who, who->hit_points - left, harm);
    who->max_hit_points = int_max(left, 1);
}

void character_rust(struct game *game, struct character *who)
{
    if (!is_hero(who)) {
        who->armour = int_max(who->armour - 1, 0);
        return;
    }
    struct item *worn = pack_equipped(game, SLOT_ARMOUR);
    if (!worn || item_kind(worn)->rustproof || gear_armour_value(worn) <= 1)
        return;
    if (worn->rustproof || ring_is_worn(game, RING_MAINTAIN_ARMOUR)) {
        say_tallied(game, TONE_GOOD, "The damp rolls off your armour.");
        if (!worn->rustproof)
            ring_shows_itself(game, RING_MAINTAIN_ARMOUR);
        return;
    }
    worn->plus--;
    say_tallied(game, TONE_BAD, "Rust blooms on your armour.");
}
