/* What a hero costs in a party in `classic`: the rules, and drawing every hero's Screen. Prints one JSON object.
 *
 *     bench-party KEYS HEROES
 *
 * The heroes take turns to press a key, but for any who must wait. The keys are chosen in a first run and only played
 * in the second, so choosing them is not timed. */
#include <err.h>
#include <malloc.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>

#include "common/memory.h"
#include "game/game.h"
#include "tests/bench/hero.h"

/* The others join once the first has gained its levels, which they then have too. */
enum { KEYS_A_GAME = 5000, KEYS_BEFORE_JOINING = 20 };

struct press {
    int seat;
    struct chord chord;
};

struct trial {
    const struct dungeon *dungeon;
    int size;
    struct hero *heroes; /* NULL to play the presses that are there. */
    size_t games, heap;  /* The sum over games, at the end of each. */
};

static int next_to_move(const struct game *game, const struct screen *screens, int seat)
{
    do
        seat = (seat + 1) % game_seats(game);
    while (vitals_have(&screens[seat].facts.vitals, "waiting"));
    return seat;
}

static void seat_hero(struct trial *trial, const struct game *game, struct screen *screens, int seat, uint64_t seed)
{
    game_draw(game, seat, &screens[seat]);
    if (!trial->heroes)
        return;
    struct hero *hero = &trial->heroes[seat];
    hero_start(hero, seed * GAME_MOST_HEROES + (uint64_t)seat);
    /* Only the first changes levels, so that each hero presses as many keys on one as a hero alone does. */
    if (seat == 0)
        hero_begin_game(hero);
    else
        hero->keys_left_here = KEYS_A_GAME;
}

/* Until a hero dies. Returns how many keys that took. */
static int play(struct trial *trial, uint64_t seed, struct press *presses)
{
    size_t heap = mallinfo2().uordblks;
    struct screen *screens = memory_alloc((size_t)trial->size * sizeof *screens);
    struct game_setup setup = {trial->dungeon, "hero", seed, .wizard = true};
    struct game *game = game_new(&setup);
    seat_hero(trial, game, screens, 0, seed);
    int i = 0;
    for (int seat = 0, least_health = 1; i < KEYS_A_GAME && least_health > 0; i++) {
        while (i == KEYS_BEFORE_JOINING && game_seats(game) < trial->size) {
            seat_hero(trial, game, screens, game_join(game, &setup), seed);
            for (int each = 0; each < game_seats(game); each++)
                game_draw(game, each, &screens[each]);
        }
        if (trial->heroes) {
            seat = next_to_move(game, screens, seat);
            presses[i] = (struct press){seat, hero_next_key(&trial->heroes[seat], &screens[seat], &(bool){false})};
        }
        game_press(game, presses[i].seat, presses[i].chord, false);
        for (int each = 0; each < game_seats(game); each++) {
            game_redraw(game, each, &screens[each]);
            screen_settle(&screens[each]);
            least_health = int_min(least_health, screens[each].facts.vitals.hp);
        }
    }
    trial->games++;
    trial->heap += mallinfo2().uordblks - heap;
    for (int seat = 0; seat < trial->size; seat++)
        screen_free(&screens[seat]);
    free(screens);
    game_free(game);
    return i;
}

/* Returns the microseconds of CPU for a key. */
static double measure(struct trial *trial, uint64_t keys)
{
    struct hero heroes[GAME_MOST_HEROES];
    struct press presses[KEYS_A_GAME];
    clock_t spent = 0;
    uint64_t pressed = 0;
    for (uint64_t seed = 0; pressed <= keys; seed++) {
        trial->heroes = heroes;
        play(trial, seed, presses);
        trial->heroes = NULL;
        spent -= clock();
        pressed += (uint64_t)play(trial, seed, presses);
        spent += clock();
    }
    return 1e6 * (double)spent / CLOCKS_PER_SEC / (double)pressed;
}

int main(int argc, char **argv)
{
    uint64_t keys = 0, size = 0;
    if (argc != 3 || !text_to_number(argv[1], INT32_MAX, &keys) || !text_to_number(argv[2], GAME_MOST_HEROES, &size) ||
        size == 0 || sodium_init() < 0)
        errx(2, "usage: bench-party KEYS HEROES");
    struct dungeon *dungeon = dungeon_builtin("classic");
    struct trial trial = {dungeon, (int)size};
    double microseconds = measure(&trial, keys);
    printf("{\"cpu_us_per_key\": %.2f, \"kib_per_player\": %.1f}\n", microseconds,
           (double)trial.heap / 1024 / (double)(trial.games * size));
    dungeon_free(dungeon);
    return 0;
}
