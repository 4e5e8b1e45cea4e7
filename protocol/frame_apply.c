#include "common/memory.h"
#include "common/utf8.h"
#include "protocol/facts_codec.h"
#include "protocol/frame.h"
#include "protocol/panel_codec.h"

static bool to_step(const msgpack_object *value, uint32_t *out)
{
    uint64_t step;
    if (!value_to_u64(value, &step) || step > UINT32_MAX)
        return false;
    *out = (uint32_t)step;
    return true;
}

static bool to_point(const msgpack_object *array, size_t index, const struct display_map *map, struct point *out)
{
    return value_to_int(value_at(array, index), 0, map->width - 1, &out->x) &&
           value_to_int(value_at(array, index + 1), 0, map->height - 1, &out->y);
}

/* `x, y, style, text`, as both cells and trails have them. */
struct placed_text {
    struct point at;
    int style;
    struct bytes text;
};

static bool to_placed_text(const msgpack_object *array, size_t index, const struct display_map *map,
                           struct placed_text *out)
{
    return to_point(array, index, map, &out->at) && style_decode(value_at(array, index + 2), &out->style) &&
           value_to_text(value_at(array, index + 3), &out->text);
}

static struct glyph take_glyph(struct placed_text *placed)
{
    uint32_t code_point = (uint32_t)utf8_take(&placed->text);
    return glyph_make(code_point_is_control(code_point) ? CODE_POINT_REPLACEMENT : code_point, placed->style);
}

static bool apply_cells(const msgpack_object *cells, struct screen *screen)
{
    for (size_t i = 0; i < value_count(cells); i += 4) {
        struct placed_text run;
        if (!to_placed_text(cells, i, &screen->map, &run))
            return false;
        for (; run.text.size > 0; run.at.x++) {
            if (run.at.x == screen->map.width)
                return false;
            display_map_put(&screen->map, run.at, take_glyph(&run));
        }
    }
    return value_is_array(cells);
}

static bool apply_trail(const msgpack_object *trail, struct screen *screen)
{
    for (size_t i = 0; i < value_count(trail); i += 4) {
        struct placed_text mark;
        if (!to_placed_text(trail, i, &screen->map, &mark) || mark.text.size == 0)
            return false;
        screen_add_trail(screen, mark.at, take_glyph(&mark));
    }
    return value_is_array(trail);
}

static bool apply_status(const msgpack_object *fields, struct screen *screen)
{
    struct status status = {0};
    for (; (size_t)status.count < value_count(fields) && status.count < STATUS_MAX_FIELDS; status.count++) {
        const msgpack_object *field = value_at(fields, (size_t)status.count);
        struct status_field *out = &status.fields[status.count];
        int style;
        if (!value_to_plain(value_at(field, 0), out->label, sizeof out->label) ||
            !value_to_plain(value_at(field, 1), out->value, sizeof out->value) ||
            !style_decode(value_at(field, 2), &style))
            return false;
        out->style = (uint16_t)style;
    }
    screen_set_status(screen, &status);
    return value_is_array(fields);
}

static bool apply_messages(const msgpack_object *messages, struct screen *screen)
{
    for (size_t i = 0; i < value_count(messages); i++) {
        const msgpack_object *message = value_at(messages, i);
        uint32_t step = screen->step;
        int style;
        to_step(value_at(message, 2), &step);
        if (!style_decode(value_at(message, 1), &style))
            return false;
        char *text = value_copy_plain(value_at(message, 0));
        if (!text)
            return false;
        screen_add_message(screen, step, style, text);
        free(text);
    }
    return value_is_array(messages);
}

static bool apply_prompt(const msgpack_object *value, struct screen *screen)
{
    char *prompt = value_copy_plain(value);
    bool right = prompt || value_is_nil(value);
    screen_set_prompt(screen, prompt);
    free(prompt);
    return right;
}

static bool apply_panel(const msgpack_object *value, struct screen *screen)
{
    struct panel *panel = panel_decode(value);
    screen_set_panel(screen, panel);
    return panel || value_is_nil(value);
}

static bool apply_ending(const msgpack_object *fields, struct screen *screen)
{
    struct ending ending = {0};
    /* An outcome from a later server still ends the game. */
    int outcome = OUTCOME_QUIT;
    value_to_word(value_field(fields, "outcome"), outcome_names, OUTCOME_COUNT, &outcome);
    ending.outcome = (enum outcome)outcome;
    ending.has_seed = value_to_u64(value_field(fields, "seed"), &ending.seed);
    if (!value_to_plain(value_field(fields, "cause"), ending.cause, sizeof ending.cause) ||
        !value_to_i64(value_field(fields, "score"), &ending.score))
        return false;
    screen_set_ending(screen, &ending);
    return true;
}

static const struct {
    const char *name;
    bool (*apply)(const msgpack_object *value, struct screen *screen);
} parts[] = {
    {"status", apply_status}, {"messages", apply_messages}, {"prompt", apply_prompt},
    {"panel", apply_panel},   {"trail", apply_trail},       {"end", apply_ending},
};

static bool start_keyframe(const msgpack_object *fields, struct screen *screen, struct view *view)
{
    const msgpack_object *size = value_field(fields, "size"), *shown = value_field(fields, "view");
    int width, height, kind = VIEW_NONE;
    if (!value_to_int(value_at(size, 0), 1, DISPLAY_MAP_MAX_WIDTH, &width) ||
        !value_to_int(value_at(size, 1), 1, DISPLAY_MAP_MAX_HEIGHT, &height))
        return false;
    screen_reset(screen, width, height);

    value_to_word(value_field(shown, "kind"), view_kind_names, VIEW_KIND_COUNT, &kind);
    *view = (struct view){.kind = (enum view_kind)kind};
    value_to_i64(value_field(shown, "game"), &view->game);
    value_to_plain(value_field(shown, "name"), view->name, sizeof view->name);
    return true;
}

bool frame_apply(const struct message *message, struct screen *screen, struct view *view, struct problem *problem)
{
    const msgpack_object *array = message->array, *fields = value_at(array, 5);
    if (value_field(fields, "size") && !start_keyframe(fields, screen, view))
        return problem_set(problem, "a keyframe has a wrong size");
    if (!screen->map.width)
        return problem_set(problem, "a frame came before any keyframe");
    if (!to_step(value_at(array, 1), &screen->step) || !to_point(array, 2, &screen->map, &screen->focus))
        return problem_set(problem, "a frame has a wrong step or focus");
    if (!apply_cells(value_at(array, 4), screen))
        return problem_set(problem, "a frame has wrong cells");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const msgpack_object *value = value_field(fields, parts[i].name);
        if (value && !parts[i].apply(value, screen))
            return problem_set(problem, "a frame's \"%s\" is wrong", parts[i].name);
    }
    const char *wrong = facts_apply(fields, screen);
    return !wrong || problem_set(problem, "a frame's \"%s\" is wrong", wrong);
}
