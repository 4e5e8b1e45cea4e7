/* A party's rows, and the save that they share. */
#include "store/parties.h"
#include "tests/store/shelf.h"

#define CODE JOIN_CODE_EXAMPLE

static struct game_record start_party(struct store *store, int64_t account)
{
    struct game_record record = {.account = account, .dungeon = "delve", .seed = 7};
    struct save_point first = point_at(0);
    assert_ok(store_party_start(store, &record, CODE, bytes_of(PLAN), &first));
    return record;
}

static struct game_record join(struct store *store, const struct game_record *keeper, const char *name, int seat)
{
    struct game_record record;
    assert_ok(store_party_add_seat(store, keeper->id, add_account(store, name), seat, 1000, &record));
    return record;
}

TEST(a_seat_is_apart_from_ones_own_game)
{
    struct store *store = scratch_store();
    struct game_record own = start_game_of(store, "ada"), ada = start_party(store, own.account), found[MANY];
    struct game_record bob = join(store, &ada, "bob", 1);
    assert_true(bob.party == ada.id && record_game(&bob) == record_game(&ada) && bob.seed == 7 && bob.party_size == 2);
    assert_ok(store_save_find(store, own.account, found));
    assert_int_equal(found->id, own.id);
    assert_int_equal(store_save_find(store, bob.account, found), STORE_NOT_FOUND);

    size_t count;
    assert_ok(store_party_seats_of_account(store, own.account, FIRST_PAGE, found, &count));
    assert_true(count == 1 && found->id == ada.id && found->party_size == 2);
    assert_int_equal(store_party_add_seat(store, ada.id, bob.account, 2, 0, found), STORE_TAKEN);
    assert_int_equal(store_party_add_seat(store, ada.id, add_account(store, "eve"), 1, 0, found), STORE_TAKEN);
}

TEST(a_party_outlasts_the_account_that_began_it)
{
    struct store *store = scratch_store();
    struct game_record ada = start_party(store, add_account(store, "ada")), bob = join(store, &ada, "bob", 1);
    join(store, &ada, "eve", 2);
    finish_game(store, ada, 0, 1);
    assert_ok(put_snapshot(store, bob.id, 5));
    assert_ok(store_account_delete(store, ada.account));
    prune_all(store, (struct recording_bounds){0});

    int64_t party;
    struct party_seats seats;
    char names[PARTY_NAMES_SIZE];
    assert_ok(store_party_find(store, CODE, &party));
    assert_ok(store_party_seats(store, party, &seats));
    party_seats_names(&seats, names);
    assert_string_equal(names, "bob, eve");
    struct save save;
    assert_ok(store_save_load(store, seats.records[0].id, &save));
    assert_int_equal(save.record.progress.steps, 5);
    save_release(&save);
}

TEST(a_party_is_set_aside_and_brought_back_whole)
{
    struct store *store = scratch_store();
    struct game_record ada = start_party(store, add_account(store, "ada")), bob = join(store, &ada, "bob", 1);
    start_game_of(store, "eve");
    assert_ok(store_save_set_aside(store, ada.id, "damaged", 1));
    assert_string_equal(run_sql(store, "SELECT count(aside_time) FROM games"), "2");
    assert_ok(store_save_bring_back(store, bob.id));
    assert_string_equal(run_sql(store, "SELECT count(aside_time) FROM games"), "0");
}

TEST(the_journal_keeps_seats_and_events)
{
    struct shelf *shelf = shelf_new();
    struct game_record ada = start_party(shelf->store, add_account(shelf->store, "ada"));
    struct journal_entry entries[] = {
        {ada.id, 1, {.key = 1, .x = 24, .y = 1}, .seat = 1},
        {ada.id, 2, {CHORD_CLICK, .x = 1023, .y = 1023}, .seat = PARTY_MOST_SEATS - 1},
    };
    assert_ok(store_journal_append(shelf->store, entries, 2, RULES, NULL));
    shelf_reopen(shelf);
    struct save save;
    assert_ok(store_save_load(shelf->store, ada.id, &save));
    assert_int_equal(save.tail_count, 2);
    for (size_t i = 0; i < 2; i++)
        assert_true(save.tail[i].seat == entries[i].seat && chord_equal(save.tail[i].chord, entries[i].chord));
    save_release(&save);
}
