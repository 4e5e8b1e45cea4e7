#include "client/session/account.h"

#include <sodium.h>
#include <stdio.h>

#include "client/session/dialog.h"
#include "client/session/remembered.h"
#include "common/file.h"

struct secrets {
    char password[ANSWER_SIZE], new_password[ANSWER_SIZE], repeated[ANSWER_SIZE];
    struct problem complaint; /* About the last try; empty before the first. */
};

/* Returns `result`, so that a function can wipe and return in one statement. */
static bool wipe(struct secrets *secrets, bool result)
{
    sodium_memzero(secrets, sizeof *secrets);
    return result;
}

static void take_token(struct client *client)
{
    char token[TOKEN_SIZE];
    if (value_to_plain(value_field(client->reply.fields, "token"), token, sizeof token) && *token)
        memcpy(client->token, token, sizeof token);
    if (client->needs_passwords && *client->token)
        remember_login(client);
}

/* `password` and `token` may be NULL. */
static bool log_in(struct client *client, const char *name, const char *password, const char *token, bool is_new)
{
    struct request login = {REQUEST_LOGIN, .login = {.name = bytes_of(name), .is_new = is_new}};
    if (password)
        login.login.password = bytes_of(password);
    if (client->options->invitation && !*client->name && (is_new || !client->needs_passwords))
        login.login.invitation = bytes_of(client->options->invitation);
    if (token)
        login.login.token = bytes_of(token);
    if (!client_ask(client, &login))
        return false;
    /* The server knows how the name was first spelt. */
    char spelt[NAME_SIZE];
    value_to_plain(value_field(client->reply.fields, "name"), spelt, sizeof spelt);
    text_copy(client->name, NAME_SIZE, bytes_of(text_is_name(bytes_of(spelt)) ? spelt : name));
    text_copy(client->token, TOKEN_SIZE, bytes_of(token ? token : ""));
    take_token(client);
    return true;
}

/* The server judges a code that comes with any login, and keeps a good one for that connection's registration. */
static bool present_code(struct client *client, const char *name, const char *code)
{
    struct request login = {REQUEST_LOGIN, .login = {.name = bytes_of(name), .invitation = bytes_of(code)}};
    client_ask(client, &login);
    client->needs_invitation =
        !client_was_refused(client, ERROR_NOT_FOUND) && !client_was_refused(client, ERROR_DENIED);
    return !client->needs_invitation;
}

static bool present_invitation(struct client *client, const char *name)
{
    if (!client->needs_invitation || !client->needs_passwords)
        return true;
    if (client->options->invitation)
        return present_code(client, name, client->options->invitation);
    char code[ANSWER_SIZE] = "";
    for (const char *complaint = "";; complaint = client->problem.text) {
        struct panel *panel =
            dialog_panel("Register", "A new account here needs an invitation from the host.", complaint);
        if (!dialog_ask(client, panel, "Invitation code:", ANSWER_SHOWN, code))
            return false;
        if (present_code(client, name, code))
            return true;
        if (!client_was_refused(client, ERROR_INVALID))
            return false;
    }
}

/* Whether the last failure is one to show in the dialog, for another try. */
static bool complain(const struct client *client, struct problem *complaint)
{
    *complaint = client->problem;
    return client->trouble == TROUBLE_REFUSED && client->reply.error != ERROR_STATE;
}

/* `name` holds a suggestion, or nothing. */
static bool ask_name(struct client *client, bool is_newcomer, const char *complaint, char name[NAME_SIZE])
{
    const char *explanation = "Who are you? A newcomer can choose any free name.";
    if (is_newcomer)
        explanation = "Choose a name.";
    else if (client->needs_login && client->needs_invitation)
        explanation = "Who are you? A newcomer with an invitation presses r in the lobby.";
    char answer[ANSWER_SIZE];
    text_copy(answer, sizeof answer, bytes_of(name));
    for (;; complaint = NAME_RULE) {
        struct panel *panel = dialog_panel(is_newcomer ? "Register" : "Log in", explanation, complaint);
        if (!dialog_ask(client, panel, "Name:", ANSWER_SHOWN, answer))
            return false;
        text_copy(name, NAME_SIZE, bytes_of(answer));
        if (text_is_name(bytes_of(answer)))
            return true;
    }
}

static bool ask_secret(struct client *client, const char *title, const char *explanation, const char *label,
                       struct secrets *secrets, char answer[ANSWER_SIZE])
{
    *answer = '\0';
    struct panel *panel = dialog_panel(title, explanation, secrets->complaint.text);
    *secrets->complaint.text = '\0';
    return dialog_ask(client, panel, label, ANSWER_HIDDEN, answer);
}

static bool ask_new_password(struct client *client, const char *title, const char *explanation, struct secrets *secrets)
{
    while (ask_secret(client, title, explanation, "New password:", secrets, secrets->new_password) &&
           ask_secret(client, title, explanation, "Once more:", secrets, secrets->repeated)) {
        if (strcmp(secrets->new_password, secrets->repeated) == 0)
            return true;
        problem_set(&secrets->complaint, "Those two were not the same.");
    }
    return false;
}

static bool register_by_dialog(struct client *client, const char *name)
{
    /* A name that cannot be had is refused before a password is typed for it. */
    if (log_in(client, name, NULL, NULL, true))
        return true;
    if (!client_was_refused(client, ERROR_INVALID))
        return false;
    struct secrets secrets = {0};
    struct problem explanation;
    problem_set(&explanation, "Nobody here is called %s. Choose a password to take the name.", name);
    while (ask_new_password(client, "Register", explanation.text, &secrets)) {
        if (log_in(client, name, secrets.new_password, NULL, true))
            return wipe(&secrets, true);
        /* Another password mends only a fault in this one. */
        if (!complain(client, &secrets.complaint) || client->reply.error != ERROR_INVALID)
            break;
    }
    return wipe(&secrets, false);
}

static bool log_in_by_dialog(struct client *client, const char *name)
{
    struct secrets secrets = {0};
    struct problem explanation;
    problem_set(&explanation, "Welcome back, %s.", name);
    while (ask_secret(client, "Log in", explanation.text, "Password:", &secrets, secrets.password)) {
        if (log_in(client, name, secrets.password, NULL, false))
            return wipe(&secrets, true);
        if (!complain(client, &secrets.complaint) || client->reply.error == ERROR_NOT_FOUND)
            break;
    }
    return wipe(&secrets, false);
}

/* Asks for the password that the name turns out to need: the old one, or a new one. */
static bool identify(struct client *client, const char *name, bool is_newcomer)
{
    if (is_newcomer && !present_invitation(client, name))
        return false;
    if (log_in(client, name, NULL, NULL, false))
        return true;
    bool needs_account = client->options->action == ACTION_PASSWORD || client->options->action == ACTION_LOGOUT;
    if (client_was_refused(client, ERROR_NOT_FOUND) && !needs_account)
        return present_invitation(client, name) && register_by_dialog(client, name);
    if (!client_was_refused(client, ERROR_DENIED))
        return false;
    if (is_newcomer)
        return client_fail(client, TROUBLE_REFUSED, "The name %s is taken.", name);
    return log_in_by_dialog(client, name);
}

/* False with TROUBLE_CANCELLED if there is no token, or the server no longer takes it. The problem is then empty, or
 * the server's reason, which may be a ban. */
static bool log_in_by_token(struct client *client, const char *name)
{
    char token[TOKEN_SIZE];
    remembered_token(client, name, token);
    if (*token && log_in(client, name, NULL, token, false))
        return true;
    if (*token && !client_was_refused(client, ERROR_DENIED) && !client_was_refused(client, ERROR_NOT_FOUND))
        return false;
    forget_login(client, name);
    return client_fail(client, TROUBLE_CANCELLED, "%s", *token ? client->problem.text : "");
}

static void suggest_name(const struct client *client, char name[NAME_SIZE])
{
    remembered_name(client, name);
    if (!*name && !client->options->gateway)
        default_name(name);
}

static bool ask_who(struct client *client, bool is_newcomer)
{
    char name[NAME_SIZE] = "";
    struct problem complaint = {""};
    if (!is_newcomer)
        suggest_name(client, name);
    while (ask_name(client, is_newcomer, complaint.text, name)) {
        if ((!is_newcomer && log_in_by_token(client, name)) || identify(client, name, is_newcomer))
            return true;
        if (!complain(client, &complaint))
            break;
    }
    return false;
}

static bool log_in_by_file(struct client *client, const char *name)
{
    struct secrets secrets = {0};
    const struct options *options = client->options;
    if (!file_read_password(options->password_path, secrets.password, ANSWER_SIZE, &client->problem))
        return wipe(&secrets, client_give_up(client));
    if (wipe(&secrets, log_in(client, name, secrets.password, NULL, options->is_newcomer)))
        return true;
    if (client_was_refused(client, ERROR_NOT_FOUND))
        client_fail(client, TROUBLE_FINAL, "%s Add %s to make the account.", client->problem.text,
                    client->needs_invitation ? "--invitation CODE" : "--register");
    else if (options->is_newcomer && client->needs_invitation && !options->invitation)
        client_fail(client, TROUBLE_FINAL, "a new account here needs --invitation CODE; ask the server's host for one");
    return false;
}

static bool enter_without_password(struct client *client)
{
    const struct options *options = client->options;
    char name[NAME_SIZE];
    if (options->gateway)
        return options->action != ACTION_PLAY || ask_who(client, false);
    default_name(name);
    return log_in(client, *options->name ? options->name : name, NULL, NULL, false);
}

bool account_enter(struct client *client)
{
    const struct options *options = client->options;
    if (!client->needs_passwords)
        return enter_without_password(client);

    char name[NAME_SIZE];
    memcpy(name, options->name, NAME_SIZE);
    if (!*name)
        suggest_name(client, name);
    if (options->password_path)
        return log_in_by_file(client, name);
    struct problem refusal = {""};
    if (!options->is_newcomer) {
        if (log_in_by_token(client, name))
            return true;
        if (client->trouble != TROUBLE_CANCELLED)
            return false;
        refusal = client->problem;
    }

    /* Where there are no guests, the server has a door in place of its lobby. */
    bool needs_name = options->action == ACTION_PLAY || options->action == ACTION_PASSWORD ||
                      (client->needs_login && options->action != ACTION_LOBBY && options->action != ACTION_LOGOUT);
    bool stays_guest = !needs_name && !*options->name && !options->is_newcomer;
    if (!stays_guest && !terminal_is_there())
        return client_fail(client, TROUBLE_FINAL, "%s needs a password, and there is no terminal to ask on; use %s%s%s",
                           options->gateway ? "this server" : client->link.address_text,
                           options->gateway ? "ssh -t" : "--password-file", *refusal.text ? ". It said: " : "",
                           refusal.text);
    client->scene.alert = refusal;
    if (stays_guest)
        return true;
    bool is_in = *options->name ? identify(client, name, options->is_newcomer) : ask_who(client, options->is_newcomer);
    /* The refusal is old news by now, unlike a warning that has taken its place. */
    if (strcmp(client->scene.alert.text, refusal.text) == 0)
        *client->scene.alert.text = '\0';
    return is_in;
}

bool account_enter_if_needed(struct client *client)
{
    return !client->needs_login || account_enter(client);
}

bool account_return(struct client *client)
{
    if (!*client->name)
        return true;
    char name[NAME_SIZE], token[TOKEN_SIZE];
    memcpy(name, client->name, sizeof name);
    memcpy(token, client->token, sizeof token);
    if (log_in(client, name, NULL, *token ? token : NULL, false))
        return true;
    if (client_was_refused(client, ERROR_DENIED))
        client_fail(client, TROUBLE_FINAL, "cannot log in again as %s: %s", name, client->problem.text);
    return false;
}

static bool change_password(struct client *client)
{
    const char *title = "Change your password", *explanation = "This logs you out on every other machine.";
    struct secrets secrets = {0};
    while (ask_secret(client, title, explanation, "Present password:", &secrets, secrets.password) &&
           ask_new_password(client, title, explanation, &secrets)) {
        struct request change = {REQUEST_ACCOUNT,
                                 .account = {bytes_of(secrets.password), bytes_of(secrets.new_password)}};
        if (client_ask(client, &change)) {
            take_token(client);
            return wipe(&secrets, true);
        }
        if (!complain(client, &secrets.complaint))
            break;
    }
    return wipe(&secrets, false);
}

bool account_answer(struct client *client, enum ask ask)
{
    /* The lobby asks for a registration only once it has been given a code, if it wants one. */
    if (ask == ASK_REGISTER && client->scene.view.kind == VIEW_LOBBY)
        client->needs_invitation = false;
    if (ask != ASK_PASSWORD)
        return ask_who(client, ask == ASK_REGISTER);
    if (!change_password(client))
        return false;
    scene_announce(&client->scene, "Your password is changed.", client_now(client));
    return true;
}

static bool check_has_accounts(struct client *client)
{
    return client->needs_passwords ||
           client_fail(client, TROUBLE_FINAL, "%s knows its players by name alone, and has no passwords",
                       client->options->solo ? "your private server" : client->link.address_text);
}

bool account_change_password(struct client *client)
{
    if (!check_has_accounts(client) || !account_enter(client) || !change_password(client))
        return false;
    client_close_terminal(client);
    printf("The password of %s is changed.\n", client->name);
    return true;
}

bool account_log_out(struct client *client)
{
    if (!check_has_accounts(client) || !account_enter(client))
        return false;
    if (*client->name && !client_ask(client, &(struct request){REQUEST_ACCOUNT, .account.revoke = true}))
        return false;
    client_close_terminal(client);
    if (!*client->name) {
        printf("You are not logged in to %s.\n", client->link.address_text);
        return true;
    }
    forget_login(client, client->name);
    printf("%s is logged out of %s, on every machine.\n", client->name, client->link.address_text);
    return true;
}
