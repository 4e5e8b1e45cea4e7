/* Items, their kinds and their categories.
 *
 * Each category has a table of kinds, in the file of rules/items that holds their effects. A new kind is a name in
 * item_ids.h, and a row and a function in that file. */
#pragma once

#include "common/geometry.h"
#include "game/model/dice.h"
#include "game/model/item_ids.h"
#include "game/model/messages.h"

struct character;

/* A set of heroes, a bit for each seat. */
typedef uint8_t seat_set;

struct item {
    enum category category;
    int kind;
    int count;             /* Or the amount of gold. */
    int plus, damage_plus; /* `plus` is to hit, to armour, or a ring's strength. */
    int enchantments;      /* How much of `damage_plus` the hero added, and so knows of. */
    int charges;
    int offer;       /* While it is a reward: the same, and not 0, for those that vanish when it is taken. */
    struct point at; /* While on the floor. */
    char letter;     /* In the pack; elsewhere the one that it last had, or 0. */
    bool identified; /* Its pluses, charges and curse are known. */
    bool cursed, curse_known;
    bool rustproof;
    bool noticed;       /* The hero has seen it where it lies. */
    bool unsure;        /* But only while hallucinating. */
    bool declined;      /* The hero chose to leave it there. */
    seat_set chosen_by; /* Of a reward: those who have taken another of its offer. */
    bool refused;       /* The pack had no room for it. */
};

struct item_list {
    struct item *items;
    int count;
};

/* What the heroes know of one kind of potion, scroll, ring or wand. */
struct item_knowledge {
    bool known;
    uint8_t look;       /* Which colour, stone, wood or first syllable. No two kinds of a category share one. */
    uint16_t variation; /* The rest of a scroll's title; odd for a staff. */
    char *nickname;     /* Or NULL. */
};

enum learning { LEARNT_IF_NOTICED, LEARNT_ALWAYS, LEARNT_NEVER };

struct item_kind {
    const char *name; /* Unique in its category. */
    int weight;       /* How often it appears, against the others of its category. */
    int worth;
    int colour;        /* Once it is known. */
    const char *about; /* What it does, for one who knows it. */
    enum learning learnt;

    /* Effects, which return whether a hero noticed anything. `affect` is a potion's, or a wand's on the monster that it
     * hits; `invoke` a scroll's, or a ring's as it is put on; `zap` a wand's that does more than affect one monster. */
    bool (*affect)(struct game *game, struct character *who);
    bool (*invoke)(struct game *game, struct hero *hero);
    bool (*zap)(struct game *game, struct hero *hero, enum direction direction);
    bool (*each_turn)(struct game *game, struct hero *hero); /* Of a ring. */
    /* Of a scroll that works on another item, which the player chooses. */
    bool (*suits)(const struct game *game, const struct item *item);
    void (*apply)(struct game *game, struct hero *hero, struct item *item);

    /* Scrolls. */
    bool scares_monsters;
    /* Wands. */
    const struct bolt *bolt; /* If that is its effect. */
    struct range charges;    /* Zero for the usual. */
    /* Rings. */
    bool has_plus, always_cursed;
    int appetite, appetite_odds; /* It eats so much more food, on one turn in so many. */
    /* Weapons. */
    struct dice wielded, thrown;
    struct range found; /* How many come together. Only those that do so stack. */
    bool is_bow, needs_bow;
    /* Armour. */
    int armour;
    bool rustproof;
};

struct item_category {
    const char *name;
    char glyph;
    int colour;
    int weight;
    bool stacks, is_magic;
    const struct item_kind *kinds;
    int kind_count;
    /* Gives a new one its pluses, charges, curse or count. May be NULL, like `price`, which is then worth by count. */
    void (*roll)(struct rng *rng, struct item *item);
    int64_t (*price)(const struct item *item);
};
extern const struct item_category item_categories[CATEGORY_COUNT];

static inline const struct item_kind *item_kind(const struct item *item)
{
    return &item_categories[item->category].kinds[item->kind];
}

/* Whether its kind has a look that must be learnt. */
static inline bool item_is_disguised(const struct item *item)
{
    return (int)item->category < DISGUISED_CATEGORY_COUNT;
}

static inline bool item_is_known_cursed(const struct item *item)
{
    return item->cursed && (item->identified || item->curse_known);
}

/* Gold and keys take no place in the pack. */
static inline bool item_goes_in_pack(const struct item *item)
{
    return item->category != CATEGORY_GOLD && item->category != CATEGORY_KEY;
}

/* A weapon that comes in bundles, and breaks when it hits. */
static inline bool item_is_missile(const struct item *item)
{
    return item_kind(item)->found.most > 1;
}

bool item_is_magic(const struct item *item);
bool item_stacks(const struct item *item);
/* Of a suit of armour, with its plus. */
int item_armour(const struct item *armour);

/* A kind's lasting name, unique among all items: "potion of healing", "long sword". */
struct phrase item_kind_name(enum category category, int kind);
/* Takes a plural too. */
bool item_kind_find(const char *name, enum category *category, int *kind);

/* Pointers into a list go stale when it changes. */
struct item *item_list_add(struct item_list *list, struct item item);
struct item item_list_take(struct item_list *list, struct item *item);
