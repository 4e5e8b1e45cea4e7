/* A party under test, with a Screen for each hero.
 *
 * After every step it checks the game's invariants, that redrawing gave each seat what drawing afresh gives, and that
 * time is fair. The last is judged from outside the rules, by counting who has had how many turns. */
#pragma once

#include "game/game.h"
#include "game/model/party.h"

/* A monster, and the turns that each hero who is fighting it has had more than it. */
struct duel {
    const struct character *monster;
    int turns;
    seat_set fighters;
    int leads[GAME_MOST_HEROES];
};

struct troupe {
    struct game *game; /* Not its own. */
    struct screen screens[GAME_MOST_HEROES];
    struct duel duels[MOST_MONSTERS];
    int duel_count;
    int rounds_checked; /* How often a monster has acted while fighting two or more. */
};

/* Draws every Screen afresh: at the start, and after the game has been changed by hand or replaced. */
void troupe_take_up(struct troupe *troupe, struct game *game);
void troupe_free(struct troupe *troupe);

/* Returns the seat. */
int troupe_join(struct troupe *troupe, const char *name);
enum game_reply troupe_press(struct troupe *troupe, int seat, struct chord chord);
/* Saves the game, frees it and goes on with what is loaded, which must save as the same bytes. */
void troupe_reload(struct troupe *troupe);

/* A monkey's key, a party's, or now and then an event. */
struct chord troupe_random_chord(const struct game *game, int seat, struct rng *rng);
