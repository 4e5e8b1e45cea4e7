#include "client/session/typing.h"

/* A key that has followed itself without opening anything is being held down, and waiting would only make it lag. */
enum { REPEATS_OF_A_HELD_KEY = 2 };

struct typed {
    struct request request;
    bool was_clicked;
};

void typing_add(struct typing *typing, struct client *client)
{
    struct typed key = {{REQUEST_KEY, .key = {client->key, number_of(client->scene.drawn_step)}},
                        client->key_was_clicked};
    *client->scene.alert.text = '\0';
    scene_note_key(&client->scene);
    buffer_add(&typing->waiting, &key, sizeof key);
}

static bool must_wait(struct typing *typing, struct link *link, struct chord key)
{
    if (chord_equal(key, typing->last) && typing->repeats >= REPEATS_OF_A_HELD_KEY)
        return false;
    if (typing->is_ahead)
        link_send(link, &(struct request){REQUEST_PING});
    typing->is_ahead = false;
    return link->pings_unanswered > 0;
}

void typing_send(struct typing *typing, struct client *client)
{
    for (struct typed typed; typing->waiting.size > 0; buffer_drop_front(&typing->waiting, sizeof typed)) {
        memcpy(&typed, typing->waiting.data, sizeof typed);
        struct chord key = typed.request.key.chord;
        const struct binding *binding = typed.was_clicked ? NULL : settings_binding(&client->scene.settings, key);
        if (binding && must_wait(typing, &client->link, key))
            return;
        bool is_rebound = binding && scene_rebinds(&client->scene, key);
        typing->repeats = !is_rebound ? 0 : chord_equal(key, typing->last) ? typing->repeats + 1 : 1;
        typing->last = key;
        typing->is_ahead = true;
        if (is_rebound)
            typed.request.key.chord = binding->sent;
        link_send(&client->link, &typed.request);
    }
}

void typing_free(struct typing *typing)
{
    buffer_free(&typing->waiting);
}
