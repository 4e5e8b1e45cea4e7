#include "snapshot/snapshot.h"

#include <limits.h>

#include "common/memory.h"
#include "game/check.h"
#include "snapshot/forms.h"
#include "snapshot/upgrade.h"

static const struct scan_limits limits = {.bytes = 4 << 20, .depth = SCANNER_MAX_DEPTH};

void snapshot_write(const struct game *game, struct buffer *out)
{
    struct container map = put_open(out);
    put_int(put_name(&map, "format"), SNAPSHOT_FORMAT);
    form_write(&form_game, game, put_name(&map, "game"));
    put_close_map(&map);
}

static bool fill_game(struct game *game, struct bytes snapshot, struct unpacker *unpacker, struct problem *problem)
{
    const msgpack_object *root;
    int format;
    if (unpacker_take(unpacker, &(struct scanner){0}, &snapshot, limits, &root) != SCAN_COMPLETE || snapshot.size > 0 ||
        !value_to_int(value_field(root, "format"), 1, INT_MAX, &format))
        return problem_set(problem, "it is not a snapshot");
    if (format > SNAPSHOT_FORMAT)
        return problem_set(problem, "it is from a newer version of Yendor");
    if (format == SNAPSHOT_FORMAT)
        return form_read(&form_game, game, value_field(root, "game"), problem) && game_check(game, problem);

    struct buffer newer = {0};
    upgrade_by_one_format(format, value_field(root, "game"), &newer);
    bool sound = fill_game(game, buffer_bytes(&newer), unpacker, problem);
    buffer_free(&newer);
    return sound;
}

static void discard(struct game *game)
{
    /* game_free would take the items off its tally, and their counts may be anything. */
    game->floor.count = 0;
    for (int i = 0; i < game->monster_count; i++)
        game->monsters[i]->pack.count = 0;
    game_free(game);
}

struct game *snapshot_read(struct bytes snapshot, const struct dungeon *dungeon, struct problem *problem)
{
    struct game *game = memory_alloc(sizeof *game);
    game->dungeon = dungeon;
    struct unpacker *unpacker = unpacker_new();
    bool sound = fill_game(game, snapshot, unpacker, problem);
    unpacker_free(unpacker);
    if (sound) {
        floor_reindex(game, 0);
        return game;
    }
    discard(game);
    form_fail_within(problem, "the snapshot cannot be read");
    return NULL;
}
