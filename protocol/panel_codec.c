#include "protocol/panel_codec.h"

#include <stdlib.h>

#include "common/screen/glyph.h"
#include "protocol/put.h"

bool style_decode(const msgpack_object *value, int *out)
{
    uint64_t style;
    if (!value_to_u64(value, &style))
        return false;
    *out = (int)(style & STYLE_MAX);
    return true;
}

void panel_encode(struct buffer *out, const struct panel *panel)
{
    if (!panel) {
        put_nil(out);
        return;
    }
    struct container fields = put_open(out);
    put_text(put_name(&fields, "title"), panel->title);
    put_array(put_name(&fields, "lines"), panel->line_count);
    for (size_t i = 0; i < panel->line_count; i++) {
        const struct panel_line *line = &panel->lines[i];
        put_array(out, line->span_count);
        for (size_t j = 0; j < line->span_count; j++) {
            put_array(out, 2);
            put_text(out, line->spans[j].text);
            put_int(out, line->spans[j].style);
        }
    }
    if (panel->opens_at_end)
        put_bool(put_name(&fields, "at_end"), true);
    put_close_map(&fields);
}

static bool decode_line(const msgpack_object *spans, struct panel *panel)
{
    panel_break(panel);
    for (size_t i = 0; i < value_count(spans); i++) {
        int style;
        if (!style_decode(value_at(value_at(spans, i), 1), &style))
            return false;
        char *text = value_copy_plain(value_at(value_at(spans, i), 0));
        if (!text)
            return false;
        panel_span(panel, style, "%s", text);
        free(text);
    }
    return value_is_array(spans);
}

struct panel *panel_decode(const msgpack_object *value)
{
    const msgpack_object *lines = value_field(value, "lines");
    char *title = value_copy_plain(value_field(value, "title"));
    struct panel *panel = title && value_is_array(lines) ? panel_new(title) : NULL;
    free(title);
    if (panel)
        value_to_bool(value_field(value, "at_end"), &panel->opens_at_end);
    for (size_t i = 0; panel && i < value_count(lines); i++)
        if (!decode_line(value_at(lines, i), panel)) {
            panel_free(panel);
            return NULL;
        }
    return panel;
}
