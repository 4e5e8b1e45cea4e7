#include "host/peer/hello.h"
#include "host/net/admission.h"

/* A gateway speaks for a visitor, whose own address is the one that limits and bans apply to. */
static bool believe_gateway(struct connection *connection, struct bytes address, struct refusal *refusal)
{
    char text[IP_TEXT_SIZE];
    struct sockaddr_storage ip;
    text_copy(text, sizeof text, address);
    if (strlen(text) != address.size || !ip_parse(text, &ip))
        return refuse(refusal, ERROR_INVALID, "The peer in a hello must be an IP address.");
    connection_set_address(connection, (struct sockaddr *)&ip);
    connection->is_local = false;
    return true;
}

/* Only what is off is named, as servers that have no such settings name nothing. */
static void put_unless_on(struct container *fields, const char *name, bool is_on)
{
    if (!is_on)
        put_bool(put_name(fields, name), false);
}

bool serve_hello(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (request->hello.version.value != PROTOCOL_VERSION)
        return refuse(refusal, ERROR_VERSION, "This server speaks version %d of the protocol.", PROTOCOL_VERSION);
    if (peer->connection.is_on_gateway && request->hello.peer.data &&
        !believe_gateway(&peer->connection, request->hello.peer, refusal))
        return false;
    if (peer->connection.is_on_gateway && !admission_judge_visitor(&peer->connection, refusal)) {
        peer_reject(peer, refusal);
        return true;
    }

    peer->is_greeted = true;
    struct container fields = send_ok_open(peer, REQUEST_HELLO);
    put_int(put_name(&fields, "version"), PROTOCOL_VERSION);
    put_text(put_name(&fields, "server"), "yendord " YENDOR_VERSION);
    put_text(put_name(&fields, "auth"), auth_names[peer->env->settings.auth]);
    const struct settings *settings = &peer->env->settings;
    put_unless_on(&fields, "guests", settings->guests);
    put_unless_on(&fields, "registration", settings->registration);
    put_unless_on(&fields, "chat", settings->chat);
    put_unless_on(&fields, "daily", settings->daily);
    send_ok_close(peer, &fields);
    return true;
}
