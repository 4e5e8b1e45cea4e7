#include "tests/bot/player/handbook.h"

#include <ctype.h>

#include "common/memory.h"

/* clang-format off */
static const struct {
    const char *name;
    enum trait trait;
} bestiary[] = {
    {"aquator", TRAIT_RUSTS}, {"flytrap", TRAIT_ROOTED},
    {"nymph", TRAIT_ROBS},    {"wraith", TRAIT_ROBS},    {"vampire", TRAIT_ROBS},  {"rattlesnake", TRAIT_ROBS},
    {"archer", TRAIT_ALOOF},  {"shaman", TRAIT_ALOOF},   {"marsh hag", TRAIT_ALOOF},
    {"Mother Gristle", TRAIT_ALOOF}, {"Aunt Silt", TRAIT_ALOOF}, {"cinder imp", TRAIT_ALOOF | TRAIT_FIREPROOF},
    {"golem", TRAIT_PLODS | TRAIT_FIREPROOF}, {"The Foreman", TRAIT_PLODS | TRAIT_FIREPROOF},
};

/* The first that fits is taken, and no kind stands for the rest of the category. */
static const struct article articles[] = {
    {"food", NULL, USE_FOOD},

    {"armour", "leather armour", USE_ARMOUR, 2}, {"armour", "scale mail", USE_ARMOUR, 4},
    {"armour", "chain mail", USE_ARMOUR, 5},     {"armour", "splint mail", USE_ARMOUR, 6},
    {"armour", "banded mail", USE_ARMOUR, 6},    {"armour", "plate mail", USE_ARMOUR, 7},
    {"armour", NULL, USE_ARMOUR, 3},

    {"weapon", "two-handed sword", USE_WEAPON, 20}, {"weapon", "long sword", USE_WEAPON, 15},
    {"weapon", "mace", USE_WEAPON, 10},             {"weapon", "spear", USE_WEAPON, 8},
    {"weapon", "short bow", USE_BOW},               {"weapon", "arrow", USE_ARROW},
    {"weapon", NULL, USE_MISSILE},

    {"ring", "slow digestion", USE_RING, 9}, {"ring", "regeneration", USE_RING, 6},
    {"ring", "stealth", USE_RING, 7},        {"ring", "increase damage", USE_RING, 4},
    {"ring", "protection", USE_RING, 4},     {"ring", "dexterity", USE_RING, 3},
    {"ring", "add strength", USE_RING, 1},   {"ring", "maintain armour", USE_RING, 3},
    {"ring", "see invisible", USE_RING, 2},  {"ring", NULL, USE_NONE},

    {"potion", "gain strength", USE_STRENGTH}, {"potion", "raise level", USE_AT_ONCE},
    {"potion", "extra healing", USE_HEAL, 2}, {"potion", "healing", USE_HEAL, 1},
    {"potion", "hulk", USE_BOOST, 2},         {"potion", "haste", USE_BOOST, 1},
    {"potion", "paralysis", USE_HEX, 5},      {"potion", "blindness", USE_HEX, 4},
    {"potion", "hallucination", USE_HEX, 4},  {"potion", "confusion", USE_HEX, 3},
    {"potion", "restore strength", USE_RESTORE}, {"potion", NULL, USE_NONE},

    {"scroll", "enchant weapon", USE_ON_WEAPON}, {"scroll", "enchant armour", USE_ON_ARMOUR},
    {"scroll", "protect armour", USE_ON_ARMOUR}, {"scroll", "confuse monster", USE_BOOST},
    {"scroll", "identify", USE_IDENTIFY},        {"scroll", "remove curse", USE_UNCURSE},
    {"scroll", "magic mapping", USE_MAP},        {"scroll", "scare monster", USE_WARD},
    {"scroll", "banishment", USE_ESCAPE, 2},     {"scroll", "hold monster", USE_ESCAPE, 3},
    {"scroll", "teleportation", USE_ESCAPE, 1},  {"scroll", NULL, USE_NONE},

    {"wand", "slow monster", USE_HEX, 9}, {"wand", "teleport away", USE_HEX, 8}, {"wand", "polymorph", USE_HEX, 6},
    {"wand", "fire", USE_BOLT},           {"wand", "cold", USE_BOLT},            {"wand", "lightning", USE_BOLT},
    {"wand", NULL, USE_NONE},
};
/* clang-format on */

bool handbook_says(const struct monster_fact *monster, enum trait trait)
{
    for (size_t i = 0; i < COUNT_OF(bestiary); i++)
        if (bestiary[i].trait & trait && strcmp(bestiary[i].name, monster->name) == 0)
            return true;
    return false;
}

bool handbook_is_boss(const struct monster_fact *monster)
{
    return isupper(monster->name[0]);
}

struct article handbook_article_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(articles); i++) {
        struct article article = articles[i];
        bool is_gear = article.use == USE_WEAPON || article.use == USE_ARMOUR;
        if (!article.kind || !strstr(name, article.kind) || !(is_gear || strstr(name, article.category)))
            continue;
        const char *plus = strchr(name, '+');
        article.merit += plus ? (plus[1] - '0') * (article.use == USE_WEAPON ? 3 : 1) : 0;
        return article;
    }
    return (struct article){.use = USE_NONE};
}

bool handbook_can_rust(const struct item_fact *armour)
{
    return !armour->rustproof && strcmp(armour->kind, "leather armour") != 0;
}

struct article handbook_article(const struct item_fact *item)
{
    if (!*item->kind)
        return (struct article){.use = USE_MYSTERY};
    for (size_t i = 0; i < COUNT_OF(articles); i++) {
        struct article article = articles[i];
        if (strcmp(article.category, item->category) != 0 || (article.kind && strcmp(article.kind, item->kind) != 0))
            continue;
        article.merit += item->plus + 2 * item->damage_plus;
        article.merit += article.use == USE_ARMOUR && !handbook_can_rust(item);
        bool is_spent = strcmp(item->category, "wand") == 0 && item->identified && item->charges == 0;
        if (is_spent || (item->cursed && !*item->use))
            article.use = USE_NONE;
        return article;
    }
    return (struct article){.use = USE_KEEP};
}
