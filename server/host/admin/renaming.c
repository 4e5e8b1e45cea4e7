#include "host/admin/renaming.h"

#include <strings.h>

#include "host/net/sanctioned.h"
#include "store/members.h"

static bool may_take_name(struct admin_order *order, const struct account *account, const char *name)
{
    const struct sessions *sessions = &order->admin->rooms->sessions;
    struct account holder;
    struct sanction ban;
    if (!text_is_name(bytes_of(name)))
        return problem_set(&order->problem, "\"%s\" cannot be used. " NAME_RULE, name);
    if (strcasecmp(name, account->name) == 0)
        return strcmp(name, account->name) != 0 || problem_set(&order->problem, "%s has that name already", name);
    if (store_account_find(order->env->store, name, &holder) == STORE_OK)
        return problem_set(&order->problem, "the name %s is taken", holder.name);
    if (sanctioned_name(order->env, SANCTION_BAN, name, &ban))
        return problem_set(&order->problem, "the name %s is banned; lift that first", name);
    return (!session_find(sessions, name) && !session_find_seat(sessions, name)) ||
           problem_set(&order->problem, "a game of the last %s is still in memory; try again later", name);
}

static void rename_session(struct session *session, const char *name)
{
    struct sessions *sessions = session->all;
    struct name_map *map = *session->party->code ? &sessions->last_seats : &sessions->own_games;
    bool is_mapped = name_map_find(map, session->name) == session;
    if (is_mapped)
        name_map_remove(map, session);
    text_copy(session->name, sizeof session->name, bytes_of(name));
    text_copy(session->record.name, sizeof session->record.name, bytes_of(name));
    if (is_mapped)
        name_map_add(map, session);
    if (session->game)
        game_rename_hero(session->game, session->seat, name);
}

/* A keyframe names the player. */
static void show_again(struct peer *peer)
{
    peer->is_behind = true;
    peer_refresh_soon(peer);
}

static void rename_in_room(struct live_room *room, const char *old_name, const char *name)
{
    if (chat_is_muted(&room->chat, old_name)) {
        chat_toggle_muted(&room->chat, old_name);
        if (!chat_is_muted(&room->chat, name))
            chat_toggle_muted(&room->chat, name);
    }
    if (strcasecmp(room->session.name, old_name) != 0)
        return;
    rename_session(&room->session, name);
    if (room->player)
        show_again(room->player);
    const struct spectator_place *place;
    TAILQ_FOREACH (place, &room->spectator_places, link)
        show_again(place->peer);
}

static void rename_in_memory(struct admin_order *order, const struct account *account, const char *name)
{
    struct live_rooms *rooms = order->admin->rooms;
    struct peer *peer;
    TAILQ_FOREACH (peer, &order->admin->peers->all, link)
        if (peer->account == account->id) {
            text_copy(peer->name, sizeof peer->name, bytes_of(name));
            send_announcement(peer, "The host has renamed you. You are now %s.", name);
        }
    struct session *session;
    TAILQ_FOREACH (session, &rooms->sessions.all, link)
        rename_in_room(room_of(session), account->name, name);
    roster_free(&rooms->roster);
    rooms->score_changes++;
}

bool run_rename(struct admin_order *order)
{
    struct account account;
    const char *name = order->text;
    if (!order_find_account(order, &account) || !may_take_name(order, &account, name))
        return false;
    if (store_member_rename(order->env->store, account.id, account.name, name) != STORE_OK)
        return order_fail_for_store(order);
    rename_in_memory(order, &account, name);
    log_line("renamed name=%s to=%s by=host", account.name, name);
    buffer_printf(&order->output, "%s is now %s, and can log in by either name.\n", account.name, name);
    return true;
}
