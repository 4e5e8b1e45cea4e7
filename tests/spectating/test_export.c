
#include "common/byte_order.h"
#include "common/screen/printout.h"
#include "common/utf8.h"
#include "tests/spectating/company.h"
#include "tests/support/binary_file.h"
#include "tests/terminal/tty.h"

enum { MESSAGE_ROWS = 2, COLUMNS = 80, ROWS = 28 };

/* Quotes, a format, and what is left of control sequences once their first byte has been refused. */
#define HOSTILE "%s%n\"\\u001b[2J]0;x 世界"

struct ttyrec_record {
    int64_t microseconds;
    struct bytes output;
};

static struct ttyrec_record take_record(struct bytes *file)
{
    uint32_t header[3];
    REQUIRE(file->size >= sizeof header);
    memcpy(header, file->data, sizeof header);
    size_t size = little_endian_32(header[2]);
    REQUIRE(size <= 8192 && sizeof header + size <= file->size && little_endian_32(header[1]) < 1000000);
    struct ttyrec_record record = {little_endian_32(header[0]) * INT64_C(1000000) + little_endian_32(header[1]),
                                   {file->data + sizeof header, size}};
    REQUIRE(utf8_is_valid(record.output));
    *file = bytes_after(*file, sizeof header + size);
    return record;
}

static bool shows_map(const struct emulator *emulator, const struct display_map *map)
{
    for (struct point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++) {
            struct glyph glyph = display_map_get(map, at);
            struct emulated_cell cell = emulator_cell(emulator, (struct point){at.x, at.y + MESSAGE_ROWS});
            if (cell.code_point != glyph_code_point(glyph) ||
                (cell.code_point != ' ' && cell.foreground != (int)style_foreground(glyph_style(glyph))))
                return false;
        }
    return true;
}

static void assert_shows(struct emulator *emulator, const struct screen *screen)
{
    const char *text = emulator_text(emulator);
    bool has_news = screen->message_count > 0 && screen->messages[screen->message_count - 1].step == screen->step;
    bool may_cover_map = screen->panel || (screen->message_count > 3 && has_news &&
                                           screen->messages[screen->message_count - 4].step == screen->step);
    if (!may_cover_map && !shows_map(emulator, &screen->map))
        FAIL("at step %u, expected:\n%s\nbut got:\n%s", screen->step, screen_printed(screen), text);
    assert_contains(text, test_format("%s ", status_value(&screen->status, "Hp")));
    if (screen->panel)
        assert_contains(text, screen->panel->title);
    if (screen->prompt)
        assert_contains(text, test_format("%.8s", screen->prompt));
}

static struct history *play_on(const struct server *server, struct peer **player, int commands)
{
    struct rng rng = rng_stream(5, "export", 0);
    *player = peer_playing(server->address, "ada", WIZARD(13));
    struct history *history = history_new(*player);
    history_press(history, *player, test_format(MIGHT "%s<ctrl-g>6<enter><ctrl-d>", adventure_keys(&rng, commands)));
    return history;
}

TEST(a_ttyrec_shows_every_steps_screen_on_a_terminal)
{
    struct peer *player;
    struct history *history = play_on(server_start(NULL), &player, 200);
    struct bytes file = fetch_export(player, player->view.game, "ttyrec");
    struct emulator *emulator = emulator_new(COLUMNS, ROWS);
    struct ttyrec_record record = take_record(&file);
    assert_contains(test_format("%.*s", (int)record.output.size, record.output.data), "Player: ada\r\n");

    uint32_t step = 0;
    for (int redraws = 0; file.size > 0;) {
        int64_t time_before = record.microseconds;
        record = take_record(&file);
        assert_true(record.microseconds >= time_before);
        /* Each chunk starts by drawing the step before again. */
        bool is_redraw = strncmp(record.output.data, "\033[2J", 4) == 0;
        redraws += is_redraw;
        step += !is_redraw;
        emulator_feed(emulator, record.output);
        REQUIRE(redraws > 0 && step < history->count);
        assert_shows(emulator, &history->screens[step]);
    }
    assert_int_equal(step, history->count - 1);
}

static const char *export_to_file(struct peer *peer, int64_t game, const char *format)
{
    const char *path = test_format("%s/game.%s", test_folder(), format);
    test_write_bytes(path, fetch_export(peer, game, format));
    return path;
}

static struct emulator *play_with(const char *const *command)
{
    struct tty *tty = tty_start(command);
    assert_int_equal(tty_wait(tty), 0);
    struct emulator *emulator = emulator_new(COLUMNS, ROWS);
    emulator_feed(emulator, buffer_bytes(&tty->output));
    return emulator;
}

TEST(asciinema_and_ttyplay_play_the_exports)
{
    struct peer *player;
    play_on(server_start(NULL), &player, 40);
    const char *cast = export_to_file(player, player->view.game, "cast");
    const char *ttyrec = export_to_file(player, player->view.game, "ttyrec");
    assert_contains(test_read_file(cast), "{\"version\": 2, \"width\": 80, \"height\": 28, ");
    assert_contains(test_read_file(cast), "\"m\", \"Level 6\"]\n");
    const char *home = test_format("ASCIINEMA_CONFIG_HOME=%s", test_folder());
    assert_shows(play_with(ARGS(home, "asciinema", "play", "--speed", "1000", cast)), &player->screen);
    assert_shows(play_with(ARGS("ttyplay", "-n", ttyrec)), &player->screen);
}

TEST(offsets_count_bytes_and_may_come_in_any_order)
{
    struct server *server = server_start(NULL);
    struct peer *player;
    play_on(server, &player, 150);
    int64_t game = player->view.game;
    struct bytes whole = fetch_export(player, game, "cast");
    struct peer *other = peer_greeted(server->address);
    const size_t offsets[] = {whole.size - 10, 7, whole.size / 2};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        struct bytes piece = {0};
        while (piece.size == 0)
            REQUIRE(value_to_binary(value_field(peer_ask(other, EXPORT(game, "cast", offsets[i])), "bytes"), &piece));
        REQUIRE(offsets[i] + piece.size <= whole.size);
        assert_memory_equal(piece.data, whole.data + offsets[i], piece.size);
    }
    peer_refused(player, EXPORT(game, "cast", whole.size + 1), ERROR_INVALID);
    peer_refused(player, EXPORT(game, "gif", 0), ERROR_INVALID);
    peer_refused(player, EXPORT(game, "txt", 0), ERROR_STATE);
    peer_refused(player, EXPORT(game + 1, "cast", 0), ERROR_NOT_FOUND);
}

TEST(a_summary_has_the_map_the_pack_and_the_last_messages)
{
    struct peer *player;
    play_on(server_start(NULL), &player, 40);
    peer_press(player, "Qy");
    const char *summary = fetch_export(player, player->view.game, "txt").data;
    struct buffer map = {0};
    printout_map(&map, &player->screen.map, CHARSET_UTF8);
    buffer_text(&map);
    for (char *rest = map.data, *row; (row = strsep(&rest, "\n"));)
        assert_contains(summary, row);
    buffer_free(&map);
    assert_contains(summary, "Player   ada\nFate     quit, on level 6");
    assert_contains(summary, "Seed     13\n");
    assert_contains(summary, "mace");
    assert_contains(summary, player->screen.messages[player->screen.message_count - 1].text);
}

TEST(hostile_text_stays_text_in_the_client_the_log_and_the_exports)
{
    struct server *server = server_start(NULL);
    peer_refused(peer_greeted(server->address), REQUEST(LOGIN, .login.name = bytes_of("a\033[2J\nb")), ERROR_INVALID);
    struct peer *player = peer_playing(server->address, "ada", WIZARD(1));
    struct peer *bob = watching_as(server->address, "bob", "ada");
    struct tty *client = tty_start(ARGS((YENDOR), server->address, "--watch", "ada"));
    tty_await(client, "Following ada");

    peer_press(bob, "\"");
    const uint32_t controls[] = {'\033', '\n', 0x9b, 0x202e};
    for (size_t i = 0; i < COUNT_OF(controls); i++)
        peer_refused(bob, REQUEST(KEY, .key.chord = {controls[i]}), ERROR_INVALID);
    peer_press(bob, HOSTILE "<enter>");
    tty_await(client, "<bob> " HOSTILE);
    assert_contains(server_log(server), "name=bob player=ada text=\"%s%n\\\"\\\\u001b[2J]0;x 世界\"\n");
    assert_lacks(server_log(server), "\033");

    /* A name that the player gives to a potion is the one text of theirs that is recorded. */
    peer_press(player, "Cpotion of haste<enter>cf" HOSTILE "<enter>i");
    const char *home = test_format("ASCIINEMA_CONFIG_HOME=%s", test_folder());
    const char *cast = export_to_file(bob, player->view.game, "cast");
    const char *ttyrec = export_to_file(bob, player->view.game, "ttyrec");
    assert_contains(emulator_text(play_with(ARGS(home, "asciinema", "play", "--speed", "1000", cast))), HOSTILE);
    assert_contains(emulator_text(play_with(ARGS("ttyplay", "-n", ttyrec))), HOSTILE);
    peer_press(player, "<escape>");
    assert_shows(play_with(ARGS("ttyplay", "-n", export_to_file(bob, player->view.game, "ttyrec"))), &player->screen);
    peer_press(player, "............Qy");
    assert_lacks(fetch_export(bob, player->view.game, "txt").data, "\033");
}

TEST(a_level_of_another_size_resizes_the_cast)
{
    struct server *server = server_start(NULL);
    struct peer *player =
        peer_playing(server->address, "ada",
                     REQUEST(PLAY, .play = {.seed = number_of(1), .wizard = true, .dungeon = bytes_of("suites")}));
    struct display_map first = player->screen.map, *map = &player->screen.map;
    for (int depth = 2; depth <= 26 && map->width == first.width && map->height == first.height; depth++)
        peer_press(player, test_format("<ctrl-g>%d<enter>", depth));
    peer_press(player, "<ctrl-d>");
    int columns = int_max(map->width, COLUMNS), rows = map->height + MESSAGE_ROWS + 1;
    assert_contains(fetch_export(player, player->view.game, "cast").data,
                    test_format("\"r\", \"%dx%d\"]", columns, rows));

    struct emulator *emulator = emulator_new(columns, rows);
    for (struct bytes file = fetch_export(player, player->view.game, "ttyrec"); file.size > 0;)
        emulator_feed(emulator, take_record(&file).output);
    assert_shows(emulator, &player->screen);
}
