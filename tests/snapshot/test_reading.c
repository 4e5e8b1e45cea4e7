/* Snapshots from other releases, and from no release at all. */
#include "common/memory.h"
#include "protocol/put.h"
#include "protocol/value.h"
#include "snapshot/forms.h"
#include "snapshot/upgrade.h"
#include "tests/snapshot/specimen.h"
#include "tests/support/binary_file.h"

#define FIXTURES YENDOR_SOURCE_DIR "/tests/snapshot/fixtures/"

static void free_unpacker(void *unpacker)
{
    unpacker_free(unpacker);
}

/* A tree that a test may change, and which lasts until the test ends. */
static msgpack_object *unpack(struct bytes bytes)
{
    struct unpacker *unpacker = unpacker_new();
    test_defer(free_unpacker, unpacker);
    const msgpack_object *root;
    struct scan_limits limits = {bytes.size, SCANNER_MAX_DEPTH};
    REQUIRE(unpacker_take(unpacker, &(struct scanner){0}, &bytes, limits, &root) == SCAN_COMPLETE);
    return (msgpack_object *)root;
}

static int append(void *out, const char *data, size_t size)
{
    buffer_add(out, data, size);
    return 0;
}

static void pack(const msgpack_object *value, struct buffer *out)
{
    msgpack_pack_object(&(msgpack_packer){out, append}, *value);
}

static struct game *read_tree(const msgpack_object *root, const struct dungeon *dungeon, struct problem *problem)
{
    struct buffer bytes = {0};
    pack(root, &bytes);
    struct game *game = snapshot_read(buffer_bytes(&bytes), dungeon, problem);
    buffer_free(&bytes);
    return game;
}

/* Follows a path such as "game/monsters/0/kind". */
static msgpack_object *find(const msgpack_object *value, const char *path)
{
    char *rest = test_format("%s", path);
    for (const char *name; (name = strsep(&rest, "/"));)
        value = value_is_array(value) ? value_at(value, strtoul(name, NULL, 10)) : value_field(value, name);
    REQUIRE(value);
    return (msgpack_object *)value;
}

static msgpack_object text(const char *string)
{
    return (msgpack_object){MSGPACK_OBJECT_STR, .via.str = {(uint32_t)strlen(string), string}};
}

static msgpack_object number(int64_t value)
{
    return (msgpack_object){value < 0 ? MSGPACK_OBJECT_NEGATIVE_INTEGER : MSGPACK_OBJECT_POSITIVE_INTEGER,
                            .via.i64 = value};
}

struct sample {
    const struct dungeon *dungeon;
    struct bytes snapshot;
    msgpack_object *tree;
};

static struct sample sample_of(const char *dungeon_name, uint64_t seed, int keys)
{
    struct sample sample = {dungeon_called(dungeon_name)};
    struct game *game = specimen_new(sample.dungeon, seed, keys);
    sample.snapshot = snapshot_of(game);
    sample.tree = unpack(sample.snapshot);
    game_free(game);
    return sample;
}

static void expect_same_game(struct game *game, struct sample sample)
{
    REQUIRE(game);
    assert_true(bytes_equal(snapshot_of(game), sample.snapshot));
    game_free(game);
}

static void pack_backwards_with_strangers(const msgpack_object *value, struct buffer *out)
{
    if (value_is_map(value)) {
        put_map(out, value->via.map.size + 1);
        put_text(out, "from the future");
        put_array(out, 0);
        for (size_t i = value->via.map.size; i-- > 0;) {
            pack(&value->via.map.ptr[i].key, out);
            pack_backwards_with_strangers(&value->via.map.ptr[i].val, out);
        }
    } else if (value_is_array(value)) {
        put_array(out, value_count(value));
        for (size_t i = 0; i < value_count(value); i++)
            pack_backwards_with_strangers(value_at(value, i), out);
    } else {
        pack(value, out);
    }
}

TEST(the_order_of_fields_and_unknown_ones_do_not_matter)
{
    struct sample sample = sample_of("suites", 1, 200);
    struct buffer changed = {0};
    pack_backwards_with_strangers(sample.tree, &changed);
    expect_same_game(load(buffer_bytes(&changed), sample.dungeon), sample);
    buffer_free(&changed);
}

TEST(terrains_and_flags_may_be_renumbered)
{
    struct sample sample = sample_of("classic", 1, 300);
    msgpack_object *terrains = find(sample.tree, "game/level/spaces/terrains");
    /* Those that can be a disguise have to stay below 16. */
    enum { TURNED = 16 };
    msgpack_object first = *find(terrains, "0");
    for (int i = 0; i < TURNED; i++)
        terrains->via.array.ptr[i] = i + 1 < TURNED ? terrains->via.array.ptr[i + 1] : first;
    msgpack_object_map flags = find(sample.tree, "game/level/spaces/flags")->via.map;
    for (size_t i = 0; i < flags.size; i++)
        flags.ptr[i].val.via.u64 = (uint8_t)(flags.ptr[i].val.via.u64 * 0x101 >> 7);

    msgpack_object_bin *runs = &find(sample.tree, "game/level/spaces/runs")->via.bin;
    uint8_t *run = memcpy(memory_alloc(runs->size), runs->ptr, runs->size);
    test_defer(free, run);
    runs->ptr = (char *)run;
    for (size_t i = 0; i < runs->size; i += 5) {
        run[i + 1] = (uint8_t)((run[i + 1] + TURNED - 1) % TURNED);
        run[i + 2] = (uint8_t)((run[i + 2] & 0xf0) | ((run[i + 2] & 15) + TURNED - 1) % TURNED);
        run[i + 3] = (uint8_t)(run[i + 3] * 0x101 >> 7);
    }
    expect_same_game(read_tree(sample.tree, sample.dungeon, &(struct problem){0}), sample);
}

TEST(a_new_potion_gets_a_look_of_its_own)
{
    /* Under another seed, the shuffle gives it a look that an older kind has. */
    for (int seed = 2; seed < 12; seed++) {
        struct sample sample = sample_of("classic", 1, 0);
        struct game *old = load(sample.snapshot, sample.dungeon);
        *find(sample.tree, "game/seed") = number(seed);
        find(sample.tree, "game/lore/potion")->via.map.ptr[0].key = text("nothing yet");
        struct game *game = read_tree(sample.tree, sample.dungeon, &(struct problem){0});
        REQUIRE(game);
        const struct item_knowledge *potions = game->knowledge[CATEGORY_POTION];
        for (int kind = 1; kind < POTION_COUNT; kind++) {
            assert_int_equal(potions[kind].look, old->knowledge[CATEGORY_POTION][kind].look);
            assert_int_not_equal(potions[kind].look, potions[0].look);
        }
        game_free(game);
        game_free(old);
    }
}

static const char *problem_with(const char *path, msgpack_object value)
{
    struct sample sample = sample_of("classic", 1, 0);
    *find(sample.tree, path) = value;
    struct problem problem;
    assert_null(read_tree(sample.tree, sample.dungeon, &problem));
    return test_format("%s", problem.text);
}

TEST(a_problem_says_where_it_is)
{
    assert_contains(problem_with("format", number(SNAPSHOT_FORMAT + 1)), "newer version");
    assert_contains(problem_with("game/heroes/0/body/kind", text("yak")),
                    "heroes: body: kind: nothing is called \"yak\"");
    assert_contains(problem_with("game/heroes/0/body/pack/items/0/kind", text("pie")), "is called \"pie\"");
    assert_contains(problem_with("game/heroes/0/body/hit_points", number(1LL << 32)),
                    "hit_points: not a number in range");
    assert_contains(problem_with("game/heroes/0/body/hit_points", number(-1)), "hit_points");
    assert_contains(problem_with("game/heroes/0/name", text("\x1b[2J")), "name: not plain text");
    assert_contains(problem_with("game/level/width", number(79)), "spaces: they do not fill");
    msgpack_object_kv posing = {text("posing"), {MSGPACK_OBJECT_BOOLEAN, .via.boolean = true}};
    assert_contains(
        problem_with("game/heroes/0/body/mind", (msgpack_object){MSGPACK_OBJECT_MAP, .via.map = {1, &posing}}),
        "posing");
    assert_contains(problem_with("game/level", number(1)), "level: not a map");
}

static struct sample release_sample(void)
{
    struct sample sample = {dungeon_called("suites"), test_read_bytes(FIXTURES "release-1.msgpack")};
    sample.tree = unpack(sample.snapshot);
    return sample;
}

/* Whether all of the old value is in the new, whose maps and list of terrains may have more. */
static bool is_kept(const msgpack_object *old, const msgpack_object *new)
{
    bool lists_terrains = value_at(old, 0) && msgpack_object_equal(*value_at(old, 0), text("rock"));
    bool kept = new &&new->type == old->type && (lists_terrains || value_count(new) == value_count(old));
    if (!value_is_map(old) && !value_is_array(old))
        return kept && msgpack_object_equal(*old, *new);
    for (size_t i = 0; kept && i < value_count(old); i++)
        kept = is_kept(value_at(old, i), value_at(new, i));
    for (size_t i = 0; kept && value_is_map(old) && i < old->via.map.size; i++) {
        const msgpack_object_kv *field = &old->via.map.ptr[i];
        kept = is_kept(&field->val,
                       value_field(new, test_format("%.*s", (int)field->key.via.str.size, field->key.via.str.ptr)));
    }
    return kept;
}

/* Where a field of format 1's game is now. */
static const msgpack_object *successor(const msgpack_object *root, const char *name)
{
    const msgpack_object *hero = find(root, "game/heroes/0"), *in_game = value_field(find(root, "game"), name);
    if (strcmp(name, "player") == 0)
        return hero;
    return in_game ? in_game : value_field(hero, strcmp(name, "hero") == 0 ? "body" : name);
}

TEST(a_save_of_format_1_opens_whole)
{
    struct sample old = release_sample();
    assert_int_equal(find(old.tree, "format")->via.u64, 1);
    struct game *game = load(old.snapshot, old.dungeon);
    const msgpack_object *new = unpack(snapshot_of(game));
    game_free(game);
    msgpack_object_map fields = find(old.tree, "game")->via.map;
    for (const msgpack_object_kv *field = fields.ptr; field < fields.ptr + fields.size; field++) {
        const char *name = test_format("%.*s", (int)field->key.via.str.size, field->key.via.str.ptr);
        if (!is_kept(&field->val, successor(new, name)))
            FAIL("\"%s\" is not what it was", name);
    }
}

/* A save leaves out what is blank, so no one fixture has every field. */
TEST(the_step_from_format_1_carries_every_field_that_it_could_have)
{
    char *rest = test_read_file(FIXTURES "names.txt");
    for (const char *line; (line = strsep(&rest, "\n")) && *line;) {
        bool of_player = strncmp(line, "player: ", strlen("player: ")) == 0;
        if (!of_player && (strncmp(line, "game: ", strlen("game: ")) != 0 || strcmp(line, "game: player") == 0))
            continue;
        const char *name = strchr(line, ' ') + 1;
        msgpack_object_kv field = {text(name), number(1)},
                          player = {text("player"), {MSGPACK_OBJECT_MAP, .via.map = {1, &field}}};
        struct buffer newer = {0};
        upgrade_by_one_format(1, &(msgpack_object){MSGPACK_OBJECT_MAP, .via.map = {1, of_player ? &player : &field}},
                              &newer);
        test_defer(free, newer.data);
        if (!is_kept(&field.val, successor(unpack(buffer_bytes(&newer)), name)))
            FAIL("\"%s\" is lost", line);
    }
}

static void forget_each_field(struct sample sample, const char *path)
{
    msgpack_object_map fields = find(sample.tree, path)->via.map;
    for (size_t i = 0; i < fields.size; i++) {
        msgpack_object name = fields.ptr[i].key;
        fields.ptr[i].key = text("forgotten");
        struct game *game = read_tree(sample.tree, sample.dungeon, &(struct problem){0});
        if (game) {
            struct sample saved = {.snapshot = snapshot_of(game)};
            game_free(game);
            expect_same_game(load(saved.snapshot, sample.dungeon), saved);
        }
        fields.ptr[i].key = name;
    }
}

TEST(without_any_one_field_it_is_refused_or_saves_the_same_ever_after)
{
    forget_each_field(sample_of("classic", 1, 100), "game");
    forget_each_field(sample_of("classic", 1, 100), "game/heroes/0");
    forget_each_field(sample_of("classic", 1, 100), "game/level");
    forget_each_field(release_sample(), "game");
}

TEST(a_snapshot_that_is_cut_short_is_refused)
{
    struct sample sample = sample_of("classic", 1, 100);
    for (size_t size = 0; size < sample.snapshot.size; size += 37)
        assert_null(snapshot_read((struct bytes){sample.snapshot.data, size}, sample.dungeon, &(struct problem){0}));
}

/* The sanitizers judge it. Returns whether there was a game. */
static bool play_if_any(struct game *game, uint64_t seed)
{
    if (!game)
        return false;
    struct rng rng = rng_stream(seed, "keys", 0);
    struct screen screen = {0};
    game_draw(game, 0, &screen);
    for (int i = 0; i < 30; i++) {
        screen_settle(&screen);
        game_press(game, 0, specimen_chord(game, &rng), false);
        game_redraw(game, 0, &screen);
    }
    screen_free(&screen);
    game_free(game);
    return true;
}

enum { SAMPLES = 6, MUTATIONS = 400 };

static struct sample nth_sample(int index)
{
    if (index == 1)
        return release_sample();
    return sample_of(index % 2 ? "suites" : "classic", index, 30 * index + 5);
}

TEST(mutated_bytes_give_a_problem_or_a_playable_game)
{
    struct rng rng = rng_stream(1, "bytes", 0);
    int played = 0;
    for (int i = 0; i < SAMPLES; i++) {
        struct sample sample = nth_sample(i);
        for (int round = 0; round < test_rounds(MUTATIONS); round++) {
            struct buffer bytes = {0};
            buffer_add(&bytes, sample.snapshot.data, sample.snapshot.size);
            for (int changes = rng_between(&rng, 1, 3); changes > 0; changes--) {
                char *byte = &bytes.data[rng_below(&rng, (int)bytes.size)];
                *byte = (char)(rng_percent(&rng, 50) ? rng_below(&rng, 256) : *byte ^ 1 << rng_below(&rng, 4));
            }
            played += play_if_any(snapshot_read(buffer_bytes(&bytes), sample.dungeon, &(struct problem){0}), round);
            buffer_free(&bytes);
        }
    }
    assert_in_range(played, test_rounds(MUTATIONS) / 2, SAMPLES * test_rounds(MUTATIONS) - 1);
}

/* By a random walk from the root, so that a lone field is as likely as a whole list. */
static msgpack_object *random_value(struct rng *rng, msgpack_object *value)
{
    if (value_is_map(value) && value->via.map.size > 0 && rng_percent(rng, 97))
        return random_value(rng, &value->via.map.ptr[rng_below(rng, (int)value->via.map.size)].val);
    if (value_count(value) > 0 && rng_percent(rng, 97))
        return random_value(rng, &value->via.array.ptr[rng_below(rng, (int)value_count(value))]);
    return value;
}

static int64_t odd_number(struct rng *rng)
{
    static const int64_t edges[] = {-1000000, -1,     0,       1,         24,        79,         255,
                                    32767,    999999, 1000000, INT32_MAX, INT32_MIN, UINT32_MAX, INT64_MAX};
    return rng_percent(rng, 50) ? rng_below(rng, 100) : edges[rng_below(rng, COUNT_OF(edges))];
}

static msgpack_object mutant_of(struct rng *rng, msgpack_object value, msgpack_object *stranger)
{
    if (value.type == MSGPACK_OBJECT_POSITIVE_INTEGER)
        return number(odd_number(rng));
    if (value.type == MSGPACK_OBJECT_BOOLEAN)
        return (msgpack_object){MSGPACK_OBJECT_BOOLEAN, .via.boolean = !value.via.boolean};
    if (value_is_map(&value) && value.via.map.size > 0) {
        value.via.map.size--;
        return value;
    }
    if (value.type == MSGPACK_OBJECT_STR && rng_percent(rng, 50))
        return text(rng_percent(rng, 50) ? monster_kinds[rng_below(rng, MONSTER_KIND_COUNT)].name
                                         : game_commands[rng_below(rng, COMMAND_COUNT)].name);
    return *random_value(rng, stranger);
}

TEST(mutated_values_do_too)
{
    struct rng rng = rng_stream(1, "values", 0);
    int played = 0;
    for (int i = 0; i < SAMPLES; i++) {
        struct sample sample = nth_sample(i);
        msgpack_object *stranger = nth_sample(SAMPLES - i).tree;
        for (int round = 0; round < test_rounds(MUTATIONS); round++) {
            msgpack_object *place = random_value(&rng, find(sample.tree, "game")), original = *place;
            *place = mutant_of(&rng, original, stranger);
            played += play_if_any(read_tree(sample.tree, sample.dungeon, &(struct problem){0}), round);
            *place = original;
        }
    }
    assert_in_range(played, test_rounds(MUTATIONS) / 2, SAMPLES * test_rounds(MUTATIONS) - 1);
}

/* Returns the fields of a map with one more before them, which a reader takes in place of any of that name. */
static msgpack_object with_field(msgpack_object map, const char *name, msgpack_object value)
{
    msgpack_object_kv *fields = memory_alloc((map.via.map.size + 1) * sizeof *fields);
    test_defer(free, fields);
    fields[0] = (msgpack_object_kv){text(name), value};
    for (size_t i = 0; i < map.via.map.size; i++)
        fields[i + 1] = map.via.map.ptr[i];
    return (msgpack_object){MSGPACK_OBJECT_MAP, .via.map = {map.via.map.size + 1, fields}};
}

struct fitting {
    struct sample sample;
    struct rng rng;
    int played;
};

/* Sets each flag and number that the tables name, in turn, in one element of each list. */
static void try_every_field(struct fitting *fitting, const struct form *form, msgpack_object *value)
{
    if (value_count(value) > 0 && form->element)
        value = &value->via.array.ptr[rng_below(&fitting->rng, (int)value_count(value))];
    while (form->element)
        form = form->element;
    for (size_t i = 0; value_is_map(value) && i < form->field_count; i++) {
        const struct field *field = &form->fields[i];
        if (!field->name)
            continue;
        try_every_field(fitting, field->form, (msgpack_object *)value_field(value, field->name));
        if (field->form != &form_bool && !field->form->greatest)
            continue;
        msgpack_object original = *value, yes = {MSGPACK_OBJECT_BOOLEAN, .via.boolean = true};
        *value = with_field(original, field->name, field->form == &form_bool ? yes : number(odd_number(&fitting->rng)));
        struct game *game = read_tree(fitting->sample.tree, fitting->sample.dungeon, &(struct problem){0});
        fitting->played += play_if_any(game, i);
        *value = original;
    }
}

TEST(so_do_fields_that_were_blank)
{
    for (int i = 0; i < SAMPLES * test_rounds(MUTATIONS) / 200; i++) {
        struct fitting fitting = {sample_of(i % 2 ? "suites" : "classic", i % SAMPLES, 30 * (i % SAMPLES) + 5),
                                  rng_stream(i, "fields", 0)};
        try_every_field(&fitting, &form_game, find(fitting.sample.tree, "game"));
        assert_true(fitting.played > 20);
    }
}
