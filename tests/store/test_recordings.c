#include "common/rng.h"
#include "tests/store/shelf.h"

static uint64_t total_of(struct store *store)
{
    const char *total = run_sql(store, "SELECT sum(recording_bytes) FROM games");
    assert_string_equal(total, run_sql(store, "SELECT ifnull(sum(length(data)), 0) FROM chunks"));
    assert_string_equal(run_sql(store, "SELECT recording_bytes FROM server"),
                        run_sql(store, "SELECT ifnull(sum(size), 0) FROM chunks JOIN games ON id = game WHERE ended"));
    return strtoul(total, NULL, 10);
}

static bool has_recording(struct store *store, int64_t game)
{
    struct game_record record;
    assert_ok(store_game_get(store, game, &record));
    return record.has_recording;
}

TEST(a_chunk_is_put_again_as_it_grows)
{
    struct store *store = scratch_store();
    int64_t game = start_game_of(store, "ada").id;
    assert_false(has_recording(store, game));
    struct buffer data = {0};
    const size_t sizes[] = {0, 100, 12000, CHUNK_MOST_BYTES};
    for (uint32_t i = 0; i < 4; i++) {
        struct chunk put = {game, 0, 5, 5 + i, 1800000000000, 1800000000000 + i, 3}, got;
        assert_ok(store_chunk_put(store, &put, noise(sizes[i])));
        assert_ok(store_chunk_read(store, game, 0, &got, &data));
        assert_true(bytes_equal(buffer_bytes(&data), noise(sizes[i])));
        assert_true(got.first_step == 5 && got.last_step == put.last_step && got.depth == 3);
        assert_true(got.first_time == put.first_time && got.last_time == put.last_time);
        assert_in_range(total_of(store), sizes[i], sizes[i] + 200);
    }
    assert_true(has_recording(store, game));
    assert_int_equal(put_chunk(store, game, 1, noise(CHUNK_MOST_BYTES + 1)), STORE_FAILED);
    assert_int_equal(store_chunk_read(store, game, 1, &(struct chunk){0}, &data), STORE_NOT_FOUND);
    run_sql(store, "UPDATE chunks SET data = substr(data, 1, 99) || substr(data, 101)");
    assert_int_equal(store_chunk_read(store, game, 0, &(struct chunk){0}, &data), STORE_DAMAGED);
    buffer_free(&data);
}

static int number_of(enum store_result result, const struct chunk *chunk)
{
    assert_in_range(result, STORE_OK, STORE_NOT_FOUND);
    return result == STORE_OK ? chunk->number : -1;
}

TEST(seeking_reads_no_chunk)
{
    struct store *store = scratch_store();
    int64_t game = start_game_of(store, "ada").id, other = start_game_of(store, "bob").id;
    const int depths[] = {1, 1, 2, 2, 2, 1, 3}, next[] = {2, 2, 5, 5, 5, 6, -1}, previous[] = {-1, -1, 0, 0, 0, 2, 5};
    for (int i = 0; i < 7; i++)
        assert_ok(
            store_chunk_put(store, &(struct chunk){game, i, 100 * i, 100 * i + 99, .depth = depths[i]}, noise(9)));

    struct chunk from, found;
    for (int i = 0; i < 7; i++) {
        assert_int_equal(number_of(store_chunk_at_step(store, game, 100 * i, &from), &from), i);
        assert_int_equal(number_of(store_chunk_at_step(store, game, 100 * i + 99, &from), &from), i);
        assert_int_equal(number_of(store_chunk_next_depth(store, &from, &found), &found), next[i]);
        assert_int_equal(number_of(store_chunk_previous_depth(store, &from, &from), &from), previous[i]);
    }
    assert_int_equal(number_of(store_chunk_last(store, game, &found), &found), 6);
    assert_int_equal(store_chunk_last(store, other, &found), STORE_NOT_FOUND);
    assert_int_equal(store_counts(store)->chunk_reads, 0);

    struct buffer data = {0};
    assert_ok(store_chunk_read(store, game, 3, &found, &data));
    assert_int_equal(store_counts(store)->chunk_reads, 1);
    buffer_free(&data);
}

TEST(chunks_take_little_more_disk_than_their_size)
{
    enum { PLAYERS = 20, CHUNKS = 20, PUTS = 3 };
    struct store *store = scratch_store();
    for (int i = 0; i < PLAYERS; i++)
        start_game_of(store, test_format("p%d", i));
    const char *measure = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    long before = strtol(run_sql(store, measure), NULL, 10);

    struct rng rng = rng_stream(1, "sizes", 0);
    struct bytes data = noise(5000);
    for (int put = 0; put < CHUNKS * PUTS; put++) {
        for (int game = 1; game <= PLAYERS; game++) {
            data.size = put % PUTS * 1000 + rng_between(&rng, 1000, 2000);
            assert_ok(put_chunk(store, game, put / PUTS, data));
        }
    }
    long used = strtol(run_sql(store, measure), NULL, 10) - before;
    assert_in_range(100 * used / total_of(store), 100, 115);
}

static int64_t add_recorded_game(struct store *store, const char *name, int chunks, int64_t ended)
{
    struct game_record game = start_game_of(store, name);
    for (int i = 0; i < chunks; i++)
        assert_ok(put_chunk(store, game.id, i, noise(1000)));
    if (ended)
        finish_game(store, game, 1, ended);
    return game.id;
}

TEST(the_oldest_finished_recordings_are_pruned)
{
    struct store *store = scratch_store();
    int64_t playing = add_recorded_game(store, "ada", 5, 0), newest = add_recorded_game(store, "bob", 5, 30);
    int64_t oldest = add_recorded_game(store, "cy", 200, 10), middle = add_recorded_game(store, "di", 5, 20);
    prune_all(store, (struct recording_bounds){0});
    assert_true(has_recording(store, oldest));

    assert_true(prune_all(store, (struct recording_bounds){.ended_since = 20}) > 3);
    assert_true(!has_recording(store, oldest) && has_recording(store, middle));
    prune_all(store, (struct recording_bounds){.ended_since = 99, .most_bytes = 1});
    assert_true(!has_recording(store, newest) && has_recording(store, playing));
    assert_in_range(total_of(store), 5000, 5200);
}

TEST(one_account_makes_room_out_of_its_own_recordings)
{
    struct store *store = scratch_store();
    for (int i = 1; i <= 20; i++)
        add_recorded_game(store, test_format("p%d", i), 1, i);
    struct recording_bounds bounds = {.most_bytes = total_of(store) + 100};
    struct game_record hog = start_game_of(store, "hog");
    for (int i = 0; i < 100; i++)
        assert_ok(put_chunk(store, hog.id, i, noise(1000)));
    prune_all(store, bounds);
    finish_game(store, hog, 1, 99);
    prune_all(store, bounds);
    assert_true(!has_recording(store, hog.id) && has_recording(store, 1));

    int64_t usual = add_recorded_game(store, "usual", 1, 100);
    prune_all(store, bounds);
    assert_true(has_recording(store, usual) && !has_recording(store, 1) && has_recording(store, 2));
}

TEST(an_account_keeps_its_latest_recordings)
{
    struct store *store = scratch_store();
    int64_t other = add_recorded_game(store, "ada", 2, 1), account = add_account(store, "bob");
    for (int i = 0; i < 5; i++) {
        struct game_record game = start_game(store, (struct game_record){.account = account});
        assert_ok(put_chunk(store, game.id, 0, noise(1000)));
        finish_game(store, game, 1, 10 + i);
    }
    prune_all(store, (struct recording_bounds){.most_bytes_an_account = 2500});
    assert_true(has_recording(store, other));
    for (int i = 0; i < 5; i++)
        assert_int_equal(has_recording(store, other + 1 + i), i >= 3);
}

TEST(a_recording_is_never_left_half_pruned)
{
    struct store *store = scratch_store();
    int64_t game = add_recorded_game(store, "bob", 200, 10);
    struct recording_bounds bounds = {.most_bytes = total_of(store) - 1};
    bool more;
    assert_ok(store_prune(store, bounds, &more));
    assert_true(more && !has_recording(store, game));
    prune_all(store, bounds);
    assert_int_equal(store_chunk_last(store, game, &(struct chunk){0}), STORE_NOT_FOUND);
}
