#include "store/internal/plans.h"

#include <sodium.h>

#include "dungeon/dungeon.h"
#include "store/internal/query.h"

enum { PLAN_HASH_SIZE = 32 };

static void hash_plan(struct bytes plan, uint8_t out[PLAN_HASH_SIZE])
{
    crypto_generichash_blake2b(out, PLAN_HASH_SIZE, (const uint8_t *)plan.data, plan.size, NULL, 0);
}

int64_t plans_keep(struct store *store, struct bytes plan)
{
    uint8_t hash[PLAN_HASH_SIZE];
    hash_plan(plan, hash);
    query_run(store,
              "INSERT INTO plans (hash, text) VALUES (?1, ?2)"
              " ON CONFLICT (hash) DO UPDATE SET text = ?2 WHERE text != ?2",
              WITH(sql_blob(hash, sizeof hash), sql_blob(plan.data, plan.size)));
    int64_t id;
    query_number(store, "SELECT id FROM plans WHERE hash = ?", WITH(sql_blob(hash, sizeof hash)), &id);
    query_run(store, "UPDATE plans SET edition = plan_edition(text) WHERE id = ? AND edition IS NULL",
              WITH(sql_number(id)));
    return id;
}

enum store_result plans_read(struct store *store, int64_t plan, struct buffer *out)
{
    bool is_sound = false;
    struct query query = query_open(store, "SELECT text, hash FROM plans WHERE id = ?", WITH(sql_number(plan)));
    if (query_next(&query)) {
        struct bytes text = query_take_bytes(&query);
        buffer_add(out, text.data, text.size);
        uint8_t hash[PLAN_HASH_SIZE];
        hash_plan(text, hash);
        is_sound = bytes_equal(query_take_bytes(&query), (struct bytes){(const char *)hash, sizeof hash});
    }
    enum store_result result = query_close(&query);
    if (result == STORE_FAILED || (result == STORE_OK && is_sound))
        return result;
    problem_set(&store->error, "the save's dungeon plan is damaged");
    return STORE_DAMAGED;
}

static void plan_edition(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const char *data = sqlite3_value_blob(arguments[0]);
    struct bytes text = {data ? data : "", (size_t)sqlite3_value_bytes(arguments[0])};
    struct dungeon *dungeon = dungeon_parse("", "", text, NULL, &(struct problem){""});
    sqlite3_result_int64(context, dungeon ? dungeon_edition(dungeon) : 0);
    dungeon_free(dungeon);
}

void plans_add_function(struct store *store)
{
    sqlite3_create_function(store->database, "plan_edition", 1, SQLITE_UTF8, NULL, plan_edition, NULL, NULL);
}
