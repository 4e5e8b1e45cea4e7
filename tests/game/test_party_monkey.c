/* Random parties, with joins, drops, passes and reloads. */
#include "common/memory.h"
#include "monkey.h"
#include "scene.h"
#include "snapshot/snapshot.h"
#include "troupe.h"

enum { STEPS = 500 };

static const char *const names[GAME_MOST_HEROES] = {"Ada", "Bea", "Calliope_the_Longest", "Dov"};

struct entry {
    int seat;
    struct chord chord;
    bool is_join;
};

static struct game *start(uint64_t seed)
{
    const struct dungeon *dungeon = scene_dungeon(seed % 2 ? "delve" : "classic");
    struct game *game =
        game_new(&(struct game_setup){dungeon, names[0], seed, .wizard = seed % 4 < 2,
                                      .depth = 1 + (int)(seed / 2 % (uint64_t)dungeon_length(dungeon))});
    struct rng rng = rng_stream(seed, "pack", 0);
    monkey_equip(game, &rng);
    return game;
}

/* Every other hero stays frail, so that some fall. */
static void equip(struct game *game, int seat)
{
    struct rng rng = rng_stream(game->seed, "pack", (uint64_t)seat);
    if (seat % 2)
        monkey_equip_hero(game, &game->heroes[seat], &rng);
}

static int play(struct troupe *troupe, struct rng *rng, struct entry *journal)
{
    int count = 0;
    for (int seat = 0; count < STEPS && party_living(troupe->game); count++) {
        struct game *game = troupe->game;
        if (!game_refuses_joining(game) && rng_percent(rng, game->hero_count == 1 ? 30 : 1)) {
            journal[count] = (struct entry){troupe_join(troupe, names[game->hero_count]), .is_join = true};
            equip(game, journal[count].seat);
            troupe_take_up(troupe, game);
            continue;
        }
        if (rng_percent(rng, 40))
            seat = rng_below(rng, game->hero_count);
        journal[count] = (struct entry){seat, troupe_random_chord(game, seat, rng)};
        troupe_press(troupe, seat, journal[count].chord);
        if (rng_percent(rng, 1))
            troupe_reload(troupe);
    }
    return count;
}

static void expect_journal_to_give(const struct game *played, const struct entry *journal, int count)
{
    struct game *game = start(played->seed);
    for (const struct entry *entry = journal; entry < journal + count; entry++)
        if (entry->is_join)
            equip(game, game_join(game, &(struct game_setup){.name = names[entry->seat]}));
        else
            game_press(game, entry->seat, entry->chord, false);
    struct buffer first = {0}, second = {0};
    snapshot_write(played, &first);
    snapshot_write(game, &second);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    buffer_free(&first);
    buffer_free(&second);
    game_free(game);
}

TEST(any_party_keeps_fair_time_and_is_a_function_of_its_journal)
{
    uint64_t parties = (uint64_t)test_rounds(24);
    struct troupe *troupe = memory_alloc(sizeof *troupe);
    for (uint64_t seed = 0; seed < parties; seed++) {
        struct entry journal[STEPS];
        struct rng rng = rng_stream(seed, "party", 0);
        troupe_take_up(troupe, start(seed));
        int count = play(troupe, &rng, journal);
        expect_journal_to_give(troupe->game, journal, count);
        game_free(troupe->game);
    }
    print_message("%d rounds of shared fights\n", troupe->rounds_checked);
    assert_true(troupe->rounds_checked > 50);
    troupe_free(troupe);
    free(troupe);
}
