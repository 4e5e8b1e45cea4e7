#include "game/view/help.h"

#include "common/memory.h"
#include "common/utf8.h"

enum { KEYS_WIDTH = 18, LEGEND_COLUMNS = 4, LEGEND_WIDTH = 15 };

static const struct {
    uint32_t code_point;
    int style;
    const char *name;
} features[] = {
    {'@', COLOUR_YELLOW, "you"},
    {GLYPH_FLOOR, COLOUR_GREY, "floor"},
    {GLYPH_HALLWAY, COLOUR_WHITE, "hallway"},
    {GLYPH_DOOR, COLOUR_BROWN, "door"},
    {GLYPH_WALL_HORIZONTAL, COLOUR_BROWN, "wall"},
    {GLYPH_WALL_VERTICAL, COLOUR_BROWN, "wall"},
    {GLYPH_STAIRS, STYLE_ON(COLOUR_GREEN), "stairs"},
    {GLYPH_TRAP, COLOUR_BROWN, "trap"},
    {'&', COLOUR_WHITE, "something"},
};

struct panel *help_panel(const struct game *game, const struct hero *hero)
{
    (void)hero;
    struct panel *panel = panel_new("Help");
    panel_line(panel, TONE_PLAIN, "Fetch the Amulet of Yendor from level %d, and climb back out alive.", DUNGEON_DEPTH);
    panel_line(panel, TONE_WARNING, "  y k u");
    panel_span(panel, TONE_PLAIN, "   Walk into foes to fight.");
    panel_line(panel, TONE_WARNING, "  h @ l");
    panel_span(panel, TONE_PLAIN, "   Walk onto items to take.");
    panel_line(panel, TONE_WARNING, "  b j n");
    panel_span(panel, TONE_PLAIN, "   Escape cancels anything.");
    for (enum command_id id = COMMAND_NONE + 1; id < COMMAND_COUNT; id++) {
        const struct game_command *command = &game_commands[id];
        if (command->wizard && !game->wizard)
            continue;
        if (id == COMMAND_NONE + 1 || command->group != command[-1].group) {
            panel_break(panel);
            panel_line(panel, TONE_HEADING, "%s", command_group_titles[command->group]);
        }
        panel_line(panel, TONE_WARNING, "  %-*s", KEYS_WIDTH, command_keys(command).text);
        panel_span(panel, TONE_PLAIN, " %s", command->help);
    }
    return panel;
}

struct panel *help_menu_panel(const struct game *game, const struct hero *hero)
{
    (void)hero;
    struct panel *panel = panel_new("Commands");
    for (const struct game_command *command = game_commands; command < game_commands + COMMAND_COUNT; command++) {
        struct chord chord = command->chords[0];
        /* The pack offers those that take an item. */
        if (chord.key && chord_is_character(chord) && !command->keys && !command->host && !command->item.categories &&
            command->panel != help_menu_panel && (game->wizard || !command->wizard))
            panel_line(panel, TONE_PLAIN, "%c) %s", (char)chord.key,
                       command->panel == help_panel ? "help" : command->help);
    }
    return panel;
}

/* `column` counts the entries of a section. */
static void add_to_legend(struct panel *panel, int column, uint32_t code_point, int style, const char *name)
{
    char glyph[UTF8_MAX_BYTES];
    int size = (int)utf8_encode(code_point, glyph);
    if (column % LEGEND_COLUMNS == 0)
        panel_break(panel);
    panel_span(panel, style, "%.*s", size, glyph);
    panel_span(panel, TONE_PLAIN, " %-*s", LEGEND_WIDTH, name);
}

struct panel *help_legend_panel(const struct game *game, const struct hero *hero)
{
    (void)game, (void)hero;
    struct panel *panel = panel_new("Glyphs");
    for (int i = 0; i < (int)COUNT_OF(features); i++)
        add_to_legend(panel, i, features[i].code_point, features[i].style, features[i].name);
    panel_break(panel);
    for (int i = 0; i < CATEGORY_COUNT; i++)
        add_to_legend(panel, i, (uint32_t)item_categories[i].glyph, item_categories[i].colour, item_categories[i].name);
    panel_break(panel);
    for (int i = 0; i < MONSTER_KIND_COUNT; i++)
        add_to_legend(panel, i, (uint32_t)monster_kinds[i].letter, monster_kinds[i].colour, monster_kinds[i].name);
    return panel;
}

bool help_explain_glyph(uint32_t code_point, struct phrase *out)
{
    char typed = glyph_ascii(code_point);
    if (typed == '?' && code_point != '?')
        return false;
    *out = (struct phrase){""};
    for (size_t i = 0; i < COUNT_OF(features); i++)
        if (typed == glyph_ascii(features[i].code_point))
            *out = phrase_of("%c is for %s.", typed, features[i].name);
    for (int i = 0; i < CATEGORY_COUNT; i++)
        if (typed == item_categories[i].glyph)
            *out = phrase_of("%c is for %s.", typed, item_categories[i].name);
    for (const struct monster_kind *kind = monster_kinds; kind < monster_kinds + MONSTER_KIND_COUNT; kind++)
        if (typed == kind->letter || typed == kind->letter - 'A' + 'a')
            *out = *out->text ? phrase_of("%s Or for %s.", out->text, kind->name)
                              : phrase_of("%c is for %s. %s", kind->letter, kind->name, kind->about);
    return out->text[0] != '\0';
}
