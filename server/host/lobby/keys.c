#include "host/lobby/keys.h"

#include <strings.h>

#include "host/clock.h"
#include "host/host.h"
#include "host/lobby/table.h"
#include "host/play/play.h"
#include "host/replay/replay.h"
#include "host/views.h"
#include "host/watch/watch.h"

enum { STYLE_REFUSAL = COLOUR_BRIGHT_RED, PROMPT_SIZE = 256 };

static const struct key_help keys[] = {
    {"p", "play, or go on with your game"},
    {"n", "start a new game in a dungeon of your choice"},
    {"d", "today's dungeon: the same for all, one try each"},
    {"t", "TV: always the liveliest game"},
    {"1 to 5  Tab", "live games, scores, daily, recent, your own"},
    {"Up Down  k j", "select a row"},
    {"PgUp PgDn  < >", "another screenful; Home and End go further"},
    {"Left Right  s", "another order, dungeon or day"},
    {"/", "find a player among the live games"},
    {"Enter  w", "watch the selected game, or replay it"},
    {"l  r  c", "log in, register, change your password"},
    {"q", "leave"},
    {NULL},
};

/* Like keys_press, these return whether the visitor is still here. */
static bool stay(struct visitor *visitor, const char *why)
{
    visitor_tell(visitor, STYLE_REFUSAL, why);
    return true;
}

static bool play(struct visitor *visitor, const struct request *request)
{
    struct refusal refusal;
    if (play_enter(visitor->connection, request, &refusal))
        return false;
    visitor_look_up_games(visitor);
    return stay(visitor, refusal.why.text);
}

static bool play_chosen_dungeon(struct visitor *visitor)
{
    char name[RECORD_DUNGEON_SIZE];
    memcpy(name, visitor->table.dungeons[table_selected(visitor)].name, sizeof name);
    return play(visitor, &(struct request){.play = {.dungeon = bytes_of(name), .is_new = visitor->has_save}});
}

/* A guest is asked to log in, and the key is then pressed again for them. */
static bool has_account(struct visitor *visitor, uint32_t key)
{
    if (visitor->connection->account) {
        visitor_look_up_games(visitor);
        return true;
    }
    visitor_tell(visitor, STYLE_TEXT, "Playing takes an account. A name that is free makes a new one.");
    visitor->key_after_login = key;
    view_ask(visitor->connection, ASK_LOGIN);
    return false;
}

static bool ask(struct visitor *visitor, enum question question, const char *words)
{
    char prompt[PROMPT_SIZE];
    if (visitor->has_save)
        text_format(prompt, sizeof prompt, "Give up your game on level %d, and start %s? (y/n)",
                    visitor->save.progress.depth, words);
    else
        text_format(prompt, sizeof prompt, "Start %s? (y/n)", words);
    visitor->question = question;
    screen_set_prompt(&visitor->screen, prompt);
    return true;
}

static bool answer(struct visitor *visitor, struct chord chord)
{
    enum question question = visitor->question;
    visitor->question = NO_QUESTION;
    screen_set_prompt(&visitor->screen, NULL);
    if (!chord_is(chord, 'y'))
        return true;
    if (question == QUESTION_NEW_GAME)
        return play_chosen_dungeon(visitor);
    return play(visitor, &(struct request){.play = {.daily = true, .is_new = visitor->has_save}});
}

static bool go_to(struct visitor *visitor, enum lobby_page page, int variant)
{
    *visitor->place = (struct lobby_place){page, variant};
    table_fill(visitor);
    return true;
}

static bool choose_daily(struct visitor *visitor)
{
    if (visitor->daily_try == DAILY_UNTRIED)
        return ask(visitor, QUESTION_DAILY, "your one try at today's dungeon");
    if (visitor->daily_try == DAILY_PLAYING)
        return play(visitor, &(struct request){0});
    go_to(visitor, PAGE_DAILY, 0);
    return stay(visitor, "You have had your try at today's dungeon. The next opens at 00:00 UTC.");
}

static bool open_selected(struct visitor *visitor)
{
    struct connection *connection = visitor->connection;
    const struct table *table = &visitor->table;
    struct refusal refusal;
    if (table->count == 0)
        return true;
    if (visitor->place->page == PAGE_DUNGEONS) {
        if (!has_account(visitor, CHORD_ENTER))
            return true;
        return visitor->has_save ? ask(visitor, QUESTION_NEW_GAME, "a new one") : play_chosen_dungeon(visitor);
    }
    bool has_gone = visitor->place->page == PAGE_LIVE
                        ? watch_enter(connection, table->live[table_selected(visitor)].name, &refusal)
                        : replay_enter(connection, table->finished[table_selected(visitor)].id, &refusal);
    return !has_gone && stay(visitor, refusal.why.text);
}

/* The selection goes to the first name that starts with what has been typed. */
static void show_search(struct visitor *visitor)
{
    const char *wanted = buffer_text(&visitor->search.text);
    struct ranking games = lobby_ranking(visitor->connection->host, ORDER_NAME);
    size_t row = ranking_find_name(games, wanted);
    bool is_found = row < games.count && strncasecmp(games.games[row]->name, wanted, strlen(wanted)) == 0;
    *visitor->place = (struct lobby_place){PAGE_LIVE, ORDER_NAME, row};
    table_fill(visitor);

    char prompt[PROMPT_SIZE];
    text_format(prompt, sizeof prompt, "Find player%s: %s", is_found ? "" : " (nobody)", wanted);
    screen_set_prompt(&visitor->screen, prompt);
}

static bool search(struct visitor *visitor, struct chord chord)
{
    if (line_press(&visitor->search, chord) == LINE_EDITED) {
        show_search(visitor);
    } else {
        line_close(&visitor->search);
        screen_set_prompt(&visitor->screen, NULL);
    }
    return true;
}

static bool ask_for_secret(struct visitor *visitor, enum ask secret)
{
    struct connection *connection = visitor->connection;
    if (secret != ASK_PASSWORD && connection->account)
        return stay(visitor, "You are logged in already.");
    if (secret == ASK_PASSWORD && !connection->account)
        return stay(visitor, "Log in first.");
    if (secret == ASK_PASSWORD && connection->host->settings.auth == AUTH_NONE)
        return stay(visitor, "This server has no passwords.");
    view_ask(connection, secret);
    return true;
}

static void turn_variant(struct visitor *visitor, int direction)
{
    int count = table_variants(visitor);
    if (count > 1)
        go_to(visitor, visitor->place->page, (visitor->place->variant + count + direction) % count);
}

static void browse(struct visitor *visitor, uint32_t key)
{
    const struct lobby_place *place = visitor->place;
    int64_t row = (int64_t)place->row, height = (int64_t)table_height(visitor);
    /* Earlier days are to the left. */
    int rightwards = place->page == PAGE_DAILY ? -1 : 1;
    switch (key) {
    case 'k':
    case CHORD_UP: table_select(visitor, row - 1); break;
    case 'j':
    case CHORD_DOWN: table_select(visitor, row + 1); break;
    case '<':
    case CHORD_PAGEUP: table_select(visitor, row - height); break;
    case '>':
    case ' ':
    case CHORD_PAGEDOWN: table_select(visitor, row + height); break;
    case CHORD_HOME: table_select(visitor, 0); break;
    case CHORD_END: table_select(visitor, INT64_MAX); break;
    case 's': turn_variant(visitor, 1); break;
    case CHORD_RIGHT: turn_variant(visitor, rightwards); break;
    case CHORD_LEFT: turn_variant(visitor, -rightwards); break;
    case CHORD_TAB: go_to(visitor, place->page < PAGE_HISTORY ? place->page + 1 : PAGE_LIVE, 0); break;
    case CHORD_ESCAPE:
        if (place->page != PAGE_LIVE)
            go_to(visitor, PAGE_LIVE, 0);
        break;
    default:
        if (key >= '1' && key <= '1' + PAGE_HISTORY)
            go_to(visitor, (enum lobby_page)(key - '1'), 0);
        break;
    }
}

static bool command(struct visitor *visitor, uint32_t key)
{
    switch (key) {
    case 'p': return !has_account(visitor, key) || play(visitor, &(struct request){0});
    case 'n': return go_to(visitor, PAGE_DUNGEONS, 0);
    case 'd': return !has_account(visitor, key) || choose_daily(visitor);
    case 'w':
    case CHORD_ENTER: return open_selected(visitor);
    case 't': watch_enter_tv(visitor->connection); return false;
    case 'l': return ask_for_secret(visitor, ASK_LOGIN);
    case 'r': return ask_for_secret(visitor, ASK_REGISTER);
    case 'c': return ask_for_secret(visitor, ASK_PASSWORD);
    case 'q': connection_end(visitor->connection, BYE_LEFT, "Until next time."); return false;
    case '?': screen_set_panel(&visitor->screen, view_help("The lobby", keys)); return true;
    case '/':
        visitor->search.is_open = true;
        show_search(visitor);
        return true;
    default: browse(visitor, key); return true;
    }
}

bool keys_press(struct visitor *visitor, struct chord chord)
{
    visitor->key_after_login = 0;
    if (visitor->question)
        return answer(visitor, chord);
    if (visitor->search.is_open)
        return search(visitor, chord);
    if (visitor->screen.panel) {
        screen_set_panel(&visitor->screen, NULL);
        return true;
    }
    return chord.mods != 0 || command(visitor, chord.key);
}
