#include "tests/bot/player/state.h"

bool bot_is(const struct bot *bot, const char *condition)
{
    return vitals_have(&bot->vitals, condition);
}

int bot_health(const struct bot *bot)
{
    return 100 * bot->vitals.hp / bot->vitals.max_hp;
}

bool bot_is_offered(const struct bot *bot, uint32_t key)
{
    const struct fact_rows *list = &bot->screen->facts.lists[FACT_CHOICES];
    for (int i = 0; i < list->count; i++)
        if (chord_is(list->choices[i].chord, key))
            return true;
    return false;
}

const struct place_fact *bot_place(const struct bot *bot, const char *category)
{
    const struct fact_rows *list = &bot->screen->facts.lists[FACT_PLACES];
    for (int i = 0; i < list->count; i++)
        if (text_is(list->places[i].category, category))
            return &list->places[i];
    return NULL;
}

struct thing *bot_best(struct bot *bot, enum use use)
{
    struct thing *best = NULL;
    EACH_THING (thing, bot)
        if (thing->use == use && (!best || thing->merit > best->merit))
            best = thing;
    return best;
}

struct thing *bot_in_use(struct bot *bot, const char *use)
{
    EACH_THING (thing, bot)
        if (text_is(thing->fact->use, use))
            return thing;
    return NULL;
}

/* The most plentiful, since good kinds are the commonest. */
struct thing *bot_untried(struct bot *bot, const char *category)
{
    struct thing *best = NULL;
    EACH_THING (thing, bot)
        if (thing->use == USE_MYSTERY && thing->uses == 0 && text_is(thing->fact->category, category) &&
            (!best || thing->fact->count > best->fact->count))
            best = thing;
    return best;
}

int bot_count(struct bot *bot, enum use use)
{
    int count = 0;
    EACH_THING (thing, bot)
        count += thing->use == use ? thing->fact->count : 0;
    return count;
}

bool bot_is_on_stairs(const struct bot *bot)
{
    const struct place_fact *stairs = bot_place(bot, "stairs");
    return stairs && point_equal(stairs->at, bot->at);
}

bool bot_is_on_ward(const struct bot *bot)
{
    return bot->visit.has_ward && point_equal(bot->visit.ward, bot->at);
}

bool bot_is_diving(const struct bot *bot)
{
    return bot->visit.is_outmatched || bot_is(bot, "amulet");
}

bool bot_is_in_line(const struct bot *bot, struct point to, enum direction *direction)
{
    for (*direction = NORTH; *direction < DIRECTION_COUNT; ++*direction)
        for (struct point at = point_step(bot->at, *direction);
             ground_at(&bot->ground, at)->is_open || ground_at(&bot->ground, at)->is_gap;
             at = point_step(at, *direction))
            if (point_equal(at, to))
                return true;
    return false;
}

bool bot_can_strike(const struct bot *bot, struct point to)
{
    enum direction direction;
    return point_range(bot->at, to) == 1 && bot_is_in_line(bot, to, &direction) &&
           ground_allows(&bot->ground, bot->at, direction);
}

bool bot_type(struct bot *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(bot->keys, sizeof bot->keys, format, arguments);
    va_end(arguments);
    bot->untyped = bytes_of(bot->keys);
    return true;
}

bool bot_click(struct bot *bot, struct point at)
{
    return bot_type(bot, "<click-%d,%d>", at.x, at.y);
}

bool bot_take_stairs(struct bot *bot)
{
    return bot_is_offered(bot, '<') ? bot_type(bot, "<lt>") : bot_is_offered(bot, '>') && bot_type(bot, ">");
}

bool bot_command(struct bot *bot, char command, struct thing *thing)
{
    return thing && bot_type(bot, "%c%s", command, thing->fact->letter);
}

bool bot_consume(struct bot *bot, struct thing *thing)
{
    if (!thing)
        return false;
    thing->uses++;
    return bot_command(bot, text_is(thing->fact->category, "potion") ? 'q' : 'r', thing);
}

bool bot_aim(struct bot *bot, struct thing *thing, struct point at)
{
    enum direction direction;
    if (!thing || !bot_is_in_line(bot, at, &direction))
        return false;
    thing->uses++;
    char command = text_is(thing->fact->category, "wand") ? 'z' : 't';
    return bot_type(bot, "%c%s<click-%d,%d>", command, thing->fact->letter, at.x, at.y);
}
