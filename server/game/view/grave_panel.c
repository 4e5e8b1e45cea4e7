#include "game/view/grave_panel.h"

#include "game/perception/arms.h"
#include "game/view/cards.h"

enum { STONE_WIDTH = 34 };

/* Centred, on as many lines as it takes. */
static void carve(struct panel *panel, int style, const char *text)
{
    do {
        int length = cards_line_length(text, STONE_WIDTH - 2), spare = int_max(STONE_WIDTH - length, 0);
        panel_line(panel, TONE_PLAIN, " |");
        panel_span(panel, style, "%*s%.*s%*s", spare / 2, "", length, text, spare - spare / 2, "");
        panel_span(panel, TONE_PLAIN, "|");
        text += length + (text[length] == ' ');
    } while (*text);
}

static void add_stone(struct panel *panel, const struct grave *grave)
{
    const struct inscription *words = &grave->inscription;
    panel_line(panel, TONE_PLAIN, "     .--------------------------.");
    panel_line(panel, TONE_PLAIN, "  .-'         HERE LIES          '-.");
    carve(panel, TONE_HEADING, grave_owner(grave));
    carve(panel, TONE_BAD, words->cause);
    carve(panel, TONE_MAGIC, *words->epitaph ? phrase_of("\"%s\"", words->epitaph).text : "The rest is worn away.");
    panel_line(panel, COLOUR_GREEN, ",\\|/,,.,,,\\,,..,,,,/,,.,,,\\,,.,,,.\\|/,");
}

/* By category, since that is all that the hero would know of them in the hand. */
static struct phrase list_goods(const struct grave *grave)
{
    static const char *const uncounted[CATEGORY_COUNT] = {[CATEGORY_ARMOUR] = "armour", [CATEGORY_FOOD] = "food"};
    struct phrase text = {""};
    for (enum category category = 0; category < CATEGORY_COUNT; category++) {
        const char *name = item_categories[category].name;
        int count = 0;
        for (int i = 0; i < grave->goods.count; i++)
            count += grave->goods.items[i].category == category;
        if (count > 0)
            phrase_add(&text, "%s%s", *text.text ? ", " : "",
                       uncounted[category] ? uncounted[category]
                       : count == 1        ? phrase_indefinite(name).text
                                           : phrase_of("%d %ss", count, name).text);
    }
    return *text.text ? phrase_of("Buried here: %s and gold. Gear from a grave is often cursed.", text.text)
                      : phrase_of("Only gold is buried here.");
}

static void add_warning(struct panel *panel, const struct game *game, const struct hero *hero,
                        const struct grave *grave)
{
    struct character ghost = grave_ghost(game, grave);
    struct odds its = odds_of(game, &ghost, &hero->body);
    cards_add_prose(panel, TONE_PLAIN, list_goods(grave).text);
    cards_add_prose(panel, TONE_PLAIN,
                    phrase_of("The ghost has %d health, and hits %d%% of the time for %d-%d.", ghost.hit_points,
                              its.chance, its.damage.least, its.damage.most)
                        .text);
    cards_add_verdict(panel, game, hero, &ghost);
}

struct panel *grave_panel(const struct game *game, const struct hero *hero)
{
    const struct grave *grave = grave_at(game, hero->body.at);
    struct panel *panel = panel_new("A grave");
    if (!grave)
        return panel;
    add_stone(panel, grave);
    if (grave->is_open)
        panel_line(panel, TONE_PLAIN, "It has been dug up.");
    else
        add_warning(panel, game, hero, grave);
    panel_break(panel);
    if (!grave->is_open)
        panel_line(panel, TONE_HEADING, "%c) open the grave, and face the ghost", GRAVE_KEY_OPEN);
    if (grave->inscription.game)
        panel_line(panel, TONE_HEADING, "%c) watch their last moments", GRAVE_KEY_WATCH);
    return panel;
}
