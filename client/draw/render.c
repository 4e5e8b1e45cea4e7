#include "client/draw/render.h"

#include "client/draw/key_hints.h"
#include "client/draw/messages.h"
#include "client/draw/party_line.h"
#include "client/draw/sidebar.h"
#include "client/draw/status_line.h"

/* A terminal's parts. They depend on the sizes of the terminal and the map alone, so nothing that comes
 * and goes can shift the map. A part for which there is no room has no height. */
struct layout {
    struct rect messages;
    struct rect map;
    struct rect chat;
    struct rect notice; /* The map's last row, in a terminal with none to spare. */
    struct rect status;
    struct rect party; /* Under the status line, where there is no sidebar. */
    struct rect sidebar;
};

/* The map gets a row before the status line does, and that before the messages. */
enum { HEIGHT_FOR_STATUS = 2, HEIGHT_FOR_MESSAGES = 3, HEIGHT_FOR_NOTICE = 4, HEIGHT_FOR_SIDEBAR = 12 };

/* The sidebar takes only columns that a map of this width leaves over. */
enum { MAP_COLUMNS = 80, MOST_ROWS_BESIDE_MAP = 17 };

static int sidebar_width(struct rect terminal, const struct screen *screen)
{
    int width = int_min(terminal.width - MAP_COLUMNS, SIDEBAR_MOST_WIDTH);
    bool fits = width >= SIDEBAR_LEAST_WIDTH && terminal.height >= HEIGHT_FOR_SIDEBAR;
    return fits && screen->facts.vitals.max_hp ? width : 0;
}

static struct layout share_out(struct rect terminal, struct rect map, int side, bool has_friends)
{
    int party_rows = has_friends && !side && terminal.height > HEIGHT_FOR_NOTICE;
    terminal.height -= party_rows;
    /* In a large terminal the sidebar stays near the map, where the eye is. */
    int columns = side ? int_min(int_max(map.width, MAP_COLUMNS), terminal.width - side) : terminal.width;
    int rows = side ? int_min(map.height + MOST_ROWS_BESIDE_MAP, terminal.height) : terminal.height;
    int start = (terminal.width - side - columns) / 2, end = start + columns, top = (terminal.height - rows) / 2;

    int status_rows = rows >= HEIGHT_FOR_STATUS, message_rows = rows >= HEIGHT_FOR_MESSAGES;
    int map_rows = int_min(map.height, rows - status_rows - message_rows);
    int spare = rows - status_rows - message_rows - map_rows;
    int below = (spare + 1) / 2, chat_rows = int_max(0, below - 1);
    message_rows += spare - below;

    /* Text lines up with the left edge of a centred map, but beside a sidebar it keeps its place from level to level.
     */
    int left = side ? start : start + int_max(0, (columns - map.width) / 2), width = end - left;
    int map_y = top + message_rows, status_y = top + rows - status_rows;
    return (struct layout){
        .messages = {left, top, width, message_rows},
        .map = {start, map_y, columns, map_rows},
        .chat = {left, map_y + map_rows, width, chat_rows},
        .notice = {left, status_y - 1, width, rows >= HEIGHT_FOR_NOTICE},
        .status = {left, status_y, width + side, status_rows},
        .party = {left, status_y + 1, width, party_rows},
        .sidebar = {end, top, side, status_y - 1 - top},
    };
}

enum {
    STYLE_NOTICE = COLOUR_BRIGHT_CYAN,
    MARK_MILLISECONDS = 14,
    TRAIL_MAX_MILLISECONDS = 220,
    TRAIL_TAIL = 2,
};

#define NOWHERE ((struct point){-9, -9})

static void draw_map(struct canvas *canvas, const struct scene *scene, struct rect window)
{
    const struct display_map *map = &scene->screen.map;
    struct point corner = camera_project(&scene->camera, window, (struct point){0, 0});
    struct rect shown = rect_intersect(window, (struct rect){corner.x, corner.y, map->width, map->height});
    for (int y = shown.y; y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            struct point on_map = {x - corner.x, y - corner.y};
            struct cell cell = cell_from_glyph(display_map_get(map, on_map), canvas->charset);
            cell.click = scene_click_at(scene, on_map);
            if (point_equal(on_map, scene->screen.focus) && scene_is_aiming(scene))
                cell.style = STYLE_CURSOR;
            else if (point_equal(on_map, scene->screen.focus) && scene_health_is_low(scene))
                cell.style = STYLE_ALERT;
            canvas_put(canvas, (struct point){x, y}, cell);
        }
}

/* A head that flies along the trail, with a faint tail behind it. */
static uint64_t draw_trail(struct canvas *canvas, const struct scene *scene, struct rect window, uint64_t now)
{
    const struct animation *trail = &scene->trail;
    uint64_t duration = trail->length * MARK_MILLISECONDS, elapsed = now - trail->start;
    if (duration > TRAIL_MAX_MILLISECONDS)
        duration = TRAIL_MAX_MILLISECONDS;
    if (elapsed >= duration)
        return NEVER;
    size_t head = trail->length * elapsed / duration;
    for (size_t i = head > TRAIL_TAIL ? head - TRAIL_TAIL : 0; i <= head; i++) {
        struct point at = camera_project(&scene->camera, window, trail->marks[i].at);
        struct cell cell = cell_from_glyph(trail->marks[i].glyph, canvas->charset);
        if (i < head)
            cell.style = STYLE_FAINT;
        if (rect_contains(window, at) && !point_equal(trail->marks[i].at, scene->screen.focus))
            canvas_put(canvas, at, cell);
    }
    return now + MARK_MILLISECONDS;
}

/* Text that is too long to line up with the map starts further left. */
static void draw_footer(struct canvas *canvas, struct rect row, struct strip *strip)
{
    canvas_clear(canvas, (struct rect){0, row.y, canvas->width, row.height});
    if (row.height > 0)
        canvas_write(canvas, (struct point){int_clamp(canvas->width - strip->width, 0, row.x), row.y}, strip);
    strip_free(strip);
}

/* Low health makes one red bar of it, which is in reverse where there is no colour. */
static void draw_status(struct canvas *canvas, const struct scene *scene, struct rect row, bool has_hints)
{
    enum { GAP = 3 };
    bool is_low = scene_health_is_low(scene);
    struct strip strip = status_line(&scene->screen.status, is_low, canvas->width, canvas->charset);
    while (is_low && strip.width < row.width)
        strip_add(&strip, 0, " ");
    for (int i = 0; is_low && i < strip.width; i++)
        strip.cells[i].style = STYLE_ALERT;
    int width = int_min(row.width, MAP_COLUMNS);
    struct strip hints = key_hints_line(scene, has_hints ? width - strip.width - GAP : -1, canvas->charset);
    draw_footer(canvas, row, &strip);
    canvas_write(canvas, (struct point){row.x + width - hints.width, row.y}, &hints);
    strip_free(&hints);
}

static void draw_notice(struct canvas *canvas, const struct scene *scene, struct rect row)
{
    struct strip strip = {canvas->charset};
    if (*scene->alert.text) {
        strip_add(&strip, STYLE_ALERT, " ");
        strip_add(&strip, STYLE_ALERT, scene->alert.text);
    } else {
        strip_add(&strip, STYLE_NOTICE, scene->overlay.notice);
    }
    strip_shorten(&strip, canvas->width);
    if (*scene->alert.text)
        strip_add(&strip, STYLE_ALERT, " ");
    draw_footer(canvas, row, &strip);
}

static void draw_panel(struct canvas *canvas, struct scene *scene, const struct layout *layout, int top, int limit)
{
    enum { LEAST_ROWS = 3, BOX_MARGINS = 2 };
    const struct screen *screen = &scene->screen;
    struct panel_box box = {scene_panel(scene),
                            scene->own_prompt,
                            scene_choices(scene),
                            .area = {layout->map.x, top, layout->map.width, limit - top},
                            NOWHERE,
                            NOWHERE};
    /* It covers the sidebar sooner than wrap its lines. */
    if (layout_panel_width(box.panel, canvas->charset) + BOX_MARGINS > box.area.width) {
        box.area = (struct rect){0, top, canvas->width, limit - top};
        canvas_clear(canvas, layout->sidebar);
    }
    if (box.area.height < LEAST_ROWS)
        box.area = canvas_bounds(canvas);
    if (box.panel == screen->panel && screen->status.count > 0 && !screen->ending.outcome)
        box.hero = camera_project(&scene->camera, layout->map, scene->hero);
    if (scene_is_aiming(scene))
        box.cursor = camera_project(&scene->camera, layout->map, screen->focus);
    panel_box_draw(canvas, &box, &scene->scroll);
}

static void note_drawn(struct scene *scene)
{
    scene->drawn_step = scene->screen.step;
    if (!scene->news_drawn)
        scene->news_step = scene->screen.step;
    scene->news_drawn = true;
    if (!scene_is_aiming(scene))
        scene->hero = scene->screen.focus;
}

uint64_t render_scene(struct canvas *canvas, struct scene *scene, uint64_t now)
{
    const struct screen *screen = &scene->screen;
    const struct fact_rows *friends = &screen->facts.lists[FACT_FRIENDS];
    struct layout layout = share_out(canvas_bounds(canvas), display_map_bounds(&screen->map),
                                     sidebar_width(canvas_bounds(canvas), screen), friends->count > 0);
    if (screen->status.count == 0)
        layout.notice = layout.status;
    bool has_notice = layout.notice.height > 0 && (*scene->alert.text || scene->overlay.notice);
    int floor = has_notice ? layout.notice.y : layout.status.y;
    int covered = int_max(0, layout.map.y + layout.map.height - floor);
    note_drawn(scene);

    camera_follow(&scene->camera, screen->focus, display_map_bounds(&screen->map), layout.map, covered);
    struct point focus = camera_project(&scene->camera, layout.map, screen->focus);
    draw_map(canvas, scene, layout.map);
    uint64_t trail_change = draw_trail(canvas, scene, layout.map, now);

    if (layout.sidebar.width > 0)
        sidebar_draw(canvas, scene, layout.sidebar);
    draw_status(canvas, scene, layout.status,
                layout.sidebar.width == 0 && screen->status.count > 0 && layout.status.height > 0);
    if (layout.party.height > 0) {
        struct strip line = party_line(friends, canvas->width, canvas->charset);
        draw_footer(canvas, layout.party, &line);
    }
    if (has_notice)
        draw_notice(canvas, scene, layout.notice);

    /* The client's own prompt is part of its panel. */
    const char *prompt = scene->own_prompt ? NULL : scene_prompt(scene);
    bool has_panel = scene_panel(scene) != NULL;
    bool shows_focus = scene_is_aiming(scene) || (!has_panel && !prompt && screen->map.width);
    int ceiling =
        messages_draw(canvas, scene, prompt, layout.messages, floor, has_panel && !shows_focus ? NOWHERE : focus);
    if (shows_focus)
        canvas->cursor = focus;

    layout.chat.y = int_min(layout.chat.y, floor);
    uint64_t chat_change = chat_draw(canvas, scene, layout.chat, ceiling, focus, now);

    if (has_panel)
        draw_panel(canvas, scene, &layout, ceiling - (screen->map.width ? 0 : layout.messages.height), floor);
    else
        scroll_follow(&scene->scroll, NULL);
    return trail_change < chat_change ? trail_change : chat_change;
}
