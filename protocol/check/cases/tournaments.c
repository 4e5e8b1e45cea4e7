/* Tournaments, where a server has them. */
#include <inttypes.h>

#include "protocol/check/cases/cases.h"

CASE_GROUP(tournament_cases);

enum { MOST_TRIED = 5 };

static const msgpack_object *list_tournaments(struct probe *probe)
{
    probe_send(probe, "[7, 'tournaments', {limit: %d}]", MOST_TRIED);
    int answer = probe_await_offered(probe, "an answer to the list request", "tournaments");
    if (answer == REPLY_ERROR && probe->reply.error == ERROR_INVALID)
        trial_skip(probe->trial, "the server has no tournaments");
    return value_field(probe_judge_ok(probe, answer, REQUEST_LIST), "rows");
}

static bool has_state(const msgpack_object *row, const char *state)
{
    struct bytes text;
    return value_to_text(value_field(row, "state"), &text) && bytes_equal(text, bytes_of(state));
}

CASE("tournament-rows", "each tournament has an id, dates and a state")
{
    const msgpack_object *rows = list_tournaments(player_visiting(trial));
    for (size_t i = 0; i < value_count(rows); i++) {
        const msgpack_object *row = value_at(rows, i);
        uint64_t id, opens, closes;
        EXPECT(trial, value_to_u64(value_field(row, "id"), &id), "a number as \"id\" in row %zu", i);
        EXPECT(trial,
               value_to_u64(value_field(row, "opens"), &opens) && value_to_u64(value_field(row, "closes"), &closes) &&
                   opens <= closes,
               "\"opens\", and \"closes\" no earlier, in row %zu", i);
        EXPECT(trial, has_state(row, "coming") || has_state(row, "open") || has_state(row, "over"),
               "a known \"state\" in row %zu", i);
    }
}

/* 0 if it is over, or there is no such row. */
static uint64_t id_while_sealed(struct probe *probe, size_t index)
{
    const msgpack_object *row = value_at(list_tournaments(probe), index);
    uint64_t id = 0;
    if (!has_state(row, "over"))
        value_to_u64(value_field(row, "id"), &id);
    return id;
}

CASE("tournament-standings", "standings show no seed before the close")
{
    struct probe *probe = player_visiting(trial);
    for (size_t i = 0; i < MOST_TRIED; i++) {
        uint64_t id = id_while_sealed(probe, i);
        if (!id)
            continue;
        const msgpack_object *rows =
            value_field(probe_ask(probe, "[7, 'scores', {tournament: '%" PRIu64 "'}]", id), "rows");
        EXPECT(trial, value_is_array(rows), "an array as \"rows\"");
        bool has_seed = false;
        for (size_t j = 0; j < value_count(rows); j++)
            has_seed |= value_is_given(value_field(value_at(rows, j), "seed"));
        /* It may have closed meanwhile. */
        EXPECT(trial, !has_seed || id_while_sealed(probe, i) != id,
               "no \"seed\" in the standings of tournament %" PRIu64, id);
    }
}

CASE("tournament-unknown", "an unknown tournament is refused, and ends no game")
{
    struct probe *probe = player_playing(trial);
    int64_t game = probe->view.game;
    list_tournaments(probe);
    probe_refused(probe, ERROR_NOT_FOUND, "[7, 'scores', {tournament: 'no such one'}]");
    probe_refused(probe, ERROR_NOT_FOUND, "[3, {new: true, tournament: 'no such one'}]");
    player_play(probe, "");
    EXPECT(trial, probe->view.game == game, "game %" PRId64 " to go on", game);
}
