#include "game/model/vocabulary.h"

#include <limits.h>

struct guess {
    const char *word;
    char *nearest;
    int distance;
};

static void consider(struct guess *guess, const char *name)
{
    int distance = text_distance(guess->word, name);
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
        if (item_categories[category].weight == 0)
            continue;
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
    return guess.distance == 0;
}
