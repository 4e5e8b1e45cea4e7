#include "snapshot/snapshot.h"

#include <limits.h>

#include "common/memory.h"
#include "game/check.h"
#include "snapshot/forms.h"

/* Raised only for a change that names cannot carry, such as a new meaning for an old field. */
enum { FORMAT_VERSION = 1 };

static const struct scan_limits limits = {.bytes = 4 << 20, .depth = SCANNER_MAX_DEPTH};

void snapshot_write(const struct game *game, struct buffer *out)
{
    struct container map = put_open(out);
    put_int(put_name(&map, "format"), FORMAT_VERSION);
    form_write(&form_game, game, put_name(&map, "game"));
    put_close_map(&map);
}

/* As they all do if the lore is missing, and so read as zeros. */
static bool kinds_share_a_look(const struct game *game)
{
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++)
        for (int kind = 1; kind < item_categories[category].kind_count; kind++)
            for (int other = 0; other < kind; other++)
                if (game->lore[category][kind].look == game->lore[category][other].look)
                    return true;
    return false;
}

static bool fill_game(struct game *game, struct bytes snapshot, struct unpacker *unpacker, struct problem *problem)
{
    const msgpack_object *root;
    int format;
    if (unpacker_take(unpacker, &(struct scanner){0}, &snapshot, limits, &root) != SCAN_COMPLETE || snapshot.size > 0 ||
        !value_to_int(value_field(root, "format"), 1, INT_MAX, &format))
        return problem_set(problem, "it is not a snapshot");
    if (format > FORMAT_VERSION)
        return problem_set(problem, "it is from a newer version of Yendor");
    if (!form_read(&form_game, game, value_field(root, "game"), problem))
        return false;
    if (!game->level)
        return problem_set(problem, "it has no level");
    if (kinds_share_a_look(game))
        return problem_set(problem, "two kinds of item look the same");
    /* Only a monster has a mind, but a blow asks it of either side. */
    if (game->hero.mind.posing)
        return problem_set(problem, "the hero poses as an item");
    return game_check(game, problem);
}

static void discard(struct game *game)
{
    /* game_free would take the items off its tally, and their counts may be anything. */
    game->floor.count = 0;
    for (int i = 0; i < game->monster_count; i++)
        game->monsters[i].pack.count = 0;
    game_free(game);
}

struct game *snapshot_read(struct bytes snapshot, const struct dungeon *dungeon, struct problem *problem)
{
    struct game *game = memory_alloc(sizeof *game);
    game->dungeon = dungeon;
    struct unpacker *unpacker = unpacker_new();
    bool sound = fill_game(game, snapshot, unpacker, problem);
    unpacker_free(unpacker);
    if (sound)
        return game;
    discard(game);
    form_fail_within(problem, "the snapshot cannot be read");
    return NULL;
}
