/* What holds of every Screen, over long random games. */
#include <inttypes.h>
#include <sodium.h>

#include "common/memory.h"
#include "monkey.h"
#include "protocol/frame.h"
#include "scene.h"

enum { GOLDEN_GAMES = 26, GOLDEN_CHORDS = 400 };

#define GOLDEN_FRAMES YENDOR_SOURCE_DIR "/tests/game/golden.txt"
#define GOLDEN_STATES YENDOR_SOURCE_DIR "/tests/game/golden_states.txt"

static struct scene *monkey_game(const char *dungeon, int seed, bool wizard, struct rng *rng)
{
    struct game_setup setup = {
        .seed = (uint64_t)seed, .wizard = wizard, .depth = 1 + seed % dungeon_length(scene_dungeon(dungeon))};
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
        struct scene *scene = monkey_game(monkey_dungeon((uint64_t)seed), seed, seed % 4 == 0, &rng);
        /* The scene compares the two after each chord. */
        for (int chord = 0; chord < 400 && !hero_has_ended(scene->hero); chord++)
            scene_press_chord(scene, monkey_chord(scene->game, &rng));
        turns += scene->game->turns;
    }
    assert_true(turns > 5000);
}

static void add_frame(struct buffer *frames, struct scene *scene, struct chord chord)
{
    static const struct view view = {.kind = VIEW_PLAY};
    screen_settle(&scene->screen);
    game_press(scene->game, 0, chord, false);
    game_redraw(scene->game, 0, &scene->screen);
    frame_encode_changes(frames, &scene->screen, &view);
}

static void add_items(struct buffer *state, const struct item_list *list)
{
    for (const struct item *item = list->items; item && item < list->items + list->count; item++)
        buffer_printf(state, "%s %d %d %d %d %d,%d %d %d %d;", item_kind(item)->name, item->count, item->plus,
                      item->damage_plus, item->charges, item->at.x, item->at.y, item->letter, item->cursed,
                      item->identified);
}

static void add_character(struct buffer *state, const struct character *who)
{
    buffer_printf(state, "%s %d,%d %d/%d %d %d %" PRId64 " %d %d;",
                  is_hero(who) ? "hero" : monster_kinds[who->kind].name, who->at.x, who->at.y, who->hit_points,
                  who->max_hit_points, who->level, who->armour, who->gold, who->ai.aggressive, who->ai.hunting);
    for (enum condition condition = 0; condition < CONDITION_COUNT; condition++)
        if (character_is(who, condition))
            buffer_printf(state, "%s %d;", condition_kinds[condition].name, who->conditions[condition]);
    add_items(state, &who->pack);
}

/* What the keys have led to, seen or unseen. Wording, the order of tables and the form of a save do not come into it.
 */
static void add_state(struct buffer *state, const struct game *game)
{
    const struct hero *hero = game->heroes;
    buffer_printf(state, "%" PRIu64 " %d %d %d %d %d %d %d %d %" PRId64 " %s;", game->rng.counter, game->turns,
                  game->wanderer_clock, game->level->depth, hero->strength, hero->experience, hero->stomach,
                  hero->equipment[SLOT_WEAPON], hero->equipment[SLOT_ARMOUR], hero->ending.score,
                  hero_command(hero)->name);
    add_character(state, &hero->body);
    for (int i = 0; i < game->monster_count; i++)
        add_character(state, game->monsters[i]);
    add_items(state, &game->floor);
}

static void add_terrain(struct buffer *state, const struct level *level)
{
    for (const struct space *space = level->spaces; space < level->spaces + level->width * level->height; space++)
        buffer_printf(state, "%x %d %d %d;", glyph_code_point(terrain_glyph(space->terrain)),
                      (space->flags & SPACE_HIDDEN) != 0, (space->flags & SPACE_DISCOVERED) != 0, space->room);
}

static const char *take_hash(struct buffer *bytes)
{
    static const uint8_t key[crypto_shorthash_KEYBYTES];
    uint8_t hash[crypto_shorthash_BYTES];
    char hex[2 * sizeof hash + 1];
    crypto_shorthash(hash, (const uint8_t *)bytes->data, bytes->size, key);
    buffer_free(bytes);
    return test_format("%s", sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
}

/* To renew both files: YENDOR_REGENERATE=1 build-dev/tests/game_screens */
TEST(the_same_seed_and_keys_give_the_same_state_and_frames_everywhere)
{
    const char *version = test_format("rules version %d\n", GAME_RULES_VERSION);
    const char *all_frames = version, *all_states = version;
    for (int seed = 0; seed < GOLDEN_GAMES; seed++) {
        struct rng rng;
        const char *dungeon = seed % 5 ? "classic" : "suites";
        struct scene *scene = monkey_game(dungeon, seed, seed % 2, &rng);
        struct buffer frames = {0}, states = {0};
        for (int chord = 0; chord < GOLDEN_CHORDS; chord++) {
            add_frame(&frames, scene, monkey_chord(scene->game, &rng));
            add_state(&states, scene->game);
        }
        add_terrain(&states, scene->game->level);
        const char *game = test_format("%s seed %d: %d turns", dungeon, seed, scene->game->turns);
        all_frames = test_format("%s%s, frames %s\n", all_frames, game, take_hash(&frames));
        all_states = test_format("%s%s, state %s\n", all_states, game, take_hash(&states));
    }

    const char *old_states = test_read_file(GOLDEN_STATES);
    if (strcmp(all_states, old_states) != 0 &&
        strtol(strpbrk(old_states, "0123456789"), NULL, 10) >= GAME_RULES_VERSION)
        FAIL("The same keys now play out differently, so old journals would too. Raise GAME_RULES_VERSION.\n%s",
             all_states);
    if (getenv("YENDOR_REGENERATE")) {
        test_write_file(GOLDEN_STATES, all_states);
        test_write_file(GOLDEN_FRAMES, all_frames);
    }
    assert_string_equal(all_states, test_read_file(GOLDEN_STATES));
    assert_string_equal(all_frames, test_read_file(GOLDEN_FRAMES));
}

TEST(a_random_walk_on_level_one_costs_at_most_32_bytes_a_key)
{
    struct buffer frames = {0};
    size_t keys = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct scene *scene = scene_start("classic", (struct game_setup){.seed = seed});
        struct rng rng = rng_stream(seed, "walk", 0);
        for (int left = 1000; left > 0 && !hero_has_ended(scene->hero); left--, keys++)
            add_frame(&frames, scene, (struct chord){(uint32_t) "hjklyubn"[rng_below(&rng, DIRECTION_COUNT)], 0});
    }
    size_t bytes = frames.size;
    buffer_free(&frames);
    print_message("%.1f bytes a key, over %zu keys\n", (double)bytes / (double)keys, keys);
    assert_true(bytes <= 32 * keys);
}
