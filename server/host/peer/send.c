#include "host/peer/send.h"

static struct buffer *new_draft(struct peer *peer)
{
    struct buffer *draft = &peers_of(peer)->draft;
    draft->size = 0;
    return draft;
}

static void send_draft(struct peer *peer)
{
    connection_write(&peer->connection, buffer_bytes(&peers_of(peer)->draft));
}

struct container send_ok_open(struct peer *peer, enum message_type request)
{
    return reply_open_ok(new_draft(peer), request);
}

void send_ok_close(struct peer *peer, struct container *fields)
{
    put_close_map(fields);
    send_draft(peer);
}

void send_ok(struct peer *peer, enum message_type request)
{
    struct container fields = send_ok_open(peer, request);
    send_ok_close(peer, &fields);
}

void send_error(struct peer *peer, int request, const struct refusal *refusal)
{
    reply_encode_error(new_draft(peer), request, refusal->code, refusal->why.text);
    send_draft(peer);
}

static bool keeps_up(struct peer *peer)
{
    size_t most = (size_t)peer->env->settings.max_queued_bytes;
    if (most > 0 && connection_unsent(&peer->connection) > most)
        peer->is_behind = true;
    return !peer->is_behind;
}

void send_frames(struct peer *peer, struct bytes frames)
{
    if (!keeps_up(peer))
        return;
    peer->last_active = env_now(peer->env);
    connection_write(&peer->connection, frames);
}

void send_changes(struct peer *peer, const struct screen *screen, const struct view *view)
{
    if (!keeps_up(peer))
        return;
    frame_encode_changes(new_draft(peer), screen, view);
    send_draft(peer);
}

void send_keyframe(struct peer *peer, const struct screen *screen, const struct view *view)
{
    peer->is_behind = false;
    frame_encode_keyframe(new_draft(peer), screen, view);
    send_draft(peer);
}

void send_catch_up(struct peer *peer)
{
    if (!peer->is_behind)
        return;
    if (peer->view)
        peer->view->catch_up(peer);
    else
        peer->is_behind = false;
    send_notice_again(peer);
}

void send_overlay(struct peer *peer, const struct overlay_change *change)
{
    if (!keeps_up(peer))
        return;
    overlay_encode(new_draft(peer), change);
    send_draft(peer);
}

void send_menu(struct peer *peer, const char *prompt, struct menu *menu)
{
    struct overlay_change change = {OVERLAY_PROMPT | OVERLAY_PANEL | OVERLAY_CHOICES, .prompt = prompt,
                                    .panel = menu ? menu->panel : NULL, .choices = menu ? &menu->choices : NULL};
    peer->has_prompt = prompt || change.panel;
    peer->has_menu = prompt || menu;
    send_overlay(peer, &change);
    if (menu)
        panel_free(menu->panel);
}

void send_ask(struct peer *peer, enum ask ask)
{
    send_overlay(peer, &(struct overlay_change){.ask = ask});
}

void send_nothing(struct peer *peer)
{
    send_overlay(peer, &(struct overlay_change){0});
}

void send_notice_again(struct peer *peer)
{
    const char *pause = env_pause(peer->env);
    send_overlay(peer, &(struct overlay_change){.parts = OVERLAY_NOTICE, .notice = pause ? pause : peer->notice});
}

void send_notice(struct peer *peer, const char *text)
{
    if (text && peer->notice ? strcmp(text, peer->notice) == 0 : text == peer->notice)
        return;
    free(peer->notice);
    peer->notice = text ? memory_copy_text(text) : NULL;
    send_notice_again(peer);
}

void send_announcement(struct peer *peer, const char *format, ...)
{
    struct buffer text = {0}, plain = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    text_add_plain(&plain, buffer_bytes(&text));
    send_overlay(peer, &(struct overlay_change){.speaker = "", .chat = buffer_text(&plain)});
    buffer_free(&text);
    buffer_free(&plain);
}
