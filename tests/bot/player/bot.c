#include "tests/bot/player/bot.h"

#include "common/memory.h"
#include "tests/bot/player/goals/goals.h"

enum { CURSOR_LEAP = 8 };

struct bot *bot_new(void)
{
    struct bot *bot = memory_alloc(sizeof *bot);
    bot->inventory.stale = true;
    bot->goal = "";
    return bot;
}

void bot_free(struct bot *bot)
{
    known_map_free(&bot->map);
    free(bot);
}

const char *bot_goal(const struct bot *bot)
{
    return bot->goal;
}

static void revise_plans(struct bot *bot, unsigned news)
{
    struct plans *plans = &bot->plans;
    if (bot->map.grew || news & NEWS_TELEPORTED)
        plans->explored = plans->stairs_barred = plans->has_hunch = false;
    if (news & NEWS_KILL)
        plans->explored = false;
    plans->searching &= !(news & NEWS_ANY);
    plans->explored |= (news & NEWS_EXPLORED) != 0;
    plans->stairs_barred |= news & NEWS_NO_WAY && !plans->has_hunch;
    plans->has_hunch &= !(news & NEWS_NO_WAY);
}

static void read_screen(struct bot *bot, const struct screen *screen)
{
    struct readings old = bot->vitals;
    vitals_read(&bot->vitals, &screen->status);
    if (bot->vitals.depth != old.depth) {
        known_map_start(&bot->map, screen);
        bot->plans = (struct plans){0};
    }
    known_map_read(&bot->map, screen, bot_is(bot, STATE_BLIND | STATE_HALLUCINATING), bot_is(bot, STATE_BLIND));
    if (!screen->prompt && !bot->foes.being_studied)
        foes_spot(&bot->foes, &bot->map, screen);

    unsigned news = news_read(screen, &bot->unseen_bearing);
    if (bot->vitals.hit_points < old.hit_points)
        news |= NEWS_ATTACKED;
    bot->news |= news;
    bot->inventory.stale |= (news & NEWS_PACK_CHANGED) != 0;
    revise_plans(bot, news);
}

static void move_cursor(struct bot *bot, struct point from, struct point to)
{
    int across = to.x - from.x, down = to.y - from.y;
    const char *keys = across < 0 ? "hH" : across > 0 ? "lL" : down < 0 ? "kK" : "jJ";
    bot_type(bot, "%c", keys[abs(across ? across : down) >= CURSOR_LEAP]);
}

/* The cursor is out either to study the monsters or to travel to a hunch. */
static void steer_cursor(struct bot *bot, const struct screen *screen)
{
    if (bot->foes.being_studied) {
        const struct foe *next = foes_study(&bot->foes, screen);
        if (next)
            move_cursor(bot, screen->focus, next->at);
        else
            bot_type(bot, "<escape>");
    } else if (point_equal(screen->focus, bot->plans.hunch)) {
        bot_type(bot, "<enter>");
    } else {
        move_cursor(bot, screen->focus, bot->plans.hunch);
    }
}

static void answer_prompt(struct bot *bot, const struct screen *screen)
{
    if (strstr(screen->prompt, "Enter: go")) {
        steer_cursor(bot, screen);
    } else if (strstr(screen->prompt, "Use it on what?")) {
        bot_type(bot, "%c", inventory_greatest_mystery(screen->panel));
    } else {
        if (screen->panel && strstr(screen->panel->title, "Your pack"))
            inventory_read(&bot->inventory, screen->panel);
        bot_type(bot, "<escape>");
    }
}

static void decide(struct bot *bot)
{
    /* Looking takes no time, so it comes before any goal. */
    if (bot->inventory.stale) {
        bot_type(bot, "i");
    } else if (bot->foes.count > 0 && !bot->foes.being_studied) {
        bot->foes.being_studied = true;
        bot_type(bot, ";");
    } else {
        bot->goal = goals_pursue(bot);
        bot->news = 0;
        bot->foes.being_studied = false;
    }
}

struct chord bot_choose(struct bot *bot, const struct screen *screen)
{
    read_screen(bot, screen);
    /* With no prompt open, any keys left over were meant for a command that was refused. */
    if (!screen->prompt)
        decide(bot);
    else if (bot->untyped.size == 0)
        answer_prompt(bot, screen);

    struct chord chord = {CHORD_ESCAPE, 0};
    chord_take(&bot->untyped, &chord);
    return chord;
}
