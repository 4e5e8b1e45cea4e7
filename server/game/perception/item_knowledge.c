#include "game/perception/item_knowledge.h"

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

bool item_kind_is_known(const struct game *game, const struct item *item)
{
    return !item_is_disguised(item) || item->offer || game->knowledge[item->category][item->kind].known;
}

bool item_is_known(const struct game *game, const struct item *item)
{
    /* Whatever is not rolled is just like the rest of its kind, and so is a ring with no plus. */
    bool varies =
        item->category == CATEGORY_RING ? item_kind(item)->has_plus : item_categories[item->category].roll != NULL;
    return item_kind_is_known(game, item) && (item->identified || !varies);
}

bool item_is_staff(const struct game *game, const struct item *item)
{
    return item->category == CATEGORY_WAND && game->knowledge[CATEGORY_WAND][item->kind].variation % 2;
}

struct phrase item_look(const struct game *game, const struct item *item)
{
    const struct item_knowledge *knowledge = &game->knowledge[item->category][item->kind];
    if (item->category == CATEGORY_SCROLL) {
        int rest = knowledge->variation;
        return phrase_of("%s%s %s%s", syllables[knowledge->look], syllables[rest % MOST_KINDS],
                         syllables[rest / MOST_KINDS % MOST_KINDS],
                         syllables[rest / MOST_KINDS / MOST_KINDS % MOST_KINDS]);
    }
    if (item->category == CATEGORY_WAND)
        return phrase_of("%s", (item_is_staff(game, item) ? woods : metals)[knowledge->look]);
    return phrase_of("%s", (item->category == CATEGORY_RING ? stones : colours)[knowledge->look]);
}

int64_t item_price(const struct game *game, const struct item *item)
{
    const struct item_category *category = &item_categories[item->category];
    int64_t price = category->price ? category->price(item) : (int64_t)item_kind(item)->worth * item->count;
    if (item_is_disguised(item) && !item_is_known(game, item))
        price /= 2;
    return price < 0 ? 0 : price;
}
