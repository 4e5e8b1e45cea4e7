/* Whatever a crash leaves in the file of the newest keys, the store opens, and its game's keys have no gap. A fuzzer
 * can forge a checksum, so they may be other keys. */
#include <unistd.h>

#include "common/file.h"
#include "store/accounts.h"
#include "store/backup.h"
#include "store/journal.h"
#include "store/saves.h"
#include "tests/fuzz/harness/folder.h"
#include "tests/fuzz/harness/target.h"
#include "tests/support/binary_file.h"

enum { GAME = 1, KEYS_IN_DATABASE = 2, KEYS = 6, MOST_BYTES = 1 << 20 };

static struct buffer database, keys_file;

static void append_keys(struct store *store, uint32_t first, uint32_t last)
{
    for (uint32_t step = first; step <= last; step++)
        REQUIRE(store_journal_append(store, &(struct journal_entry){GAME, step, {'a' + step}}, 1, 1, NULL) == STORE_OK);
}

static struct problem path_of(const char *folder, const char *suffix)
{
    struct problem path;
    problem_set(&path, "%s/" STORE_FILE_NAME "%s", folder, suffix);
    return path;
}

static void make_files(void)
{
    const char *folder = fuzz_empty_folder();
    struct store *store = store_open(folder, &(struct problem){0});
    struct account account = {.name = "ada"};
    REQUIRE(store && store_account_add(store, &account) == STORE_OK);
    struct game_record game = {.dungeon = "classic", .account = account.id};
    REQUIRE(store_game_start(store, &game, bytes_of("plan"), &(struct save_point){{"x", 1}, 1}) == STORE_OK);
    append_keys(store, 1, KEYS_IN_DATABASE);
    REQUIRE(store_flush_keys(store) == STORE_OK);
    append_keys(store, KEYS_IN_DATABASE + 1, KEYS);
    REQUIRE(file_read(path_of(folder, "-keys").text, MOST_BYTES, &keys_file));
    REQUIRE(store_backup(store, path_of(folder, "-copy").text, &(struct problem){0}));
    REQUIRE(file_read(path_of(folder, "-copy").text, MOST_BYTES, &database));
    store_close(store);
}

bool target_try(struct bytes input)
{
    if (!database.data)
        make_files();
    const char *folder = fuzz_empty_folder();
    test_write_bytes(path_of(folder, "").text, buffer_bytes(&database));
    test_write_bytes(path_of(folder, "-keys").text, input);

    struct problem problem;
    struct store *store = store_open(folder, &problem);
    if (!store) {
        REQUIRE(strstr(problem.text, "from a newer version") && access(path_of(folder, "-keys").text, F_OK) == 0);
        return false;
    }
    struct save save;
    REQUIRE(store_save_load(store, GAME, &save) == STORE_OK && save.tail_count > 0);
    for (uint32_t i = 0; i < save.tail_count; i++)
        REQUIRE(save.tail[i].step == i + 1);
    bool is_whole = save.tail_count == KEYS;
    save_release(&save);
    append_keys(store, KEYS + 1, KEYS + 1);
    store_close(store);
    return is_whole;
}

void target_sow(seed_taker *take)
{
    make_files();
    take(buffer_bytes(&keys_file));
}
