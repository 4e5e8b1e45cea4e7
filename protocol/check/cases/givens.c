/* Answers that a healthy server with roomy limits never gives. Each runs only if the user, or the hello, says
 * that this one will. */
#include <stdio.h>

#include "common/memory.h"
#include "protocol/check/cases/cases.h"

CASE_GROUP(given_cases);

static int need_given(struct trial *trial, int fact, const char *spelling)
{
    if (!fact)
        trial_skip(trial, "needs --given %s", spelling);
    return fact;
}

static bool is_error(const struct probe *probe, int answer, enum error_code code)
{
    return answer == REPLY_ERROR && probe->reply.error == code;
}

static struct probe *greeted_where_off(struct trial *trial, const char *field)
{
    struct probe *probe = probe_greeted(trial);
    if (!probe_says_off(probe, field))
        trial_skip(trial, "the server's hello does not have %s: false", field);
    return probe;
}

CASE("guests-none", "a server for members shows nothing before a login")
{
    struct probe *probe = greeted_where_off(trial, "guests");
    probe_refused(probe, ERROR_DENIED, "[4, '%s']", trial->player->name);
    static const char *const others[] = {"[7, 'games']", "[7, 'scores']", "[9, 1]", "[11, 1, 'cast']"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        probe_refused(probe, ERROR_DENIED, "%s", others[i]);
}

CASE("invitation-wrong", "a code that was never handed out lets nobody in")
{
    probe_refused(greeted_where_off(trial, "registration"), ERROR_INVALID,
                  "[2, '%s', {password: 'open sesame', register: true, invitation: '0000-0000-0000'}]",
                  trial->player->stranger);
}

CASE("bye-idle", "a connection that never finishes its hello is told why it is closed")
{
    static const char wanted[] = "[35, \"idle\", …]";
    int seconds = need_given(trial, trial->options->givens.hello_seconds, "hello_seconds=N");
    struct probe *probe = probe_connect(trial);
    probe_send(probe, "<92 01>");
    int answer = probe_read(probe, trial_deadline(trial) + seconds * INT64_C(1000), wanted);
    EXPECT(trial, answer == REPLY_BYE && probe->reply.bye == BYE_IDLE, "%s", wanted);
    probe_expect_close(probe);
}

CASE("login-limit", "wrong passwords are slowed")
{
    int most = need_given(trial, trial->options->givens.failed_logins, "failed_logins=N");
    if (trial->player->is_borrowed)
        trial_skip(trial, "it would lock the account that was lent");
    player_logged_in(trial);
    if (!trial->player->uses_passwords)
        trial_skip(trial, "the server uses no passwords");
    struct probe *probe = player_greeted(trial);
    for (int guess = 0; guess <= most; guess++) {
        probe_send(probe, "[2, '%s', {password: 'a wrong guess'}]", trial->player->name);
        int answer = probe_await_answer(probe, "an answer to the login");
        bool is_slowed = guess == most || is_error(probe, answer, ERROR_LIMIT);
        probe_judge_error(probe, answer, REQUEST_LOGIN, is_slowed ? ERROR_LIMIT : ERROR_DENIED);
        if (is_slowed)
            break;
    }
    probe_sync(probe);
}

CASE("error-limit", "a full server says so, and goes on serving those who are in")
{
    int most = need_given(trial, trial->options->givens.max_connections, "max_connections=N");
    struct probe **probes = trial_alloc(trial, (size_t)(most + 1) * sizeof(struct probe *), NULL);
    int count = 0, answer = REPLY_OK;
    for (; count <= most && answer == REPLY_OK; count++) {
        probes[count] = probe_connect(trial);
        probe_send(probes[count], "[1, 1]");
        answer = probe_await_answer(probes[count], "an answer to hello");
    }
    probe_judge_error(probes[count - 1], answer, 0, ERROR_LIMIT);
    probe_expect_close(probes[count - 1]);
    /* Those who were in are still served, and leave room for the cases after. */
    for (int i = 0; i < count; i++) {
        if (i < count - 1)
            probe_sync(probes[i]);
        probe_hang_up(probes[i]);
    }
}

/* Returns false for an ok. */
static bool is_unavailable(struct probe *probe, int request)
{
    int answer = probe_await_answer(probe, "an answer");
    if (answer != REPLY_OK)
        probe_judge_error(probe, answer, request, ERROR_UNAVAILABLE);
    return answer != REPLY_OK;
}

CASE("error-unavailable", "a server that cannot store says so, and goes on")
{
    /* A store that cannot grow may still have some room inside. */
    enum { MOST_GAMES = 20 };
    need_given(trial, trial->options->givens.full_disk, "full_disk");
    if (trial->player->is_borrowed)
        trial_skip(trial, "it could leave a game in the account that was lent");
    struct probe *probe = player_greeted(trial);
    struct request login = player_login_request(trial->player);
    bool is_full = is_unavailable(probe, probe_send_request(probe, &login));
    trial->player->has_account |= !is_full;
    for (int games = 0; !is_full && games < MOST_GAMES; games++) {
        is_full = is_unavailable(probe, probe_send(probe, "[3, {new: true, seed: %d}]", PLAYER_SEED));
        trial->player->may_have_game |= !is_full;
    }
    EXPECT(trial, is_full, "[33, 3, \"unavailable\", …] within %d new games", MOST_GAMES);
    probe_sync(probe);
}

CASE("bye-login", "a server that stops having guests says so")
{
    need_given(trial, trial->options->givens.closing, "closing");
    struct probe *probe = probe_greeted(trial);
    fprintf(stderr, "yendor-check: close the server to guests now, within %d s\n", trial->options->timeout_seconds);
    probe_expect_bye(probe, BYE_LOGIN);
}

CASE("bye-shutdown", "a server that stops says so")
{
    need_given(trial, trial->options->givens.shutdown, "shutdown");
    player_end_any_game(trial);
    struct probe *probe = probe_greeted(trial);
    fprintf(stderr, "yendor-check: stop the server now, within %d s\n", trial->options->timeout_seconds);
    probe_expect_bye(probe, BYE_SHUTDOWN);
}
