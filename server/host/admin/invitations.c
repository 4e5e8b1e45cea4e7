#include "host/admin/invitations.h"

#include <inttypes.h>

#include "host/live/terms.h"
#include "host/peer/accounts/invitation.h"

enum { USUAL_DURATION = 7 * DAY };

static void add_instructions(struct admin_order *order, const struct invitation *invitation)
{
    struct buffer *out = &order->output;
    buffer_printf(out, "%s\nThat code lets %d newcomer%s register", invitation->code, invitation->uses_left,
                  invitation->uses_left == 1 ? "" : "s");
    if (invitation->expires)
        buffer_printf(out, ", until %s", clock_date(invitation->expires, "%F %R UTC").text);
    buffer_printf(out, ".\nIn a terminal, they press r in the lobby and type it.\n");
    if (*order->env->page_address)
        buffer_printf(out, "In a browser, they open %s/join#%s\n", order->env->page_address, invitation->code);
    if (order->env->settings.registration)
        buffer_printf(out, "Just now anybody may register without one; registration = no changes that.\n");
}

bool run_invite(struct admin_order *order)
{
    int64_t duration = order->duration == TERMS_NOT_GIVEN ? USUAL_DURATION : order->duration;
    struct invitation invitation = {.expires = duration ? clock_now() + duration : 0, .uses_left = order->uses};
    if (strlen(order->text) >= sizeof invitation.note)
        return problem_set(&order->problem, "a note must be shorter than %zu bytes", sizeof invitation.note);
    text_copy(invitation.note, sizeof invitation.note, bytes_of(order->text));
    join_code_make(invitation.code);
    if (store_invitation_add(order->env->store, &invitation) != STORE_OK)
        return order_fail_for_store(order);
    log_line("invited invitation=%" PRId64 " uses=%d until=%s note=%s by=host", invitation.id, invitation.uses_left,
             invitation.expires ? clock_date(invitation.expires, "%FT%TZ").text : "withdrawn",
             log_quoted(invitation.note).text);
    add_instructions(order, &invitation);
    return true;
}

bool run_invitations(struct admin_order *order)
{
    uint64_t after = 0;
    if (!text_to_number(order->after, INT64_MAX, &after))
        buffer_printf(&order->output, "%-14s  %9s  %-17s  %s\n", "CODE", "USES LEFT", "UNTIL", "NOTE");
    struct invitation each = {(int64_t)after};
    for (int count = 0; count < ORDER_ROWS; count++) {
        enum store_result result = store_invitation_next(order->env->store, each.id, clock_now(), &each);
        if (result != STORE_OK)
            return result == STORE_NOT_FOUND || order_fail_for_store(order);
        buffer_printf(&order->output, "%s  %9d  %-17s  %s\n", each.code, each.uses_left, order_time(each.expires).text,
                      *each.note ? each.note : "-");
    }
    text_format(order->next, sizeof order->next, "%" PRId64, each.id);
    return true;
}

bool run_uninvite(struct admin_order *order)
{
    struct invitation invitation;
    struct refusal refusal;
    if (!invitation_find_usable(order->env, bytes_of(order->target), &invitation, &refusal))
        return refusal.code == ERROR_UNAVAILABLE
                   ? order_fail_for_store(order)
                   : problem_set(&order->problem, "no invitation with that code can still be used; see yendord admin "
                                                  "invitations");
    if (store_invitation_withdraw(order->env->store, invitation.id, clock_now()) != STORE_OK)
        return order_fail_for_store(order);
    log_line("uninvited invitation=%" PRId64 " by=host", invitation.id);
    buffer_printf(&order->output, "Withdrew %s. Accounts that came by it stay.\n", invitation.code);
    return true;
}
