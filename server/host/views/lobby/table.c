#include "host/views/lobby/table.h"

#include "host/views/lobby/feed.h"
#include "host/views/lobby/ranked_pages.h"

enum { DAYS_SHOWN = 30 };

size_t table_height(const struct visitor *visitor)
{
    int described = page_has_offers(visitor->place->page) ? DESCRIPTION_ROWS - 2 : 0;
    return (size_t)(LOBBY_HEIGHT - LOBBY_FIXED_ROWS - visitor->banner.row_count - described);
}

int table_variants(const struct visitor *visitor)
{
    switch (visitor->place->page) {
    case PAGE_LIVE: return ORDER_COUNT;
    case PAGE_SCORES: return (int)catalog_count(visitor->peer->env->catalog);
    case PAGE_DAILY: return DAYS_SHOWN;
    case PAGE_STANDINGS: return DIVISION_BOTS + 1;
    default: return 1;
    }
}

static void find_screenful(struct visitor *visitor, size_t total)
{
    struct table *table = &visitor->table;
    size_t *row = &visitor->place->row, height = table_height(visitor);
    if (*row >= total)
        *row = total > 0 ? total - 1 : 0;
    table->first = *row - *row % height;
    table->has_more = total - table->first > height;
    table->count = table->has_more ? height : total - table->first;
    table->total = total;
}

static void fill_live(struct visitor *visitor)
{
    struct table *table = &visitor->table;
    struct ranking ranking = roster_ranking(visitor->rooms, (enum roster_order)visitor->place->variant);
    find_screenful(visitor, ranking.count);
    for (size_t i = 0; i < table->count; i++)
        table->live[i] = *ranking.games[table->first + i];
    feed_fill_spare_rows(visitor);
}

static void fill_dungeons(struct visitor *visitor)
{
    const struct catalog *catalog = visitor->peer->env->catalog;
    struct table *table = &visitor->table;
    find_screenful(visitor, catalog_count(catalog));
    for (size_t i = 0; i < table->count; i++) {
        const struct dungeon *dungeon = catalog_offered(catalog, table->first + i);
        struct offer *row = memset(&table->offers[i], 0, sizeof *row);
        text_copy(row->name, sizeof row->name, bytes_of(dungeon_name(dungeon)));
        text_copy(row->description, sizeof row->description, bytes_of(dungeon_description(dungeon)));
    }
}

static enum store_result read_stored(struct visitor *visitor, struct store_page page)
{
    const struct peer *peer = visitor->peer;
    struct store *store = peer->env->store;
    struct game_record *rows = visitor->table.finished;
    size_t *count = &visitor->table.count;
    switch (visitor->place->page) {
    case PAGE_SCORES:
    case PAGE_DAILY:
    case PAGE_STANDINGS: return ranked_pages_read_scores(visitor, page);
    case PAGE_TABLES: return ranked_pages_read_tables(visitor, page);
    case PAGE_TOURNAMENTS: return ranked_pages_read_tournaments(visitor, page);
    case PAGE_HISTORY:
        return store_scores_of_account(store, visitor->place->account ? visitor->place->account : peer->account, page,
                                       rows, count);
    case PAGE_FEED: return showcase_feed(visitor->rooms, page, visitor->table.news, count);
    default: return store_scores_recent(store, page, rows, count);
    }
}

static void fill_stored(struct visitor *visitor)
{
    struct table *table = &visitor->table;
    size_t *row = &visitor->place->row, height = table_height(visitor);
    find_screenful(visitor, INT32_MAX);
    table->total = 0;
    /* One row more than fits tells whether there is another screenful. */
    table->has_failed = read_stored(visitor, (struct store_page){height + 1, table->first}) != STORE_OK;
    if (table->has_failed)
        table->count = 0;
    table->has_more &= table->count > height;
    table->count = table->count > height ? height : table->count;
    if (*row >= table->first + table->count)
        *row = table->count > 0 ? table->first + table->count - 1 : 0;
}

void table_fill(struct visitor *visitor)
{
    struct lobby_place *place = visitor->place;
    if (place->variant >= table_variants(visitor))
        place->variant = 0;
    visitor->table.has_failed = false;
    visitor->table.score_changes = visitor->rooms->score_changes;
    visitor->table.minute = clock_now() / MINUTE;
    visitor->table.ranking = RANKING_BY_SCORE;
    if (place->page == PAGE_LIVE) {
        fill_live(visitor);
    } else if (place->page == PAGE_DUNGEONS) {
        fill_dungeons(visitor);
    } else {
        fill_stored(visitor);
        /* Its rows may have been deleted. */
        if (visitor->table.count == 0 && visitor->table.first > 0)
            fill_stored(visitor);
    }
}

static int64_t id_of_row(const struct visitor *visitor, size_t index)
{
    const struct table *table = &visitor->table;
    if (page_has_offers(visitor->place->page))
        return table->offers[index].id;
    if (visitor->place->page == PAGE_FEED)
        return table->news[index].id;
    return visitor->place->page == PAGE_LIVE ? table->live[index].id : table->finished[index].id;
}

void table_refresh(struct visitor *visitor)
{
    struct table *table = &visitor->table;
    enum lobby_page page = visitor->place->page;
    bool is_current = !table->has_failed && table->score_changes == visitor->rooms->score_changes &&
                      (page != PAGE_TOURNAMENTS || table->minute == clock_now() / MINUTE);
    if (page == PAGE_DUNGEONS || (page != PAGE_LIVE && page != PAGE_FEED && is_current))
        return;
    int64_t selected = table->count > 0 ? id_of_row(visitor, table_selected(visitor)) : 0;
    table_fill(visitor);
    for (size_t i = 0; i < table->count; i++)
        if (id_of_row(visitor, i) == selected)
            visitor->place->row = table->first + i;
}

void table_select(struct visitor *visitor, int64_t row)
{
    const struct table *table = &visitor->table;
    size_t wanted = row > 0 ? (size_t)row : 0, limit = table->first + table->count;
    if (table->count == 0)
        return;
    /* Without a total, the end is found a screenful at a time. */
    if (wanted >= limit && !table->has_more)
        wanted = limit - 1;
    else if (!table->total && wanted >= limit + table->count)
        wanted = limit + table->count - 1;
    visitor->place->row = wanted;
    if (wanted < table->first || wanted >= limit)
        table_fill(visitor);
}

const char *table_selected_name(const struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    enum lobby_page page = visitor->place->page;
    size_t row = table_selected(visitor);
    if (table->count == 0)
        return NULL;
    if (page == PAGE_LIVE || page == PAGE_FEED)
        return page == PAGE_LIVE ? table->live[row].name : table->news[row].record.name;
    return page_has_finished_games(page) ? table->finished[row].name : NULL;
}
