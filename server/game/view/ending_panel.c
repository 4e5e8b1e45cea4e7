/* The last screen: a tombstone, a farewell or the victor's sale, with the kills, the story, the pack revealed and the
 * seed. */
#include "game/view/panels.h"

#include <inttypes.h>

#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"
#include "game/view/friends.h"

enum { STONE_WIDTH = 32, SALE_WIDTH = 58 };

static void carve(struct panel *panel, int style, const char *text)
{
    int spare = int_max(STONE_WIDTH - (int)strlen(text), 0);
    panel_line(panel, TONE_PLAIN, "    |");
    panel_span(panel, style, "%*s%s%*s", spare / 2, "", text, spare - spare / 2, "");
    panel_span(panel, TONE_PLAIN, "|");
}

static struct panel *tombstone(const struct game *game, const struct hero *hero)
{
    struct panel *panel = panel_new("The end");
    panel_line(panel, TONE_PLAIN, "        .------------------------.");
    panel_line(panel, TONE_PLAIN, "     .-'        HERE STOPS        '-.");
    carve(panel, TONE_HEADING, hero->name);
    carve(panel, TONE_PLAIN, "");
    carve(panel, TONE_BAD, hero->ending.cause);
    carve(panel, TONE_PLAIN, phrase_of("on level %d", game->level->depth).text);
    carve(panel, TONE_WARNING, phrase_of("score %" PRId64, hero->ending.score).text);
    panel_line(panel, COLOUR_GREEN, "  ,\\|/,,.,,,\\,,..,,,,/,,.,,,\\,,.,\\|/,,");
    return panel;
}

static struct panel *farewell(const struct game *game, const struct hero *hero)
{
    struct panel *panel = panel_new("The end");
    panel_line(panel, TONE_HEADING, "%s thought better of it on level %d.", hero->name, game->level->depth);
    panel_line(panel, TONE_WARNING, "Score %" PRId64, hero->ending.score);
    return panel;
}

/* The commonest first. */
static void list_kills(const struct hero *hero, struct panel *panel)
{
    enum { LINE_WIDTH = 64 };
    int total = hero_kills(hero), width = LINE_WIDTH;
    if (total == 0)
        return;
    panel_line(panel_break(panel), TONE_HEADING, "%d kill%s:", total, total == 1 ? "" : "s");
    for (uint64_t listed = 0; total > 0;) {
        int most = -1;
        for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++)
            if (!(listed >> kind & 1) && (most < 0 || hero->kills[kind] > hero->kills[most]))
                most = kind;
        listed |= UINT64_C(1) << most;
        total -= hero->kills[most];
        const char *name = monster_kinds[most].name;
        struct phrase entry = phrase_of(" %d %s%s", hero->kills[most],
                                        hero->kills[most] > 1 ? phrase_plural(name).text : name, total ? "," : "");
        width += (int)strlen(entry.text);
        if (width > LINE_WIDTH) {
            panel_line(panel, TONE_PLAIN, " ");
            width = (int)strlen(entry.text);
        }
        panel_span(panel, TONE_PLAIN, "%s", entry.text);
    }
}

static void add_event(struct panel *panel, int turn, int depth, const char *text)
{
    panel_line(panel, TONE_QUIET, "%6d %5d  ", turn, depth);
    panel_span(panel, TONE_PLAIN, "%s", text);
}

static void tell_story(const struct game *game, const struct hero *hero, struct panel *panel)
{
    panel_line(panel_break(panel), TONE_HEADING, "  Turn Level");
    for (int i = 0; i < hero->timeline.count; i++)
        add_event(panel, hero->timeline.events[i].turn, hero->timeline.events[i].depth, hero->timeline.events[i].text);
    if (hero->presence != PRESENCE_FALLEN || hero->ending.outcome != OUTCOME_DIED)
        add_event(panel, game->turns, game->level->depth, hero->ending.cause);
}

static void list_pack(const struct game *game, const struct hero *hero, struct panel *panel)
{
    panel_break(panel);
    panel_line(panel, TONE_HEADING, "The pack held%s", hero->body.pack.count ? ":" : " nothing.");
    for (int i = 0; i < hero->body.pack.count; i++) {
        const struct item *item = &hero->body.pack.items[i];
        panel_line(panel, TONE_PLAIN, "%c) %s", item->letter, naming_revealed(game, item).text);
    }
}

static void add_sum(struct panel *panel, int style, const char *what, int64_t gold)
{
    panel_line(panel, style, "%-*s", SALE_WIDTH, what);
    panel_span(panel, TONE_WARNING, "%8" PRId64, gold);
}

static struct panel *victory(const struct game *game, const struct hero *hero)
{
    struct panel *panel = panel_new("Victory");
    panel_line(panel, TONE_WARNING, "     \\  |  /");
    panel_line(panel, TONE_WARNING, "   --  (,)  --   ");
    panel_span(panel, TONE_HEADING, "%s escaped with the Amulet of Yendor!",
               game_is_party(game) ? "The party" : hero->name);
    panel_line(panel, TONE_WARNING, "     /  |  \\     ");
    panel_span(panel, TONE_PLAIN, "Sold in town, it all comes to %" PRId64 " gold:", hero->ending.score);
    panel_break(panel);
    int64_t own = hero->body.gold;
    for (int i = 0; i < hero->body.pack.count; i++) {
        const struct item *item = &hero->body.pack.items[i];
        own += item_price(game, item);
        add_sum(panel, TONE_PLAIN, phrase_of("%c) %s", item->letter, naming_revealed(game, item).text).text,
                item_price(game, item));
    }
    add_sum(panel, TONE_PLAIN, "   gold from the dungeon", hero->body.gold);
    if (game_is_party(game))
        add_sum(panel, TONE_PLAIN, "   what your friends bring", hero->ending.score - own);
    add_sum(panel, TONE_HEADING, "   Total", hero->ending.score);
    return panel;
}

static void tell_how_to_return(const struct game *game, const struct hero *hero, struct panel *panel)
{
    const char *dungeon = dungeon_name(game->dungeon);
    panel_span(panel, TONE_PLAIN, " To play this dungeon again:");
    if (strcmp(dungeon, dungeon_builtin_name(0)) != 0)
        panel_span(panel, TONE_PLAIN, " --dungeon %s", dungeon);
    panel_span(panel, TONE_PLAIN, " --seed %" PRIu64, hero->ending.seed);
}

struct panel *panels_ending(const struct game *game, const struct hero *hero)
{
    enum outcome outcome = hero->ending.outcome;
    struct panel *panel = outcome == OUTCOME_WON    ? victory(game, hero)
                          : outcome == OUTCOME_DIED ? tombstone(game, hero)
                                                    : farewell(game, hero);
    if (game_is_party(game))
        friends_add_results(game, panel);
    list_kills(hero, panel);
    tell_story(game, hero, panel);
    if (outcome != OUTCOME_WON)
        list_pack(game, hero, panel);
    panel_break(panel);
    panel_line(panel, TONE_PLAIN, "%d turn%s.", game->turns, game->turns == 1 ? "" : "s");
    if (hero->ending.has_seed)
        tell_how_to_return(game, hero, panel);
    if (game->wizard)
        panel_line(panel, TONE_MAGIC, "A wizard game is never ranked.");
    return panel;
}
