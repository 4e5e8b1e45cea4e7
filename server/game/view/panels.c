#include "game/view/panels.h"

#include "game/items/lore.h"
#include "game/items/naming.h"
#include "game/items/pack.h"

static void list_item(const struct game *game, struct panel *panel, const struct item *item)
{
    bool known_cursed = item->cursed && (item->identified || item->curse_known);
    int style = pack_slot_of(game, item) == SLOT_COUNT ? TONE_PLAIN : TONE_HEADING;
    panel_line(panel, known_cursed ? TONE_BAD : style, "%s", naming_in_pack(game, item).text);
}

struct panel *panels_pack(const struct game *game)
{
    const struct item_list *pack = &game->hero.pack;
    struct panel *panel = panel_new(phrase_of("Your pack (%d of %d)", pack->count, PACK_SIZE).text);
    for (int i = 0; i < pack->count; i++)
        list_item(game, panel, &pack->items[i]);
    if (pack->count == 0)
        panel_line(panel, TONE_QUIET, "Nothing but lint.");
    return panel;
}

struct panel *panels_offer(const struct game *game)
{
    struct panel *panel = panel_new("Choose");
    for (int i = 0; i < game->hero.pack.count; i++)
        if (input_offers(game, &game->hero.pack.items[i]))
            list_item(game, panel, &game->hero.pack.items[i]);
    return panel;
}

static void list_discoveries(const struct game *game, struct panel *panel, enum category category)
{
    const struct item_category *row = &item_categories[category];
    int known = 0;
    for (int kind = 0; kind < row->kind_count; kind++)
        known += game->lore[category][kind].known;
    panel_line(panel, TONE_HEADING, "%c %ss: %d of %d known", row->glyph,
               phrase_capitalised(phrase_of("%s", row->name)).text, known, row->kind_count);

    /* By look, since the order of the kinds would give the unknown ones away. */
    for (int look = 0; look < MOST_KINDS; look++)
        for (int kind = 0; kind < row->kind_count; kind++) {
            const struct lore *lore = &game->lore[category][kind];
            if (lore->look != look || !(lore->known || lore->nickname))
                continue;
            struct phrase seeming = lore_look(game, &(struct item){.category = category, .kind = kind});
            if (lore->known)
                panel_line(panel, TONE_PLAIN, "  %-18s %s", seeming.text, row->kinds[kind].name);
            else
                panel_line(panel, TONE_PLAIN, "  %-18s called \"%s\"", seeming.text, lore->nickname);
        }
}

struct panel *panels_discoveries(const struct game *game)
{
    struct panel *panel = panel_new("Discoveries");
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++)
        list_discoveries(game, panel, (enum category)category);
    return panel;
}

struct panel *panels_messages(const struct game *game)
{
    struct panel *panel = panel_new("Messages, newest first");
    for (int i = game->log.count - 1; i >= 0; i--)
        panel_line(panel, game->log.messages[i].style, "%s", messages_text(&game->log.messages[i]).text);
    return panel;
}
