/* Any keys, events, joins and reloads leave a party that passes all the checks of a troupe.
 *
 * The input is a seed, a depth and flags, a byte each; and then two bytes for each step: a seat with what kind of step
 * it is, and a key. */
#include "common/memory.h"
#include "tests/fuzz/harness/target.h"
#include "tests/game/monkey.h"
#include "tests/game/troupe.h"
#include "tests/support/test.h"

enum { FLAG_DELVE = 1, FLAG_WIZARD = 2, FLAG_EQUIPPED = 4 };
enum kind { KIND_KEY, KIND_EVENT, KIND_CLICK, KIND_JOIN, KIND_RELOAD, KIND_COUNT };
enum { HEADER_BYTES = 3, MOST_STEPS = 400, MOST_TURNS = 3000, SEED_COUNT = 4, STEPS_A_SEED = 60, CLICK_SPAN = 16 };

static void equip(struct troupe *troupe, struct game *game, unsigned flags)
{
    struct rng rng = rng_stream(game->seed, "pack", (uint64_t)game->hero_count);
    if (flags & FLAG_EQUIPPED)
        monkey_equip_hero(game, &game->heroes[game->hero_count - 1], &rng);
    troupe_take_up(troupe, game);
}

static struct troupe *start(const uint8_t header[HEADER_BYTES])
{
    static const struct dungeon *dungeons[2];
    int which = header[2] & FLAG_DELVE;
    if (!dungeons[which])
        dungeons[which] = dungeon_builtin(which ? "delve" : "classic");
    struct troupe *troupe = memory_alloc(sizeof *troupe);
    equip(troupe,
          game_new(&(struct game_setup){dungeons[which], "ada", header[0], .wizard = header[2] & FLAG_WIZARD,
                                        .depth = header[1]}),
          header[2]);
    return troupe;
}

static void finish(struct troupe *troupe)
{
    game_free(troupe->game);
    troupe_free(troupe);
    free(troupe);
}

static struct chord click_near(struct point at, int offsets)
{
    return (struct chord){CHORD_CLICK, .x = (uint16_t)int_max(at.x + offsets % CLICK_SPAN - CLICK_SPAN / 2, 0),
                          .y = (uint16_t)int_max(at.y + offsets / CLICK_SPAN - CLICK_SPAN / 2, 0)};
}

static void take_step(struct troupe *troupe, const uint8_t step[2], unsigned flags)
{
    struct game *game = troupe->game;
    int seat = step[0] % GAME_MOST_HEROES % game->hero_count;
    switch (step[0] / GAME_MOST_HEROES % KIND_COUNT) {
    case KIND_KEY: troupe_press(troupe, seat, chord_from_character(step[1] % 128U)); break;
    case KIND_EVENT:
        troupe_press(troupe, seat, (struct chord){GAME_EVENT_JOIN + step[1] % (unsigned)GAME_EVENT_QUIT});
        break;
    case KIND_CLICK: troupe_press(troupe, seat, click_near(game->heroes[seat].body.at, step[1])); break;
    case KIND_RELOAD: troupe_reload(troupe); break;
    default:
        if (game_refuses_joining(game))
            break;
        troupe_join(troupe, "bea");
        equip(troupe, game, flags);
    }
}

bool target_try(struct bytes input)
{
    if (input.size < HEADER_BYTES)
        return false;
    const uint8_t *bytes = (const uint8_t *)input.data;
    struct troupe *troupe = start(bytes);
    for (size_t i = HEADER_BYTES; i + 1 < input.size && i < 2 * MOST_STEPS && troupe->game->turns < MOST_TURNS; i += 2)
        take_step(troupe, bytes + i, bytes[2]);
    finish(troupe);
    return true;
}

static void choose_step(const struct game *game, struct rng *rng, uint8_t step[2])
{
    int seat = rng_below(rng, game->hero_count);
    uint32_t key = troupe_random_chord(game, seat, rng).key;
    enum kind kind = key <= GAME_EVENT_QUIT ? KIND_EVENT : KIND_KEY;
    if (rng_percent(rng, game->hero_count == 1 ? 100 : 3))
        kind = KIND_JOIN;
    step[0] = (uint8_t)((int)kind * GAME_MOST_HEROES + seat);
    step[1] = (uint8_t)(kind == KIND_EVENT ? key - GAME_EVENT_JOIN : key == CHORD_TAB ? '\t' : key < 128 ? key : '\r');
}

void target_sow(seed_taker *take)
{
    for (int i = 0; i < SEED_COUNT; i++) {
        uint8_t header[HEADER_BYTES] = {(uint8_t)i, (uint8_t)(1 + 2 * i), (uint8_t)(FLAG_EQUIPPED | i)}, step[2];
        struct buffer seed = {0};
        buffer_add(&seed, header, sizeof header);
        struct troupe *troupe = start(header);
        struct rng rng = rng_stream(i, "keys", 0);
        for (int left = STEPS_A_SEED; left > 0; left--) {
            choose_step(troupe->game, &rng, step);
            take_step(troupe, step, header[2]);
            buffer_add(&seed, step, sizeof step);
        }
        finish(troupe);
        take(buffer_bytes(&seed));
        buffer_free(&seed);
    }
}
