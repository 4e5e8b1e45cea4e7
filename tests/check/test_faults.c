/* The checker can fail: each case catches a fault that is meant for it, and says what it expected instead. */
#include "common/memory.h"
#include "protocol/check/cases/cases.h"
#include "tests/check/proxy.h"

struct trap {
    const char *name, *expected;
    struct fault fault;
    const char *option; /* One more for the checker. */
};

/* For faults that leave the checker waiting. */
#define IMPATIENT "--timeout=1"

/* clang-format off */
static const struct trap traps[] = {
    {"hello-ok", "1 as \"version\"", {"'version': 1", "version: 2"}},
    {"hello-first", "[33, 7, \"state\"", {"33, 7, .*", "32, 7, {rows: []}]"}},
    {"hello-once", "[33, 1, \"state\"", {"33, 1, .*", "32, 1]"}},
    {"error-version", "[33, 1, \"version\"", {"4294967297", "1", IN_REQUESTS}},
    {"error-state", "[33, 5, \"state\"", {"5, 'state'", "0, state"}},
    {"ping-ok", "[32, 8", {"^.32, 8.*", ""}, IMPATIENT},
    {"answer-order", "[32, 7", {"^.32, 7", .mischief = REORDER}},
    {"error-goes-on", "[32, 8", {"not_found", .mischief = HANG_UP}},
    {"server-messages", "(server-messages)", {"'state', .*", "state]"}},
    {"server-text", "(server-text)", {"The lists", "\\u009b"}},

    {"stream-split", "[32, 1", {"", .where = IN_REQUESTS, LOSE_PIECES}, IMPATIENT},
    {"stream-burst", "[32, 8", {"", .where = IN_REQUESTS, LOSE_REST}, IMPATIENT},
    {"error-malformed", "to close", {"", .mischief = STAY_OPEN}, IMPATIENT},
    {"close-in-order", "[32, 7", {"^.32, 7.*", ""}},
    {"size-edge", "[32, 8", {"^.8, ..,", "[8, {}, 0,", IN_REQUESTS}},
    {"error-too-large", "[33, 0, \"too_large\"", {"^.8, .., ' ", "[8, {}, \"", IN_REQUESTS}},
    {"size-claimed", "[33, 0, \"too_large\"", {"too_large", "malformed", .connection = 4}},
    {"depth-edge", "[32, 8", {"\\[1]", "[[1]]", IN_REQUESTS}},
    {"depth-past", "[33, 0, \"too_large\"", {"\\[1]", "1", IN_REQUESTS}},

    {"encoding-integers", "[33, 1, \"version\"", {"99", "-99", IN_REQUESTS, .bytes = "<92 d2>"}},
    {"encoding-floats", "[33, 5, \"state\"", {"7\\.0, .'seen", "7.5, {\"seen", IN_REQUESTS}},
    {"encoding-text", "[33, 4, \"not_found\"", {"Check", "", IN_REQUESTS, .bytes = "<92 04 db>"}},
    {"encoding-containers", "[33, 7, \"invalid\"", {"'all'", "null", IN_REQUESTS, .bytes = "<dd>"}},
    {"optional-fields", "[32, 7", {"'games', null", "games, 0", IN_REQUESTS}},
    {"unknown-fields", "[32, 7", {"Limit", "limit", IN_REQUESTS}},
    {"unknown-elements", "[32, 7", {".'limit': 0., ", "", IN_REQUESTS}},
    {"unknown-request", "[33, 264, \"invalid\"", {"264", "8", IN_REQUESTS}},
    {"error-invalid", "[33, 7, \"invalid\"", {"'1'", "1", IN_REQUESTS}},
    {"form-first", "[33, 3, \"invalid\"", {"3, 'invalid'", "3, state"}},
    {"number-range", "[33, 7, \"invalid\"", {"1\\.5", "1", IN_REQUESTS}},
    {"text-utf8", "[33, 1, \"invalid\"", {"client", "client", IN_REQUESTS}},
    {"name-form", "[33, 4, \"invalid\"", {"9lives", "lives", IN_REQUESTS}},

    {"login-ok", "as \"name\"", {"'name': 'C", "name: \"c"}},
    {"login-once", "[33, 2, \"state\"", {"33, 2, .*", "32, 2]"}},
    {"name-case", "as \"name\"", {"Check", "CHECK", .connection = 2}},
    {"error-denied", "[33, 10, \"denied\"", {"33, 10, .*", "32, 10]"}},

    {"play-ok", "a keyframe", {"^.34.*", ""}},
    {"frame-focus", "at the focus", {"^.34, 0, [0-9]+", "[34, 0, 0"}},
    {"frame-status", "\"Arm\"", {"'Arm'", "AC"}},
    {"play-resume", "their prompt", {"'prompt'", "later", .connection = 2}},
    {"play-resumed", "true as \"resumed\"", {"'resumed': true", "resumed: false"}},
    {"play-game", "[33, 3, \"not_found\"", {"'game'", "later", IN_REQUESTS}},
    {"play-dungeon", "[33, 3, \"not_found\"", {"'dungeon'", "later", IN_REQUESTS}},
    {"view-kept", "[32, 8", {"^.5, 'escape', 0", "[5, escape", IN_REQUESTS}},
    {"stream-ahead", "at step 1", {"^.5.*", "", IN_REQUESTS, .connection = 2}},
    {"bye-replaced", "[35, \"replaced\"", {".*replaced.*", ""}},
    {"bye-left", "[35, \"left\"", {"'left'", "kicked"}},
    {"play-new", "another number", {"'new'", "later", IN_REQUESTS}},
    {"play-seed", "the seed is the same", {"7426, 'new'", "1, new", IN_REQUESTS}},

    {"key-step", "at step 2", {"^.5, 'center'.*", "", IN_REQUESTS}},
    {"key-frame", "a frame, without a ping", {"^.34, 1,.*", ""}, IMPATIENT},
    {"answer-after-keys", "at step 2", {"^.34, 2,", .mischief = REORDER}},
    {"key-forms", "[32, 8", {"pagedown", "pgdn", IN_REQUESTS}},
    {"key-invalid", "at step 1", {"'s', 1]", "s, 1] [5, escape, 0]", IN_REQUESTS}},
    {"key-burst", "at step 120", {"^.5, 'escape'.*", "", IN_REQUESTS, .after = 100}},
    {"key-seen", "a panel", {"'[?]'", "escape", IN_REQUESTS}},
    {"key-help", "to close the panel", {"'panel': null", "later: null"}},
    {"key-quit", "end nothing yet", {"'Q', 0]", "Q, 0] [5, y, 0]", IN_REQUESTS}},
    {"frame-form", "wrong cells", {"^.34, 2, [0-9]+, [0-9]+, .", "[34, 2, 0, 0, [79, 0, 7, ab, "}},
    {"frame-exact", "cells at 0, 0", {"^.34, 2, [0-9]+, [0-9]+, .", "[34, 2, 0, 0, [0, 0, 7, x, "}},

    {"facts-vitals", "\"depth\"", {"'depth': 1", "depth: 2"}},
    {"facts-nearby", "inside the map", {"'places': .", "places: [[80, 0, a, 7, b, c]], later: ["}},
    {"facts-pack", "one letter", {"'letter': 'b'", "letter: a"}},
    {"facts-choices", "among the choices", {"'y', 0", "z, 0"}},
    {"describe-ok", "as \"text\"", {"'text'", "later"}},
    {"key-point", "at step 5", {"^.5, 'click', 0, .*", "", IN_REQUESTS}},

    {"error-not-found", "[33, 4, \"not_found\"", {"not_found", "not-found"}},
    {"watch-ok", "their panel", {"'panel'", "later", .connection = 2}},
    {"watch-same", "their prompt", {"'prompt': '", "later: \"", .connection = 3}},
    {"watch-only", "at step 1", {"'escape', 0]", "s, 0] [5, escape, 0]", IN_REQUESTS, .connection = 1}},
    {"overlay-key", "an overlay in answer", {"^.36.*", ""}},
    {"overlay-form", "(overlay-form)", {"'notice': ", "notice: 1, later: "}},
    {"watch-leave", "[35, \"left\"", {"^.35.*", ""}},
    {"watch-slow", "a frame of step", {"^.34.*", "", .connection = 2, .after = 10}, IMPATIENT},

    {"list-rows", "an array as \"rows\"", {"'rows'", "games"}},
    {"list-unknown", "[33, 7, \"invalid\"", {"no such list", "games", IN_REQUESTS}},
    {"list-games", "who is playing", {"'name': 'Check", "name: \"Other", .connection = 2}},
    {"list-page", "0 rows", {"4294967296", "0", IN_REQUESTS}},
    {"lobby-ok", "kind is \"lobby\"", {"'kind': 'lobby'", "kind: play"}},
    {"lobby-key", "a frame or an overlay", {"^.5.*", "", IN_REQUESTS}},
    {"view-change", "at step 0", {"^.6]", "[5, escape, 0] [6]", IN_REQUESTS}},
    {"lobby-return", "a keyframe of the lobby", {"'kind': 'lobby'", "kind: play", .after = 1}},

    {"party-new", "the overlay's \"party\"", {"'party': '", "later: \"", .after = 1}},
    {"party-own-game", "the account's own game", {"^.3, .'seed'", "[3, {new: true, seed", IN_REQUESTS, .after = 1}},
    {"party-resume", "true as \"resumed\"", {"'resumed': true", "resumed: false", .connection = 2}},
    {"party-unknown", "[33, 3, \"not_found\"", {"not_found", "denied"}},
    {"party-secret", "no code", {"^.32, 4, .", "[32, 4, {party: a, "}},
    {"party-seats", "one row fewer", {"'give_up'", "later", IN_REQUESTS}},
    {"party-join", "as \"game\"", {"'party': '", "new_party: true, later: \"", IN_REQUESTS}},
    {"facts-friends", "the friend's name", {"'friends'", "later"}},
    {"party-hero", "a hero who was not there", {"'hero'", "later", IN_REQUESTS}},

    {"tournament-rows", "a number as \"id\"", {"'rows': .", "rows: [{}"}},
    {"tournament-standings", "no \"seed\"", {"^.3[23], 7, .*", "[32, 7, {rows: [{id: 1, seed: 1}]}]"}},
    {"tournament-unknown", "[33, 3, \"not_found\"", {"'tournament'", "later", IN_REQUESTS, .after = 1}},

    {"end-frame", "the end's \"seed\"", {"'seed': 7426", "seed: 1"}},
    {"end-final", "[33, 3, \"not_found\"", {"33, 3, .*", "32, 3]"}},
    {"end-stays", "[35, \"left\"", {"'enter'", "tab", IN_REQUESTS}, IMPATIENT},
    {"end-watched", "their end", {"'end'", "later", .connection = 2}},
    {"replay-seek", "paused there", {"'playing': false", "playing: true"}},
    {"replay-ok", "a view with", {"'replay', 'game'", "replay, later"}},
    {"replay-unknown", "[33, 9, \"not_found\"", {"not_found", "invalid"}},
    {"export-ok", "binary as \"bytes\"", {"'bytes': [^}]*.", "bytes: text"}},
    {"export-format", "[33, 11, \"invalid\"", {"no such format", "txt", IN_REQUESTS}},
    {"export-unknown", "[33, 11, \"not_found\"", {"not_found", "denied"}},

    {"bye-idle", "[35, \"idle\"", {"^.35.*", ""}, "--given=hello_seconds=1"},
    /* Here the fault is that the server does not do what the checker is told that it will. */
    {"error-limit", "[33, 0, \"limit\"", {0}, "--given=max_connections=3"},
    {"error-unavailable", "within 20 new games", {0}, "--given=full_disk"},
    {"bye-login", "[35, \"login\"", {"^.32, 1", .mischief = HANG_UP}, "--given=closing"},
    {"guests-none", "[33, 4, \"denied\"", {"'version'", "guests: false, version"}},
    {"invitation-wrong", "[33, 2, \"invalid\"", {"'version'", "registration: false, version"}},
    {"bye-shutdown", "[35, \"shutdown\"", {"^.32, 1", .mischief = HANG_UP}, "--given=shutdown"},
};

static const struct trap password_traps[] = {
    {"register-taken", "[33, 2, \"denied\"", {"33, 2, .*", "32, 2]"}},
    {"register-password", "[33, 2, \"invalid\"", {"'password': ''", "password: a", IN_REQUESTS}},
    {"login-password", "[32, 2", {"𝄞", "?", IN_REQUESTS, .connection = 2}},
    {"login-wrong-password", "[33, 2, \"denied\"", {"'password': '[^,]*'", "password: short", IN_REQUESTS}},
    {"login-no-secret", "[33, 10, \"state\"", {"33, 10, 'state'", "33, 10, invalid"}},
    {"login-unknown", "[33, 2, \"not_found\"", {"not_found", "denied"}},
    {"login-token", "[32, 2", {"'token': '.", "token: \""}},
    {"login-wrong-token", "[33, 2, \"denied\"", {"33, 2, .*", "32, 2]"}},
    {"account-empty", "[33, 10, \"invalid\"", {"^.10]", "[10, {revoke: true}]", IN_REQUESTS}},
    {"account-password", "[33, 2, \"denied\"", {"'new_password'", "revoke: true, later", IN_REQUESTS}},
    {"bye-kicked", "[35, \"kicked\"", {"'kicked'", "left"}},
    {"account-revoke", "[33, 2, \"denied\"", {"33, 2, .*", "32, 2]"}},
    {"login-limit", "[33, 2, \"limit\"", {0}, "--given=failed_logins=1"},
};
/* clang-format on */

static bool is_caught(const struct server *server, const struct trap *trap)
{
    struct run_result result = proxy_run_checker(server, &trap->fault, ARGS("--filter", trap->name, trap->option));
    const char *expected = strstr(result.output, "   expected ");
    if (result.status == 1 && expected && strstr(expected, trap->expected))
        return true;
    print_error("%s was to fail, expecting %s:\n%s%s\n", trap->name, trap->expected, result.output, result.errors);
    return false;
}

static void assert_all_caught(const struct server *server, const struct trap *list, size_t count)
{
    size_t caught = 0;
    for (size_t i = 0; i < count; i++)
        caught += is_caught(server, &list[i]);
    assert_int_equal(caught, count);
}

TEST(the_proxy_does_no_harm_of_its_own)
{
    struct run_result result = proxy_run_checker(server_start(NULL), &(struct fault){0}, ARGS(NULL));
    assert_status(result, 0);
}

TEST(each_fault_is_caught_by_its_case)
{
    assert_all_caught(server_start(ARGS("hello_seconds=1")), traps, COUNT_OF(traps));
}

TEST(each_fault_with_passwords_is_caught_by_its_case)
{
    assert_all_caught(server_start(ARGS("auth=password")), password_traps, COUNT_OF(password_traps));
}

static bool has_trap(const struct trap *list, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(list[i].name, name) == 0)
            return true;
    return false;
}

TEST(every_case_has_a_fault)
{
    for (size_t i = 0; case_at(i); i++)
        if (!has_trap(traps, COUNT_OF(traps), case_at(i)->name) &&
            !has_trap(password_traps, COUNT_OF(password_traps), case_at(i)->name))
            FAIL("nothing shows that %s can fail", case_at(i)->name);
}
