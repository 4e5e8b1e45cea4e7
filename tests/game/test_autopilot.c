/* What holds of the commands that act for the player, over many random games. */
#include <inttypes.h>

#include "common/memory.h"
#include "common/screen/printout.h"
#include "game/perception/route.h"
#include "game/perception/sight.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/hero.h"
#include "monkey.h"
#include "scene.h"

static const char *picture_of(const struct game *game)
{
    struct screen screen = {0};
    struct buffer out = {0};
    game_draw(game, 0, &screen);
    for (int i = int_max(screen.message_count - 6, 0); i < screen.message_count; i++)
        buffer_printf(&out, "%s\n", screen.messages[i].text);
    printout_screen(&out, &screen, CHARSET_ASCII);
    const char *picture =
        test_format("Seed %" PRIu64 ", step %u:\n%.*s", game->seed, game->step, (int)out.size, out.data);
    buffer_free(&out);
    screen_free(&screen);
    return picture;
}

#define EXPECT(condition) ((condition) ? (void)0 : FAIL("Not so: %s\n%s", #condition, picture_of(game)))

static bool has_just_said(const struct game *game, const char *words)
{
    for (int back = 1; back <= game->heroes->this_key.new_messages; back++)
        if (strstr(game->heroes->log.messages[game->heroes->log.count - back].text, words))
            return true;
    return false;
}

/* Returns whether the hero acted. A key that does not act leaves the dice alone. */
static bool press(struct game *game, uint32_t key)
{
    uint64_t dice = game->rng.counter;
    game_press(game, 0, (struct chord){key}, false);
    EXPECT(game->heroes->this_key.has_acted || game->rng.counter == dice || hero_has_ended(game->heroes));
    return game->heroes->this_key.has_acted;
}

/* One move of a player who knows only Tab, x, the stairs, resting and eating. Returns whether any of them acted. */
static bool play_lazily(struct game *game, bool hurries)
{
    const struct hero *hero = game->heroes;
    const struct item *food = pack_first_of(hero, CATEGORY_FOOD);
    uint32_t stairs = pack_has_amulet(hero) ? '<' : '>';
    if (food && hero_hunger(hero) != HUNGER_FED)
        return press(game, 'e') || press(game, (uint32_t)food->letter);
    for (int round = 0; round < 2; round++)
        if (press(game, CHORD_TAB) || press(game, 'Z') || (hurries && press(game, stairs)) || press(game, 'x') ||
            press(game, stairs) || hero_has_ended(hero))
            return true;
    return false;
}

TEST(a_hulk_finds_the_stairs_of_classic_levels_with_x_tab_resting_and_eating)
{
    const struct dungeon *classic = scene_dungeon("classic");
    int levels = test_rounds(8 * DUNGEON_DEPTH), found = 0;
    int64_t turns = 0, keys = 0;
    for (int seed = 0; seed < levels; seed++) {
        struct game *game = game_new(
            &(struct game_setup){classic, "Hulk", (uint64_t)seed, .wizard = true, .depth = 1 + seed % DUNGEON_DEPTH});
        int depth = game->level->depth;
        game->hulk_mode = true;
        character_grow(&game->heroes->body, 1000);
        while (!hero_has_ended(game->heroes) && game->level->depth == depth && !sight_knows_stairs(game) &&
               game->turns < 2000) {
            game->heroes->body.hit_points = game->heroes->body.max_hit_points;
            EXPECT(play_lazily(game, false));
            keys++;
        }
        found += game->level->depth != depth || sight_knows_stairs(game);
        turns += game->turns;
        game_free(game);
    }
    print_message("%d of %d levels, in a mean of %" PRId64 " turns and %" PRId64 " keys\n", found, levels,
                  turns / levels, keys / levels);
    assert_true(100 * found >= 99 * levels);
}

TEST(those_keys_alone_win_in_hulk_mode)
{
    for (uint64_t seed = 0, games = (uint64_t)test_rounds(10); seed < games; seed++) {
        struct game *game = scene_start(monkey_dungeon(seed), (struct game_setup){.seed = seed, .wizard = true})->game;
        struct hero *hero = game->heroes;
        game->hulk_mode = true;
        while (!hero_has_ended(hero) && game->turns < 100000) {
            hero->stomach = STOMACH_SIZE;
            hero->body.hit_points = hero->body.max_hit_points = 1000;
            if (hero->body.pack.count == PACK_SIZE && !pack_has_amulet(hero) && !press(game, 'd') && press(game, 'z'))
                continue;
            EXPECT(play_lazily(game, true));
        }
        EXPECT(hero->ending.outcome == OUTCOME_WON);
    }
}

/* What a careful player would have in mind before a key. */
struct outlook {
    int depth;
    bool is_threatened, was_warned;
    int hazard_count;
    struct point hazards[64];
};

static struct outlook outlook_of(const struct game *game)
{
    const struct hero *hero = game->heroes;
    struct outlook outlook = {game->level->depth, targets_threat(game, hero), hero->input.warnings != 0};
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        bool is_known_flytrap =
            monster->kind == MONSTER_FLYTRAP && monster->ai.noticed && !monster->ai.unsure && monster->ai.remembered;
        if (is_known_flytrap && point_range(monster->at, hero->body.at) > 1 &&
            outlook.hazard_count < (int)COUNT_OF(outlook.hazards))
            outlook.hazards[outlook.hazard_count++] = monster->at;
    }
    return outlook;
}

static void expect_care(struct game *game, uint32_t key)
{
    const struct hero *hero = game->heroes;
    struct outlook before = outlook_of(game);
    bool is_confused = character_is(&hero->body, CONDITION_CONFUSED);
    const struct character *first = targets_first(game, hero);
    bool first_is_calm = first && !first->ai.aggressive && !first->ai.felt_blow && first->ai.in_view;
    bool acted = press(game, key);
    if (hero_has_ended(hero) || game->level->depth != before.depth || is_confused || has_just_said(game, "elsewhere"))
        return;
    /* No command contradicts another: where x names Tab, Tab acts. */
    EXPECT(key != 'x' || before.is_threatened == (!acted && has_just_said(game, "is after you")));
    EXPECT(key != CHORD_TAB || !before.is_threatened || acted || has_just_said(game, "do it again to wait"));
    EXPECT(key != '>' || acted || !has_just_said(game, "no way") || !game->is_mapped || game->level->has_sightlines);
    /* None picks a fight unasked, or while there is one on. */
    EXPECT(!before.is_threatened || !first_is_calm);
    EXPECT(key == CHORD_TAB || key == 'F' || has_just_said(game, "grows teeth") ||
           !(has_just_said(game, "You hit") || has_just_said(game, "You miss ") || has_just_said(game, "You kill")));
    for (int i = 0; i < before.hazard_count && !before.was_warned; i++)
        EXPECT(point_range(before.hazards[i], hero->body.at) > 1 || !monster_at(game, before.hazards[i]));
}

TEST(they_are_careful_never_stall_and_never_contradict_each_other)
{
    for (int seed = 0, games = test_rounds(1000); seed < games; seed++) {
        struct rng rng = rng_stream((uint64_t)seed, "monkey", 0);
        const struct dungeon *dungeon = scene_dungeon(monkey_dungeon((uint64_t)seed));
        struct game *game = game_new(&(struct game_setup){dungeon, "Ada", (uint64_t)seed,
                                                          .depth = 1 + seed / 3 % (dungeon_length(dungeon) - 1)});
        const struct hero *hero = game->heroes;
        monkey_equip(game, &rng);
        for (int move = 0; move < 60 && !hero_has_ended(hero); move++) {
            int sort = rng_below(&rng, 10);
            if (sort < 3 || hero->input.mode != MODE_COMMAND) {
                uint64_t dice = game->rng.counter;
                game_press(game, 0, monkey_chord(game, &rng), false);
                EXPECT(hero->this_key.has_acted || game->rng.counter == dice);
            } else if (sort < 9) {
                expect_care(game, (uint32_t[]){'x', 'x', CHORD_TAB, CHORD_TAB, '>', 'F', 'Z'}[rng_below(&rng, 7)]);
            } else {
                EXPECT(play_lazily(game, false) || game_is_at_bottom(game));
            }
        }
        game_free(game);
    }
}
