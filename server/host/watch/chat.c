#include "host/watch/chat.h"

#include "common/memory.h"
#include "host/clock.h"
#include "host/host.h"
#include "host/log.h"
#include "host/views.h"
#include "host/watch/spectator.h"

enum { HISTORY_LINES = 8 };

static const struct rate speaking_rate = {.count = 5, .period = 15 * SECOND};

void chat_free(struct chat *chat)
{
    if (chat->said)
        overlay_free(chat->said);
    free(chat->said);
    free(chat->muted);
}

static size_t find_muted(const struct chat *chat, const char *name)
{
    size_t index = 0;
    while (index < chat->muted_count && strcmp(chat->muted[index], name) != 0)
        index++;
    return index;
}

bool chat_is_muted(const struct chat *chat, const char *name)
{
    return find_muted(chat, name) < chat->muted_count;
}

void chat_toggle_muted(struct chat *chat, const char *name)
{
    size_t index = find_muted(chat, name);
    if (index < chat->muted_count) {
        memmove(chat->muted[index], chat->muted[--chat->muted_count], NAME_SIZE);
        return;
    }
    chat->muted = memory_resize(chat->muted, (chat->muted_count + 1) * sizeof *chat->muted);
    text_copy(chat->muted[chat->muted_count++], NAME_SIZE, bytes_of(name));
}

static bool player_hears(const struct session *session, const char *speaker)
{
    const struct chat *chat = &session->audience.chat;
    return strcmp(speaker, session->name) == 0 || !(chat->mutes_all || chat_is_muted(chat, speaker));
}

static void show_line(struct connection *speaker, const char *label, struct line *line)
{
    struct buffer prompt = {0};
    buffer_printf(&prompt, "%s: %s", label, buffer_text(&line->text));
    view_show_overlay(speaker, buffer_text(&prompt), NULL);
    buffer_free(&prompt);
}

void chat_show_prompt(struct session *session, struct connection *speaker, struct line *line)
{
    bool is_unheard = speaker != session->player && session->audience.chat.mutes_all;
    show_line(speaker, is_unheard ? "Say (to spectators only)" : "Say", line);
}

/* By account, so that more connections give no more lines. */
static bool charge_for_line(struct connection *speaker)
{
    struct host *host = speaker->host;
    char name[sizeof "chat " + NAME_SIZE];
    text_format(name, sizeof name, "chat %s", speaker->name);
    if (throttle_wait(&host->throttles, name, speaking_rate, uv_now(&host->loop)) > 0)
        return false;
    throttle_charge(&host->throttles, name, speaking_rate, uv_now(&host->loop));
    return true;
}

static void log_chat(const struct session *session, const struct connection *speaker, const char *text)
{
    struct buffer quoted = {0};
    text_add_json(&quoted, bytes_of(text));
    log_line("chat from=%s name=%s player=%s text=%s", speaker->address, speaker->name, session->name,
             buffer_text(&quoted));
    buffer_free(&quoted);
}

static void say(struct session *session, const struct connection *speaker, struct bytes words)
{
    struct chat *chat = &session->audience.chat;
    struct buffer text = {0};
    text_add_plain(&text, words);
    struct overlay_change change = {.speaker = speaker->name, .chat = buffer_text(&text)};
    if (!chat->said)
        chat->said = memory_alloc(sizeof *chat->said);
    overlay_add_chat(chat->said, change.speaker, change.chat);
    log_chat(session, speaker, change.chat);

    if (session->player && player_hears(session, speaker->name))
        send_overlay(session->player, &change);
    audience_show_to_all(session, &change);
    buffer_free(&text);
}

void chat_press(struct session *session, struct connection *speaker, struct line *line, struct chord chord)
{
    enum line_event event = line_press(line, chord);
    if (event == LINE_EDITED) {
        chat_show_prompt(session, speaker, line);
        return;
    }
    if (event == LINE_ENTERED && line_trimmed(line).size > 0) {
        if (!charge_for_line(speaker)) {
            show_line(speaker, "Too fast; wait, then Enter", line);
            return;
        }
        say(session, speaker, line_trimmed(line));
    }
    line_close(line);
    view_show_overlay(speaker, NULL, NULL);
}

void chat_add_history(const struct session *session, const struct connection *reader, struct panel *panel)
{
    const struct overlay *said = session->audience.chat.said;
    if (!said)
        return;
    panel_break(panel);
    for (int i = int_max(0, said->chat_count - HISTORY_LINES); i < said->chat_count; i++) {
        if (reader == session->player && !player_hears(session, said->chat[i].name))
            continue;
        panel_line(panel, COLOUR_BRIGHT_CYAN | STYLE_BOLD, "<%s> ", said->chat[i].name);
        panel_span(panel, COLOUR_CYAN, "%s", said->chat[i].text);
    }
}
