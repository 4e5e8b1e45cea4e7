#include "game/commands/wizard.h"

#include <strings.h>

#include "game/commands/input.h"
#include "game/model/vocabulary.h"
#include "game/perception/naming.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/identify.h"
#include "game/rules/items/item.h"
#include "game/rules/items/pack.h"
#include "game/rules/world/arrival.h"
#include "game/rules/world/discovery.h"

void wizard_choose(struct game *game, struct hero *hero, struct chord chord)
{
    for (enum command_id id = 0; id < COMMAND_COUNT; id++)
        if (command_is_on_wizard_menu(id) && chord.key == game_commands[id].chords[0].key)
            input_begin(game, hero, id, 0);
}

void wizard_toggle_developer_mode(struct game *game, struct hero *hero)
{
    game->developer_mode = !game->developer_mode;
    game->stale.all = true;
    tell(game, hero, TONE_MAGIC, "Developer mode is %s.", game->developer_mode ? "on" : "off");
}

void wizard_toggle_hulk_mode(struct game *game, struct hero *hero)
{
    game->hulk_mode = !game->hulk_mode;
    game->stale.all = true;
    tell(game, hero, TONE_MAGIC, "Hulk mode is %s.", game->hulk_mode ? "on" : "off");
}

void wizard_new_level(struct game *game, struct hero *hero)
{
    int depth = game->level->depth;
    game->variants[depth] = (game->variants[depth] + 1) % NUMBER_LIMIT;
    game->visits[depth] = 0;
    game->climbed &= ~(UINT32_C(1) << depth);
    tell(game, hero, TONE_MAGIC, "The level is built anew.");
    arrival_at_depth(game, depth);
}

void wizard_go_to_depth(struct game *game, struct hero *hero)
{
    uint64_t depth;
    int length = dungeon_length(game->dungeon);
    if (!text_to_number(hero->input.text, (uint64_t)length, &depth) || depth == 0) {
        tell(game, hero, TONE_PLAIN, "A depth is a number from 1 to %d.", length);
        return;
    }
    tell(game, hero, TONE_MAGIC, "You will yourself to level %d.", (int)depth);
    arrival_at_depth(game, (int)depth);
}

static void say_unknown(struct game *game, struct hero *hero, enum population_type type)
{
    char nearest[POPULATION_NAME_SIZE];
    vocabulary_knows(type, hero->input.text, nearest);
    tell(game, hero, TONE_PLAIN, "There is no such thing. Did you mean \"%s\"?", nearest);
}

void wizard_create_item(struct game *game, struct hero *hero)
{
    struct item item;
    if (!item_roll_named(game, &game->rng, hero->input.text, &item)) {
        say_unknown(game, hero, POPULATION_ITEMS);
    } else if (item_goes_in_pack(&item) && pack_has_room_for(hero, &item)) {
        const struct item *packed = pack_add(game, hero, item);
        tell(game, hero, TONE_MAGIC, "You have %s (%c).", naming_item(game, packed).text, packed->letter);
    } else {
        tell(game, hero, TONE_MAGIC, "%s falls beside you.", naming_item(game, &item).text);
        floor_scatter(game, item, hero->body.at);
    }
}

static bool find_monster(const char *text, enum monster_id *kind)
{
    for (*kind = 0; *kind < MONSTER_KIND_COUNT; ++*kind)
        if (strcasecmp(text, (char[]){monster_kinds[*kind].letter, '\0'}) == 0)
            return true;
    return monster_kind_find(text, kind);
}

void wizard_create_monster(struct game *game, struct hero *hero)
{
    enum monster_id kind;
    if (!find_monster(hero->input.text, &kind))
        say_unknown(game, hero, POPULATION_MONSTERS);
    else if (!monster_summon(game, hero->body.at, kind))
        tell(game, hero, TONE_PLAIN, "There is no room for it.");
    discovery_watch_monsters(game, hero);
}

void wizard_identify_pack(struct game *game, struct hero *hero)
{
    for (int i = 0; i < hero->body.pack.count; i++)
        identify_item(game, &hero->body.pack.items[i]);
    tell(game, hero, TONE_MAGIC, "Your pack has no more secrets.");
}

void wizard_teleport(struct game *game, struct hero *hero)
{
    character_teleport(game, &hero->body);
    discovery_watch_monsters(game, hero);
}

void wizard_gain_level(struct game *game, struct hero *hero)
{
    hero_gain_level(game, hero);
}
