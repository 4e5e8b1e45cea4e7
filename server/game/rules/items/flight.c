#include "game/rules/items/flight.h"

#include "game/model/party.h"
#include "game/perception/appearance.h"
#include "game/perception/arms.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/combat.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/item.h"
#include "game/rules/items/kinds.h"
#include "game/rules/world/ground.h"

enum { BOLT_RANGE = 6 };

static const struct dice bolt_damage = {6, 6};

const struct bolt bolt_of_lightning = {.name = "lightning", .colour = COLOUR_WHITE};
const struct bolt bolt_of_fire = {.name = "fire", .colour = COLOUR_BRIGHT_RED, .is_fire = true};
const struct bolt bolt_of_cold = {.name = "frost", .colour = COLOUR_BRIGHT_CYAN};

/* A monster that poses as an item lies flat like one, until a hero can see it stir. */
static struct character *target_at(const struct game *game, const struct hero *sender, struct point at)
{
    if (sender && hero_friend_at(game, sender, at))
        return NULL;
    struct character *who = character_at(game, at);
    return who && who->ai.posing && !who->ai.in_view ? NULL : who;
}

struct flight flight_trace(const struct game *game, struct point from, enum direction direction, bool passes_doors)
{
    struct flight flight = {.direction = direction, .end = from};
    while (!flight.struck) {
        struct point next = point_step(flight.end, direction);
        if (!map_is_passable(game->level, next))
            break;
        flight.struck = target_at(game, hero_at(game, from), next);
        if (!flight.struck && !passes_doors && map_terrain(game->level, next) == TERRAIN_DOOR)
            break;
        flight.end = next;
        flight.length++;
    }
    return flight;
}

static void show_at(struct game *game, struct point at, struct glyph glyph)
{
    EACH_HERO (hero, game)
        if (sight_of_party_covers(game, at))
            hero_note_trail(hero, at, glyph);
}

void flight_show(struct game *game, struct point from, struct flight flight, struct glyph glyph)
{
    for (int i = 0; i < flight.length; i++) {
        from = point_step(from, flight.direction);
        show_at(game, from, glyph);
    }
}

static const char *missile_noun(const struct item *missile)
{
    return item_is_disguised(missile) ? item_categories[missile->category].name : item_kind(missile)->name;
}

/* It never misses. Returns false if the flight ends before it gets there. */
static bool toss_to(struct game *game, struct hero *hero, struct item potion, struct flight flight,
                    struct hero *catcher)
{
    int range = point_range(hero->body.at, catcher->body.at);
    bool is_in_doorway = map_terrain(game->level, catcher->body.at) == TERRAIN_DOOR && !flight.struck;
    enum direction direction;
    if (!map_line(hero->body.at, catcher->body.at, &direction) || direction != flight.direction ||
        range > flight.length + is_in_doorway)
        return false;
    flight.length = range;
    flight_show(game, hero->body.at, flight, appearance_of_item(game, hero, &potion));
    tell(game, hero, TONE_PLAIN, "The potion bursts over %s.", catcher->name);
    tell(game, catcher, TONE_PLAIN, "%s drenches you with a potion.", hero->name);
    item_destroy(game, &potion);
    potion_take_effect(game, hero, &potion, &catcher->body);
    return true;
}

void flight_throw(struct game *game, struct hero *hero, struct item missile, enum direction direction,
                  struct hero *catcher)
{
    struct flight flight = flight_trace(game, hero->body.at, direction, false);
    if (catcher && toss_to(game, hero, missile, flight, catcher))
        return;
    struct character *target = flight.struck;
    struct arms shot = arms_throwing(hero, &missile, ARMS_TRUE);
    flight_show(game, hero->body.at, flight, appearance_of_item(game, hero, &missile));
    if (item_kind(&missile)->needs_bow && !arms_bow(hero))
        tell(game, hero, TONE_QUIET, "It flies feebly, with no bow wielded. (X swaps.)");

    bool hit = target && combat_lands(game, &hero->body, shot.hit_bonus, target);
    if (target && (hit || sight_shows_monster(game, hero, target)))
        tell(game, hero, TONE_PLAIN, "The %s %s %s%s.", missile_noun(&missile), hit ? "hits" : "misses",
             naming_character(game, hero, target).text, hit && item_is_missile(&missile) ? ", and breaks" : "");

    if (missile.category == CATEGORY_POTION) {
        item_destroy(game, &missile);
        if (hit)
            potion_take_effect(game, hero, &missile, target);
        else
            tell(game, hero, TONE_PLAIN, "Glass tinkles on stone, and the potion is wasted.");
        return;
    }
    if (hit && missile.category == CATEGORY_WEAPON) {
        int damage = dice_roll(&game->rng, shot.attacks[0]) + shot.damage_bonus;
        character_hurt(game, target, hero_is_hulk(game, hero) ? target->hit_points : damage,
                       (struct harm){.by_hero = true});
    }
    if (hit && item_is_missile(&missile))
        item_destroy(game, &missile);
    else
        floor_scatter(game, missile, flight.end);
}

/* Returns whether that is the end of the bolt. */
static bool strike(struct game *game, const struct character *caster, struct character *victim, const struct bolt *bolt)
{
    if (is_hero(victim))
        hero_note_attack(hero_of(victim));
    else if (is_hero(caster))
        monster_provoke(game, hero_of(caster), victim);
    if (bolt->is_fire && character_is_fireproof(victim)) {
        say(game, victim, TONE_PLAIN, NULL, "basks in the flames.");
        return true;
    }
    if (character_saves(game, victim, SAVE_MAGIC)) {
        say(game, victim, TONE_WARNING, phrase_of("You duck the %s.", bolt->name).text,
            phrase_of("ducks the %s.", bolt->name).text);
        return false;
    }
    say(game, victim, TONE_BAD, phrase_of("The %s catches you squarely!", bolt->name).text,
        phrase_of("is blasted by %s.", bolt->name).text);
    struct phrase cause = phrase_of("killed by a bolt of %s", bolt->name);
    struct harm harm = is_hero(caster) ? (struct harm){cause.text, true} : combat_harm(caster, &cause);
    character_hurt(game, victim, dice_roll(&game->rng, bolt_damage), harm);
    return true;
}

bool flight_bolt(struct game *game, struct character *caster, enum direction direction, const struct bolt *bolt)
{
    static const char strokes[] = "|/-\\";
    bool noticed = is_hero(caster) && !character_is(caster, CONDITION_BLIND);
    if (noticed)
        tell(game, hero_of(caster), TONE_MAGIC, "A bolt of %s leaps out.", bolt->name);

    struct point at = caster->at;
    for (int spaces = 0; spaces < BOLT_RANGE; spaces++) {
        at = point_step(at, direction);
        if (!map_is_passable(game->level, at)) {
            direction = direction_turn(direction, 4);
            continue;
        }
        show_at(game, at, glyph_make((uint32_t)strokes[direction % 4], bolt->colour));
        if (bolt->is_fire)
            ground_kindle(game, at);
        struct character *victim = target_at(game, hero_of(caster), at);
        noticed |= victim && is_hero(victim);
        if (victim && strike(game, caster, victim, bolt))
            break;
    }
    return noticed;
}
