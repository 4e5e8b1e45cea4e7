#include "host/plans/map_printing.h"

#include <inttypes.h>

#include "common/utf8.h"
#include "host/plans/survey.h"

struct page {
    const struct map_options *options;
    uint64_t seed;
    const struct plan *plan;
    const struct level *level;
    const struct step *step; /* The last that is done. */
    bool step_is_passed_over;
    struct legend legend;
    struct buffer text;
    int style; /* That the terminal is in. */
};

static void add_json_things(struct buffer *out, const struct legend *legend)
{
    buffer_printf(out, ",\"things\":[");
    for (int i = 0; i < legend->count; i++) {
        const struct legend_entry *entry = &legend->entries[i];
        buffer_printf(out, "%s{\"x\":%d,\"y\":%d,\"category\":\"%s\",\"name\":", i ? "," : "", entry->at.x, entry->at.y,
                      legend_category_names[entry->category]);
        text_add_json(out, bytes_of(entry->text));
        char symbol = glyph_ascii(glyph_code_point(entry->glyph));
        buffer_printf(out, ",\"glyph\":");
        text_add_json(out, (struct bytes){&symbol, 1});
        buffer_printf(out, "}");
    }
    buffer_printf(out, "]");
}

/* Programs read these rows, so their walls are not joined, which would turn some corners from - to |. */
static void add_json(struct page *page)
{
    struct buffer *out = &page->text;
    const struct level *level = page->level;
    buffer_printf(out, "{\"seed\":%" PRIu64 ",\"depth\":%d,\"step\":", page->seed, level->depth);
    text_add_json(out, bytes_of(page->step->name));
    buffer_printf(out, ",\"rows\":[");
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        char row[LEVEL_MAX_WIDTH];
        for (at.x = 0; at.x < level->width; at.x++)
            row[at.x] = glyph_ascii(terrain_kinds[level_space(level, at)->terrain].code_point);
        buffer_printf(out, "%s", at.y > 0 ? "," : "");
        text_add_json(out, (struct bytes){row, (size_t)level->width});
    }
    buffer_printf(out, "]");
    if (page->options->things)
        add_json_things(out, &page->legend);
    buffer_printf(out, "}\n");
}

static void add_style(struct buffer *out, int style)
{
    enum { DIM_FOREGROUNDS = 30, DIM_BACKGROUNDS = 40, BRIGHT_FOREGROUNDS = 90 - COLOUR_DARK_GREY };
    int foreground = style_foreground(style), background = style_background(style);
    buffer_printf(out, "\033[0");
    if (style != 0)
        buffer_printf(out, ";%d", foreground + (foreground < COLOUR_DARK_GREY ? DIM_FOREGROUNDS : BRIGHT_FOREGROUNDS));
    if (background != COLOUR_BLACK)
        buffer_printf(out, ";%d", DIM_BACKGROUNDS + background);
    buffer_printf(out, "%sm", style & STYLE_REVERSE ? ";7" : "");
}

static void set_style(struct page *page, int style)
{
    if (page->options->colour && style != page->style)
        add_style(&page->text, style);
    page->style = style;
}

static void add_glyph(struct page *page, struct glyph glyph)
{
    uint32_t code_point = glyph_code_point(glyph);
    set_style(page, glyph_style(glyph));
    utf8_add(&page->text, page->options->ascii ? (uint32_t)glyph_ascii(code_point) : code_point);
}

static void add_picture(struct page *page)
{
    const struct level *level = page->level;
    struct display_map map = {0};
    display_map_reset(&map, level->width, level->height);
    survey_draw_level(&map, level, &page->legend);
    for (int y = 0; y < level->height; y++) {
        int width = level->width;
        while (width > 0 && level_space(level, (struct point){width - 1, y})->terrain == TERRAIN_ROCK)
            width--;
        for (int x = 0; x < width; x++)
            add_glyph(page, display_map_get(&map, (struct point){x, y}));
        set_style(page, 0);
        buffer_printf(&page->text, "\n");
    }
    display_map_free(&map);
}

static void add_text(struct page *page)
{
    const struct plan *plan = page->plan;
    buffer_printf(&page->text, "%s, seed %" PRIu64 ", depth %d%s", plan->name, page->seed, page->level->depth,
                  plan->is_for_climbing ? ", climbing" : "");
    if (page->options->steps)
        buffer_printf(&page->text, ", step %d of %d: %s%s", (int)(page->step - plan->steps) + 1, plan->step_count,
                      page->step->name, page->step_is_passed_over ? " (not this time)" : "");
    buffer_printf(&page->text, "\n");
    add_picture(page);
    for (int i = 0; i < page->legend.count; i++) {
        const struct legend_entry *entry = &page->legend.entries[i];
        if (!entry->alike)
            continue;
        add_glyph(page, entry->glyph);
        set_style(page, 0);
        legend_add_line(&page->text, entry);
        buffer_printf(&page->text, "\n");
    }
}

static void print_page(FILE *out, struct page *page, const struct dungeon *dungeon)
{
    if (page->options->things && page->step == &page->plan->steps[page->plan->step_count - 1])
        page->legend = legend_make(dungeon, page->plan, page->seed, page->level);
    (page->options->json ? add_json : add_text)(page);
    fputs(buffer_text(&page->text), out);
    buffer_free(&page->text);
    legend_free(&page->legend);
}

void map_print(FILE *out, const struct map_options *options, const struct dungeon *dungeon, uint64_t seed, int depth,
               int variant)
{
    struct stepper *stepper = stepper_new(dungeon, seed, depth, variant);
    const struct plan *plan = stepper_plan(stepper);
    struct page page = {options, seed, plan, stepper_whole_level(stepper), &plan->steps[plan->step_count - 1]};
    if (!options->steps)
        print_page(out, &page, dungeon);
    while (options->steps && (page.step = stepper_advance(stepper))) {
        page.level = stepper_level(stepper);
        page.step_is_passed_over = stepper_passed_over(stepper);
        print_page(out, &page, dungeon);
    }
    stepper_free(stepper);
}
