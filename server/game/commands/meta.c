#include "game/commands/meta.h"

#include "game/perception/describe.h"
#include "game/perception/naming.h"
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

void meta_describe_item(struct game *game, struct hero *hero, struct chord chord)
{
    const struct item *item = pack_find_chord(hero, chord);
    if (item)
        tell(game, hero, TONE_PLAIN, "%s: %s", naming_item(game, item).text, naming_use(game, item).text);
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
    (void)game;
    hero->options ^= panels_option_for(chord);
    if (panels_option_for(chord))
        hero_set_mode(hero, MODE_KEY);
}
