/* Monsters that add and remove monsters during the monsters' turn.
 *
 * No kind of the game's does so, so this program is linked with a table of its own in place of the game's. */
#include "game/rules/characters/monster.h"
#include "game/rules/world/place.h"
#include "scene.h"

enum { IMP, SUMMONER, EATER, BROOD = 20 };

static void count_turn(struct game *game, struct hero *hero, struct character *monster)
{
    (void)game, (void)hero;
    monster->gold++;
}

static void summon(struct game *game, struct hero *hero, struct character *monster)
{
    struct point at;
    for (int i = 0; i < BROOD && place_find(game, &game->rng, (struct place_filter){0}, &at); i++)
        monster_add(game, &game->rng, (enum monster_id)IMP, at);
    count_turn(game, hero, monster);
}

static void eat_all_and_burst(struct game *game, struct hero *hero, struct character *monster)
{
    for (int i = 0; i < game->monster_count; i++)
        if (game->monsters[i] != monster && game->monsters[i]->kind != (enum monster_id)SUMMONER)
            monster_remove(game, game->monsters[i]);
    monster_die(game, monster, false);
    summon(game, hero, monster);
}

#define STILL .level = 1, .inertia = 100, .about = ""
const struct monster_kind monster_kinds[MONSTER_KIND_COUNT] = {
    [IMP] = {"imp", 'I', STILL, .depths = {1, DUNGEON_DEPTH}, .powers = {.each_turn = count_turn}},
    [SUMMONER] = {"summoner", 'S', STILL, .powers = {.each_turn = summon}},
    [EATER] = {"eater", 'E', STILL, .powers = {.each_turn = eat_all_and_burst}},
};

static struct scene *hall_with(const char *three)
{
    return scene_build(test_format("--------------------------\n"
                                   "|@....%s................|\n"
                                   "|........................|\n"
                                   "|........................|\n"
                                   "--------------------------\n",
                                   three));
}

static void expect_turns_taken(const struct game *game, int first, int count, int turns)
{
    for (int i = first; i < first + count; i++)
        assert_int_equal(game->monsters[i]->gold, turns);
}

TEST(a_summoner_finishes_its_turn_and_its_brood_acts_from_the_next)
{
    struct scene *scene = hall_with("ISI");
    const struct character *summoner = scene_monster(scene, 'S');
    scene_press(scene, "..");
    assert_ptr_equal(scene_monster(scene, 'S'), summoner);
    assert_int_equal(scene->game->monster_count, 3 + 2 * BROOD);
    expect_turns_taken(scene->game, 0, 3, 2);
    expect_turns_taken(scene->game, 3, BROOD, 1);
    expect_turns_taken(scene->game, 3 + BROOD, BROOD, 0);
}

TEST(a_monster_may_remove_those_before_it_and_after_it_and_itself)
{
    struct scene *scene = hall_with("IEI");
    scene_press(scene, ".");
    assert_int_equal(scene->game->monster_count, BROOD);
    expect_turns_taken(scene->game, 0, BROOD, 0);
}

TEST(a_removal_costs_no_other_monster_its_turn)
{
    struct scene *scene = hall_with("IES");
    scene_press(scene, ".");
    assert_int_equal(scene->game->monster_count, 1 + 2 * BROOD);
    assert_int_equal(scene_monster(scene, 'S')->gold, 1);
}
