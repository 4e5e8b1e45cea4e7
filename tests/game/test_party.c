/* Parties: their time, their stairs, and what friends do for each other. */
#include "common/memory.h"
#include "game/perception/describe.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/item.h"
#include "game/rules/items/pack.h"
#include "game/rules/party/presence.h"
#include "game/rules/turn.h"
#include "game/rules/world/arrival.h"
#include "game/rules/world/discovery.h"
#include "scene.h"
#include "troupe.h"

enum { ADA, BEA, CAL };

static struct scene *scene;
static struct troupe troupe;
static struct hero *ada, *bea, *cal;

static void free_troupe(void *unused)
{
    (void)unused;
    troupe_free(&troupe);
    troupe = (struct troupe){0};
}

/* For after the game has been changed by hand. */
static void refresh(void)
{
    EACH_HERO (hero, scene->game)
        discovery_refresh(scene->game, hero);
    turn_settle_party(scene->game, 0);
    troupe_take_up(&troupe, scene->game);
}

/* In the picture Ada is @, Bea is 2 and Cal is 3. */
static struct game *party_in(const char *picture)
{
    char *plain = test_format("%s", picture);
    struct point places[GAME_MOST_HEROES], at = {0, 0};
    int count = 1;
    for (char *glyph = plain; *glyph; glyph++) {
        if (*glyph == '2' || *glyph == '3') {
            places[*glyph - '1'] = at;
            *glyph = glyph[-1] == '#' || glyph[1] == '#' ? '#' : '.';
            count++;
        }
        at = *glyph == '\n' ? (struct point){0, at.y + 1} : (struct point){at.x + 1, at.y};
    }
    scene = scene_build(plain);
    struct game *game = scene->game;
    strcpy(game->heroes->name, "Ada");
    for (int seat = 1; seat < count; seat++) {
        game_join(game, &(struct game_setup){.name = seat == BEA ? "Bea" : "Cal"});
        game->heroes[seat].body.at = places[seat];
    }
    scene->hero = ada = game->heroes, bea = ada + BEA, cal = ada + CAL;
    scene->body = &ada->body;
    EACH_HERO (hero, game)
        hero->hints = 0;
    test_defer(free_troupe, NULL);
    refresh();
    return game;
}

static void press(int seat, const char *keys)
{
    struct bytes script = bytes_of(keys);
    for (struct chord chord; chord_take(&script, &chord);)
        troupe_press(&troupe, seat, chord);
}

static void happen(int seat, enum game_event event)
{
    troupe_press(&troupe, seat, (struct chord){event});
}

static void toughen(struct character *who)
{
    who->hit_points = who->max_hit_points = 1000;
}

/* Makes the monster hostile, and all of them hard to kill. */
static struct character *fight_with(char letter)
{
    struct character *monster = scene_monster(scene, letter);
    monster->ai.aggressive = true;
    toughen(monster);
    EACH_HERO (hero, scene->game)
        toughen(&hero->body);
    refresh();
    return monster;
}

static char give(struct hero *hero, const char *name)
{
    struct item item;
    REQUIRE(item_kind_find(name, &item.category, &item.kind));
    char letter = pack_add(scene->game, hero, item_make(scene->game, item.category, item.kind, 1))->letter;
    refresh();
    return letter;
}

static const char *heard(int seat)
{
    const char *all = "";
    for (int i = 0; i < troupe.screens[seat].message_count; i++)
        all = test_format("%s%s\n", all, troupe.screens[seat].messages[i].text);
    return all;
}

static const char *last_flag(int seat)
{
    const struct status *status = &troupe.screens[seat].status;
    return status->fields[status->count - 1].value;
}

static const struct friend_fact *first_friend(int seat)
{
    return troupe.screens[seat].facts.lists[FACT_FRIENDS].friends;
}

#define BRAWL "-------\n|.@Z2.|\n|.....|\n-------\n"
#define APART "-----      -----\n|@..+######+.2.|\n|.%.|      |...|\n-----      -----\n"

TEST(apart_nobody_waits_and_a_thinker_is_safe)
{
    struct game *game = party_in("----- -----\n|@..| |2Z.|\n----- -----\n");
    struct character *zombie = fight_with('Z');
    press(ADA, "50.");
    assert_int_equal(ada->body.turns, 50);
    assert_int_equal(zombie->turns, 0);
    assert_int_equal(game_seats_awaited(game), 0);
    press(BEA, "lll");
    assert_int_equal(zombie->turns, 3);
}

TEST(in_a_shared_fight_each_moves_once_a_round_in_any_order)
{
    struct game *game = party_in(BRAWL);
    struct character *zombie = fight_with('Z');
    press(ADA, "llll");
    assert_int_equal(ada->body.turns, 1);
    assert_int_equal(zombie->turns, 0);
    assert_int_equal(game_seats_awaited(game), 1 << BEA);
    assert_string_equal(last_flag(ADA), "Waiting for Bea");
    assert_string_equal(last_flag(BEA), "Your move");
    assert_string_equal(first_friend(ADA)->state, "awaited");
    press(ADA, "i");
    assert_non_null(troupe.screens[ADA].panel);

    press(BEA, "hhh");
    assert_int_equal(bea->body.turns, 2);
    assert_int_equal(zombie->turns, 1);
    assert_string_equal(last_flag(BEA), "Waiting for Ada");
}

TEST(a_laggard_is_passed_twice_and_then_lifted_until_a_key)
{
    struct game *game = party_in(BRAWL);
    struct character *zombie = fight_with('Z');
    happen(BEA, GAME_EVENT_PASS);
    assert_int_equal(bea->body.turns, 0);
    for (int round = 1; round <= 3; round++) {
        press(ADA, "l");
        happen(BEA, GAME_EVENT_PASS);
        assert_int_equal(zombie->turns, round);
    }
    assert_int_equal(game_seats_away(game), 1 << BEA);
    press(ADA, "lll");
    assert_int_equal(zombie->turns, 6);
    press(BEA, "x");
    assert_int_equal(game_seats_away(game), 0);
    assert_at(&bea->body, 4, 1);
}

TEST(a_pass_never_kills)
{
    party_in("-----\n|@2D|\n-----\n");
    fight_with('D');
    bea->body.hit_points = 1;
    refresh();
    press(ADA, ".");
    happen(BEA, GAME_EVENT_PASS);
    assert_int_equal(bea->presence, PRESENCE_AWAY);
    assert_int_equal(bea->body.hit_points, 1);
}

TEST(one_who_has_gone_is_no_wall)
{
    party_in("--------\n|@2Z...|\n--------\n");
    struct character *zombie = fight_with('Z');
    happen(BEA, GAME_EVENT_AWAY);
    press(ADA, ".");
    assert_at(zombie, 2, 1);
    happen(BEA, GAME_EVENT_BACK);
    assert_at(&bea->body, 3, 1);
}

TEST(going_and_coming_back_earns_no_blow)
{
    party_in(BRAWL);
    fight_with('Z');
    for (int round = 0; round < 5; round++) {
        press(BEA, "h");
        happen(BEA, GAME_EVENT_AWAY);
        press(ADA, "l");
        happen(BEA, GAME_EVENT_BACK);
    }
    assert_int_equal(bea->body.turns, 1);
}

TEST(going_together_and_coming_back_earns_no_blow)
{
    struct game *game = party_in(BRAWL);
    struct character *zombie = fight_with('Z');
    press(BEA, "h");
    happen(BEA, GAME_EVENT_AWAY);
    happen(ADA, GAME_EVENT_AWAY);
    happen(BEA, GAME_EVENT_BACK);
    assert_int_equal(game_seats_away(game), 1 << ADA | 1 << BEA);
    assert_int_equal(zombie->turns, 0);
    press(BEA, "h");
    assert_int_equal(zombie->turns, 1);
}

/* Over no stretch of it does anybody get two blows ahead of the monster, and one who is away is never touched. */
static void brawl_in_any_order(const char *picture)
{
    static const uint32_t keys[] = {CHORD_TAB,       CHORD_TAB,       CHORD_ESCAPE,
                                    GAME_EVENT_AWAY, GAME_EVENT_BACK, GAME_EVENT_PASS};
    struct game *game = party_in(picture);
    struct character *zombie = fight_with('Z');
    zombie->hit_points = zombie->max_hit_points = NUMBER_LIMIT;
    struct rng rng = rng_stream(1, "order", 0);
    int leads[GAME_MOST_HEROES] = {0};
    for (int step = 0; step < 1000; step++) {
        int seat = rng_below(&rng, game->hero_count), turns = zombie->turns;
        struct chord chord = {keys[rng_below(&rng, COUNT_OF(keys))]};
        bool is_on_map = !hero_is_out(&game->heroes[seat]);
        troupe_press(&troupe, seat, chord);
        leads[seat] += is_on_map && chord.key == CHORD_TAB && game->heroes[seat].this_key.has_acted;
        for (int each = ADA; each <= CAL; each++) {
            leads[each] = int_max(leads[each] - (zombie->turns - turns), 0);
            assert_in_range(leads[each], 0, 1);
        }
    }
    assert_true(zombie->turns > 50);
}

TEST(no_order_of_blows_passes_and_absences_outpaces_a_monster)
{
    brawl_in_any_order("-----\n|@Z2|\n-----\n");
    brawl_in_any_order("-----\n|@Z2|\n|.3.|\n-----\n");
}

TEST(one_who_has_gone_is_harmed_by_nothing_however_long_it_lasts)
{
    struct game *game = party_in(BRAWL);
    fight_with('Z');
    bea->body.hit_points = 1;
    bea->stomach = -800;
    bea->body.conditions[CONDITION_BURNING] = 4;
    refresh();
    press(ADA, "l");
    happen(BEA, GAME_EVENT_AWAY);
    for (int round = 0; round < 60; round++)
        press(ADA, ".");
    assert_int_equal(ada->body.turns, 61);
    assert_int_equal(game_seats_away(game), 1 << BEA);
    assert_int_equal(bea->body.hit_points, 1);
    assert_int_equal(bea->stomach, -800);
}

TEST(a_friend_round_a_corner_cannot_keep_a_monster_still_for_one_who_rests)
{
    party_in("----- ------ ----\n"
             "|@..+ |..2.| |..|\n"
             "|.Z.| ------ ----\n"
             "-----\n");
    struct character *zombie = fight_with('Z');
    zombie->conditions[CONDITION_STUCK] = 100;
    ada->body.hit_points = 500;
    refresh();
    press(ADA, ".");
    character_transport(scene->game, &ada->body, (struct point){15, 1});
    refresh();
    press(BEA, "..");
    assert_ptr_equal(monster_quarry(scene->game, zombie), bea);
    int turns = zombie->turns;
    press(ADA, "20.");
    assert_int_equal(zombie->turns - turns, 19);

    /* Once it has lost them both, the fight is over. */
    bea->body.at = (struct point){14, 1};
    character_transport(scene->game, zombie, (struct point){1, 1});
    refresh();
    press(BEA, ".");
    turns = zombie->turns;
    press(ADA, "20.");
    assert_int_equal(zombie->turns, turns);
}

TEST(a_monster_does_not_waste_its_turns_on_a_warded_hero)
{
    struct game *game = party_in(BRAWL);
    struct character *zombie = fight_with('Z');
    scene_lay(scene, "scroll of scare monster", 2, 1);
    refresh();
    press(ADA, "l");
    press(BEA, "h");
    assert_ptr_equal(monster_quarry(game, zombie), bea);
}

TEST(a_flytrap_that_has_gaped_snaps_at_whoever_stays)
{
    party_in("-------\n|.@F2.|\n-------\n");
    fight_with('F');
    press(ADA, ".");
    press(BEA, "h");
    assert_contains(heard(BEA), "gapes");
    press(ADA, "h");
    press(BEA, "h");
    assert_true(scene_monster(scene, 'F')->ai.grip > 0 || strstr(heard(BEA), "flytrap misses"));
}

TEST(one_who_flees_hurt_cannot_rest_while_a_friend_keeps_the_monster_still)
{
    party_in("----- ----\n|@Z2| |..|\n----- ----\n");
    fight_with('Z');
    ada->body.hit_points = 500;
    refresh();
    press(ADA, "l");
    character_transport(scene->game, &ada->body, (struct point){7, 1});
    refresh();
    press(BEA, "h");
    press(ADA, "99.");
    assert_int_equal(ada->body.turns, 2);
    assert_true(bea->is_awaited);
    press(ADA, ".");
    assert_contains(heard(ADA), "the fight that you left, until you are well");
    press(BEA, "hhhh");
    assert_int_equal(bea->body.turns, 5);
}

TEST(an_archer_out_of_the_fight_has_one_shot_a_round)
{
    party_in("---------------\n|@..........Z2|\n---------------\n");
    fight_with('Z');
    press(ADA, "X");
    for (int shot = 0; shot < 5; shot++)
        press(ADA, "F");
    assert_int_equal(ada->body.turns, 2);
}

TEST(a_helpless_hero_loses_a_turn_a_round_while_friends_fight_on)
{
    party_in(BRAWL);
    struct character *zombie = fight_with('Z');
    press(ADA, test_format("q%c", give(ada, "potion of paralysis")));
    int rounds = 0;
    for (; character_is(&ada->body, CONDITION_PARALYSED); rounds++) {
        assert_int_equal(zombie->turns, rounds);
        press(BEA, "h");
    }
    assert_between(rounds, 3, 5);
}

TEST(a_long_deed_takes_its_rounds)
{
    party_in(BRAWL);
    fight_with('Z');
    press(ADA, "T");
    press(BEA, "h");
    assert_true(ada->awaits);
    press(BEA, "h");
    assert_false(ada->awaits);
    assert_int_equal(ada->body.turns, 2);
}

TEST(one_who_stands_by_holds_nobody_up_and_hurries_nobody)
{
    struct game *game = party_in("--------\n|@.2Z..|\n--------\n");
    struct character *zombie = fight_with('Z');
    press(ADA, "Z");
    assert_int_equal(game_seats_awaited(game), 0);
    press(BEA, "lllll");
    assert_int_equal(zombie->turns, 5);
    game->hulk_mode = game->wizard = true;
    refresh();
    press(BEA, "l");
    assert_false(ada->stands_by);
}

TEST(a_step_changes_places_and_tab_does_not)
{
    party_in("------\n|@2Z.|\n------\n");
    fight_with('Z');
    press(ADA, "<tab>");
    assert_contains(heard(ADA), "You wait behind Bea.");
    press(BEA, ".");
    press(ADA, "l");
    assert_at(&ada->body, 2, 1);
    assert_at(&bea->body, 1, 1);
}

TEST(nobody_is_pushed_at_a_monster_by_a_healthier_friend)
{
    party_in("------\n|@2Z.|\n------\n");
    fight_with('Z');
    ada->body.hit_points = 100;
    refresh();
    press(BEA, "h");
    assert_contains(heard(BEA), "Ada is worse hurt than you");
    assert_int_equal(bea->body.turns, 0);
}

TEST(missiles_and_bolts_go_past_friends)
{
    party_in("----------\n|@2Z.....|\n----------\n");
    struct character *zombie = fight_with('Z');
    zombie->conditions[CONDITION_PARALYSED] = 100;
    char wand = give(ada, "wand of lightning");
    pack_find(ada, wand)->charges = 9;
    refresh();
    for (int round = 0; round < 8; round++) {
        press(ADA, round % 2 ? "tel" : test_format("z%cl", wand));
        press(BEA, ".");
    }
    assert_true(zombie->hit_points < 1000);
    assert_int_equal(bea->body.hit_points, 1000);
}

TEST(a_potion_known_to_heal_is_aimed_at_a_friend_and_any_other_only_if_asked)
{
    party_in("-------\n|@..2.|\n-------\n");
    scene->game->knowledge[CATEGORY_POTION][POTION_HEALING].known = true;
    bea->body.hit_points = 1;
    press(ADA, test_format("t%c", give(ada, "potion of healing")));
    assert_contains(troupe.screens[ADA].prompt, "Enter: Bea");
    press(ADA, "<enter>");
    assert_true(bea->body.hit_points > 1);

    press(ADA, test_format("t%cl", give(ada, "potion of blindness")));
    assert_false(character_is(&bea->body, CONDITION_BLIND));
    press(ADA, test_format("t%c<tab><enter>", give(ada, "potion of blindness")));
    assert_true(character_is(&bea->body, CONDITION_BLIND));
}

TEST(giving_asks_whom_only_when_there_is_a_choice)
{
    party_in("------- ---\n|@..2.| |3|\n------- ---\n");
    press(ADA, "pa");
    assert_int_equal(pack_find(bea, 'a')->count, 2);
    assert_contains(heard(BEA), "Ada gives you a ration (a).");
    press(CAL, "p");
    assert_contains(heard(CAL), "No friend is near enough");
    cal->body.at = (struct point){2, 1};
    refresh();
    press(BEA, "pa3");
    assert_int_equal(pack_find(cal, 'a')->count, 2);
}

TEST(what_one_sees_learns_or_marks_all_have)
{
    party_in("-----      -----\n|@..+######+.2!|\n-----      -----\n");
    assert_int_equal(glyph_code_point(display_map_get(&troupe.screens[ADA].map, (struct point){14, 1})), '!');
    assert_true(glyph_equal(display_map_get(&troupe.screens[ADA].map, bea->body.at), first_friend(ADA)->glyph));
    assert_false(glyph_equal(first_friend(BEA)->glyph, first_friend(ADA)->glyph));
    press(BEA, test_format("q%c", give(bea, "potion of healing")));
    assert_contains(heard(ADA), "Bea has made out a potion of healing.");
    press(BEA, "!l<enter>");
    assert_contains(heard(ADA), "Bea marks a potion of healing.");
    press(ADA, "G2G2");
    assert_at(&ada->body, 12, 1);
    press(ADA, "G!");
    assert_at(&ada->body, 14, 1);
}

TEST(a_name_is_written_as_its_owner_writes_it)
{
    party_in("-----\n|@2.|\n-----\n");
    strcpy(bea->name, "bea");
    press(BEA, "h");
    assert_contains(heard(ADA), "bea changes places with you.");
    assert_contains(describe_space(scene->game, ada, bea->body.at).text, "bea, with");
}

TEST(the_last_to_take_the_stairs_brings_the_party_down)
{
    struct game *game = party_in(APART);
    press(ADA, ">>");
    assert_int_equal(ada->presence, PRESENCE_ON_STAIRS);
    assert_true(point_equal(troupe.screens[ADA].focus, bea->body.at));
    press(ADA, ".");
    assert_int_equal(ada->presence, PRESENCE_ON_MAP);
    press(ADA, ">");
    press(BEA, ">");
    assert_int_equal(game->level->depth, 1);
    press(BEA, ">");
    assert_int_equal(game->level->depth, 2);
    assert_int_equal(point_range(ada->body.at, bea->body.at), 1);
}

TEST(nobody_need_wait_on_the_stairs)
{
    struct game *game = party_in(APART);
    press(BEA, "i");
    press(ADA, ">>>");
    assert_contains(heard(ADA), "Bring Bea along now");
    press(ADA, ">");
    assert_int_equal(game->level->depth, 2);
    assert_null(troupe.screens[BEA].panel);
    assert_true(game_voids(game, BEA, game->step - 1));
}

TEST(a_trapdoor_takes_only_the_last_on_the_map)
{
    struct game *game = party_in("------\n|@^.2|\n------\n");
    game->traps[0] = (struct trap){game->traps[0].at, TRAP_TRAPDOOR, .has_kind = true};
    press(ADA, "l");
    assert_int_equal(game->level->depth, 1);
    happen(BEA, GAME_EVENT_AWAY);
    press(ADA, "<click-2,1>");
    assert_int_equal(game->level->depth, 2);
    press(BEA, "x");
    assert_int_equal(point_range(ada->body.at, bea->body.at), 1);
}

static void kill_hero(struct hero *hero)
{
    character_hurt(scene->game, &hero->body, NUMBER_LIMIT, (struct harm){"killed by a test"});
    refresh();
}

TEST(the_fallen_watch_and_are_brought_back_at_a_price)
{
    struct game *game = party_in(APART);
    ada->body.max_hit_points = ada->body.hit_points = 50;
    give(bea, "Amulet of Yendor");
    kill_hero(bea);
    struct game_summary summary;
    game_summarize(game, BEA, &summary);
    assert_int_equal(summary.ending.outcome, OUTCOME_NONE);
    assert_int_equal(floor_item_at(game, bea->body.at)->category, CATEGORY_AMULET);
    press(BEA, "h");
    assert_true(point_equal(troupe.screens[BEA].focus, ada->body.at));

    press(ADA, "+y");
    press(BEA, "h");
    assert_int_equal(ada->body.max_hit_points, 40);
    assert_int_equal(bea->body.max_hit_points, 10);
    assert_int_equal(bea->body.hit_points, 4);
    assert_int_equal(point_range(ada->body.at, bea->body.at), 1);
}

TEST(the_game_ends_for_all_with_one_score_but_a_quitter_goes_alone)
{
    struct game *game = party_in("-------\n|@.2.3|\n-------\n");
    ada->body.gold = 100, bea->body.gold = 200, cal->body.gold = 5;
    refresh();
    press(CAL, "Qy");
    assert_int_equal(troupe.screens[CAL].ending.score, 5);
    assert_int_equal(troupe.screens[ADA].ending.outcome, OUTCOME_NONE);
    kill_hero(ada);
    kill_hero(bea);
    for (int seat = ADA; seat <= BEA; seat++) {
        assert_int_equal(troupe.screens[seat].ending.outcome, OUTCOME_DIED);
        assert_int_equal(troupe.screens[seat].ending.score, 270);
    }
    assert_non_null(game_refuses_joining(game));
}

TEST(victors_carry_out_their_fallen)
{
    party_in("-------\n|@%2.3|\n-------\n");
    kill_hero(cal);
    give(ada, "Amulet of Yendor");
    press(ADA, "l<lt>");
    press(BEA, "<lt><lt>");
    for (int seat = ADA; seat <= CAL; seat++)
        assert_int_equal(troupe.screens[seat].ending.outcome, OUTCOME_WON);
}

TEST(each_hero_takes_one_reward)
{
    struct game *game = party_in("-------\n|@!!!2|\n-------\n");
    for (int i = 0; i < game->floor.count; i++)
        game->floor.items[i].offer = 1;
    refresh();
    press(ADA, "l,l,");
    assert_int_equal(game->floor.count, 2);
    press(BEA, "h,");
    assert_int_equal(game->floor.count, 0);
}

static int count_meals(const struct game *game)
{
    int meals = 0;
    for (int i = 0; i < game->floor.count; i++)
        meals += game->floor.items[i].category == CATEGORY_FOOD ? game->floor.items[i].count : 0;
    return meals;
}

TEST(a_level_has_a_meal_for_each_and_more_and_tougher_monsters_in_the_same_rooms)
{
    struct game *alone = scene_start("classic", (struct game_setup){.seed = 1})->game;
    struct game *party = party_in("-------\n|@.2.3|\n-------\n");
    int twins = 0;
    for (int depth = 3; depth <= 12; depth += 3) {
        arrival_at_depth(alone, depth);
        arrival_at_depth(party, depth);
        assert_true(count_meals(alone) > 0 && count_meals(party) >= 3 * count_meals(alone));
        assert_true(point_equal(party->monsters[0]->at, alone->monsters[0]->at));
        twins += party->monster_count - alone->monster_count;
    }
    assert_true(twins > 0);
    assert_int_equal(party->monsters[0]->hit_points, alone->monsters[0]->hit_points * 170 / 100);
}

TEST(a_latecomer_is_as_seasoned_as_the_least_of_the_party)
{
    struct game *game = party_in(APART);
    ada->experience = 700, bea->experience = 90;
    refresh();
    troupe_join(&troupe, "Cal");
    assert_int_equal(game->heroes[CAL].body.level, 5);
}
