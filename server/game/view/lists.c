#include "game/view/lists.h"

#include "game/model/party.h"
#include "game/perception/appearance.h"
#include "game/perception/arms.h"
#include "game/perception/describe.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/perception/targets.h"

#define SET_TEXT(member, text) text_copy(member, sizeof(member), bytes_of(text))

void lists_draw_monsters(const struct game *game, const struct hero *hero, struct screen *screen)
{
    enum { MOST_LISTED = 24 };
    const struct character *monsters[MOST_LISTED];
    struct monster_fact rows[MOST_LISTED];
    int count = targets_in_view(game, hero, monsters, MOST_LISTED);
    for (int i = 0; i < count; i++) {
        const struct character *monster = monsters[i];
        const struct monster_kind *kind = appearance_of_monster(game, hero, monster);
        struct monster_fact *row = memset(&rows[i], 0, sizeof *row);
        row->at = monster->at;
        row->glyph = appearance_of_known_monster(game, hero, monster);
        SET_TEXT(row->name,
                 monster_is_boss(monster) && appearance_is_true(game, hero, monster) ? monster->ai.title : kind->name);
        SET_TEXT(row->mood, describe_mood(game, hero, monster));
        if (monster->ai.in_view)
            row->health = (100 * monster->hit_points + monster->max_hit_points - 1) / monster->max_hit_points;
        if (monster->ai.in_view && appearance_is_true(game, hero, monster))
            row->threat = odds_threat(game, hero, monster);
    }
    screen_set_facts(screen, FACT_MONSTERS, rows, count);
}

void lists_describe_place(const struct game *game, const struct hero *hero, int index, struct point at,
                          struct place_fact *out)
{
    const struct character *monster = monster_at(game, at);
    struct item item;
    memset(out, 0, sizeof *out);
    out->at = at;
    if (index == 0 && sight_knows_stairs(game)) {
        out->glyph = terrain_glyph(TERRAIN_STAIRS);
        SET_TEXT(out->name, "the stairs");
        SET_TEXT(out->category, "stairs");
    } else if (monster && monster->ai.remembered && !monster->ai.in_view) {
        out->glyph = appearance_of_known_monster(game, hero, monster);
        SET_TEXT(out->name, naming_monster(game, hero, monster).text);
        SET_TEXT(out->category, "monster");
    } else if (sight_item_at(game, at, &item)) {
        out->glyph = appearance_of_known_item(game, &item);
        SET_TEXT(out->name, naming_item(game, &item).text);
        SET_TEXT(out->category, item.unsure                             ? ""
                                : item.chosen_by & hero_bit(game, hero) ? ""
                                : item.offer                            ? "reward"
                                                                        : item_categories[item.category].name);
    } else if (grave_at(game, at)) {
        out->glyph = terrain_glyph(TERRAIN_GRAVE);
        SET_TEXT(out->name, terrain_kinds[TERRAIN_GRAVE].noun);
        SET_TEXT(out->category, "grave");
    }
}

void lists_draw_places(const struct game *game, const struct hero *hero, struct screen *screen)
{
    enum { MOST_LISTED = 40 };
    struct point places[MOST_LISTED];
    struct place_fact rows[MOST_LISTED];
    int count = sight_places(game, places, MOST_LISTED);
    for (int i = 0; i < count; i++)
        lists_describe_place(game, hero, i, places[i], &rows[i]);
    screen_set_facts(screen, FACT_PLACES, rows, count);
}

void lists_draw_pack(const struct game *game, const struct hero *hero, struct screen *screen)
{
    static const char *const uses[SLOT_COUNT + 1] = {"weapon", "armour", "left hand", "right hand", ""};
    struct item_fact rows[PACK_SIZE];
    for (int i = 0; i < hero->body.pack.count; i++) {
        const struct item *item = &hero->body.pack.items[i];
        struct item_fact *row = memset(&rows[i], 0, sizeof *row);
        row->letter[0] = item->letter;
        row->glyph = appearance_of_known_item(game, item);
        row->count = item->count;
        SET_TEXT(row->name, naming_item(game, item).text);
        SET_TEXT(row->category, item_categories[item->category].name);
        SET_TEXT(row->kind, item_kind_is_known(game, item) ? item_kind(item)->name : "");
        SET_TEXT(row->use, uses[pack_slot_of(hero, item)]);
        row->identified = item_is_known(game, item);
        row->cursed = item_is_known_cursed(item);
        row->rustproof = item->rustproof;
        row->plus = item->identified ? item->plus : 0;
        row->damage_plus = item->identified ? item->damage_plus : item->enchantments;
        row->charges = item->identified ? item->charges : 0;
    }
    screen_set_facts(screen, FACT_PACK, rows, hero->body.pack.count);
}
