#include "game/commands/meta.h"

#include "game/perception/appearance.h"
#include "game/perception/describe.h"
#include "game/view/help.h"
#include "game/view/panels.h"

void meta_name_traps(struct game *game, struct hero *hero)
{
    bool any = false;
    for (int i = 0; i < game->trap_count; i++) {
        const struct trap *trap = &game->traps[i];
        enum direction direction;
        if (point_range(hero->body.at, trap->at) > 1 || map_terrain(game->level, trap->at) != TERRAIN_TRAP)
            continue;
        any = true;
        if (map_line(hero->body.at, trap->at, &direction))
            tell(game, hero, TONE_PLAIN, "To the %s is %s.", map_bearings[direction], describe_trap(trap));
        else
            tell(game, hero, TONE_PLAIN, "You are standing on %s.", describe_trap(trap));
    }
    if (!any)
        tell(game, hero, TONE_PLAIN, "You know of no trap next to you.");
}

void meta_save(struct game *game, struct hero *hero)
{
    (void)game;
    hero->this_key.reply = GAME_LEAVES;
}

void meta_open_item(struct game *game, struct hero *hero, struct chord chord)
{
    (void)game;
    const struct item *item = pack_find_chord(hero, chord);
    if (!item)
        return;
    hero->input.order.letter = item->letter;
    hero_set_mode(hero, MODE_ITEM_ACTION);
}

void meta_explain(struct game *game, struct hero *hero, struct chord chord)
{
    struct phrase meaning;
    if (chord_is_character(chord) && help_explain_glyph(chord.key, &meaning))
        tell(game, hero, TONE_PLAIN, "%s", meaning.text);
    else if (chord_is_character(chord))
        tell(game, hero, TONE_PLAIN, "Nothing in the dungeon looks like that.");
}

void meta_toggle_option(struct game *game, struct hero *hero, struct chord chord)
{
    unsigned option = panels_option_for(chord);
    if (option == OPTION_MEMORY_DRAWN) {
        option = appearance_draws_memory(game, hero) ? OPTION_MEMORY_NOT_DRAWN : OPTION_MEMORY_DRAWN;
        hero->options &= ~(unsigned)(OPTION_MEMORY_DRAWN | OPTION_MEMORY_NOT_DRAWN);
        game->stale.all = true;
    }
    hero->options ^= option;
    if (option)
        hero_set_mode(hero, MODE_KEY);
}
