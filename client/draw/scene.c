#include "client/draw/scene.h"

#include "common/memory.h"
#include "protocol/overlay_codec.h"

static void note_messages(struct scene *scene)
{
    const struct screen *screen = &scene->screen;
    if (screen->changed_parts & SCREEN_RESET) {
        scene->news_count = 0;
        scene->news_drawn = true;
        scene->news_step = screen->message_count > 0 ? screen->messages[screen->message_count - 1].step : 0;
    } else if (screen->new_messages > 0) {
        /* Outside a live game, what the user has stepped past is meant to be skipped. */
        bool live = scene->view.kind == VIEW_PLAY || scene->view.kind == VIEW_WATCH;
        int undrawn = live && !scene->news_drawn ? scene->news_count : 0;
        scene->news_count = int_min(undrawn + screen->new_messages, screen->message_count);
        scene->news_drawn = false;
    }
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

void scene_free(struct scene *scene)
{
    screen_free(&scene->screen);
    overlay_free(&scene->overlay);
    free(scene->trail.marks);
    *scene = (struct scene){0};
}
