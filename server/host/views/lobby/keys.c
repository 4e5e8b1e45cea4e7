#include "host/views/lobby/keys.h"

#include <strings.h>

#include "host/peer/accounts/account.h"
#include "host/peer/menu.h"
#include "host/views/lobby/draw.h"
#include "host/views/lobby/feed.h"
#include "host/views/lobby/finished_game.h"
#include "host/views/lobby/parties.h"
#include "host/views/lobby/player_page.h"
#include "host/views/lobby/ranked_pages.h"
#include "host/views/lobby/table.h"
#include "store/accounts.h"

enum { PROMPT_SIZE = 256 };

static const struct key_help keys[] = {
    {"p", "play, or go on with your game"},
    {"n", "a new game, in any dungeon"},
    {"f", "with friends, in a party"},
    {"d", "today's dungeon, one try each"},
    {"e", "tournaments, and a try at one"},
    {"t", "TV: the liveliest game"},
    {"1-6", "live games, the best, daily,"},
    {"Tab", "recent, your own, the feed"},
    {"j k", "select a row (Down, Up)"},
    {"< >", "turn the page (PgUp, PgDn)"},
    {"s", "another order, dungeon or day"},
    {"a", "all tables: old, bots, parties"},
    {"/", "find a live game by name"},
    {"Enter", "watch or replay the game"},
    {"i", "a finished game's summary"},
    {"u", "a player's page"},
    {"l r c", "log in, register, password"},
    {"b", "say that you are a bot, or not"},
    {"q", "leave"},
    {NULL},
};

/* The dungeon counts only if there is no game to go on with. */
static void play_usual_dungeon(struct visitor *visitor)
{
    struct destination play = {REQUEST_PLAY};
    text_copy(play.name, sizeof play.name, bytes_of(visitor_usual_dungeon(visitor)));
    peer_go(visitor->peer, &play);
}

static void play_chosen_dungeon(struct visitor *visitor)
{
    struct destination play = {REQUEST_PLAY, .is_new = visitor->has_save};
    memcpy(play.name, visitor->table.offers[table_selected(visitor)].name, sizeof play.name);
    peer_go(visitor->peer, &play);
}

/* A guest is asked to log in, and the key is then pressed again for them. */
static bool has_account(struct visitor *visitor, uint32_t key)
{
    if (visitor->peer->account) {
        visitor_look_up_games(visitor);
        return true;
    }
    visitor_tell(visitor, STYLE_TEXT, "Playing takes an account. A name that is free makes a new one.");
    visitor->key_after_login = key;
    send_ask(visitor->peer, ASK_LOGIN);
    return false;
}

static void ask(struct visitor *visitor, enum question question, const char *words)
{
    char prompt[PROMPT_SIZE];
    if (visitor->has_save)
        text_format(prompt, sizeof prompt, "Give up your game on level %d, and start %s? (y/n)",
                    visitor->save.progress.depth, words);
    else
        text_format(prompt, sizeof prompt, "Start %s? (y/n)", words);
    visitor->question = question;
    screen_set_prompt(&visitor->screen, prompt);
}

static void play_asked_tournament(struct visitor *visitor)
{
    struct destination play = {REQUEST_PLAY, .is_new = visitor->has_save};
    memcpy(play.tournament, visitor->asked_tournament, sizeof play.tournament);
    peer_go(visitor->peer, &play);
}

static void ask_whether_bot(struct visitor *visitor)
{
    struct account account = {0};
    store_account_get(visitor->peer->env->store, visitor->peer->account, &account);
    bool is_bot = account.preferences & ACCOUNT_IS_BOT;
    visitor->question = is_bot ? QUESTION_PERSON : QUESTION_BOT;
    screen_set_prompt(&visitor->screen, is_bot ? "You are ranked with bots. Be ranked with people from now on? (y/n)"
                                               : "Is this account a bot, to be ranked apart from now on? (y/n)");
}

static void declare(struct visitor *visitor, bool is_bot)
{
    struct refusal refusal;
    if (account_declare(visitor->peer, is_bot, &refusal))
        visitor_tell(visitor, STYLE_TEXT, is_bot ? "You are now ranked with bots." : "You are now ranked with people.");
    else
        visitor_tell(visitor, STYLE_REFUSAL, refusal.why.text);
}

static void answer(struct visitor *visitor, struct chord chord)
{
    enum question question = visitor->question;
    visitor->question = NO_QUESTION;
    screen_set_prompt(&visitor->screen, NULL);
    if (!chord_is(chord, 'y'))
        return;
    if (question == QUESTION_NEW_GAME)
        play_chosen_dungeon(visitor);
    else if (question == QUESTION_TRY)
        play_asked_tournament(visitor);
    else
        declare(visitor, question == QUESTION_BOT);
}

static void go_to(struct visitor *visitor, enum lobby_page page, int variant)
{
    *visitor->place = (struct lobby_place){page, variant};
    table_fill(visitor);
}

static void choose_try(struct visitor *visitor, int64_t id)
{
    struct env *env = visitor->peer->env;
    struct tournament tournament;
    struct tournament_entry entry = {0};
    struct refusal refusal;
    bool is_admitted = tournament_get(env, id, &tournament, &refusal) &&
                       tournament_admits(env, &tournament, visitor->peer->account, &entry, &refusal);
    if (entry.is_playing) {
        peer_go(visitor->peer, &(struct destination){REQUEST_PLAY});
    } else if (is_admitted) {
        memcpy(visitor->asked_tournament, tournament.name, sizeof tournament.name);
        ask(visitor, QUESTION_TRY,
            wording_of("%s at %s", tournament_next_try(&tournament, &entry).text,
                       tournament_is_daily(id) ? "today's dungeon" : tournament.title)
                .text);
    } else {
        if (tournament_is_daily(id) && entry.tries_used)
            go_to(visitor, PAGE_DAILY, 0);
        visitor_tell(visitor, STYLE_REFUSAL, refusal.why.text);
    }
}

static void select_offer(struct visitor *visitor, enum lobby_page page, int64_t id)
{
    go_to(visitor, page, 0);
    for (size_t i = 0; i < visitor->table.count; i++)
        if (visitor->table.offers[i].id == id)
            visitor->place->row = i;
}

static void choose_tournament(struct visitor *visitor)
{
    if (!ranked_pages_tournament(visitor))
        select_offer(visitor, PAGE_TOURNAMENTS, visitor->featured.id);
    else if (has_account(visitor, KEY_TOURNAMENTS))
        choose_try(visitor, ranked_pages_tournament(visitor));
}

static void open_selected(struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    if (table->count == 0)
        return;
    if (visitor->place->page == PAGE_LIVE) {
        struct destination watch = {REQUEST_WATCH};
        text_copy(watch.name, sizeof watch.name, bytes_of(table->live[table_selected(visitor)].name));
        peer_go(visitor->peer, &watch);
    } else if (visitor->place->page == PAGE_FEED) {
        feed_open(visitor, &table->news[table_selected(visitor)]);
    } else if (visitor->place->page == PAGE_TABLES || visitor->place->page == PAGE_TOURNAMENTS) {
        int64_t chosen = table->offers[table_selected(visitor)].id;
        *visitor->place =
            (struct lobby_place){visitor->place->page == PAGE_TABLES ? PAGE_SCORES : PAGE_STANDINGS, .chosen = chosen};
        table_fill(visitor);
    } else if (visitor->place->page != PAGE_DUNGEONS) {
        finished_game_replay(visitor);
    } else if (has_account(visitor, CHORD_ENTER)) {
        if (visitor->has_save)
            ask(visitor, QUESTION_NEW_GAME, "a new one");
        else
            play_chosen_dungeon(visitor);
    }
}

/* The selection goes to the first name that starts with what has been typed. */
static void show_search(struct visitor *visitor)
{
    const char *wanted = buffer_text(&visitor->peer->line.text);
    struct ranking games = roster_ranking(visitor->rooms, ORDER_NAME);
    size_t row = ranking_find_name(games, wanted);
    bool is_found = row < games.count && strncasecmp(games.games[row]->name, wanted, strlen(wanted)) == 0;
    *visitor->place = (struct lobby_place){PAGE_LIVE, ORDER_NAME, row};
    table_fill(visitor);

    char prompt[PROMPT_SIZE];
    text_format(prompt, sizeof prompt, "Find player%s: %s", is_found ? "" : " (nobody)", wanted);
    screen_set_prompt(&visitor->screen, prompt);
}

static void search(struct visitor *visitor, struct chord chord)
{
    if (line_press(&visitor->peer->line, chord) == LINE_EDITED) {
        show_search(visitor);
    } else {
        line_close(&visitor->peer->line);
        screen_set_prompt(&visitor->screen, NULL);
    }
}

static void ask_for_secret(struct visitor *visitor, enum ask secret)
{
    struct peer *peer = visitor->peer;
    if (secret != ASK_PASSWORD && peer->account)
        visitor_tell(visitor, STYLE_REFUSAL, "You are logged in already.");
    else if (secret == ASK_PASSWORD && !peer->account)
        visitor_tell(visitor, STYLE_REFUSAL, "Log in first.");
    else if (secret == ASK_PASSWORD && peer->env->settings.auth == AUTH_NONE)
        visitor_tell(visitor, STYLE_REFUSAL, "This server has no passwords.");
    else if (secret == ASK_REGISTER && !peer->env->settings.registration)
        peer_go(peer, &(struct destination){REQUEST_LOBBY, .is_invited = true});
    else
        send_ask(peer, secret);
}

static void turn_variant(struct visitor *visitor, int direction)
{
    struct lobby_place *place = visitor->place;
    int count = table_variants(visitor);
    if (count == 1 && !place->chosen)
        return;
    *place = (struct lobby_place){place->page, (place->variant + count + direction) % count,
                                  .chosen = place->page == PAGE_STANDINGS ? place->chosen : 0};
    table_fill(visitor);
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
    case CHORD_TAB: go_to(visitor, place->page < PAGE_FEED ? place->page + 1 : PAGE_LIVE, 0); break;
    case CHORD_ESCAPE:
        if (place->chosen)
            select_offer(visitor, place->page == PAGE_STANDINGS ? PAGE_TOURNAMENTS : PAGE_TABLES, place->chosen);
        else if (place->page != PAGE_LIVE)
            go_to(visitor, PAGE_LIVE, 0);
        break;
    default:
        if (key >= '1' && key <= '1' + PAGE_FEED)
            go_to(visitor, (enum lobby_page)(key - '1'), 0);
        break;
    }
}

static void command(struct visitor *visitor, uint32_t key)
{
    if ((key == 'p' || key == 'd' || key == 'b' || key == 'f') && !has_account(visitor, key))
        return;
    switch (key) {
    case 'p': play_usual_dungeon(visitor); break;
    case 'n': go_to(visitor, PAGE_DUNGEONS, 0); break;
    case 'f': parties_open(visitor); break;
    case 'd': choose_try(visitor, clock_today()); break;
    case KEY_TOURNAMENTS: choose_tournament(visitor); break;
    case KEY_TABLES: select_offer(visitor, PAGE_TABLES, visitor->place->chosen); break;
    case 'b': ask_whether_bot(visitor); break;
    case 'w':
    case CHORD_ENTER: open_selected(visitor); break;
    case 'i':
        if (page_has_finished_games(visitor->place->page) && visitor->table.count > 0)
            finished_game_open(visitor);
        break;
    case 'u': player_page_ask(visitor); break;
    case 't': peer_go(visitor->peer, &(struct destination){REQUEST_WATCH}); break;
    case 'l': ask_for_secret(visitor, ASK_LOGIN); break;
    case 'r': ask_for_secret(visitor, ASK_REGISTER); break;
    case 'c': ask_for_secret(visitor, ASK_PASSWORD); break;
    case 'q': peer_end(visitor->peer, BYE_LEFT, "Until next time."); break;
    case '?': screen_set_panel(&visitor->screen, key_help_panel("The lobby", keys)); break;
    case '/':
        visitor->peer->line.is_open = true;
        show_search(visitor);
        break;
    default: browse(visitor, key); break;
    }
}

/* The key that a click stands for, or 0. A first click on a row selects it, and a second opens it. */
static uint32_t key_of_click(struct visitor *visitor, struct chord click)
{
    struct point cell = {click.x, click.y};
    uint32_t written = click.key == CHORD_CLICK ? draw_key_at(visitor, cell) : 0;
    if (written)
        return written;
    if (visitor->screen.prompt || visitor->screen.panel)
        return CHORD_ESCAPE;
    int row = draw_row_at(visitor, cell);
    if (row < 0 || (size_t)row >= visitor->table.count)
        return 0;
    bool was_selected = (size_t)row == table_selected(visitor);
    table_select(visitor, (int64_t)visitor->table.first + row);
    return click.key == CHORD_INSPECT ? 'i' : was_selected ? CHORD_ENTER : 0;
}

void keys_press(struct visitor *visitor, struct chord chord)
{
    visitor->key_after_login = 0;
    if (chord_points(chord) && !visitor->summary)
        chord = (struct chord){key_of_click(visitor, chord)};
    if (visitor->summary)
        finished_game_press(visitor, chord);
    else if (visitor->player_page)
        player_page_press(visitor, chord);
    else if (visitor->question)
        answer(visitor, chord);
    else if (visitor->peer->line.is_open)
        search(visitor, chord);
    else if (visitor->screen.panel)
        screen_set_panel(&visitor->screen, NULL);
    else if (chord.mods == 0)
        command(visitor, chord.key);
}
