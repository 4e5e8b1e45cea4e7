/* Parties. Each case has one of its own, and leaves it for good. */
#include <inttypes.h>

#include "protocol/check/cases/cases.h"

CASE_GROUP(party_cases);

enum { CODE_SIZE = 256 };

struct party {
    struct probe *founder;
    int64_t game;
    char code[CODE_SIZE];
};

static void expect_way_in(struct probe *probe, const msgpack_object *ok, const struct party *party, bool resumes)
{
    int64_t game;
    char code[CODE_SIZE];
    bool is_resumed = false;
    value_to_bool(value_field(ok, "resumed"), &is_resumed);
    EXPECT(probe->trial, value_to_i64(value_field(ok, "game"), &game) && game == party->game, "%" PRId64 " as \"game\"",
           party->game);
    EXPECT(probe->trial, value_to_plain(value_field(ok, "party"), code, sizeof code) && !strcmp(code, party->code),
           "the code as \"party\"");
    EXPECT(probe->trial, is_resumed == resumes, "%s as \"resumed\"", resumes ? "true" : "false");
    screens_expect_keyframe(probe, VIEW_PLAY);
    probe_sync(probe);
}

/* From the shared game, which a server without parties would only resume. */
static struct party start_party(struct trial *trial)
{
    struct party party = {player_playing(trial)};
    const msgpack_object *ok = probe_ask(party.founder, "[3, {new_party: true, seed: %d}]", PLAYER_SEED);
    if (!value_is_given(value_field(ok, "party")))
        trial_skip(trial, "the server has no parties");
    EXPECT(trial,
           value_to_plain(value_field(ok, "party"), party.code, sizeof party.code) && *party.code &&
               value_to_i64(value_field(ok, "game"), &party.game),
           "text as \"party\", and a number as \"game\"");
    expect_way_in(party.founder, ok, &party, false);
    return party;
}

static void enter(struct probe *probe, const struct party *party, bool resumes)
{
    probe_send_request(probe, &(struct request){REQUEST_PLAY, .play.party = bytes_of(party->code)});
    expect_way_in(probe, probe_expect_ok(probe, REQUEST_PLAY), party, resumes);
}

static void quit(struct probe *probe)
{
    screens_press(probe, "Qy");
    EXPECT(probe->trial, probe->screen.ending.outcome == OUTCOME_QUIT, "a frame with an \"end\" after Q and y");
}

CASE("party-new", "a new party is another game, with a code")
{
    struct party party = start_party(trial);
    EXPECT(trial, party.game != trial->player->game, "a game of another number");
    const char *shown = party.founder->overlay.party;
    EXPECT(trial, shown && strcmp(shown, party.code) == 0, "the code as the overlay's \"party\"");
    quit(party.founder);
}

CASE("party-own-game", "a seat leaves the account's own game as it was")
{
    struct party party = start_party(trial);
    int64_t own = trial->player->game;
    quit(party.founder);
    player_play(party.founder, "");
    EXPECT(trial, trial->player->game == own, "the account's own game, %" PRId64, own);
}

CASE("party-resume", "the code, or the game, leads back to the seat")
{
    struct party party = start_party(trial);
    struct probe *second = player_logged_in(trial);
    enter(second, &party, true);
    probe_expect_bye(party.founder, BYE_REPLACED);
    expect_way_in(second, probe_ask(second, "[3, {game: %" PRId64 "}]", party.game), &party, true);
    quit(second);
}

CASE("party-unknown", "a wrong code leads nowhere")
{
    struct party party = start_party(trial);
    quit(party.founder);
    probe_refused(party.founder, ERROR_NOT_FOUND, "[3, {party: '%s'}]", trial->player->stranger);
}

CASE("party-secret", "a spectator is not told the code")
{
    struct party party = start_party(trial);
    struct probe *spectator = probe_greeted(trial);
    probe_send(spectator, "[4, '%s']", trial->player->name);
    const msgpack_object *ok =
        probe_await_answer(spectator, "an answer to the watch request") == REPLY_OK ? spectator->reply.fields : NULL;
    bool is_told = value_field(ok, "party");
    probe_sync(spectator);
    const struct overlay *overlay = &spectator->overlay;
    is_told |= overlay->party || (overlay->notice && strstr(overlay->notice, party.code));
    for (int i = 0; i < spectator->screen.message_count; i++)
        is_told |= strstr(spectator->screen.messages[i].text, party.code) != NULL;
    quit(party.founder);
    EXPECT(trial, !is_told, "no code in what a spectator is sent");
}

CASE("party-seats", "an account's seats are listed, and can be given up")
{
    struct party party = start_party(trial);
    const msgpack_object *rows = value_field(probe_ask(party.founder, "[16]"), "rows");
    size_t count = value_count(rows);
    int64_t game;
    EXPECT(trial, value_to_i64(value_field(value_at(rows, 0), "game"), &game) && game == party.game,
           "the new party as the first row");
    rows = value_field(probe_ask(party.founder, "[16, {give_up: %" PRId64 "}]", game), "rows");
    EXPECT(trial, value_count(rows) == count - 1, "one row fewer");
    probe_refused(party.founder, ERROR_NOT_FOUND, "[16, {give_up: %" PRId64 "}]", game);
}

/* The second account, which is made when a case first needs it. */
static struct probe *friend_logged_in(struct trial *trial, struct party *party)
{
    struct player *player = trial->player;
    struct player friend = {.uses_passwords = player->uses_passwords, .has_account = *player->friend.name};
    if (!friend.has_account) {
        memcpy(player->friend.name, player->stranger, NAME_SIZE);
        player->friend.name[NAME_SIZE - 2] = '-';
        player_invent_password(player->friend.password);
    }
    memcpy(friend.name, player->friend.name, sizeof friend.name);
    memcpy(friend.password, player->friend.password, sizeof friend.password);
    struct probe *probe = probe_greeted(trial);
    struct request login = player_login_request(&friend);
    probe_send_request(probe, &login);
    if (probe_await_answer(probe, "an answer to the login") == REPLY_OK)
        return probe;
    quit(party->founder);
    trial_skip(trial, "cannot have a second account");
}

CASE("party-join", "a friend joins by the code, and goes on when the founder quits")
{
    struct party party = start_party(trial);
    struct probe *friend = friend_logged_in(trial, &party);
    enter(friend, &party, false);
    screens_press(party.founder, "?");
    uint32_t step = party.founder->screen.step;
    screens_press(friend, "<escape>");
    EXPECT(trial, friend->screen.step > step && !friend->screen.panel, "a later step, and none of the founder's panel");
    screens_press(party.founder, "<escape>");
    quit(party.founder);
    probe_sync(friend);
    EXPECT(trial, !friend->screen.ending.outcome, "no \"end\" for the friend");
    quit(friend);
}

CASE("facts-friends", "each hero's Screen names the other, and a lone hero's nobody")
{
    struct party party = start_party(trial);
    const struct fact_rows *friends = &party.founder->screen.facts.lists[FACT_FRIENDS];
    int count_alone = friends->count;
    struct probe *friend = friend_logged_in(trial, &party);
    enter(friend, &party, false);
    probe_sync(party.founder);
    bool is_named = friends->count == 1 && strcmp(friends->friends[0].name, friend->view.name) == 0;
    quit(friend);
    quit(party.founder);
    EXPECT(trial, count_alone == 0 && is_named, "no row of \"friends\" alone, and then one with the friend's name");
}

CASE("party-hero", "a replay shows the hero who is named")
{
    struct party party = start_party(trial);
    struct probe *reader = player_logged_in(trial);
    probe_send(reader, "[9, %" PRId64 ", {hero: '%s'}]", party.game, trial->player->stranger);
    bool is_refused = probe_await_answer(reader, "an answer to the replay request") == REPLY_ERROR;
    probe_send(reader, "[9, %" PRId64 ", {hero: '%s'}]", party.game, trial->player->name);
    int answer = probe_await_answer(reader, "an answer to the replay request");
    quit(party.founder);
    EXPECT(trial, is_refused, "an error for a hero who was not there");
    if (answer != REPLY_OK)
        trial_skip(trial, "the server offers no replay of this game");
    screens_expect_keyframe(reader, VIEW_REPLAY);
    player_expect_own_view(reader, party.game);
}
