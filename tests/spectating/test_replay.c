#include "host/recording/chunk_codec.h"
#include "tests/spectating/company.h"

/* A wizard's game of several levels and chunks, played across a save and a crash, and then given up. */
static struct history *play_eventful_game(struct server *server, int64_t *game)
{
    struct rng rng = rng_stream(2, "eventful", 0);
    struct peer *player = peer_playing(server->address, "ada", WIZARD(11));
    struct history *history = history_new(player);
    *game = player->view.game;
    history_press(history, player, test_format(MIGHT "%si", adventure_keys(&rng, 200)));
    peer_close(player);
    player = peer_playing(server->address, "ada", NULL);
    history_press(history, player, test_format("<escape>%s", adventure_keys(&rng, 200)));
    server_kill(server);
    server_restart(server);
    player = peer_playing(server->address, "ada", NULL);
    history_press(history, player, test_format("%sQy", adventure_keys(&rng, 100)));
    REQUIRE(player->screen.ending.outcome == OUTCOME_QUIT);
    return history;
}

static void assert_at_step(const struct peer *viewer, const struct history *history, uint32_t step)
{
    REQUIRE(step < history->count);
    assert_same_screen(&viewer->screen, &history->screens[step]);
}

static struct peer *paused_at_start(const struct server *server, int64_t game)
{
    struct peer *viewer = peer_greeted(server->address);
    peer_open(viewer, REPLAY(game));
    peer_press(viewer, "h<home>");
    return viewer;
}

TEST(a_replay_equals_the_live_screen_at_every_step_forwards_and_after_seeks)
{
    struct server *server = server_start(NULL);
    int64_t game;
    struct history *history = play_eventful_game(server, &game);
    uint32_t last = history->count - 1;
    struct peer *viewer = peer_greeted(server->address);
    peer_open(viewer, REPLAY(game));
    assert_int_equal(viewer->view.kind, VIEW_REPLAY);
    assert_string_equal(viewer->view.name, "ada");
    for (uint32_t step = 0; step < last; step++) {
        assert_at_step(viewer, history, step);
        peer_await(viewer, REPLY_FRAME);
    }
    assert_at_step(viewer, history, last);
    await_notice(viewer, test_format("▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒ %u/%u the end", last, last));

    for (uint32_t step = last; step-- > 0;) {
        peer_press(viewer, "<left>");
        assert_at_step(viewer, history, step);
    }
    struct rng rng = rng_stream(3, "seeks", 0);
    for (int i = 0; i < 300; i++) {
        peer_press(viewer, random_keys(&rng, "0123456789[]<>gGhhlllll", 1));
        uint32_t step = viewer->screen.step;
        assert_at_step(viewer, history, step);
        peer_press(viewer, "l");
        assert_at_step(viewer, history, step < last ? step + 1 : last);
    }
}

TEST(jumps_by_level_land_on_the_arrivals)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", WIZARD(1));
    peer_press(player, "ss<ctrl-g>5<enter>sss<ctrl-g>2<enter>ss");
    struct peer *viewer = paused_at_start(server, player->view.game);
    const char *keys = ">>><<<", *const *levels = ARGS("5", "2", "2", "5", "1", "1");
    const uint32_t steps[] = {5, 11, 13, 5, 0, 0};
    for (int i = 0; keys[i]; i++) {
        peer_press(viewer, test_format("%c", keys[i]));
        assert_int_equal(viewer->screen.step, steps[i]);
        assert_string_equal(status_value(&viewer->screen.status, "Level"), levels[i]);
    }
    peer_press(viewer, "G");
    assert_contains(notice_of(viewer), "13/13 so far");
    assert_same_screen(&viewer->screen, &player->screen);
}

/* Makes the pause before each chunk but the first a day long. */
static void stretch_time(struct server *server)
{
    server_stop(server);
    store_sql(server, "UPDATE chunks SET first_time = first_time + number * 86400000");
    server_restart(server);
}

TEST(speed_and_pause_show_in_the_notice_and_a_break_is_not_waited_out)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", WIZARD(1));
    int64_t game = player->view.game;
    peer_press(player, "ss<ctrl-g>5<enter>sss");
    stretch_time(server);
    struct peer *viewer = paused_at_start(server, game);
    assert_contains(notice_of(viewer), "ada ················ 0/8 paused");
    peer_send_keys(viewer, "---i ");
    await_notice(viewer, "1/4x +idle");
    await_notice(viewer, "8/8");
    peer_send_keys(viewer, "i+++++ ");
    await_notice(viewer, " 8x ");
    peer_press(viewer, "?");
    assert_contains(panel_of(viewer), "Skip idle time");
    peer_send_keys(viewer, "qq");
    peer_await_bye(viewer, BYE_LEFT);
}

TEST(a_missing_or_damaged_recording_is_explained)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", WIZARD(1));
    int64_t game = player->view.game;
    peer_press(player, "ss<ctrl-g>5<enter>sss<ctrl-g>2<enter>s............Qy");
    server_stop(server);
    store_sql(server, "UPDATE chunks SET data = x'00' WHERE number = 1");
    server_restart(server);

    struct peer *viewer = peer_greeted(server->address);
    peer_refused(viewer, REPLAY(99), ERROR_NOT_FOUND);
    peer_refused(viewer, REPLAY(UINT64_MAX), ERROR_NOT_FOUND);
    peer_open(viewer, REPLAY(game));
    await_notice(viewer, "damaged");
    assert_int_equal(viewer->screen.step, 5);
    peer_press(viewer, "lG");
    assert_int_equal(viewer->screen.ending.outcome, OUTCOME_QUIT);
    uint64_t next = (uint64_t)field_number(peer_ask(viewer, EXPORT(game, "cast", 0)), "next");
    assert_contains(peer_refused(viewer, EXPORT(game, "cast", next), ERROR_UNAVAILABLE), "damaged");

    server_stop(server);
    store_sql(server, "UPDATE games SET ended = 1000");
    server->settings = ARGS("max_recording_days=1");
    server_restart(server);
    viewer = peer_greeted(server->address);
    assert_contains(peer_refused(viewer, REPLAY(game), ERROR_NOT_FOUND), "no longer kept");
}

TEST(a_recording_that_outgrows_its_bound_is_given_up_and_costs_nobody_else)
{
    struct server *server = server_start(ARGS("max_game_recording_megabytes=1", "max_recordings_megabytes=1"));
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(1)),
                *hog = peer_playing(server->address, "hog", NULL);
    int64_t modest = ada->view.game, vast = hog->view.game;
    play_a_little_and_quit(ada);
    for (int i = 0; i < 1000; i++)
        peer_press(hog, "?<escape>?<escape>?<escape>?<escape>?<escape>");
    peer_close(hog);
    server_stop(server);
    assert_in_range(store_sql(server, "SELECT sum(size) FROM chunks"), 1 << 20, (1 << 20) + 50000);

    server_restart(server);
    hog = peer_playing(server->address, "hog", NULL);
    assert_int_equal(hog->screen.step, 10000);
    peer_press(hog, "Qy");
    assert_contains(peer_refused(hog, REPLAY(vast), ERROR_NOT_FOUND), "no longer kept");
    peer_open(hog, REPLAY(modest));
}

/* Returns how many frames it read. */
static int read_chunk(struct unpacker *unpacker, struct bytes chunk)
{
    struct chunk_reader reader = {unpacker, chunk};
    struct screen screen = {0};
    int64_t pause;
    int frames = 0;
    while (!chunk_reader_is_done(&reader) && chunk_reader_take(&reader, &screen, &pause))
        frames++;
    screen_free(&screen);
    return frames;
}

TEST(the_chunk_reader_takes_only_a_keyframe_and_then_later_steps)
{
    struct twin *twin = twin_new("ada", 5, false);
    struct unpacker *unpacker = unpacker_new();
    struct view view = {VIEW_REPLAY};
    struct chunk_writer writer = chunk_writer_start(&twin->screen, &view);
    size_t ends[12] = {writer.bytes.size};
    for (size_t i = 1; i < COUNT_OF(ends); i++) {
        twin_press(twin, test_format("%c", " i\033Lhj?\033Hkls"[i]));
        chunk_writer_add(&writer, (int64_t)i, &twin->screen);
        ends[i] = writer.bytes.size;
    }
    struct buffer chunk = writer.bytes;
    assert_int_equal(read_chunk(unpacker, buffer_bytes(&chunk)), 12);
    assert_int_equal(read_chunk(unpacker, (struct bytes){0}), 0);
    assert_int_equal(read_chunk(unpacker, bytes_after(buffer_bytes(&chunk), ends[0])), 0);
    assert_int_equal(read_chunk(unpacker, (struct bytes){chunk.data, chunk.size - 1}), 11);

    struct rng rng = rng_stream(4, "damage", 0);
    for (int i = 0; i < 2000; i++) {
        size_t at = (size_t)rng_below(&rng, (int)chunk.size);
        char was = chunk.data[at];
        chunk.data[at] = (char)rng_below(&rng, 256);
        int frames = read_chunk(unpacker, buffer_bytes(&chunk));
        assert_true(frames <= 12 && (at < ends[5] || frames >= 6));
        chunk.data[at] = was;
    }
    /* No pause, and then a frame with no cells: first one step on, and then none. */
    buffer_add(&chunk, "\x00\x95\x22\x01\x00\x00\x90\x00\x95\x22\x00\x00\x00\x90", 14);
    assert_int_equal(read_chunk(unpacker, buffer_bytes(&chunk)), 13);
    buffer_free(&chunk);
    unpacker_free(unpacker);
}

static struct point random_point(struct rng *rng, const struct screen *screen)
{
    int x = rng_below(rng, screen->map.width);
    return (struct point){x, rng_below(rng, screen->map.height)};
}

/* Numbers, strings and lists of every length that msgpack has a form for. */
static void change_at_random(struct rng *rng, struct screen *screen)
{
    screen->step += 1U << rng_below(rng, 20);
    screen->focus = random_point(rng, screen);
    for (int runs = rng_below(rng, 9); runs > 0; runs--) {
        const char *text = test_format("%0*d", 1 << rng_below(rng, 10), runs);
        struct point at = random_point(rng, screen);
        display_map_write(&screen->map, at, rng_below(rng, STYLE_MAX), text);
    }
    for (int marks = rng_below(rng, 12) - 4; marks > 0; marks--)
        screen_add_trail(screen, random_point(rng, screen), glyph_make(GLYPH_TRAP, marks));
    if (rng_percent(rng, 50))
        screen_add_message(screen, screen->step, 7, "¥trail");
    if (rng_percent(rng, 30))
        screen_set_ending(screen, &(struct ending){OUTCOME_DIED, "a trail", screen->step});
}

TEST(any_frame_comes_out_of_a_chunk_as_it_went_in)
{
    struct rng rng = rng_stream(6, "frames", 0);
    struct screen written = {0}, read = {0};
    struct view view = {VIEW_REPLAY};
    screen_reset(&written, 600, 300);
    struct chunk_writer writer = chunk_writer_start(&written, &view);
    struct chunk_reader reader = {unpacker_new(), buffer_bytes(&writer.bytes)};
    struct buffer in = {0}, out = {0};
    int64_t pause;
    assert_true(chunk_reader_take(&reader, &read, &pause));
    for (int i = 0; i < 300; i++) {
        screen_settle(&written);
        screen_settle(&read);
        in.size = out.size = writer.bytes.size = 0;
        change_at_random(&rng, &written);
        frame_encode_changes(&in, &written, &view);
        chunk_writer_add(&writer, i, &written);
        reader.rest = buffer_bytes(&writer.bytes);
        assert_true(chunk_reader_take(&reader, &read, &pause) && pause == i && chunk_reader_is_done(&reader));
        frame_encode_changes(&out, &read, &view);
        assert_true(bytes_equal(buffer_bytes(&in), buffer_bytes(&out)));
    }
    unpacker_free(reader.unpacker);
    buffer_free(&writer.bytes);
    buffer_free(&in);
    buffer_free(&out);
    screen_free(&written);
    screen_free(&read);
}

/* Stores keep these for good, so these bytes must always mean this. */
TEST(a_stored_chunk_keeps_its_meaning)
{
    static const char chunk[] =
        /* 0, [34, 7, 1, 0, [0, 0, 15, ".@."], {size: [3, 1]}] */
        "\x00\x96\x22\x07\x01\x00\x94\x00\x00\x0f\xa3.@.\x81\xa4size\x92\x03\x01"
        /* 120, [34, +1, +1, +0, [-1, +0, 15, ".@"]] */
        "\x78\x95\x22\x01\x01\x00\x94\xff\x00\x0f\xa2.@";
    struct chunk_reader reader = {unpacker_new(), {chunk, sizeof chunk - 1}};
    struct screen screen = {0};
    int64_t pause;
    assert_true(chunk_reader_take(&reader, &screen, &pause) && chunk_reader_take(&reader, &screen, &pause));
    assert_true(chunk_reader_is_done(&reader) && pause == 120 && screen.step == 8 && screen.focus.x == 2);
    assert_string_equal(screen_printed(&screen), "..@\n");
    screen_free(&screen);
    unpacker_free(reader.unpacker);
}
