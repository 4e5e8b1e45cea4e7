#include "host/views.h"

#include "host/net/send.h"

void view_enter(struct connection *connection, const struct activity *activity, void *state)
{
    connection_begin(connection, activity, state);
    send_notice(connection, NULL);
}

void view_leave(struct connection *connection, const char *farewell)
{
    connection_end(connection, BYE_LEFT, farewell);
}
