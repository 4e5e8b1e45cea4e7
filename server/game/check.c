#include "game/check.h"

#include <limits.h>

#include "game/characters/hero.h"
#include "game/characters/monster.h"
#include "game/items/floor.h"
#include "game/items/pack.h"
#include "game/world/map.h"

#define EXPECT(condition)                                                                                              \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            return problem_set(problem, "The game breaks a rule: %s", #condition);                                     \
    } while (0)

static bool within(int64_t value, int64_t least, int64_t most)
{
    return value >= least && value <= most;
}

static bool is_count(int value)
{
    return within(value, 0, CHECK_NUMBER_LIMIT);
}

static bool is_modifier(int value)
{
    return within(value, -CHECK_NUMBER_LIMIT, CHECK_NUMBER_LIMIT);
}

static bool is_text(const char *text, size_t size)
{
    return text && strnlen(text, size) < size && text_is_plain(bytes_of(text));
}

static bool is_letter(char letter)
{
    return letter == 0 || within(letter, 'a', 'z');
}

/* Adds the things in the list to `census`. */
static bool check_items(const struct item_list *list, int64_t *census, struct problem *problem)
{
    for (int i = 0; i < list->count; i++) {
        const struct item *item = &list->items[i];
        EXPECT(within(item->category, 0, CATEGORY_COUNT - 1));
        EXPECT(within(item->kind, 0, item_categories[item->category].kind_count - 1));
        EXPECT(within(item->count, 1, CHECK_NUMBER_LIMIT));
        EXPECT(item->count == 1 || item_stacks(item));
        EXPECT(is_modifier(item->plus) && is_modifier(item->damage_plus) && is_count(item->charges));
        EXPECT(is_letter(item->letter));
        *census += item->category == CATEGORY_GOLD ? 0 : item->count;
    }
    return true;
}

static bool check_character(const struct game *game, const struct character *who, int64_t *census,
                            struct problem *problem)
{
    EXPECT(map_is_passable(game->level, who->at));
    EXPECT(within(who->max_hit_points, 1, CHECK_NUMBER_LIMIT));
    EXPECT(within(who->hit_points, is_hero(who) && game_is_over(game) ? 0 : 1, who->max_hit_points));
    EXPECT(within(who->level, 1, CHARACTER_MOST_LEVEL));
    EXPECT(is_count(who->armour) && is_count(who->damage_bonus));
    EXPECT(within(who->gold, 0, (int64_t)CHECK_NUMBER_LIMIT * CHECK_NUMBER_LIMIT));
    EXPECT(!who->gone);
    for (int i = 0; i < CONDITION_COUNT; i++)
        EXPECT(who->conditions[i] >= 0);
    return check_items(&who->pack, census, problem);
}

static bool check_mind(const struct mind *mind, struct problem *problem)
{
    EXPECT(mind->aggressive || !mind->hunting);
    EXPECT(within(mind->heading, 0, DIRECTION_COUNT - 1));
    EXPECT(within(mind->pose, 0, CATEGORY_COUNT - 1));
    EXPECT(within(mind->inertia, 0, 100) && within(mind->aggression, 0, 100));
    EXPECT(is_count(mind->grip) && is_count(mind->lost_turns));
    EXPECT(within(mind->route_length, 0, MIND_ROUTE_SIZE));
    for (int i = 0; i < mind->route_length; i++)
        EXPECT(mind->route[i] < DIRECTION_COUNT);
    return true;
}

static bool check_monsters(const struct game *game, int64_t *census, struct problem *problem)
{
    EXPECT(game->monster_count <= MOST_MONSTERS);
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = &game->monsters[i];
        EXPECT(within(monster->kind, 0, MONSTER_KIND_COUNT - 1));
        if (!check_character(game, monster, census, problem) || !check_mind(&monster->mind, problem))
            return false;
        EXPECT(monster_at(game, monster->at) == monster);
        EXPECT(!point_equal(monster->at, game->hero.at));
        EXPECT(monster->mind.grip == 0 || point_range(monster->at, game->hero.at) == 1);
    }
    return true;
}

static bool check_pack(const struct game *game, struct problem *problem)
{
    const struct item_list *pack = &game->hero.pack;
    for (int i = 0; i < pack->count; i++) {
        EXPECT(pack->items[i].letter > (i > 0 ? pack->items[i - 1].letter : 0));
        EXPECT(pack->items[i].category != CATEGORY_GOLD);
    }
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++) {
        const struct item *item = pack_equipped(game, slot);
        EXPECT(item || !game->player.equipment[slot]);
        EXPECT(!item || (pack_slot_of(game, item) == slot && pack_slot_takes(slot, item)));
    }
    return true;
}

static bool check_hero(const struct game *game, int64_t *census, struct problem *problem)
{
    const struct player *player = &game->player;
    EXPECT(is_hero(&game->hero));
    EXPECT(game->hero.level <= HERO_MOST_LEVEL);
    EXPECT(game_is_over(game) || !character_is(&game->hero, CONDITION_PARALYSED));
    EXPECT(within(player->peak_strength, HERO_LEAST_STRENGTH, HERO_MOST_STRENGTH));
    EXPECT(within(player->strength, HERO_LEAST_STRENGTH, player->peak_strength));
    EXPECT(within(player->experience, 0, HERO_MOST_EXPERIENCE));
    EXPECT(is_modifier(player->stomach) && is_count(player->quiet_turns) && within(player->actions_taken, 0, 2));
    return check_character(game, &game->hero, census, problem) && check_pack(game, problem);
}

static bool check_floor(const struct game *game, int64_t *census, struct problem *problem)
{
    for (int i = 0; i < game->floor.count; i++) {
        const struct item *item = &game->floor.items[i];
        EXPECT(map_is_passable(game->level, item->at));
        EXPECT(floor_item_at(game, item->at) == item);
    }
    for (int i = 0; i < game->trap_count; i++) {
        const struct trap *trap = &game->traps[i];
        EXPECT(level_contains(game->level, trap->at) && space_at(game, trap->at)->terrain == TERRAIN_TRAP);
        EXPECT(trap_at(game, trap->at) == trap);
        EXPECT(within(trap->kind, 0, TRAP_KIND_COUNT - 1));
    }
    return check_items(&game->floor, census, problem);
}

static bool check_order(const struct game *game, const struct order *order, struct problem *problem)
{
    EXPECT(within(order->command, 0, COMMAND_COUNT - 1));
    EXPECT(game->wizard || !game_commands[order->command].wizard);
    EXPECT(within(order->direction, 0, DIRECTION_COUNT - 1));
    EXPECT(within(order->count, 0, MOST_TURNS_OF_A_KEY));
    EXPECT(!order->letter || pack_find(game, order->letter));
    EXPECT(level_contains(game->level, order->spot));
    return true;
}

static bool check_input(const struct game *game, struct problem *problem)
{
    const struct input *input = &game->input;
    EXPECT(within(input->mode, 0, MODE_COUNT - 1));
    EXPECT((input->mode == MODE_ENDING) == game_is_over(game));
    EXPECT(is_text(input->text, sizeof input->text));
    if (!check_order(game, &input->order, problem) || !check_order(game, &input->last_order, problem))
        return false;
    EXPECT(input->last_order.command == COMMAND_NONE || game_commands[input->last_order.command].repeatable);
    EXPECT(input_suits_order(game));
    return true;
}

static bool check_records(const struct game *game, struct problem *problem)
{
    EXPECT(game->alarm_step <= game->step);
    EXPECT(game->turns >= 0 && game->turns < INT_MAX - CHECK_NUMBER_LIMIT && is_count(game->wanderer_clock));
    EXPECT(game->wizard || !(game->developer_mode || game->hulk_mode));
    EXPECT(within(game->level->depth, 1, game->deepest) && game->deepest <= DUNGEON_DEPTH);
    EXPECT(level_contains(game->level, game->level->stairs));
    EXPECT(within(game->ending.outcome, 0, OUTCOME_COUNT - 1));
    EXPECT(within(game->log.count, 0, MESSAGE_LOG_SIZE));
    return true;
}

bool game_check_contents(const struct game *game, struct problem *problem)
{
    int64_t census = 0;
    if (!check_records(game, problem) || !check_hero(game, &census, problem) ||
        !check_monsters(game, &census, problem) || !check_floor(game, &census, problem) || !check_input(game, problem))
        return false;
    EXPECT(census == game->item_tally);
    return true;
}

static bool check_grid(const struct game *game, struct problem *problem)
{
    const struct level *level = game->level;
    EXPECT(within(level->width, 1, LEVEL_MAX_WIDTH) && within(level->height, 1, LEVEL_MAX_HEIGHT));
    EXPECT(within(level->room_count, 0, UINT8_MAX) && within(level->suite_count, 1, UINT8_MAX));
    for (int room = 1; room <= level->room_count; room++) {
        struct rect bounds = level->rooms[room].bounds;
        EXPECT(within(level->rooms[room].suite, 1, level->suite_count));
        EXPECT(is_modifier(bounds.x) && is_modifier(bounds.y) && is_count(bounds.width) && is_count(bounds.height));
    }
    int monsters = 0, items = 0, traps = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        struct space space = level->spaces[i];
        EXPECT(space.terrain < TERRAIN_COUNT && space.disguise < TERRAIN_COUNT && space.room <= level->room_count);
        monsters += (space.flags & SPACE_MONSTER) != 0;
        items += (space.flags & SPACE_ITEM) != 0;
        traps += space.terrain == TERRAIN_TRAP;
    }
    EXPECT(monsters == game->monster_count && items == game->floor.count && traps == game->trap_count);
    return true;
}

static bool check_memories(const struct game *game, struct problem *problem)
{
    EXPECT(is_text(game->name, sizeof game->name) && is_text(game->ending.cause, sizeof game->ending.cause));
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++)
        EXPECT(is_count(game->visits[depth]) && is_count(game->variants[depth]));
    for (int i = 0; i < game->log.count; i++) {
        const struct log_entry *message = &game->log.messages[i];
        EXPECT(is_text(message->text, MESSAGE_SIZE) && message->style <= STYLE_MAX && message->step <= game->step);
    }
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++)
        for (int kind = 0; kind < MOST_KINDS; kind++) {
            const struct lore *lore = &game->lore[category][kind];
            EXPECT(lore->look < MOST_KINDS);
            EXPECT(!lore->nickname || is_text(lore->nickname, INPUT_TEXT_SIZE));
        }
    return true;
}

bool game_check(const struct game *game, struct problem *problem)
{
    return check_grid(game, problem) && game_check_contents(game, problem) && check_memories(game, problem);
}
