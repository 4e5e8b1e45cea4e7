/* Draws a game on a Screen: all of it, or just what the last key's scratch says can have changed. */
#include "game/state.h"
#include "game/view/appearance.h"
#include "game/view/gauges.h"
#include "game/world/map.h"

static void draw_space(const struct game *game, struct screen *screen, struct point at)
{
    display_map_put(&screen->map, at, appearance_of_space(game, at));
}

static void draw_area(const struct game *game, struct screen *screen, struct rect area)
{
    area = map_clip(game->level, area);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            draw_space(game, screen, at);
}

static void draw_stale_spaces(const struct game *game, struct screen *screen)
{
    const struct scratch *scratch = &game->scratch;
    if (scratch->all_stale || game->developer_mode) {
        draw_area(game, screen, map_bounds(game->level));
        return;
    }
    for (int i = 0; i < scratch->stale_count; i++)
        draw_area(game, screen, scratch->stale[i]);
    for (int i = 0; i < game->monster_count; i++)
        if (game->monsters[i].mind.in_view)
            draw_space(game, screen, game->monsters[i].at);
    if (scratch->items_stale || character_is(&game->hero, CONDITION_HALLUCINATING))
        for (int i = 0; i < game->floor.count; i++)
            draw_space(game, screen, game->floor.items[i].at);
}

static void draw_status(const struct game *game, struct screen *screen)
{
    struct status status;
    gauges_show(game, &status);
    screen_set_status(screen, &status);
}

static void draw_messages(const struct game *game, struct screen *screen, int count)
{
    for (int i = game->log.count - count; i < game->log.count; i++) {
        const struct log_entry *message = &game->log.messages[i];
        screen_add_message(screen, message->step, message->style, messages_text(message).text);
    }
}

static void draw_input(const struct game *game, struct screen *screen)
{
    const struct input_mode *mode = &input_modes[game->input.mode];
    screen_set_prompt(screen, mode->prompt ? mode->prompt(game).text : NULL);
    screen_set_panel(screen, mode->panel ? mode->panel(game) : NULL);
    screen_set_ending(screen, &game->ending);
}

static void draw_focus(const struct game *game, struct screen *screen)
{
    screen->step = game->step;
    screen->focus = input_modes[game->input.mode].has_cursor ? game->input.order.spot : game->hero.at;
}

void game_draw(const struct game *game, struct screen *screen)
{
    screen_reset(screen, game->level->width, game->level->height);
    draw_area(game, screen, map_bounds(game->level));
    draw_status(game, screen);
    draw_messages(game, screen, game->log.count);
    draw_input(game, screen);
    draw_focus(game, screen);
}

void game_redraw(const struct game *game, struct screen *screen)
{
    const struct scratch *scratch = &game->scratch;
    if (screen->map.width != game->level->width || screen->map.height != game->level->height) {
        game_draw(game, screen);
        return;
    }
    draw_stale_spaces(game, screen);
    if (scratch->status_stale || gauges_changed(game))
        draw_status(game, screen);
    draw_messages(game, screen, scratch->new_messages);
    if (scratch->input_stale)
        draw_input(game, screen);
    draw_focus(game, screen);
    /* One step is seen well enough without a trail. */
    for (int i = 0; scratch->trail_length > 1 && i < scratch->trail_length; i++)
        screen_add_trail(screen, scratch->trail[i].at, scratch->trail[i].glyph);
}
