#include "game/commands/hints.h"

#include "common/memory.h"
#include "game/perception/arms.h"
#include "game/perception/sight.h"
#include "game/perception/targets.h"

static bool is_in_peril(const struct game *game, const struct hero *hero)
{
    return hero_is_in_peril(hero) && targets_threat(game, hero);
}

static bool is_threatened(const struct game *game, const struct hero *hero)
{
    return targets_threat(game, hero);
}

static bool faces_danger(const struct game *game, const struct hero *hero)
{
    const struct character *foe = targets_first(game, hero);
    return foe && foe->ai.in_view && odds_threat(game, hero, foe) >= THREAT_REAL;
}

static bool has_a_shot(const struct game *game, const struct hero *hero)
{
    const struct character *foe = targets_first_in_reach(game, hero, REACH_MISSILE);
    return foe && point_range(foe->at, hero->body.at) > 3;
}

static bool can_rest(const struct game *game, const struct hero *hero)
{
    return 4 * hero->body.hit_points < 3 * hero->body.max_hit_points && !targets_threat(game, hero);
}

static bool has_magic(const struct game *game, const struct hero *hero)
{
    return !targets_threat(game, hero) &&
           (pack_first_of(hero, CATEGORY_POTION) || pack_first_of(hero, CATEGORY_SCROLL));
}

static bool has_new_gear(const struct game *game, const struct hero *hero)
{
    for (int i = 0; i < hero->body.pack.count; i++) {
        const struct item *item = &hero->body.pack.items[i];
        if (!item->identified &&
            (item->category == CATEGORY_ARMOUR || (item->category == CATEGORY_WEAPON && !item_is_missile(item))))
            return !targets_threat(game, hero);
    }
    return false;
}

static bool has_seen_stairs(const struct game *game, const struct hero *hero)
{
    return sight_knows_stairs(game) && !targets_threat(game, hero);
}

/* A saved game holds their bits, so a new one goes at the end. */
static const struct {
    bool (*applies)(const struct game *game, const struct hero *hero);
    const char *text;
} hints[] = {
    {is_in_peril, "now is the time to try an unknown potion (q) or scroll (r), or to run for the stairs."},
    {is_threatened, "Tab closes in and attacks. In a hallway, only one can reach you."},
    {faces_danger, "the ; key, or a right click, shows your odds against a monster."},
    {has_a_shot, "X takes up your bow, F fires it, and X swaps back."},
    {can_rest, "Z rests until you are healed."},
    {has_magic, "potions and scrolls are learnt by trying them, best at full health. i opens your pack."},
    {has_new_gear, "i and an item's letter compare it with what you use. It may be cursed."},
    {has_seen_stairs, "> walks to the stairs, and > again goes down. There is no coming back without the Amulet."},
};

unsigned hints_all(void)
{
    return (1U << COUNT_OF(hints)) - 1;
}

void hints_give(const struct game *game, struct hero *hero)
{
    for (size_t i = 0; hero->hints && hero->input.mode == MODE_COMMAND && i < COUNT_OF(hints); i++)
        if (hero->hints >> i & 1 && hints[i].applies(game, hero)) {
            hero->hints &= ~(1U << i);
            tell(game, hero, TONE_MAGIC, "Tip: %s", hints[i].text);
            return;
        }
}
