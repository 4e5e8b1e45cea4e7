#include "client/commands/commands.h"
#include "client/files.h"
#include "client/session/account.h"
#include "client/session/connect.h"

/* Far beyond any real game, so that a server cannot fill the disk. */
#define MOST_EXPORT_BYTES (UINT64_C(2) << 30)

/* A server that is still working sends empty pieces. They count for something, so that they cannot go on for ever. */
enum { EMPTY_PIECE_BYTES = 4096 };

static bool take_piece(const msgpack_object *fields, struct bytes *piece, uint64_t *offset)
{
    const msgpack_object *next = value_field(fields, "next");
    uint64_t start = *offset;
    if (!value_to_binary(value_field(fields, "bytes"), piece))
        return false;
    return !value_is_given(next) || (value_to_u64(next, offset) && *offset >= start + (piece->size > 0));
}

static bool fetch(struct client *client, struct draft *draft)
{
    const struct options *options = client->options;
    struct request request = {REQUEST_EXPORT,
                              .export = {options->game, number_of(0), bytes_of(options->export_format)}};
    if (*options->hero)
        request.export.hero = bytes_of(options->hero);
    for (uint64_t total = 0; client_ask(client, &request);) {
        struct bytes piece;
        if (!take_piece(client->reply.fields, &piece, &request.export.offset.value))
            return client_fail(client, TROUBLE_FINAL, "%s sent a wrong piece of the export", client->link.address_text);
        total += piece.size > 0 ? piece.size : EMPTY_PIECE_BYTES;
        if (total > MOST_EXPORT_BYTES)
            return client_fail(client, TROUBLE_FINAL, "the export is larger than 2 GiB");
        if (!draft_write(draft, piece, &client->problem))
            return client_give_up(client);
        if (!value_is_given(value_field(client->reply.fields, "next")))
            return true;
    }
    return false;
}

bool command_export(struct client *client)
{
    if (!connect_to_server(client) || !account_enter(client))
        return false;
    client_close_terminal(client);
    struct draft draft;
    if (!draft_start(&draft, client->options->export_path, 0666, &client->problem))
        return client_give_up(client);
    if (fetch(client, &draft))
        return draft_commit(&draft, &client->problem) || client_give_up(client);
    draft_discard(&draft);
    return false;
}
