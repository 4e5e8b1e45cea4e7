#include "protocol/overlay_codec.h"

#include <stdlib.h>

#include "protocol/facts_codec.h"
#include "protocol/panel_codec.h"
#include "protocol/put.h"

static void encode_replay(struct buffer *out, const struct replay_position *replay)
{
    struct container fields = put_open(out);
    put_int(put_name(&fields, "step"), replay->step);
    put_int(put_name(&fields, "last"), replay->last);
    put_bool(put_name(&fields, "playing"), replay->is_playing);
    put_int(put_name(&fields, "speed"), replay->speed);
    put_close_map(&fields);
}

void overlay_encode(struct buffer *out, const struct overlay_change *change)
{
    put_array(out, 2);
    put_int(out, REPLY_OVERLAY);
    struct container fields = put_open(out);
    if (change->parts & OVERLAY_NOTICE)
        put_text(put_name(&fields, "notice"), change->notice);
    if (change->chat) {
        put_array(put_name(&fields, "chat"), 1);
        put_array(out, 2);
        put_text(out, change->speaker);
        put_text(out, change->chat);
    }
    if (change->parts & OVERLAY_PROMPT)
        put_text(put_name(&fields, "prompt"), change->prompt);
    if (change->parts & OVERLAY_PANEL)
        panel_encode(put_name(&fields, "panel"), change->panel);
    if (change->parts & OVERLAY_CHOICES) {
        const struct choices *given = change->choices;
        struct fact_rows rows = {.choices = given ? given->rows : NULL, .count = given ? given->count : 0};
        fact_rows_encode(put_name(&fields, "choices"), FACT_CHOICES, &rows);
    }
    if (change->replay)
        encode_replay(put_name(&fields, "replay"), change->replay);
    if (change->parts & OVERLAY_PARTY)
        put_text(put_name(&fields, "party"), change->party);
    if (change->ask)
        put_text(put_name(&fields, "ask"), ask_names[change->ask]);
    put_close_map(&fields);
}

static bool apply_line(const msgpack_object *value, char **line)
{
    if (!value)
        return true;
    free(*line);
    *line = value_copy_plain(value);
    return *line || value_is_nil(value);
}

static bool apply_panel(const msgpack_object *value, struct panel **panel)
{
    if (!value)
        return true;
    panel_free(*panel);
    *panel = panel_decode(value);
    return *panel || value_is_nil(value);
}

static bool apply_chat(const msgpack_object *lines, struct overlay *overlay)
{
    for (size_t i = 0; i < value_count(lines); i++) {
        char name[NAME_SIZE];
        if (!value_to_plain(value_at(value_at(lines, i), 0), name, sizeof name))
            return false;
        char *text = value_copy_plain(value_at(value_at(lines, i), 1));
        if (!text)
            return false;
        overlay_add_chat(overlay, name, text);
        free(text);
    }
    return !lines || value_is_array(lines);
}

static bool apply_replay(const msgpack_object *fields, struct replay_position *replay)
{
    uint64_t step, last;
    if (!value_is_given(fields))
        return true;
    if (!value_to_u64(value_field(fields, "step"), &step) || !value_to_u64(value_field(fields, "last"), &last))
        return false;
    *replay = (struct replay_position){(uint32_t)step, (uint32_t)last};
    return value_to_bool(value_field(fields, "playing"), &replay->is_playing) &&
           value_to_int(value_field(fields, "speed"), INT8_MIN, INT8_MAX, &replay->speed);
}

bool overlay_apply(const struct message *message, struct overlay *overlay, struct problem *problem)
{
    const msgpack_object *fields = value_at(message->array, 1), *choices = value_field(fields, "choices");
    int ask;
    if (value_to_word(value_field(fields, "ask"), ask_names, ASK_COUNT, &ask))
        overlay->ask = (enum ask)ask;
    bool right = apply_line(value_field(fields, "notice"), &overlay->notice) &&
                 apply_line(value_field(fields, "prompt"), &overlay->prompt) &&
                 apply_line(value_field(fields, "party"), &overlay->party) &&
                 apply_panel(value_field(fields, "panel"), &overlay->panel) &&
                 (!choices || fact_rows_decode(choices, FACT_CHOICES, &overlay->choices)) &&
                 apply_replay(value_field(fields, "replay"), &overlay->replay) &&
                 apply_chat(value_field(fields, "chat"), overlay);
    return right || problem_set(problem, "an overlay has a wrong field");
}
