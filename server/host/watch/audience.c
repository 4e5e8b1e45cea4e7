#include "host/watch/audience.h"

#include "host/host.h"
#include "host/net/send.h"

enum { PREFERS_NO_SPECTATORS = 1 };

void audience_init(struct audience *audience)
{
    TAILQ_INIT(&audience->spectators);
}

void audience_free(struct audience *audience)
{
    (void)audience;
}

bool audience_is_empty(const struct audience *audience)
{
    return audience->count == 0;
}

bool audience_is_shut_out(const struct account *account)
{
    return account->preferences & PREFERS_NO_SPECTATORS;
}

void audience_show_overlay(struct session *session)
{
    char count[32];
    text_format(count, sizeof count, "%d watching", session->audience.count);
    if (session->player)
        send_notice(session->player, session->audience.count > 0 ? count : NULL);
}

void audience_add(struct session *session, struct spectator *spectator)
{
    spectator->session = session;
    TAILQ_INSERT_TAIL(&session->audience.spectators, spectator, link);
    session->audience.count++;
    audience_show_overlay(session);
}

void audience_remove(struct spectator *spectator)
{
    struct session *session = spectator->session;
    TAILQ_REMOVE(&session->audience.spectators, spectator, link);
    session->audience.count--;
    audience_show_overlay(session);
    session_release(session);
}

void audience_show_frames(struct session *session, struct bytes frames)
{
    for (struct spectator *each = TAILQ_FIRST(&session->audience.spectators); each; each = TAILQ_NEXT(each, link))
        send_frames(each->connection, frames);
}

void audience_show_keyframe(struct session *session)
{
    if (audience_is_empty(&session->audience))
        return;
    struct view view = session_view(session, VIEW_WATCH);
    struct buffer keyframe = {0};
    frame_encode_keyframe(&keyframe, &session->screen, &view);
    audience_show_frames(session, buffer_bytes(&keyframe));
    buffer_free(&keyframe);
}

static void announce(struct session *session, const char *what_happened)
{
    for (struct spectator *each = TAILQ_FIRST(&session->audience.spectators); each; each = TAILQ_NEXT(each, link))
        send_announcement(each->connection, "%s%s", session->name, what_happened);
}

void audience_player_arrived(struct session *session)
{
    audience_show_keyframe(session);
    audience_show_overlay(session);
}

void audience_player_leaves(struct session *session)
{
    announce(session, " has left.");
}

void audience_game_ended(struct session *session)
{
    announce(session, "'s game is over.");
}

bool audience_takes_key(struct session *session, struct chord chord)
{
    if (game_host_command(session->game, chord) == HOST_COMMAND_NONE)
        return false;
    send_announcement(session->player, "%d watching.", session->audience.count);
    return true;
}
