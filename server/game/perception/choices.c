#include "game/perception/choices.h"

#include "game/perception/friends.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/sight.h"

bool choices_fit(const struct game *game, const struct hero *hero, const struct game_command *command,
                 const struct item *item)
{
    if (!(command->item.categories >> item->category & 1))
        return false;
    enum slot slot = pack_slot_of(hero, item);
    switch (command->item.filter) {
    case FILTER_IN_USE: return slot != SLOT_COUNT;
    case FILTER_NOT_IN_USE: return slot == SLOT_COUNT;
    case FILTER_NOT_WORN: return slot == SLOT_COUNT || slot == SLOT_WEAPON;
    case FILTER_UNKNOWN_KIND: return !item_kind_is_known(game, item);
    default: return true;
    }
}

bool choices_offer(const struct game *game, const struct hero *hero, const struct item *item)
{
    if (hero->input.mode != MODE_SECOND_ITEM)
        return choices_fit(game, hero, hero_command(hero), item);
    const struct item *scroll = pack_chosen(hero);
    return item != scroll && item_kind(scroll)->suits(game, item);
}

const char *choices_action(const struct game *game, const struct hero *hero, enum command_id command,
                           const struct item *item)
{
    enum slot slot = pack_slot_of(hero, item);
    if (!command_is_in_game(game, &game_commands[command]))
        return NULL;
    if (command == COMMAND_TAKE_OFF ? slot != SLOT_ARMOUR : !choices_fit(game, hero, &game_commands[command], item))
        return NULL;
    return command == COMMAND_WIELD && slot == SLOT_WEAPON ? "put away" : game_commands[command].name;
}

bool choices_are_open(const struct game *game, const struct hero *hero)
{
    enum mode mode = hero->input.mode;
    const struct game_command *command = hero_command(hero);
    const struct item *item = pack_chosen(hero);
    if (mode == MODE_COMMAND || mode == MODE_COUNT_DIGITS || mode == MODE_ENDING)
        return true;
    if (mode == MODE_ITEM)
        return command->item.categories != 0;
    if (mode == MODE_ITEM_ACTION)
        return item;
    if (mode == MODE_SECOND_ITEM)
        return item && item_kind(item)->suits;
    return mode == command->asks && (!command->item.categories || (item && choices_fit(game, hero, command, item)));
}

enum reach choices_reach(const struct hero *hero)
{
    enum command_id command = hero->input.order.command;
    return command == COMMAND_FIGHT ? REACH_BLOW : command == COMMAND_ZAP ? REACH_ZAP : REACH_MISSILE;
}

static bool is_noteworthy(const struct game *game, const struct hero *hero, struct point at)
{
    enum terrain terrain = map_terrain(game->level, at);
    return sight_monster_at(game, hero, at) || hero_friend_at(game, hero, at) ||
           sight_item_at(game, at, &(struct item){0}) ||
           (space_at(game, at)->flags & SPACE_DISCOVERED &&
            (terrain == TERRAIN_STAIRS || terrain == TERRAIN_TRAP || terrain == TERRAIN_SIGN ||
             terrain == TERRAIN_GRAVE || terrain_is_lock(terrain)));
}

static bool is_of_interest(const struct game *game, const struct hero *hero, enum interest interest, struct point at)
{
    if (interest == INTEREST_MONSTER)
        return sight_monster_at(game, hero, at) != NULL;
    return interest == INTEREST_TARGET
               ? targets_can_reach(game, hero, at, choices_reach(hero)) || friends_catcher_at(game, hero, at)
               : is_noteworthy(game, hero, at);
}

struct point choices_next(const struct game *game, const struct hero *hero, enum interest interest, int sense)
{
    struct point spot = hero->input.order.spot;
    int start = targets_rank(hero, spot), least = TARGETS_RANKS;
    for (struct point at = {0, 0}; at.y < game->level->height; at.y++)
        for (at.x = 0; at.x < game->level->width; at.x++) {
            if (!(space_at(game, at)->flags & (SPACE_DISCOVERED | SPACE_MONSTER | SPACE_ITEM)) ||
                !is_of_interest(game, hero, interest, at))
                continue;
            int ahead = (sense * (targets_rank(hero, at) - start) + TARGETS_RANKS) % TARGETS_RANKS;
            if (ahead > 0 && ahead < least) {
                least = ahead;
                spot = at;
            }
        }
    return spot;
}
