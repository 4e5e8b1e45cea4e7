#include "game/rules/items/identify.h"

#include "common/memory.h"
#include "game/model/party.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"

void identify_shuffle_looks(struct game *game)
{
    struct rng rng = rng_stream(game->seed, "looks", 0);
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++) {
        struct item_knowledge *kinds = game->knowledge[category];
        for (int kind = 0; kind < MOST_KINDS; kind++) {
            int other = rng_below(&rng, kind + 1);
            kinds[kind].look = kinds[other].look;
            kinds[other].look = (uint8_t)kind;
            kinds[kind].variation = (uint16_t)rng_below(&rng, MOST_KINDS * MOST_KINDS * MOST_KINDS);
        }
    }
}

static void know_kind(struct game *game, const struct item *item)
{
    if (item_is_disguised(item))
        game->knowledge[item->category][item->kind].known = true;
    game->stale.items = (struct rect){0, 0, LEVEL_MAX_WIDTH, LEVEL_MAX_HEIGHT};
    game->stale.things = true;
}

void identify_kind(struct game *game, struct hero *hero, const struct item *item)
{
    if (item_kind_is_known(game, item))
        return;
    know_kind(game, item);
    tell(game, hero, TONE_MAGIC, "So that is %s.", naming_kind(game, item).text);
    tell_friends(game, hero, TONE_MAGIC, "%s has made out %s.", hero->name, naming_kind(game, item).text);
}

void identify_by_use(struct game *game, struct hero *hero, const struct item *item, bool noticed)
{
    enum learning learnt = item_kind(item)->learnt;
    if (!hero_has_ended(hero) && (learnt == LEARNT_ALWAYS || (learnt == LEARNT_IF_NOTICED && noticed)))
        identify_kind(game, hero, item);
}

void identify_item(struct game *game, struct item *item)
{
    know_kind(game, item);
    item->identified = true;
}

void identify_set_nickname(struct game *game, const struct item *item, const char *nickname)
{
    struct item_knowledge *knowledge = &game->knowledge[item->category][item->kind];
    free(knowledge->nickname);
    knowledge->nickname = *nickname ? memory_copy_text(nickname) : NULL;
}
