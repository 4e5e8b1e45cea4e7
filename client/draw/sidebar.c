#include "client/draw/sidebar.h"

#include "client/draw/key_hints.h"
#include "client/draw/party_line.h"
#include "common/memory.h"

enum {
    STYLE_NAME = COLOUR_WHITE | STYLE_BOLD,
    STYLE_HEADING = COLOUR_CYAN,
    WIDTH_FOR_WORDS = 26,
    RULED_GAP = 3,
    MOOD_WIDTH = 8,
    MONSTER_BAR_WIDTH = 10,
    MONSTER_ROWS = 2,
    HEADING_ROWS = 2,
    HEIGHT_FOR_PARTY_AND_GEAR = 28,
    /* The hint of keys gives way to this many rows of places. */
    LEAST_PLACE_ROWS = 3,
};

/* The rows that are still free, and the one being made. */
struct column {
    struct canvas *canvas;
    struct rect free;
    struct strip row;
};

static void add(struct column *column, int style, const char *format, ...) __attribute__((format(printf, 3, 4)));
static void add(struct column *column, int style, const char *format, ...)
{
    char text[2 * FACT_NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    strip_add(&column->row, style, text);
}

/* Fills the row up to that width. */
static void fill(struct column *column, int width, int style, const char *utf8, const char *ascii)
{
    for (int left = width - column->row.width; left > 0; left--)
        strip_add(&column->row, style, column->row.charset == CHARSET_UTF8 ? utf8 : ascii);
}

static void add_at_right(struct column *column, int style, const char *text)
{
    int start = column->free.width - layout_text_width(text, column->row.charset);
    strip_shorten(&column->row, *text ? int_max(0, start - 1) : start);
    fill(column, start, 0, " ", " ");
    strip_add(&column->row, style, text);
}

/* Only nothing is empty, and only all is full. */
static void add_bar(struct column *column, int width, int part, int whole, int style)
{
    int start = column->row.width, full = (int)((int64_t)width * int_clamp(part, 0, whole) / whole);
    fill(column, start + int_max(full, part > 0), style, "■", "#");
    fill(column, start + width, STYLE_FAINT, "·", "-");
}

static void end_row(struct column *column, struct chord click)
{
    struct rect *free = &column->free;
    strip_shorten(&column->row, free->width);
    if (free->height > 0) {
        canvas_write(column->canvas, (struct point){free->x, free->y}, &column->row);
        canvas_offer(column->canvas, (struct rect){free->x, free->y, free->width, 1}, click);
        free->y++;
        free->height--;
    }
    strip_free(&column->row);
}

static void draw_heading(struct column *column, const char *title)
{
    end_row(column, NO_CLICK);
    add(column, STYLE_HEADING, "%s ", title);
    fill(column, column->free.width, STYLE_FAINT, "─", "-");
    end_row(column, NO_CLICK);
}

static int food_colour(const struct vitals *vitals)
{
    if (vitals_have(vitals, "weak") || vitals_have(vitals, "starving"))
        return COLOUR_BRIGHT_RED;
    return vitals_have(vitals, "hungry") ? COLOUR_YELLOW : COLOUR_BRIGHT_BLUE;
}

static void draw_bars(struct column *column, const struct scene *scene)
{
    const struct vitals *vitals = &scene->screen.facts.vitals;
    bool is_wide = column->free.width >= WIDTH_FOR_WORDS;
    char figure[32];
    /* As wide as it can get, so that the bars keep their length. */
    text_format(figure, sizeof figure, " %d/%d", vitals->max_hp, vitals->max_hp);
    int end = column->free.width - int_max((int)strlen(figure), (int)strlen(" 100%"));
    int most = int_max(1, vitals->max_hp), colour = party_line_health_colour(vitals->hp, most);

    add(column, STYLE_TEXT, is_wide ? "Health " : "Hp   ");
    add_bar(column, end - column->row.width, vitals->hp, most, colour);
    text_format(figure, sizeof figure, "%d/%d", vitals->hp, vitals->max_hp);
    add_at_right(column, scene_health_is_low(scene) ? STYLE_ALERT : colour, figure);
    end_row(column, NO_CLICK);

    add(column, STYLE_TEXT, is_wide ? "Food   " : "Food ");
    add_bar(column, end - column->row.width, vitals->food, 100, food_colour(vitals));
    text_format(figure, sizeof figure, "%d%%", vitals->food);
    add_at_right(column, STYLE_TEXT, figure);
    end_row(column, NO_CLICK);
}

/* They keep a row when there are none, so that what is below stays where it is. */
static void draw_conditions(struct column *column, const struct status *status)
{
    for (const struct status_field *field = status->fields; field < status->fields + status->count; field++) {
        if (*field->label)
            continue;
        if (column->row.width + layout_text_width(field->value, column->row.charset) > column->free.width)
            end_row(column, NO_CLICK);
        add(column, field->style | STYLE_REVERSE, "%s", field->value);
        if (column->row.width < column->free.width)
            add(column, 0, " ");
    }
    end_row(column, NO_CLICK);
}

static void add_thing(struct column *column, struct glyph glyph, int style, const char *name)
{
    strip_add_glyph(&column->row, glyph);
    add(column, 0, " ");
    add(column, style, "%s", name);
}

/* A narrow column has no room for "a" and "an". */
static const char *without_article(const char *name)
{
    return name + (strncmp(name, "a ", 2) == 0 ? 2 : strncmp(name, "an ", 3) == 0 ? 3 : 0);
}

static void draw_gear(struct column *column, const struct fact_rows *pack)
{
    static const char *const uses[] = {"weapon", "armour", "left hand", "right hand"};
    for (size_t use = 0; use < COUNT_OF(uses); use++)
        for (const struct item_fact *item = pack->items; item && item < pack->items + pack->count; item++)
            if (strcmp(item->use, uses[use]) == 0) {
                add_thing(column, item->glyph, item->cursed ? COLOUR_BRIGHT_RED : STYLE_TEXT,
                          without_article(item->name));
                end_row(column, NO_CLICK);
            }
}

/* What the cursor is on stands out. */
static int name_style(const struct scene *scene, struct point at)
{
    return scene_is_aiming(scene) && point_equal(at, scene->screen.focus) ? STYLE_CURSOR : STYLE_TEXT;
}

static void draw_monster(struct column *column, const struct scene *scene, int index)
{
    static const struct {
        const char *word, *marks;
        int style;
    } threats[] = {
        [THREAT_UNKNOWN] = {"", ""},
        [THREAT_SLIGHT] = {"easy", "", COLOUR_GREEN},
        [THREAT_REAL] = {"risky", "!", COLOUR_YELLOW},
        [THREAT_GRAVE] = {"dangerous", "!!", COLOUR_BRIGHT_RED},
        [THREAT_DEADLY] = {"DEADLY", "!!!", STYLE_ALERT},
    };
    const struct monster_fact *monster = &scene->screen.facts.lists[FACT_MONSTERS].monsters[index];
    struct chord click = scene_click_at(scene, monster->at);
    int threat = int_clamp(monster->threat, THREAT_UNKNOWN, THREAT_DEADLY), width = column->free.width;
    add_thing(column, monster->glyph, name_style(scene, monster->at) | STYLE_BOLD, monster->name);
    add_at_right(column, threats[threat].style,
                 width >= WIDTH_FOR_WORDS ? threats[threat].word : threats[threat].marks);
    end_row(column, click);

    add(column, 0, "  ");
    if (monster->health > 0) {
        add_bar(column, int_min(MONSTER_BAR_WIDTH, width - column->row.width - MOOD_WIDTH), monster->health, 100,
                COLOUR_RED);
        add(column, 0, " ");
    }
    add(column, strcmp(monster->mood, "hostile") == 0 ? COLOUR_BRIGHT_RED : STYLE_TEXT, "%s", monster->mood);
    end_row(column, click);
}

static void draw_place(struct column *column, const struct scene *scene, int index)
{
    const struct place_fact *place = &scene->screen.facts.lists[FACT_PLACES].places[index];
    add_thing(column, place->glyph, name_style(scene, place->at), without_article(place->name));
    end_row(column, scene_click_at(scene, place->at));
}

static void draw_friend(struct column *column, const struct scene *scene, int index)
{
    const struct friend_fact *friend = &scene->screen.facts.lists[FACT_FRIENDS].friends[index];
    int most = int_max(1, friend->max_hp), colour = party_line_health_colour(friend->hp, most);
    char figure[32];
    add_thing(column, friend->glyph, glyph_style(friend->glyph) | STYLE_BOLD, friend->name);
    add_at_right(column, party_line_state_style(friend), friend->state);
    end_row(column, NO_CLICK);

    text_format(figure, sizeof figure, " %d/%d", most, most);
    add(column, 0, "  ");
    add_bar(column, column->free.width - column->row.width - (int)strlen(figure), friend->hp, most, colour);
    text_format(figure, sizeof figure, "%d/%d", friend->hp, friend->max_hp);
    add_at_right(column, colour, figure);
    end_row(column, NO_CLICK);
}

/* As many as fit, and how many did not. */
static void draw_list(struct column *column, const struct scene *scene, const char *title, int count, int rows_each,
                      void (*draw)(struct column *, const struct scene *, int))
{
    int room = column->free.height - HEADING_ROWS;
    if (count == 0 || room < 1)
        return;
    draw_heading(column, title);
    int shown = count * rows_each <= room ? count : (room - 1) / rows_each;
    for (int i = 0; i < shown; i++)
        draw(column, scene, i);
    if (shown < count) {
        add(column, STYLE_FAINT, "  and %d more", count - shown);
        end_row(column, NO_CLICK);
    }
}

/* At the foot, if that leaves so many rows. */
static void draw_choices(struct column *column, const struct scene *scene, int rows_to_leave)
{
    struct rect *free = &column->free;
    struct rows rows = key_hints_wrap(scene, free->width, column->row.charset);
    if (rows.count > 0 && HEADING_ROWS + rows.count + rows_to_leave <= free->height) {
        free->height -= HEADING_ROWS + rows.count;
        struct column foot = {
            column->canvas, {free->x, free->y + free->height, free->width, HEADING_ROWS}, column->row};
        draw_heading(&foot, "Keys");
        for (int i = 0; i < rows.count; i++)
            canvas_write(column->canvas, (struct point){free->x, foot.free.y + i}, &rows.strips[i]);
    }
    rows_free(&rows);
}

void sidebar_draw(struct canvas *canvas, const struct scene *scene, struct rect area)
{
    const struct facts *facts = &scene->screen.facts;
    int monsters = facts->lists[FACT_MONSTERS].count, places = facts->lists[FACT_PLACES].count;
    bool is_ruled = area.width >= WIDTH_FOR_WORDS + RULED_GAP;
    int gap = is_ruled ? RULED_GAP : 1;
    struct column column = {canvas, {area.x + gap, area.y, area.width - gap, area.height}, {canvas->charset}};
    struct cell rule = {canvas->charset == CHARSET_UTF8 ? U'│' : '|', .style = STYLE_FAINT};
    for (int y = area.y; is_ruled && y < area.y + area.height; y++)
        canvas_put(canvas, (struct point){area.x + 1, y}, rule);

    char depth[32];
    text_format(depth, sizeof depth, "Level %d", facts->vitals.depth);
    add(&column, STYLE_NAME, "%s", scene->view.name);
    add_at_right(&column, STYLE_TEXT, depth);
    end_row(&column, NO_CLICK);
    draw_bars(&column, scene);
    draw_conditions(&column, &scene->screen.status);
    /* Friends matter more than gear, and the monsters need the rest. */
    int friends = facts->lists[FACT_FRIENDS].count;
    if (friends == 0 || area.height >= HEIGHT_FOR_PARTY_AND_GEAR)
        draw_gear(&column, &facts->lists[FACT_PACK]);
    for (int i = 0; i < friends; i++)
        draw_friend(&column, scene, i);

    draw_choices(&column, scene,
                 (monsters ? HEADING_ROWS + monsters * MONSTER_ROWS : 0) +
                     (places ? HEADING_ROWS + int_min(places, LEAST_PLACE_ROWS) : 0));
    draw_list(&column, scene, "In view", monsters, MONSTER_ROWS, draw_monster);
    draw_list(&column, scene, "On this level", places, 1, draw_place);
}
