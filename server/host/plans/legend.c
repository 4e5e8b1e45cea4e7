#include "host/plans/legend.h"

#include <ctype.h>

#include "common/memory.h"

const char *const legend_category_names[LEGEND_CATEGORY_COUNT] = {"start", "boss",    "amulet", "reward", "key", "lock",
                                                                  "sign",  "monster", "item",   "gold",   "trap"};

static enum legend_category category_of(struct glyph glyph, const struct mark *mark)
{
    if (mark && mark->group->type == POPULATION_BOSS)
        return LEGEND_BOSS;
    if (mark && mark->group->type == POPULATION_REWARD)
        return LEGEND_REWARD;
    switch (glyph_code_point(glyph)) {
    case '@': return LEGEND_START;
    case ',': return LEGEND_AMULET;
    case '(': return LEGEND_KEY;
    case '*': return LEGEND_GOLD;
    case GLYPH_LOCK: return LEGEND_LOCK;
    case GLYPH_SIGN: return LEGEND_SIGN;
    case GLYPH_TRAP: return LEGEND_TRAP;
    default: return isalpha(glyph_ascii(glyph_code_point(glyph))) ? LEGEND_MONSTER : LEGEND_ITEM;
    }
}

/* As a plan says it. */
static void add_thing(struct buffer *text, const struct thing *thing)
{
    for (int habit = 0; habit < HABIT_COUNT; habit++)
        if (thing->habits >> habit & 1)
            buffer_printf(text, "%s ", habit_names[habit]);
    if (thing->count)
        buffer_printf(text, "%d ", thing->count);
    if (thing->has_plus)
        buffer_printf(text, "%+d ", thing->plus);
    buffer_printf(text, "%s%s", thing->cursed ? "cursed " : "", thing->name);
}

static void add_details(struct buffer *text, const struct mark *mark)
{
    const struct population_group *group = mark->group;
    if (group->type == POPULATION_SIGN)
        buffer_printf(text, ": %s", group->words);
    if (group->type == POPULATION_BOSS)
        buffer_printf(text, " %s", group->boss.name);
    if (group->type == POPULATION_PACK)
        buffer_printf(text, " of a pack");
    if (mark->kind) {
        buffer_printf(text, ": ");
        add_thing(text, mark->kind);
    }
    for (int i = 0; group->type == POPULATION_BOSS && i < group->boss.loot_count; i++) {
        buffer_printf(text, "%s", i ? ", " : ", with ");
        add_thing(text, &group->boss.loot[i]);
    }
}

static void add_entry(struct legend *legend, const struct level *level, struct point at, struct glyph glyph)
{
    const struct mark *mark = NULL;
    for (int i = 0; i < level->mark_count; i++)
        mark = point_equal(level->marks[i].at, at) ? &level->marks[i] : mark;
    struct legend_entry entry = {at, glyph, category_of(glyph, mark)};
    struct buffer text = {0};
    buffer_printf(&text, "%s", legend_category_names[entry.category]);
    if (entry.category == LEGEND_LOCK)
        buffer_printf(&text, ": %s", terrain_kinds[level_space(level, at)->terrain].name);
    if (mark)
        add_details(&text, mark);
    text_copy(entry.text, sizeof entry.text, buffer_bytes(&text));
    buffer_free(&text);
    legend->entries = memory_grow(legend->entries, (size_t)legend->count, sizeof entry);
    legend->entries[legend->count++] = entry;
}

static int compare_kinds(const struct legend_entry *a, const struct legend_entry *b)
{
    int order = a->category != b->category ? (int)a->category - (int)b->category : strcmp(a->text, b->text);
    return order ? order : (int)glyph_code_point(a->glyph) - (int)glyph_code_point(b->glyph);
}

static int compare_entries(const void *one, const void *other)
{
    const struct legend_entry *a = one, *b = other;
    int order = compare_kinds(a, b);
    return order ? order : (a->at.y - b->at.y) * LEVEL_MAX_WIDTH + a->at.x - b->at.x;
}

static void gather_alike(struct legend *legend)
{
    qsort(legend->entries, (size_t)legend->count, sizeof *legend->entries, compare_entries);
    for (int i = 0, first = 0; i < legend->count; i++) {
        first = compare_kinds(&legend->entries[first], &legend->entries[i]) == 0 ? first : i;
        legend->entries[first].alike++;
    }
}

struct game *legend_start_game(const struct dungeon *dungeon, const struct plan *plan, uint64_t seed, int depth)
{
    return game_new(&(struct game_setup){dungeon, "designer", seed, .wizard = true, .has_amulet = plan->is_for_climbing,
                                         .depth = depth});
}

struct legend legend_make(const struct dungeon *dungeon, const struct plan *plan, uint64_t seed,
                          const struct level *level)
{
    static const struct chord show_all = {'d', MOD_CTRL};
    struct game *game = legend_start_game(dungeon, plan, seed, level->depth);
    struct screen screen = {0};
    game_press(game, 0, show_all, false);
    game_draw(game, 0, &screen);
    game_free(game);

    struct legend legend = {0};
    for (struct point at = {0, 0}; at.y < level->height; at.y++)
        for (at.x = 0; at.x < level->width; at.x++) {
            enum terrain terrain = level_space(level, at)->terrain;
            struct glyph glyph = display_map_get(&screen.map, at);
            bool is_covered = glyph_code_point(glyph) != glyph_code_point(level_glyph(level, at, terrain));
            if ((is_covered && terrain_is_walkable(terrain)) || terrain_is_lock(terrain) || terrain == TERRAIN_SIGN)
                add_entry(&legend, level, at, glyph);
        }
    screen_free(&screen);
    if (legend.count > 0)
        gather_alike(&legend);
    return legend;
}

void legend_free(struct legend *legend)
{
    free(legend->entries);
    *legend = (struct legend){0};
}

const struct legend_entry *legend_find(const struct legend *legend, struct point at)
{
    for (int i = 0; i < legend->count; i++)
        if (point_equal(legend->entries[i].at, at))
            return &legend->entries[i];
    return NULL;
}

void legend_add_line(struct buffer *out, const struct legend_entry *entry)
{
    char where[sizeof "200,100"];
    if (entry->alike > 1)
        text_format(where, sizeof where, "x%d", entry->alike);
    else
        text_format(where, sizeof where, "%d,%d", entry->at.x, entry->at.y);
    buffer_printf(out, " %6s  %s", where, entry->text);
}
