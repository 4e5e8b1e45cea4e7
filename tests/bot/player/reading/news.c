#include "tests/bot/player/reading/news.h"

#include "common/memory.h"

static const struct {
    const char *words;
    enum news news;
} phrases[] = {
    {"You have ", NEWS_PACK_CHANGED},
    {"So that is", NEWS_PACK_CHANGED},
    {"and with her", NEWS_PACK_CHANGED},
    {"Rust blooms", NEWS_PACK_CHANGED},
    {"Nothing left to explore", NEWS_EXPLORED},
    {"no way there", NEWS_NO_WAY},
    {"over that trap", NEWS_TRAP_AHEAD},
    {"is in the way", NEWS_MONSTER_AHEAD},
    {"after you", NEWS_THREATENED},
    {"You hit something", NEWS_UNSEEN_STRUCK},
    {"You miss something", NEWS_UNSEEN_STRUCK},
    {" misses.", NEWS_ATTACKED},
    {"You kill", NEWS_KILL},
    {"you are elsewhere", NEWS_TELEPORTED},
    {"somewhere else", NEWS_TELEPORTED},
    {"no room to put", NEWS_NO_ROOM_HERE},
};

/* From "Something to the north-east hits you." */
static bool read_bearing(const char *text, enum direction *bearing)
{
    static const char *const bearings[DIRECTION_COUNT] = {" north ", " north-east ", " east ", " south-east ",
                                                          " south ", " south-west ", " west ", " north-west "};
    for (enum direction direction = NORTH; strstr(text, "Something to the") && direction < DIRECTION_COUNT; direction++)
        if (strstr(text, bearings[direction])) {
            *bearing = direction;
            return true;
        }
    return false;
}

unsigned news_read(const struct screen *screen, enum direction *bearing)
{
    unsigned news = 0;
    for (int i = screen->message_count - 1; i >= 0 && screen->messages[i].step == screen->step; i--) {
        const char *text = screen->messages[i].text;
        news |= NEWS_ANY;
        for (size_t k = 0; k < COUNT_OF(phrases); k++)
            if (strstr(text, phrases[k].words))
                news |= phrases[k].news;
        if (!(news & NEWS_UNSEEN_ATTACKER) && read_bearing(text, bearing))
            news |= NEWS_UNSEEN_ATTACKER;
    }
    return news;
}
