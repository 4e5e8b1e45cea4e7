#include "host/views/play/epilogue.h"

#include "host/env/tournaments/tournaments.h"
#include "host/live/panning.h"
#include "host/recording/summary.h"
#include "host/views/play/standing.h"

/* None is a key that a player may still be holding down when the hero dies. */
enum { KEY_AGAIN = 'p', KEY_NEXT_TRY = 'e', KEY_DUNGEONS = 'd', KEY_MAP = 'm' };
enum {
    DUNGEONS_A_PAGE = 9,
    SHORT_HEAD = 6, /* Under more lines than this, a terminal of 24 rows has none to spare for a gap. */
};

enum page { PAGE_RESULT, PAGE_MAP, PAGE_OFFERS };

struct epilogue {
    enum page page;
    struct panel *standing;
    bool was_stored; /* When that was read. */
    struct point focus;
    size_t first_offer;
    struct {
        char from[NAME_SIZE], code[JOIN_CODE_SIZE];
    } invitation;     /* To the party's next game; empty until a friend has started one. */
    unsigned reloads; /* The server's count when the offers were shown, since a reload may renumber them. */
};

static const struct catalog *catalog_of(const struct live_room *room)
{
    return room->player->env->catalog;
}

static const char *same_dungeon(const struct live_room *room)
{
    return dungeon_name(catalog_find_or_first(catalog_of(room), room->session.record.dungeon));
}

/* Empty unless the game was a try, and its player may have another. */
static struct wording next_try(const struct live_room *room)
{
    const struct game_record *record = &room->session.record;
    struct env *env = room->player->env;
    struct tournament tournament;
    struct tournament_entry entry;
    struct refusal refusal;
    bool has_next = record->tournament && tournament_get(env, record->tournament, &tournament, &refusal) &&
                    tournament_admits(env, &tournament, record->account, &entry, &refusal);
    return has_next ? tournament_next_try(&tournament, &entry) : (struct wording){""};
}

static void make_result(struct menu *menu, const struct live_room *room)
{
    const struct panel *last = room->session.screen.panel;
    menu->panel = panel_new(last ? last->title : "The end");
    summary_add_head(menu->panel, last);
    if (menu->panel->line_count <= SHORT_HEAD)
        panel_break(menu->panel);
    summary_add_head(menu->panel, room->epilogue->standing);
    panel_break(menu->panel);
    const struct game_record *record = &room->session.record;
    if (*room->epilogue->invitation.code)
        menu_add(menu, KEY_AGAIN, "Join %s's new party", room->epilogue->invitation.from);
    else if (record->party)
        menu_add(menu, KEY_AGAIN, "Start a new party in %s", same_dungeon(room));
    else
        menu_add(menu, KEY_AGAIN, "Play %s %s", same_dungeon(room),
                 tournament_is_daily(record->tournament) ? "(not the daily)"
                 : record->tournament                    ? "(not the tournament)"
                 : record->wizard                        ? "again, as wizard"
                                                         : "again");
    struct wording try = next_try(room);
    if (*try.text)
        menu_add(menu, KEY_NEXT_TRY, "Play %s", try.text);
    else
        menu_add(menu, KEY_DUNGEONS, "Play another dungeon");
    menu_add(menu, KEY_MAP, "See the last map");
    menu_add(menu, CHORD_ENTER, "%s", room->player->came_from_lobby ? "Back to the lobby" : "Leave");
    summary_add_rest(menu->panel, last);
}

static void make_offers(struct menu *menu, const struct live_room *room)
{
    size_t count = catalog_count(catalog_of(room)), first = room->epilogue->first_offer;
    menu->panel = panel_new("The next game");
    for (size_t i = first; i < count && i < first + DUNGEONS_A_PAGE; i++) {
        const struct dungeon *dungeon = catalog_offered(catalog_of(room), i);
        menu_add(menu, (uint32_t)('1' + i - first), "%s", dungeon_name(dungeon));
        if (*dungeon_description(dungeon))
            panel_line(menu->panel, STYLE_TEXT, "  %s", dungeon_description(dungeon));
    }
    panel_break(menu->panel);
    if (count > DUNGEONS_A_PAGE)
        menu_add(menu, KEY_DUNGEONS, "More dungeons");
    menu_add(menu, CHORD_ESCAPE, "Back");
    room->epilogue->reloads = room->player->env->reloads;
}

void epilogue_show(struct live_room *room, const char *prompt)
{
    static const char *const prompts[] = {
        [PAGE_RESULT] = "Press p to play again, Enter to leave.",
        [PAGE_MAP] = "The last map. Arrows pan, m goes back.",
        [PAGE_OFFERS] = "Which dungeon?",
    };
    enum page page = room->epilogue->page;
    struct menu menu = {0};
    if (page == PAGE_RESULT) {
        make_result(&menu, room);
    } else if (page == PAGE_OFFERS) {
        make_offers(&menu, room);
    } else {
        menu_allow(&menu, KEY_MAP, "Back");
        menu_allow(&menu, KEY_AGAIN, "Play again");
        menu_allow(&menu, CHORD_ENTER, "Leave");
    }
    send_menu(room->player, prompt ? prompt : prompts[page], &menu);
}

void epilogue_refresh(struct live_room *room)
{
    const struct session *session = &room->session;
    if (!session->screen.ending.outcome || !session_is_settled(session) || room->player->line.is_open ||
        (room->epilogue && room->epilogue->was_stored == session->is_finished))
        return;
    if (!room->epilogue)
        room->epilogue = memory_alloc(sizeof *room->epilogue);
    struct epilogue *epilogue = room->epilogue;
    panel_free(epilogue->standing);
    epilogue->standing = panel_new("");
    epilogue->was_stored = session->is_finished;
    standing_add(epilogue->standing, session);
    epilogue_show(room, NULL);
}

void epilogue_close(struct live_room *room)
{
    if (room->epilogue)
        panel_free(room->epilogue->standing);
    free(room->epilogue);
    room->epilogue = NULL;
}

void epilogue_invite_friends(const struct live_room *room, const char *code)
{
    EACH_SESSION (session, room->session.party) {
        struct live_room *friend = room_of(session);
        if (friend == room || !friend->epilogue)
            continue;
        text_copy(friend->epilogue->invitation.from, NAME_SIZE, bytes_of(room->session.name));
        text_copy(friend->epilogue->invitation.code, JOIN_CODE_SIZE, bytes_of(code));
        if (!friend->player->line.is_open)
            epilogue_show(friend, NULL);
    }
}

void epilogue_turn_to_start(struct live_room *room)
{
    room->epilogue->page = PAGE_RESULT;
}

/* An overlay cannot take the Screen's panel away, so this player alone gets a frame that does, or that puts it back. */
static void send_cover(struct live_room *room)
{
    const struct screen *last = &room->session.screen;
    bool is_bare = room->epilogue->page == PAGE_MAP;
    struct screen change = {.step = last->step,
                            .focus = is_bare ? room->epilogue->focus : last->focus,
                            .panel = is_bare ? NULL : last->panel,
                            .changed_parts = SCREEN_PANEL};
    send_changes(room->player, &change, NULL);
}

static void turn_to(struct live_room *room, enum page page)
{
    struct epilogue *epilogue = room->epilogue;
    bool changes_cover = epilogue->page == PAGE_MAP || page == PAGE_MAP;
    size_t next = epilogue->first_offer + DUNGEONS_A_PAGE;
    epilogue->first_offer = epilogue->page == PAGE_OFFERS && next < catalog_count(catalog_of(room)) ? next : 0;
    epilogue->focus = room->session.screen.focus;
    epilogue->page = page;
    if (changes_cover)
        send_cover(room);
    epilogue_show(room, NULL);
}

static void start(struct live_room *room, const char *dungeon)
{
    const struct game_record *record = &room->session.record;
    struct destination play = {REQUEST_PLAY, .is_wizard = record->wizard, .is_new_party = record->party != 0};
    text_copy(play.name, sizeof play.name, bytes_of(dungeon));
    peer_go(room->player, &play);
}

static void play_again(struct live_room *room)
{
    struct destination join = {REQUEST_PLAY};
    memcpy(join.party, room->epilogue->invitation.code, sizeof join.party);
    *room->epilogue->invitation.code = '\0';
    if (*join.party)
        peer_go(room->player, &join);
    else
        start(room, same_dungeon(room));
}

static void take_offer(struct live_room *room, size_t number)
{
    size_t index = room->epilogue->first_offer + number;
    if (room->epilogue->reloads == room->player->env->reloads && index < catalog_count(catalog_of(room)))
        start(room, dungeon_name(catalog_offered(catalog_of(room), index)));
    else
        epilogue_show(room, NULL);
}

void epilogue_press(struct live_room *room, struct chord chord)
{
    struct epilogue *epilogue = room->epilogue;
    enum page page = epilogue->page;
    uint32_t key = chord.mods == 0 ? chord.key : 0;
    if (key == CHORD_ENTER || (key == CHORD_ESCAPE && page == PAGE_RESULT)) {
        peer_leave(room->player, "The game is over.");
    } else if (key == KEY_AGAIN) {
        play_again(room);
    } else if (key == KEY_NEXT_TRY && page == PAGE_RESULT && *next_try(room).text) {
        struct destination try = {REQUEST_PLAY};
        memcpy(try.tournament, room->session.record.tournament_name, sizeof try.tournament);
        peer_go(room->player, &try);
    } else if (key == CHORD_ESCAPE || (page == PAGE_MAP && (key == KEY_MAP || key == CHORD_CLICK))) {
        turn_to(room, PAGE_RESULT);
    } else if (key == KEY_MAP || key == KEY_DUNGEONS) {
        turn_to(room, key == KEY_MAP ? PAGE_MAP : PAGE_OFFERS);
    } else if (page == PAGE_OFFERS && key >= '1' && key < '1' + DUNGEONS_A_PAGE) {
        take_offer(room, key - '1');
    } else {
        if (page == PAGE_MAP && panning_press(&epilogue->focus, &room->session.screen.map, chord))
            send_cover(room);
        send_nothing(room->player);
    }
}
