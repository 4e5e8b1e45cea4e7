#include "game/items/lore.h"

#include "common/memory.h"
#include "game/items/naming.h"

static const char *const colours[MOST_KINDS] = {
    "smoky",      "milky",    "inky",     "fizzing", "oily",     "rust-red", "sea-green", "honey-gold",
    "moss-green", "sky-blue", "ash-grey", "rosy",    "lilac",    "muddy",    "pearly",    "glowing",
    "syrupy",     "frothy",   "ochre",    "indigo",  "speckled", "coppery",  "swirling",  "icy",
};
static const char *const stones[MOST_KINDS] = {
    "beryl",      "coral",    "jet",      "flint",      "jasper",    "malachite", "citrine", "spinel",
    "bloodstone", "sunstone", "quartz",   "amber",      "slate",     "marble",    "basalt",  "pyrite",
    "hematite",   "azurite",  "fluorite", "tourmaline", "soapstone", "sea-glass", "nacre",   "ammonite",
};
static const char *const metals[MOST_KINDS] = {
    "cobalt",      "chrome",    "bismuth",    "gunmetal", "gilded",   "tarnished",  "rusty",     "wrought-iron",
    "blued-steel", "verdigris", "bell-metal", "iridium",  "osmium",   "antimony",   "lodestone", "star-iron",
    "enamelled",   "filigree",  "riveted",    "hammered", "mirrored", "wire-bound", "niello",    "vanadium",
};
static const char *const woods[MOST_KINDS] = {
    "alder",    "ash",   "aspen",     "beech",  "blackthorn", "bog-oak",  "boxwood", "briar",
    "chestnut", "elder", "hawthorn",  "hazel",  "hornbeam",   "juniper",  "larch",   "laurel",
    "linden",   "olive", "pear-wood", "poplar", "rowan",      "sycamore", "willow",  "yew",
};
static const char *const syllables[MOST_KINDS] = {
    "ORM", "VETH", "KAZ", "ULU", "DRIM", "SOTH", "YAR",  "PELL", "GHU", "IXA",  "MURN", "TAV",
    "OSK", "BRAE", "NUL", "QUO", "FENN", "ZIB",  "HAUL", "EKKI", "WOR", "JAST", "LOM",  "CRU",
};

void lore_shuffle(struct game *game)
{
    struct rng rng = rng_stream(game->seed, "looks", 0);
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++) {
        struct lore *kinds = game->lore[category];
        for (int kind = 0; kind < MOST_KINDS; kind++) {
            int other = rng_below(&rng, kind + 1);
            kinds[kind].look = kinds[other].look;
            kinds[other].look = (uint8_t)kind;
            kinds[kind].variation = (uint16_t)rng_below(&rng, MOST_KINDS * MOST_KINDS * MOST_KINDS);
        }
    }
}

void lore_free(struct game *game)
{
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++)
        for (int kind = 0; kind < MOST_KINDS; kind++)
            free(game->lore[category][kind].nickname);
}

bool lore_knows_kind(const struct game *game, const struct item *item)
{
    return !item_is_disguised(item) || game->lore[item->category][item->kind].known;
}

bool lore_knows_item(const struct game *game, const struct item *item)
{
    /* Whatever is not rolled is just like the rest of its kind, and so is a ring with no plus. */
    bool varies =
        item->category == CATEGORY_RING ? item_kind(item)->has_plus : item_categories[item->category].roll != NULL;
    return lore_knows_kind(game, item) && (item->identified || !varies);
}

static void know_kind(struct game *game, const struct item *item)
{
    if (item_is_disguised(item))
        game->lore[item->category][item->kind].known = true;
    game->scratch.items_stale = true;
}

void lore_learn(struct game *game, const struct item *item)
{
    if (lore_knows_kind(game, item))
        return;
    know_kind(game, item);
    say(game, TONE_MAGIC, "So that is %s.", naming_kind(game, item).text);
}

void lore_learn_by_use(struct game *game, const struct item *item, bool noticed)
{
    enum learning learnt = item_kind(item)->learnt;
    if (!game_is_over(game) && (learnt == LEARNT_ALWAYS || (learnt == LEARNT_IF_NOTICED && noticed)))
        lore_learn(game, item);
}

void lore_identify(struct game *game, struct item *item)
{
    know_kind(game, item);
    item->identified = true;
}

void lore_set_nickname(struct game *game, const struct item *item, const char *nickname)
{
    struct lore *lore = &game->lore[item->category][item->kind];
    free(lore->nickname);
    lore->nickname = *nickname ? memory_copy_text(nickname) : NULL;
}

bool lore_is_staff(const struct game *game, const struct item *item)
{
    return item->category == CATEGORY_WAND && game->lore[CATEGORY_WAND][item->kind].variation % 2;
}

struct phrase lore_look(const struct game *game, const struct item *item)
{
    const struct lore *lore = &game->lore[item->category][item->kind];
    if (item->category == CATEGORY_SCROLL) {
        int rest = lore->variation;
        return phrase_of("%s%s %s%s", syllables[lore->look], syllables[rest % MOST_KINDS],
                         syllables[rest / MOST_KINDS % MOST_KINDS],
                         syllables[rest / MOST_KINDS / MOST_KINDS % MOST_KINDS]);
    }
    if (item->category == CATEGORY_WAND)
        return phrase_of("%s", (lore_is_staff(game, item) ? woods : metals)[lore->look]);
    return phrase_of("%s", (item->category == CATEGORY_RING ? stones : colours)[lore->look]);
}
