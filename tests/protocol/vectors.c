#include "tests/protocol/vectors.h"

#include "common/utf8.h"
#include "protocol/facts_codec.h"
#include "tests/protocol/samples.h"

static void release(void *json)
{
    json_decref(json);
}

static json_t *kept(json_t *json)
{
    REQUIRE(json);
    test_defer(release, json);
    return json;
}

json_t *vectors_parse(const char *json)
{
    json_error_t error;
    json_t *parsed = json_loads(json, JSON_REJECT_DUPLICATES, &error);
    if (!parsed)
        FAIL("line %d: %s, in: %.200s", error.line, error.text, json);
    return kept(parsed);
}

json_t *vectors_load(void)
{
    return vectors_parse(test_read_file(YENDOR_SOURCE_DIR "/protocol/vectors.json"));
}

const char *vectors_text(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    if (!text)
        FAIL("a vector lacks its \"%s\"", name);
    return text;
}

struct bytes vectors_bytes(const json_t *step)
{
    return sample_bytes(test_format("<%s>", vectors_text(step, "bytes")));
}

static json_t *describe_panel(const struct panel *panel)
{
    if (!panel)
        return json_null();
    json_t *lines = json_array();
    for (size_t i = 0; i < panel->line_count; i++) {
        const struct panel_line *line = &panel->lines[i];
        json_t *spans = json_array();
        for (size_t j = 0; j < line->span_count; j++)
            json_array_append_new(spans, json_pack("[si]", line->spans[j].text, line->spans[j].style));
        json_array_append_new(lines, spans);
    }
    return json_pack("{ss so so*}", "title", panel->title, "lines", lines, "at_end",
                     panel->opens_at_end ? json_true() : NULL);
}

static json_t *describe_ending(const struct ending *ending)
{
    if (!ending->outcome)
        return json_null();
    return json_pack("{ss ss sI so*}", "outcome", outcome_names[ending->outcome], "cause", ending->cause, "score",
                     (json_int_t)ending->score, "seed",
                     ending->has_seed ? json_integer((json_int_t)ending->seed) : NULL);
}

static json_t *describe_view(const struct view *view)
{
    return json_pack("{ss so* ss*}", "kind", view_kind_names[view->kind], "game",
                     view->game ? json_integer(view->game) : NULL, "name", *view->name ? view->name : NULL);
}

static void describe_map(const struct display_map *map, json_t *rows, json_t *styles)
{
    for (struct point at = {0, 0}; at.y < map->height; at.y++) {
        struct buffer *row = sample_buffer();
        json_t *row_styles = json_array();
        for (at.x = 0; at.x < map->width; at.x++) {
            utf8_add(row, glyph_code_point(display_map_get(map, at)));
            json_array_append_new(row_styles, json_integer(glyph_style(display_map_get(map, at))));
        }
        json_array_append_new(rows, json_string(buffer_text(row)));
        json_array_append_new(styles, row_styles);
    }
}

/* NULL for an empty one. */
static json_t *describe_rows(enum fact_list which, const struct fact_rows *list)
{
    struct buffer *packed = sample_buffer();
    fact_rows_encode(packed, which, list);
    return list->count > 0 ? json_incref(vectors_parse(sample_json(sample_unpack(buffer_bytes(packed))))) : NULL;
}

static json_t *describe_facts(const struct facts *facts)
{
    const struct vitals *v = &facts->vitals;
    json_t *conditions = json_array();
    char *rest = test_format("%s", v->conditions);
    for (const char *word; (word = strsep(&rest, " ")) && *word;)
        json_array_append_new(conditions, json_string(word));
    json_t *vitals =
        kept(json_pack("{si si si si sI si si si si si so}", "hp", v->hp, "max_hp", v->max_hp, "food", v->food, "depth",
                       v->depth, "gold", (json_int_t)v->gold, "strength", v->strength, "max_strength", v->max_strength,
                       "armour", v->armour, "level", v->level, "experience", v->experience, "conditions", conditions));
    json_t *described = json_pack("{sO*}", "vitals", v->max_hp ? vitals : NULL);
    static const char *const names[FACT_LIST_COUNT] = {"monsters", "places", "pack", "choices", "friends"};
    for (enum fact_list which = 0; which < FACT_LIST_COUNT; which++)
        if (facts->lists[which].count > 0)
            json_object_set_new(described, names[which], describe_rows(which, &facts->lists[which]));
    return described;
}

json_t *vectors_describe_screen(const struct screen *screen, const struct view *view)
{
    json_t *rows = json_array(), *styles = json_array(), *status = json_array(), *messages = json_array();
    describe_map(&screen->map, rows, styles);
    for (int i = 0; i < screen->status.count; i++) {
        const struct status_field *field = &screen->status.fields[i];
        json_array_append_new(status, json_pack("[ssi]", field->label, field->value, field->style));
    }
    for (int i = 0; i < screen->message_count; i++) {
        const struct screen_message *message = &screen->messages[i];
        json_array_append_new(messages, json_pack("[sii]", message->text, message->style, (int)message->step));
    }
    json_t *described = kept(json_pack(
        "{si s[ii] so so so so so ss? so so}", "step", (int)screen->step, "focus", screen->focus.x, screen->focus.y,
        "view", describe_view(view), "rows", rows, "styles", styles, "status", status, "messages", messages, "prompt",
        screen->prompt, "panel", describe_panel(screen->panel), "end", describe_ending(&screen->ending)));
    json_object_update_new(described, describe_facts(&screen->facts));
    return described;
}

json_t *vectors_describe_overlay(const struct overlay *overlay)
{
    json_t *chat = json_array();
    for (int i = 0; i < overlay->chat_count; i++)
        json_array_append_new(chat, json_pack("[ss]", overlay->chat[i].name, overlay->chat[i].text));
    return kept(json_pack("{ss? so ss? so ss? so*}", "notice", overlay->notice, "chat", chat, "prompt", overlay->prompt,
                          "panel", describe_panel(overlay->panel), "ask", overlay->ask ? ask_names[overlay->ask] : NULL,
                          "choices", describe_rows(FACT_CHOICES, &overlay->choices)));
}
