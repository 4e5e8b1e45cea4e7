#include "host/admin/members.h"

#include <inttypes.h>

#include "host/net/origins.h"
#include "host/net/sanctioned.h"
#include "store/members.h"
#include "store/parties.h"
#include "store/saves.h"
#include "store/scores.h"

enum { LATEST_GAMES = 5 };

static void add_row(struct admin_order *order, const struct member *member)
{
    struct sanction sanction;
    struct buffer row = {0};
    buffer_printf(&row, "%-20s  %s  %-17s  %-24s ", member->name, clock_date(member->created, "%F").text,
                  order_time(member->last_login).text, *member->last_address ? member->last_address : "-");
    if (member->is_moderator)
        buffer_printf(&row, " moderator");
    if (sanctioned_name(order->env, SANCTION_BAN, member->name, &sanction))
        buffer_printf(&row, " banned");
    if (sanctioned_name(order->env, SANCTION_MUTE, member->name, &sanction))
        buffer_printf(&row, " muted");
    while (row.data[row.size - 1] == ' ')
        row.size--;
    if (strcasestr(buffer_text(&row), order->text))
        buffer_printf(&order->output, "%s\n", buffer_text(&row));
    buffer_free(&row);
}

bool run_accounts(struct admin_order *order)
{
    struct member rows[ORDER_ROWS];
    size_t count;
    if (store_member_list(order->env->store, order->after, ORDER_ROWS, rows, &count) != STORE_OK)
        return order_fail_for_store(order);
    if (!*order->after)
        buffer_printf(&order->output, "%-20s  %-10s  %-17s  %-24s  %s\n", "NAME", "SINCE", "LAST LOGIN", "FROM",
                      "NOTES");
    for (size_t i = 0; i < count; i++)
        add_row(order, &rows[i]);
    if (count == ORDER_ROWS)
        text_copy(order->next, sizeof order->next, bytes_of(rows[count - 1].name));
    return true;
}

static struct buffer *start_line(struct admin_order *order, const char *label)
{
    buffer_printf(&order->output, "%-12s", label);
    return &order->output;
}

static void add_history(struct admin_order *order, const struct member *member)
{
    struct buffer former = {0};
    store_member_former_names(order->env->store, member->account, &former);
    buffer_printf(start_line(order, "Name"), "%s%s\n", member->name, member->is_moderator ? ", a moderator" : "");
    if (former.size > 0)
        buffer_printf(start_line(order, "Formerly"), "%s\n", buffer_text(&former));
    buffer_free(&former);
    buffer_printf(start_line(order, "Since"), "%s\n", order_time(member->created).text);
    if (member->invitation)
        buffer_printf(start_line(order, "Invitation"), "number %" PRId64 "%s%s\n", member->invitation,
                      *member->invitation_note ? ": " : "", member->invitation_note);
    if (member->last_login)
        buffer_printf(start_line(order, "Last login"), "%s from %s\n", order_time(member->last_login).text,
                      member->last_address);
}

static void add_sanction(struct admin_order *order, const struct member *member, enum sanction_kind kind)
{
    struct sanction sanction;
    char origin[IP_TEXT_SIZE];
    origin_name(member->last_address, origin);
    if (sanctioned_name(order->env, kind, member->name, &sanction) ||
        sanctioned_origin(order->env, kind, origin, &sanction))
        buffer_printf(start_line(order, kind == SANCTION_BAN ? "Banned" : "Muted"), "as %s, by %s%s\n", sanction.target,
                      *sanction.moderator ? sanction.moderator : "the host", sanction_terms(&sanction).text);
}

static void add_presence(struct admin_order *order, const struct member *member)
{
    const struct peer *peer;
    TAILQ_FOREACH (peer, &order->admin->peers->all, link)
        if (peer->account == member->account && !peer->connection.is_ending)
            buffer_printf(start_line(order, "Connected"), "from %s%s%s\n", peer->connection.address,
                          peer->view ? ", " : "", peer->view ? peer->view->name : "");
}

static bool add_games(struct admin_order *order, const struct member *member)
{
    struct store *store = order->env->store;
    struct game_record games[LATEST_GAMES];
    size_t count;
    if (store_save_find(store, member->account, games) == STORE_OK)
        buffer_printf(start_line(order, "Going on"), "game %" PRId64 ", in %s\n", games->id, games->dungeon);
    if (store_scores_of_account(store, member->account, (struct store_page){LATEST_GAMES}, games, &count) != STORE_OK)
        return order_fail_for_store(order);
    for (size_t i = 0; i < count; i++)
        buffer_printf(start_line(order, i ? "" : "Latest"), "game %" PRId64 ", in %s: %s, score %" PRId64 "%s\n",
                      record_game(&games[i]), games[i].dungeon, games[i].cause, games[i].score,
                      store_game_is_ranked(store, &games[i]) ? "" : " (not ranked)");
    return true;
}

bool run_account(struct admin_order *order)
{
    struct account account;
    struct member member;
    /* A former name will do here, since a look changes nothing. */
    if (store_member_find_by_any_name(order->env->store, order->target, &account) != STORE_OK &&
        !order_find_account(order, &account))
        return false;
    if (store_member_get(order->env->store, account.id, &member) != STORE_OK)
        return order_fail_for_store(order);
    add_history(order, &member);
    add_sanction(order, &member, SANCTION_BAN);
    add_sanction(order, &member, SANCTION_MUTE);
    add_presence(order, &member);
    return add_games(order, &member);
}

static bool set_moderator(struct admin_order *order, bool is_moderator)
{
    struct account account;
    if (!order_find_account(order, &account))
        return false;
    if (store_member_set_moderator(order->env->store, account.id, is_moderator) != STORE_OK)
        return order_fail_for_store(order);
    log_line("%s name=%s by=host", is_moderator ? "promoted" : "demoted", account.name);
    order_tell_account(order, account.id,
                       is_moderator ? "The host has made you a moderator. In chat, /help lists what you can do."
                                    : "You are no longer a moderator.");
    buffer_printf(&order->output, "%s is %s\n", account.name,
                  is_moderator ? "a moderator, and can /mute, /unmute and /kick in chat." : "not a moderator now.");
    return true;
}

bool run_promote(struct admin_order *order)
{
    return set_moderator(order, true);
}

bool run_demote(struct admin_order *order)
{
    return set_moderator(order, false);
}
