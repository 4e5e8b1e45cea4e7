#include "host/admin/sanctions.h"

#include "host/live/moderation.h"
#include "host/live/terms.h"

static bool aim(struct admin_order *order, struct act *act)
{
    *act = (struct act){order->admin->peers, "", order->text, order->duration == TERMS_NOT_GIVEN ? 0 : order->duration};
    return moderation_aim(act, order->target, &order->problem);
}

bool run_kick(struct admin_order *order)
{
    struct act act;
    return aim(order, &act) && moderation_kick(&act, &order->output, &order->problem);
}

static bool impose(struct admin_order *order, enum sanction_kind kind)
{
    struct act act;
    if (!aim(order, &act) || !moderation_impose(&act, kind, &order->output, &order->problem))
        return false;
    if (order->duration == TERMS_NOT_GIVEN && terms_reason_looks_timed(order->text))
        buffer_printf(&order->output, "That reason starts like a length of time, but was not taken for one. If it "
                                      "should end, give the order again with --for.\n");
    return true;
}

static bool lift(struct admin_order *order, enum sanction_kind kind)
{
    struct act act;
    return aim(order, &act) && moderation_lift(&act, kind, &order->output, &order->problem);
}

/* Its end and its moderator come last, so that the columns stay where scripts look for them. */
static void add_row(struct buffer *out, const struct sanction *sanction)
{
    buffer_printf(out, "%-24s  %s  %s", sanction->target, order_time(sanction->created).text,
                  *sanction->reason ? sanction->reason : "-");
    if (sanction->expires)
        buffer_printf(out, "  [until %s]", order_time(sanction->expires).text);
    if (*sanction->moderator)
        buffer_printf(out, "  [by %s]", sanction->moderator);
    buffer_printf(out, "\n");
}

static bool list(struct admin_order *order, enum sanction_kind kind)
{
    struct sanction rows[ORDER_ROWS];
    size_t count;
    if (store_sanction_list(order->env->store, kind, order->after, clock_now(), ORDER_ROWS, rows, &count) != STORE_OK)
        return order_fail_for_store(order);
    if (!*order->after)
        buffer_printf(&order->output, "%-24s  %-17s  %s\n", "TARGET", "SINCE", "REASON");
    for (size_t i = 0; i < count; i++)
        add_row(&order->output, &rows[i]);
    if (count == ORDER_ROWS)
        text_copy(order->next, sizeof order->next, bytes_of(rows[count - 1].target));
    return true;
}

bool run_ban(struct admin_order *order)
{
    return impose(order, SANCTION_BAN);
}

bool run_unban(struct admin_order *order)
{
    return lift(order, SANCTION_BAN);
}

bool run_bans(struct admin_order *order)
{
    return list(order, SANCTION_BAN);
}

bool run_mute(struct admin_order *order)
{
    return impose(order, SANCTION_MUTE);
}

bool run_unmute(struct admin_order *order)
{
    return lift(order, SANCTION_MUTE);
}

bool run_mutes(struct admin_order *order)
{
    return list(order, SANCTION_MUTE);
}
