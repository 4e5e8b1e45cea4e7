#include "host/env/tables.h"

#include "host/env/clock.h"

struct table_key tables_key_of(const struct dungeon *dungeon)
{
    struct table_key key = {.edition = dungeon_edition(dungeon)};
    text_copy(key.dungeon, sizeof key.dungeon, bytes_of(dungeon_name(dungeon)));
    return key;
}

bool tables_is_retired(const struct catalog *catalog, const struct table_key *key)
{
    const struct dungeon *offered = catalog_find(catalog, key->dungeon);
    return !offered || dungeon_edition(offered) != key->edition;
}

const char *const division_names[DIVISION_COUNT] = {"people", "bots", "party2", "party3", "party4"};

struct wording tables_qualifier(const struct table_key *key)
{
    struct wording who = key->division > DIVISION_BOTS
                             ? wording_of(", parties of %d", key->division)
                             : wording_of("%s", key->division == DIVISION_BOTS ? ", bots" : "");
    return key->rules ? wording_of("%s, rules %d", who.text, key->rules) : who;
}

struct wording tables_label(const struct catalog *catalog, const struct score_table *table)
{
    bool is_retired = tables_is_retired(catalog, &table->key);
    return wording_of("%s%s%s", table->key.dungeon, is_retired ? clock_date(table->last_ended, " until %F").text : "",
                      tables_qualifier(&table->key).text);
}
