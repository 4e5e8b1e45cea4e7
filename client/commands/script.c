#include <stdio.h>

#include "client/commands/commands.h"
#include "client/session/account.h"
#include "client/session/connect.h"
#include "client/session/views.h"
#include "common/screen/printout.h"

/* A long script goes in parts, so that it stops soon after a key is refused or the server says goodbye. */
enum { KEYS_PER_PING = 256 };

/* A ping is answered after the frames of all the keys before it. */
static bool press_some(struct client *client, struct bytes *script)
{
    struct request key = {REQUEST_KEY};
    for (int i = 0; i < KEYS_PER_PING && chord_take(script, &key.key.chord); i++)
        link_send(&client->link, &key);
    return client_ask(client, &(struct request){REQUEST_PING});
}

bool command_script(struct client *client)
{
    if (!connect_to_server(client) || !account_enter(client))
        return false;
    client_close_terminal(client);
    if (!view_open_first(client))
        return false;

    struct bytes script = bytes_of(client->options->keys);
    bool pressed;
    do
        pressed = press_some(client, &script);
    while (pressed && script.size > 0 && !*client->refusal.text);
    if (!pressed && client->trouble != TROUBLE_LEFT)
        return false;

    struct buffer text = {0};
    printout_screen(&text, &client->scene.screen, client->charset);
    if (client->scene.view.kind == VIEW_PLAY && client->scene.overlay.party)
        buffer_printf(&text, "Party: %s\n", client->scene.overlay.party);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    return !*client->refusal.text || client_fail(client, TROUBLE_FINAL, "a key was refused: %s", client->refusal.text);
}
