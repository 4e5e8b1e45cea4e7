#include "client/draw/render.h"

#include "client/draw/messages.h"

/* A terminal's rows, from the top. They depend on the sizes of the terminal and the map alone, so nothing that comes
 * and goes can shift the map. A part for which there is no room has no height. */
struct layout {
    struct rect messages;
    struct rect map;
    struct rect chat;
    struct rect notice; /* The map's last row, in a terminal with none to spare. */
    struct rect status;
};

/* The map gets a row before the status line does, and that before the messages. */
enum { HEIGHT_FOR_STATUS = 2, HEIGHT_FOR_MESSAGES = 3, HEIGHT_FOR_NOTICE = 4 };

static struct layout share_out_rows(struct rect terminal, struct rect map)
{
    int status_rows = terminal.height >= HEIGHT_FOR_STATUS, message_rows = terminal.height >= HEIGHT_FOR_MESSAGES;
    int map_rows = int_min(map.height, terminal.height - status_rows - message_rows);
    int spare = terminal.height - status_rows - message_rows - map_rows;
    int below = (spare + 1) / 2, chat_rows = int_max(0, below - 1);
    message_rows += spare - below;

    /* Text lines up with the left edge of a centred map. */
    int left = int_max(0, (terminal.width - map.width) / 2), width = terminal.width - left;
    int status_y = terminal.height - status_rows;
    return (struct layout){
        .messages = {left, 0, width, message_rows},
        .map = {0, message_rows, terminal.width, map_rows},
        .chat = {left, message_rows + map_rows, width, chat_rows},
        .notice = {left, status_y - 1, width, terminal.height >= HEIGHT_FOR_NOTICE},
        .status = {left, status_y, width, status_rows},
    };
}

#define VITAL_LABEL "Hp"

static int importance(const struct status_field *field)
{
    return strcmp(field->label, VITAL_LABEL) == 0 ? 2 : !*field->label;
}

static void drop_least_important(struct status *status)
{
    int least = 0;
    for (int i = 1; i < status->count; i++)
        if (importance(&status->fields[i]) <= importance(&status->fields[least]))
            least = i;
    status->count--;
    memmove(status->fields + least, status->fields + least + 1,
            (size_t)(status->count - least) * sizeof *status->fields);
}

/* When room is short the spacing goes first, then the figures, then the conditions, and the hit points last. */
static struct strip status_line(const struct status *status, int width, enum charset charset)
{
    struct status shown = *status;
    for (bool tight = false;; tight = true) {
        struct panel *spelt = layout_status(&shown, tight);
        struct strip strip = strip_of_line(spelt->lines, charset);
        panel_free(spelt);
        if (strip.width <= width || (shown.count == 1 && !*shown.fields[0].label))
            return strip;
        strip_free(&strip);
        if (tight && shown.count > 1)
            drop_least_important(&shown);
        else if (tight)
            *shown.fields[0].label = '\0';
    }
}

enum {
    STYLE_NOTICE = COLOUR_BRIGHT_CYAN,
    STYLE_ALERT = COLOUR_WHITE | STYLE_ON(COLOUR_RED) | STYLE_BOLD,
    MARK_MILLISECONDS = 14,
    TRAIL_MAX_MILLISECONDS = 220,
    TRAIL_TAIL = 2,
    HERO_GLYPH = '@',
};

#define NOWHERE ((struct point){-9, -9})

static void draw_map(struct canvas *canvas, const struct scene *scene, struct rect window)
{
    const struct display_map *map = &scene->screen.map;
    struct point corner = camera_project(&scene->camera, window, (struct point){0, 0});
    struct rect shown = rect_intersect(window, (struct rect){corner.x, corner.y, map->width, map->height});
    for (int y = shown.y; y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            struct glyph glyph = display_map_get(map, (struct point){x - corner.x, y - corner.y});
            canvas_put(canvas, (struct point){x, y}, cell_from_glyph(glyph, canvas->charset));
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

/* A prompt with the focus away from the hero asks for a place, so the cursor belongs on the map. */
static bool is_aiming(const struct scene *scene)
{
    const struct screen *screen = &scene->screen;
    return scene->view.kind != VIEW_LOBBY && screen->map.cells && scene_prompt(scene) == screen->prompt &&
           glyph_code_point(display_map_get(&screen->map, screen->focus)) != HERO_GLYPH;
}

static void draw_panel(struct canvas *canvas, struct scene *scene, int top, int limit, struct point focus)
{
    enum { LEAST_ROWS = 3 };
    struct rect area = {0, top, canvas->width, limit - top};
    if (area.height < LEAST_ROWS)
        area = canvas_bounds(canvas);
    bool hero_matters =
        scene_panel(scene) == scene->screen.panel && scene->screen.status.count > 0 && !scene->screen.ending.outcome;
    panel_box_draw(canvas, area, hero_matters ? focus : NOWHERE, scene_panel(scene), scene->own_prompt, &scene->scroll);
}

static void note_drawn(struct scene *scene)
{
    scene->drawn_step = scene->screen.step;
    if (!scene->news_drawn)
        scene->news_step = scene->screen.step;
    scene->news_drawn = true;
}

uint64_t render_scene(struct canvas *canvas, struct scene *scene, uint64_t now)
{
    const struct screen *screen = &scene->screen;
    struct layout layout = share_out_rows(canvas_bounds(canvas), display_map_bounds(&screen->map));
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

    struct strip status = status_line(&screen->status, canvas->width, canvas->charset);
    draw_footer(canvas, layout.status, &status);
    if (has_notice)
        draw_notice(canvas, scene, layout.notice);

    /* The client's own prompt is part of its panel. */
    const char *prompt = scene->own_prompt ? NULL : scene_prompt(scene);
    bool has_panel = scene_panel(scene) != NULL;
    int ceiling = messages_draw(canvas, scene, prompt, layout.messages, floor, has_panel ? NOWHERE : focus);
    if (!has_panel && screen->map.cells && (!prompt || is_aiming(scene)))
        canvas->cursor = focus;

    layout.chat.y = int_min(layout.chat.y, floor);
    uint64_t chat_change = chat_draw(canvas, scene, layout.chat, ceiling, focus, now);

    if (has_panel)
        draw_panel(canvas, scene, ceiling - (screen->map.cells ? 0 : layout.messages.height), floor, focus);
    else
        scroll_follow(&scene->scroll, NULL);
    return trail_change < chat_change ? trail_change : chat_change;
}
