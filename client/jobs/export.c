#include "client/files.h"
#include "client/jobs/jobs.h"
#include "client/session/account.h"
#include "client/session/connect.h"

/* Far beyond any real game, so that a server cannot fill the disk. */
#define MOST_EXPORT_BYTES (UINT64_C(2) << 30)

static bool fetch(struct client *client, struct draft *draft)
{
    const struct options *options = client->options;
    struct request request = {REQUEST_EXPORT,
                              .export = {options->game, number_of(0), bytes_of(options->export_format)}};
    for (uint64_t total = 0; client_ask(client, &request);) {
        const msgpack_object *next = value_field(client->reply.fields, "next");
        uint64_t offset = request.export.offset.value;
        struct bytes piece;
        if (!value_to_binary(value_field(client->reply.fields, "bytes"), &piece) ||
            (value_is_given(next) &&
             (!value_to_u64(next, &request.export.offset.value) || request.export.offset.value <= offset)))
            return client_fail(client, TROUBLE_FINAL, "%s sent a wrong piece of the export", client->link.address_text);
        total += piece.size;
        if (total > MOST_EXPORT_BYTES)
            return client_fail(client, TROUBLE_FINAL, "the export is larger than 2 GiB");
        if (!draft_write(draft, piece, &client->problem))
            return client_give_up(client);
        if (!value_is_given(next))
            return true;
    }
    return false;
}

bool job_export(struct client *client)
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
