#include "client/session/connect.h"

#include "client/session/dialog.h"
#include "client/session/private_server.h"
#include "client/session/remembered.h"
#include "common/net/tls.h"

enum { FIRST_SOLO_PAUSE_MILLISECONDS = 20, LONGEST_SOLO_PAUSE_MILLISECONDS = 500 };

static bool open_link(struct client *client)
{
    SSL *session = client->options->tls ? trust_new_session(&client->link.address) : NULL;
    if (client->options->tls && !session)
        return client_fail(client, TROUBLE_FINAL, "OpenSSL cannot set up TLS for %s", client->link.address_text);
    link_open(&client->link, session);
    client->reported_state = LINK_OPENING;
    return client_await(client, EVENT_LINK_UP, 0);
}

static bool ask_to_trust(struct client *client, const char *seen, const char *doubt)
{
    enum { PREFIX = sizeof "SHA256:" - 1, QUARTER = (FINGERPRINT_SIZE - PREFIX) / 4 };
    const char *server = client->link.address_text;
    if (client->options->gateway || !terminal_is_there())
        return client_fail(client, TROUBLE_FINAL,
                           "nobody vouches for the certificate of %s%s; if its host gives this fingerprint, add "
                           "--fingerprint %s",
                           server, doubt, seen);
    for (char answer[ANSWER_SIZE] = "";; *answer = '\0') {
        struct panel *panel = panel_new("A server that you have not met");
        panel_line(panel, STYLE_TEXT, "No authority vouches for the certificate of %s%s.", server, doubt);
        panel_line(panel, STYLE_TEXT, "Compare its fingerprint with the one that its host gives:");
        panel_break(panel);
        /* In rows that the narrowest terminal need not wrap. */
        for (int at = PREFIX; at < FINGERPRINT_SIZE; at += QUARTER)
            panel_line(panel, COLOUR_YELLOW, "  %*.*s%.*s", PREFIX, at == PREFIX ? PREFIX : 0, seen, QUARTER,
                       seen + at);
        panel_break(panel);
        if (!dialog_ask(client, panel, "Trust it from now on? (yes or no)", ANSWER_SHOWN, answer))
            return false;
        if (strcasecmp(answer, "yes") == 0 || strcasecmp(answer, "y") == 0)
            return true;
        if (strcasecmp(answer, "no") == 0 || strcasecmp(answer, "n") == 0)
            return client_fail(client, TROUBLE_CANCELLED, "%s is not trusted, so nothing was sent to it", server);
    }
}

static bool refuse_certificate(struct client *client, const char *seen, const char *doubt)
{
    if (*client->options->fingerprint)
        return client_fail(client, TROUBLE_FINAL, "the certificate of %s does not match --fingerprint: it has %s",
                           client->link.address_text, seen);
    return client_fail(
        client, TROUBLE_FINAL,
        "the certificate of %s has changed%s. Someone may be posing as that server, so nothing was sent. "
        "Only if its host confirms the new one, connect once with --fingerprint %s",
        client->link.address_text, doubt, seen);
}

static bool open_trusted_link(struct client *client)
{
    char stored[FINGERPRINT_SIZE], seen[FINGERPRINT_SIZE];
    if (!remembered_fingerprint(client, stored) || !open_link(client))
        return false;
    bool pin_given = *client->options->fingerprint;
    if (!*client->fingerprint)
        memcpy(client->fingerprint, pin_given ? client->options->fingerprint : stored, FINGERPRINT_SIZE);
    enum trust trust = trust_judge(link_session(&client->link), client->fingerprint, pin_given, seen);
    if (trust == TRUST_GIVEN) {
        if (pin_given)
            remember_fingerprint(client);
        return true;
    }
    struct problem doubt = trust_doubt(link_session(&client->link));
    /* A server would not wait as long for hello as a person takes to think. */
    client_hang_up(client);
    /* One that the system vouched for a moment ago is no stranger to be asked about. */
    if (trust == TRUST_CHANGED || client->scene.screen.map.width)
        return refuse_certificate(client, seen, doubt.text);
    if (!ask_to_trust(client, seen, doubt.text))
        return false;
    memcpy(client->fingerprint, seen, FINGERPRINT_SIZE);
    remember_fingerprint(client);
    return open_trusted_link(client);
}

static bool says_off(const struct client *client, const char *field)
{
    bool is_on;
    return value_to_bool(value_field(client->reply.fields, field), &is_on) && !is_on;
}

static bool say_hello(struct client *client)
{
    struct request hello = {REQUEST_HELLO, .hello = {number_of(PROTOCOL_VERSION), bytes_of("yendor " YENDOR_VERSION)}};
    if (client->options->gateway)
        hello.hello.peer = bytes_of(client->options->peer);
    if (!client_ask(client, &hello))
        return false;
    struct bytes auth = {0};
    value_to_text(value_field(client->reply.fields, "auth"), &auth);
    client->needs_passwords = !bytes_equal(auth, bytes_of("none"));
    client->needs_login = says_off(client, "guests");
    client->needs_invitation = says_off(client, "registration");
    return true;
}

static bool connect_once(struct client *client)
{
    bool greeted = (client->options->tls ? open_trusted_link(client) : open_link(client)) && say_hello(client);
    if (!greeted)
        client_hang_up(client);
    return greeted;
}

/* Another client may be starting the server at the same moment, or the last one's server may be on its way out. */
static bool connect_solo(struct client *client)
{
    uint64_t deadline = client_now(client) + client->options->timeout_milliseconds;
    for (int pause = FIRST_SOLO_PAUSE_MILLISECONDS;; pause = int_min(2 * pause, LONGEST_SOLO_PAUSE_MILLISECONDS)) {
        if (connect_once(client))
            return true;
        bool absent = client->trouble == TROUBLE_OFFLINE && client->link.never_connected;
        if (absent && private_server_start(client, deadline) && connect_once(client))
            return true;
        if (client->trouble != TROUBLE_OFFLINE || client_now(client) >= deadline ||
            !client_pause(client, (uint64_t)pause))
            return false;
    }
}

bool connect_to_server(struct client *client)
{
    client_hang_up(client);
    overlay_free(&client->scene.overlay);
    return client->options->solo ? connect_solo(client) : connect_once(client);
}
