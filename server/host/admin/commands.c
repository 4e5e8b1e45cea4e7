#include "host/admin/commands.h"

#include <strings.h>

#include "host/admin/invitations.h"
#include "host/admin/members.h"
#include "host/admin/players.h"
#include "host/admin/renaming.h"
#include "host/admin/sanctions.h"
#include "host/admin/strikes.h"
#include "host/admin/visitors.h"
#include "store/members.h"

bool order_fail_for_store(struct admin_order *order)
{
    return problem_set(&order->problem, "the store failed: %s", store_error(order->env->store));
}

bool order_find_account(struct admin_order *order, struct account *account)
{
    enum store_result result = store_member_find_by_any_name(order->env->store, order->target, account);
    if (result == STORE_NOT_FOUND)
        return problem_set(&order->problem, "there is no account called \"%s\"", order->target);
    if (result != STORE_OK)
        return order_fail_for_store(order);
    return strcasecmp(account->name, order->target) == 0 ||
           problem_set(&order->problem, "%s is now called %s", order->target, account->name);
}

void order_tell_account(struct admin_order *order, int64_t account, const char *text)
{
    struct peer *peer;
    TAILQ_FOREACH (peer, &order->admin->peers->all, link)
        if (peer->account == account && !peer->connection.is_ending)
            send_announcement(peer, "%s", text);
}

struct date order_time(int64_t time)
{
    return time ? clock_date(time, "%FT%RZ") : (struct date){"-"};
}

static bool run_backup(struct admin_order *order)
{
    order->is_answered_later = true;
    return backup_start(order->admin, order->caller, &order->problem);
}

static bool run_reload(struct admin_order *order)
{
    order->is_answered_later = order->admin->wants_reload = true;
    order->admin->reload_caller = order->caller;
    return true;
}

const struct admin_command commands[] = {
    {"who", TAKES_NOTHING, run_who, "", "list the connections, and who watches whom"},
    {"broadcast", TAKES_TEXT, run_broadcast, "TEXT", "show everyone a message"},
    {"kick", TAKES_TARGET_AND_TEXT, run_kick, "NAME|ADDRESS [REASON]", "disconnect them; any game is saved"},
    {"ban", TAKES_TARGET_AND_TEXT, run_ban, "NAME|ADDRESS [--for TIME] [REASON]", "disconnect them and keep them out",
     TIMED_STRICTLY},
    {"unban", TAKES_TARGET, run_unban, "NAME|ADDRESS", "lift a ban"},
    {"bans", TAKES_NOTHING, run_bans, "", "list the bans"},
    {"mute", TAKES_TARGET_AND_TEXT, run_mute, "NAME|ADDRESS [--for TIME] [REASON]", "keep them out of chat", TIMED},
    {"unmute", TAKES_TARGET, run_unmute, "NAME|ADDRESS", "lift a mute"},
    {"mutes", TAKES_NOTHING, run_mutes, "", "list the mutes"},
    {"invite", TAKES_ANY_TEXT, run_invite, "[--for TIME] [--uses N] [NOTE]",
     "make a code for 1 newcomer, good for 7 days", TIMED, .takes_uses = true},
    {"uninvite", TAKES_TARGET, run_uninvite, "CODE", "withdraw an invitation"},
    {"invitations", TAKES_NOTHING, run_invitations, "", "list those that can still be used"},
    {"accounts", TAKES_ANY_TEXT, run_accounts, "[TEXT]", "list the accounts, or the rows with that text"},
    {"account", TAKES_TARGET, run_account, "NAME", "look one up"},
    {"rename", TAKES_TWO_NAMES, run_rename, "NAME NEW", "rename it, even in the middle of a game"},
    {"promote", TAKES_TARGET, run_promote, "NAME", "make it a moderator, who can mute and kick"},
    {"demote", TAKES_TARGET, run_demote, "NAME", "take that back"},
    {"create", TAKES_TARGET_AND_PASSWORD, run_create, "NAME", "make an account; asks for its password"},
    {"password", TAKES_TARGET_AND_PASSWORD, run_password, "NAME", "reset a password; asks for the new one"},
    {"delete", TAKES_TARGET, run_delete, "NAME", "delete an account with its save, scores and recordings"},
    {"strike", TAKES_TARGET_AND_TEXT, run_strike, "GAME [REASON]", "take a score out of its tables"},
    {"restore", TAKES_TARGET, run_restore, "GAME", "put it back"},
    {"struck", TAKES_NOTHING, run_struck, "", "list the scores that are struck"},
    {"aside", TAKES_NOTHING, run_aside, "", "list the saves that were set aside as damaged"},
    {"bring-back", TAKES_TARGET, run_bring_back, "GAME", "put such a save back in play"},
    {"backup", TAKES_FILE, run_backup, "FILE", "copy the store to a new file, or to - for output"},
    {"reload", TAKES_NOTHING, run_reload, "", "do as for SIGHUP, and tell how it went"},
    {0},
};

const struct admin_command *command_find(const char *name, struct problem *problem)
{
    const struct admin_command *nearest = commands;
    for (const struct admin_command *each = commands; each->name; each++)
        if (text_distance(name, each->name) < text_distance(name, nearest->name))
            nearest = each;
    if (text_distance(name, nearest->name) == 0)
        return nearest;
    problem_set(problem, "there is no command \"%s\"; did you mean %s? See yendord admin --help", name, nearest->name);
    return NULL;
}
