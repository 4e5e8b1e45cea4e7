#include "game/commands/meta.h"

#include "common/memory.h"
#include "game/ending.h"
#include "game/items/naming.h"
#include "game/items/pack.h"
#include "game/view/describe.h"
#include "game/view/help.h"
#include "game/world/map.h"

static const struct {
    enum game_option bit;
    const char *question;
    const char *unset, *set;
} options[] = {
    {OPTION_DIGITS_MOVE, "Digits", "count, as in 10s", "move, as on a keypad; # starts a count"},
    {OPTION_NO_AUTO_PICKUP, "Items", "are picked up as you step on them", "stay put until you press ,"},
};

void meta_again(struct game *game, const struct order *order)
{
    (void)order;
    input_repeat(game);
}

void meta_name_traps(struct game *game, const struct order *order)
{
    (void)order;
    bool any = false;
    for (int i = 0; i < game->trap_count; i++) {
        const struct trap *trap = &game->traps[i];
        enum direction direction;
        if (point_range(game->hero.at, trap->at) > 1 || map_terrain(game->level, trap->at) != TERRAIN_TRAP)
            continue;
        any = true;
        if (map_line(game->hero.at, trap->at, &direction))
            say(game, TONE_PLAIN, "To the %s is %s.", map_bearings[direction], describe_trap(trap));
        else
            say(game, TONE_PLAIN, "You are standing on %s.", describe_trap(trap));
    }
    if (!any)
        say(game, TONE_PLAIN, "You know of no trap next to you.");
}

void meta_save(struct game *game, const struct order *order)
{
    (void)order;
    game->scratch.reply = GAME_LEAVES;
}

void meta_quit(struct game *game, const struct order *order)
{
    (void)order;
    ending_quit(game);
}

void meta_describe_item(struct game *game, struct chord chord)
{
    const struct item *item = pack_find_chord(game, chord);
    if (item)
        say(game, TONE_PLAIN, "%s: %s", naming_item(game, item).text, naming_use(game, item).text);
}

void meta_explain(struct game *game, struct chord chord)
{
    struct phrase meaning;
    if (chord_is_character(chord) && help_explain_glyph(chord.key, &meaning))
        say(game, TONE_PLAIN, "%s", meaning.text);
    else if (chord_is_character(chord))
        say(game, TONE_PLAIN, "Nothing in the dungeon looks like that.");
}

struct panel *meta_options_panel(const struct game *game)
{
    struct panel *panel = panel_new("Options");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        panel_line(panel, TONE_PLAIN, "%c) %s ", (char)('a' + i), options[i].question);
        panel_span(panel, TONE_MAGIC, "%s", game->options & options[i].bit ? options[i].set : options[i].unset);
    }
    return panel;
}

void meta_toggle_option(struct game *game, struct chord chord)
{
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (chord_is(chord, (uint32_t)('a' + i))) {
            game->options ^= options[i].bit;
            input_open(game, MODE_KEY);
        }
}
