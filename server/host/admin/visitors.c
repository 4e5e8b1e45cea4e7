#include "host/admin/visitors.h"

#include <inttypes.h>

static void add_peer(struct buffer *out, const struct live_rooms *rooms, const struct peer *peer)
{
    buffer_printf(out, "%-20s  %-24s  %7" PRIu64 "  %s", peer->account ? peer->name : "-", peer->connection.address,
                  (env_now(peer->env) - peer->last_active) / SECOND, peer->view ? peer->view->name : "-");
    const struct live_room *room = room_played_by(rooms, peer);
    if (room && room->session.game) {
        const struct session *session = &room->session;
        struct game_summary summary;
        game_summarize(session->game, session->seat, &summary);
        buffer_printf(out, " game %" PRId64 ", level %d%s", record_game(&session->record), summary.depth,
                      session->record.party ? ", in a party" : "");
    }
    if (peer->view && peer->view->add_subject)
        peer->view->add_subject(peer, out);
    buffer_printf(out, "\n");
}

bool run_who(struct admin_order *order)
{
    buffer_printf(&order->output, "%-20s  %-24s  %7s  %s\n", "NAME", "ADDRESS", "IDLE(s)", "DOING");
    for (const struct peer *each = TAILQ_FIRST(&order->admin->peers->all); each; each = TAILQ_NEXT(each, link))
        if (!each->connection.is_ending && !each->connection.refusal)
            add_peer(&order->output, order->admin->rooms, each);
    return true;
}

bool run_broadcast(struct admin_order *order)
{
    struct buffer text = {0}, message = {0};
    buffer_printf(&text, "From the host: %s", order->text);
    overlay_encode(&message, &(struct overlay_change){.speaker = "", .chat = buffer_text(&text)});
    int count = 0;
    for (struct peer *each = TAILQ_FIRST(&order->admin->peers->all); each; each = TAILQ_NEXT(each, link))
        if (each->is_greeted && !peer_is_outsider(each) && !each->connection.is_ending) {
            peer_send_soon(each, buffer_bytes(&message));
            count++;
        }
    buffer_free(&text);
    buffer_free(&message);
    log_line("broadcast text=%s", log_quoted(order->text).text);
    buffer_printf(&order->output, "Sent to %d connection%s.\n", count, count == 1 ? "" : "s");
    return true;
}
