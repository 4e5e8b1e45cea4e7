#include "host/admin/players.h"

#include <inttypes.h>

#include "host/peer/accounts/account.h"
#include "host/session/seats.h"
#include "store/pruning.h"
#include "store/saves.h"

enum { SAVES_A_PAGE = 50 };

bool run_create(struct admin_order *order)
{
    if (!text_is_name(bytes_of(order->target)))
        return problem_set(&order->problem, "\"%s\" cannot be used. " NAME_RULE, order->target);
    struct account account = {.created = clock_now()};
    text_copy(account.name, sizeof account.name, bytes_of(order->target));
    text_copy(account.password_hash, sizeof account.password_hash, bytes_of(order->text));
    enum store_result result = store_account_add(order->env->store, &account);
    if (result == STORE_TAKEN)
        return problem_set(&order->problem, "the name %s is taken", account.name);
    if (result != STORE_OK)
        return order_fail_for_store(order);
    log_line("account-created name=%s by=host", account.name);
    buffer_printf(&order->output, "Created %s.\n", account.name);
    return true;
}

bool run_password(struct admin_order *order)
{
    struct store *store = order->env->store;
    struct account account;
    if (!order_find_account(order, &account))
        return false;
    store_begin(store);
    store_account_set_password(store, account.id, order->text);
    store_token_revoke_all(store, account.id);
    if (store_commit(store) != STORE_OK)
        return order_fail_for_store(order);
    log_line("password-changed name=%s by=host", account.name);
    account_disconnect(order->admin->peers, account.id, NULL, "The host has reset your password. Log in again.");
    buffer_printf(&order->output, "Reset the password of %s, who is now logged out everywhere.\n", account.name);
    return true;
}

bool run_delete(struct admin_order *order)
{
    struct account account;
    if (!order_find_account(order, &account))
        return false;
    /* A session cannot be dropped while its keys are still waiting for the journal. */
    struct sessions *sessions = &order->admin->rooms->sessions;
    struct session *own = session_find(sessions, account.name);
    struct refusal refusal;
    if ((own && !session_is_settled(own)) || !seats_give_up_all(sessions, account.id, &refusal))
        return order_fail_for_store(order);

    account_disconnect(order->admin->peers, account.id, NULL, "The host has deleted your account.");
    if (store_account_delete(order->env->store, account.id) != STORE_OK)
        return order_fail_for_store(order);
    if (own) {
        party_drop_game(own->party);
        party_review_soon(own->party);
    }
    for (struct session *each = TAILQ_FIRST(&sessions->all); each; each = TAILQ_NEXT(each, link))
        if (each->record.account == account.id)
            room_send_all_away(room_of(each), "That player's account has been deleted.");
    log_line("account-deleted name=%s by=host", account.name);
    text_copy(order->admin->deleted_name, NAME_SIZE, bytes_of(account.name));
    order->admin->deletion_caller = order->caller;
    order->is_answered_later = true;
    return true;
}

bool run_aside(struct admin_order *order)
{
    buffer_printf(&order->output, "%-8s  %-20s  %-17s  %s\n", "GAME", "NAME", "SINCE", "REASON");
    struct aside_save saves[SAVES_A_PAGE];
    for (size_t offset = 0, count = SAVES_A_PAGE; count == SAVES_A_PAGE; offset += count) {
        struct store_page page = {SAVES_A_PAGE, offset};
        if (store_save_list_aside(order->env->store, page, saves, &count) != STORE_OK)
            return order_fail_for_store(order);
        for (size_t i = 0; i < count; i++) {
            buffer_printf(&order->output, "%-8" PRId64 "  %-20s  %s  ", saves[i].record.id, saves[i].record.name,
                          clock_date(saves[i].time, "%FT%RZ").text);
            text_add_plain(&order->output, bytes_of(saves[i].reason));
            buffer_printf(&order->output, "\n");
        }
    }
    return true;
}

bool run_bring_back(struct admin_order *order)
{
    struct store *store = order->env->store;
    uint64_t game;
    if (!text_to_number(order->target, INT64_MAX, &game))
        return problem_set(&order->problem, "\"%s\" is not a game's number; see yendord admin aside", order->target);
    struct game_record record;
    enum store_result result = store_game_get(store, (int64_t)game, &record);
    if (result == STORE_OK) {
        const struct session *session = session_find(&order->admin->rooms->sessions, record.name);
        result = !record.party && session && session->game ? STORE_TAKEN : store_save_bring_back(store, record.id);
    }
    if (result == STORE_NOT_FOUND)
        return problem_set(&order->problem, "game %" PRIu64 " is not set aside", game);
    if (result == STORE_TAKEN)
        return problem_set(&order->problem, "%s has a game in progress, and must end and leave it first", record.name);
    if (result != STORE_OK)
        return order_fail_for_store(order);
    log_line("save-brought-back name=%s game=%" PRId64, record.name, record.id);
    buffer_printf(&order->output, "Game %" PRId64 " is %s's save again.\n", record.id, record.name);
    return true;
}
