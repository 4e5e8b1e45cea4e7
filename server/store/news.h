/* The latest milestones, deaths and wins. Only NEWS_KEPT are kept, and NEWS_AN_ACCOUNT of any one account, so that
 * nobody drowns out the rest. */
#pragma once

#include "store/record.h"

enum { NEWS_KEPT = 100, NEWS_AN_ACCOUNT = 5 };

struct news {
    int64_t id; /* Set by the store; later news has a higher one. */
    int64_t time;
    uint32_t step;
    int depth;
    bool is_ending;
    char text[RECORD_CAUSE_SIZE]; /* Follows the name: "reached level 5", "killed by a bat". */
    struct game_record record;    /* For adding, only its id counts. */
};

enum store_result store_news_add(struct store *store, const struct news *news);
/* The latest first, of the games that `shows` lets by, and never of a deleted account or a struck game. */
typedef bool news_filter(const void *context, const struct game_record *record);
enum store_result store_news_read(struct store *store, news_filter *shows, const void *context, struct store_page page,
                                  struct news *rows, size_t *count);
