/* Lists and the lobby. */
#include <strings.h>

#include "protocol/check/cases/cases.h"

CASE_GROUP(list_cases);

static const msgpack_object *expect_rows(struct trial *trial, const msgpack_object *fields)
{
    const msgpack_object *rows = value_field(fields, "rows");
    struct bytes name;
    EXPECT(trial, value_is_array(rows), "an array as \"rows\"");
    for (size_t i = 0; i < value_count(rows); i++)
        EXPECT(trial, value_to_text(value_field(value_at(rows, i), "name"), &name), "a \"name\" in row %zu", i);
    return rows;
}

CASE("list-rows", "games and scores are listed, each row with a name")
{
    struct probe *probe = player_visiting(trial);
    expect_rows(trial, probe_ask(probe, "[7, 'games']"));
    expect_rows(trial, probe_ask(probe, "[7, 'scores']"));
}

CASE("list-unknown", "an unknown list is refused")
{
    struct probe *probe = player_visiting(trial);
    probe_refused(probe, ERROR_INVALID, "[7, 'no such list']");
    probe_refused(probe, ERROR_INVALID, "[7, '']");
}

static bool has_row_for(const msgpack_object *rows, const char *name)
{
    for (size_t i = 0; i < value_count(rows); i++) {
        char listed[NAME_SIZE + 1];
        value_to_plain(value_field(value_at(rows, i), "name"), listed, sizeof listed);
        if (strcasecmp(listed, name) == 0)
            return true;
    }
    return false;
}

CASE("list-games", "a game that is being played is listed")
{
    enum { MOST_PAGES = 50, PAGE_ROWS = 1000 };
    player_playing(trial);
    struct probe *probe = player_visiting(trial);
    size_t offset = 0;
    for (int page = 0; page < MOST_PAGES; page++) {
        const msgpack_object *rows =
            expect_rows(trial, probe_ask(probe, "[7, 'games', {limit: %d, offset: %zu}]", PAGE_ROWS, offset));
        if (has_row_for(rows, trial->player->name))
            return;
        EXPECT(trial, value_count(rows) > 0, "a row for %s, who is playing", trial->player->name);
        offset += value_count(rows);
    }
    trial_skip(trial, "the list is too long to search");
}

static void expect_row_count(struct probe *probe, const char *fields, size_t count)
{
    const msgpack_object *rows = expect_rows(probe->trial, probe_ask(probe, "[7, 'games', {%s}]", fields));
    EXPECT(probe->trial, value_count(rows) == count, "%zu rows", count);
}

CASE("list-page", "a list keeps to its limit and offset")
{
    struct probe *probe = player_playing(trial);
    expect_row_count(probe, "limit: 0", 0);
    expect_row_count(probe, "limit: 1", 1);
    expect_row_count(probe, "offset: 4294967296", 0);
    expect_row_count(probe, "limit: 2, offset: 18446744073709551615", 0);
}

static void enter_lobby(struct probe *probe)
{
    probe_send(probe, "[6]");
    int answer = probe_await_offered(probe, "an answer to the lobby request", "lobby");
    probe_judge_ok(probe, answer, REQUEST_LOBBY);
    screens_expect_keyframe(probe, VIEW_LOBBY);
}

CASE("lobby-ok", "the lobby needs no login, and starts with a keyframe")
{
    enter_lobby(player_visiting(trial));
}

CASE("lobby-key", "a key in the lobby is answered")
{
    struct probe *probe = player_visiting(trial);
    enter_lobby(probe);
    size_t changes = probe->frames + probe->overlays;
    screens_press(probe, IDLE_KEY);
    EXPECT(trial, probe->frames + probe->overlays > changes, "a frame or an overlay in answer to the key");
}

CASE("view-change", "another view takes the game's keys, and the game waits")
{
    struct probe *probe = player_playing(trial);
    uint32_t step = probe->screen.step;
    enter_lobby(probe);
    screens_press(probe, IDLE_KEY);
    player_play(probe, "");
    screens_expect_step(probe, step);
}

CASE("lobby-return", "leaving a game goes back to the lobby, for one who has been there")
{
    struct probe *probe = player_playing(trial);
    enter_lobby(probe);
    player_play(probe, "");
    screens_press(probe, "S");
    EXPECT(trial, probe->view.kind == VIEW_LOBBY, "a keyframe of the lobby after S");
}
