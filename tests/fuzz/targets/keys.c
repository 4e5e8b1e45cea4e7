/* Any keys leave a game that obeys its invariants, and whose Screen is what a whole redraw would give.
 *
 * The input is a seed, a depth and flags, a byte each; and then keys as for `yendor --keys`. */
#include "game/check.h"
#include "protocol/frame.h"
#include "tests/fuzz/harness/stream.h"
#include "tests/game/monkey.h"

enum { FLAG_OPTIONS = 3, FLAG_SUITES = 4, FLAG_WIZARD = 8, FLAG_EQUIPPED = 16 };
enum { HEADER_BYTES = 3, MOST_TURNS = 3000, SEED_COUNT = 6, KEYS_A_SEED = 60 };

static struct game *start(const uint8_t header[HEADER_BYTES])
{
    static const struct dungeon *dungeons[2];
    unsigned flags = header[2];
    int which = (flags & FLAG_SUITES) != 0;
    if (!dungeons[which])
        dungeons[which] = dungeon_builtin(dungeon_builtin_name(which));
    struct game *game = game_new(&(struct game_setup){dungeons[which], "ada", header[0], flags & FLAG_OPTIONS,
                                                      .wizard = flags & FLAG_WIZARD, .depth = header[1]});
    struct rng rng = rng_stream(header[0], "pack", 0);
    if (flags & FLAG_EQUIPPED)
        monkey_equip(game, &rng);
    return game;
}

static void press(struct game *game, struct screen *screen, struct chord chord)
{
    struct problem problem;
    screen_settle(screen);
    game_press(game, 0, chord, false);
    if (!game_check_contents(game, &problem))
        FAIL("step %u: %s", game->step, problem.text);
    game_redraw(game, 0, screen);
    struct buffer frame = {0};
    frame_encode_changes(&frame, screen, &(struct view){VIEW_PLAY});
    expect_plain_message(buffer_bytes(&frame));
    buffer_free(&frame);
}

bool target_try(struct bytes input)
{
    if (input.size < HEADER_BYTES)
        return false;
    struct game *game = start((const uint8_t *)input.data);
    struct screen screen = {0}, whole = {0};
    game_draw(game, 0, &screen);
    struct bytes keys = bytes_after(input, HEADER_BYTES);
    while (keys.size > 0 && game->turns < MOST_TURNS) {
        struct chord chord;
        if (chord_take(&keys, &chord))
            press(game, &screen, chord);
        else
            keys = bytes_after(keys, keys.size > 0);
    }

    struct problem problem;
    if (!game_check(game, &problem))
        FAIL("%s", problem.text);
    game_draw(game, 0, &whole);
    REQUIRE(screen_equal(&screen, &whole));
    screen_free(&screen);
    screen_free(&whole);
    game_free(game);
    return true;
}

static void add_chord(struct buffer *script, struct chord chord)
{
    char key[CHORD_TEXT_SIZE];
    chord_key_format(chord.key, key);
    if (chord_is_character(chord))
        buffer_printf(script, "%s", chord.key == '<' ? "<lt>" : key);
    else
        buffer_printf(script, "<%s%s%s%s>", chord.mods & MOD_CTRL ? "ctrl-" : "", chord.mods & MOD_ALT ? "alt-" : "",
                      chord.mods & MOD_SHIFT ? "shift-" : "", key);
}

void target_sow(seed_taker *take)
{
    for (int i = 0; i < SEED_COUNT; i++) {
        uint8_t header[HEADER_BYTES] = {(uint8_t)i, (uint8_t)(1 + 5 * i), (uint8_t)(FLAG_EQUIPPED | FLAG_WIZARD | i)};
        struct buffer seed = {0};
        buffer_add(&seed, header, sizeof header);
        struct game *game = start(header);
        struct rng rng = rng_stream(i, "keys", 0);
        for (int key = 0; key < KEYS_A_SEED; key++) {
            struct chord chord = monkey_chord(game, &rng);
            game_press(game, 0, chord, false);
            add_chord(&seed, chord);
        }
        game_free(game);
        take(buffer_bytes(&seed));
        buffer_free(&seed);
    }
}
