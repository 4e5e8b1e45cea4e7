/* Blows, experience, healing, hunger and traps. */
#include "common/memory.h"
#include "game/perception/arms.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/item.h"
#include "game/rules/world/arrival.h"
#include "game/rules/world/traps.h"
#include "scene.h"

#define ROOM(row)                                                                                                      \
    "---------\n"                                                                                                      \
    "|.......|\n"                                                                                                      \
    "|" row "|\n"                                                                                                      \
    "|.......|\n"                                                                                                      \
    "---------\n"

TEST(a_hero_starts_equipped)
{
    struct scene *scene = scene_start("classic", (struct game_setup){.seed = 1});
    assert_string_equal(scene_status(scene), "Level: 1  Gold: 0  Hp: 12/12  Str: 16  Arm: 4  Exp: 1/0\n");
    assert_contains(scene->screen.messages[0].text, "? is help");
    scene_press(scene, "i");
    assert_contains(scene_panel(scene), "a) a ration\n"
                                        "b) +1 ring mail [4] (worn)\n"
                                        "c) a +1,+1 mace (wielded)\n"
                                        "d) a +1,+0 short bow\n");
    assert_between(pack_find(scene->hero, 'e')->count, 25, 39);
}

TEST(hit_chances_follow_the_formula)
{
    static const struct {
        int level, bonus, armour;
        char foe;
        int at_aggressive, at_calm, at_hero;
    } cases[] = {
        {1, 1, 4, 'B', 25, 45, 35}, {1, 1, 4, 'H', 35, 55, 35},  {5, 1, 5, 'C', 50, 70, 45},
        {8, 2, 7, 'T', 70, 90, 45}, {12, 3, 9, 'D', 70, 90, 55}, {1, 0, 0, 'D', 5, 20, 100},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scene *scene = scene_build(test_format("@%c\n", cases[i].foe));
        struct character *foe = scene->game->monsters[0];
        scene_set_armour(scene, cases[i].armour - 3);
        assert_int_equal(arms_hit_chance(cases[i].level, cases[i].bonus, foe), cases[i].at_calm);
        foe->ai.aggressive = true;
        assert_int_equal(arms_hit_chance(cases[i].level, cases[i].bonus, foe), cases[i].at_aggressive);
        assert_int_equal(arms_hit_chance(foe->level, 0, scene->body), cases[i].at_hero);
        scene->body->conditions[CONDITION_PARALYSED] = 1;
        assert_int_equal(arms_hit_chance(foe->level, 0, scene->body), int_min(cases[i].at_hero + 20, 100));
    }
}

TEST(strength_gives_its_bonuses)
{
    static const int cases[][3] = {{3, -4, -4}, {6, -1, -1}, {7, 0, 0},  {15, 0, 0}, {16, 0, 1}, {17, 1, 1},
                                   {18, 1, 2},  {20, 1, 3},  {21, 2, 4}, {30, 2, 5}, {31, 3, 6}};
    struct game *game = scene_build("@\n")->game;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game->heroes->strength = cases[i][0];
        assert_int_equal(arms_wielding(game, game->heroes, NULL, ARMS_TRUE).hit_bonus, cases[i][1]);
        assert_int_equal(arms_wielding(game, game->heroes, NULL, ARMS_TRUE).damage_bonus, cases[i][2]);
    }
}

TEST(a_blow_angers_whether_it_hits_or_misses)
{
    int hits = 0;
    for (int seed = 0; seed < 200; seed++) {
        struct scene *scene = scene_build_seeded("@J\n", seed);
        struct character *foe = scene_dummy(scene, 'J');
        foe->conditions[CONDITION_PARALYSED] = 5;
        scene_press(scene, "l");
        assert_true(foe->ai.aggressive);
        if (strstr(scene_said(scene), "You hit the jabberwock.")) {
            assert_between(foe->max_hit_points - foe->hit_points, 2 + 2, 8 + 2);
            hits++;
        }
    }
    assert_between(hits, 100, 140);
}

TEST(a_kill_earns_experience_and_levels_and_drops_loot)
{
    struct scene *scene = scene_build(ROOM("@T....."));
    struct character *troll = scene_monster(scene, 'T');
    troll->hit_points = troll->max_hit_points = 30;
    item_list_add(&troll->pack, item_make(scene->game, CATEGORY_FOOD, FOOD_RATION, 1));
    scene->body->conditions[CONDITION_HULK] = 5;
    scene_refresh(scene);
    scene_press(scene, "l");
    assert_contains(scene_status(scene), "Exp: 5/125");
    assert_between(scene->body->max_hit_points, 12 + 4, 12 + 40);
    assert_contains(scene_map(scene), "|@:.....|");
}

TEST(healing_takes_its_time_and_a_blow_restarts_it)
{
    struct scene *scene = scene_build("@#\n");
    scene->body->hit_points = 5;
    scene_refresh(scene);
    scene_press(scene, "9.");
    assert_int_equal(scene->body->hit_points, 5);
    scene_press(scene, ".");
    assert_int_equal(scene->body->hit_points, 6);

    scene_press(scene, "9.");
    monster_add(scene->game, &scene->game->rng, MONSTER_YETI, (struct point){1, 0})->conditions[CONDITION_PARALYSED] =
        99;
    scene_press(scene, "l");
    assert_int_equal(scene->body->hit_points, 6);

    scene = scene_build("@\n");
    scene->body->level = 10;
    scene_toughen(scene, scene->body);
    scene->body->hit_points = 1;
    scene_refresh(scene);
    scene_press(scene, "240.");
    assert_between(scene->body->hit_points, 135, 185);
}

TEST(hunger_grows_by_stages_until_it_kills)
{
    struct scene *scene = scene_build("@\n");
    scene_press_until(scene, "255.", "stomach growls");
    assert_int_equal(scene->game->turns, 1001);
    assert_contains(scene_status(scene), "Hungry");
    scene_press(scene, "255.");
    assert_contains(scene_status(scene), "Weak");
    scene_press_until(scene, "255.", "folds your knees");
    scene_press_until(scene, "255.", "You die.");
    assert_int_equal(scene->game->turns, 1300 + 851);
    assert_string_equal(scene->screen.ending.cause, "starved to death");
}

TEST(food_fills_from_empty_to_full_and_the_amulet_feeds_on_each_new_level_of_the_climb)
{
    struct scene *scene = scene_build("@\n");
    scene->hero->stomach = -500;
    scene_refresh(scene);
    scene_press(scene, "ea");
    assert_between(scene->hero->stomach, 1099, 1498);
    scene_use(scene, 'e', "cave plum", "");
    assert_int_equal(scene->hero->stomach, 1999);

    scene_give(scene, "Amulet of Yendor");
    for (const int *depth = (const int[]){9, 8, -9, -8, 7, 0}; *depth; depth++) {
        scene->hero->stomach = 10;
        arrival_at_depth(scene->game, abs(*depth));
        assert_int_equal(scene->hero->stomach, *depth > 0 ? 1300 : 10);
    }
}

TEST(a_confused_hero_mostly_steps_at_random)
{
    struct scene *scene = scene_build(ROOM("...@..."));
    int as_meant = 0;
    scene->body->conditions[CONDITION_CONFUSED] = FOREVER;
    for (int try = 0; try < 400; try++) {
        scene->body->at = (struct point){4, 2};
        scene_refresh(scene);
        scene_press(scene, "l");
        as_meant += point_equal(scene->body->at, (struct point){5, 2});
    }
    assert_between(as_meant, 90, 150);
}

static struct scene *trapped(const char *picture, enum trap_id kind, int seed)
{
    struct scene *scene = scene_build_seeded(picture, seed);
    scene->game->traps->kind = kind;
    scene->game->traps->has_kind = true;
    return scene;
}

static struct scene *hero_springs(enum trap_id kind, int seed)
{
    struct scene *scene = trapped(ROOM("..@^..."), kind, seed);
    scene_press(scene, "l");
    assert_true(scene_said(scene)[0]);
    return scene;
}

/* A zombie walks on to the trap at 4,2, in full view. */
static struct scene *monster_springs(enum trap_id kind, int seed)
{
    struct scene *scene = trapped(ROOM("@..^Z.."), kind, seed);
    struct character *zombie = scene_dummy(scene, 'Z');
    zombie->ai.inertia = 0;
    zombie->ai.heading = WEST;
    scene_toughen(scene, zombie);
    scene_press(scene, ".");
    assert_silent(scene);
    assert_true(space_at(scene->game, (struct point){4, 2})->flags & SPACE_HIDDEN);
    return scene;
}

TEST(a_traps_kind_is_rolled_by_weight_when_sprung_and_then_kept)
{
    int counts[TRAP_KIND_COUNT] = {0};
    struct scene *scene = scene_build(ROOM("@..^..."));
    struct game *game = scene->game;
    assert_false(game->traps->has_kind);
    for (int try = 0; try < 2000; try++) {
        game->level->depth = try < 1000 ? 1 : DUNGEON_DEPTH;
        game->traps->has_kind = false;
        struct character *victim = monster_add(game, &game->rng, MONSTER_KESTREL, game->traps->at);
        trap_spring(game, victim);
        counts[game->traps->kind] += try < 1000;
        assert_true(try < 1000 || game->traps->kind != TRAP_TRAPDOOR);
        if (!victim->gone)
            monster_remove(game, victim);
        monsters_sweep(game);
    }
    for (int kind = 0; kind < TRAP_KIND_COUNT; kind++)
        assert_between(counts[kind], trap_kinds[kind].weight * 7, trap_kinds[kind].weight * 13);

    scene = hero_springs(TRAP_RUST, 1);
    scene_press(scene, "l^");
    assert_said(scene, "To the west is a rust trap.");
    assert_contains(scene_map(scene), "|...^@..|");
    scene_press(scene, "h");
    assert_contains(scene_status(scene), "Arm: 2");
}

TEST(a_trap_that_is_only_found_keeps_its_kind_secret)
{
    struct scene *scene = trapped(ROOM("..@^..."), TRAP_BEAR, 1);
    scene_press(scene, "^");
    assert_said(scene, "no trap");
    scene_press_until(scene, "s", "You find a trap");
    scene_press(scene, "^");
    assert_said(scene, "a trap of some kind");
}

TEST(an_arrow_trap_does_one_damage_or_leaves_an_arrow)
{
    int hits = 0;
    for (int seed = 0; seed < 100; seed++) {
        struct scene *scene = seed % 2 ? hero_springs(TRAP_ARROW, seed) : monster_springs(TRAP_ARROW, seed);
        const struct character *victim = seed % 2 ? scene->body : scene_monster(scene, 'Z');
        const struct item_list *floor = &scene->game->floor;
        assert_int_equal(victim->max_hit_points - victim->hit_points + floor->count, 1);
        if (floor->count)
            assert_between(point_range(floor->items->at, victim->at), 1, 2);
        hits += floor->count == 0;
    }
    assert_between(hits, 35, 65);
}

TEST(a_bear_trap_holds_for_three_turns)
{
    struct scene *scene = hero_springs(TRAP_BEAR, 1);
    scene_press(scene, "lll");
    assert_at(scene->body, 4, 2);
    scene_press(scene, "l");
    assert_at(scene->body, 5, 2);

    scene = monster_springs(TRAP_BEAR, 1);
    scene_press(scene, "...");
    assert_at(scene_monster(scene, 'Z'), 4, 2);
    scene_press(scene, ".");
    assert_at(scene_monster(scene, 'Z'), 3, 2);
}

TEST(sleeping_gas_takes_five_turns)
{
    assert_int_equal(hero_springs(TRAP_SLEEPING_GAS, 1)->game->turns, 1 + 5);
    assert_int_equal(scene_monster(monster_springs(TRAP_SLEEPING_GAS, 1), 'Z')->conditions[CONDITION_PARALYSED], 5);
}

TEST(a_poison_dart_must_get_past_armour)
{
    int hurt = 0, weakened = 0, monsters_hurt = 0;
    for (int seed = 0; seed < 200; seed++) {
        struct scene *scene = hero_springs(TRAP_POISON_DART, seed);
        assert_between(scene->body->hit_points, 8, 12);
        hurt += scene->body->hit_points < 12;
        weakened += hero_strength(scene->hero) == 15;
        monsters_hurt += scene_monster(monster_springs(TRAP_POISON_DART, seed), 'Z')->hit_points < 5000;
    }
    assert_between(hurt, 50, 90);
    assert_between(weakened, hurt / 2, hurt * 8 / 10);
    assert_between(monsters_hurt, 110, 150);
}

TEST(a_trapdoor_drops_the_hero_and_swallows_a_monster)
{
    assert_contains(scene_status(hero_springs(TRAP_TRAPDOOR, 1)), "Level: 2");
    struct scene *scene = monster_springs(TRAP_TRAPDOOR, 1);
    assert_null(scene_find(scene, 'Z'));
    assert_contains(scene_status(scene), "Exp: 1/0");
}

TEST(a_teleport_trap_moves_whoever_steps_on_it)
{
    struct point trap = {4, 2};
    assert_false(point_equal(hero_springs(TRAP_TELEPORT, 1)->body->at, trap));
    assert_false(point_equal(scene_monster(monster_springs(TRAP_TELEPORT, 1), 'Z')->at, trap));
}

TEST(a_rust_trap_costs_a_point_of_armour)
{
    assert_contains(scene_status(hero_springs(TRAP_RUST, 1)), "Arm: 3");
    assert_int_equal(scene_monster(monster_springs(TRAP_RUST, 1), 'Z')->armour, 1);
}

TEST(an_oddity_is_harmless)
{
    assert_contains(scene_status(hero_springs(TRAP_ODDITY, 1)), "Level: 1  Gold: 0  Hp: 12/12  Str: 16  Arm: 4");
    assert_int_equal(scene_monster(monster_springs(TRAP_ODDITY, 1), 'Z')->hit_points, 5000);
}
