#include "host/views/lobby/visitor.h"

#include "host/session/seats.h"
#include "store/saves.h"

void visitor_tell(struct visitor *visitor, int style, const char *text)
{
    struct buffer plain = {0};
    text_add_plain(&plain, bytes_of(text));
    screen_add_message(&visitor->screen, visitor->screen.step, style, buffer_text(&plain));
    buffer_free(&plain);
}

void visitor_look_up_games(struct visitor *visitor)
{
    const struct peer *peer = visitor->peer;
    struct store *store = peer->env->store;
    visitor->day = clock_today();
    if (!peer->account)
        return;
    visitor->has_save = store_save_find(store, peer->account, &visitor->save) == STORE_OK;
    struct game_record seats[MOST_SEATS_AN_ACCOUNT];
    store_party_seats_of_account(store, peer->account, (struct store_page){COUNT_OF(seats)}, seats,
                                 &visitor->party_count);
    store_tournament_entry(store, visitor->day, peer->account, &visitor->daily);
    struct game_record last;
    size_t count;
    if (store_scores_of_account(store, peer->account, (struct store_page){1}, &last, &count) == STORE_OK && count > 0)
        memcpy(visitor->last_dungeon, last.dungeon, sizeof last.dungeon);
}

const char *visitor_usual_dungeon(const struct visitor *visitor)
{
    return dungeon_name(catalog_find_or_first(visitor->peer->env->catalog, visitor->last_dungeon));
}
