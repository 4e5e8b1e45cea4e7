/* Wands and staves. */
#include "game/rules/items/kinds.h"

#include "game/perception/item_knowledge.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/flight.h"
#include "game/rules/items/identify.h"
#include "game/rules/world/discovery.h"

enum { LEAST_CHARGES = 3, MOST_CHARGES = 7, PRICE_A_CHARGE = 20 };

static const struct harm by_hero = {.by_hero = true};

static bool zap_light(struct game *game, struct hero *hero, enum direction direction)
{
    struct character *dazzled = flight_trace(game, hero->body.at, direction, true).struck;
    if (dazzled)
        monster_provoke(game, hero, dazzled);
    return scroll_cast_light(game, hero);
}

static bool can_be_drained(const struct game *game, const struct hero *hero, const struct character *monster)
{
    return monster_is_with_hero(game, hero, monster) && !monster->ai.posing;
}

static bool drain_life(struct game *game, struct hero *hero, enum direction direction)
{
    (void)direction;
    int victims = 0, life = hero->body.hit_points / 2;
    for (int i = 0; i < game->monster_count; i++)
        victims += can_be_drained(game, hero, game->monsters[i]);
    tell(game, hero, TONE_BAD, "Half your life goes out through the tip.");
    character_hurt(game, &hero->body, life, (struct harm){.cause = "drained of life"});
    for (int i = 0; i < game->monster_count && victims > 0; i++) {
        struct character *monster = game->monsters[i];
        if (!can_be_drained(game, hero, monster))
            continue;
        int share = life / victims--;
        life -= share;
        monster_provoke(game, hero, monster);
        character_hurt(game, monster, share, by_hero);
    }
    return true;
}

static bool strike_with_missile(struct game *game, struct character *who)
{
    if (character_saves(game, who, SAVE_MAGIC))
        return say(game, who, TONE_PLAIN, NULL, "shrugs off a dart of light.");
    bool noticed = say(game, who, TONE_PLAIN, NULL, "is stung by a dart of light.");
    character_hurt(game, who, rng_roll(&game->rng, 1, 4) + 1, by_hero);
    return noticed;
}

static bool polymorph(struct game *game, struct character *who)
{
    if (monster_is_boss(who))
        return say(game, who, TONE_PLAIN, NULL, "wavers like wax, and is too proud to change.");
    bool noticed = say(game, who, TONE_PLAIN, NULL, "runs like wax, and sets anew.");
    enum monster_id kind = (enum monster_id)rng_below(&game->rng, MONSTER_CLASSIC_COUNT);
    discovery_forget(game, who);
    monster_become(&game->rng, who, kind);
    return noticed;
}

static bool slow(struct game *game, struct character *who)
{
    condition_add(game, who, CONDITION_SLOWED, FOREVER);
    return say(game, who, TONE_PLAIN, NULL, "slows down.");
}

static bool hasten(struct game *game, struct character *who)
{
    condition_add(game, who, CONDITION_HASTED, FOREVER);
    return say(game, who, TONE_PLAIN, NULL, "speeds up.");
}

static bool send_away(struct game *game, struct character *who)
{
    bool noticed = say(game, who, TONE_PLAIN, NULL, "is suddenly elsewhere.");
    character_teleport(game, who);
    return noticed;
}

static bool fetch(struct game *game, struct character *who)
{
    struct point zapper = monster_enemy(game, who)->body.at;
    enum direction direction;
    if (!map_line(zapper, who->at, &direction) || character_at(game, point_step(zapper, direction)))
        return false;
    character_transport(game, who, point_step(zapper, direction));
    return say(game, who, TONE_PLAIN, NULL, "is suddenly very close.");
}

static bool hide(struct game *game, struct character *who)
{
    bool noticed = say(game, who, TONE_PLAIN, NULL, "fades like breath on glass.");
    condition_add(game, who, CONDITION_INVISIBLE, FOREVER);
    return noticed;
}

static bool cancel(struct game *game, struct character *who)
{
    who->ai.cancelled = true;
    who->ai.grip = 0;
    condition_end(game, who, CONDITION_INVISIBLE);
    return say(game, who, TONE_PLAIN, NULL, "looks thoroughly ordinary.");
}

static bool do_nothing(struct game *game, struct character *who)
{
    (void)game, (void)who;
    return false;
}

/* clang-format off */
const struct item_kind wand_kinds[WAND_COUNT] = {
    [WAND_LIGHT] = {
        .name = "light", .weight = 12, .worth = 250, .colour = COLOUR_YELLOW,
        .zap = zap_light, .charges = {10, 19}, .about = "Lights the room.",
    },
    [WAND_LIGHTNING] = {
        .name = "lightning", .weight = 3, .worth = 330, .colour = COLOUR_WHITE,
        .bolt = &bolt_of_lightning, .about = "Throws a bolt of 6-36 damage, which bounces off walls.",
    },
    [WAND_FIRE] = {
        .name = "fire", .weight = 3, .worth = 330, .colour = COLOUR_BRIGHT_RED,
        .bolt = &bolt_of_fire, .about = "Throws a bolt of 6-36 damage, which bounces off walls and lights grass.",
    },
    [WAND_COLD] = {
        .name = "cold", .weight = 3, .worth = 330, .colour = COLOUR_BRIGHT_BLUE,
        .bolt = &bolt_of_cold, .about = "Throws a bolt of 6-36 damage, which bounces off walls.",
    },
    [WAND_MAGIC_MISSILE] = {
        .name = "magic missile", .weight = 10, .worth = 170, .colour = COLOUR_BRIGHT_MAGENTA,
        .affect = strike_with_missile, .about = "Does a little damage at any range.",
    },
    [WAND_DRAIN_LIFE] = {
        .name = "drain life", .weight = 9, .worth = 300, .colour = COLOUR_RED,
        .zap = drain_life, .about = "Spends half your hit points on hurting the room.",
    },
    [WAND_POLYMORPH] = {
        .name = "polymorph", .weight = 15, .worth = 310, .colour = COLOUR_MAGENTA,
        .affect = polymorph, .about = "Turns a monster into any other.",
    },
    [WAND_SLOW_MONSTER] = {
        .name = "slow monster", .weight = 11, .worth = 350, .colour = COLOUR_GREEN,
        .affect = slow, .about = "Halves a monster's speed.",
    },
    [WAND_HASTE_MONSTER] = {
        .name = "haste monster", .weight = 10, .worth = 5, .colour = COLOUR_BROWN,
        .affect = hasten, .about = "Doubles a monster's speed.",
    },
    [WAND_TELEPORT_AWAY] = {
        .name = "teleport away", .weight = 6, .worth = 340, .colour = COLOUR_BRIGHT_GREEN,
        .affect = send_away, .about = "Sends a monster elsewhere on the level.",
    },
    [WAND_TELEPORT_TO] = {
        .name = "teleport to", .weight = 6, .worth = 50, .colour = COLOUR_CYAN,
        .affect = fetch, .about = "Brings a monster to your side.",
    },
    [WAND_INVISIBILITY] = {
        .name = "invisibility", .weight = 6, .worth = 5, .colour = COLOUR_DARK_GREY,
        .affect = hide, .about = "Makes a monster invisible.",
    },
    [WAND_CANCELLATION] = {
        .name = "cancellation", .weight = 5, .worth = 280, .colour = COLOUR_BLUE,
        .affect = cancel, .about = "Strips a monster of its powers.",
    },
    [WAND_NOTHING] = {
        .name = "nothing", .weight = 1, .worth = 5, .colour = COLOUR_GREY,
        .affect = do_nothing, .about = "It is a stick.",
    },
};
/* clang-format on */

void wand_roll(struct rng *rng, struct item *wand)
{
    struct range charges = item_kind(wand)->charges;
    if (charges.most == 0)
        charges = (struct range){LEAST_CHARGES, MOST_CHARGES};
    wand->charges = rng_between(rng, charges.least, charges.most);
}

int64_t wand_price(const struct item *wand)
{
    return item_kind(wand)->worth + PRICE_A_CHARGE * wand->charges;
}

static bool zap_first_monster(struct game *game, struct hero *hero, const struct item *wand, enum direction direction)
{
    struct flight flight = flight_trace(game, hero->body.at, direction, true);
    flight_show(game, hero->body.at, flight, glyph_make('*', item_categories[CATEGORY_WAND].colour));
    if (!flight.struck)
        return false;
    monster_provoke(game, hero, flight.struck);
    return item_kind(wand)->affect(game, flight.struck);
}

void wand_zap(struct game *game, struct hero *hero, struct item *wand, enum direction direction)
{
    if (wand->charges == 0) {
        tell(game, hero, TONE_PLAIN, "It coughs. It has no charge left.");
        wand->identified |= item_kind_is_known(game, wand);
        return;
    }
    wand->charges--;
    const struct item_kind *kind = item_kind(wand);
    bool noticed = kind->bolt  ? flight_bolt(game, &hero->body, direction, kind->bolt)
                   : kind->zap ? kind->zap(game, hero, direction)
                               : zap_first_monster(game, hero, wand, direction);
    if (!noticed)
        tell(game, hero, TONE_PLAIN, "It hums, to no effect that you can see.");
    identify_by_use(game, hero, wand, noticed);
}
