#include "common/screen/layout.h"

#include "common/utf8.h"
#include "common/width.h"

int layout_text_width(const char *text, enum charset charset)
{
    return charset != CHARSET_ASCII ? width_of_text(bytes_of(text)) : (int)utf8_length(bytes_of(text));
}

int layout_line_width(const struct panel_line *line, enum charset charset)
{
    int width = 0;
    for (size_t i = 0; i < line->span_count; i++)
        width += layout_text_width(line->spans[i].text, charset);
    return width;
}

int layout_panel_width(const struct panel *panel, enum charset charset)
{
    int width = layout_text_width(panel->title, charset) + 2;
    for (size_t i = 0; i < panel->line_count; i++)
        width = int_max(width, layout_line_width(&panel->lines[i], charset));
    return width;
}

struct panel *layout_status(const struct status *status, bool tight)
{
    struct panel *panel = panel_break(panel_new(""));
    for (int i = 0; i < status->count; i++) {
        const struct status_field *field = &status->fields[i];
        if (i > 0)
            panel_span(panel, 0, tight ? " " : "  ");
        if (*field->label)
            panel_span(panel, STYLE_TEXT, tight ? "%s:" : "%s: ", field->label);
        panel_span(panel, field->style, "%s", field->value);
    }
    return panel;
}
