/* Logins, passwords and tokens. All of these together guess wrong only three times, since servers count. */
#include <ctype.h>
#include <strings.h>

#include "common/utf8.h"
#include "protocol/check/cases/cases.h"

CASE_GROUP(account_cases);

static void expect_own_name(struct trial *trial, const msgpack_object *fields)
{
    char name[NAME_SIZE + 1];
    const struct player *player = trial->player;
    value_to_plain(value_field(fields, "name"), name, sizeof name);
    /* The user may have spelt a borrowed name otherwise than its owner did. */
    EXPECT(trial, (player->is_borrowed ? strcasecmp : strcmp)(name, player->name) == 0, "\"%s\" as \"name\"",
           player->name);
}

CASE("login-ok", "a newcomer gets in, and is told the name")
{
    expect_own_name(trial, player_logged_in(trial)->reply.fields);
}

CASE("login-once", "a second login is refused")
{
    struct probe *probe = player_logged_in(trial);
    struct request again = player_login_request(trial->player);
    probe_expect_error(probe, probe_send_request(probe, &again), ERROR_STATE);
}

/* A connection that has not logged in, to a server where the player has an account. */
static struct probe *outsider(struct trial *trial)
{
    if (!trial->player->has_logged_in)
        player_logged_in(trial);
    return player_greeted(trial);
}

CASE("name-case", "a name is the same in any letter case")
{
    struct probe *probe = outsider(trial);
    char shouted[NAME_SIZE];
    for (size_t i = 0; i < NAME_SIZE; i++)
        shouted[i] = (char)toupper(trial->player->name[i]);
    struct request login = player_login_request(trial->player);
    login.login.name = bytes_of(shouted);
    expect_own_name(trial, player_log_in(probe, &login));
}

static struct probe *outsider_with_passwords(struct trial *trial)
{
    struct probe *probe = outsider(trial);
    if (!trial->player->uses_passwords)
        trial_skip(trial, "the server uses no passwords");
    return probe;
}

static struct request login_by_password(const char *name, const char *password)
{
    return (struct request){REQUEST_LOGIN, .login = {.name = bytes_of(name), .password = bytes_of(password)}};
}

static struct request login_by_token(const char *name, const char *token)
{
    return (struct request){REQUEST_LOGIN, .login = {.name = bytes_of(name), .token = bytes_of(token)}};
}

static void expect_kept_out(struct probe *probe, struct request login)
{
    probe_expect_error(probe, probe_send_request(probe, &login), ERROR_DENIED);
    probe_refused(probe, ERROR_STATE, "[10]");
}

CASE("register-taken", "a name that is taken cannot be registered")
{
    struct probe *probe = outsider_with_passwords(trial);
    struct request again = login_by_password(trial->player->name, "another password");
    again.login.is_new = true;
    expect_kept_out(probe, again);
}

CASE("register-password", "registering needs a password")
{
    struct probe *probe = outsider_with_passwords(trial);
    if (trial->player->is_borrowed)
        trial_skip(trial, "with an account lent, the checker registers none");
    probe_refused(probe, ERROR_INVALID, "[2, '%s', {register: true}]", trial->player->stranger);
    probe_refused(probe, ERROR_INVALID, "[2, '%s', {password: '', register: true}]", trial->player->stranger);
}

CASE("login-password", "the password lets its owner in")
{
    struct probe *probe = outsider_with_passwords(trial);
    struct request login = login_by_password(trial->player->name, trial->player->password);
    expect_own_name(trial, player_log_in(probe, &login));
}

/* Differs only at the end, which a server that cuts secrets short would miss. */
static const char *nearly(struct trial *trial, const char *secret)
{
    struct buffer *copy = trial_buffer(trial);
    size_t kept = utf8_size_less_one(bytes_of(secret));
    buffer_printf(copy, "%.*s%c", (int)kept, secret, secret[kept] == '0' ? '1' : '0');
    return buffer_text(copy);
}

CASE("login-wrong-password", "a password that differs only at its end does not")
{
    struct probe *probe = outsider_with_passwords(trial);
    expect_kept_out(probe, login_by_password(trial->player->name, nearly(trial, trial->player->password)));
}

CASE("login-no-secret", "a name alone does not")
{
    struct probe *probe = outsider_with_passwords(trial);
    expect_kept_out(probe, (struct request){REQUEST_LOGIN, .login.name = bytes_of(trial->player->name)});
}

CASE("login-unknown", "a name with no account is not found")
{
    struct probe *probe = outsider_with_passwords(trial);
    if (probe->is_shut_out && probe_says_off(probe, "registration"))
        trial_skip(trial, "the server may hide who its members are");
    probe_refused(probe, ERROR_NOT_FOUND, "[2, '%s']", trial->player->stranger);
}

/* A copy, since the player's own may be replaced. */
static const char *present_token(struct trial *trial)
{
    if (!*trial->player->token)
        trial_skip(trial, "the server gave no token");
    struct buffer *copy = trial_buffer(trial);
    buffer_printf(copy, "%s", trial->player->token);
    return buffer_text(copy);
}

CASE("login-token", "a token lets its owner in")
{
    struct probe *probe = outsider_with_passwords(trial);
    struct request login = login_by_token(trial->player->name, present_token(trial));
    expect_own_name(trial, player_log_in(probe, &login));
}

CASE("login-wrong-token", "a token that differs only at its end does not")
{
    struct probe *probe = outsider_with_passwords(trial);
    expect_kept_out(probe, login_by_token(trial->player->name, nearly(trial, present_token(trial))));
}

/* Logged in to an account that may be changed. */
static struct probe *owner(struct trial *trial)
{
    if (trial->player->is_borrowed)
        trial_skip(trial, "it would change the account that was lent");
    struct probe *probe = player_logged_in(trial);
    if (!trial->player->uses_passwords)
        trial_skip(trial, "the server uses no passwords");
    return probe;
}

CASE("error-denied", "changing a password needs the present one")
{
    if (trial->player->is_borrowed)
        trial_skip(trial, "it could change the account that was lent");
    struct probe *probe = player_logged_in(trial);
    probe_refused(probe, ERROR_DENIED, "[10, {new_password: 'without the present one'}]");
    probe_refused(probe, ERROR_DENIED, "[10, {password: 'not the present one', new_password: 'another password'}]");
}

CASE("account-empty", "an account request that asks for nothing is refused")
{
    probe_refused(owner(trial), ERROR_INVALID, "[10]");
}

static void change_password(struct probe *probe)
{
    struct player *player = probe->trial->player;
    char chosen[PASSWORD_SIZE];
    player_invent_password(chosen);
    struct request change = {REQUEST_ACCOUNT, .account = {bytes_of(player->password), bytes_of(chosen)}};
    player_keep_token(player, probe_expect_ok(probe, probe_send_request(probe, &change)));
    text_copy(player->password, sizeof player->password, bytes_of(chosen));
}

CASE("account-password", "a new password ends the old one and its tokens")
{
    struct probe *probe = owner(trial);
    const struct player before = *trial->player;
    change_password(probe);

    struct probe *later = player_greeted(trial);
    expect_kept_out(later, login_by_password(before.name, before.password));
    if (*before.token)
        expect_kept_out(later, login_by_token(before.name, before.token));
    struct request login = login_by_password(before.name, trial->player->password);
    player_log_in(later, &login);
}

CASE("bye-kicked", "a new password ends the account's other connections")
{
    struct probe *probe = owner(trial), *other = player_logged_in(trial);
    change_password(probe);
    probe_expect_bye(other, BYE_KICKED);
    probe_sync(probe);
}

CASE("account-revoke", "tokens can be revoked")
{
    struct probe *probe = owner(trial);
    const char *token = present_token(trial);
    player_keep_token(trial->player, NULL);
    probe_ask(probe, "[10, {revoke: true}]");
    expect_kept_out(player_greeted(trial), login_by_token(trial->player->name, token));
}
