#include "host/watch/audience.h"

#include "host/clock.h"
#include "host/host.h"
#include "host/lobby/lobby.h"
#include "host/views.h"
#include "host/watch/access.h"
#include "host/watch/privacy.h"
#include "host/watch/spectator.h"

enum {
    BUSTLE_HALF_LIFE = 8 * SECOND,
    /* About what a brisk player reaches, so that a program at a hundred keys a second is no livelier. */
    MOST_BUSTLE = 60,
};

void audience_init(struct audience *audience)
{
    TAILQ_INIT(&audience->spectators);
}

/* Returns whether the player had anything open. */
static bool close_overlay(struct audience *audience)
{
    bool was_open = audience->line.is_open || audience->guest_list;
    line_close(&audience->line);
    free(audience->guest_list);
    audience->guest_list = NULL;
    return was_open;
}

void audience_free(struct audience *audience)
{
    close_overlay(audience);
    chat_free(&audience->chat);
}

bool audience_is_empty(const struct audience *audience)
{
    return audience->count == 0;
}

bool audience_is_shut_out(const struct account *account)
{
    return account->preferences & PREFERS_NO_SPECTATORS;
}

/* Only the player hears of each arrival. Spectators get the count each second, or a crowd would cost its square. */
static void show_count(struct session *session)
{
    if (!session->player)
        return;
    char notice[NOTICE_SIZE];
    text_format(notice, sizeof notice, "%d watching%s   \" chat   | audience", session->audience.count,
                session->audience.chat.mutes_all ? ", all muted" : "");
    send_notice(session->player, session->audience.count > 0 ? notice : NULL);
}

void audience_add(struct session *session, struct spectator *spectator)
{
    spectator->session = session;
    TAILQ_INSERT_TAIL(&session->audience.spectators, spectator, link);
    session->audience.count++;
    show_count(session);
}

void audience_remove(struct spectator *spectator)
{
    struct session *session = spectator->session;
    spectator->session = NULL;
    TAILQ_REMOVE(&session->audience.spectators, spectator, link);
    session->audience.count--;
    show_count(session);
    session_release(session);
}

void audience_check_access(struct session *session)
{
    struct refusal refusal;
    for (struct spectator *each = TAILQ_FIRST(&session->audience.spectators), *next; each; each = next) {
        next = TAILQ_NEXT(each, link);
        if (!access_allows(each->connection, &session->record, &refusal))
            spectator_send_away(each, refusal.why.text);
    }
}

static void send_to_all(struct session *session, struct bytes messages)
{
    for (struct spectator *each = TAILQ_FIRST(&session->audience.spectators); each; each = TAILQ_NEXT(each, link))
        send_frames(each->connection, messages);
}

int audience_bustle(const struct session *session)
{
    uint64_t halvings = (uv_now(&session->host->loop) - session->audience.bustle_time) / BUSTLE_HALF_LIFE;
    return halvings < CHAR_BIT ? session->audience.bustle >> halvings : 0;
}

static void note_bustle(struct session *session)
{
    struct audience *audience = &session->audience;
    uint64_t now = uv_now(&session->host->loop);
    if (now - audience->bustle_time >= BUSTLE_HALF_LIFE) {
        audience->bustle = audience_bustle(session);
        audience->bustle_time = now;
    }
    audience->bustle += audience->bustle < MOST_BUSTLE;
}

void audience_show_frames(struct session *session, struct bytes frames)
{
    note_bustle(session);
    send_to_all(session, frames);
}

void audience_show_keyframe(struct session *session)
{
    if (audience_is_empty(&session->audience))
        return;
    struct view view = session_view(session, VIEW_WATCH);
    struct buffer keyframe = {0};
    frame_encode_keyframe(&keyframe, &session->screen, &view);
    send_to_all(session, buffer_bytes(&keyframe));
    buffer_free(&keyframe);
}

void audience_show_to_all(struct session *session, const struct overlay_change *change)
{
    struct buffer message = {0};
    overlay_encode(&message, change);
    send_to_all(session, buffer_bytes(&message));
    buffer_free(&message);
}

/* Tells everyone that the game's state has changed; `news` follows the player's name, or is NULL. */
static void tell_all(struct session *session, enum show_state state, const char *news)
{
    lobby_note_change(session->host, state == SHOW_ENDED);
    if (audience_is_empty(&session->audience))
        return;
    if (news) {
        char line[NOTICE_SIZE];
        text_format(line, sizeof line, "%s%s", session->name, news);
        audience_show_to_all(session, &(struct overlay_change){.speaker = "", .chat = line});
    }
    for (struct spectator *each = TAILQ_FIRST(&session->audience.spectators); each; each = TAILQ_NEXT(each, link))
        spectator_note_state(each, state);
}

void audience_player_arrived(struct session *session)
{
    if (close_overlay(&session->audience))
        view_show_overlay(session->player, NULL, NULL);
    privacy_load(session);
    audience_check_access(session);
    audience_show_keyframe(session);
    tell_all(session, session->screen.ending.outcome ? SHOW_ENDED : SHOW_LIVE, NULL);
    show_count(session);
    if (session->record.progress.closed)
        send_announcement(session->player, "This game is closed to spectators. | can open it.");
}

void audience_player_leaves(struct session *session)
{
    if (close_overlay(&session->audience))
        view_show_overlay(session->player, NULL, NULL);
    if (!session->screen.ending.outcome)
        tell_all(session, SHOW_LEFT, " has left.");
}

void audience_game_ended(struct session *session)
{
    char news[NOTICE_SIZE];
    text_format(news, sizeof news, "'s game is over: %s.", session->screen.ending.cause);
    tell_all(session, SHOW_ENDED, news);
}

void audience_show_overlay(struct session *session)
{
    struct audience *audience = &session->audience;
    show_count(session);
    if (audience->line.is_open)
        chat_show_prompt(session, session->player, &audience->line);
    else
        view_show_overlay(session->player, NULL, audience->guest_list ? privacy_panel(session) : NULL);
}

/* The last Screen waits for a key, as a prompt does, but a player should be able to answer condolences. */
static enum host_command command_for(const struct session *session, struct chord chord)
{
    if (!session->screen.ending.outcome)
        return game_host_command(session->game, chord);
    return chord_is(chord, KEY_CHAT) ? HOST_COMMAND_CHAT : HOST_COMMAND_NONE;
}

bool audience_takes_key(struct session *session, struct chord chord)
{
    struct audience *audience = &session->audience;
    bool is_open = audience->line.is_open || audience->guest_list;
    enum host_command command = is_open ? HOST_COMMAND_NONE : command_for(session, chord);
    if (!is_open && command == HOST_COMMAND_NONE)
        return false;
    /* The frames of earlier keys go first. */
    commit_settle(session);
    if (audience->line.is_open) {
        chat_press(session, session->player, &audience->line, chord);
        return true;
    }
    if (command == HOST_COMMAND_CHAT)
        audience->line.is_open = true;
    else if (command == HOST_COMMAND_AUDIENCE)
        audience->guest_list = guest_list_new(session);
    else if (!privacy_press(session, chord))
        close_overlay(audience);
    audience_show_overlay(session);
    return true;
}
