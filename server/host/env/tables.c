#include "host/env/tables.h"

struct table_key tables_key_of(const struct dungeon *dungeon)
{
    struct table_key key = {.edition = dungeon_edition(dungeon)};
    text_copy(key.dungeon, sizeof key.dungeon, bytes_of(dungeon_name(dungeon)));
    return key;
}
