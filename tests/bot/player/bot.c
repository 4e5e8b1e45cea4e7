#include "tests/bot/player/bot.h"

#include "common/memory.h"
#include "tests/bot/player/goals.h"

enum { MOST_CHARGES = 7 };

static bool press_tab(struct bot *bot)
{
    return !bot_is_offered(bot, 'x') && bot_type(bot, "<tab>");
}

enum player { CAREFUL = 1, LAZY = 2, BOTH = 3 };

/* The most pressing first. */
static const struct goal {
    const char *name;
    bool (*pursue)(struct bot *bot);
    enum player players;
    int tries; /* How often its keys may change nothing before the next goal has a turn; 0 for no limit. */
} goals[] = {
    {"return", company_return, BOTH, 3},
    {"leave", fighting_leave, CAREFUL, 1},
    {"flee", fighting_flee, CAREFUL, 1},
    {"survive", fighting_survive, CAREFUL, 1},
    {"use magic", fighting_use_magic, CAREFUL, 3},
    {"save armour", fighting_save_armour, CAREFUL, 1},
    {"douse", fighting_douse, CAREFUL, 1},
    {"spill coals", fighting_spill_coals, CAREFUL, 2},
    {"outpace", fighting_outpace, CAREFUL, 1},
    {"find cover", fighting_find_cover, CAREFUL, 1},
    {"shoot", fighting_shoot, CAREFUL, 1},
    {"strike", fighting_strike, CAREFUL},
    {"press Tab", press_tab, BOTH},
    {"eat", upkeep_eat, BOTH, 1},
    {"raise", company_raise, BOTH, 1},
    {"help", company_help, CAREFUL, 1},
    {"share food", company_share_food, BOTH, 2},
    {"wield", upkeep_wield, CAREFUL, 1},
    {"improve", upkeep_improve, CAREFUL, 1},
    {"dress", upkeep_dress, CAREFUL, 1},
    {"choose rings", upkeep_choose_rings, CAREFUL, 1},
    {"rest", moving_rest, BOTH, 3},
    {"hunt", fighting_hunt, CAREFUL, 3},
    {"experiment", upkeep_experiment, CAREFUL, 1},
    {"make room", upkeep_make_room, BOTH, 1},
    {"camp", moving_camp, CAREFUL, 20},
    {"fetch the Amulet", moving_fetch_amulet, BOTH, 2},
    {"claim a reward", moving_claim_reward, CAREFUL, 2},
    {"explore", moving_explore, BOTH, 1},
    {"take the stairs", bot_take_stairs, BOTH, 2},
    {"seek the boss", moving_seek_boss, BOTH, 2},
    {"search", moving_search, BOTH, 3},
    {"clear the way", fighting_clear_way, BOTH},
};
_Static_assert(COUNT_OF(goals) <= BOT_MOST_GOALS, "Each goal has a count of refusals.");

struct bot *bot_new(bool lazy)
{
    struct bot *bot = memory_alloc(sizeof *bot);
    bot->is_lazy = lazy;
    return bot;
}

void bot_free(struct bot *bot)
{
    ground_free(&bot->ground);
    free(bot);
}

const char *bot_goal(const struct bot *bot)
{
    return goals[bot->goal].name;
}

static void read_pack(struct bot *bot)
{
    const struct fact_rows *pack = &bot->screen->facts.lists[FACT_PACK];
    struct thing things[COUNT_OF(bot->things)] = {0};
    for (int i = 0; i < pack->count; i++) {
        const struct item_fact *item = &pack->items[i];
        struct article article = handbook_article(item);
        int slot = item->letter[0] - 'a', uses = bot->things[slot].uses;
        bool is_spent = text_is(item->category, "wand") && uses >= MOST_CHARGES;
        things[slot] = (struct thing){item, is_spent ? USE_NONE : article.use, article.merit, uses};
    }
    memcpy(bot->things, things, sizeof things);
}

static uint64_t digest(uint64_t sum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    return sum;
}

/* No fact says that a key was refused, but then none of them changes. */
static void count_refusal(struct bot *bot, bool pack_changed)
{
    const struct fact_rows *monsters = &bot->screen->facts.lists[FACT_MONSTERS];
    uint64_t situation = digest(digest(0, &bot->at, sizeof bot->at), &bot->vitals, sizeof bot->vitals);
    situation = digest(situation, monsters->rows, (size_t)monsters->count * sizeof *monsters->monsters);
    if (situation != bot->situation || pack_changed || goals[bot->goal].tries == 0)
        memset(bot->refusals, 0, sizeof bot->refusals);
    else
        bot->refusals[bot->goal]++;
    bot->situation = situation;
}

static void decide(struct bot *bot, bool pack_changed)
{
    bot->old_vitals = bot->vitals;
    bot->was_at = bot->at;
    bot->vitals = bot->screen->facts.vitals;
    bot->at = bot->screen->focus;
    count_refusal(bot, pack_changed);
    fighting_size_up(bot);
    for (bot->goal = 0;; bot->goal++) {
        const struct goal *goal = &goals[bot->goal];
        if (goal->players & (bot->is_lazy ? LAZY : CAREFUL) &&
            (goal->tries == 0 || bot->refusals[bot->goal] < goal->tries) && goal->pursue(bot))
            return;
    }
}

/* The only question that the bot does not answer in advance is what to identify. */
static void answer(struct bot *bot)
{
    const struct thing *mystery = upkeep_greatest_mystery(bot);
    if (mystery && bot_is_offered(bot, (uint32_t)mystery->fact->letter[0]))
        bot_type(bot, "%s", mystery->fact->letter);
    else
        bot_type(bot, "<escape>");
}

struct chord bot_choose(struct bot *bot, const struct screen *screen)
{
    bool is_new_level = screen->facts.vitals.depth != bot->vitals.depth;
    bool pack_changed = screen->changed_parts & (SCREEN_RESET | SCREEN_LIST << FACT_PACK);
    bot->screen = screen;
    ground_read(&bot->ground, screen, is_new_level);
    if (is_new_level) {
        bot->visit = (struct visit){0};
        bot->fight = (struct fight){0};
    }
    if (pack_changed)
        read_pack(bot);

    /* With no prompt open, any keys left over were meant for a command that was refused. */
    if (!screen->prompt)
        decide(bot, pack_changed);
    else if (bot->untyped.size == 0)
        answer(bot);

    struct chord chord = {CHORD_ESCAPE, 0};
    chord_take(&bot->untyped, &chord);
    return chord;
}
