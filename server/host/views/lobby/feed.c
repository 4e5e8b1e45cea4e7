#include "host/views/lobby/feed.h"

#include "host/peer/menu.h"
#include "host/views/lobby/rows.h"
#include "host/views/lobby/table.h"

void feed_fill_spare_rows(struct visitor *visitor)
{
    enum { EMPTY_TABLE_ROWS = 2, HEADING_ROWS = 2, MOST_SHOWN = 5 };
    struct table *table = &visitor->table;
    int used = table->count > 0 ? (int)table->count : EMPTY_TABLE_ROWS;
    int spare = int_min((int)table_height(visitor) - used - HEADING_ROWS, MOST_SHOWN);
    table->spare_news_count = 0;
    if (spare > 0)
        showcase_feed(visitor->rooms, (struct store_page){(size_t)spare}, table->news, &table->spare_news_count);
}

void feed_draw_row(struct text_writer *writer, const struct news *news)
{
    enum { AGE = 4 };
    enum outcome outcome = news->is_ending ? news->record.outcome : OUTCOME_NONE;
    int style = outcome == OUTCOME_DIED ? COLOUR_BRIGHT_RED : outcome ? COLOUR_BRIGHT_GREEN : COLOUR_BRIGHT_CYAN;
    rows_draw_age(writer, -AGE, news->time);
    writer_print(writer, COLOUR_WHITE, " %s ", news->record.name);
    writer_print(writer, style, "%s", news->text);
    if (outcome == OUTCOME_DIED)
        writer_print(writer, STYLE_TEXT, " on level %d", news->depth);
    writer_print(writer, STYLE_ASIDE, "  %s", news->record.dungeon);
}

void feed_draw_spare_rows(struct text_writer *writer, const struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    if (table->spare_news_count == 0)
        return;
    writer->at = (struct point){LOBBY_MARGIN, writer->at.y + 1};
    writer_print(writer, COLOUR_BROWN, "Lately  ");
    writer_key(writer, '1' + PAGE_FEED, "More");
    writer->choices.count--; /* Its tab has that choice. */
    for (size_t i = 0; i < table->spare_news_count; i++) {
        writer->at = (struct point){LOBBY_MARGIN, writer->at.y + 1};
        feed_draw_row(writer, &table->news[i]);
    }
}

void feed_open(struct visitor *visitor, const struct news *news)
{
    struct destination where = {showcase_is_live(visitor->rooms, &news->record) ? REQUEST_WATCH : REQUEST_REPLAY};
    text_copy(where.name, sizeof where.name, bytes_of(news->record.name));
    where.game = news->record.id;
    where.moment = news->step;
    peer_go(visitor->peer, &where);
}
