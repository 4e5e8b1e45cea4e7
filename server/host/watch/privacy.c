#include "host/watch/privacy.h"

#include "common/memory.h"
#include "host/host.h"
#include "host/lobby/lobby.h"
#include "host/play/saving.h"
#include "host/views.h"
#include "host/watch/spectator.h"

enum { KEY_MUTE_ALL = '*', KEY_CLOSE_GAME = '!', NAMES_A_LINE = 2 };

static void add_guest(struct guest_list *list, const struct session *session, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->names[i], name) == 0)
            return;
    if (list->count < GUEST_LIST_LETTERS && *name && strcmp(name, session->name) != 0)
        text_copy(list->names[list->count++], NAME_SIZE, bytes_of(name));
}

static void add_those_present(struct guest_list *list, const struct session *session)
{
    for (const struct spectator *each = TAILQ_FIRST(&session->audience.spectators);
         each && list->count < GUEST_LIST_LETTERS; each = TAILQ_NEXT(each, link))
        add_guest(list, session, each->connection->name);
}

struct guest_list *guest_list_new(const struct session *session)
{
    const struct chat *chat = &session->audience.chat;
    struct guest_list *list = memory_alloc(sizeof *list);
    for (int i = chat->said ? chat->said->chat_count : 0; i > 0; i--)
        add_guest(list, session, chat->said->chat[i - 1].name);
    for (size_t i = 0; i < chat->muted_count; i++)
        add_guest(list, session, chat->muted[i]);
    add_those_present(list, session);
    return list;
}

void privacy_load(struct session *session)
{
    struct account account;
    if (store_account_get(session->host->store, session->record.account, &account) == STORE_OK)
        session->audience.chat.mutes_all = account.preferences & PREFERS_NO_CHAT;
}

static void keep_preference(struct session *session, unsigned bit, bool is_set)
{
    struct store *store = session->host->store;
    struct account account;
    if (store_account_get(store, session->record.account, &account) == STORE_OK &&
        store_account_set_preferences(store, account.id,
                                      is_set ? account.preferences | bit : account.preferences & ~bit) == STORE_OK)
        return;
    commit_log_store_failure(session->host);
    send_announcement(session->player, "That holds for now, but could not be kept: %s.", store_error(store));
}

static void toggle_closed(struct session *session)
{
    bool *closed = &session->record.progress.closed;
    *closed = !*closed;
    keep_preference(session, PREFERS_NO_SPECTATORS, *closed);
    if (!*closed)
        send_announcement(session->player, "This game is open to spectators again.");
    /* At once, since no journal would bring it back after a crash. */
    session->is_changed = true;
    saving_save(session);
    lobby_note_change(session->host, false);
    audience_check_access(session);
}

bool privacy_press(struct session *session, struct chord chord)
{
    struct chat *chat = &session->audience.chat;
    const struct guest_list *list = session->audience.guest_list;
    if (chord_is(chord, KEY_CLOSE_GAME)) {
        toggle_closed(session);
    } else if (chord_is(chord, KEY_MUTE_ALL)) {
        chat->mutes_all = !chat->mutes_all;
        keep_preference(session, PREFERS_NO_CHAT, chat->mutes_all);
    } else if (chord_is_character(chord) && chord.key >= 'a' && chord.key < 'a' + (uint32_t)list->count) {
        chat_toggle_muted(chat, list->names[chord.key - 'a']);
    }
    return !chord_is(chord, CHORD_ESCAPE) && !chord_is(chord, CHORD_ENTER) && !chord_is(chord, ' ') &&
           !chord_is(chord, KEY_AUDIENCE);
}

static struct panel *new_panel(const struct session *session)
{
    char title[NOTICE_SIZE];
    text_format(title, sizeof title, "Audience: %d watching", session->audience.count);
    return panel_new(title);
}

static void add_switch(struct panel *panel, char key, bool is_on, const char *what)
{
    panel_line(panel, STYLE_KEY, "%c ", key);
    panel_span(panel, is_on ? COLOUR_WHITE : STYLE_TEXT, "[%c] %s", is_on ? 'x' : ' ', what);
}

struct panel *privacy_panel(const struct session *session)
{
    const struct chat *chat = &session->audience.chat;
    const struct guest_list *list = session->audience.guest_list;
    struct panel *panel = new_panel(session);
    add_switch(panel, KEY_CLOSE_GAME, session->record.progress.closed, "Close my games to spectators");
    add_switch(panel, KEY_MUTE_ALL, chat->mutes_all, "Mute everyone");
    for (int i = 0; i < list->count; i++) {
        if (i % NAMES_A_LINE == 0)
            panel_break(panel);
        bool is_muted = chat_is_muted(chat, list->names[i]);
        panel_span(panel, STYLE_KEY, "%c ", 'a' + i);
        panel_span(panel, is_muted ? COLOUR_WHITE : STYLE_TEXT, "[%c] Mute %-*s", is_muted ? 'x' : ' ', NAME_SIZE,
                   list->names[i]);
    }
    chat_add_history(session, session->player, panel);
    panel_break(panel);
    panel_line(panel, STYLE_ASIDE, "Escape goes back to the game.");
    return panel;
}

struct panel *privacy_public_panel(const struct session *session, const struct connection *reader)
{
    struct guest_list list = {0};
    add_those_present(&list, session);
    struct panel *panel = new_panel(session);
    panel_line(panel, STYLE_TEXT, "%s", list.count > 0 ? "Logged in: " : "Nobody who is logged in.");
    for (int i = 0; i < list.count; i++)
        panel_span(panel, COLOUR_WHITE, "%s%s", i > 0 ? ", " : "", list.names[i]);
    chat_add_history(session, reader, panel);
    return panel;
}
