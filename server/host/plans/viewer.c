#include "host/plans/viewer.h"

#include <inttypes.h>

#include "common/memory.h"
#include "common/utf8.h"
#include "host/env/catalog.h"
#include "host/plans/survey.h"
#include "host/plans/watched_file.h"

enum { PAN_ACROSS = 8, PAN_DOWN = 4, MISTAKE_STYLE = COLOUR_BRIGHT_RED, KEY_STYLE = COLOUR_YELLOW };

static const char key_reminder[] = "n/b step  </> depth  r reroll  t things  p play  ? keys  q quit";

struct plan_viewer {
    struct watched_file file;
    struct dungeon *dungeon;
    bool has_mistake; /* In the file, so the dungeon is an older one. */
    uint64_t seed;
    int depth;
    struct stepper *stepper;
    struct legend legend;
    struct point focus;
    bool has_panned, shows_things, leaves;
    struct panel *(*make_panel)(const struct plan_viewer *viewer); /* NULL when none is open. */

    struct game *game;    /* NULL unless the designer is playing. */
    struct screen played; /* The game's own, whose steps count only the game's keys. */

    uint32_t step;
    struct screen shown;
};

static void say(struct plan_viewer *viewer, int style, const char *text)
{
    screen_add_message(&viewer->shown, viewer->step, style, text);
}

static void centre(struct plan_viewer *viewer)
{
    struct size size = stepper_plan(viewer->stepper)->size;
    viewer->focus = (struct point){size.width / 2, size.height / 2};
    viewer->has_panned = false;
}

static bool is_whole(const struct stepper *stepper)
{
    return stepper_steps_done(stepper) == stepper_plan(stepper)->step_count;
}

/* Builds again after a change of seed, depth, plan or file. It stays at the same step, or else with the whole level. */
static void rebuild(struct plan_viewer *viewer, const struct plan *plan, bool keep_step)
{
    struct stepper *old = viewer->stepper;
    viewer->seed = survey_find_seed(viewer->dungeon, plan, viewer->depth, viewer->seed, 1);
    viewer->stepper =
        stepper_new(viewer->dungeon, viewer->seed, viewer->depth, plan->is_for_climbing ? VARIANT_CLIMBING : 0);
    legend_free(&viewer->legend);
    viewer->legend = legend_make(viewer->dungeon, plan, viewer->seed, stepper_whole_level(viewer->stepper));
    stepper_seek(viewer->stepper, keep_step && !is_whole(old) ? stepper_steps_done(old) : PLAN_MAX_STEPS);
    stepper_free(old);

    struct size size = plan->size;
    if (size.width != viewer->shown.map.width || size.height != viewer->shown.map.height) {
        screen_reset(&viewer->shown, size.width, size.height);
        centre(viewer);
    }
}

/* One that the dice have left out. The last stands for the whole level all the same. */
static bool is_at_idle_step(const struct stepper *stepper)
{
    return stepper_passed_over(stepper) && !is_whole(stepper);
}

static void step_forward(struct plan_viewer *viewer)
{
    do
        stepper_seek(viewer->stepper, is_whole(viewer->stepper) ? 1 : stepper_steps_done(viewer->stepper) + 1);
    while (is_at_idle_step(viewer->stepper));
}

static void step_back(struct plan_viewer *viewer)
{
    do
        stepper_seek(viewer->stepper, int_max(1, stepper_steps_done(viewer->stepper) - 1));
    while (is_at_idle_step(viewer->stepper) && stepper_steps_done(viewer->stepper) > 1);
}

static void go_to_first_step(struct plan_viewer *viewer)
{
    stepper_seek(viewer->stepper, 1);
}

static void go_to_last_step(struct plan_viewer *viewer)
{
    stepper_seek(viewer->stepper, PLAN_MAX_STEPS);
}

/* The plan that the seed gives a depth, going the same way as the one on show. */
static const struct plan *plan_at_depth(const struct plan_viewer *viewer)
{
    return dungeon_plan(viewer->dungeon, viewer->seed, viewer->depth,
                        stepper_plan(viewer->stepper)->is_for_climbing ? VARIANT_CLIMBING : 0);
}

static void go_deeper(struct plan_viewer *viewer)
{
    viewer->depth = int_min(viewer->depth + 1, dungeon_length(viewer->dungeon));
    rebuild(viewer, plan_at_depth(viewer), false);
}

static void go_higher(struct plan_viewer *viewer)
{
    viewer->depth = int_max(viewer->depth - 1, 1);
    rebuild(viewer, plan_at_depth(viewer), false);
}

static void next_seed(struct plan_viewer *viewer)
{
    viewer->seed++;
    rebuild(viewer, stepper_plan(viewer->stepper), true);
}

static void previous_seed(struct plan_viewer *viewer)
{
    const struct plan *plan = stepper_plan(viewer->stepper);
    viewer->seed = survey_find_seed(viewer->dungeon, plan, viewer->depth, viewer->seed - 1, -1);
    rebuild(viewer, plan, true);
}

/* The plans of this depth, for either way. Returns how many, and sets `shown` to the place of the one on show. */
static int list_plans(const struct plan_viewer *viewer, const struct plan *plans[BOOK_MAX_PLANS + 1], int *shown)
{
    int count = 0;
    const struct plan *plan;
    for (int i = 0; (plan = dungeon_plan_at(viewer->dungeon, i)); i++) {
        if (plan == stepper_plan(viewer->stepper))
            *shown = count;
        if (plan_serves(plan, viewer->depth))
            plans[count++] = plan;
    }
    return count;
}

static void next_plan(struct plan_viewer *viewer)
{
    const struct plan *plans[BOOK_MAX_PLANS + 1];
    int shown = 0, count = list_plans(viewer, plans, &shown);
    if (count > 1)
        rebuild(viewer, plans[(shown + 1) % count], false);
    else
        say(viewer, STYLE_TEXT, "This depth has no other plan.");
}

static void say_warning(void *viewer, const char *text)
{
    say(viewer, MISTAKE_STYLE, text);
}

/* After a reload: the plan with the old one's name if it still serves this depth, and else the seed's. */
static const struct plan *find_successor(const struct plan_viewer *viewer)
{
    const struct plan *old = stepper_plan(viewer->stepper), *plans[BOOK_MAX_PLANS + 1], *found = plan_at_depth(viewer);
    int count = list_plans(viewer, plans, &(int){0});
    for (int i = 0; i < count && strcmp(found->name, old->name) != 0; i++)
        if (strcmp(plans[i]->name, old->name) == 0)
            found = plans[i];
    return found;
}

static void reload(struct plan_viewer *viewer)
{
    struct problem problem;
    watched_file_has_changed(&viewer->file);
    struct dungeon *old = viewer->dungeon, *fresh = catalog_read(viewer->file.path, &problem);
    /* With no key between two saves, what was said of the first would stay on the screen. */
    screen_reset(&viewer->shown, viewer->shown.map.width, viewer->shown.map.height);
    viewer->has_mistake = !fresh;
    if (!fresh) {
        say(viewer, MISTAKE_STYLE, problem.text);
        return;
    }
    viewer->dungeon = fresh;
    viewer->depth = int_min(viewer->depth, dungeon_length(fresh));
    rebuild(viewer, find_successor(viewer), true);
    dungeon_free(old);
    say(viewer, STYLE_TEXT, "Reloaded.");
    dungeon_warn(fresh, say_warning, viewer);
}

static void play(struct plan_viewer *viewer)
{
    viewer->game = legend_start_game(viewer->dungeon, stepper_plan(viewer->stepper), viewer->seed, viewer->depth);
    game_draw(viewer->game, 0, &viewer->played);
    screen_reset(&viewer->shown, viewer->played.map.width, viewer->played.map.height);
    say(viewer, KEY_STYLE, "Playing as a wizard. S returns to the plan.");
}

static void toggle_things(struct plan_viewer *viewer)
{
    viewer->shows_things = !(viewer->shows_things && is_whole(viewer->stepper));
    go_to_last_step(viewer);
}

static struct panel *legend_panel(const struct plan_viewer *viewer)
{
    struct panel *panel = panel_new("On this level");
    for (int i = 0; i < viewer->legend.count; i++) {
        const struct legend_entry *entry = &viewer->legend.entries[i];
        if (!entry->alike)
            continue;
        struct buffer glyph = {0}, line = {0};
        utf8_add(&glyph, glyph_code_point(entry->glyph));
        legend_add_line(&line, entry);
        panel_line(panel, glyph_style(entry->glyph), "%s", buffer_text(&glyph));
        panel_span(panel, STYLE_TEXT, "%s", buffer_text(&line));
        buffer_free(&glyph);
        buffer_free(&line);
    }
    return panel;
}

static void open_legend(struct plan_viewer *viewer)
{
    viewer->shows_things = true;
    go_to_last_step(viewer);
    viewer->make_panel = legend_panel;
}

static struct panel *viewer_keys_panel(const struct plan_viewer *viewer);

static void open_help(struct plan_viewer *viewer)
{
    viewer->make_panel = viewer_keys_panel;
}

static void leave(struct plan_viewer *viewer)
{
    viewer->leaves = true;
}

static const struct viewer_key {
    uint32_t key, other_key;
    const char *keys, *help;
    void (*run)(struct plan_viewer *viewer);
} commands[] = {
    {'n', ' ', "n Space", "next step", step_forward},
    {'b', CHORD_BACKSPACE, "b Backspace", "step back", step_back},
    {'B', CHORD_HOME, "B Home", "first step", go_to_first_step},
    {'N', CHORD_END, "N End", "the whole level", go_to_last_step},
    {'>', CHORD_PAGEDOWN, "> PgDn", "one level down", go_deeper},
    {'<', CHORD_PAGEUP, "< PgUp", "one level up", go_higher},
    {'r', 'r', "r", "this plan's next seed", next_seed},
    {'R', 'R', "R", "the seed before", previous_seed},
    {'v', CHORD_TAB, "v Tab", "this depth's next plan", next_plan},
    {'t', 't', "t", "monsters and items", toggle_things},
    {'i', 'i', "i", "list them", open_legend},
    {'f', 'f', "f", "read the file again", reload},
    {'p', CHORD_ENTER, "p Enter", "play this level", play},
    {'c', CHORD_CENTER, "c", "look at the middle", centre},
    {'?', '?', "?", "this help", open_help},
    {'q', 'Q', "q", "leave the viewer", leave},
};

static struct panel *viewer_keys_panel(const struct plan_viewer *viewer)
{
    (void)viewer;
    struct panel *panel = panel_new("Plan viewer");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        panel_line(panel, KEY_STYLE, "%-13s", commands[i].keys);
        panel_span(panel, STYLE_TEXT, "%s", commands[i].help);
    }
    panel_line(panel, KEY_STYLE, "%-13s", "hjkl arrows");
    panel_span(panel, STYLE_TEXT, "pan; with Shift, by 1");
    panel_break(panel);
    panel_line(panel, STYLE_TEXT, "Secrets are in reverse video, and ' marks the region.");
    return panel;
}

static void pan(struct plan_viewer *viewer, struct chord chord)
{
    static const struct {
        uint32_t arrow, letter, capital;
        enum direction way;
    } keys[] = {{CHORD_UP, 'k', 'K', NORTH},
                {CHORD_RIGHT, 'l', 'L', EAST},
                {CHORD_DOWN, 'j', 'J', SOUTH},
                {CHORD_LEFT, 'h', 'H', WEST}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        bool far = chord_is(chord, keys[i].arrow) || chord_is(chord, keys[i].letter);
        if (!far && !chord_is(chord, keys[i].capital) && !chord_equal(chord, (struct chord){keys[i].arrow, MOD_SHIFT}))
            continue;
        struct size size = stepper_plan(viewer->stepper)->size;
        struct point by = point_step((struct point){0, 0}, keys[i].way);
        viewer->focus.x = int_clamp(viewer->focus.x + by.x * (far ? PAN_ACROSS : 1), 0, size.width - 1);
        viewer->focus.y = int_clamp(viewer->focus.y + by.y * (far ? PAN_DOWN : 1), 0, size.height - 1);
        viewer->has_panned = true;
    }
}

static void run_command(struct plan_viewer *viewer, struct chord chord)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (chord_is(chord, commands[i].key) || chord_is(chord, commands[i].other_key))
            commands[i].run(viewer);
    pan(viewer, chord);
}

/* In the prompt, which is replaced. Messages would pile up over the map while a key is held. */
static void name_step_or_thing(struct plan_viewer *viewer, const struct legend *legend)
{
    const struct plan *plan = stepper_plan(viewer->stepper);
    const struct step *step = &plan->steps[stepper_steps_done(viewer->stepper) - 1];
    const struct legend_entry *thing = viewer->has_panned ? legend_find(legend, viewer->focus) : NULL;
    struct buffer text = {0};
    buffer_printf(&text, "%s: ", plan->name);
    if (thing)
        buffer_printf(&text, "%s", thing->text);
    else if (is_whole(viewer->stepper) && stepper_passed_over(viewer->stepper))
        buffer_printf(&text, "the whole level");
    else if (step->line == 0)
        buffer_printf(&text, "%s", step->name);
    else
        buffer_printf(&text, "%s (line %d%s)", step->name, step->line,
                      is_at_idle_step(viewer->stepper) ? ", not this time" : "");
    screen_set_prompt(&viewer->shown, buffer_text(&text));
    buffer_free(&text);
}

static void show_status(struct plan_viewer *viewer)
{
    const struct stepper *stepper = viewer->stepper;
    const struct plan *plans[BOOK_MAX_PLANS + 1];
    int shown = 0, count = list_plans(viewer, plans, &shown);
    struct status status = {0};
    status_add(&status, "Level", STYLE_TEXT, "%d", viewer->depth);
    if (count > 1)
        status_add(&status, "Plan", STYLE_TEXT, "%d/%d%s", shown + 1, count,
                   stepper_plan(stepper)->is_for_climbing ? " climbing" : "");
    status_add(&status, "Step", STYLE_TEXT, "%d/%d", stepper_steps_done(stepper), stepper_plan(stepper)->step_count);
    status_add(&status, "Seed", STYLE_TEXT, "%" PRIu64, viewer->seed);
    if (viewer->has_panned) {
        status_add(&status, "At", STYLE_TEXT, "%d,%d", viewer->focus.x, viewer->focus.y);
        survey_describe(&status, stepper, viewer->focus);
    }
    if (viewer->has_mistake)
        status_add(&status, "", MISTAKE_STYLE, "old plan: f shows why");
    else if (!viewer->has_panned)
        status_add(&status, "", KEY_STYLE, "%s%s", count > 1 ? "v plan  " : "n/b step  ",
                   viewer->shows_things ? "i list" : "t things");
    status_add(&status, "", KEY_STYLE, "? keys");
    screen_set_status(&viewer->shown, &status);
}

static void show_plan(struct plan_viewer *viewer)
{
    static const struct legend nothing;
    const struct legend *legend = viewer->shows_things && is_whole(viewer->stepper) ? &viewer->legend : &nothing;
    struct screen *shown = &viewer->shown;
    survey_draw_map(&shown->map, viewer->stepper, legend);
    if (viewer->has_panned) {
        uint32_t under_cursor = glyph_code_point(display_map_get(&shown->map, viewer->focus));
        display_map_put(&shown->map, viewer->focus, glyph_make(under_cursor, KEY_STYLE + STYLE_REVERSE));
    }
    shown->focus = viewer->focus;
    show_status(viewer);
    screen_set_panel(shown, viewer->make_panel ? viewer->make_panel(viewer) : NULL);
    name_step_or_thing(viewer, legend);
}

/* Copies the game's Screen, giving its new messages the viewer's step. */
static void show_game(struct plan_viewer *viewer)
{
    struct screen *shown = &viewer->shown, *played = &viewer->played;
    if (played->map.width != shown->map.width || played->map.height != shown->map.height)
        screen_reset(shown, played->map.width, played->map.height);
    for (struct point at = {0, 0}; at.y < played->map.height; at.y++)
        for (at.x = 0; at.x < played->map.width; at.x++)
            display_map_put(&shown->map, at, display_map_get(&played->map, at));
    for (int i = 0; i < played->message_count; i++)
        if (played->messages[i].step == played->step)
            say(viewer, played->messages[i].style, played->messages[i].text);
    shown->focus = played->focus;
    screen_set_status(shown, &played->status);
    screen_set_prompt(shown, played->prompt);
    screen_set_panel(shown, panel_copy(played->panel));
}

static void press_in_game(struct plan_viewer *viewer, struct chord chord)
{
    screen_settle(&viewer->played);
    if (game_press(viewer->game, 0, chord, false) != GAME_LEAVES) {
        game_redraw(viewer->game, 0, &viewer->played);
        return;
    }
    game_free(viewer->game);
    viewer->game = NULL;
    struct size size = stepper_plan(viewer->stepper)->size;
    screen_reset(&viewer->shown, size.width, size.height);
    say(viewer, KEY_STYLE, key_reminder);
}

struct plan_viewer *plan_viewer_new(const char *name_or_path, uint64_t seed, struct problem *problem)
{
    struct dungeon *dungeon = catalog_read(name_or_path, problem);
    if (!dungeon)
        return NULL;
    struct plan_viewer *viewer = memory_alloc(sizeof *viewer);
    *viewer = (struct plan_viewer){{memory_copy_text(name_or_path)}, dungeon, .seed = seed, .depth = 1};
    buffer_add(&viewer->file.text, dungeon_source(dungeon).data, dungeon_source(dungeon).size);
    /* A designer who has planned only some depths wants to see the first of those. */
    while (dungeon_plan(dungeon, seed, viewer->depth, 0)->line == 0 &&
           !dungeon_has_climbing_plan(dungeon, viewer->depth))
        viewer->depth++;
    const struct plan *down = dungeon_plan(dungeon, seed, viewer->depth, 0);
    rebuild(viewer, down->line ? down : dungeon_plan(dungeon, seed, viewer->depth, VARIANT_CLIMBING), false);
    say(viewer, KEY_STYLE, key_reminder);
    dungeon_warn(dungeon, say_warning, viewer);
    show_plan(viewer);
    return viewer;
}

void plan_viewer_free(struct plan_viewer *viewer)
{
    if (!viewer)
        return;
    if (viewer->game)
        game_free(viewer->game);
    screen_free(&viewer->played);
    screen_free(&viewer->shown);
    stepper_free(viewer->stepper);
    dungeon_free(viewer->dungeon);
    legend_free(&viewer->legend);
    watched_file_free(&viewer->file);
    free(viewer);
}

enum plan_viewer_reply plan_viewer_press(struct plan_viewer *viewer, struct chord chord)
{
    viewer->step++;
    viewer->leaves = false;
    if (viewer->game)
        press_in_game(viewer, chord);
    else if (viewer->make_panel)
        viewer->make_panel = NULL;
    else
        run_command(viewer, chord);

    if (viewer->game)
        show_game(viewer);
    else
        show_plan(viewer);
    viewer->shown.step = viewer->step;
    return viewer->leaves ? PLAN_VIEWER_LEAVES : PLAN_VIEWER_GOES_ON;
}

bool plan_viewer_follow_file(struct plan_viewer *viewer)
{
    if (viewer->game || !watched_file_has_changed(&viewer->file))
        return false;
    reload(viewer);
    show_plan(viewer);
    viewer->shown.step = viewer->step;
    return true;
}

void plan_viewer_draw(struct plan_viewer *viewer, struct screen *screen)
{
    bool is_news = screen->step != viewer->step;
    screen_become(screen, &viewer->shown);
    for (size_t i = 0; is_news && i < viewer->played.trail_length; i++)
        screen_add_trail(screen, viewer->played.trail[i].at, viewer->played.trail[i].glyph);
}
