#include "common/screen/panel.h"

#include <assert.h>
#include <stdlib.h>

#include "common/buffer.h"
#include "common/memory.h"

struct panel *panel_new(const char *title)
{
    struct panel *panel = memory_alloc(sizeof *panel);
    panel->title = memory_copy_text(title);
    return panel;
}

void panel_free(struct panel *panel)
{
    if (!panel)
        return;
    for (size_t i = 0; i < panel->line_count; i++) {
        for (size_t j = 0; j < panel->lines[i].span_count; j++)
            free(panel->lines[i].spans[j].text);
        free(panel->lines[i].spans);
    }
    free(panel->lines);
    free(panel->title);
    free(panel);
}

struct panel *panel_copy(const struct panel *panel)
{
    if (!panel)
        return NULL;
    struct panel *copy = panel_new(panel->title);
    copy->opens_at_end = panel->opens_at_end;
    for (size_t i = 0; i < panel->line_count; i++) {
        panel_break(copy);
        for (size_t j = 0; j < panel->lines[i].span_count; j++)
            panel_span(copy, panel->lines[i].spans[j].style, "%s", panel->lines[i].spans[j].text);
    }
    return copy;
}

static bool line_equal(const struct panel_line *a, const struct panel_line *b)
{
    if (a->span_count != b->span_count)
        return false;
    for (size_t i = 0; i < a->span_count; i++)
        if (a->spans[i].style != b->spans[i].style || strcmp(a->spans[i].text, b->spans[i].text) != 0)
            return false;
    return true;
}

bool panel_equal(const struct panel *a, const struct panel *b)
{
    if (!a || !b)
        return a == b;
    if (a->line_count != b->line_count || a->opens_at_end != b->opens_at_end || strcmp(a->title, b->title) != 0)
        return false;
    for (size_t i = 0; i < a->line_count; i++)
        if (!line_equal(&a->lines[i], &b->lines[i]))
            return false;
    return true;
}

struct panel *panel_break(struct panel *panel)
{
    panel->lines = memory_grow(panel->lines, panel->line_count, sizeof *panel->lines);
    panel->lines[panel->line_count++] = (struct panel_line){0};
    return panel;
}

void panel_span(struct panel *panel, int style, const char *format, ...)
{
    assert(panel->line_count > 0);
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    struct panel_line *line = &panel->lines[panel->line_count - 1];
    line->spans = memory_grow(line->spans, line->span_count, sizeof *line->spans);
    line->spans[line->span_count++] = (struct span){buffer_take_text(&text), style};
}
