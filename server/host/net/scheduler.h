/* When a connection's messages are served: in order, a short turn at a time, and within its rate. One that has to wait
 * is held, and soon no longer read from, so it loses nothing and delays nobody.
 *
 * Those that have lately taken more than their share of time get one short slice of each pass between them. So however
 * many they are, and whatever they ask, any other connection waits for little more than one of their requests. */
#pragma once

#include "host/net/connection.h"

void scheduler_take_input(struct connection *connection, struct bytes bytes);

/* The message that the handler has left waiting; false if there is none. It lasts until scheduler_resume. */
bool scheduler_take_waiting(struct connection *connection, struct message *message);
/* Serves no more, and keeps the connection from being freed, until scheduler_resume. */
void scheduler_await_work(struct connection *connection);
/* Ends any hold. What it has sent is served in the next pass of the loop. */
void scheduler_resume(struct connection *connection);
/* Serves it never again. */
void scheduler_stop(struct connection *connection);

/* Counts time that was spent on it outside its turns. */
void scheduler_charge(struct connection *connection, uint64_t nanoseconds);
