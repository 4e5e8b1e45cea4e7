#include "game/perception/describe.h"

#include "game/perception/appearance.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"

const char *describe_trap(const struct trap *trap)
{
    return trap->kind_is_known ? trap_kinds[trap->kind].noun : "a trap of some kind";
}

static struct phrase describe_item(const struct game *game, const struct hero *hero, struct point at)
{
    const struct character *poser = monster_at(game, at);
    bool posed = poser && poser->ai.posing && poser->ai.noticed;
    struct item item = posed ? monster_pose(poser) : *floor_item_at(game, at);
    if (!character_is(&hero->body, CONDITION_HALLUCINATING))
        return naming_item(game, &item);
    enum category category = appearance_of_category(game, hero, at, item.category);
    bool is_mass = category == CATEGORY_FOOD || category == CATEGORY_ARMOUR || category == CATEGORY_GOLD;
    return is_mass ? phrase_of("some %s", item_categories[category].name)
                   : phrase_indefinite(item_categories[category].name);
}

bool describe_thing(const struct game *game, const struct hero *hero, struct point at, struct phrase *out)
{
    const struct character *monster = sight_monster_at(game, hero, at);
    if (monster)
        *out = phrase_indefinite(appearance_of_monster(game, hero, monster)->name);
    else if (sight_knows_item_at(game, at))
        *out = describe_item(game, hero, at);
    else if (point_equal(at, game->level->stairs) && sight_knows_stairs(game))
        *out = phrase_of("the stairs");
    else
        return false;
    return true;
}

static struct phrase describe_monster(const struct game *game, const struct hero *hero, const struct character *monster)
{
    static const char *const wounds[] = {"nearly dead", "wounded", "scratched", "unhurt"};
    const struct monster_kind *kind = appearance_of_monster(game, hero, monster);
    struct phrase text =
        phrase_of("%s: %s, %s", phrase_indefinite(kind->name).text, monster->ai.aggressive ? "hostile" : "calm",
                  wounds[3 * monster->hit_points / monster->max_hit_points]);
    for (enum condition condition = 0; condition < CONDITION_COUNT; condition++)
        if (character_is(monster, condition))
            phrase_add(&text, ", %s", condition_kinds[condition].name);
    phrase_add(&text, ". %s", monster->ai.cancelled ? "It has lost its powers." : kind->about);
    return text;
}

static const char *describe_terrain(const struct game *game, struct point at)
{
    static const char *const names[TERRAIN_WALL_HORIZONTAL] = {
        [TERRAIN_ROCK] = "solid rock", [TERRAIN_FLOOR] = "bare floor",  [TERRAIN_HALLWAY] = "a hallway",
        [TERRAIN_DOOR] = "a doorway",  [TERRAIN_STAIRS] = "the stairs",
    };
    enum terrain terrain = map_terrain(game->level, at);
    if (!(space_at(game, at)->flags & SPACE_DISCOVERED))
        return "somewhere you have not seen";
    if (terrain == TERRAIN_TRAP)
        return trap_at(game, at) ? describe_trap(trap_at(game, at)) : "a trap";
    return terrain_is_wall(terrain) ? "a wall" : names[terrain];
}

struct phrase describe_space(const struct game *game, const struct hero *hero, struct point at)
{
    const struct character *monster = sight_monster_at(game, hero, at);
    struct phrase thing;
    bool has_thing = describe_thing(game, hero, at, &thing);
    if (monster)
        return phrase_capitalised(describe_monster(game, hero, monster));
    if (!has_thing)
        thing = phrase_of("%s", describe_terrain(game, at));
    if (point_equal(at, hero->body.at))
        return phrase_of("You, and %s.", thing.text);
    return phrase_capitalised(phrase_of("%s.", thing.text));
}
