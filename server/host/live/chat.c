#include "host/live/chat.h"

#include "host/live/moderation.h"
#include "host/live/moderator.h"
#include "host/live/room.h"
#include "host/net/sanctioned.h"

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

static bool player_hears(const struct live_room *room, const char *speaker)
{
    const struct chat *chat = &room->chat;
    bool is_in_party = false;
    EACH_SESSION (session, room->session.party)
        is_in_party |= strcmp(speaker, session->name) == 0;
    return (is_in_party || !chat->mutes_all) && !chat_is_muted(chat, speaker);
}

static void show_line(struct peer *speaker, const char *label)
{
    struct buffer prompt = {0};
    buffer_printf(&prompt, "%s: %s", label, buffer_text(&speaker->line.text));
    struct menu menu = {0};
    menu_allow(&menu, CHORD_ENTER, "Say it");
    menu_allow(&menu, CHORD_ESCAPE, "Cancel");
    send_menu(speaker, buffer_text(&prompt), &menu);
    buffer_free(&prompt);
}

/* Whether nothing that they say may be heard, and why. */
static bool is_silenced(const struct peer *speaker, struct problem *why)
{
    struct env *env = speaker->env;
    struct sanction mute;
    if (!env->settings.chat)
        return !problem_set(why, "Chat is off on this server.");
    if (sanctioned_name(env, SANCTION_MUTE, speaker->name, &mute) ||
        sanctioned_origin(env, SANCTION_MUTE, speaker->connection.origin, &mute))
        return !problem_set(why, "You are muted%s", sanction_terms(&mute).text);
    return false;
}

/* The line opens even for those who will not be heard, or what they go on to type would be played as keys. */
void chat_show_prompt(struct live_room *room, struct peer *speaker)
{
    bool is_unheard = speaker != room->player && room->chat.mutes_all;
    if (moderation_is_moderator(speaker->env, speaker->account))
        show_line(speaker, speaker->env->settings.chat ? "Say (or /help)" : "Command (or /help)");
    else if (is_silenced(speaker, &(struct problem){0}))
        show_line(speaker, speaker->env->settings.chat ? "Say (you are muted)" : "Say (chat is off here)");
    else
        show_line(speaker, is_unheard ? "Say (to spectators only)" : "Say");
}

/* By account, so that more connections give no more lines. */
static bool charge_for_line(struct peer *speaker)
{
    char name[sizeof "chat " + NAME_SIZE];
    text_format(name, sizeof name, "chat %s", speaker->name);
    return throttle_take(&speaker->env->throttles, name, speaking_rate, env_now(speaker->env)) == 0;
}

static void hear(struct live_room *room, const struct overlay_change *line)
{
    struct chat *chat = &room->chat;
    if (!chat->said)
        chat->said = memory_alloc(sizeof *chat->said);
    overlay_add_chat(chat->said, line->speaker, line->chat);
    if (room->player && player_hears(room, line->speaker))
        send_overlay(room->player, line);
    room_tell_spectators(room, line);
}

/* A party has one conversation, whichever hero a spectator follows. */
static void say(struct live_room *room, const struct peer *speaker, struct bytes words)
{
    struct buffer text = {0};
    text_add_plain(&text, words);
    struct overlay_change change = {.speaker = speaker->name, .chat = buffer_text(&text)};
    log_line("chat from=%s name=%s player=%s text=%s", speaker->connection.address, speaker->name, room->session.name,
             log_quoted(change.chat).text);
    EACH_SESSION (session, room->session.party)
        hear(room_of(session), &change);
    buffer_free(&text);
}

void chat_press(struct live_room *room, struct peer *speaker, struct chord chord)
{
    struct line *line = &speaker->line;
    enum line_event event = chord_points(chord) && line->text.size == 0 ? LINE_CANCELLED : line_press(line, chord);
    if (event == LINE_EDITED) {
        chat_show_prompt(room, speaker);
        return;
    }
    struct problem why;
    if (event == LINE_ENTERED && line_trimmed(line).size > 0 && !moderator_takes_line(speaker, line_trimmed(line))) {
        if (is_silenced(speaker, &why)) {
            send_announcement(speaker, "%s", why.text);
        } else if (speaker == room->player && room->session.record.party &&
                   join_code_is_in(line_trimmed(line), room->session.party->code)) {
            show_line(speaker, "Spectators would read the party's code");
            return;
        } else if (charge_for_line(speaker)) {
            say(room, speaker, line_trimmed(line));
        } else {
            show_line(speaker, "Too fast; wait, then Enter");
            return;
        }
    }
    line_close(line);
}

void chat_add_history(const struct live_room *room, const struct peer *reader, struct panel *panel)
{
    const struct overlay *said = room->chat.said;
    if (!said)
        return;
    panel_break(panel);
    for (int i = int_max(0, said->chat_count - HISTORY_LINES); i < said->chat_count; i++) {
        if (reader == room->player && !player_hears(room, said->chat[i].name))
            continue;
        panel_line(panel, COLOUR_BRIGHT_CYAN | STYLE_BOLD, "<%s> ", said->chat[i].name);
        panel_span(panel, COLOUR_CYAN, "%s", said->chat[i].text);
    }
}
