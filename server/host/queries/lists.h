/* The list request: games, scores, tournaments and the other lists, a page at a time. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_list;
bool lists_include(struct bytes what);
/* Adds the rows to the fields of an answer. */
bool lists_put(struct live_rooms *rooms, int64_t viewer, const struct request *request, struct container *fields,
               struct refusal *refusal);

struct list_query {
    struct live_rooms *rooms;
    int64_t viewer; /* An account, or 0 for a guest. */
    const struct request *request;
    struct store_page page;
};

/* Adds a page of rows to the array. */
typedef bool lister(const struct list_query *query, struct container *rows, struct refusal *refusal);
/* For listers. The row is a map, to be closed. */
struct container lists_open_row(struct container *rows, const char *name);
void lists_put_heroes(struct container *row, const struct party_seats *seats);
/* `rank` is 0 outside a ranked table. */
void lists_put_finished_game(struct container *rows, const struct list_query *query, const struct game_record *record,
                             size_t rank);
