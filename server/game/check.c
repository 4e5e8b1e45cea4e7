#include "game/check.h"

#include <limits.h>

#include "game/perception/choices.h"
#include "game/rules/party/rounds.h"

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
    return within(value, 0, NUMBER_LIMIT);
}

static bool is_modifier(int value)
{
    return within(value, -NUMBER_LIMIT, NUMBER_LIMIT);
}

static bool is_text(const char *text, size_t size)
{
    return text && strnlen(text, size) < size && text_is_plain(bytes_of(text));
}

static bool are_seats(const struct game *game, unsigned set)
{
    return set >> game->hero_count == 0;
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
        EXPECT(within(item->count, 1, NUMBER_LIMIT));
        EXPECT(item->count == 1 || item_stacks(item));
        EXPECT(is_modifier(item->plus) && is_modifier(item->damage_plus) && is_count(item->charges) &&
               is_count(item->enchantments));
        EXPECT(is_letter(item->letter));
        *census += item->category == CATEGORY_GOLD ? 0 : item->count;
    }
    return true;
}

static bool check_character(const struct game *game, const struct character *who, int64_t *census,
                            struct problem *problem)
{
    EXPECT(map_is_passable(game->level, who->at) && within(who->turns, 0, INT_MAX - NUMBER_LIMIT));
    EXPECT(within(who->max_hit_points, 1, NUMBER_LIMIT));
    EXPECT(within(who->hit_points, is_hero(who) && !(party_living(game) & hero_bit(game, hero_of(who))) ? 0 : 1,
                  who->max_hit_points));
    EXPECT(within(who->level, 1, CHARACTER_MOST_LEVEL));
    EXPECT(is_count(who->armour) && is_count(who->damage_bonus));
    EXPECT(within(who->gold, 0, (int64_t)NUMBER_LIMIT * NUMBER_LIMIT));
    EXPECT(!who->gone);
    for (int i = 0; i < CONDITION_COUNT; i++)
        EXPECT(who->conditions[i] >= 0);
    return check_items(&who->pack, census, problem);
}

static bool check_ai(const struct monster_ai *ai, struct problem *problem)
{
    EXPECT(ai->aggressive || !ai->hunting);
    EXPECT(within(ai->heading, 0, DIRECTION_COUNT - 1));
    EXPECT(within(ai->pose, 0, CATEGORY_COUNT - 1));
    EXPECT(within(ai->inertia, 0, 100) && within(ai->aggression, 0, 100));
    EXPECT(is_count(ai->grip) && is_count(ai->lost_turns));
    EXPECT(within(ai->summons, 0, MONSTER_KIND_COUNT - 1) && is_count(ai->summons_left) &&
           is_text(ai->title, sizeof ai->title));
    EXPECT(within(ai->route_length, 0, MONSTER_ROUTE_SIZE));
    for (int i = 0; i < ai->route_length; i++)
        EXPECT(ai->route[i] < DIRECTION_COUNT);
    return true;
}

static bool check_monsters(const struct game *game, int64_t *census, struct problem *problem)
{
    EXPECT(game->monster_count <= MOST_MONSTERS);
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        EXPECT(within(monster->kind, 0, MONSTER_KIND_COUNT - 1));
        if (!check_character(game, monster, census, problem) || !check_ai(&monster->ai, problem))
            return false;
        EXPECT(character_at(game, monster->at) == monster && level_contains(game->level, monster->ai.post));
        EXPECT(within(monster->ai.enemy, 0, game->hero_count - 1) &&
               within(monster->ai.quarry, 0, game->hero_count - 1));
        const struct hero *quarry = monster_quarry(game, monster);
        EXPECT(monster->ai.grip == 0 ||
               (point_range(monster->at, quarry->body.at) == 1 && quarry->presence == PRESENCE_ON_MAP));
        EXPECT(are_seats(game, monster->ai.moved | monster->ai.foes) && !(monster->ai.seen_by & ~party_on_map(game)));
    }
    return true;
}

static bool slot_takes(enum slot slot, const struct item *item)
{
    if (slot == SLOT_WEAPON)
        return item->category == CATEGORY_WEAPON || item->category == CATEGORY_WAND;
    return item->category == (slot == SLOT_ARMOUR ? CATEGORY_ARMOUR : CATEGORY_RING);
}

static bool check_pack(const struct hero *hero, struct problem *problem)
{
    const struct item_list *pack = &hero->body.pack;
    for (int i = 0; i < pack->count; i++) {
        EXPECT(pack->items[i].letter > (i > 0 ? pack->items[i - 1].letter : 0));
        EXPECT(item_goes_in_pack(&pack->items[i]) && !pack->items[i].offer);
    }
    EXPECT(!hero->other_weapon ||
           (pack_find(hero, hero->other_weapon) && slot_takes(SLOT_WEAPON, pack_find(hero, hero->other_weapon))));
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++) {
        const struct item *item = pack_equipped(hero, slot);
        EXPECT(item || !hero->equipment[slot]);
        EXPECT(!item || (pack_slot_of(hero, item) == slot && slot_takes(slot, item)));
    }
    return true;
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

static bool check_order(const struct game *game, const struct hero *hero, const struct game_order *order,
                        struct problem *problem)
{
    EXPECT(within(order->command, 0, COMMAND_COUNT - 1));
    EXPECT(command_is_in_game(game, &game_commands[order->command]));
    EXPECT(within(order->direction, 0, DIRECTION_COUNT - 1));
    EXPECT(within(order->count, 0, MOST_TURNS_OF_A_KEY));
    EXPECT(!order->letter || pack_find(hero, order->letter));
    EXPECT(level_contains(game->level, order->spot));
    return true;
}

static bool check_input(const struct game *game, const struct hero *hero, struct problem *problem)
{
    const struct input *input = &hero->input;
    EXPECT(within(input->mode, 0, MODE_COUNT - 1));
    EXPECT((input->mode == MODE_ENDING) == hero_has_ended(hero));
    EXPECT(is_text(input->text, sizeof input->text));
    if (!check_order(game, hero, &input->order, problem) || !check_order(game, hero, &input->last_order, problem))
        return false;
    EXPECT(input->last_order.command == COMMAND_NONE || game_commands[input->last_order.command].repeatable);
    EXPECT(choices_are_open(game, hero));
    return true;
}

static bool check_seat(const struct game *game, const struct hero *hero, struct problem *problem)
{
    EXPECT(within(hero->presence, 0, game_is_party(game) ? PRESENCE_COUNT - 1 : PRESENCE_AWAY));
    EXPECT(hero->presence != PRESENCE_ON_MAP || hero_at(game, hero->body.at) == hero);
    EXPECT(hero->presence != PRESENCE_FALLEN || !pack_has_amulet(hero));
    EXPECT(hero_has_ended(hero) || party_living(game));
    EXPECT(within(hero->watches, 0, game->hero_count - 1) && is_count(hero->passes));
    EXPECT(within(hero->actions_owed, 0, MOST_TURNS_OF_A_KEY));
    EXPECT(are_seats(game, hero->awaits) && (game_is_party(game) || !(hero->awaits || hero->passes)));
    return true;
}

/* Whoever waits does so for a reason, and for somebody who can move. */
static bool check_rounds(const struct game *game, struct problem *problem)
{
    EXPECT(are_seats(game, game->moved | game->marked_by) && level_contains(game->level, game->marked));
    EACH_HERO (hero, game) {
        EXPECT(hero->awaits == (game_is_party(game) ? rounds_awaited_by(game, hero) : 0));
        EXPECT(!hero->awaits || party_awaited_by(game, hero));
    }
    return true;
}

static bool check_hero(const struct game *game, const struct hero *hero, int64_t *census, struct problem *problem)
{
    EXPECT(is_hero(&hero->body) && !hero->body.ai.posing);
    EXPECT(hero->alarm_step <= game->step && within(hero->ending.outcome, 0, OUTCOME_COUNT - 1));
    EXPECT(hero->body.level <= HERO_MOST_LEVEL);
    EXPECT(hero_is_out(hero) || hero->awaits || !character_is(&hero->body, CONDITION_PARALYSED));
    EXPECT(within(hero->peak_strength, HERO_LEAST_STRENGTH, HERO_MOST_STRENGTH));
    EXPECT(within(hero->strength, HERO_LEAST_STRENGTH, hero->peak_strength));
    EXPECT(within(hero->experience, 0, HERO_MOST_EXPERIENCE));
    EXPECT(is_modifier(hero->stomach) && is_count(hero->quiet_turns) && within(hero->actions_taken, 0, 2));
    return check_seat(game, hero, problem) && check_character(game, &hero->body, census, problem) &&
           check_pack(hero, problem) && check_input(game, hero, problem);
}

static bool check_records(const struct game *game, struct problem *problem)
{
    EXPECT(within(game->hero_count, 1, GAME_MOST_HEROES));
    EXPECT(game->turns >= 0 && game->turns < INT_MAX - NUMBER_LIMIT && is_count(game->wanderer_clock));
    EXPECT(game->wizard || !(game->developer_mode || game->hulk_mode));
    EXPECT(within(game->level->depth, 1, game->deepest) && game->deepest <= dungeon_length(game->dungeon));
    EXPECT(within(game->level->difficulty, 0, DUNGEON_DEPTH) && game->keys < 1U << LOCK_COUNT);
    for (int i = 0; i < game->sign_count; i++)
        EXPECT(is_text(game->signs[i].words, sizeof game->signs[i].words));
    EXPECT(level_contains(game->level, game->level->stairs));
    return true;
}

bool game_check_contents(const struct game *game, struct problem *problem)
{
    int64_t census = 0;
    if (!check_records(game, problem))
        return false;
    EACH_HERO (hero, game)
        if (!check_hero(game, hero, &census, problem))
            return false;
    if (!check_monsters(game, &census, problem) || !check_floor(game, &census, problem))
        return false;
    EXPECT(census == game->item_tally);
    return check_rounds(game, problem);
}

static bool check_grid(const struct game *game, struct problem *problem)
{
    const struct level *level = game->level;
    EXPECT(level && level->spaces && level->rooms && level->suites);
    EXPECT(within(level->width, 1, LEVEL_MAX_WIDTH) && within(level->height, 1, LEVEL_MAX_HEIGHT));
    EXPECT(within(level->room_count, 0, UINT8_MAX) && within(level->suite_count, 1, UINT8_MAX));
    for (int suite = 1; suite <= level->suite_count; suite++)
        EXPECT(glyph_code_point(level->suites[suite].flooring) != 0);
    for (int room = 1; room <= level->room_count; room++) {
        struct rect bounds = level->rooms[room].bounds;
        EXPECT(within(level->rooms[room].suite, 1, level->suite_count));
        EXPECT(is_modifier(bounds.x) && is_modifier(bounds.y) && is_count(bounds.width) && is_count(bounds.height));
    }
    int monsters = 0, items = 0, traps = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        struct space space = level->spaces[i];
        EXPECT(space.terrain < TERRAIN_COUNT && space.disguise < TERRAIN_COUNT && space.room <= level->room_count);
        EXPECT(space.disguise != TERRAIN_TRAP && space.searches <= SEARCHES_TO_BE_SURE);
        monsters += (space.flags & SPACE_MONSTER) != 0;
        items += (space.flags & SPACE_ITEM) != 0;
        traps += space.terrain == TERRAIN_TRAP;
    }
    EXPECT(monsters == game->monster_count && items == game->floor.count && traps == game->trap_count);
    return true;
}

static bool check_texts(const struct game *game, const struct hero *hero, struct problem *problem)
{
    EXPECT(is_text(hero->name, sizeof hero->name) && is_text(hero->ending.cause, sizeof hero->ending.cause));
    EXPECT(within(hero->log.count, 0, MESSAGE_LOG_SIZE) && within(hero->log.timeless, 0, hero->log.count));
    for (int i = 0; i < hero->timeline.count; i++)
        EXPECT(is_text(hero->timeline.events[i].text, sizeof hero->timeline.events[i].text));
    for (int i = 0; i < hero->log.count; i++) {
        const struct log_entry *message = &hero->log.messages[i];
        EXPECT(is_text(message->text, MESSAGE_SIZE) && message->step <= game->step);
    }
    return true;
}

static bool check_grave(const struct grave *grave, struct problem *problem)
{
    const struct inscription *words = &grave->inscription;
    const struct prowess *prowess = &grave->prowess;
    EXPECT(within(grave->depth, 1, DUNGEON_DEPTH) && is_count(grave->at.x) && is_count(grave->at.y));
    EXPECT(words->game >= 0 && is_text(words->name, sizeof words->name) && is_text(words->cause, sizeof words->cause) &&
           is_text(words->epitaph, sizeof words->epitaph));
    EXPECT(is_count(prowess->level) && is_count(prowess->hit_points) && is_modifier(prowess->armour) &&
           is_count(prowess->damage));
    EXPECT(grave->goods.count <= PACK_SIZE);
    return check_items(&grave->goods, &(int64_t){0}, problem);
}

static bool check_memories(const struct game *game, struct problem *problem)
{
    EACH_HERO (hero, game)
        if (!check_texts(game, hero, problem))
            return false;
    for (int i = 0; i < game->grave_count; i++)
        if (!check_grave(&game->graves[i], problem))
            return false;
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++)
        EXPECT(is_count(game->visits[depth]) && is_count(game->variants[depth]));
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++)
        for (int kind = 0, looks = 0; kind < item_categories[category].kind_count; kind++) {
            const struct item_knowledge *knowledge = &game->knowledge[category][kind];
            EXPECT(knowledge->look < MOST_KINDS && !(looks >> knowledge->look & 1));
            EXPECT(!knowledge->nickname || is_text(knowledge->nickname, INPUT_TEXT_SIZE));
            looks |= 1 << knowledge->look;
        }
    return true;
}

bool game_check(const struct game *game, struct problem *problem)
{
    return check_grid(game, problem) && game_check_contents(game, problem) && check_memories(game, problem);
}
