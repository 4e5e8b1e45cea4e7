#include "host/live/audience_panel.h"

#include "host/session/saving.h"
#include "host/session/seats.h"
#include "store/accounts.h"

enum { KEY_MUTE_ALL = '*', KEY_CLOSE_GAME = '!' };

static void add_guest(struct guest_list *list, const struct live_room *room, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->names[i], name) == 0)
            return;
    if (list->count < GUEST_LIST_LETTERS && *name && strcmp(name, room->session.name) != 0)
        text_copy(list->names[list->count++], NAME_SIZE, bytes_of(name));
}

static void add_those_present(struct guest_list *list, const struct live_room *room, const struct live_room *where)
{
    for (const struct spectator_place *each = TAILQ_FIRST(&where->spectator_places);
         each && list->count < GUEST_LIST_LETTERS; each = TAILQ_NEXT(each, link))
        add_guest(list, room, each->peer->name);
}

struct guest_list *guest_list_new(const struct live_room *room)
{
    const struct chat *chat = &room->chat;
    struct guest_list *list = memory_alloc(sizeof *list);
    for (int i = chat->said ? chat->said->chat_count : 0; i > 0; i--)
        add_guest(list, room, chat->said->chat[i - 1].name);
    for (size_t i = 0; i < chat->muted_count; i++)
        add_guest(list, room, chat->muted[i]);
    EACH_SESSION (session, room->session.party)
        add_those_present(list, room, room_of(session));
    return list;
}

void audience_panel_load(struct live_room *room)
{
    struct account account;
    if (store_account_get(room->player->env->store, room->session.record.account, &account) == STORE_OK)
        room->chat.mutes_all = account.preferences & PREFERS_NO_CHAT;
}

static void keep_preference(struct live_room *room, unsigned bit, bool is_set)
{
    struct store *store = room->player->env->store;
    struct account account;
    if (store_account_get(store, room->session.record.account, &account) == STORE_OK &&
        store_account_set_preferences(store, account.id,
                                      is_set ? account.preferences | bit : account.preferences & ~bit) == STORE_OK)
        return;
    env_log_store_failure(room->player->env);
    send_announcement(room->player, "That holds for now, but could not be kept: %s.", store_error(store));
}

static bool prefers_no_spectators(const struct live_room *room)
{
    struct account account;
    return store_account_get(room->player->env->store, room->session.record.account, &account) == STORE_OK &&
           account.preferences & PREFERS_NO_SPECTATORS;
}

static void toggle_closed_in_party(struct live_room *room)
{
    bool wants_closed = !prefers_no_spectators(room);
    keep_preference(room, PREFERS_NO_SPECTATORS, wants_closed);
    const struct session *closer = seats_renew_closed(room->session.party);
    if (!wants_closed && closer)
        send_announcement(room->player, "%s still keeps this party closed to spectators.", closer->name);
    room_check_access(room);
}

static void toggle_closed(struct live_room *room)
{
    bool *closed = &room->session.record.progress.closed;
    *closed = !*closed;
    keep_preference(room, PREFERS_NO_SPECTATORS, *closed);
    if (!*closed)
        send_announcement(room->player, "This game is open to spectators again.");
    /* At once, since no journal would bring it back after a crash. */
    room->session.party->is_changed = true;
    saving_save(room->session.party);
    room_check_access(room);
}

bool audience_panel_press(struct live_room *room, struct chord chord)
{
    struct chat *chat = &room->chat;
    const struct guest_list *list = room->guest_list;
    if (chord_is(chord, KEY_CLOSE_GAME) && room->session.record.party) {
        toggle_closed_in_party(room);
    } else if (chord_is(chord, KEY_CLOSE_GAME)) {
        toggle_closed(room);
    } else if (chord_is(chord, KEY_MUTE_ALL)) {
        chat->mutes_all = !chat->mutes_all;
        keep_preference(room, PREFERS_NO_CHAT, chat->mutes_all);
    } else if (chord_is_character(chord) && chord.key >= 'a' && chord.key < 'a' + (uint32_t)list->count) {
        chat_toggle_muted(chat, list->names[chord.key - 'a']);
    }
    return !chord_is(chord, CHORD_ESCAPE) && !chord_is(chord, CHORD_ENTER) && !chord_is(chord, ' ') &&
           !chord_is(chord, KEY_AUDIENCE);
}

static struct panel *new_panel(const struct live_room *room)
{
    char title[NOTICE_SIZE];
    text_format(title, sizeof title, "Audience: %d watching", party_spectators(room->session.party));
    return panel_new(title);
}

static void add_switch(struct menu *menu, int key, bool is_on, const char *what, const char *whom)
{
    menu_add(menu, (uint32_t)key, "[%c] %s %s", is_on ? 'x' : ' ', what, whom);
}

static void add_party(struct panel *panel, const struct party *party)
{
    const char *why_not = game_refuses_joining(party->game), *page = party->all->env->page_address;
    panel_line(panel, STYLE_TEXT, "Your party's code: ");
    panel_span(panel, COLOUR_WHITE | STYLE_BOLD, "%s", party->code);
    panel_line(panel, STYLE_ASIDE, "%s", why_not ? why_not : "Friends give it in the lobby (f), or to yendor --party.");
    if (!why_not && *page)
        panel_line(panel, STYLE_TEXT, "In a browser: %s/party/%s", page, party->code);
    panel_break(panel);
}

void audience_panel(struct menu *menu, const struct live_room *room)
{
    const struct chat *chat = &room->chat;
    const struct guest_list *list = room->guest_list;
    menu->panel = new_panel(room);
    const struct game_record *record = &room->session.record;
    if (record->party)
        add_party(menu->panel, room->session.party);
    add_switch(menu, KEY_CLOSE_GAME, record->party ? prefers_no_spectators(room) : record->progress.closed,
               "Close my games", "to spectators");
    add_switch(menu, KEY_MUTE_ALL, chat->mutes_all, "Mute", record->party ? "all spectators" : "everyone");
    for (int i = 0; i < list->count; i++)
        add_switch(menu, 'a' + i, chat_is_muted(chat, list->names[i]), "Mute", list->names[i]);
    menu_add(menu, CHORD_ESCAPE, "Back to the game");
    chat_add_history(room, room->player, menu->panel);
}

void audience_panel_for_spectator(struct menu *menu, const struct live_room *room, const struct peer *reader)
{
    struct guest_list list = {0};
    EACH_SESSION (session, room->session.party)
        add_those_present(&list, room, room_of(session));
    struct panel *panel = menu->panel = new_panel(room);
    panel_line(panel, STYLE_TEXT, "%s", list.count > 0 ? "Logged in: " : "Nobody who is logged in.");
    for (int i = 0; i < list.count; i++)
        panel_span(panel, COLOUR_WHITE, "%s%s", i > 0 ? ", " : "", list.names[i]);
    chat_add_history(room, reader, panel);
    panel_break(panel);
    menu_add(menu, CHORD_ESCAPE, "Back to the game");
}
