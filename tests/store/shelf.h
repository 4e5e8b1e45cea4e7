/* A store in a folder of its own, and short ways to fill it. All of it goes when the test ends. */
#pragma once

#include "store/accounts.h"
#include "store/pruning.h"
#include "store/recordings.h"
#include "store/saves.h"
#include "store/scores.h"
#include "store/tournaments.h"
#include "tests/support/binary_file.h"
#include "tests/support/test.h"

#define assert_ok(call) assert_int_equal(call, STORE_OK)

enum { RULES = 7, MANY = 64 };
#define PLAN "rooms 9\n"
#define FIRST_PAGE ((struct store_page){.limit = MANY})

struct shelf {
    const char *folder, *path;
    struct store *store; /* NULL while it is closed. */
};

struct shelf *shelf_new(void);
void shelf_close(struct shelf *shelf);
/* Closing trims only what it was told to, so this leaves the journal as a crash would. */
void shelf_reopen(struct shelf *shelf);
/* Why the closed store does not open. */
const char *shelf_refusal(const struct shelf *shelf);

struct store *scratch_store(void);

/* Runs SQL behind the store's back. Returns the first column of the last row, as text. */
const char *run_sql(struct store *store, const char *sql);
const char *run_sql_on_file(const char *path, const char *sql);

/* Bytes that do not compress, and last until the test ends. */
struct bytes noise(size_t size);

int64_t add_account(struct store *store, const char *name);
struct save_point point_at(uint32_t step);
/* Starts a game in "classic" unless `record` names another dungeon, with the snapshot of point_at(0). */
struct game_record start_game(struct store *store, struct game_record record);
/* For a new account of that name. */
struct game_record start_game_of(struct store *store, const char *name);
enum store_result put_snapshot(struct store *store, int64_t game, uint32_t step);
void finish_game(struct store *store, struct game_record record, int64_t score, int64_t ended);
enum store_result put_chunk(struct store *store, int64_t game, int number, struct bytes data);
/* Returns how many calls it took. */
int prune_all(struct store *store, struct recording_bounds bounds);

/* The key that tests press at that step. */
struct journal_entry key_at(int64_t game, uint32_t step);
/* Appends those steps' keys, each in a batch of its own. */
void press_keys(struct store *store, int64_t game, uint32_t first_step, uint32_t last_step);
/* Loads a save, and checks that it holds its step's snapshot and the keys that follow it. */
const struct save *load_save(struct store *store, int64_t account);
uint32_t last_step_of(const struct save *save);

/* Makes writes past that offset of any file fail, until it is called with 0 or the test ends. */
void limit_file_size(size_t bytes);
