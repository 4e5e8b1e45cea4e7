#include "game/commands/hints.h"

#include "common/memory.h"
#include "game/model/party.h"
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

static bool has_company(const struct game *game, const struct hero *hero)
{
    return party_on_map(game) != hero_bit(game, hero);
}

static bool shares_a_fight(const struct game *game, const struct hero *hero)
{
    (void)game;
    return hero->awaits || hero->is_awaited;
}

static bool can_heal_a_friend(const struct game *game, const struct hero *hero)
{
    EACH_HERO_ON_MAP (other, game)
        if (other != hero && hero_is_in_peril(other))
            return pack_first_of(hero, CATEGORY_POTION);
    return false;
}

/* A saved game holds their bits, so a new one goes at the end. Keys come last, in brackets, which a touch screen leaves
 * out. */
static const struct {
    bool (*applies)(const struct game *game, const struct hero *hero);
    const char *text;
    bool is_for_party;
} hints[] = {
    {is_in_peril, "now is the time to try an unknown potion or scroll, or to run for the stairs. (q drinks; r reads.)"},
    {is_threatened, "in a hallway, only one can reach you. (Tab closes in and attacks.)"},
    {faces_danger, "look at a monster to see your odds against it. (; or a right click looks.)"},
    {has_a_shot, "your bow can hit it from here. (X takes it up, F fires, and X swaps back.)"},
    {can_rest, "with nothing about, you can rest until you are healed. (Z rests.)"},
    {has_magic, "potions and scrolls are learnt by trying them, best at full health. (i opens your pack.)"},
    {has_new_gear, "choose new gear in your pack to compare it. It may be cursed. (i opens the pack.)"},
    {has_seen_stairs, "there is no coming back up without the Amulet. (> walks to the stairs, then goes down.)"},
    {has_company, "walk into a friend to change places. (p passes an item, ! marks a spot and \" chats.)", true},
    {shares_a_fight, "in a fight that you share, each of you moves once a round. (Z stands by.)", true},
    {can_heal_a_friend, "a healing potion thrown at a friend heals them, and never misses. (t throws.)", true},
};

static unsigned hints_that(bool are_for_party)
{
    unsigned set = 0;
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        set |= (unsigned)(hints[i].is_for_party == are_for_party) << i;
    return set;
}

unsigned hints_for_newcomer(void)
{
    return hints_that(false);
}

unsigned hints_for_party(void)
{
    return hints_that(true);
}

void hints_give(const struct game *game, struct hero *hero)
{
    for (size_t i = 0; hero->hints && hero->input.mode == MODE_COMMAND && !hero_is_out(hero) && i < COUNT_OF(hints);
         i++)
        if (hero->hints >> i & 1 && hints[i].applies(game, hero)) {
            hero->hints &= ~(1U << i);
            tell(game, hero, TONE_MAGIC, "Tip: %s", hints[i].text);
            return;
        }
}
