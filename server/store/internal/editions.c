#include "store/internal/editions.h"

#include "dungeon/dungeon.h"

static void plan_edition(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const char *data = sqlite3_value_blob(arguments[0]);
    struct bytes text = {data ? data : "", (size_t)sqlite3_value_bytes(arguments[0])};
    struct dungeon *dungeon = dungeon_parse("", "", text, NULL, &(struct problem){""});
    sqlite3_result_int64(context, dungeon ? dungeon_edition(dungeon) : 0);
    dungeon_free(dungeon);
}

void editions_add_function(sqlite3 *database)
{
    sqlite3_create_function(database, "plan_edition", 1, SQLITE_UTF8, NULL, plan_edition, NULL, NULL);
}
