#include "host/admin/strikes.h"

#include <inttypes.h>

#include "store/parties.h"
#include "store/strikes.h"

static bool find_game(struct admin_order *order, struct party_seats *heroes)
{
    uint64_t game;
    if (!text_to_number(order->target + (*order->target == '#'), INT64_MAX, &game))
        return problem_set(&order->problem,
                           "\"%s\" is not a game's number; yendord admin account NAME has a player's latest",
                           order->target);
    enum store_result result = store_game_heroes(order->env->store, (int64_t)game, heroes);
    if (result == STORE_NOT_FOUND)
        return problem_set(&order->problem, "there is no game %" PRIu64, game);
    return result == STORE_OK || order_fail_for_store(order);
}

static void report(struct admin_order *order, const char *done, const struct game_record *record)
{
    order->admin->rooms->score_changes++;
    buffer_printf(&order->output, "%s %s's score of %" PRId64 " in %s, game %" PRId64 ".\n", done, record->name,
                  record->score, record->dungeon, record_game(record));
}

bool run_strike(struct admin_order *order)
{
    struct party_seats heroes = {0};
    if (!find_game(order, &heroes))
        return false;
    const struct game_record *record = party_seats_find_ranked(&heroes);
    if (!record)
        return problem_set(&order->problem, "game %" PRId64 " is in no table: %s", record_game(heroes.records),
                           heroes.records->outcome ? "it is not ranked, or is struck already" : "it has not ended");
    struct strike strike = {record->id, .created = clock_now()};
    if (strlen(order->text) >= sizeof strike.reason)
        return problem_set(&order->problem, "a reason must be shorter than %zu bytes", sizeof strike.reason);
    text_copy(strike.reason, sizeof strike.reason, bytes_of(order->text));
    if (store_strike_add(order->env->store, &strike) != STORE_OK)
        return order_fail_for_store(order);
    log_line("score-struck name=%s game=%" PRId64 " reason=%s by=host", record->name, record_game(record),
             log_quoted(strike.reason).text);
    report(order, "Struck", record);
    return true;
}

bool run_restore(struct admin_order *order)
{
    struct party_seats heroes = {0};
    if (!find_game(order, &heroes))
        return false;
    for (const struct game_record *record = heroes.records; record < heroes.records + heroes.count; record++) {
        enum store_result result = store_strike_remove(order->env->store, record->id);
        if (result == STORE_NOT_FOUND)
            continue;
        if (result != STORE_OK)
            return order_fail_for_store(order);
        log_line("score-restored name=%s game=%" PRId64 " by=host", record->name, record_game(record));
        report(order, "Restored", record);
        return true;
    }
    return problem_set(&order->problem, "game %" PRId64 " is not struck", record_game(heroes.records));
}

bool run_struck(struct admin_order *order)
{
    struct store *store = order->env->store;
    uint64_t after = 0;
    if (!text_to_number(order->after, INT64_MAX, &after))
        buffer_printf(&order->output, "%-8s  %-20s  %8s  %-17s  %s\n", "GAME", "NAME", "SCORE", "SINCE", "REASON");
    struct strike each = {(int64_t)after};
    for (int count = 0; count < ORDER_ROWS; count++) {
        struct game_record record;
        enum store_result result = store_strike_next(store, each.game, &each);
        if (result != STORE_OK || store_game_get(store, each.game, &record) != STORE_OK)
            return result == STORE_NOT_FOUND || order_fail_for_store(order);
        buffer_printf(&order->output, "%-8" PRId64 "  %-20s  %8" PRId64 "  %s  %s\n", record_game(&record), record.name,
                      record.score, order_time(each.created).text, *each.reason ? each.reason : "-");
    }
    text_format(order->next, sizeof order->next, "%" PRId64, each.game);
    return true;
}
