#include "common/screen/facts.h"

#include "common/memory.h"
#include "common/text.h"

const size_t fact_row_sizes[FACT_LIST_COUNT] = {
    [FACT_MONSTERS] = sizeof(struct monster_fact), [FACT_PLACES] = sizeof(struct place_fact),
    [FACT_PACK] = sizeof(struct item_fact),        [FACT_CHOICES] = sizeof(struct choice),
    [FACT_FRIENDS] = sizeof(struct friend_fact),
};

const struct fact_member vitals_members[VITALS_MEMBER_COUNT] = {
    FACT_MEMBER(vitals, hp, FACT_INT),           FACT_MEMBER(vitals, max_hp, FACT_INT),
    FACT_MEMBER(vitals, food, FACT_INT),         FACT_MEMBER(vitals, depth, FACT_INT),
    FACT_MEMBER(vitals, gold, FACT_INT64),       FACT_MEMBER(vitals, strength, FACT_INT),
    FACT_MEMBER(vitals, max_strength, FACT_INT), FACT_MEMBER(vitals, armour, FACT_INT),
    FACT_MEMBER(vitals, level, FACT_INT),        FACT_MEMBER(vitals, experience, FACT_INT),
    FACT_MEMBER(vitals, conditions, FACT_WORDS),
};

static bool rows_equal(const struct fact_rows *list, enum fact_list which, const void *rows, int count)
{
    return list->count == count && (count == 0 || memcmp(list->rows, rows, (size_t)count * fact_row_sizes[which]) == 0);
}

bool fact_rows_set(struct fact_rows *list, enum fact_list which, const void *rows, int count)
{
    if (rows_equal(list, which, rows, count))
        return false;
    size_t size = (size_t)count * fact_row_sizes[which];
    free(list->rows);
    list->rows = count ? memcpy(memory_resize(NULL, size), rows, size) : NULL;
    list->count = count;
    return true;
}

bool facts_equal(const struct facts *a, const struct facts *b)
{
    for (enum fact_list which = 0; which < FACT_LIST_COUNT; which++)
        if (!rows_equal(&a->lists[which], which, b->lists[which].rows, b->lists[which].count))
            return false;
    return memcmp(&a->vitals, &b->vitals, sizeof a->vitals) == 0;
}

void facts_free(struct facts *facts)
{
    for (enum fact_list which = 0; which < FACT_LIST_COUNT; which++)
        free(facts->lists[which].rows);
    *facts = (struct facts){0};
}

bool vitals_have(const struct vitals *vitals, const char *condition)
{
    size_t size = strlen(condition);
    for (const char *word = vitals->conditions; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (length == size && memcmp(word, condition, size) == 0)
            return true;
        word += length;
    }
    return false;
}

void choices_add(struct choices *choices, struct chord chord, int line, const char *label)
{
    if (choices->count == FACT_MOST_ROWS)
        return;
    struct choice *choice = memset(&choices->rows[choices->count++], 0, sizeof *choice);
    choice->chord.key = chord.key;
    choice->chord.mods = chord.mods;
    choice->line = line;
    text_copy(choice->label, sizeof choice->label, bytes_of(label));
}
