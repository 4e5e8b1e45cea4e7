#include "game/commands/wizard.h"

#include <strings.h>

#include "game/characters/hero.h"
#include "game/characters/monster.h"
#include "game/check.h"
#include "game/items/floor.h"
#include "game/items/lore.h"
#include "game/items/naming.h"
#include "game/items/pack.h"
#include "game/world/arrival.h"
#include "game/world/sight.h"

static bool is_on_menu(enum command_id id)
{
    return game_commands[id].wizard && id != COMMAND_WIZARD_MENU;
}

struct panel *wizard_menu_panel(const struct game *game)
{
    (void)game;
    struct panel *panel = panel_new("Wizard");
    for (enum command_id id = 0; id < COMMAND_COUNT; id++)
        if (is_on_menu(id))
            panel_line(panel, TONE_PLAIN, "%c) %s", (char)game_commands[id].chords[0].key, game_commands[id].help);
    return panel;
}

void wizard_choose(struct game *game, struct chord chord)
{
    for (enum command_id id = 0; id < COMMAND_COUNT; id++)
        if (is_on_menu(id) && chord.key == game_commands[id].chords[0].key)
            input_begin(game, id, 0);
}

void wizard_toggle_developer_mode(struct game *game, const struct order *order)
{
    (void)order;
    game->developer_mode = !game->developer_mode;
    game->scratch.all_stale = game->scratch.status_stale = true;
    say(game, TONE_MAGIC, "Developer mode is %s.", game->developer_mode ? "on" : "off");
}

void wizard_toggle_hulk_mode(struct game *game, const struct order *order)
{
    (void)order;
    game->hulk_mode = !game->hulk_mode;
    game->scratch.status_stale = true;
    say(game, TONE_MAGIC, "Hulk mode is %s.", game->hulk_mode ? "on" : "off");
}

void wizard_new_level(struct game *game, const struct order *order)
{
    (void)order;
    int depth = game->level->depth;
    game->variants[depth] = (game->variants[depth] + 1) % CHECK_NUMBER_LIMIT;
    game->visits[depth] = 0;
    say(game, TONE_MAGIC, "The level is built anew.");
    arrival_at_depth(game, depth);
}

void wizard_go_to_depth(struct game *game, const struct order *order)
{
    (void)order;
    uint64_t depth;
    if (!text_to_number(game->input.text, DUNGEON_DEPTH, &depth) || depth == 0) {
        say(game, TONE_PLAIN, "A depth is a number from 1 to %d.", DUNGEON_DEPTH);
        return;
    }
    say(game, TONE_MAGIC, "You will yourself to level %d.", (int)depth);
    arrival_at_depth(game, (int)depth);
}

static void say_unknown(struct game *game, enum population_type type)
{
    char nearest[POPULATION_NAME_SIZE];
    game_vocabulary.knows(type, game->input.text, nearest);
    say(game, TONE_PLAIN, "There is no such thing. Did you mean \"%s\"?", nearest);
}

void wizard_create_item(struct game *game, const struct order *order)
{
    (void)order;
    struct item item;
    if (!item_roll_named(game, &game->rng, game->input.text, &item)) {
        say_unknown(game, POPULATION_ITEMS);
    } else if (item.category != CATEGORY_GOLD && pack_has_room_for(game, &item)) {
        const struct item *packed = pack_add(game, item);
        say(game, TONE_MAGIC, "You have %s (%c).", naming_item(game, packed).text, packed->letter);
    } else {
        say(game, TONE_MAGIC, "%s falls beside you.", naming_item(game, &item).text);
        floor_scatter(game, item, game->hero.at, 1);
    }
}

static bool find_monster(const char *text, enum monster_id *kind)
{
    for (*kind = 0; *kind < MONSTER_KIND_COUNT; ++*kind)
        if (strcasecmp(text, (char[]){monster_kinds[*kind].letter, '\0'}) == 0)
            return true;
    return monster_kind_find(text, kind);
}

void wizard_create_monster(struct game *game, const struct order *order)
{
    (void)order;
    enum monster_id kind;
    if (!find_monster(game->input.text, &kind))
        say_unknown(game, POPULATION_MONSTERS);
    else if (!monster_summon(game, kind))
        say(game, TONE_PLAIN, "There is no room for it.");
    sight_watch_monsters(game);
}

void wizard_identify_pack(struct game *game, const struct order *order)
{
    (void)order;
    for (int i = 0; i < game->hero.pack.count; i++)
        lore_identify(game, &game->hero.pack.items[i]);
    say(game, TONE_MAGIC, "Your pack has no more secrets.");
}

void wizard_teleport(struct game *game, const struct order *order)
{
    (void)order;
    character_teleport(game, &game->hero);
    sight_watch_monsters(game);
}

void wizard_gain_level(struct game *game, const struct order *order)
{
    (void)order;
    hero_gain_level(game);
}
