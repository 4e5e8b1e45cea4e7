#include "host/views/lobby/draw.h"

#include "host/views/lobby/rows.h"
#include "host/views/lobby/table.h"

enum {
    STYLE_WALL = COLOUR_BROWN,
    STYLE_TITLE = COLOUR_YELLOW | STYLE_BOLD,
    STYLE_OPEN_TAB = COLOUR_WHITE | STYLE_BOLD | STYLE_UNDERLINE,
    MARGIN = 2,
    LABEL_SIZE = 128,
};

static void new_line(struct text_writer *writer, int x)
{
    writer->at = (struct point){x, writer->at.y + 1};
}

/* The label is set into the wall, near its right end. */
static void finish_wall(struct text_writer *writer, const char *label, uint32_t corner)
{
    int label_width = (int)strlen(label) + 2;
    writer_repeat(writer, LOBBY_WIDTH - 1 - MARGIN - label_width - writer->at.x, STYLE_WALL, GLYPH_WALL_HORIZONTAL);
    writer_print(writer, STYLE_TEXT, " %s ", label);
    writer_repeat(writer, MARGIN, STYLE_WALL, GLYPH_WALL_HORIZONTAL);
    writer_repeat(writer, 1, STYLE_WALL, corner);
    new_line(writer, 0);
}

static void draw_room(struct text_writer *writer, const struct visitor *visitor)
{
    const struct peer *peer = visitor->peer;
    char label[LABEL_SIZE];
    size_t playing = roster_ranking(visitor->rooms, ORDER_LIVELY).count;
    writer_print(writer, STYLE_WALL, "╔══");
    writer_print(writer, STYLE_TITLE, " Y E N D O R ");
    text_format(label, sizeof label, "%zu playing, %d watching", playing, visitor->rooms->roster.watchers);
    finish_wall(writer, label, GLYPH_WALL_NORTHEAST);

    for (int i = 0; i < visitor->banner.row_count; i++, new_line(writer, 0)) {
        writer_print(writer, STYLE_WALL, "║ ");
        writer_column(writer, -BANNER_COLUMNS, COLOUR_WHITE, "%s", visitor->banner.rows[i]);
        writer_print(writer, STYLE_WALL, " ║");
    }
    /* Here, a small terminal shows them too. */
    writer_print(writer, STYLE_WALL, "╚══ ");
    writer_key(writer, "?", "Help");
    writer_print(writer, STYLE_KEY, "q");
    writer_print(writer, STYLE_TEXT, " Quit ");
    finish_wall(writer, peer->account ? peer->name : "guest", GLYPH_WALL_SOUTHEAST);
}

static void draw_actions(struct text_writer *writer, const struct visitor *visitor)
{
    const struct peer *peer = visitor->peer;
    char label[LABEL_SIZE];
    text_format(label, sizeof label, "Continue on level %d", visitor->save.progress.depth);
    writer->at.x = MARGIN;
    writer_key(writer, "p", visitor->has_save ? label : "Play");
    writer_key(writer, "n", "New game");
    writer_key(writer, "d", visitor->daily_try == DAILY_OVER ? "Daily (done)" : "Daily");
    writer_key(writer, "t", "TV");
    if (!peer->account) {
        writer_key(writer, "l", "Log in");
        writer_key(writer, "r", "Register");
    } else if (peer->env->settings.auth != AUTH_NONE) {
        writer_key(writer, "c", "Password");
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

static void draw_tabs(struct text_writer *writer, const struct visitor *visitor)
{
    static const char *const titles[] = {"Live", "Scores", "Daily", "Recent", "My games"};
    if (visitor->place->page == PAGE_DUNGEONS) {
        writer_print(writer, STYLE_OPEN_TAB, "Choose a dungeon");
        return;
    }
    for (enum lobby_page page = PAGE_LIVE; page <= PAGE_HISTORY; page++) {
        writer_print(writer, STYLE_KEY, "%d ", page + 1);
        writer_print(writer, page == visitor->place->page ? STYLE_OPEN_TAB : STYLE_TEXT, "%s", titles[page]);
        writer->at.x += 3;
    }
    char variant[LABEL_SIZE];
    name_variant(visitor, variant);
    writer_column(writer, LOBBY_WIDTH - MARGIN - writer->at.x, COLOUR_BRIGHT_CYAN, "%s", variant);
}

static void draw_keys(struct text_writer *writer, const struct visitor *visitor)
{
    enum lobby_page page = visitor->place->page;
    writer_key(writer, "Enter", page == PAGE_LIVE ? "Watch" : page == PAGE_DUNGEONS ? "Start" : "Replay");
    writer_key(writer, "j k", "Select");
    writer_key(writer, "< >", "Page");
    if (page == PAGE_LIVE) {
        writer_key(writer, "s", "Sort");
        writer_key(writer, "/", "Find");
    } else if (page == PAGE_SCORES || page == PAGE_DAILY) {
        writer_key(writer, "s", page == PAGE_SCORES ? "Next dungeon" : "Day before");
    } else {
        writer_key(writer, "Esc", "Back");
    }
}

static void draw_paging(struct text_writer *writer, const struct visitor *visitor)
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
    writer->at.x = LOBBY_WIDTH - MARGIN - (int)strlen(label);
    writer_column(writer, -(LOBBY_WIDTH - writer->at.x), COLOUR_BRIGHT_CYAN, "%s", label);
}

/* Returns where the selected row starts. */
static struct point draw_table(struct text_writer *writer, const struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    struct point focus = {0, writer->at.y + 1};
    rows_draw_headings(writer, visitor);
    for (size_t i = 0; i < table->count; i++) {
        bool is_selected = i == table_selected(visitor);
        new_line(writer, 0);
        if (is_selected)
            focus = writer->at;
        writer->background = is_selected ? STYLE_ON(COLOUR_BLUE) : 0;
        writer_column(writer, -MARGIN, STYLE_TITLE, "%s", is_selected ? "@" : "");
        rows_draw(writer, visitor, i);
        writer_repeat(writer, LOBBY_WIDTH, STYLE_TEXT, ' ');
    }
    writer->background = 0;
    if (table->count == 0) {
        new_line(writer, MARGIN);
        writer_print(writer, STYLE_TEXT, "%s", rows_why_none(visitor));
    }
    return focus;
}

void draw_lobby(struct visitor *visitor)
{
    struct display_map draft = {0};
    display_map_reset(&draft, LOBBY_WIDTH, LOBBY_HEIGHT);
    struct text_writer writer = {&draft};
    draw_room(&writer, visitor);
    draw_actions(&writer, visitor);
    new_line(&writer, MARGIN);
    new_line(&writer, MARGIN);
    draw_tabs(&writer, visitor);
    new_line(&writer, MARGIN);
    visitor->screen.focus = draw_table(&writer, visitor);

    writer.at = (struct point){MARGIN, LOBBY_HEIGHT - 2};
    rows_draw_details(&writer, visitor);
    draw_paging(&writer, visitor);
    new_line(&writer, MARGIN);
    draw_keys(&writer, visitor);

    for (struct point at = {0, 0}; at.y < LOBBY_HEIGHT; at.y++)
        for (at.x = 0; at.x < LOBBY_WIDTH; at.x++)
            display_map_put(&visitor->screen.map, at, display_map_get(&draft, at));
    display_map_free(&draft);
}
