#include "host/views/lobby/draw.h"

#include "host/views/lobby/feed.h"
#include "host/views/lobby/player_page.h"
#include "host/views/lobby/ranked_pages.h"
#include "host/views/lobby/rows.h"
#include "host/views/lobby/table.h"

enum {
    STYLE_WALL = COLOUR_BROWN,
    STYLE_TITLE = COLOUR_YELLOW | STYLE_BOLD,
    STYLE_OPEN_TAB = COLOUR_WHITE | STYLE_BOLD | STYLE_UNDERLINE,
    STYLE_PLACE = COLOUR_BRIGHT_CYAN,
    HALLWAY_LENGTH = 6,
    LABEL_SIZE = 128,
};

static void new_line(struct text_writer *writer)
{
    writer->at = (struct point){LOBBY_MARGIN, writer->at.y + 1};
}

static void put(struct text_writer *writer, int x, int y, int style, uint32_t code_point)
{
    display_map_put(writer->map, (struct point){x, y}, glyph_make(code_point, style));
}

static void draw_room(struct text_writer *writer, int left, int right, int bottom, uint32_t floor)
{
    for (int y = 0; y <= bottom; y++) {
        bool is_wall = y == 0 || y == bottom;
        writer->at = (struct point){left, y};
        writer_print(writer, STYLE_WALL, "%s", y == 0 ? "╔" : is_wall ? "╚" : "║");
        writer_repeat(writer, right - left - 1, is_wall ? STYLE_WALL : STYLE_ASIDE,
                      is_wall ? GLYPH_WALL_HORIZONTAL : floor);
        writer_print(writer, STYLE_WALL, "%s", y == 0 ? "╗" : is_wall ? "╝" : "║");
    }
}

/* Beside a narrow banner, so that a wide terminal is not half empty. */
static void draw_amulet_room(struct text_writer *writer, int bottom)
{
    enum { LEFT = LOBBY_HALF + HALLWAY_LENGTH, RIGHT = LOBBY_WIDTH - 1 };
    draw_room(writer, LEFT, RIGHT, bottom, GLYPH_FLOOR);
    writer->at = (struct point){LOBBY_HALF - 1, 1};
    writer_repeat(writer, 1, STYLE_WALL, GLYPH_DOOR);
    writer_repeat(writer, HALLWAY_LENGTH, STYLE_TEXT, GLYPH_HALLWAY);
    writer_repeat(writer, 1, STYLE_WALL, GLYPH_DOOR);
    put(writer, RIGHT - 7, 1, COLOUR_BRIGHT_RED, 'D');
    put(writer, RIGHT - 3, bottom - 1, STYLE_TITLE, ',');
}

static void label_top_wall(struct text_writer *writer, int corner, const char *label)
{
    writer->at = (struct point){corner - 3 - (int)strlen(label), 0};
    writer_print(writer, STYLE_TEXT, " %s ", label);
}

static void draw_banner(struct text_writer *writer, const struct visitor *visitor)
{
    const struct banner *banner = &visitor->banner;
    int bottom = banner->row_count + 1;
    draw_room(writer, 0, banner->columns + 2 * LOBBY_MARGIN - 1, bottom, ' ');
    if (banner->columns == BANNER_NARROW)
        draw_amulet_room(writer, bottom);

    char crowd[LABEL_SIZE];
    text_format(crowd, sizeof crowd, "%zu playing, %d watching", roster_ranking(visitor->rooms, ORDER_LIVELY).count,
                visitor->rooms->roster.watchers);
    label_top_wall(writer, LOBBY_WIDTH - 1, crowd);
    label_top_wall(writer, LOBBY_HALF - 1, visitor->peer->account ? visitor->peer->name : "guest");
    writer->at = (struct point){LOBBY_MARGIN, 0};
    writer_print(writer, STYLE_TITLE, " Y E N D O R ");
    for (int i = 0; i < banner->row_count; i++) {
        new_line(writer);
        writer_print(writer, COLOUR_WHITE, "%s", banner->rows[i]);
    }
    new_line(writer);
    writer_print(writer, STYLE_TEXT, " ");
    writer_key(writer, '?', "Help");
    writer_key(writer, 'q', "Quit");
    put(writer, writer->at.x - 1, bottom, STYLE_WALL, GLYPH_WALL_HORIZONTAL);
}

static void draw_actions(struct text_writer *writer, const struct visitor *visitor)
{
    const struct peer *peer = visitor->peer;
    char label[LABEL_SIZE];
    if (visitor->has_save)
        text_format(label, sizeof label, "Continue on level %d", visitor->save.progress.depth);
    else
        text_format(label, sizeof label, "Play %.19s", visitor_usual_dungeon(visitor));
    new_line(writer);
    writer_key(writer, 'p', label);
    writer_key(writer, 'n', "New game");
    if (visitor->party_count > 0)
        text_format(label, sizeof label, "Friends (%zu)", visitor->party_count);
    writer_key(writer, 'f', visitor->party_count > 0 ? label : "Friends");
    new_line(writer);
    if (peer->env->settings.daily)
        writer_key(writer, 'd', visitor->daily.tries_used && !visitor->daily.is_playing ? "Daily (done)" : "Daily");
    writer_key(writer, 't', "TV");
    if (!peer->account) {
        writer_key(writer, 'l', "Log in");
        writer_key(writer, 'r', "Register");
    } else if (peer->env->settings.auth != AUTH_NONE) {
        writer_key(writer, 'c', "Password");
    }
}

static void draw_tabs(struct text_writer *writer, const struct visitor *visitor)
{
    static const char *const titles[] = {"Live", "Best", "Daily", "Recent", "Mine", "Feed"};
    static const char *const headings[] = {
        [PAGE_DUNGEONS] = "Choose a dungeon", [PAGE_TABLES] = "All score tables", [PAGE_TOURNAMENTS] = "Tournaments"};
    if (visitor->place->page >= PAGE_STANDINGS) {
        writer_print(writer, STYLE_OPEN_TAB, "%s",
                     visitor->place->page == PAGE_STANDINGS ? visitor->table.title : headings[visitor->place->page]);
        return;
    }
    for (enum lobby_page page = PAGE_LIVE; page <= PAGE_FEED; page++, writer->at.x++) {
        int from = writer->at.x;
        writer_print(writer, STYLE_KEY, "%d ", page + 1);
        writer_print(writer, page == visitor->place->page && !visitor->place->account ? STYLE_OPEN_TAB : STYLE_TEXT,
                     "%s", titles[page]);
        writer_choice(writer, from, '1' + page, titles[page]);
    }
}

static void draw_variant(struct text_writer *writer, const struct visitor *visitor)
{
    static const char *const orders[ORDER_COUNT] = {"liveliest first", "by name",    "by dungeon",  "deepest first",
                                                    "weakest first",   "least idle", "most watched"};
    static const char *const labels[] = {"Another order", "Another dungeon", "The day before"};
    const struct lobby_place *place = visitor->place;
    if (place->account && visitor->table.count > 0)
        writer_print(writer, STYLE_PLACE, "the games of %s", table_selected_name(visitor));
    if (place->page == PAGE_STANDINGS && visitor->table.has_bots)
        writer_key(writer, 's', place->variant == DIVISION_BOTS ? "Bots" : "People");
    if (place->page > PAGE_DAILY)
        return;
    writer_print(writer, STYLE_KEY, "s ");
    if (place->page == PAGE_LIVE)
        writer_print(writer, STYLE_PLACE, "%s", orders[place->variant]);
    else if (place->page == PAGE_SCORES)
        writer_print(writer, STYLE_PLACE, "%s", visitor->table.title);
    else
        writer_print(writer, STYLE_PLACE, "%s%s", place->variant ? "" : "today, ",
                     clock_date((int64_t)(visitor->day - place->variant) * DAY, "%F").text);
    writer_choice(writer, LOBBY_MARGIN, 's', labels[place->page]);
    if (place->page == PAGE_SCORES && writer->at.x <= LOBBY_HALF - (int)strlen("  a All < page 1 > ")) {
        writer->at.x += 2;
        writer_key(writer, KEY_TABLES, "All");
    }
}

static void draw_paging(struct text_writer *writer, const struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    size_t height = table_height(visitor), page = table->first / height + 1;
    char label[LABEL_SIZE];
    if (table->first == 0 && !table->has_more)
        return;
    if (table->total)
        text_format(label, sizeof label, "page %zu of %zu", page, (table->total - 1) / height + 1);
    else
        text_format(label, sizeof label, "page %zu", page);
    writer->at.x = LOBBY_HALF - (int)(strlen(label) + strlen(" <  > "));
    writer_print(writer, STYLE_KEY, " %c ", page > 1 ? '<' : ' ');
    if (page > 1)
        writer_choice(writer, writer->at.x - 3, '<', "The page before");
    writer_print(writer, STYLE_PLACE, "%s", label);
    writer_print(writer, STYLE_KEY, " %c ", table->has_more ? '>' : ' ');
    if (table->has_more)
        writer_choice(writer, writer->at.x - 3, '>', "The next page");
}

static void draw_keys(struct text_writer *writer, const struct visitor *visitor)
{
    enum lobby_page page = visitor->place->page;
    if (visitor->table.count == 0) {
        if (page >= PAGE_STANDINGS)
            writer_key(writer, CHORD_ESCAPE, "Back");
        else
            writer_key(writer, 'u', "Player");
        return;
    }
    writer_key(writer, CHORD_ENTER,
               page == PAGE_LIVE          ? "Watch"
               : page == PAGE_DUNGEONS    ? "Start"
               : page == PAGE_TABLES      ? "Open"
               : page == PAGE_TOURNAMENTS ? "Standings"
               : page == PAGE_FEED        ? "See it"
                                          : "Replay");
    if (page == PAGE_LIVE)
        writer_key(writer, '/', "Find");
    else if (page >= PAGE_STANDINGS)
        writer_key(writer, CHORD_ESCAPE, "Back");
    else if (page != PAGE_FEED)
        writer_key(writer, 'i', "Summary");
    if (!page_has_offers(page))
        writer_key(writer, 'u', "Player");
    writer_print(writer, STYLE_KEY, "j");
    writer_choice(writer, writer->at.x++ - 1, 'j', "The next row");
    writer_print(writer, STYLE_KEY, "k");
    writer_choice(writer, writer->at.x - 1, 'k', "The row before");
    writer_print(writer, STYLE_TEXT, " Select");
}

/* While something waits for an answer, the keys above do not mean what they say. */
static void draw_answers(struct text_writer *writer, const struct visitor *visitor)
{
    writer->choices.count = 0;
    writer->pointed_key = 0;
    if (visitor->question) {
        writer_key(writer, 'y', "Yes");
        writer_key(writer, 'n', "No");
    } else {
        writer_key(writer, CHORD_ESCAPE, "Back");
    }
}

static void draw_paragraph(struct text_writer *writer, const char *words)
{
    struct bytes text = bytes_of(words);
    for (int i = 0; i < DESCRIPTION_ROWS && text.size > 0 && writer->at.y < LOBBY_HEIGHT - 1; i++, new_line(writer)) {
        struct bytes row = text_take_row(&text, LOBBY_HALF - LOBBY_MARGIN);
        writer_print(writer, STYLE_TEXT, "%.*s", (int)row.size, row.data);
    }
}

/* Offers have no headings, and start in their row. */
static int table_top(const struct visitor *visitor)
{
    return LOBBY_FIXED_ROWS - 2 + visitor->banner.row_count - page_has_offers(visitor->place->page);
}

static void draw_table(struct text_writer *writer, const struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    rows_draw_headings(writer, visitor);
    writer->at.y = table_top(visitor);
    for (size_t i = 0; i < table->count; i++, writer->at.y++) {
        bool is_selected = i == table_selected(visitor);
        writer->at.x = 0;
        writer->background = is_selected ? STYLE_ON(COLOUR_BLUE) : 0;
        writer_column(writer, -LOBBY_MARGIN, STYLE_TITLE, "%s", is_selected ? "@" : "");
        rows_draw(writer, visitor, i);
        writer_repeat(writer, LOBBY_WIDTH, STYLE_TEXT, ' ');
    }
    writer->background = 0;
    writer->at.x = LOBBY_MARGIN;
    if (table->count == 0)
        draw_paragraph(writer, rows_why_none(visitor));
    if (visitor->place->page == PAGE_LIVE)
        feed_draw_spare_rows(writer, visitor);
    if (table->count == 0)
        return;
    if (page_has_offers(visitor->place->page)) {
        writer->at.y += table->count < table_height(visitor);
        draw_paragraph(writer, table->offers[table_selected(visitor)].description);
    } else {
        writer->at.y = LOBBY_HEIGHT - 2;
        rows_draw_details(writer, visitor);
    }
}

/* Free the writer's map afterwards. */
static void draw_draft(struct text_writer *writer, const struct visitor *visitor)
{
    display_map_reset(writer->map, LOBBY_WIDTH, LOBBY_HEIGHT);
    draw_banner(writer, visitor);
    draw_actions(writer, visitor);
    new_line(writer);
    ranked_pages_draw_key(writer, visitor);
    new_line(writer);
    draw_tabs(writer, visitor);
    new_line(writer);
    draw_variant(writer, visitor);
    draw_paging(writer, visitor);
    new_line(writer);
    draw_table(writer, visitor);
    writer->at = (struct point){LOBBY_MARGIN, LOBBY_HEIGHT - 1};
    if (visitor->screen.prompt || visitor->screen.panel)
        draw_answers(writer, visitor);
    else
        draw_keys(writer, visitor);
}

void draw_lobby(struct visitor *visitor)
{
    if (visitor->summary)
        return;
    struct screen *screen = &visitor->screen;
    struct display_map draft = {0};
    struct text_writer writer = {&draft};
    draw_draft(&writer, visitor);
    for (struct point at = {0, 0}; at.y < LOBBY_HEIGHT; at.y++)
        for (at.x = 0; at.x < LOBBY_WIDTH; at.x++)
            display_map_put(&screen->map, at, display_map_get(&draft, at));
    display_map_free(&draft);
    const struct choices *choices = player_page_choices(visitor) ? player_page_choices(visitor) : &writer.choices;
    screen_set_facts(screen, FACT_CHOICES, choices->rows, choices->count);
    /* A terminal of few rows shows a newcomer how to play before it shows the table. */
    bool is_new = screen->step == 0 && visitor->place->page == PAGE_LIVE && visitor->place->row == 0;
    screen->focus =
        is_new ? (struct point){LOBBY_MARGIN, visitor->banner.row_count + 2}
               : (struct point){0, table_top(visitor) + (visitor->table.count ? (int)table_selected(visitor) : 0)};
}

uint32_t draw_key_at(const struct visitor *visitor, struct point cell)
{
    struct display_map draft = {0};
    struct text_writer writer = {&draft, .pointer = cell};
    draw_draft(&writer, visitor);
    display_map_free(&draft);
    return writer.pointed_key;
}

int draw_row_at(const struct visitor *visitor, struct point cell)
{
    return cell.y - table_top(visitor);
}
