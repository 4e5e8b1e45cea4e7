#include "game/rules/world/graves.h"

#include "common/memory.h"
#include "game/perception/arms.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/item.h"
#include "game/rules/world/place.h"

enum { LEAST_DEPTH = 2, BURIED_PERCENT = 30, CURSED_PERCENT = 40 };

static int count_in_pack(const struct hero *hero, enum category category)
{
    int count = 0;
    for (int i = 0; i < hero->body.pack.count; i++)
        count += hero->body.pack.items[i].category == category ? hero->body.pack.items[i].count : 0;
    return count;
}

static bool has_healing(const struct hero *hero)
{
    for (const struct item *item = hero->body.pack.items; item < hero->body.pack.items + hero->body.pack.count; item++)
        if (item->category == CATEGORY_POTION && (item->kind == POTION_HEALING || item->kind == POTION_EXTRA_HEALING))
            return true;
    return false;
}

static const char *choose_epitaph(const struct game *game, const struct hero *hero)
{
    enum { MANY_SCROLLS = 3, MANY_KILLS_A_LEVEL = 12, MUCH_GOLD_A_LEVEL = 200, FEW_TURNS_A_LEVEL = 120 };
    static const char *const commonplaces[] = {
        "One more room, and then I rest.", "It looked nearly dead.",        "The stairs were just over there.",
        "As you are now, so once was I.",  "I had the measure of it, too.", "Tread softly. I did not.",
    };
    int depth = game->level->depth;
    const struct {
        bool is_true;
        const char *words;
    } remarks[] = {
        {hero->got_amulet, "I held the Amulet. Ask anyone."},
        {hero_hunger(hero) >= HUNGER_WEAK, "Have you anything to eat?"},
        {has_healing(hero), "I was saving that potion for later."},
        {count_in_pack(hero, CATEGORY_SCROLL) >= MANY_SCROLLS, "So much left to read."},
        {!pack_equipped(hero, SLOT_ARMOUR), "Armour only slows you down."},
        {hero->body.gold >= (int64_t)MUCH_GOLD_A_LEVEL * depth, "I could not take it with me."},
        {hero_kills(hero) >= MANY_KILLS_A_LEVEL * depth, "I won every fight but one."},
        {game->turns < FEW_TURNS_A_LEVEL * depth, "I got here first."},
    };
    for (size_t i = 0; i < COUNT_OF(remarks); i++)
        if (remarks[i].is_true)
            return remarks[i].words;
    return commonplaces[(size_t)game->turns % COUNT_OF(commonplaces)];
}

bool graves_take_remains(const struct game *game, const struct hero *hero, struct remains *out)
{
    const struct character *body = &hero->body;
    if (hero->ending.outcome != OUTCOME_DIED || game->level->depth < LEAST_DEPTH)
        return false;
    *out = (struct remains){
        .depth = game->level->depth,
        .prowess = {body->level, body->max_hit_points, character_armour(body),
                    arms_mean_damage(arms_of(game, body, ARMS_TRUE)) / 10},
    };
    text_copy(out->inscription.cause, EPITAPH_SIZE, bytes_of(hero->ending.cause));
    text_copy(out->inscription.epitaph, EPITAPH_SIZE, bytes_of(choose_epitaph(game, hero)));
    for (const struct item *item = body->pack.items; item < body->pack.items + body->pack.count; item++) {
        size_t used = strlen(out->pack);
        if (item->category != CATEGORY_AMULET)
            text_format(out->pack + used, sizeof out->pack - used, "%s,",
                        item_kind_name(item->category, item->kind).text);
    }
    return true;
}

/* Each thing has a lot of its own, so emptying a pack of junk makes nothing else in it any likelier to be buried. */
static void choose_goods(const struct game *game, struct grave *grave, const char *pack)
{
    struct rng rng = rng_stream(game->seed, "grave goods", (uint64_t)grave->depth);
    for (const char *end; (end = strchr(pack, ',')); pack = end + 1) {
        struct item item = {.count = 1};
        if (rng_percent(&rng, BURIED_PERCENT) &&
            item_kind_find(phrase_of("%.*s", (int)(end - pack), pack).text, &item.category, &item.kind) &&
            item_goes_in_pack(&item) && item.category != CATEGORY_AMULET)
            item_list_add(&grave->goods, item);
    }
}

void graves_add(struct game *game, const struct remains *remains)
{
    game->graves = memory_grow(game->graves, (size_t)game->grave_count, sizeof *game->graves);
    struct grave *grave = &game->graves[game->grave_count++];
    *grave = (struct grave){remains->depth, remains->inscription, remains->prowess};
    choose_goods(game, grave, remains->pack);
}

void graves_place(struct game *game)
{
    int depth = game->level->depth;
    for (int i = 0; i < game->grave_count; i++) {
        struct grave *grave = &game->graves[i];
        if (grave->depth != depth)
            continue;
        struct rng rng = rng_stream(game->seed, "grave place", (uint64_t)depth);
        if (game->visits[depth] == 0)
            grave->is_placed = place_find(game, &rng, (struct place_filter){.unseen = true}, &grave->at) ||
                               place_find(game, &rng, (struct place_filter){0}, &grave->at);
        /* The way up may have a plan of its own. */
        bool is_same_level = game->visits[depth] == 0 || !(game->climbed >> depth & 1);
        if (!grave->is_placed || !is_same_level || map_terrain(game->level, grave->at) != TERRAIN_FLOOR ||
            space_at(game, grave->at)->flags & (SPACE_HIDDEN | SPACE_ITEM))
            continue;
        space_at(game, grave->at)->terrain = TERRAIN_GRAVE;
        EACH_HERO (hero, game)
            if (!grave->is_open)
                tell(game, hero, TONE_MAGIC, "A chill passes through you. Somebody is buried on this level.");
    }
}

void graves_rename(struct game *game, struct grave *grave, const char *name)
{
    text_copy(grave->inscription.name, NAME_SIZE, bytes_of(name));
    if (!*name)
        grave->inscription = (struct inscription){0};
    for (int i = 0; grave == grave_here(game) && i < game->monster_count; i++) {
        struct monster_ai *ai = &game->monsters[i]->ai;
        if (game->monsters[i]->kind == MONSTER_GHOST && point_equal(ai->post, grave->at))
            memcpy(ai->title, grave_ghost(game, grave).ai.title, sizeof ai->title);
    }
}

/* No enchantment outlasts its owner, and no stack is kept whole: each is rolled as if it lay on the floor, and then may
 * be made worse. So there is nothing to gain by dying with good things on purpose. */
static struct item unearth(struct game *game, struct rng *rng, const struct item *buried)
{
    struct item item = item_roll(game, rng, buried->category, buried->kind);
    bool is_gear = item.category == CATEGORY_ARMOUR || (item.category == CATEGORY_WEAPON && !item_is_missile(&item));
    if ((is_gear || item.category == CATEGORY_RING) && !item.cursed && rng_percent(rng, CURSED_PERCENT)) {
        item.cursed = true;
        item.plus = is_gear || item_kind(&item)->has_plus ? -1 : 0;
    }
    return item;
}

static struct character *raise_ghost(struct game *game, struct rng *rng, const struct grave *grave)
{
    struct point at;
    if (!place_find(game, rng, (struct place_filter){.centre = grave->at, .radius = 1}, &at) &&
        !place_find(game, rng, (struct place_filter){.room = space_at(game, grave->at)->room}, &at))
        return NULL;
    struct character *ghost = monster_add(game, rng, MONSTER_GHOST, at);
    if (!ghost)
        return NULL;
    struct character model = grave_ghost(game, grave);
    ghost->level = model.level;
    ghost->hit_points = ghost->max_hit_points = model.hit_points;
    ghost->armour = model.armour;
    ghost->damage_bonus = model.damage_bonus;
    ghost->ai.post = grave->at;
    memcpy(ghost->ai.title, model.ai.title, sizeof model.ai.title);
    return ghost;
}

bool graves_dig(struct game *game, struct hero *hero, struct grave *grave)
{
    struct rng rng = rng_stream(game->seed, "grave", (uint64_t)grave->depth);
    bool floats = character_is(&hero->body, CONDITION_LEVITATING);
    struct character *ghost = floats ? NULL : raise_ghost(game, &rng, grave);
    if (!ghost) {
        tell(game, hero, TONE_PLAIN, floats ? "You cannot reach the earth." : "There is no room here to dig.");
        return false;
    }
    for (int i = 0; i < grave->goods.count; i++)
        item_list_add(&ghost->pack, unearth(game, &rng, &grave->goods.items[i]));
    item_list_add(&ghost->pack, item_gold(item_roll_pile(&rng, level_difficulty(game->level))));
    grave->is_open = game->stale.things = true;
    stale_mark_space(game, grave->at);
    monster_provoke(game, hero, ghost);
    tell(game, hero, TONE_MAGIC, "The earth sighs, and %s rises, clutching what was buried.", ghost->ai.title);
    return true;
}
