#include "game/view/panels.h"

#include "common/memory.h"
#include "game/perception/appearance.h"
#include "game/perception/choices.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/view/friends.h"
#include "game/view/lists.h"

static void list_item(const struct game *game, const struct hero *hero, struct panel *panel, const struct item *item)
{
    int style = pack_slot_of(hero, item) == SLOT_COUNT ? TONE_PLAIN : TONE_HEADING;
    panel_line(panel, item_is_known_cursed(item) ? TONE_BAD : style, "%s", naming_in_pack(game, hero, item).text);
}

struct panel *panels_pack(const struct game *game, const struct hero *hero)
{
    const struct item_list *pack = &hero->body.pack;
    struct panel *panel = panel_new(phrase_of("Your pack (%d of %d)", pack->count, PACK_SIZE).text);
    for (int i = 0; i < pack->count; i++)
        list_item(game, hero, panel, &pack->items[i]);
    if (pack->count == 0)
        panel_line(panel, TONE_QUIET, "Nothing but lint.");
    return panel;
}

struct panel *panels_offer(const struct game *game, const struct hero *hero)
{
    struct panel *panel = panel_new("Choose");
    for (int i = 0; i < hero->body.pack.count; i++)
        if (choices_offer(game, hero, &hero->body.pack.items[i]))
            list_item(game, hero, panel, &hero->body.pack.items[i]);
    return panel;
}

struct panel *panels_places(const struct game *game, const struct hero *hero)
{
    struct panel *panel = panel_new("Seen on this level");
    struct point places[PANELS_MOST_PLACES];
    int count = sight_places(game, places, PANELS_MOST_PLACES);
    for (int i = 0; i < count; i++) {
        struct place_fact place;
        lists_describe_place(game, hero, i, places[i], &place);
        panel_line(panel, TONE_PLAIN, "%c) %s", 'a' + i, place.name);
    }
    friends_list(game, party_friends_on_map(game, hero), panel);
    if (game->marked_by)
        panel_line(panel, TONE_MAGIC, "!) the spot that %s marked", party_names(game, game->marked_by).text);
    if (panel->line_count == 0)
        panel_line(panel, TONE_QUIET, "Nothing yet.");
    return panel;
}

static void list_discoveries(const struct game *game, struct panel *panel, enum category category)
{
    const struct item_category *row = &item_categories[category];
    int known = 0;
    for (int kind = 0; kind < row->kind_count; kind++)
        known += game->knowledge[category][kind].known;
    panel_line(panel, TONE_HEADING, "%c %ss: %d of %d known", row->glyph,
               phrase_capitalised(phrase_of("%s", row->name)).text, known, row->kind_count);

    /* By look, since the order of the kinds would give the unknown ones away. */
    for (int look = 0; look < MOST_KINDS; look++)
        for (int kind = 0; kind < row->kind_count; kind++) {
            const struct item_knowledge *knowledge = &game->knowledge[category][kind];
            if (knowledge->look != look || !(knowledge->known || knowledge->nickname))
                continue;
            struct phrase seeming = item_look(game, &(struct item){.category = category, .kind = kind});
            if (knowledge->known)
                panel_line(panel, TONE_PLAIN, "  %-18s %s", seeming.text, row->kinds[kind].name);
            else
                panel_line(panel, TONE_PLAIN, "  %-18s called \"%s\"", seeming.text, knowledge->nickname);
        }
}

struct panel *panels_discoveries(const struct game *game, const struct hero *hero)
{
    (void)hero;
    struct panel *panel = panel_new("Discoveries");
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++)
        list_discoveries(game, panel, (enum category)category);
    return panel;
}

struct panel *panels_messages(const struct game *game, const struct hero *hero)
{
    (void)game;
    struct panel *panel = panel_new("Messages");
    panel->opens_at_end = true;
    for (const struct log_entry *message = hero->log.messages; message < hero->log.messages + hero->log.count;
         message++)
        if (!message->is_repeated)
            panel_line(panel, message->style, "%s", messages_text(message).text);
    return panel;
}

static const struct {
    enum game_option bit;
    const char *question;
    const char *unset, *set;
} options[] = {
    {OPTION_DIGITS_MOVE, "Digits", "count, as in 10s", "move, as on a keypad; # starts a count"},
    {OPTION_NO_AUTO_PICKUP, "Items", "are picked up as you step on them", "stay put until you press ,"},
    {OPTION_NO_CAUTION, "Tab and x", "hold back when you are badly hurt", "go on however hurt you are"},
    {OPTION_MEMORY_DRAWN, "Items out of sight", "are left off the map", "are drawn dimly"},
};

struct panel *panels_options(const struct game *game, const struct hero *hero)
{
    unsigned chosen = hero->options | (appearance_draws_memory(game, hero) ? OPTION_MEMORY_DRAWN : 0);
    struct panel *panel = panel_new("Options");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        panel_line(panel, TONE_PLAIN, "%c) %s ", (char)('a' + i), options[i].question);
        panel_span(panel, TONE_MAGIC, "%s", chosen & options[i].bit ? options[i].set : options[i].unset);
    }
    return panel;
}

unsigned panels_option_for(struct chord chord)
{
    return chord.mods == 0 && chord.key - 'a' < COUNT_OF(options) ? options[chord.key - 'a'].bit : 0;
}

struct panel *panels_wizard_menu(const struct game *game, const struct hero *hero)
{
    (void)game, (void)hero;
    struct panel *panel = panel_new("Wizard");
    for (enum command_id id = 0; id < COMMAND_COUNT; id++)
        if (command_is_on_wizard_menu(id))
            panel_line(panel, TONE_PLAIN, "%c) %s", (char)game_commands[id].chords[0].key, game_commands[id].help);
    return panel;
}
