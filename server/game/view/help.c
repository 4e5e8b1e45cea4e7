#include "game/view/help.h"

#include "common/utf8.h"
#include "game/perception/appearance.h"

enum { KEYS_WIDTH = 18, LEGEND_COLUMNS = 4, LEGEND_WIDTH = 15 };

struct feature {
    struct glyph glyph;
    const char *name, *about;
};

/* One wall of each way and one lock stand for the rest. Returns how many. */
static int list_features(struct feature *out, bool with_graves)
{
    int count = 0;
    out[count++] = (struct feature){glyph_make('@', COLOUR_YELLOW), "you"};
    for (enum terrain terrain = TERRAIN_FLOOR; terrain <= (int)FIRST_LOCK; terrain++)
        if (terrain == TERRAIN_GRAVE ? with_graves : terrain <= TERRAIN_WALL_VERTICAL || !terrain_is_wall(terrain))
            out[count++] = (struct feature){terrain_glyph(terrain),
                                            terrain_is_wall(terrain)   ? "wall"
                                            : terrain_is_lock(terrain) ? "locked door"
                                                                       : terrain_kinds[terrain].name,
                                            terrain_is_lock(terrain) ? NULL : terrain_kinds[terrain].about};
    out[count++] = (struct feature){glyph_make('&', COLOUR_WHITE), "something"};
    return count;
}

struct panel *help_panel(const struct game *game, const struct hero *hero)
{
    (void)hero;
    struct panel *panel = panel_new("Help");
    panel_line(panel, TONE_PLAIN, "Fetch the Amulet of Yendor from level %d, and climb back out alive.",
               dungeon_length(game->dungeon));
    panel_line(panel, TONE_WARNING, "  y k u");
    panel_span(panel, TONE_PLAIN, "   Walk into foes to fight.");
    panel_line(panel, TONE_WARNING, "  h @ l");
    panel_span(panel, TONE_PLAIN, "   Walk onto items to take.");
    panel_line(panel, TONE_WARNING, "  b j n");
    panel_span(panel, TONE_PLAIN, "   Escape cancels anything.");
    for (enum command_id id = COMMAND_NONE + 1; id < COMMAND_COUNT; id++) {
        const struct game_command *command = &game_commands[id];
        if (!command->help || !command_is_in_game(game, command))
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
    const struct game_command *last = NULL;
    for (const struct game_command *command = game_commands; command < game_commands + COMMAND_COUNT; command++) {
        struct chord chord = command->chords[0];
        /* The pack offers those that take an item. */
        if (!chord.key || !chord_is_character(chord) || command->keys || command->host || command->item.categories ||
            command->panel == help_menu_panel || !command_is_in_game(game, command))
            continue;
        if (!last || last->group != command->group)
            panel_line(panel, TONE_HEADING, "%s", command_group_titles[command->group]);
        panel_line(panel, TONE_PLAIN, "%c) %s", (char)chord.key, command->panel == help_panel ? "help" : command->help);
        last = command;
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
    (void)hero;
    bool has_grave = grave_here(game);
    struct panel *panel = panel_new("Glyphs");
    struct feature features[TERRAIN_COUNT];
    for (int i = 0, count = list_features(features, has_grave); i < count; i++)
        add_to_legend(panel, i, glyph_code_point(features[i].glyph), glyph_style(features[i].glyph), features[i].name);
    panel_break(panel);
    for (int i = 0; i < CATEGORY_COUNT; i++)
        add_to_legend(panel, i, (uint32_t)item_categories[i].glyph, item_categories[i].colour, item_categories[i].name);
    panel_break(panel);
    for (int i = 0; i < MONSTER_KIND_COUNT; i++)
        if (i != MONSTER_GHOST || has_grave)
            add_to_legend(panel, i, (uint32_t)monster_kinds[i].letter, monster_kinds[i].colour, monster_kinds[i].name);
    return panel;
}

bool help_explain_glyph(uint32_t code_point, struct phrase *out)
{
    char typed = glyph_ascii(code_point);
    if (typed == '?' && code_point != '?')
        return false;
    *out = (struct phrase){""};
    struct feature features[TERRAIN_COUNT];
    for (int i = 0, count = list_features(features, true); i < count; i++)
        if (typed == glyph_ascii(glyph_code_point(features[i].glyph)))
            *out = phrase_of("%c is for %s.%s%s", typed, features[i].name, features[i].about ? " " : "",
                             features[i].about ? features[i].about : "");
    for (int i = 0; i < CATEGORY_COUNT; i++)
        if (typed == item_categories[i].glyph)
            *out = phrase_of("%c is for %s.", typed, item_categories[i].name);
    /* Its own letter first, or else the same in the other case. */
    for (int other_case = 0; other_case <= 1 && !*out->text; other_case++)
        for (const struct monster_kind *kind = monster_kinds; kind < monster_kinds + MONSTER_KIND_COUNT; kind++)
            if (typed == (other_case ? kind->letter - 'A' + 'a' : kind->letter))
                *out = *out->text ? phrase_of("%s Or for %s.", out->text, kind->name)
                                  : phrase_of("%c is for %s. %s", kind->letter, kind->name, kind->about);
    return out->text[0] != '\0';
}
