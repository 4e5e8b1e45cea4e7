/* What holds of every Screen, over long random games. */
#include <sodium.h>

#include "common/memory.h"
#include "monkey.h"
#include "protocol/frame.h"
#include "scene.h"

enum { GOLDEN_GAMES = 26, GOLDEN_CHORDS = 400 };

#define GOLDEN_FILE YENDOR_SOURCE_DIR "/tests/game/golden.txt"

static struct scene *monkey_game(const char *dungeon, int seed, bool wizard, struct rng *rng)
{
    struct game_setup setup = {.seed = (uint64_t)seed, .wizard = wizard, .depth = 1 + seed % DUNGEON_DEPTH};
    struct scene *scene = scene_start(dungeon, setup);
    *rng = rng_stream(setup.seed, "monkey", 0);
    monkey_equip(scene->game, rng);
    scene_refresh(scene);
    return scene;
}

TEST(redrawing_gives_what_drawing_afresh_gives)
{
    int turns = 0;
    for (int seed = 0; seed < 2 * DUNGEON_DEPTH; seed++) {
        struct rng rng;
        struct scene *scene = monkey_game(seed % 5 ? "classic" : "suites", seed, seed % 3 == 0, &rng);
        /* The scene compares the two after each chord. */
        for (int chord = 0; chord < 400 && !game_is_over(scene->game); chord++)
            scene_press_chord(scene, monkey_chord(scene->game, &rng));
        turns += scene->game->turns;
    }
    assert_true(turns > 5000);
}

/* The rules of seeing, said again without the game's help. */
static bool could_see(const struct game *game, struct point at)
{
    unsigned flags = space_at(game, at)->flags;
    int rooms[MOST_ROOMS_AT_A_SPACE];
    bool in_room = false;
    for (int i = level_rooms_at(game->level, game->hero.at, rooms) - 1; i >= 0; i--)
        in_room |= level_is_inside(game->level, at, rooms[i]);
    return !character_is(&game->hero, CONDITION_BLIND) &&
           (point_range(at, game->hero.at) <= 1 || (flags & SPACE_LIGHTED && (in_room || flags & SPACE_REMOTE_SIGHT)));
}

/* Changes all that the hero cannot know: unseen and hidden terrain, unseen monsters and items, and unknown pluses. */
static void forge_the_unseen(struct game *game)
{
    bool detecting = character_is(&game->hero, CONDITION_DETECTING);
    for (int i = 0; i < game->monster_count; i++)
        if (!detecting && !could_see(game, game->monsters[i].at) && !game->monsters[i].mind.posing)
            space_at(game, game->monsters[i].at)->flags &= (uint8_t)~SPACE_MONSTER;
    for (int i = 0; i < game->floor.count; i++)
        if (!game->floor.items[i].noticed && !could_see(game, game->floor.items[i].at))
            space_at(game, game->floor.items[i].at)->flags &= (uint8_t)~SPACE_ITEM;
    for (int i = 0; i < game->level->width * game->level->height; i++) {
        struct space *space = &game->level->spaces[i];
        if (space->flags & SPACE_HIDDEN && space->terrain != TERRAIN_DOOR)
            space->terrain = space->disguise;
        if (!(space->flags & SPACE_DISCOVERED) && space->terrain != TERRAIN_DOOR)
            space->terrain = TERRAIN_STAIRS;
    }
    for (int i = 0; i < game->hero.pack.count; i++) {
        struct item *item = &game->hero.pack.items[i];
        if (item->identified || item->curse_known)
            continue;
        item->cursed = !item->cursed;
        item->charges++;
        item->damage_plus++;
    }
}

static void *copy_of(const void *block, size_t size)
{
    return size ? memcpy(memory_alloc(size), block, size) : NULL;
}

TEST(no_screen_tells_of_anything_that_the_hero_has_not_seen)
{
    for (int seed = 0; seed < DUNGEON_DEPTH; seed++) {
        struct rng rng;
        struct scene *scene = monkey_game(seed % 5 ? "classic" : "suites", seed, false, &rng);
        struct game *game = scene->game;
        for (int chord = 0; chord < 300; chord++) {
            game_press(game, monkey_chord(game, &rng), false);
            game_redraw(game, &scene->screen);
            if (game_is_over(game))
                break;

            struct game forgery = *game;
            struct level level = *game->level;
            struct screen forged = {0};
            level.spaces = copy_of(level.spaces, (size_t)(level.width * level.height) * sizeof *level.spaces);
            forgery.hero.pack.items =
                copy_of(game->hero.pack.items, (size_t)game->hero.pack.count * sizeof(struct item));
            forgery.level = &level;
            forgery.seed++;
            forge_the_unseen(&forgery);
            game_draw(&forgery, &forged);
            bool same = screen_equal(&forged, &scene->screen);
            screen_free(&forged);
            free(forgery.hero.pack.items);
            free(level.spaces);
            if (!same)
                FAIL("Seed %d, chord %d:\n%s", seed, chord, scene_map(scene));
        }
    }
}

static void add_frame(struct buffer *frames, struct scene *scene, struct chord chord)
{
    static const struct view view = {.kind = VIEW_PLAY};
    screen_settle(&scene->screen);
    game_press(scene->game, chord, false);
    game_redraw(scene->game, &scene->screen);
    frame_encode_changes(frames, &scene->screen, &view);
}

/* A difference means that old journals would play out differently, or only look it. If the first, raise
 * GAME_RULES_VERSION. Then: YENDOR_REGENERATE=1 build-dev/tests/game_screens */
TEST(the_same_seed_and_keys_give_the_same_frames_everywhere)
{
    static const uint8_t key[crypto_shorthash_KEYBYTES];
    const char *catalog = test_format("rules version %d\n", GAME_RULES_VERSION);
    for (int seed = 0; seed < GOLDEN_GAMES; seed++) {
        struct rng rng;
        const char *dungeon = seed % 5 ? "classic" : "suites";
        struct scene *scene = monkey_game(dungeon, seed, seed % 2, &rng);
        struct buffer frames = {0};
        for (int chord = 0; chord < GOLDEN_CHORDS; chord++)
            add_frame(&frames, scene, monkey_chord(scene->game, &rng));

        uint8_t hash[crypto_shorthash_BYTES];
        char hex[2 * sizeof hash + 1];
        crypto_shorthash(hash, (const uint8_t *)frames.data, frames.size, key);
        sodium_bin2hex(hex, sizeof hex, hash, sizeof hash);
        catalog = test_format("%s%s seed %d: %d turns, frames %s\n", catalog, dungeon, seed, scene->game->turns, hex);
        buffer_free(&frames);
    }
    if (getenv("YENDOR_REGENERATE"))
        test_write_file(GOLDEN_FILE, catalog);
    assert_string_equal(catalog, test_read_file(GOLDEN_FILE));
}

TEST(a_random_walk_on_level_one_costs_at_most_32_bytes_a_key)
{
    struct buffer frames = {0};
    size_t keys = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct scene *scene = scene_start("classic", (struct game_setup){.seed = seed});
        struct rng rng = rng_stream(seed, "walk", 0);
        for (int left = 1000; left > 0 && !game_is_over(scene->game); left--, keys++)
            add_frame(&frames, scene, (struct chord){(uint32_t) "hjklyubn"[rng_below(&rng, DIRECTION_COUNT)], 0});
    }
    size_t bytes = frames.size;
    buffer_free(&frames);
    print_message("%.1f bytes a key, over %zu keys\n", (double)bytes / (double)keys, keys);
    assert_true(bytes <= 32 * keys);
}
