#include "host/admin/visitors.h"

#include <inttypes.h>

#include "host/net/origins.h"
#include "store/bans.h"
#include <strings.h>

enum { BANS_A_PAGE = 100 };

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void add_peer(struct buffer *out, const struct live_rooms *rooms, const struct peer *peer)
{
    buffer_printf(out, "%-20s  %-24s  %7" PRIu64 "  %s", peer->account ? peer->name : "-", peer->connection.address,
                  (env_now(peer->env) - peer->last_active) / SECOND, peer->view ? peer->view->name : "-");
    const struct session *session = peer->account ? session_find(&rooms->sessions, peer->name) : NULL;
    if (session && room_of(session)->player == peer && session->game) {
        struct game_summary summary;
        game_summarize(session->game, 0, &summary);
        buffer_printf(out, " game %" PRId64 ", level %d", session->record.id, summary.depth);
    }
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
        if (each->is_greeted && !each->connection.is_ending) {
            peer_send_soon(each, buffer_bytes(&message));
            count++;
        }
    buffer_free(&text);
    buffer_free(&message);
    log_line("broadcast text=%s", log_quoted(order->text).text);
    buffer_printf(&order->output, "Sent to %d connection%s.\n", count, plural(count));
    return true;
}

/* Gives a name as it is, and an address as its origin. */
static bool read_target(struct admin_order *order, char target[IP_TEXT_SIZE])
{
    return origin_name(order->target, target) || text_is_name(bytes_of(order->target)) ||
           problem_set(&order->problem, "\"%s\" is neither a name nor an IP address", order->target);
}

static int disconnect(struct admin_order *order, const char *target, const char *how)
{
    char farewell[ORDER_TEXT_SIZE];
    text_format(farewell, sizeof farewell, "The host has %s you%s%s", how, *order->text ? ": " : ".", order->text);
    bool is_name = text_is_name(bytes_of(target));
    int count = 0;
    for (struct peer *each = TAILQ_FIRST(&order->admin->peers->all); each; each = TAILQ_NEXT(each, link))
        if (!each->connection.is_ending && strcasecmp(target, is_name ? each->name : each->connection.origin) == 0) {
            peer_end(each, BYE_KICKED, farewell);
            count++;
        }
    return count;
}

bool run_kick(struct admin_order *order)
{
    char target[IP_TEXT_SIZE];
    if (!read_target(order, target))
        return false;
    int count = disconnect(order, target, "disconnected");
    if (count == 0)
        return problem_set(&order->problem, "%s is not connected", target);
    log_line("kicked target=%s reason=%s", target, log_quoted(order->text).text);
    buffer_printf(&order->output, "Kicked %s: %d connection%s.\n", target, count, plural(count));
    return true;
}

bool run_ban(struct admin_order *order)
{
    struct ban ban = {.created = clock_now()};
    if (!read_target(order, ban.target))
        return false;
    if (strlen(order->text) >= sizeof ban.reason)
        return problem_set(&order->problem, "a reason must be shorter than %zu bytes", sizeof ban.reason);
    text_copy(ban.reason, sizeof ban.reason, bytes_of(order->text));
    if (store_ban_add(order->env->store, &ban) != STORE_OK)
        return order_fail_for_store(order);
    log_line("banned target=%s reason=%s", ban.target, log_quoted(ban.reason).text);
    int count = disconnect(order, ban.target, "banned");
    buffer_printf(&order->output, "Banned %s, and closed %d connection%s.\n", ban.target, count, plural(count));
    return true;
}

bool run_unban(struct admin_order *order)
{
    char target[IP_TEXT_SIZE];
    if (!read_target(order, target))
        return false;
    enum store_result result = store_ban_remove(order->env->store, target);
    if (result == STORE_NOT_FOUND)
        return problem_set(&order->problem, "%s is not banned", target);
    if (result != STORE_OK)
        return order_fail_for_store(order);
    log_line("unbanned target=%s", target);
    buffer_printf(&order->output, "Lifted the ban on %s.\n", target);
    return true;
}

bool run_bans(struct admin_order *order)
{
    buffer_printf(&order->output, "%-24s  %-17s  %s\n", "TARGET", "SINCE", "REASON");
    struct ban bans[BANS_A_PAGE];
    for (size_t offset = 0, count = BANS_A_PAGE; count == BANS_A_PAGE; offset += count) {
        if (store_ban_list(order->env->store, (struct store_page){BANS_A_PAGE, offset}, bans, &count) != STORE_OK)
            return order_fail_for_store(order);
        for (size_t i = 0; i < count; i++) {
            buffer_printf(&order->output, "%-24s  ", bans[i].target);
            order_add_time(order, bans[i].created);
            buffer_printf(&order->output, "  %s\n", *bans[i].reason ? bans[i].reason : "-");
        }
    }
    return true;
}
