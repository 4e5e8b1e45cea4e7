/* Every kind of item, on the hero and, where it applies, on a monster. */
#include <limits.h>

#include "common/memory.h"
#include "game/perception/naming.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/combat.h"
#include "game/rules/items/item.h"
#include "game/rules/items/kinds.h"
#include "game/rules/items/pack.h"
#include "scene.h"

#define ROOM(row)                                                                                                      \
    "-----------\n"                                                                                                    \
    "|.........|\n"                                                                                                    \
    "|" row "|\n"                                                                                                      \
    "|.........|\n"                                                                                                    \
    "-----------\n"

#define NEXT_DOOR                                                                                                      \
    "-----  -------\n"                                                                                                 \
    "|.@.+##&_!:*Y|\n"                                                                                                 \
    "-----  |^_)__|\n"                                                                                                 \
    "       -------\n"

static struct scene *alone(void)
{
    return scene_build(ROOM("....@...."));
}

/* A yeti that cannot move or be killed, and cannot be missed, stands 4 to the east. */
static struct scene *range(void)
{
    struct scene *scene = scene_build(ROOM("@...Y...."));
    struct character *yeti = scene_dummy(scene, 'Y');
    yeti->conditions[CONDITION_STUCK] = FOREVER;
    yeti->armour = 0;
    scene->body->level = 10;
    scene_toughen(scene, yeti);
    return scene;
}

static struct scene *next_door(void)
{
    struct scene *scene = scene_build(NEXT_DOOR);
    scene_dummy(scene, 'Y');
    return scene;
}

static struct scene *use(struct scene *scene, char command, const char *name, const char *more, bool learnt)
{
    scene_use(scene, command, name, more);
    assert_true(scene_said(scene)[0]);
    assert_int_equal(scene_knows(scene, name), learnt);
    return scene;
}

static struct scene *quaff(struct scene *scene, const char *kind, bool learnt)
{
    return use(scene, 'q', test_format("potion of %s", kind), "", learnt);
}

static struct character *splash(struct scene *scene, const char *kind, bool learnt)
{
    return scene_monster(use(scene, 't', test_format("potion of %s", kind), "l", learnt), 'Y');
}

static struct scene *read_out(struct scene *scene, const char *kind, bool learnt)
{
    return use(scene, 'r', test_format("scroll of %s", kind), "", learnt);
}

static struct scene *zap(struct scene *scene, const char *kind, bool learnt)
{
    return use(scene, 'z', test_format("wand of %s", kind), "l", learnt);
}

static struct scene *put_on(struct scene *scene, const char *kind, int plus)
{
    struct item *ring = scene_give(scene, test_format("ring of %s", kind));
    ring->plus = plus;
    scene_press(scene, test_format("P%c", ring->letter));
    return scene;
}

static int damage_to(const struct character *who)
{
    return who->max_hit_points - who->hit_points;
}

TEST(healing_heals_and_raises_the_maximum_on_overflow)
{
    struct scene *scene = alone();
    scene->body->hit_points = 1;
    assert_between(quaff(scene, "healing", true)->body->hit_points, 2, 5);
    assert_contains(scene_status(quaff(alone(), "healing", true)), "Hp: 13/13");

    scene = range();
    scene_monster(scene, 'Y')->hit_points = 1;
    assert_between(splash(scene, "healing", true)->hit_points, 1 + 4, 1 + 16);
}

TEST(extra_healing_also_cures_hallucination)
{
    struct scene *scene = alone();
    scene->body->level = 10;
    scene->body->conditions[CONDITION_HALLUCINATING] = scene->body->conditions[CONDITION_BLIND] = 500;
    assert_contains(scene_status(quaff(scene, "extra healing", true)), "Hp: 14/14");
    assert_int_equal(conditions_of(scene->body), 0);
    assert_between(splash(range(), "extra healing", true)->max_hit_points, 5001, 5002);
}

TEST(strength_is_gained_lost_and_restored)
{
    struct scene *scene = quaff(alone(), "restore strength", false);
    assert_contains(scene_status(quaff(scene, "gain strength", true)), "Str: 17 ");
    assert_between(hero_strength(quaff(scene, "poison", true)->hero), 14, 16);
    assert_contains(scene_status(quaff(scene, "restore strength", true)), "Str: 17 ");

    assert_int_equal(splash(range(), "gain strength", true)->damage_bonus, 1);
    assert_between(damage_to(splash(range(), "poison", true)), 2, 12);
}

TEST(raise_level_raises_a_level)
{
    assert_contains(scene_status(quaff(alone(), "raise level", true)), "Exp: 2/10");
    struct character *yeti = splash(range(), "raise level", true);
    assert_int_equal(yeti->level, 5);
    assert_between(yeti->max_hit_points, 5001, 5008);
}

TEST(haste_gives_two_actions_a_turn_and_a_second_dose_a_faint)
{
    struct scene *scene = quaff(alone(), "haste", true);
    scene_press(scene, "....");
    assert_int_equal(scene->game->turns, 2);
    quaff(scene, "haste", true);
    assert_between(scene->game->turns, 3 + 1, 3 + 7);
    assert_int_equal(conditions_of(scene->body), 0);
    assert_between(splash(range(), "haste", true)->conditions[CONDITION_HASTED], 3, 6);
}

TEST(hulk_makes_every_blow_kill_for_fifteen_turns)
{
    struct scene *scene = quaff(range(), "hulk", true);
    scene_press(scene, "llll");
    assert_said(scene, "You kill the yeti.");
    scene_press(scene, "99.");
    assert_int_equal(scene->game->turns, 1 + 15);

    scene = range();
    struct character *yeti = splash(scene, "hulk", true);
    scene_set_armour(scene, 50);
    for (int blow = 0; blow < 20; blow++)
        assert_true(combat_lands(scene->game, yeti, 0, scene->body));
}

TEST(see_invisible_is_learnt_only_by_seeing_something)
{
    assert_lacks(scene_status(quaff(alone(), "see invisible", false)), "nvisible");
    struct scene *scene = scene_build(ROOM("@......P."));
    scene_dummy(scene, 'P');
    assert_contains(scene_map(quaff(scene, "see invisible", true)), "P");

    scene = range();
    scene_monster(scene, 'Y')->conditions[CONDITION_BLIND] = 40;
    assert_false(character_is(splash(scene, "see invisible", true), CONDITION_BLIND));
}

TEST(detect_monsters_shows_them_for_twenty_turns)
{
    quaff(alone(), "detect monsters", false);
    struct scene *scene = quaff(next_door(), "detect monsters", true);
    scene_press(scene, "19.");
    assert_contains(scene_map(scene), "|.@.+       Y\n");
    scene_press(scene, ".");
    assert_lacks(scene_map(scene), "Y");
}

TEST(each_detection_shows_its_own_items_and_says_when_there_are_none)
{
    assert_contains(scene_map(quaff(next_door(), "detect magic", true)), "|.@.+    !\n-----\n");
    assert_contains(scene_map(read_out(next_door(), "food detection", true)), "|.@.+     :\n");
    assert_contains(scene_map(read_out(next_door(), "gold detection", true)), "|.@.+      *\n");
    quaff(alone(), "detect magic", false);
    assert_said(read_out(alone(), "food detection", false), "nothing to work on");
    assert_said(read_out(alone(), "gold detection", false), "nothing to work on");
}

TEST(levitation_passes_over_traps_items_and_stairs)
{
    struct scene *scene = quaff(scene_build(ROOM("@^*%.....")), "levitation", true);
    scene_press(scene, "ll,l>");
    assert_contains(scene_status(scene), "Level: 1  Gold: 0");
    assert_contains(scene_map(scene), "|..*@.....|");
    assert_int_equal(splash(range(), "levitation", true)->conditions[CONDITION_LEVITATING], 29);
}

TEST(the_bad_potions_give_their_conditions)
{
    static const struct {
        const char *kind;
        enum condition on_hero, on_monster;
        int hero_turns, monster_turns;
    } cases[] = {
        {"confusion", CONDITION_CONFUSED, CONDITION_CONFUSED, 20, 20},
        {"hallucination", CONDITION_HALLUCINATING, CONDITION_CONFUSED, 150, 50},
        {"blindness", CONDITION_BLIND, CONDITION_BLIND, 50, 50},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(quaff(alone(), cases[i].kind, true)->body->conditions[cases[i].on_hero], cases[i].hero_turns);
        assert_int_equal(splash(range(), cases[i].kind, true)->conditions[cases[i].on_monster],
                         cases[i].monster_turns - 1);
    }
    assert_between(quaff(alone(), "paralysis", true)->game->turns, 1 + 3, 1 + 5);
    assert_between(splash(range(), "paralysis", true)->conditions[CONDITION_PARALYSED], 2, 4);
    assert_int_equal(quaff(quaff(alone(), "confusion", true), "confusion", true)->body->conditions[CONDITION_CONFUSED],
                     39);
}

TEST(a_thrown_potion_teaches_nothing_unless_its_effect_is_seen)
{
    quaff(alone(), "water", true);
    static const char *const idle[] = {"water", "restore strength", "detect monsters", "detect magic"};
    for (size_t i = 0; i < COUNT_OF(idle); i++)
        assert_true(splash(range(), idle[i], false)->ai.aggressive);

    struct scene *scene = range();
    scene->body->conditions[CONDITION_BLIND] = 9;
    assert_true(character_is(splash(scene, "confusion", false), CONDITION_CONFUSED));
    scene = use(alone(), 't', "potion of poison", "l", false);
    assert_int_equal(scene->game->floor.count, 0);
}

TEST(identify_reveals_any_one_item_and_escape_keeps_the_scroll)
{
    assert_said(read_out(alone(), "identify", true), "nothing to work on");
    struct scene *scene = alone();
    scene_give(scene, "wand of cold");
    read_out(scene, "identify", true);
    assert_lacks(scene_panel(scene), "mace");
    scene_press(scene, "<escape>");
    assert_int_equal(scene->game->turns, 1); /* For making it out. */
    scene_press(scene, "rg<escape>rgf");
    assert_said(scene, "of cold [5 charges] (f).");
    assert_null(pack_find(scene->hero, 'g'));
    assert_int_equal(scene->game->turns, 2);
}

TEST(enchanting_improves_and_uncurses)
{
    struct scene *scene = alone();
    pack_find(scene->hero, 'b')->cursed = pack_find(scene->hero, 'c')->cursed = true;
    scene_press(read_out(read_out(scene, "enchant weapon", true), "enchant armour", true), "i");
    assert_contains(scene_panel(scene), "b) +2 ring mail [5] (worn)\nc) a +1,+2 mace (wielded)\n");
    scene_press(scene, "<escape>");
    assert_true(pack_find(read_out(scene, "protect armour", true)->hero, 'b')->rustproof);

    scene = alone();
    scene_press(scene, "Twc");
    assert_said(read_out(scene, "enchant weapon", true), "nothing to work on");
    assert_said(read_out(scene, "enchant armour", true), "nothing to work on");
    read_out(scene, "protect armour", false);
}

TEST(a_curse_shows_when_it_is_tried_and_holds_until_it_is_removed)
{
    struct scene *scene = read_out(alone(), "remove curse", false);
    scene_give(scene, "spear")->cursed = true;
    scene_press(scene, "wf");
    assert_lacks(scene_said(scene), "cursed");
    int turns = scene->game->turns;
    scene_press(scene, "wcdftfli");
    assert_contains(scene_panel(scene), "f) a cursed spear (wielded)");
    assert_int_equal(scene->game->turns, turns + 1); /* Only finding out takes time. */
    scene_press(scene, "<escape>");
    scene_press(read_out(scene, "remove curse", true), "wc");
    assert_said(scene, "You take up a +1,+1 mace.");
}

TEST(light_fills_a_dark_room_and_leaves_hallways_alone)
{
    static const char dark[] = "-------\n"
                               "|@___!+##\n"
                               "-------\n";
    assert_contains(scene_map(read_out(scene_build(dark), "light", true)), "-------\n|@...!+\n");
    assert_contains(scene_map(zap(scene_build(dark), "light", true)), "-------\n|@...!+\n");
    assert_map(read_out(scene_build("@####\n"), "light", true), "@#\n");
}

TEST(magic_mapping_shows_all_but_floors_and_what_is_on_them)
{
    assert_map(read_out(next_door(), "magic mapping", true), "-----  -------\n"
                                                             "|.@.+##+     |\n"
                                                             "-----  |^    |\n"
                                                             "       -------\n");
}

TEST(confuse_monster_charges_one_hit)
{
    struct scene *scene = read_out(range(), "confuse monster", true);
    scene_toughen(scene, scene->body);
    scene_press(scene, "lllll");
    assert_int_equal(scene_monster(scene, 'Y')->conditions[CONDITION_CONFUSED], 18);
}

TEST(hold_monster_lasts_until_an_attack)
{
    read_out(range(), "hold monster", false);
    struct scene *scene = scene_build(ROOM("@.Z......"));
    struct character *zombie = scene_monster(scene, 'Z');
    scene_toughen(scene, zombie);
    scene_press(read_out(scene, "hold monster", true), "99.99.l");
    assert_at(zombie, 3, 2);
    assert_true(character_is(zombie, CONDITION_PARALYSED));
    scene_press(scene, "l");
    assert_false(character_is(zombie, CONDITION_PARALYSED));
}

TEST(scare_monster_wards_its_space_and_can_be_picked_up_once)
{
    read_out(alone(), "scare monster", false);
    struct scene *scene = scene_build(ROOM("@.......T"));
    scene_lay(scene, "scroll of scare monster", 2, 2);
    scene_press(scene, "ldf");
    scene_press(scene, "..............................");
    assert_silent(scene);
    assert_int_equal(point_range(scene_monster(scene, 'T')->at, scene->body->at), 1);
    scene_toughen(scene, scene->body);
    scene_press(scene, ",");
    assert_said(scene, "falls to dust");
    assert_null(pack_find(scene->hero, 'f'));
}

TEST(banishment_clears_the_room_for_no_experience)
{
    struct scene *scene = read_out(range(), "banishment", true);
    assert_int_equal(scene->game->monster_count + scene->hero->experience, 0);
    assert_non_null(scene_find(read_out(next_door(), "banishment", false), 'Y'));
}

TEST(teleportation_frees_from_a_grip_and_a_bear_trap)
{
    struct scene *scene = scene_build("@F ...\n");
    scene_monster(scene, 'F')->ai.grip = 1;
    scene->body->conditions[CONDITION_STUCK] = 3;
    assert_between(read_out(scene, "teleportation", true)->body->at.x, 3, 5);
    assert_null(hero_gripper(scene->game, scene->hero));
    assert_int_equal(conditions_of(scene->body), 0);
}

TEST(the_bad_scrolls_summon_aggravate_and_lull)
{
    assert_int_equal(read_out(alone(), "create monster", true)->game->monster_count, 1);
    assert_int_equal(read_out(scene_build("@\n"), "create monster", false)->game->monster_count, 0);
    assert_true(scene_monster(read_out(next_door(), "aggravate monsters", true), 'Y')->ai.hunting);
    assert_between(read_out(alone(), "sleep", true)->game->turns, 1 + 4, 1 + 8);
    assert_int_equal(read_out(alone(), "blank paper", true)->body->pack.count, 5);
}

TEST(rings_that_change_the_status_line_are_known_at_once)
{
    struct scene *scene = put_on(put_on(alone(), "protection", 2), "add strength", -1);
    assert_said(scene, "a -1 ring of add strength");
    assert_contains(scene_status(scene), "Str: 15  Arm: 6");
    assert_said(put_on(scene, "adornment", 0), "Each hand has its ring");
    scene_press(scene, "RfPh");
    assert_contains(scene_status(scene), "Str: 15  Arm: 4");
    assert_false(scene_knows(scene, "ring of adornment"));
}

TEST(rings_of_dexterity_and_damage_help_in_melee)
{
    struct scene *scene = put_on(put_on(range(), "dexterity", 50), "increase damage", 100);
    struct character *yeti = scene_monster(scene, 'Y');
    yeti->armour = 40;
    for (int blow = 0; blow < 10; blow++)
        combat_strike(scene->game, scene->body, yeti);
    assert_between(damage_to(yeti), 10 * 104, 10 * 110);
}

TEST(rings_that_guard_are_known_when_they_do)
{
    struct scene *scene = put_on(put_on(alone(), "sustain strength", 0), "maintain armour", 0);
    assert_false(scene_knows(scene, "ring of sustain strength") || scene_knows(scene, "ring of maintain armour"));
    character_rust(scene->game, scene->body);
    assert_contains(scene_status(quaff(scene, "poison", true)), "Str: 16  Arm: 4");
    assert_true(scene_knows(scene, "ring of sustain strength") && scene_knows(scene, "ring of maintain armour"));
}

TEST(rings_that_work_each_turn_are_known_when_it_shows)
{
    struct scene *scene = put_on(scene_build(ROOM("@.^......")), "searching", 0);
    scene_press(scene, "l99.");
    assert_said(scene, "So that is a ring of searching.");

    scene = scene_build(ROOM("@......P."));
    scene_dummy(scene, 'P');
    assert_said(put_on(scene, "see invisible", 0), "a ring of see invisible");
    assert_contains(scene_map(scene), "P");

    scene = alone();
    scene->body->hit_points = 1;
    scene_press(put_on(scene, "regeneration", 0), "4.");
    assert_int_equal(scene->body->hit_points, 6);

    scene = put_on(alone(), "teleportation", 0);
    scene_press_until(scene, "99.", "a ring of teleportation");
    assert_true(scene_monster(put_on(next_door(), "aggravate monsters", 0), 'Y')->ai.hunting);
}

TEST(rings_eat)
{
    static const struct {
        const char *kind;
        int least, most;
    } cases[] = {{"adornment", 240, 240}, {"stealth", 480, 480},       {"regeneration", 720, 720},
                 {"dexterity", 300, 340}, {"see invisible", 265, 315}, {"slow digestion", 100, 140}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scene *scene = put_on(alone(), cases[i].kind, 0);
        scene_press(scene, "239.");
        assert_between(1300 - scene->hero->stomach, cases[i].least, cases[i].most);
    }
}

TEST(a_bolt_does_six_dice_and_can_bounce_back_on_the_zapper)
{
    static const char *const kinds[] = {"lightning", "fire", "cold"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct scene *scene = range();
        scene_monster(scene, 'Y')->level = 1;
        pack_find(zap(scene, kinds[i], true)->hero, 'f')->charges = 99;
        scene_monster(scene, 'Y')->hit_points = 5000;
        scene_press_until(scene, "a", "The yeti is blasted");
        assert_between(damage_to(scene_monster(scene, 'Y')), 6, 36);
        assert_int_equal(scene->screen.trail_length, 4);
    }
    struct scene *scene = scene_build("@\n");
    scene->body->hit_points = 1;
    scene_use(scene, 'z', "wand of cold", "l");
    assert_string_equal(scene->screen.ending.cause, "killed by a bolt of frost");
}

TEST(magic_missile_stings)
{
    struct scene *scene = zap(range(), "magic missile", true);
    scene_monster(scene, 'Y')->hit_points = 5000;
    scene_press_until(scene, "a", "is stung");
    assert_between(damage_to(scene_monster(scene, 'Y')), 2, 5);
}

TEST(drain_life_shares_out_half_the_heros_hit_points)
{
    struct scene *scene = scene_build(ROOM("@....Y..Z"));
    scene_toughen(scene, scene_monster(scene, 'Y'));
    scene_toughen(scene, scene_monster(scene, 'Z'));
    assert_int_equal(zap(scene, "drain life", true)->body->hit_points, 6);
    assert_int_equal(damage_to(scene_monster(scene, 'Y')), 3);
    assert_int_equal(damage_to(scene_monster(scene, 'Z')), 3);
    scene->body->hit_points = 1;
    scene_refresh(scene);
    scene_press(scene, "a");
    assert_int_equal(scene->body->hit_points, 1);
    assert_int_equal(pack_find(scene->hero, 'f')->charges, 3);
}

TEST(polymorph_changes_the_kind_and_keeps_the_pack)
{
    struct scene *scene = range();
    struct character *monster = scene->game->monsters[0];
    item_list_add(&monster->pack, item_make(scene->game, CATEGORY_FOOD, FOOD_RATION, 1));
    zap(scene, "polymorph", true);
    assert_int_not_equal(monster->kind, MONSTER_YETI);
    assert_between(monster->max_hit_points, monster->level, 8 * monster->level);
    assert_int_equal(monster->pack.count, 1);
}

TEST(wands_slow_hasten_hide_and_cancel_for_good)
{
    assert_int_equal(zap(range(), "slow monster", true)->game->monsters[0]->conditions[CONDITION_SLOWED], FOREVER);
    assert_int_equal(zap(range(), "haste monster", true)->game->monsters[0]->conditions[CONDITION_HASTED], FOREVER);
    struct scene *scene = zap(range(), "invisibility", true);
    assert_lacks(scene_map(scene), "Y");
    assert_contains(scene_map(zap(scene, "cancellation", true)), "Y");
    assert_true(scene->game->monsters[0]->ai.cancelled);
}

TEST(wands_send_monsters_away_and_fetch_them)
{
    struct scene *scene = scene_build("@Y  ...\n");
    assert_between(zap(scene, "teleport away", true)->game->monsters[0]->at.x, 4, 6);
    scene = range();
    scene_toughen(scene, scene->body);
    assert_at(zap(scene, "teleport to", true)->game->monsters[0], 2, 2);
}

TEST(a_zap_angers_and_spends_a_charge_whatever_it_does)
{
    struct scene *scene = zap(range(), "nothing", false);
    assert_true(scene->game->monsters[0]->ai.aggressive);
    scene_press(scene, "aaaa");
    assert_lacks(scene_said(scene), "no charge");
    scene_press(scene, "a");
    assert_said(scene, "no charge left");
    zap(alone(), "polymorph", false);
}

/* The least and the most that those keys did to the yeti, in many tries. */
static struct range damage_range(struct scene *scene, const char *keys)
{
    struct range seen = {INT_MAX, 0};
    struct character *yeti = scene_monster(scene, 'Y');
    for (int try = 0; try < 150; try++) {
        yeti->hit_points = yeti->max_hit_points;
        yeti->conditions[CONDITION_PARALYSED] = 9;
        scene_press(scene, keys);
        seen = (struct range){int_min(seen.least, damage_to(yeti)), int_max(seen.most, damage_to(yeti))};
    }
    return seen;
}

static struct item *give_many(struct scene *scene, int kind)
{
    int count = weapon_kinds[kind].found.most ? 999 : 1;
    struct item *item = pack_add(scene->game, scene->hero, item_make(scene->game, CATEGORY_WEAPON, kind, count));
    scene_refresh(scene);
    return item;
}

TEST(each_weapon_does_its_damage_wielded_and_thrown)
{
    static const int most[WEAPON_COUNT][2] = {{8, 3}, {12, 2}, {16, 2}, {6, 6}, {6, 4}, {1, 1}, {1, 1}, {1, 3}, {2, 8}};
    for (int kind = 0; kind < WEAPON_COUNT; kind++) {
        struct scene *scene = range();
        char letter = give_many(scene, kind)->letter;
        scene_press(scene, test_format("t%cl", letter));
        assert_between(damage_to(scene_monster(scene, 'Y')), 1 + 1, most[kind][1] + 1);
        assert_int_equal(scene->game->floor.count, weapon_kinds[kind].found.most ? 0 : 1);
        scene->hero->options = OPTION_NO_AUTO_PICKUP;

        scene_monster(scene, 'Y')->conditions[CONDITION_PARALYSED] = 9;
        scene_press(scene, test_format("w%clll", give_many(scene, kind)->letter));
        assert_between(damage_range(scene, "l").most, most[kind][0], most[kind][0] + 1);
    }
}

TEST(an_arrow_needs_a_bow_and_a_miss_lands_nearby)
{
    struct scene *scene = range();
    give_many(scene, WEAPON_ARROW);
    assert_int_equal(damage_range(scene, "tel").most, 1 + 1);
    scene_press(scene, "wd");
    struct range shots = damage_range(scene, "tel");
    assert_int_equal(shots.least, 2 + 1);
    assert_int_equal(shots.most, 6 + 1);

    scene = scene_build("-------\n"
                        "|@....+##\n"
                        "-------\n");
    scene_press(scene, "telaa");
    assert_contains(scene_map(scene), "|@..))+");
    assert_int_equal(scene->game->floor.count, 3);
}

TEST(bare_hands_staves_and_wands_do_their_damage)
{
    struct scene *scene = range();
    scene_monster(scene, 'Y')->conditions[CONDITION_PARALYSED] = 9;
    scene_press(scene, "wclll");
    assert_int_equal(damage_range(scene, "l").most, 4 + 1);
    scene_use(scene, 'w', "wand of light", "");
    scene->game->knowledge[CATEGORY_WAND][WAND_LIGHT].variation = 1;
    scene_refresh(scene);
    assert_int_equal(damage_range(scene, "l").most, 6 + 1);
    scene->game->knowledge[CATEGORY_WAND][WAND_LIGHT].variation = 0;
    scene_refresh(scene);
    assert_int_equal(damage_range(scene, "l").most, 1 + 1);
}

TEST(armour_takes_two_turns_each_way_and_is_known_once_worn)
{
    static const int values[ARMOUR_COUNT] = {2, 3, 3, 4, 5, 6, 6, 7};
    for (int kind = 0; kind < ARMOUR_COUNT; kind++) {
        struct scene *scene = alone();
        scene_give(scene, armour_kinds[kind].name)->plus = 1;
        scene_press(scene, "Wf");
        assert_said(scene, test_format("+1 %s [%d]", armour_kinds[kind].name, values[kind] + 1));
        assert_contains(scene_status(scene), test_format("Arm: %d", values[kind] + 1));
        assert_int_equal(scene->game->turns, 4);
    }
}

TEST(like_items_stack_and_every_item_keeps_its_letter)
{
    struct scene *scene = scene_build(ROOM("@:!!)...."));
    scene_press(scene, "lll");
    assert_said(scene, "You have 2 rations (a).");
    assert_int_equal(pack_find(scene->hero, 'f')->count, 2);
    scene_press(scene, "ddlh");
    assert_said(scene, "You have a mace (g).");
    assert_said(scene, "short bow (d).");
}

TEST(a_full_pack_takes_only_gold_and_what_stacks)
{
    struct scene *scene = scene_build(ROOM("@)*:....."));
    while (scene->body->pack.count < PACK_SIZE)
        scene_give(scene, "spear");
    scene_press(scene, "llll");
    assert_said(scene, "no room for a mace");
    assert_contains(scene_map(scene), "|.)..@....|");
}

TEST(an_unknown_kind_has_its_categorys_colour_and_can_be_named)
{
    struct scene *scene = scene_build(ROOM("@..!....."));
    assert_int_equal(scene_style(scene, 4, 2), item_categories[CATEGORY_POTION].colour);
    scene_use(scene, 'c', "potion of healing", "goox<backspace>dd<ctrl-h> é<enter>");
    assert_said(scene, "potion called \"good é\" (f).");
    scene_press(scene, "D");
    assert_contains(scene_panel(scene), "called \"good");
    assert_lacks(scene_panel(scene), "healing");
    scene_press(scene, " qfD");
    assert_contains(scene_panel(scene), test_format("Potions: 1 of %d known", POTION_COUNT));
    assert_contains(scene_panel(scene), "healing");
    assert_int_equal(scene_style(scene, 4, 2), potion_kinds[POTION_HEALING].colour);
}

TEST(every_kind_has_a_name_and_a_look_of_its_own)
{
    struct game *game = alone()->game, *other = scene_build_seeded("@\n", 2)->game;
    int differences = 0;
    for (enum category category = 0; category < CATEGORY_COUNT; category++)
        for (int kind = 0; kind < item_categories[category].kind_count; kind++) {
            struct item item = {.category = category, .kind = kind, .count = 1}, found;
            struct phrase name = item_kind_name(category, kind);
            assert_true(item_kind_find(name.text, &found.category, &found.kind));
            assert_true(found.category == category && found.kind == kind && strlen(name.text) < POPULATION_NAME_SIZE);
            for (found.kind = 0; found.kind < kind; found.kind++)
                assert_string_not_equal(naming_item(game, &item).text, naming_item(game, &found).text);
            differences += strcmp(naming_item(game, &item).text, naming_item(other, &item).text) != 0;
        }
    assert_true(differences > 50);
}
