#include "game/perception/naming.h"

#include "game/perception/appearance.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/sight.h"

static bool has_a_kind(const struct game *game, const struct hero *hero, const struct character *monster)
{
    return sight_shows_monster(game, hero, monster) || appearance_is_true(game, hero, monster);
}

struct phrase naming_character(const struct game *game, const struct hero *hero, const struct character *who)
{
    if (is_hero(who))
        return phrase_of("%s", who == &hero->body ? "you" : hero_of(who)->name);
    if (monster_is_boss(who) && appearance_is_true(game, hero, who))
        return monster_true_name(who);
    return phrase_of("%s%s", has_a_kind(game, hero, who) ? "the " : "", appearance_of_monster(game, hero, who)->name);
}

struct phrase naming_attacker(const struct game *game, const struct hero *hero, const struct character *monster)
{
    struct phrase name = naming_character(game, hero, monster);
    enum direction direction;
    if (!sight_shows_monster(game, hero, monster) && map_line(hero->body.at, monster->at, &direction))
        phrase_add(&name, " to the %s", map_bearings[direction]);
    return name;
}

struct phrase naming_monster(const struct game *game, const struct hero *hero, const struct character *monster)
{
    if (appearance_is_true(game, hero, monster))
        return monster_true_name(monster);
    const char *name = appearance_of_monster(game, hero, monster)->name;
    return has_a_kind(game, hero, monster) ? phrase_indefinite(name) : phrase_of("%s", name);
}

/* The noun, and all that goes with it but the count. */
static struct phrase noun_phrase(const struct game *game, const struct item *item, bool kind_known)
{
    const char *plural = item->count > 1 ? "s" : "";
    if (!item_is_disguised(item))
        return phrase_of("%s%s", item_kind(item)->name, plural);

    const char *noun = item_is_staff(game, item) ? "staff" : item_categories[item->category].name;
    if (kind_known)
        return phrase_of("%s%s of %s", noun, plural, item_kind(item)->name);
    struct phrase look = item_look(game, item);
    struct phrase name = item->category == CATEGORY_SCROLL ? phrase_of("%s%s headed %s", noun, plural, look.text)
                                                           : phrase_of("%s %s%s", look.text, noun, plural);
    const char *nickname = game->knowledge[item->category][item->kind].nickname;
    if (nickname)
        phrase_add(&name, " called \"%s\"", nickname);
    return name;
}

static struct phrase pluses(const struct item *item)
{
    if (item->category == CATEGORY_WEAPON)
        return phrase_of("%+d,%+d ", item->plus, item->damage_plus);
    if (item->category == CATEGORY_ARMOUR || item_kind(item)->has_plus)
        return phrase_of("%+d ", item->plus);
    return (struct phrase){""};
}

static struct phrase full_name(const struct game *game, const struct item *item, bool kind_known, bool identified)
{
    if (item->category == CATEGORY_GOLD)
        return phrase_of("%d gold", item->count);
    if (item->category == CATEGORY_AMULET || item->category == CATEGORY_KEY)
        return phrase_of("the %s", item_kind(item)->name);

    struct phrase name = phrase_of("%s%s%s", item->cursed && (identified || item->curse_known) ? "cursed " : "",
                                   identified ? pluses(item).text : "", noun_phrase(game, item, kind_known).text);
    if (identified && item->category == CATEGORY_ARMOUR)
        phrase_add(&name, " [%d]", item_armour(item));
    if (identified && item->category == CATEGORY_WAND)
        phrase_add(&name, " [%d charge%s]", item->charges, item->charges == 1 ? "" : "s");
    if (!identified && item->enchantments)
        phrase_add(&name, " (enchanted %+d)", item->enchantments);
    if (item->rustproof)
        phrase_add(&name, " (rustproof)");

    if (item->count > 1)
        return phrase_of("%d %s", item->count, name.text);
    return item->category == CATEGORY_ARMOUR ? name : phrase_indefinite(name.text);
}

struct phrase naming_item(const struct game *game, const struct item *item)
{
    if (item->unsure)
        return phrase_of("something");
    return full_name(game, item, item_kind_is_known(game, item), item->identified);
}

struct phrase naming_revealed(const struct game *game, const struct item *item)
{
    return full_name(game, item, true, true);
}

struct phrase naming_kind(const struct game *game, const struct item *item)
{
    return naming_item(game, &(struct item){.category = item->category, .kind = item->kind, .count = 1});
}

struct phrase naming_in_pack(const struct game *game, const struct hero *hero, const struct item *item)
{
    static const char *const uses[SLOT_COUNT + 1] = {" (wielded)", " (worn)", " (left hand)", " (right hand)", ""};
    return phrase_of("%c) %s%s", item->letter, naming_item(game, item).text, uses[pack_slot_of(hero, item)]);
}

struct phrase naming_use(const struct game *game, const struct item *item)
{
    const struct item_kind *kind = item_kind(item);
    if (!item_kind_is_known(game, item))
        return phrase_of("You do not know what it does.");
    if (item->category == CATEGORY_ARMOUR)
        return phrase_of("Armour %d, before any plus.%s", kind->armour, kind->rustproof ? " It never rusts." : "");
    if (kind->about)
        return phrase_of("%s", kind->about);
    return phrase_of("Damage %dd%d wielded, %dd%d %s.", kind->wielded.count, kind->wielded.sides, kind->thrown.count,
                     kind->thrown.sides, kind->needs_bow ? "shot from a bow" : "thrown");
}
