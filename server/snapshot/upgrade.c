/* A step works on the stored values alone, never on the game's structs, so that once released it need never change. */
#include "snapshot/upgrade.h"

static int append(void *out, const char *data, size_t size)
{
    buffer_add(out, data, size);
    return 0;
}

static void copy_value(struct buffer *out, msgpack_object value)
{
    msgpack_pack_object(&(msgpack_packer){out, append}, value);
}

/* Copies those fields that the old map has, of a list that ends with NULL. */
static void copy_fields(struct container *map, const msgpack_object *old, const char *const *names)
{
    for (; *names; names++)
        if (value_field(old, *names))
            copy_value(put_name(map, *names), *value_field(old, *names));
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Format 2 gathers all that is the hero's in one map, of which a game has a list. */
static void gather_hero(const msgpack_object *old, struct container *game)
{
    copy_fields(game, old,
                NAMES("seed", "step", "turns", "wanderer_clock", "rng", "wizard", "developer_mode", "hulk_mode",
                      "withhold_seed", "level", "monsters", "floor", "traps", "deepest", "visits", "variants",
                      "item_tally", "lore"));
    put_array(put_name(game, "heroes"), 1);
    struct container hero = put_open(game->out);
    if (value_field(old, "hero"))
        copy_value(put_name(&hero, "body"), *value_field(old, "hero"));
    copy_fields(&hero, old, NAMES("name", "options", "alarm_step", "input", "ending", "log"));
    copy_fields(&hero, value_field(old, "player"),
                NAMES("equipment", "strength", "peak_strength", "experience", "stomach", "quiet_turns", "actions_taken",
                      "got_amulet", "has_eaten"));
    put_close_map(&hero);
}

/* By the format that each reads. */
static void (*const steps[SNAPSHOT_FORMAT])(const msgpack_object *old, struct container *game) = {
    [1] = gather_hero,
};

void upgrade_by_one_format(int format, const msgpack_object *game, struct buffer *out)
{
    struct container root = put_open(out);
    put_int(put_name(&root, "format"), format + 1);
    struct container newer = put_open(put_name(&root, "game"));
    steps[format](game, &newer);
    put_close_map(&newer);
    put_close_map(&root);
}
