#include "game/view/draw.h"

#include "game/perception/appearance.h"
#include "game/perception/describe.h"
#include "game/perception/friends.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/view/cards.h"
#include "game/view/friends.h"
#include "game/view/lists.h"
#include "game/view/offers.h"
#include "game/view/panels.h"
#include "game/view/status.h"

static void draw_space(const struct game *game, const struct hero *hero, struct screen *screen, struct point at)
{
    display_map_put(&screen->map, at, appearance_of_space(game, hero, at));
}

static void draw_area(const struct game *game, const struct hero *hero, struct screen *screen, struct rect area)
{
    area = map_clip(game->level, area);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            draw_space(game, hero, screen, at);
}

static void draw_lamplit_floor(const struct game *game, const struct hero *hero, struct screen *screen)
{
    struct rect area = map_clip(game->level, game->stale.lamplit);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            unsigned flags = space_at(game, at)->flags;
            if ((flags & (SPACE_DISCOVERED | SPACE_LIGHTED)) != SPACE_DISCOVERED)
                continue;
            /* Bare floor changes only by showing or not. */
            if (flags & (SPACE_MONSTER | SPACE_ITEM) ||
                sight_shows_terrain(game, at) == glyph_equal(display_map_get(&screen->map, at), GLYPH_BLANK))
                draw_space(game, hero, screen, at);
        }
}

static void draw_stale_spaces(const struct game *game, const struct hero *hero, struct screen *screen)
{
    if (game->stale.all || game->developer_mode) {
        draw_area(game, hero, screen, map_bounds(game->level));
        return;
    }
    for (int i = 0; i < game->stale.count; i++)
        draw_area(game, hero, screen, game->stale.areas[i]);
    draw_lamplit_floor(game, hero, screen);
    for (int i = 0; i < game->monster_count; i++)
        if (game->monsters[i]->ai.in_view)
            draw_space(game, hero, screen, game->monsters[i]->at);
    struct rect items =
        character_is(&hero->body, CONDITION_HALLUCINATING) ? map_bounds(game->level) : game->stale.items;
    for (int i = 0; items.width && i < game->floor.count; i++)
        if (rect_contains(items, game->floor.items[i].at))
            draw_space(game, hero, screen, game->floor.items[i].at);
}

static void draw_status(const struct game *game, const struct hero *hero, struct screen *screen, bool is_stale)
{
    struct vitals vitals;
    status_read(game, hero, &vitals);
    if (!is_stale && memcmp(&vitals, &screen->facts.vitals, sizeof vitals) == 0)
        return;
    struct status status;
    status_show(game, hero, &vitals, &status);
    screen_set_status(screen, &status);
    screen_set_vitals(screen, &vitals);
}

static void draw_lists(const struct game *game, const struct hero *hero, struct screen *screen, bool things_are_stale)
{
    lists_draw_monsters(game, hero, screen);
    offers_draw(game, hero, screen);
    if (game_is_party(game))
        friends_draw(game, hero, screen);
    if (things_are_stale) {
        lists_draw_places(game, hero, screen);
        lists_draw_pack(game, hero, screen);
    }
}

static void draw_messages(const struct hero *hero, struct screen *screen, int count)
{
    for (int i = hero->log.count - count; i < hero->log.count; i++) {
        const struct log_entry *message = &hero->log.messages[i];
        screen_add_message(screen, message->step, message->style, messages_text(message).text);
    }
}

static struct phrase prompt_of(const struct game *game, const struct hero *hero)
{
    const struct game_order *order = &hero->input.order;
    const struct game_command *command = hero_command(hero);
    const struct character *target = sight_monster_at(game, hero, order->spot);
    const struct hero *catcher = friends_catcher_at(game, hero, order->spot);
    if (catcher)
        target = &catcher->body;
    switch (hero->input.mode) {
    case MODE_COUNT_DIGITS:
        return order->count ? phrase_of("Repeat %d times: a step, s or .", order->count)
                            : phrase_of("Repeat how many times?");
    case MODE_ITEM: return phrase_of("%s (Escape cancels)", command->item.prompt);
    case MODE_SECOND_ITEM: return phrase_of("Use it on what? (Escape cancels)");
    case MODE_ITEM_ACTION: return phrase_of("Do what with it? (Escape cancels)");
    case MODE_AIM:
        if (!target)
            return phrase_of("%s which way?", command->prompt);
        return phrase_of("%s which way? (Enter: %s; Tab: another)", command->prompt,
                         naming_character(game, hero, target).text);
    case MODE_SPOT:
        return phrase_of("%s (Tab: next; Enter: %s; Escape)", describe_space(game, hero, order->spot).text,
                         order->command == COMMAND_MARK ? "mark" : "go");
    case MODE_TEXT: return phrase_of("%s %s_", command->prompt, hero->input.text);
    case MODE_ENDING: return phrase_of("Press Enter to leave.");
    default: return phrase_of("%s", command->prompt);
    }
}

static struct panel *panel_of(const struct game *game, const struct hero *hero)
{
    switch (hero->input.mode) {
    case MODE_ITEM:
    case MODE_SECOND_ITEM: return panels_offer(game, hero);
    case MODE_ITEM_ACTION: return cards_pack_item(game, hero, pack_chosen(hero));
    case MODE_SPOT:
        return hero->input.order.command == COMMAND_LOOK ? cards_space(game, hero, hero->input.order.spot) : NULL;
    case MODE_KEY: return hero_command(hero)->panel ? hero_command(hero)->panel(game, hero) : NULL;
    case MODE_ENDING: return panels_ending(game, hero);
    default: return NULL;
    }
}

static void draw_input(const struct game *game, const struct hero *hero, struct screen *screen)
{
    screen_set_prompt(screen, hero->input.mode == MODE_COMMAND ? NULL : prompt_of(game, hero).text);
    screen_set_panel(screen, panel_of(game, hero));
    screen_set_ending(screen, hero_has_ended(hero) ? &hero->ending : &(struct ending){0});
}

static void draw_focus(const struct game *game, const struct hero *hero, struct screen *screen)
{
    screen->step = game->step;
    bool has_cursor = hero->input.mode == MODE_AIM || hero->input.mode == MODE_SPOT;
    screen->focus = has_cursor ? hero->input.order.spot : party_watched_by(game, hero)->body.at;
}

void draw_all(const struct game *game, const struct hero *hero, struct screen *screen)
{
    screen_reset(screen, game->level->width, game->level->height);
    draw_area(game, hero, screen, map_bounds(game->level));
    draw_status(game, hero, screen, true);
    draw_messages(hero, screen, hero->log.count);
    draw_input(game, hero, screen);
    draw_lists(game, hero, screen, true);
    draw_focus(game, hero, screen);
}

void draw_changes(const struct game *game, const struct hero *hero, struct screen *screen)
{
    const struct key_notes *notes = &hero->this_key;
    if (screen->map.width != game->level->width || screen->map.height != game->level->height) {
        draw_all(game, hero, screen);
        return;
    }
    draw_stale_spaces(game, hero, screen);
    draw_status(game, hero, screen, game->stale.all || hero->awaits);
    draw_messages(hero, screen, notes->new_messages);
    if (notes->input_stale)
        draw_input(game, hero, screen);
    draw_lists(game, hero, screen, game->stale.all || game->stale.things);
    draw_focus(game, hero, screen);
    /* One step is seen well enough without a trail. */
    for (int i = 0; notes->trail_length > 1 && i < notes->trail_length; i++)
        screen_add_trail(screen, notes->trail[i].at, notes->trail[i].glyph);
}
