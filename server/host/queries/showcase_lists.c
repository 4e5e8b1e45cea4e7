#include "host/queries/showcase_lists.h"

#include "host/live/showcase.h"

static void put_news(struct container *rows, const struct live_rooms *rooms, const struct news *news)
{
    const struct game_record *record = &news->record;
    struct container row = lists_open_row(rows, record->name);
    put_int(put_name(&row, "game"), record_game(record));
    if (record->party_size > 1)
        put_int(put_name(&row, "party_size"), record->party_size);
    put_text(put_name(&row, "dungeon"), record->dungeon);
    put_text(put_name(&row, "text"), news->text);
    if (news->is_ending)
        put_text(put_name(&row, "outcome"), outcome_names[record->outcome]);
    put_int(put_name(&row, "depth"), news->depth);
    put_int(put_name(&row, "step"), news->step);
    put_int(put_name(&row, "time"), news->time / SECOND);
    put_bool(put_name(&row, "live"), showcase_is_live(rooms, record));
    put_bool(put_name(&row, "recorded"), record->has_recording || !record->outcome);
    put_close_map(&row);
}

bool list_feed(const struct list_query *query, struct container *rows, struct refusal *refusal)
{
    struct store_page page = {query->page.limit < NEWS_KEPT ? query->page.limit : NEWS_KEPT, query->page.offset};
    struct news *news = memory_alloc(page.limit * sizeof *news);
    size_t count;
    enum store_result result = showcase_feed(query->rooms, page, news, &count);
    for (size_t i = 0; i < count; i++)
        put_news(rows, query->rooms, &news[i]);
    free(news);
    return result == STORE_OK || refuse_for_store(refusal, query->rooms->sessions.env);
}

static void put_career(struct container *row, const struct career *career)
{
    put_int(put_name(row, "games"), career->games);
    put_int(put_name(row, "other_games"), career->other_games);
    put_int(put_name(row, "wins"), career->wins);
    put_int(put_name(row, "streak"), career->streak);
    put_int(put_name(row, "best_streak"), career->best_streak);
    put_int(put_name(row, "deepest"), career->deepest);
    put_int(put_name(row, "turns"), career->turns);
    put_int(put_name(row, "seconds"), career->seconds_played);
    put_array(put_name(row, "depths"), (size_t)career->deepest);
    for (int depth = 1; depth <= career->deepest; depth++)
        put_int(row->out, career->by_deepest[depth]);
    put_array(put_name(row, "killers"), career->killer_count);
    for (size_t i = 0; i < career->killer_count; i++) {
        struct container killer = put_open(row->out);
        put_text(put_name(&killer, "cause"), career->killers[i].cause);
        put_int(put_name(&killer, "deaths"), career->killers[i].deaths);
        put_close_map(&killer);
    }
}

bool list_career(const struct list_query *query, struct container *rows, struct refusal *refusal)
{
    struct profile profile;
    if (!query->request->list.name.data)
        return refuse(refusal, ERROR_INVALID, "A career needs the name of its player.");
    if (!showcase_profile(query->rooms, query->request->list.name, &profile, refusal))
        return false;
    if (query->page.limit == 0 || query->page.offset > 0)
        return true;
    struct container row = lists_open_row(rows, profile.name);
    put_int(put_name(&row, "created"), profile.created / SECOND);
    put_bool(put_name(&row, "bot"), profile.is_bot);
    put_career(&row, &profile.career);
    struct container best = put_open(put_name(&row, "best"));
    for (size_t i = 0; i < profile.best_count; i++)
        lists_put_finished_game(&best, query, &profile.best[i], 0);
    put_close_array(&best);
    put_close_map(&row);
    return true;
}
