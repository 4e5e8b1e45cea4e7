#include "host/lobby/draw.h"

#include "host/clock.h"
#include "host/host.h"
#include "host/lobby/rows.h"
#include "host/lobby/table.h"
#include "host/views.h"

enum {
    STYLE_WALL = COLOUR_BROWN,
    STYLE_TITLE = COLOUR_YELLOW | STYLE_BOLD,
    STYLE_OPEN_TAB = COLOUR_WHITE | STYLE_BOLD | STYLE_UNDERLINE,
    MARGIN = 2,
    LABEL_SIZE = 128,
};

static void new_line(struct pen *pen, int x)
{
    pen->at = (struct point){x, pen->at.y + 1};
}

/* The label is set into the wall, near its right end. */
static void finish_wall(struct pen *pen, const char *label, uint32_t corner)
{
    int label_width = (int)strlen(label) + 2;
    pen_repeat(pen, LOBBY_WIDTH - 1 - MARGIN - label_width - pen->at.x, STYLE_WALL, GLYPH_WALL_HORIZONTAL);
    pen_write(pen, STYLE_TEXT, " %s ", label);
    pen_repeat(pen, MARGIN, STYLE_WALL, GLYPH_WALL_HORIZONTAL);
    pen_repeat(pen, 1, STYLE_WALL, corner);
    new_line(pen, 0);
}

static void draw_room(struct pen *pen, const struct connection *connection)
{
    const struct lobby *lobby = connection->host->lobby;
    char label[LABEL_SIZE];
    size_t playing = lobby_ranking(connection->host, ORDER_LIVELY).count;
    pen_write(pen, STYLE_WALL, "╔══");
    pen_write(pen, STYLE_TITLE, " Y E N D O R ");
    text_format(label, sizeof label, "%zu playing, %d watching", playing, lobby->roster.watchers);
    finish_wall(pen, label, GLYPH_WALL_NORTHEAST);

    for (int i = 0; i < lobby->banner.row_count; i++, new_line(pen, 0)) {
        pen_write(pen, STYLE_WALL, "║ ");
        pen_column(pen, -BANNER_COLUMNS, COLOUR_WHITE, "%s", lobby->banner.rows[i]);
        pen_write(pen, STYLE_WALL, " ║");
    }
    /* Here, a small terminal shows them too. */
    pen_write(pen, STYLE_WALL, "╚══ ");
    pen_key(pen, "?", "Help");
    pen_write(pen, STYLE_KEY, "q");
    pen_write(pen, STYLE_TEXT, " Quit ");
    finish_wall(pen, connection->account ? connection->name : "guest", GLYPH_WALL_SOUTHEAST);
}

static void draw_actions(struct pen *pen, const struct visitor *visitor)
{
    const struct connection *connection = visitor->connection;
    char label[LABEL_SIZE];
    text_format(label, sizeof label, "Continue on level %d", visitor->save.progress.depth);
    pen->at.x = MARGIN;
    pen_key(pen, "p", visitor->has_save ? label : "Play");
    pen_key(pen, "n", "New game");
    pen_key(pen, "d", visitor->daily_try == DAILY_OVER ? "Daily (done)" : "Daily");
    pen_key(pen, "t", "TV");
    if (!connection->account) {
        pen_key(pen, "l", "Log in");
        pen_key(pen, "r", "Register");
    } else if (connection->host->settings.auth != AUTH_NONE) {
        pen_key(pen, "c", "Password");
    }
}

static void name_variant(const struct visitor *visitor, char out[LABEL_SIZE])
{
    static const char *const orders[ORDER_COUNT] = {"liveliest first", "by name",    "by dungeon",  "deepest first",
                                                    "weakest first",   "least idle", "most watched"};
    const struct lobby_place *place = visitor->place;
    *out = '\0';
    if (place->page == PAGE_LIVE)
        text_format(out, LABEL_SIZE, "%s", orders[place->variant]);
    else if (place->page == PAGE_SCORES)
        text_format(out, LABEL_SIZE, "%.18s", visitor->table.dungeon);
    else if (place->page == PAGE_DAILY)
        text_format(out, LABEL_SIZE, "%s%s", place->variant ? "" : "today, ",
                    clock_date((int64_t)(visitor->day - place->variant) * DAY, "%F").text);
}

static void draw_tabs(struct pen *pen, const struct visitor *visitor)
{
    static const char *const titles[] = {"Live", "Scores", "Daily", "Recent", "My games"};
    if (visitor->place->page == PAGE_DUNGEONS) {
        pen_write(pen, STYLE_OPEN_TAB, "Choose a dungeon");
        return;
    }
    for (enum lobby_page page = PAGE_LIVE; page <= PAGE_HISTORY; page++) {
        pen_write(pen, STYLE_KEY, "%d ", page + 1);
        pen_write(pen, page == visitor->place->page ? STYLE_OPEN_TAB : STYLE_TEXT, "%s", titles[page]);
        pen->at.x += 3;
    }
    char variant[LABEL_SIZE];
    name_variant(visitor, variant);
    pen_column(pen, LOBBY_WIDTH - MARGIN - pen->at.x, COLOUR_BRIGHT_CYAN, "%s", variant);
}

static void draw_keys(struct pen *pen, const struct visitor *visitor)
{
    enum lobby_page page = visitor->place->page;
    pen_key(pen, "Enter", page == PAGE_LIVE ? "Watch" : page == PAGE_DUNGEONS ? "Start" : "Replay");
    pen_key(pen, "j k", "Select");
    pen_key(pen, "< >", "Page");
    if (page == PAGE_LIVE) {
        pen_key(pen, "s", "Sort");
        pen_key(pen, "/", "Find");
    } else if (page == PAGE_SCORES || page == PAGE_DAILY) {
        pen_key(pen, "s", page == PAGE_SCORES ? "Next dungeon" : "Day before");
    } else {
        pen_key(pen, "Esc", "Back");
    }
}

static void draw_paging(struct pen *pen, const struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    size_t height = table_height(visitor);
    char label[LABEL_SIZE];
    if (table->first == 0 && !table->has_more)
        return;
    if (table->total)
        text_format(label, sizeof label, "  page %zu of %zu", table->first / height + 1,
                    (table->total - 1) / height + 1);
    else
        text_format(label, sizeof label, "  page %zu%s", table->first / height + 1, table->has_more ? ", more" : "");
    pen->at.x = LOBBY_WIDTH - MARGIN - (int)strlen(label);
    pen_column(pen, -(LOBBY_WIDTH - pen->at.x), COLOUR_BRIGHT_CYAN, "%s", label);
}

/* Returns where the selected row starts. */
static struct point draw_table(struct pen *pen, const struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    struct point focus = {0, pen->at.y + 1};
    rows_draw_headings(pen, visitor);
    for (size_t i = 0; i < table->count; i++) {
        bool is_selected = i == table_selected(visitor);
        new_line(pen, 0);
        if (is_selected)
            focus = pen->at;
        pen->background = is_selected ? STYLE_ON(COLOUR_BLUE) : 0;
        pen_column(pen, -MARGIN, STYLE_TITLE, "%s", is_selected ? "@" : "");
        rows_draw(pen, visitor, i);
        pen_repeat(pen, LOBBY_WIDTH, STYLE_TEXT, ' ');
    }
    pen->background = 0;
    if (table->count == 0) {
        new_line(pen, MARGIN);
        pen_write(pen, STYLE_TEXT, "%s", rows_why_none(visitor));
    }
    return focus;
}

void draw_lobby(struct visitor *visitor)
{
    struct display_map draft = {0};
    display_map_reset(&draft, LOBBY_WIDTH, LOBBY_HEIGHT);
    struct pen pen = {&draft};
    draw_room(&pen, visitor->connection);
    draw_actions(&pen, visitor);
    new_line(&pen, MARGIN);
    new_line(&pen, MARGIN);
    draw_tabs(&pen, visitor);
    new_line(&pen, MARGIN);
    visitor->screen.focus = draw_table(&pen, visitor);

    pen.at = (struct point){MARGIN, LOBBY_HEIGHT - 2};
    rows_draw_details(&pen, visitor);
    draw_paging(&pen, visitor);
    new_line(&pen, MARGIN);
    draw_keys(&pen, visitor);

    for (struct point at = {0, 0}; at.y < LOBBY_HEIGHT; at.y++)
        for (at.x = 0; at.x < LOBBY_WIDTH; at.x++)
            display_map_put(&visitor->screen.map, at, display_map_get(&draft, at));
    display_map_free(&draft);
}
