#include "client/session/dialog.h"

#include "common/utf8.h"

struct panel *dialog_panel(const char *title, const char *explanation, const char *complaint)
{
    struct panel *panel = panel_new(title);
    panel_line(panel, STYLE_TEXT, "%s", explanation);
    if (*complaint)
        panel_line(panel, COLOUR_BRIGHT_RED, "%s", complaint);
    return panel;
}

static void edit(char answer[ANSWER_SIZE], struct chord key)
{
    size_t size = strlen(answer);
    if (chord_is(key, CHORD_BACKSPACE) || chord_is(key, CHORD_DELETE))
        size = utf8_size_less_one((struct bytes){answer, size});
    else if (chord_equal(key, (struct chord){'u', MOD_CTRL}))
        size = 0;
    else if (size + UTF8_MAX_BYTES < ANSWER_SIZE && (chord_is_character(key) || chord_is(key, CHORD_TAB)))
        size += utf8_encode(key.key == CHORD_TAB ? '\t' : key.key, answer + size);
    answer[size] = '\0';
}

static void spell_prompt(struct buffer *prompt, const char *label, enum answer_kind kind, const char *answer)
{
    prompt->size = 0;
    buffer_printf(prompt, "%s %s", label, kind == ANSWER_SHOWN ? answer : "");
    for (size_t left = kind == ANSWER_HIDDEN ? utf8_length(bytes_of(answer)) : 0; left > 0; left--)
        utf8_add(prompt, '*');
}

static bool take_answer(struct client *client, struct buffer *prompt, const char *label, enum answer_kind kind,
                        char answer[ANSWER_SIZE])
{
    for (bool is_suggestion = true;;) {
        spell_prompt(prompt, label, kind, answer);
        client->scene.own_prompt = buffer_text(prompt);
        enum event event = client_next(client, NEVER);
        if (event == EVENT_TROUBLE)
            return false;
        if (event != EVENT_KEY)
            continue;
        if (chord_is(client->key, CHORD_ESCAPE))
            return client_fail(client, TROUBLE_CANCELLED, "cancelled");
        if (chord_is(client->key, CHORD_ENTER) && *answer)
            return true;
        /* Someone who types their name does not mean to add it to ours. */
        if (is_suggestion && chord_is_character(client->key))
            *answer = '\0';
        is_suggestion = false;
        edit(answer, client->key);
    }
}

bool dialog_ask(struct client *client, struct panel *panel, const char *label, enum answer_kind kind,
                char answer[ANSWER_SIZE])
{
    panel_line(panel, STYLE_FAINT, "Enter goes on, and Escape cancels.");
    panel_break(panel);
    struct buffer prompt = {0};
    client->scene.own_panel = panel;
    bool answered = client_open_terminal(client) && take_answer(client, &prompt, label, kind, answer);
    client->scene.own_panel = NULL;
    client->scene.own_prompt = NULL;
    buffer_free(&prompt);
    panel_free(panel);
    return answered;
}
