/* Things by name, in any letter case. A thing is a struct that starts with its name, as an array of char. */
#pragma once

#include <search.h>
#include <stddef.h>
#include <strings.h>

/* Zeroed is empty. It owns none of its things. */
struct name_map {
    void *tree;
};

static inline int name_map_compare(const void *a, const void *b)
{
    return strcasecmp(a, b);
}

/* NULL if there is none. */
static inline void *name_map_find(const struct name_map *map, const char *name)
{
    void **found = tfind(name, &map->tree, name_map_compare);
    return found ? *found : NULL;
}

static inline void name_map_add(struct name_map *map, void *thing)
{
    tsearch(thing, &map->tree, name_map_compare);
}

static inline void name_map_remove(struct name_map *map, void *thing)
{
    tdelete(thing, &map->tree, name_map_compare);
}
