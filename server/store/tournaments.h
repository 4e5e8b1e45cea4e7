/* Tournaments, and who has had how many tries. Their standings are score tables: see scores.h.
 *
 * Each day's daily dungeon is one, whose id is its day since 1970. */
#pragma once

#include "store/record.h"

enum { FIRST_HOSTED_TOURNAMENT = 1000 * 1000, TOURNAMENT_TITLE_SIZE = 64, TRIES_WITHOUT_LIMIT = 0 };

/* These are stored, so each keeps its number. */
enum tournament_ranking { RANKING_BY_SCORE, RANKING_BY_DEPTH, RANKING_BY_TURNS };
enum tournament_seeds { SEEDS_SHARED, SEEDS_OWN };
/* Who may see another's game before the close. */
enum tournament_spectators { SPECTATORS_NOBODY, SPECTATORS_FINISHED, SPECTATORS_ANYONE };

struct tournament {
    int64_t id;
    char name[NAME_SIZE]; /* Which a later one may have too. */
    char title[TOURNAMENT_TITLE_SIZE];
    int64_t opens, closes;
    char dungeon[RECORD_DUNGEON_SIZE];
    int tries;
    int seeds, ranking, spectators;

    /* Set by the store. */
    int64_t edition;
    bool is_by_invitation;
    bool has_begun; /* Somebody has had a try. */
};

/* Gives it an id if it has none. `entrants` is their names, with a space before and after each, or "" for anyone. Of
 * one that has begun, only the title, the close and the entrants change. */
enum store_result store_tournament_put(struct store *store, struct tournament *tournament, const char *entrants,
                                       struct bytes plan);
/* Removes those that have not begun. */
enum store_result store_tournaments_withdraw(struct store *store);

enum store_result store_tournament_get(struct store *store, int64_t id, struct tournament *out);
/* Of those with that name, in any letter case, the last to open before `time`, or else the first. */
enum store_result store_tournament_find(struct store *store, const char *name, int64_t time, struct tournament *out);
/* Without the days: first those that have yet to close, soonest first, and then the others, latest first. */
enum store_result store_tournaments_list(struct store *store, int64_t now, struct store_page page,
                                         struct tournament *rows, size_t *count);
/* Adds the text of its plan. */
enum store_result store_tournament_plan(struct store *store, int64_t id, struct buffer *out);

/* A try is used when its game starts, and over once that has been finished, discarded or set aside. */
struct tournament_entry {
    bool is_invited;
    int tries_used;
    bool is_playing;
    int64_t best_game; /* The one in the standings, or 0. */
};
/* Anybody is invited to a tournament that is not stored yet. */
enum store_result store_tournament_entry(struct store *store, int64_t id, int64_t account,
                                         struct tournament_entry *out);
