#include "common/utf8.h"
#include "protocol/facts_codec.h"
#include "protocol/frame.h"
#include "protocol/panel_codec.h"
#include "protocol/put.h"

/* What a frame's numbers count from. On the wire it is all zero. */
struct zero_point {
    uint32_t step;
    struct point focus, places;
};

static void put_point(struct buffer *out, struct point point, struct point zero)
{
    put_int(out, point.x - zero.x);
    put_int(out, point.y - zero.y);
}

static void put_cells(struct buffer *out, const struct display_map *map, struct zero_point zero,
                      bool (*next_run)(const struct display_map *, struct run *))
{
    struct container cells = put_open(out);
    for (struct run run = {0}; next_run(map, &run); cells.count += 4) {
        char text[DISPLAY_MAP_MAX_WIDTH * UTF8_MAX_BYTES];
        size_t size = 0;
        for (struct point at = run.at; at.x < run.at.x + run.length; at.x++)
            size += utf8_encode(glyph_code_point(display_map_get(map, at)), text + size);
        put_point(out, run.at, zero.places);
        put_int(out, glyph_style(display_map_get(map, run.at)));
        put_string(out, (struct bytes){text, size});
    }
    put_close_array(&cells);
}

static void put_view(struct buffer *out, const struct view *view)
{
    struct container fields = put_open(out);
    put_text(put_name(&fields, "kind"), view_kind_names[view->kind]);
    if (view->game)
        put_int(put_name(&fields, "game"), view->game);
    if (*view->name)
        put_text(put_name(&fields, "name"), view->name);
    put_close_map(&fields);
}

static void put_status(struct buffer *out, const struct status *status)
{
    put_array(out, (size_t)status->count);
    for (int i = 0; i < status->count; i++) {
        put_array(out, 3);
        put_text(out, status->fields[i].label);
        put_text(out, status->fields[i].value);
        put_int(out, status->fields[i].style);
    }
}

static void put_last_messages(struct buffer *out, const struct screen *screen, int count, bool with_steps)
{
    put_array(out, (size_t)count);
    for (int i = screen->message_count - count; i < screen->message_count; i++) {
        const struct screen_message *message = &screen->messages[i];
        bool with_step = with_steps || message->step != screen->step;
        put_array(out, with_step ? 3 : 2);
        put_text(out, message->text);
        put_int(out, message->style);
        if (with_step)
            put_int(out, message->step);
    }
}

static void put_trail(struct buffer *out, const struct screen *screen, struct zero_point zero)
{
    put_array(out, 4 * screen->trail_length);
    for (size_t i = 0; i < screen->trail_length; i++) {
        const struct trail_mark *mark = &screen->trail[i];
        char text[UTF8_MAX_BYTES];
        put_point(out, mark->at, zero.places);
        put_int(out, glyph_style(mark->glyph));
        put_string(out, (struct bytes){text, utf8_encode(glyph_code_point(mark->glyph), text)});
    }
}

static void put_ending(struct buffer *out, const struct ending *ending)
{
    struct container fields = put_open(out);
    put_text(put_name(&fields, "outcome"), outcome_names[ending->outcome]);
    put_text(put_name(&fields, "cause"), ending->cause);
    put_int(put_name(&fields, "score"), ending->score);
    if (ending->has_seed)
        put_u64(put_name(&fields, "seed"), ending->seed);
    put_close_map(&fields);
}

static void put_start(struct buffer *out, const struct screen *screen, struct zero_point zero, bool has_fields)
{
    put_array(out, has_fields ? 6 : 5);
    put_int(out, REPLY_FRAME);
    put_int(out, screen->step - zero.step);
    put_point(out, screen->focus, zero.focus);
}

static void put_parts(struct container *fields, const struct screen *screen, struct zero_point zero, unsigned parts)
{
    if (parts & SCREEN_STATUS)
        put_status(put_name(fields, "status"), &screen->status);
    if (parts & SCREEN_PROMPT)
        put_text(put_name(fields, "prompt"), screen->prompt);
    if (parts & SCREEN_PANEL)
        panel_encode(put_name(fields, "panel"), screen->panel);
    if (screen->trail_length > 0)
        put_trail(put_name(fields, "trail"), screen, zero);
    if ((parts & SCREEN_ENDING) && screen->ending.outcome)
        put_ending(put_name(fields, "end"), &screen->ending);
}

void frame_encode_keyframe(struct buffer *out, const struct screen *screen, const struct view *view)
{
    struct zero_point zero = {0};
    put_start(out, screen, zero, true);
    put_cells(out, &screen->map, zero, display_map_next_visible);

    struct container fields = put_open(out);
    put_array(put_name(&fields, "size"), 2);
    put_int(out, screen->map.width);
    put_int(out, screen->map.height);
    put_view(put_name(&fields, "view"), view);
    put_last_messages(put_name(&fields, "messages"), screen, int_min(screen->message_count, SCREEN_MESSAGES), true);
    put_parts(&fields, screen, zero,
              SCREEN_STATUS | SCREEN_ENDING | (screen->prompt ? SCREEN_PROMPT : 0) |
                  (screen->panel ? SCREEN_PANEL : 0));
    facts_encode(&fields, screen, true);
    put_close_map(&fields);
}

static void put_delta(struct buffer *out, const struct screen *screen, struct zero_point zero)
{
    bool has_fields =
        screen->changed_parts || screen->changed_vitals || screen->new_messages > 0 || screen->trail_length > 0;
    put_start(out, screen, zero, has_fields);
    put_cells(out, &screen->map, zero, display_map_next_changed);
    if (!has_fields)
        return;

    struct container fields = put_open(out);
    if (screen->new_messages > 0)
        put_last_messages(put_name(&fields, "messages"), screen, screen->new_messages, false);
    put_parts(&fields, screen, zero, screen->changed_parts);
    facts_encode(&fields, screen, false);
    put_close_map(&fields);
}

void frame_encode_changes(struct buffer *out, const struct screen *screen, const struct view *view)
{
    if (screen->changed_parts & SCREEN_RESET)
        frame_encode_keyframe(out, screen, view);
    else
        put_delta(out, screen, (struct zero_point){0});
}

void frame_encode_relative(struct buffer *out, const struct screen *screen, uint32_t step_before,
                           struct point focus_before)
{
    put_delta(out, screen, (struct zero_point){step_before, focus_before, screen->focus});
}
