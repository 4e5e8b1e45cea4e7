#include "protocol/check/player.h"

#include <inttypes.h>
#include <sodium.h>
#include <strings.h>

#define NAME_START "Check_"

static void add_random_letters(char *out, size_t size)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    for (size_t i = strlen(out); i < size - 1; i++)
        out[i] = letters[randombytes_uniform(sizeof letters - 1)];
    out[size - 1] = '\0';
}

/* As long as a name may be, with every kind of character that one may have. */
static void invent_name(char out[NAME_SIZE])
{
    text_copy(out, NAME_SIZE, bytes_of(NAME_START "0-"));
    add_random_letters(out, NAME_SIZE);
}

void player_invent_password(char out[PASSWORD_SIZE])
{
    enum { LENGTH = 256 };
    text_copy(out, PASSWORD_SIZE, bytes_of(" é'\"\\𝄞 "));
    add_random_letters(out, LENGTH + 1);
}

void player_init(struct player *player, const struct options *options)
{
    *player = (struct player){.is_borrowed = *options->name, .has_account = *options->name};
    invent_name(player->stranger);
    if (player->is_borrowed) {
        memcpy(player->name, options->name, sizeof player->name);
        memcpy(player->password, options->password, sizeof player->password);
    } else {
        invent_name(player->name);
        player_invent_password(player->password);
    }
}

void player_free(struct player *player)
{
    display_map_free(&player->first_map);
}

/* Skips this case, and by way of `obstacle` all later ones with the same need. */
static _Noreturn void give_up(struct trial *trial, struct problem *obstacle, const char *why, const char *detail)
{
    problem_set(obstacle, "%s%s", why, detail);
    trial_skip(trial, "%s", obstacle->text);
}

struct probe *player_greeted(struct trial *trial)
{
    struct player *player = trial->player;
    if (*player->no_account.text)
        trial_skip(trial, "%s", player->no_account.text);
    struct probe *probe = probe_greeted(trial);
    static const char *const ways[] = {"none", "password"};
    int way;
    if (!value_to_word(value_field(probe->reply.fields, "auth"), ways, 2, &way))
        trial_skip(trial, "the server has no way of logging in that the checker knows");
    player->uses_passwords = way == 1;
    if (player->uses_passwords && !*player->password)
        give_up(trial, &player->no_account, "the account needs its password, from --password-file", "");
    return probe;
}

struct request player_login_request(const struct player *player)
{
    struct request request = {.type = REQUEST_LOGIN, .login.name = bytes_of(player->name)};
    if (*player->token) {
        request.login.token = bytes_of(player->token);
    } else if (player->uses_passwords) {
        request.login.password = bytes_of(player->password);
        request.login.is_new = !player->has_account;
    }
    return request;
}

void player_keep_token(struct player *player, const msgpack_object *fields)
{
    value_to_plain(value_field(fields, "token"), player->token, sizeof player->token);
}

const msgpack_object *player_log_in(struct probe *probe, const struct request *login)
{
    struct trial *trial = probe->trial;
    struct player *player = trial->player;
    probe_send_request(probe, login);
    int answer = probe_await_answer(probe, "an answer to the login");
    enum error_code code = answer == REPLY_ERROR ? probe->reply.error : ERROR_OTHER;
    if (!player->has_account && (code == ERROR_DENIED || code == ERROR_LIMIT))
        give_up(trial, &player->no_account, "cannot register, so lend an account as NAME@ADDR: ", probe->reply.text);
    if (player->is_borrowed && !player->has_logged_in && (code == ERROR_DENIED || code == ERROR_NOT_FOUND)) {
        /* One failure, since more guesses could lock the account's owner out. */
        problem_set(&player->no_account, "the account that was lent could not log in");
        trial_fail(trial, "the account that was lent to log in");
    }
    const msgpack_object *fields = probe_judge_ok(probe, answer, REQUEST_LOGIN);
    player->has_account = player->has_logged_in = true;
    if (player->uses_passwords && value_is_given(value_field(fields, "token")))
        player_keep_token(player, fields);
    return fields;
}

struct probe *player_logged_in(struct trial *trial)
{
    struct probe *probe = player_greeted(trial);
    struct request login = player_login_request(trial->player);
    player_log_in(probe, &login);
    return probe;
}

struct probe *player_visiting(struct trial *trial)
{
    struct probe *probe = probe_greeted(trial);
    if (!probe->is_shut_out)
        return probe;
    probe_hang_up(probe);
    return player_logged_in(trial);
}

static _Noreturn void leave_owners_game_alone(struct trial *trial)
{
    trial->player->may_have_game = false;
    give_up(trial, &trial->player->no_game, "the account that was lent has a game going on", "");
}

static void keep_first_map(struct player *player, const struct screen *screen)
{
    const struct display_map *map = &screen->map;
    if (player->first_map.width || screen->step > 0)
        return;
    player->first_game = player->game;
    display_map_reset(&player->first_map, map->width, map->height);
    for (struct point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            display_map_put(&player->first_map, at, display_map_get(map, at));
}

void player_play(struct probe *probe, const char *fields)
{
    struct trial *trial = probe->trial;
    struct player *player = trial->player;
    probe_send(probe, "[3, {seed: %d%s%s}]", PLAYER_SEED, *fields ? ", " : "", fields);
    int answer = probe_await_answer(probe, "an answer to the play request");
    if (!player->game && answer == REPLY_ERROR && probe->reply.error == ERROR_DENIED)
        give_up(trial, &player->no_game, "cannot start a game with a seed: ", probe->reply.text);
    const msgpack_object *ok = probe_judge_ok(probe, answer, REQUEST_PLAY);
    /* From here a game of the checker's own account is to be ended, even if the server never says which. */
    player->may_have_game |= !player->is_borrowed;
    int64_t game;
    bool is_resumed = false;
    EXPECT(trial, value_to_i64(value_field(ok, "game"), &game), "a number as \"game\"");
    value_to_bool(value_field(ok, "resumed"), &is_resumed);
    screens_expect_keyframe(probe, VIEW_PLAY);
    if (player->is_borrowed && game != player->game && (is_resumed || probe->screen.step > 0))
        leave_owners_game_alone(trial);
    player->may_have_game = true;
    player->game = game;
    keep_first_map(player, &probe->screen);
}

/* Asking to play would take the game away from its owner. */
static void make_sure_owner_is_away(struct trial *trial)
{
    struct probe *probe = player_visiting(trial);
    probe_send(probe, "[4, '%s']", trial->player->name);
    if (probe_await_answer(probe, "an answer to the watch request") != REPLY_ERROR ||
        probe->reply.error == ERROR_DENIED)
        leave_owners_game_alone(trial);
}

struct probe *player_playing(struct trial *trial)
{
    struct player *player = trial->player;
    if (*player->no_game.text)
        trial_skip(trial, "%s", player->no_game.text);
    struct probe *probe = player_logged_in(trial);
    if (player->is_borrowed && !player->game)
        make_sure_owner_is_away(trial);
    player_play(probe, "");
    if (probe->screen.prompt || probe->screen.panel)
        screens_press(probe, "<escape>");
    return probe;
}

void player_expect_own_view(const struct probe *probe, int64_t game)
{
    const char *name = probe->trial->player->name;
    EXPECT(probe->trial, probe->view.game == game && strcasecmp(probe->view.name, name) == 0,
           "a view with %" PRId64 " as \"game\" and \"%s\" as \"name\"", game, name);
}

struct probe *player_watched(struct trial *trial)
{
    struct probe *probe = player_visiting(trial);
    probe_send(probe, "[4, '%s']", trial->player->name);
    int answer = probe_await_offered(probe, "an answer to the watch request", "watching");
    if (answer == REPLY_ERROR && probe->reply.error == ERROR_DENIED)
        trial_skip(trial, "the game may not be watched: %s", probe->reply.text);
    int64_t game;
    EXPECT(trial,
           value_to_i64(value_field(probe_judge_ok(probe, answer, REQUEST_WATCH), "game"), &game) &&
               game == trial->player->game,
           "the player's game as \"game\"");
    screens_expect_keyframe(probe, VIEW_WATCH);
    return probe;
}

static void note_ending(struct player *player)
{
    player->finished_game = player->game;
    player->may_have_game = false;
}

void player_take_turns(struct probe *probe, const char *keys)
{
    screens_press(probe, keys);
    if (!probe->screen.ending.outcome)
        return;
    note_ending(probe->trial->player);
    probe->trial->was_unlucky = true;
    trial_skip(probe->trial, "the hero did not live to the end of the case");
}

static void quit(struct probe *probe)
{
    screens_press(probe, "Qy");
    EXPECT(probe->trial, probe->screen.ending.outcome, "a frame with an \"end\" after Q and y");
    note_ending(probe->trial->player);
    EXPECT(probe->trial, probe->screen.ending.outcome == OUTCOME_QUIT, "\"quit\" as the end's \"outcome\"");
}

void player_finish_game(struct probe *probe)
{
    screens_press(probe, "ssssssssssss");
    if (probe->screen.ending.outcome == OUTCOME_DIED)
        note_ending(probe->trial->player);
    else
        quit(probe);
}

int64_t player_finished_game(struct trial *trial)
{
    if (!trial->player->finished_game)
        player_finish_game(player_playing(trial));
    return trial->player->finished_game;
}

void player_end_any_game(struct trial *trial)
{
    if (trial->player->may_have_game)
        quit(player_playing(trial));
}
