/* One peer in the lobby, as the files of this folder see it. */
#pragma once

#include "host/env/tournaments/tournaments.h"
#include "host/live/showcase.h"
#include "host/views/lobby/banner.h"
#include "store/scores.h"

enum {
    /* What a terminal of 80 by 24 has left between a row of messages and the notice. */
    LOBBY_WIDTH = 80,
    LOBBY_HEIGHT = 22,
    /* A narrow terminal shows only the left of it, so all that is needed is there, and nothing runs across. */
    LOBBY_HALF = 40,
    LOBBY_MARGIN = 2,
    /* For the selected offer's description. */
    DESCRIPTION_ROWS = 5,
    /* Rows that are neither the banner's nor the table's. */
    LOBBY_FIXED_ROWS = 10,
    MOST_TABLE_ROWS = LOBBY_HEIGHT - LOBBY_FIXED_ROWS - 1,
};

/* What a "y" would do. */
enum question { NO_QUESTION, QUESTION_NEW_GAME, QUESTION_TRY, QUESTION_BOT, QUESTION_PERSON };

/* A dungeon, a table or a tournament to choose. */
struct offer {
    int64_t id;
    char name[RECORD_DUNGEON_SIZE], aside[LOBBY_HALF];
    char description[3 * LOBBY_WIDTH];
};

/* The screenful of a page that has the selected row. It holds copies, since games end and catalogs are reloaded. */
struct table {
    size_t first, count;
    bool has_more;
    size_t total; /* 0 if it is not known, as for finished games. */
    bool has_failed;
    uint64_t score_changes;          /* The rooms' count when it was filled. */
    int64_t minute;                  /* Likewise. */
    char title[RECORD_DUNGEON_SIZE]; /* Of a table of scores. */
    int ranking;                     /* What its order is. */
    bool has_bots;                   /* In these standings. */
    union {
        struct offer offers[MOST_TABLE_ROWS + 1];
        struct live_game live[MOST_TABLE_ROWS];
        struct game_record finished[MOST_TABLE_ROWS + 1];
    };
    struct news news[MOST_TABLE_ROWS + 1];
    size_t spare_news_count; /* Shown under the live games. */
};

struct visitor {
    struct peer *peer;
    struct live_rooms *rooms;
    struct lobby_place *place; /* The peer's. */
    struct banner banner;      /* The table's height follows from it, so the two are renewed together. */
    unsigned reloads;          /* The server's count when that was laid out. */
    struct table table;
    enum question question;
    char asked_tournament[NAME_SIZE];
    struct tournament featured;      /* The host's next to close, or else their last; its id is 0 if there is none. */
    bool featured_is_over;           /* When it was found. */
    uint32_t key_after_login;        /* 0 for none. */
    struct menu *summary;            /* While the Screen shows a finished game in place of the lobby. */
    struct player_page *player_page; /* While that is asked for, or open. */
    struct parties_panel *parties;   /* While that is open. */

    bool has_save;
    size_t party_count;
    struct game_record save;
    char last_dungeon[RECORD_DUNGEON_SIZE]; /* Of their last finished game; empty for a new player. */
    struct tournament_entry daily;
    int day; /* Of that try. */

    struct screen screen;
};

enum { STYLE_REFUSAL = COLOUR_BRIGHT_RED };

void visitor_tell(struct visitor *visitor, int style, const char *text);
/* Looks up their saved game, their last and their daily try. */
void visitor_look_up_games(struct visitor *visitor);
/* Where a game starts if they choose no dungeon. */
const char *visitor_usual_dungeon(const struct visitor *visitor);
