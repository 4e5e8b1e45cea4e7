#include "game/model/vocabulary.h"

#include <limits.h>

struct guess {
    const char *word;
    char *nearest;
    int distance;
};

static void consider(struct guess *guess, const char *name)
{
    int distance = phrase_names(guess->word, name) ? 0 : text_distance(guess->word, name);
    /* A part of a name, such as "sword", counts as one slip. */
    if (distance > 1 && strstr(name, guess->word))
        distance = 1;
    if (distance < guess->distance) {
        guess->distance = distance;
        text_copy(guess->nearest, POPULATION_NAME_SIZE, bytes_of(name));
    }
}

static void consider_items(struct guess *guess)
{
    for (enum category category = 0; category < CATEGORY_COUNT; category++) {
        /* Gold has a word of its own in plans, and there is only one Amulet. */
        if (category == CATEGORY_GOLD || category == CATEGORY_AMULET)
            continue;
        if (category != CATEGORY_KEY)
            consider(guess, item_categories[category].name);
        for (int kind = 0; kind < item_categories[category].kind_count; kind++)
            consider(guess, item_kind_name(category, kind).text);
    }
}

bool vocabulary_knows(enum population_type type, const char *name, char nearest[POPULATION_NAME_SIZE])
{
    struct guess guess = {name, nearest, INT_MAX};
    nearest[0] = '\0';
    if (type == POPULATION_MONSTERS)
        for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++)
            consider(&guess, monster_kinds[kind].name);
    if (type == POPULATION_ITEMS)
        consider_items(&guess);
    for (int kind = 0; type == POPULATION_TRAPS && kind < TRAP_KIND_COUNT; kind++)
        consider(&guess, trap_kinds[kind].name);
    return guess.distance == 0 || (type == POPULATION_TRAPS && vocabulary_find_trap(name, &(enum trap_id){0}));
}

const char *vocabulary_objects_to(const struct thing *thing)
{
    struct item item = {0};
    bool is_one_kind = item_kind_find(thing->name, &item.category, &item.kind);
    if (!is_one_kind)
        vocabulary_find_category(thing->name, &item.category);
    bool is_gear = item.category == CATEGORY_WEAPON || item.category == CATEGORY_ARMOUR,
         is_ring = item.category == CATEGORY_RING;
    if (thing->has_plus && !is_gear && !(is_ring && is_one_kind && item_kind(&item)->has_plus))
        return "a plus";
    if (thing->cursed && !is_gear && !is_ring)
        return "a curse";
    bool stacks = is_one_kind ? item_stacks(&item) : item_categories[item.category].stacks;
    return thing->count > 1 && !stacks ? "a count" : NULL;
}

bool vocabulary_find_category(const char *name, enum category *category)
{
    for (*category = 0; *category < CATEGORY_COUNT; ++*category)
        if (phrase_names(name, item_categories[*category].name))
            return true;
    *category = 0;
    return false;
}

bool vocabulary_find_trap(const char *name, enum trap_id *kind)
{
    for (*kind = 0; *kind < TRAP_KIND_COUNT; ++*kind)
        if (phrase_names(name, trap_kinds[*kind].name) ||
            phrase_names(name, phrase_of("%s trap", trap_kinds[*kind].name).text))
            return true;
    return false;
}
