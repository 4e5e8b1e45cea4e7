#include "store/news.h"

#include "store/internal/record_row.h"

enum store_result store_news_add(struct store *store, const struct news *news)
{
    store_begin(store);
    query_run(store,
              "INSERT INTO news (game, player, time, step, level, is_ending, text)"
              " SELECT id, account, ?2, ?3, ?4, ?5, ?6 FROM games WHERE id = ?1",
              WITH(sql_number(news->record.id), sql_number(news->time), sql_number(news->step), sql_number(news->depth),
                   sql_number(news->is_ending), sql_text(news->text)));
    query_run(store,
              "DELETE FROM news WHERE number IN (SELECT number FROM news"
              " WHERE player = (SELECT account FROM games WHERE id = ?) ORDER BY number DESC LIMIT -1 OFFSET ?)",
              WITH(sql_number(news->record.id), sql_number(NEWS_AN_ACCOUNT)));
    query_run(store, "DELETE FROM news WHERE number <= (SELECT number FROM news ORDER BY number DESC LIMIT 1 OFFSET ?)",
              WITH(sql_number(NEWS_KEPT)));
    return store_commit(store);
}

enum store_result store_news_read(struct store *store, news_filter *shows, const void *context, struct store_page page,
                                  struct news *rows, size_t *count)
{
    struct query query =
        query_open(store,
                   "SELECT number, time, step, level, is_ending, text, " RECORD_COLUMNS
                   " FROM news CROSS JOIN games ON games.id = game"
                   " WHERE (SELECT " NOT_DELETED " FROM accounts WHERE id = account)"
                   " AND NOT EXISTS (SELECT 1 FROM strikes WHERE strikes.game = games.id)"
                   " AND NOT EXISTS (SELECT 1 FROM games AS friend CROSS JOIN strikes ON strikes.game = friend.id"
                   " WHERE friend.party > 0 AND friend.party = games.party) ORDER BY number DESC",
                   NULL);
    for (*count = 0; *count < page.limit && query_next(&query);) {
        struct news *row = &rows[*count];
        row->id = query_take_number(&query);
        row->time = query_take_number(&query);
        row->step = (uint32_t)query_take_number(&query);
        row->depth = (int)query_take_number(&query);
        row->is_ending = query_take_number(&query);
        query_take_text(&query, row->text, sizeof row->text);
        record_take(&query, &row->record);
        if (!shows(context, &row->record))
            continue;
        if (page.offset > 0)
            page.offset--;
        else
            ++*count;
    }
    return query_close(&query);
}
