/* The graves of other games' heroes. */
#include "common/memory.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/item.h"
#include "game/rules/world/arrival.h"
#include "monkey.h"
#include "scene.h"

static const struct remains ada = {
    .depth = 3,
    .inscription = {42, "Ada", "killed by a troll", "It looked nearly dead."},
    .prowess = {.level = 4, .hit_points = 32, .armour = 5, .damage = 9},
    .pack = "plate mail,two-handed sword,potion of healing,ring of stealth,wand of no such kind,Amulet of Yendor,",
};

static struct scene *haunted(const char *dungeon, uint64_t seed, const struct remains *remains)
{
    return scene_start(dungeon, (struct game_setup){.seed = seed, .depth = 3, .remains = remains, .remains_count = 1});
}

/* The other monsters are held where they are. */
static struct scene *on_grave(uint64_t seed, const struct remains *remains)
{
    struct scene *scene = haunted("classic", seed, remains);
    struct game *game = scene->game;
    for (int i = 0; i < game->monster_count; i++) {
        game->monsters[i]->conditions[CONDITION_PARALYSED] = FOREVER;
        game->monsters[i]->ai.aggression = 0;
    }
    game->wanderer_clock = NUMBER_LIMIT;
    character_place(game, scene->body, grave_here(game)->at);
    scene_refresh(scene);
    return scene;
}

TEST(a_grave_takes_one_space_of_floor_and_changes_nothing_else)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        const char *dungeon = seed % 3 ? "classic" : "delve";
        struct scene *scene = haunted(dungeon, seed, &ada);
        const struct game *with = scene->game;
        const struct game *without = scene_start(dungeon, (struct game_setup){.seed = seed, .depth = 3})->game;
        assert_contains(with->heroes->log.messages[1].text, "Somebody is buried on this level");
        int differing = 0;
        for (int i = 0; i < with->level->width * with->level->height; i++)
            differing += with->level->spaces[i].terrain != without->level->spaces[i].terrain;
        assert_int_equal(differing, 1);
        assert_int_equal(space_at(without, grave_here(with)->at)->terrain, TERRAIN_FLOOR);
        assert_int_equal(with->rng.counter, without->rng.counter);
        assert_int_equal(with->monster_count, without->monster_count);
        assert_int_equal(with->item_tally, without->item_tally);
    }
}

TEST(exploring_stops_on_a_grave_once)
{
    struct scene *scene = haunted("classic", 1, &ada);
    struct game *game = scene->game;
    for (int i = 0; i < game->monster_count; i++)
        monster_remove(game, game->monsters[i]);
    monsters_sweep(game);
    game->wanderer_clock = NUMBER_LIMIT;
    scene_press_until(scene, "x", "Here lies Ada");
    assert_non_null(grave_at(game, scene->body->at));
    scene_press_until(scene, "x", "Nothing left to explore");
    assert_null(grave_at(game, scene->body->at));
}

TEST(the_stone_tells_who_lies_there_and_what_opening_would_cost)
{
    struct scene *scene = on_grave(1, &ada);
    scene_press(scene, ",");
    const char *wanted[] = {"Ada",
                            "killed by a troll",
                            "\"It looked nearly dead.\"",
                            "The ghost has 24 health",
                            "A fight would probably kill you.",
                            "o) open",
                            "w) watch"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_contains(scene_panel(scene), wanted[i]);
    assert_int_equal(game_asks_for_replay(scene->game, 0, (struct chord){'w'}), 42);
    scene_press(scene, "y");
    assert_int_equal(scene->game->turns, 0);
    assert_null(scene_find(scene, 'p'));
    assert_int_equal(game_asks_for_replay(scene->game, 0, (struct chord){'w'}), 0);
}

TEST(the_ghost_rises_once_and_gives_up_the_goods_when_it_is_killed)
{
    struct scene *scene = on_grave(1, &ada);
    scene_toughen(scene, scene->body);
    scene_press(scene, ",o");
    assert_said(scene, "Ada's ghost rises");
    struct character *ghost = scene_monster(scene, 'p');
    assert_true(ghost->level == 4 && ghost->armour == 5 && ghost->damage_bonus == 3);
    int goods = ghost->pack.count, lying = scene->game->floor.count, monsters = scene->game->monster_count;
    scene_press(scene, ",o");
    assert_int_equal(scene->game->monster_count, monsters);
    scene_press_until(scene, "\t", "You kill Ada's ghost");
    assert_string_equal(game_milestone(scene->game, 0), "laid a ghost to rest");
    assert_int_equal(scene->game->floor.count, lying + goods);
}

TEST(goods_are_a_few_of_the_kinds_unidentified_and_often_cursed)
{
    enum { GAMES = 120 };
    int plates = 0, cursed = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        struct scene *scene = on_grave(seed, &ada);
        scene_toughen(scene, scene->body);
        scene_press(scene, ",o");
        const struct item_list *pack = &scene_monster(scene, 'p')->pack;
        for (const struct item *item = pack->items; item < pack->items + pack->count - 1; item++) {
            assert_contains(ada.pack, item_kind_name(item->category, item->kind).text);
            assert_true(item->category != CATEGORY_AMULET && !item->identified && item->count == 1);
            plates += item->category == CATEGORY_ARMOUR;
            cursed += item->category == CATEGORY_ARMOUR && item->cursed;
        }
    }
    assert_between(plates, GAMES / 5, 2 * GAMES / 5);
    assert_between(cursed, plates / 3, 3 * plates / 4);
}

TEST(a_ghost_is_neither_a_gift_nor_a_giant)
{
    struct remains naked = {3, .prowess = {1, 1, 0, 0}}, giant = {3, .prowess = {21, 900, 20, 40}};
    const struct game *game = haunted("classic", 1, &naked)->game;
    struct character ghost = grave_ghost(game, grave_here(game));
    assert_true(ghost.level == 2 && ghost.hit_points == 14 && ghost.armour == 3 && ghost.damage_bonus == 1);
    game = haunted("classic", 1, &giant)->game;
    ghost = grave_ghost(game, grave_here(game));
    assert_true(ghost.level == 5 && ghost.hit_points == 38 && ghost.armour == 5 && ghost.damage_bonus == 3);
}

TEST(an_opened_grave_stays_empty_on_the_way_back)
{
    struct scene *scene = on_grave(1, &ada);
    scene_toughen(scene, scene->body);
    struct point at = scene->body->at;
    scene_press(scene, ",o");
    arrival_at_depth(scene->game, 4);
    assert_null(grave_here(scene->game));
    arrival_at_depth(scene->game, 3);
    assert_at(grave_here(scene->game), at.x, at.y);
    assert_true(grave_here(scene->game)->is_open);
}

TEST(a_death_leaves_kinds_and_an_epitaph_but_not_on_the_first_level)
{
    for (int depth = 1; depth <= 2; depth++) {
        struct scene *scene = scene_start("classic", (struct game_setup){.depth = depth, .has_amulet = depth == 1});
        struct remains remains;
        scene_give(scene, "potion of healing");
        assert_false(game_remains(scene->game, 0, &remains));
        character_hurt(scene->game, scene->body, 99, (struct harm){.cause = "killed by a test"});
        assert_int_equal(game_remains(scene->game, 0, &remains), depth == 2);
        if (depth == 1)
            continue;
        assert_string_equal(remains.pack, "ration,ring mail,mace,short bow,arrow,potion of healing,");
        assert_string_equal(remains.inscription.epitaph, "I was saving that potion for later.");
        assert_true(remains.depth == 2 && remains.prowess.hit_points == 12 && remains.prowess.damage == 7);
    }
}

/* So a journal is good whenever a grave lost its name. */
TEST(a_nameless_grave_plays_the_same)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        struct scene *named = on_grave(seed, &ada), *nameless = on_grave(seed, &ada);
        struct rng rng = rng_stream(seed, "monkey", 0);
        scene_toughen(named, named->body);
        scene_toughen(nameless, nameless->body);
        scene_press(named, ",o,");
        scene_press(nameless, ",o,");
        game_rename_grave(nameless->game, 0, "");
        scene_refresh(nameless);
        assert_string_equal(scene_monster(nameless, 'p')->ai.title, "a stranger's ghost");
        assert_null(strstr(scene_panel(nameless), "Ada"));
        assert_null(strstr(scene_panel(nameless), "w) "));
        for (int i = 0; i < 150; i++) {
            struct chord chord = monkey_chord(named->game, &rng);
            scene_press_chord(named, chord);
            scene_press_chord(nameless, chord);
        }
        assert_int_equal(named->game->rng.counter, nameless->game->rng.counter);
        assert_string_equal(scene_map(named), scene_map(nameless));
    }
}
