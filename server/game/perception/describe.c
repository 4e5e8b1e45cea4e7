#include "game/perception/describe.h"

#include "game/model/party.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"

const char *describe_trap(const struct trap *trap)
{
    return trap->kind_is_known ? trap_kinds[trap->kind].noun : "a trap of some kind";
}

const char *describe_mood(const struct game *game, const struct hero *hero, const struct character *monster)
{
    if (!sight_shows_monster(game, hero, monster))
        return "unseen";
    if (character_is(monster, CONDITION_PARALYSED))
        return "held";
    return monster->ai.aggressive || monster->ai.felt_blow ? "hostile" : "calm";
}

bool describe_thing(const struct game *game, const struct hero *hero, struct point at, struct phrase *out)
{
    const struct character *monster = sight_monster_at(game, hero, at);
    struct item item;
    if (monster)
        *out = naming_monster(game, hero, monster);
    else if (sight_item_at(game, at, &item))
        *out = naming_item(game, &item);
    else if (point_equal(at, game->level->stairs) && sight_knows_stairs(game))
        *out = phrase_of("the stairs");
    else if (space_at(game, at)->flags & SPACE_DISCOVERED && terrain_is_lock(map_terrain(game->level, at)))
        *out = phrase_of("%s, locked", terrain_kinds[map_terrain(game->level, at)].noun);
    else if (space_at(game, at)->flags & SPACE_DISCOVERED && grave_at(game, at))
        *out = phrase_of("the grave of %s", grave_owner(grave_at(game, at)));
    else
        return false;
    return true;
}

static struct phrase describe_monster(const struct game *game, const struct hero *hero, const struct character *monster)
{
    static const char *const wounds[] = {"nearly dead", "wounded", "scratched", "unhurt"};
    struct phrase text = naming_monster(game, hero, monster);
    if (!sight_shows_monster(game, hero, monster))
        return phrase_of("%s, %s", text.text, monster->ai.felt ? "by the feel of it" : "where you left it");
    phrase_add(&text, ": %s, %s", monster->ai.aggressive ? "hostile" : "calm",
               wounds[3 * monster->hit_points / monster->max_hit_points]);
    for (enum condition condition = 0; condition < CONDITION_COUNT; condition++)
        if (character_is(monster, condition))
            phrase_add(&text, ", %s", condition_kinds[condition].name);
    return text;
}

static struct phrase describe_terrain(const struct game *game, struct point at)
{
    const struct space *space = space_at(game, at);
    enum terrain terrain = space_shown_terrain(space);
    if (!(space->flags & SPACE_DISCOVERED))
        return phrase_of("somewhere you have not seen");
    if (grave_at(game, at))
        return phrase_of("the grave of %s", grave_owner(grave_at(game, at)));
    if (terrain == TERRAIN_TRAP)
        return phrase_of("%s", describe_trap(trap_at(game, at)));
    return phrase_of("%s%s", terrain_kinds[terrain].noun,
                     space->searches >= SEARCHES_TO_MARK && terrain != TERRAIN_FLOOR ? ", searched" : "");
}

static void add_layer(struct phrase *text, const char *joint, struct phrase layer)
{
    phrase_add(text, "%s%s", *text->text ? joint : "", layer.text);
}

struct phrase describe_space(const struct game *game, const struct hero *hero, struct point at)
{
    const struct character *monster = sight_monster_at(game, hero, at);
    const struct hero *someone = hero_at(game, at);
    bool is_here = someone != NULL;
    struct phrase text = monster ? describe_monster(game, hero, monster) : phrase_of("%s", is_here ? "you" : "");
    if (someone && someone != hero)
        text = phrase_of("%s, with %d of %d hit points", someone->name, someone->body.hit_points,
                         someone->body.max_hit_points);
    struct item item;
    bool has_item = sight_item_at(game, at, &item);
    if (has_item)
        add_layer(&text, is_here ? ", and " : "; under it, ", naming_item(game, &item));

    enum terrain terrain = map_terrain(game->level, at);
    bool is_notable = space_at(game, at)->flags & SPACE_DISCOVERED && terrain != TERRAIN_FLOOR &&
                      terrain != TERRAIN_HALLWAY && terrain != TERRAIN_DOOR;
    if (is_notable || !(monster || has_item))
        add_layer(&text, is_here && !has_item ? ", and " : ", on ", describe_terrain(game, at));
    return phrase_as_sentence(game, phrase_of("%s.", text.text));
}
