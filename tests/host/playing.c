#include "tests/host/playing.h"

#include "store/store.h"

char *random_keys(struct rng *rng, const char *choices, int count)
{
    char *keys = test_format("%*s", count, "");
    for (int i = 0; i < count; i++)
        keys[i] = choices[rng_below(rng, (int)strlen(choices))];
    return keys;
}

void play_a_little_and_quit(struct peer *player)
{
    peer_press(player, "............Qy");
    assert_int_not_equal(player->screen.ending.outcome, OUTCOME_NONE);
}

const msgpack_object *list_rows(struct peer *peer, const struct request *list)
{
    const msgpack_object *rows = value_field(peer_ask(peer, list), "rows");
    REQUIRE(value_is_array(rows));
    return rows;
}

static int keep_first_column(void *result, int count, char **values, char **names)
{
    (void)count, (void)names;
    *(int64_t *)result = values[0] ? strtoll(values[0], NULL, 10) : 0;
    return 0;
}

int64_t store_sql(const struct server *server, const char *sql)
{
    sqlite3 *database;
    int64_t result = 0;
    REQUIRE(sqlite3_open(test_format("%s/" STORE_FILE_NAME, server->data), &database) == SQLITE_OK);
    if (sqlite3_exec(database, sql, keep_first_column, &result, NULL) != SQLITE_OK)
        FAIL("%s: %s", sql, sqlite3_errmsg(database));
    sqlite3_close(database);
    return result;
}

static void twin_free(void *thing)
{
    struct twin *twin = thing;
    game_free(twin->game);
    dungeon_free(twin->dungeon);
    screen_free(&twin->screen);
    free(twin);
}

struct twin *twin_new(const char *name, uint64_t seed, bool wizard)
{
    struct twin *twin = memory_alloc(sizeof *twin);
    twin->dungeon = dungeon_builtin("classic");
    twin->game = game_new(&(struct game_setup){twin->dungeon, name, seed, .wizard = wizard, .gives_hints = !wizard});
    game_draw(twin->game, 0, &twin->screen);
    test_defer(twin_free, twin);
    return twin;
}

void twin_press(struct twin *twin, const char *keys)
{
    struct chord chord;
    for (struct bytes script = bytes_of(keys); !twin->screen.ending.outcome && chord_take(&script, &chord);) {
        screen_settle(&twin->screen);
        game_press(twin->game, 0, chord, false);
        game_redraw(twin->game, 0, &twin->screen);
    }
}
