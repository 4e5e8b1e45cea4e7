#include "host/admin/commands.h"

#include "host/admin/players.h"
#include "host/admin/visitors.h"

bool order_fail_for_store(struct admin_order *order)
{
    return problem_set(&order->problem, "the store failed: %s", store_error(order->env->store));
}

void order_add_time(struct admin_order *order, int64_t time)
{
    buffer_printf(&order->output, "%s", clock_date(time, "%FT%RZ").text);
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
    {"who", TAKES_NOTHING, run_who, "", "list the connections"},
    {"broadcast", TAKES_TEXT, run_broadcast, "TEXT", "show everyone a message"},
    {"kick", TAKES_TARGET_AND_TEXT, run_kick, "NAME|ADDRESS [REASON]", "disconnect them; any game is saved"},
    {"ban", TAKES_TARGET_AND_TEXT, run_ban, "NAME|ADDRESS [REASON]", "disconnect them and keep them out"},
    {"unban", TAKES_TARGET, run_unban, "NAME|ADDRESS", "lift a ban"},
    {"bans", TAKES_NOTHING, run_bans, "", "list the bans"},
    {"create", TAKES_TARGET_AND_PASSWORD, run_create, "NAME", "make an account; asks for its password"},
    {"password", TAKES_TARGET_AND_PASSWORD, run_password, "NAME", "reset a password; asks for the new one"},
    {"delete", TAKES_TARGET, run_delete, "NAME", "delete an account with its save, scores and recordings"},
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
