#include "game/model/item.h"

#include <string.h>

#include "common/memory.h"

bool item_is_magic(const struct item *item)
{
    return item_categories[item->category].is_magic || item->plus != 0 || item->damage_plus != 0;
}

bool item_stacks(const struct item *item)
{
    return item_categories[item->category].stacks || item_is_missile(item);
}

int item_armour(const struct item *armour)
{
    return item_kind(armour)->armour + armour->plus;
}

struct phrase item_kind_name(enum category category, int kind)
{
    const struct item_category *row = &item_categories[category];
    if ((int)category < DISGUISED_CATEGORY_COUNT)
        return phrase_of("%s of %s", row->name, row->kinds[kind].name);
    return phrase_of("%s", row->kinds[kind].name);
}

/* A level's stock is looked up by name, and this spares spelling out most of the kinds. */
static bool could_name(const char *name, enum category category, int kind)
{
    const struct item_category *row = &item_categories[category];
    const char *own = row->kinds[kind].name;
    return (int)category < DISGUISED_CATEGORY_COUNT ? strcasestr(name, own) != NULL : strncasecmp(name, own, 1) == 0;
}

bool item_kind_find(const char *name, enum category *category, int *kind)
{
    for (*category = 0; *category < CATEGORY_COUNT; ++*category)
        for (*kind = 0; *kind < item_categories[*category].kind_count; ++*kind)
            if (could_name(name, *category, *kind) && phrase_names(name, item_kind_name(*category, *kind).text))
                return true;
    return false;
}

struct item *item_list_add(struct item_list *list, struct item item)
{
    list->items = memory_grow(list->items, (size_t)list->count, sizeof *list->items);
    list->items[list->count] = item;
    return &list->items[list->count++];
}

struct item item_list_take(struct item_list *list, struct item *item)
{
    struct item taken = *item;
    list->count--;
    memmove(item, item + 1, (size_t)(list->items + list->count - item) * sizeof *item);
    return taken;
}
