#include "host/net/hello.h"

#include "host/host.h"

/* A gateway speaks for a visitor, whose own address is the one that limits and bans apply to. */
static bool believe_gateway(struct connection *connection, struct bytes peer, struct refusal *refusal)
{
    char text[IP_TEXT_SIZE];
    struct sockaddr_storage ip;
    text_copy(text, sizeof text, peer);
    if (strlen(text) != peer.size || !ip_parse(text, &ip))
        return refuse(refusal, ERROR_INVALID, "The peer in a hello must be an IP address.");
    ip_format((struct sockaddr *)&ip, connection->address);
    origin_name(connection->address, connection->origin);
    connection->is_local = false;
    return true;
}

bool serve_hello(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    if (request->hello.version.value != PROTOCOL_VERSION)
        return refuse(refusal, ERROR_VERSION, "This server speaks version %d of the protocol.", PROTOCOL_VERSION);
    if (connection->is_on_gateway && request->hello.peer.data &&
        !believe_gateway(connection, request->hello.peer, refusal))
        return false;
    if (connection->is_on_gateway && !admission_judge_visitor(connection, refusal)) {
        connection_reject(connection, refusal->code, refusal->why.text);
        return true;
    }

    connection->is_greeted = true;
    struct container fields = send_ok_open(connection, REQUEST_HELLO);
    put_int(put_name(&fields, "version"), PROTOCOL_VERSION);
    put_text(put_name(&fields, "server"), "yendord " YENDOR_VERSION);
    put_text(put_name(&fields, "auth"), auth_names[connection->host->settings.auth]);
    send_ok_close(connection, &fields);
    return true;
}
