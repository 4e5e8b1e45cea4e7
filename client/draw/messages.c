#include "client/draw/messages.h"

enum {
    STYLE_PROMPT = COLOUR_WHITE | STYLE_BOLD,
    /* Old news gives the map its rows back after this many keys. */
    NEWS_STEPS = 12,
    MOST_OLDER_NEWS = 4,
    HERO_MARGIN = 1,
};

/* Whether a row of text here would hide the hero, or with a `margin` the spaces around the hero. */
static bool row_hides(struct point start, int width, struct point hero, int margin)
{
    return rect_contains(rect_grow((struct rect){start.x, start.y, width + 1, 1}, margin), hero);
}

/* The first message that has to show in full; past the last if none has to. */
static int first_of_news(const struct scene *scene, bool prompting)
{
    const struct screen *screen = &scene->screen;
    int count = screen->message_count;
    if (count == 0)
        return 0;
    uint32_t age = scene_age_of_news(scene);
    if (age > (prompting ? 0 : NEWS_STEPS))
        return count;
    int first = count - int_max(1, scene->news_count);
    /* What a friend's move says must not sweep away what one's own did. */
    while (first > 0 && count - first < MOST_OLDER_NEWS &&
           screen->messages[first - 1].step >= scene_first_new_step(scene))
        first--;
    while (first > 0 && screen->messages[first - 1].step == screen->messages[first].step)
        first--;
    return first;
}

static bool is_repeated(const struct screen *screen, int index)
{
    return index + 1 < screen->message_count &&
           strcmp(screen->messages[index].text, screen->messages[index + 1].text) == 0;
}

/* What was said several times in one step comes with a count of its own. */
static long take_own_count(struct bytes *text)
{
    enum { MOST = 999 };
    const char *mark = strrchr(text->data, ' ');
    char *end = NULL;
    long times = mark && strncmp(mark, " (x", strlen(" (x")) == 0 ? strtol(mark + strlen(" (x"), &end, 10) : 0;
    if (times < 2 || times > MOST || strcmp(end, ")") != 0)
        return 1;
    text->size = (size_t)(mark - text->data);
    return times;
}

/* A Screen forgets old messages, so a long run has no exact count. */
static void add_with_count(struct buffer *out, const struct screen *screen, int last)
{
    struct bytes text = bytes_of(screen->messages[last].text);
    int first = last;
    while (first > 0 && is_repeated(screen, first - 1))
        first--;
    long times = first < last ? (last - first + 1) * take_own_count(&text) : 1;
    buffer_add(out, text.data, text.size);
    if (times > 1 && first == 0 && screen->message_count >= SCREEN_MESSAGES)
        buffer_printf(out, " (again)");
    else if (times > 1)
        buffer_printf(out, " (x%ld)", times);
}

/* A step's messages share a row while they fit on it whole. When `packed`, all run on as one paragraph. */
static void add_messages(struct rows *rows, const struct scene *scene, int first, int limit, int width, bool packed,
                         enum charset charset)
{
    const struct screen *screen = &scene->screen;
    struct strip line = {charset};
    uint32_t last_step = 0;
    for (int i = first; i < limit; i++) {
        if (is_repeated(screen, i))
            continue;
        const struct screen_message *message = &screen->messages[i];
        struct buffer text = {0};
        add_with_count(&text, screen, i);
        bool fits = line.width + 1 + layout_text_width(buffer_text(&text), charset) <= width;
        bool joins = packed || (message->step == last_step && fits);
        if (line.width > 0 && joins)
            strip_add(&line, 0, " ");
        else if (line.width > 0)
            rows_add_wrapped(rows, &line, width, NULL);
        int style = message->step >= scene_first_new_step(scene) ? message->style : STYLE_FAINT;
        strip_add(&line, style, buffer_text(&text));
        buffer_free(&text);
        last_step = message->step;
    }
    if (line.width > 0)
        rows_add_wrapped(rows, &line, width, NULL);
}

static struct rows wrap_news(const struct scene *scene, int first, const char *prompt, int width, bool packed,
                             enum charset charset)
{
    struct rows rows = {0};
    add_messages(&rows, scene, first, scene->screen.message_count, width, packed, charset);
    if (prompt) {
        struct strip line = {charset};
        strip_add(&line, STYLE_PROMPT, prompt);
        rows_add_wrapped(&rows, &line, width, NULL);
    }
    return rows;
}

/* Fills the rows above `below`. */
static void draw_history(struct canvas *canvas, const struct scene *scene, int limit, struct rect area, int below)
{
    struct rows rows = {0};
    add_messages(&rows, scene, int_max(0, limit - SCREEN_MESSAGES), limit, area.width, false, canvas->charset);
    rows_keep_last(&rows, below - area.y);
    for (int i = 0; i < rows.count; i++)
        canvas_write(canvas, (struct point){area.x, below - rows.count + i}, &rows.strips[i]);
    rows_free(&rows);
}

int messages_draw(struct canvas *canvas, const struct scene *scene, const char *prompt, struct rect area, int limit,
                  struct point hero)
{
    int first = first_of_news(scene, prompt != NULL);
    int room = limit - area.y - (hero.y >= area.y && hero.y < limit);
    struct rows rows = wrap_news(scene, first, prompt, area.width, false, canvas->charset);
    if (rows.count + 2 * HERO_MARGIN > room) {
        rows_free(&rows);
        rows = wrap_news(scene, first, prompt, area.width, true, canvas->charset);
        rows_keep_last(&rows, room);
    }

    int margin = rows.count + 2 * HERO_MARGIN <= room ? HERO_MARGIN : 0;
    struct point at = {area.x, area.y + int_max(0, area.height - rows.count)};
    draw_history(canvas, scene, first, area, at.y);
    for (int i = 0; i < rows.count; i++, at.y++) {
        const struct strip *row = &rows.strips[i];
        while (at.y >= area.y + area.height && row_hides(at, row->width, hero, margin))
            at.y++;
        canvas_clear(canvas, (struct rect){at.x, at.y, row->width + 1, 1});
        canvas_write(canvas, at, row);
        if (prompt)
            canvas->cursor = (struct point){int_min(at.x + row->width, canvas->width - 1), at.y};
    }
    rows_free(&rows);
    return at.y;
}

enum {
    STYLE_SPEAKER = COLOUR_BRIGHT_CYAN | STYLE_BOLD,
    STYLE_SPEECH = COLOUR_CYAN,
    STYLE_ANNOUNCEMENT = COLOUR_YELLOW | STYLE_REVERSE,
    NEW_FOR_MILLISECONDS = 15 * 1000,
    /* New lines cover no more of the terminal than this fraction. */
    SHARE_DIVISOR = 4,
};

/* Every row starts with a mark that the speaker cannot choose, so no line can pass for the game's or the server's. */
static struct rows wrap_chat_line(const struct chat_line *line, int width, enum charset charset)
{
    struct strip text = {charset}, hang = {charset};
    if (*line->name) {
        char speaker[NAME_SIZE + sizeof "<> "];
        text_format(speaker, sizeof speaker, "<%s> ", line->name);
        strip_add(&text, STYLE_SPEAKER, speaker);
        strip_add(&text, STYLE_SPEECH, line->text);
        strip_add(&hang, STYLE_SPEAKER, "< ");
    } else {
        strip_add(&text, STYLE_ANNOUNCEMENT, "*** ");
        strip_add(&text, STYLE_ANNOUNCEMENT, line->text);
        strip_add(&hang, STYLE_ANNOUNCEMENT, "*** ");
    }
    struct rows rows = {0};
    rows_add_wrapped(&rows, &text, width, &hang);
    strip_free(&hang);
    return rows;
}

/* Draws upwards from the row above `*below`, which it moves to the last row drawn. */
static void draw_upwards(struct canvas *canvas, const struct rows *rows, int left, int *below, int ceiling,
                         struct point hero)
{
    for (int i = rows->count - 1; i >= 0; i--) {
        struct point at = {left, *below - 1};
        while (row_hides(at, rows->strips[i].width, hero, 1))
            at.y--;
        if (at.y < ceiling)
            return;
        canvas_clear(canvas, (struct rect){at.x, at.y, rows->strips[i].width + 1, 1});
        canvas_write(canvas, at, &rows->strips[i]);
        *below = at.y;
    }
}

uint64_t chat_draw(struct canvas *canvas, const struct scene *scene, struct rect area, int ceiling, struct point hero,
                   uint64_t now)
{
    uint64_t next_change = NEVER;
    int below = area.y + area.height, used = 0;
    int most_rows = int_max(area.height, canvas->height / SHARE_DIVISOR);
    for (int i = scene->overlay.chat_count - 1; i >= 0; i--) {
        uint64_t expiry = scene_chat_time(scene, i) + NEW_FOR_MILLISECONDS;
        struct rows rows = wrap_chat_line(&scene->overlay.chat[i], area.width, canvas->charset);
        bool is_newest = used == 0;
        used += rows.count;
        bool at_home = used <= area.height, shown = at_home || (now < expiry && (is_newest || used <= most_rows));
        if (shown)
            draw_upwards(canvas, &rows, area.x, &below, ceiling, hero);
        rows_free(&rows);
        if (!shown)
            break;
        if (!at_home)
            next_change = expiry;
    }
    return next_change;
}
