/* The heroes of a game, taken together. Nothing here changes a game that has one. */
#pragma once

#include "game/model/state.h"

/* Within this range, and with nothing between them, a hero and a hostile monster are in a fight. */
enum { FIGHT_RANGE = 8 };

static inline bool game_is_party(const struct game *game)
{
    return game->hero_count > 1;
}

static inline int hero_seat(const struct game *game, const struct hero *hero)
{
    return (int)(hero - game->heroes);
}

/* The set that has just this hero. */
static inline seat_set hero_bit(const struct game *game, const struct hero *hero)
{
    return (seat_set)(1U << hero_seat(game, hero));
}

/* For EACH_HERO_ON_MAP. NULL after the last. */
static inline struct hero *party_next_on_map(const struct game *game, struct hero *hero)
{
    for (; hero < game->heroes + game->hero_count; hero++)
        if (hero->presence == PRESENCE_ON_MAP)
            return hero;
    return NULL;
}

#define EACH_HERO_ON_MAP(each, game)                                                                                   \
    for (struct hero * (each) = party_next_on_map(game, (game)->heroes); (each);                                       \
         (each) = party_next_on_map(game, (each) + 1))

/* NULL if no hero stands there. */
static inline struct hero *hero_at(const struct game *game, struct point at)
{
    EACH_HERO_ON_MAP (hero, game)
        if (point_equal(at, hero->body.at))
            return hero;
    return NULL;
}

/* Another hero who stands there, or NULL. */
static inline struct hero *hero_friend_at(const struct game *game, const struct hero *hero, struct point at)
{
    struct hero *other = game_is_party(game) ? hero_at(game, at) : NULL;
    return other == hero ? NULL : other;
}

/* Whether this hero's own senses showed it when the last action ended. */
static inline bool monster_is_in_view_of(const struct game *game, const struct hero *hero,
                                         const struct character *monster)
{
    return game_is_party(game) ? monster->ai.seen_by & hero_bit(game, hero) : monster->ai.in_view;
}

/* The hero whom it is up against, and keeps time with. */
static inline struct hero *monster_quarry(const struct game *game, const struct character *monster)
{
    return &game->heroes[monster->ai.quarry];
}

/* Whether two spaces are near enough for a fight, or for a thing to be tossed across. */
bool party_is_in_reach(const struct level *level, struct point a, struct point b);
seat_set party_on_map(const struct game *game);
/* The same without this hero. */
seat_set party_friends_on_map(const struct game *game, const struct hero *hero);
/* Those who have neither fallen nor ended, wherever they are. */
seat_set party_living(const struct game *game);
/* Those who could move, and keep a friend waiting. */
seat_set party_awaited(const struct game *game);
/* Those of them on whom this hero's next turn depends. */
seat_set party_awaited_by(const struct game *game, const struct hero *hero);
bool party_has_amulet(const struct game *game);
/* The first who can be brought back, or NULL. */
struct hero *party_first_fallen(const struct game *game);
/* The hero on whom this one's Screen is centred: a friend, for one who has fallen or is on the stairs. */
const struct hero *party_watched_by(const struct game *game, const struct hero *hero);
/* "Ada", "Ada and Bea", "Ada, Bea and Cal". */
struct phrase party_names(const struct game *game, seat_set set);
/* News for every hero but this one, wherever they are. */
void tell_friends(const struct game *game, const struct hero *hero, enum tone tone, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
