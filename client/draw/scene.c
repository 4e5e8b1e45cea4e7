#include "client/draw/scene.h"

#include "common/memory.h"
#include "protocol/overlay_codec.h"

static void note_messages(struct scene *scene)
{
    const struct screen *screen = &scene->screen;
    if (screen->changed_parts & SCREEN_RESET) {
        scene->news_count = 0;
        scene->news_drawn = true;
        scene->keys_since_news = 0;
        scene->pressed_step = screen->step - (screen->step > 0);
        scene->news_step = screen->message_count > 0 ? screen->messages[screen->message_count - 1].step : 0;
    } else if (screen->new_messages > 0) {
        /* Outside a live game, what the user has stepped past is meant to be skipped. */
        bool live = scene->view.kind == VIEW_PLAY || scene->view.kind == VIEW_WATCH;
        int undrawn = live && !scene->news_drawn ? scene->news_count : 0;
        scene->news_count = int_min(undrawn + screen->new_messages, screen->message_count);
        scene->news_drawn = false;
        scene->keys_since_news = 0;
    }
}

void scene_note_key(struct scene *scene)
{
    scene->pressed_step = scene->drawn_step;
    scene->keys_since_news++;
}

static bool plays_in_party(const struct scene *scene)
{
    return scene->view.kind == VIEW_PLAY && scene->overlay.party;
}

uint32_t scene_first_new_step(const struct scene *scene)
{
    uint32_t step = scene->screen.step;
    return plays_in_party(scene) && scene->pressed_step < step ? scene->pressed_step + 1 : step;
}

uint32_t scene_age_of_news(const struct scene *scene)
{
    return plays_in_party(scene) ? (uint32_t)scene->keys_since_news : scene->screen.step - scene->news_step;
}

static void start_trail(struct animation *trail, const struct screen *screen, uint64_t now)
{
    trail->length = screen->trail_length;
    trail->start = now;
    if (trail->length == 0)
        return;
    trail->marks = memory_resize(trail->marks, trail->length * sizeof *trail->marks);
    memcpy(trail->marks, screen->trail, trail->length * sizeof *trail->marks);
}

/* Talk about a game would only be in the way once the user has left it. */
static void forget_chat(struct overlay *overlay)
{
    while (overlay->chat_count > 0)
        free(overlay->chat[--overlay->chat_count].text);
}

bool scene_apply_frame(struct scene *scene, const struct message *message, uint64_t now, struct problem *problem)
{
    enum view_kind before = scene->view.kind;
    if (!frame_apply(message, &scene->screen, &scene->view, problem))
        return false;
    enum view_kind kind = scene->view.kind;
    if (before != VIEW_NONE && kind != before && (kind == VIEW_LOBBY || kind == VIEW_REPLAY))
        forget_chat(&scene->overlay);
    note_messages(scene);
    start_trail(&scene->trail, &scene->screen, now);
    screen_settle(&scene->screen);
    scroll_follow(&scene->scroll, scene_panel(scene));
    return true;
}

bool scene_apply_overlay(struct scene *scene, const struct message *message, uint64_t now, struct problem *problem)
{
    uint64_t line = scene->overlay.chat_total;
    bool right = overlay_apply(message, &scene->overlay, problem);
    for (; line < scene->overlay.chat_total; line++)
        scene->chat_times[line % OVERLAY_CHAT_LINES] = now;
    scroll_follow(&scene->scroll, scene_panel(scene));
    return right;
}

void scene_announce(struct scene *scene, const char *text, uint64_t now)
{
    scene->chat_times[scene->overlay.chat_total % OVERLAY_CHAT_LINES] = now;
    overlay_add_chat(&scene->overlay, "", text);
}

uint64_t scene_chat_time(const struct scene *scene, int index)
{
    uint64_t first = scene->overlay.chat_total - (uint64_t)scene->overlay.chat_count;
    return scene->chat_times[(first + (uint64_t)index) % OVERLAY_CHAT_LINES];
}

const char *scene_prompt(const struct scene *scene)
{
    if (scene->own_prompt)
        return scene->own_prompt;
    return scene->overlay.prompt ? scene->overlay.prompt : scene->screen.prompt;
}

const struct panel *scene_panel(const struct scene *scene)
{
    if (scene->own_panel)
        return scene->own_panel;
    return scene->overlay.panel ? scene->overlay.panel : scene->screen.panel;
}

static bool is_covered(const struct scene *scene)
{
    return scene->own_panel || scene->overlay.prompt || scene->overlay.panel;
}

static bool keys_reach_screen(const struct scene *scene)
{
    return !is_covered(scene) && scene->overlay.choices.count == 0 && scene->view.kind != VIEW_WATCH &&
           scene->view.kind != VIEW_REPLAY;
}

const struct fact_rows *scene_choices(const struct scene *scene)
{
    static const struct fact_rows none;
    if (scene->own_panel)
        return &none;
    return keys_reach_screen(scene) ? &scene->screen.facts.lists[FACT_CHOICES] : &scene->overlay.choices;
}

struct chord scene_click_at(const struct scene *scene, struct point on_map)
{
    int offered = scene->screen.facts.lists[FACT_CHOICES].count + scene->overlay.choices.count;
    bool is_taken = offered > 0 && !scene->own_panel && rect_contains(display_map_bounds(&scene->screen.map), on_map);
    return is_taken ? (struct chord){CHORD_CLICK, .x = (uint16_t)on_map.x, .y = (uint16_t)on_map.y} : NO_CLICK;
}

static bool offers(const struct fact_rows *choices, struct chord key)
{
    for (int i = 0; i < choices->count; i++)
        if (chord_equal(choices->choices[i].chord, key))
            return true;
    return false;
}

static bool asks_for_place(const struct screen *screen)
{
    return offers(&screen->facts.lists[FACT_CHOICES], (struct chord){CHORD_CLICK});
}

/* A server that gives no choices shows it only by moving the focus off the hero. */
bool scene_is_aiming(const struct scene *scene)
{
    const struct screen *screen = &scene->screen;
    return scene->view.kind != VIEW_LOBBY && screen->map.width && screen->prompt && !is_covered(scene) &&
           (asks_for_place(screen) || glyph_code_point(display_map_get(&screen->map, screen->focus)) != '@');
}

bool scene_health_is_low(const struct scene *scene)
{
    const struct vitals *vitals = &scene->screen.facts.vitals;
    return 3 * (int64_t)vitals->hp < vitals->max_hp && !vitals_have(vitals, "fallen") && !scene->screen.ending.outcome;
}

bool scene_rebinds(const struct scene *scene, struct chord pressed)
{
    const struct screen *screen = &scene->screen;
    if (scene->view.kind != VIEW_PLAY || !keys_reach_screen(scene) || screen->ending.outcome)
        return false;
    return (!screen->prompt && !screen->panel) || (asks_for_place(screen) && !offers(scene_choices(scene), pressed));
}

struct chord scene_key_for(const struct scene *scene, struct chord sent)
{
    struct chord pressed = settings_key_for(&scene->settings, sent);
    return scene_rebinds(scene, pressed) ? pressed : sent;
}

void scene_free(struct scene *scene)
{
    screen_free(&scene->screen);
    overlay_free(&scene->overlay);
    free(scene->trail.marks);
    *scene = (struct scene){0};
}
