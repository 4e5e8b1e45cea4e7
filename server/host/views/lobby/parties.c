#include "host/views/lobby/parties.h"

#include "host/session/seats.h"

enum { KEY_START = 'n', KEY_JOIN = 'j', KEY_GIVE_UP = 'x', KEY_MORE = 'm', DUNGEONS_A_PAGE = 9 };

enum page { PAGE_LIST, PAGE_START, PAGE_CODE, PAGE_GIVE_UP, PAGE_CONFIRM };

struct parties_panel {
    enum page page;
    struct game_record seats[MOST_SEATS_AN_ACCOUNT];
    size_t count, chosen;
    size_t first_dungeon;
    char dungeons[DUNGEONS_A_PAGE][RECORD_DUNGEON_SIZE]; /* As shown, since a reload may renumber them. */
    size_t dungeon_count;
};

static void add_seats(struct menu *menu, const struct visitor *visitor)
{
    struct store *store = visitor->peer->env->store;
    const struct parties_panel *parties = visitor->parties;
    for (size_t i = 0; i < parties->count; i++) {
        const struct game_record *seat = &parties->seats[i];
        char names[PARTY_NAMES_SIZE], code[JOIN_CODE_SIZE] = "";
        store_game_names(store, seat, names);
        store_party_code(store, seat->party, code);
        menu_add(menu, (uint32_t)('1' + i), "%s", names);
        panel_line(menu->panel, STYLE_TEXT, "  %s  %s, level %d", code, seat->dungeon, seat->progress.depth);
        if (seats_party_is_in_play(&visitor->rooms->sessions, seat))
            panel_span(menu->panel, COLOUR_BRIGHT_GREEN, ", playing now");
    }
}

static void make_list(struct menu *menu, const struct visitor *visitor)
{
    menu->panel = panel_new("Play with friends");
    add_seats(menu, visitor);
    if (visitor->parties->count == 0)
        panel_line(menu->panel, STYLE_TEXT,
                   "Two to four go down together, turn by turn. Your own game stays as it is.");
    panel_break(menu->panel);
    menu_add(menu, KEY_START, "Start a party");
    menu_add(menu, KEY_JOIN, "Join one, by its code");
    if (visitor->parties->count > 0)
        menu_add(menu, KEY_GIVE_UP, "Give up a seat");
}

static void make_dungeons(struct menu *menu, struct visitor *visitor)
{
    const struct catalog *catalog = visitor->peer->env->catalog;
    struct parties_panel *parties = visitor->parties;
    menu->panel = panel_new("Start a party");
    if (parties->first_dungeon >= catalog_count(catalog))
        parties->first_dungeon = 0;
    size_t i = 0;
    for (; i < DUNGEONS_A_PAGE && parties->first_dungeon + i < catalog_count(catalog); i++) {
        const struct dungeon *dungeon = catalog_offered(catalog, parties->first_dungeon + i);
        text_copy(parties->dungeons[i], RECORD_DUNGEON_SIZE, bytes_of(dungeon_name(dungeon)));
        menu_add(menu, (uint32_t)('1' + i), "%s", dungeon_name(dungeon));
        if (*dungeon_description(dungeon))
            panel_line(menu->panel, STYLE_TEXT, "  %s", dungeon_description(dungeon));
    }
    parties->dungeon_count = i;
    panel_break(menu->panel);
    if (catalog_count(catalog) > DUNGEONS_A_PAGE)
        menu_add(menu, KEY_MORE, "More dungeons");
}

static void make_question(struct menu *menu, const struct visitor *visitor)
{
    char names[PARTY_NAMES_SIZE];
    store_game_names(visitor->peer->env->store, &visitor->parties->seats[visitor->parties->chosen], names);
    menu->panel = panel_new("Give up a seat");
    panel_line(menu->panel, STYLE_TEXT, "Your hero leaves the party of %s for good. The others go on.", names);
    panel_break(menu->panel);
    menu_add(menu, 'y', "Give it up");
}

void parties_show(struct visitor *visitor, const char *trouble)
{
    struct menu menu = {0};
    char prompt[NOTICE_SIZE] = "";
    switch (visitor->parties->page) {
    case PAGE_LIST: make_list(&menu, visitor); break;
    case PAGE_START: make_dungeons(&menu, visitor); break;
    case PAGE_CONFIRM: make_question(&menu, visitor); break;
    case PAGE_GIVE_UP:
        menu.panel = panel_new("Give up which seat?");
        add_seats(&menu, visitor);
        panel_break(menu.panel);
        break;
    case PAGE_CODE:
        menu.panel = panel_new("Join a party");
        panel_line(menu.panel, STYLE_TEXT, "Type or paste the code or link that your friend gave you.");
        panel_break(menu.panel);
        menu_add(&menu, CHORD_ENTER, "Join");
        text_format(prompt, sizeof prompt, "Code: %s", buffer_text(&visitor->peer->line.text));
        break;
    }
    menu_add(&menu, CHORD_ESCAPE, "Back");
    if (trouble)
        panel_line(panel_break(menu.panel), STYLE_REFUSAL, "%s", trouble);
    send_menu(visitor->peer, *prompt ? prompt : NULL, &menu);
}

static void turn_to(struct visitor *visitor, enum page page, const char *trouble)
{
    struct peer *peer = visitor->peer;
    struct parties_panel *parties = visitor->parties;
    parties->page = page;
    line_close(&peer->line);
    peer->line.is_open = page == PAGE_CODE;
    struct refusal refusal;
    if (page == PAGE_LIST && !seats_list(peer->env, peer->account, parties->seats, &parties->count, &refusal))
        trouble = refusal.why.text;
    parties_show(visitor, trouble);
}

void parties_open(struct visitor *visitor)
{
    visitor->parties = memory_alloc(sizeof *visitor->parties);
    turn_to(visitor, PAGE_LIST, NULL);
}

void parties_close(struct visitor *visitor)
{
    free(visitor->parties);
    visitor->parties = NULL;
}

static void type_code(struct visitor *visitor, struct chord chord)
{
    struct destination join = {REQUEST_PLAY};
    if (line_press(&visitor->peer->line, chord) != LINE_ENTERED)
        parties_show(visitor, NULL);
    else if (join_code_read(line_trimmed(&visitor->peer->line), join.party))
        peer_go(visitor->peer, &join);
    else
        parties_show(visitor, JOIN_CODE_RULE);
}

static void give_up(struct visitor *visitor)
{
    struct refusal refusal;
    const struct game_record *seat = &visitor->parties->seats[visitor->parties->chosen];
    bool is_given_up = seats_give_up(&visitor->rooms->sessions, seat, &refusal);
    visitor_look_up_games(visitor);
    turn_to(visitor, PAGE_LIST, is_given_up ? NULL : refusal.why.text);
}

static void start(struct visitor *visitor, size_t dungeon)
{
    struct destination party = {REQUEST_PLAY, .is_new_party = true};
    memcpy(party.name, visitor->parties->dungeons[dungeon], sizeof party.name);
    peer_go(visitor->peer, &party);
}

static void press_in_list(struct visitor *visitor, uint32_t key)
{
    const struct parties_panel *parties = visitor->parties;
    if (key - '1' < parties->count)
        peer_go(visitor->peer, &(struct destination){REQUEST_PLAY, .game = parties->seats[key - '1'].party});
    else if (key == KEY_START || key == KEY_JOIN)
        turn_to(visitor, key == KEY_START ? PAGE_START : PAGE_CODE, NULL);
    else
        turn_to(visitor, key == KEY_GIVE_UP && parties->count > 0 ? PAGE_GIVE_UP : PAGE_LIST, NULL);
}

void parties_press(struct visitor *visitor, struct chord chord)
{
    struct parties_panel *parties = visitor->parties;
    enum page page = parties->page;
    uint32_t key = chord_points(chord) ? CHORD_ESCAPE : chord.mods == 0 ? chord.key : 0;
    if (key == CHORD_ESCAPE && page == PAGE_LIST) {
        parties_close(visitor);
        send_menu(visitor->peer, NULL, NULL);
    } else if (key == CHORD_ESCAPE || (page == PAGE_CONFIRM && key != 'y')) {
        turn_to(visitor, PAGE_LIST, NULL);
    } else if (page == PAGE_LIST) {
        press_in_list(visitor, key);
    } else if (page == PAGE_CODE) {
        type_code(visitor, chord);
    } else if (page == PAGE_CONFIRM) {
        give_up(visitor);
    } else if (page == PAGE_GIVE_UP && key - '1' < parties->count) {
        parties->chosen = key - '1';
        turn_to(visitor, PAGE_CONFIRM, NULL);
    } else if (page == PAGE_START && key - '1' < parties->dungeon_count) {
        start(visitor, key - '1');
    } else {
        parties->first_dungeon += page == PAGE_START && key == KEY_MORE ? DUNGEONS_A_PAGE : 0;
        parties_show(visitor, NULL);
    }
}
