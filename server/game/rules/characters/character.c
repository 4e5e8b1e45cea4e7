#include "game/rules/characters/character.h"

#include "game/model/party.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/characters/monster.h"
#include "game/rules/ending.h"
#include "game/rules/items/kinds.h"
#include "game/rules/world/discovery.h"
#include "game/rules/world/place.h"

enum { POISON_SAVE_PERCENT = 35, MAGIC_SAVE_PERCENT = 20, SAVE_PERCENT_A_POINT = 5 };

bool say(struct game *game, const struct character *who, enum tone tone, const char *to_self, const char *to_others)
{
    bool told = false;
    EACH_HERO (hero, game) {
        if (who == &hero->body && to_self)
            tell(game, hero, tone, "%s", to_self);
        else if (who != &hero->body && to_others && sight_witnesses(game, hero, who))
            tell(game, hero, TONE_PLAIN, "%s %s", naming_character(game, hero, who).text, to_others);
        else
            continue;
        told = true;
    }
    return told;
}

bool character_is_alive(const struct character *who)
{
    return is_hero(who) ? !hero_is_out(hero_of(who)) : !who->gone;
}

int character_turns(const struct game *game, const struct character *who)
{
    return game_is_party(game) ? who->turns : game->turns;
}

int character_actions(const struct game *game, const struct character *who)
{
    if (character_is(who, CONDITION_PARALYSED))
        return 0;
    if (character_is(who, CONDITION_SLOWED))
        return character_turns(game, who) % 2;
    return character_speed(who);
}

bool character_saves(struct game *game, const struct character *who, enum save save)
{
    int points = who->level / 2;
    if (save == SAVE_MAGIC && is_hero(who))
        points += ring_bonus(hero_of(who), RING_PROTECTION);
    int base = save == SAVE_MAGIC ? MAGIC_SAVE_PERCENT : POISON_SAVE_PERCENT;
    return rng_percent(&game->rng, base + SAVE_PERCENT_A_POINT * points);
}

void character_place(struct game *game, struct character *who, struct point at)
{
    struct point from = who->at;
    if (is_hero(who)) {
        who->at = at;
        discovery_follow_hero(game, hero_of(who), from);
        return;
    }
    monster_vacate(game, who);
    who->at = at;
    space_at(game, at)->flags |= SPACE_MONSTER;
}

void character_transport(struct game *game, struct character *who, struct point at)
{
    who->conditions[CONDITION_STUCK] = 0;
    who->ai.grip = who->ai.route_length = 0;
    who->ai.left_door = false;
    if (is_hero(who)) {
        for (int i = 0; i < game->monster_count; i++) {
            struct monster_ai *ai = &game->monsters[i]->ai;
            if (monster_quarry(game, game->monsters[i]) == hero_of(who))
                ai->grip = ai->route_length = ai->lost_turns = 0;
        }
        hero_of(who)->this_key.disturbed = true;
    }
    character_place(game, who, at);
}

void character_teleport(struct game *game, struct character *who)
{
    struct point at;
    if (place_find(game, &game->rng, (struct place_filter){.joined_to = &who->at}, &at))
        character_transport(game, who, at);
}

static void note_close_call(struct game *game, struct hero *hero, int damage, struct harm harm)
{
    enum { SHARE = 8 };
    int left = hero->body.hit_points, most = hero->body.max_hit_points;
    if (left > 0 && SHARE * left <= most && SHARE * (left + damage) > most)
        timeline_note(game, hero, "was nearly %s", harm.cause);
}

void character_hurt(struct game *game, struct character *who, int damage, struct harm harm)
{
    struct hero *hero = hero_of(who);
    if (damage <= 0 || !character_is_alive(who))
        return;
    bool was_in_peril = hero && hero_is_in_peril(hero);
    who->hit_points -= damage;
    if (!hero) {
        if (who->hit_points <= 0)
            monster_die(game, who, harm.by_hero);
        return;
    }
    hero_note_attack(hero);
    if (who->hit_points <= 0) {
        ending_die(game, hero, harm.cause);
    } else if (!was_in_peril && hero_is_in_peril(hero)) {
        tell(game, hero, TONE_BAD, "You are badly hurt!");
        tell_friends(game, hero, TONE_BAD, "%s is badly hurt!", hero->name);
        hero->alarm_step = game->step;
    }
    note_close_call(game, hero, damage, harm);
}

int character_heal(struct character *who, int points)
{
    int needed = int_min(points, who->max_hit_points - who->hit_points);
    who->hit_points += needed;
    return points - needed;
}

void character_grow(struct character *who, int points)
{
    who->max_hit_points = int_min(who->max_hit_points + points, NUMBER_LIMIT);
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
    struct hero *hero = hero_of(who);
    if (!hero) {
        who->armour = int_max(who->armour - 1, 0);
        return;
    }
    struct item *worn = pack_equipped(hero, SLOT_ARMOUR);
    if (!worn || item_kind(worn)->rustproof || item_armour(worn) <= 1)
        return;
    if (worn->rustproof || ring_is_worn(hero, RING_MAINTAIN_ARMOUR)) {
        tell_tallied(game, hero, TONE_GOOD, "The damp rolls off your armour.");
        if (!worn->rustproof)
            ring_shows_itself(game, hero, RING_MAINTAIN_ARMOUR);
        return;
    }
    worn->plus--;
    game->stale.things = true;
    tell_tallied(game, hero, TONE_BAD, "Rust blooms on your armour.");
}

static void note_change(struct game *game, const struct character *who, enum condition condition)
{
    if (!is_hero(who))
        return;
    if (character_is(who, condition))
        hero_of(who)->this_key.disturbed = true;
    else
        hero_of(who)->this_key.relieved = true;
    if (condition_kinds[condition].alters_sight)
        discovery_refresh(game, hero_of(who));
}

void condition_add(struct game *game, struct character *who, enum condition condition, int turns)
{
    unsigned opposed = conditions_of(who) & condition_kinds[condition].cancels;
    if (opposed) {
        condition_end(game, who, (enum condition)__builtin_ctz(opposed));
        return;
    }
    int left = who->conditions[condition];
    if (left == FOREVER || (condition == CONDITION_PARALYSED && left > 0 && turns != FOREVER))
        return;
    who->conditions[condition] = (int16_t)(turns == FOREVER ? FOREVER : int_min(left + turns, FOREVER - 1));
    note_change(game, who, condition);
}

bool condition_end(struct game *game, struct character *who, enum condition condition)
{
    if (!character_is(who, condition))
        return false;
    who->conditions[condition] = 0;
    say(game, who, TONE_PLAIN, condition_kinds[condition].farewell, NULL);
    note_change(game, who, condition);
    return true;
}

void conditions_tick(struct game *game, struct character *who, unsigned set)
{
    for (; set; set &= set - 1) {
        enum condition condition = (enum condition)__builtin_ctz(set);
        int16_t *left = &who->conditions[condition];
        if (*left == 1)
            condition_end(game, who, condition);
        else if (*left > 1 && *left != FOREVER)
            --*left;
    }
}
