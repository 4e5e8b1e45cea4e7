/* Changes one value in a stream of msgpack, and keeps the stream well formed. Nearly every change to the bytes alone
 * would stop at the scanner, which has a target of its own. */
#include "common/memory.h"
#include "common/rng.h"
#include "protocol/put.h"
#include "tests/fuzz/harness/entry.h"
#include "tests/fuzz/harness/stream.h"

enum { BYTE_MUTATION_PERCENT = 25, DESCEND_PERCENT = 85, MOST_GROWTH = 64, MOST_COPIES = 30 };

struct mutation {
    struct rng rng;
    struct buffer out;
};

static void put_odd_number(struct mutation *mutation, int64_t old)
{
    static const int64_t edges[] = {0,    1,     -1,      255,        256,       1023,      1024,
                                    2047, 65535, 1000000, UINT32_MAX, INT32_MAX, INT32_MIN, INT64_MAX};
    struct rng *rng = &mutation->rng;
    uint64_t nudge = (uint64_t)rng_between(rng, -2, 2);
    switch (rng_below(rng, 4)) {
    case 0: put_int(&mutation->out, (int64_t)((uint64_t)edges[rng_below(rng, COUNT_OF(edges))] + nudge)); break;
    case 1: put_int(&mutation->out, (int64_t)((uint64_t)old + nudge)); break;
    default: put_int(&mutation->out, rng_below(rng, rng_percent(rng, 50) ? 12 : 128));
    }
}

static void put_odd_bytes(struct mutation *mutation, struct bytes old, void (*put)(struct buffer *, struct bytes))
{
    struct buffer bytes = {0};
    buffer_add(&bytes, old.data, old.size);
    buffer_reserve(&bytes, MOST_GROWTH);
    bytes.size = LLVMFuzzerMutate((uint8_t *)bytes.data, bytes.size, bytes.size + MOST_GROWTH);
    put(&mutation->out, buffer_bytes(&bytes));
    buffer_free(&bytes);
}

static void put_mutant(struct mutation *mutation, const msgpack_object *value);

/* An array's elements, or a map's names and values. */
static void put_entry(struct mutation *mutation, const msgpack_object *container, size_t index, bool is_mutated)
{
    if (value_is_map(container))
        put_value(&mutation->out, &container->via.map.ptr[index].key);
    const msgpack_object *value =
        value_is_map(container) ? &container->via.map.ptr[index].val : value_at(container, index);
    if (is_mutated)
        put_mutant(mutation, value);
    else
        put_value(&mutation->out, value);
}

/* How many times the chosen one is written: it is mutated if that is once, and otherwise dropped or repeated. */
static size_t choose_copies(struct rng *rng)
{
    if (rng_percent(rng, DESCEND_PERCENT))
        return 1;
    return rng_percent(rng, 50) ? 0 : (size_t)rng_between(rng, 2, rng_percent(rng, 80) ? 2 : MOST_COPIES);
}

static void put_odd_container(struct mutation *mutation, const msgpack_object *container, size_t count)
{
    size_t chosen = (size_t)rng_below(&mutation->rng, (int)count), copies = choose_copies(&mutation->rng);
    (value_is_map(container) ? put_map : put_array)(&mutation->out, count - 1 + copies);
    for (size_t i = 0; i < count; i++)
        for (size_t left = i == chosen ? copies : 1; left > 0; left--)
            put_entry(mutation, container, i, i == chosen && copies == 1);
}

static void put_mutant(struct mutation *mutation, const msgpack_object *value)
{
    size_t count = value_is_map(value) ? value->via.map.size : value_count(value);
    int64_t number = 0;
    if (count > 0)
        put_odd_container(mutation, value, count);
    else if (rng_percent(&mutation->rng, 3))
        put_nil(&mutation->out);
    else if (value->type == MSGPACK_OBJECT_BOOLEAN)
        put_bool(&mutation->out, !value->via.boolean);
    else if (value->type == MSGPACK_OBJECT_STR)
        put_odd_bytes(mutation, (struct bytes){value->via.str.ptr, value->via.str.size}, put_string);
    else if (value->type == MSGPACK_OBJECT_BIN)
        put_odd_bytes(mutation, (struct bytes){value->via.bin.ptr, value->via.bin.size}, put_binary);
    else
        put_odd_number(mutation, value_to_i64(value, &number) ? number : 0);
}

/* Returns where the value with that index starts, or else where the values end; and how many it passed. */
static struct bytes skip_values(struct bytes stream, int most, int *count)
{
    const msgpack_object *value;
    for (*count = 0; *count < most && stream_take_value(&stream, &value);)
        ++*count;
    return stream;
}

/* Replaces one of the stream's `count` values with a mutant of itself, with nothing, or with itself after another. */
static void mutate_stream(struct mutation *mutation, struct bytes stream, int count)
{
    int skipped;
    struct bytes other = skip_values(stream, rng_below(&mutation->rng, count), &skipped);
    struct bytes rest = skip_values(stream, rng_below(&mutation->rng, count), &skipped);
    buffer_add(&mutation->out, stream.data, stream.size - rest.size);

    const msgpack_object *value;
    size_t copies = count > 1 ? choose_copies(&mutation->rng) : 1;
    REQUIRE(stream_take_value(copies > 1 ? &other : &rest, &value));
    if (copies == 1)
        put_mutant(mutation, value);
    else if (copies > 1)
        put_value(&mutation->out, value);
    buffer_add(&mutation->out, rest.data, rest.size);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed)
{
    struct mutation mutation = {rng_stream(seed, "mutation", 0)};
    struct bytes stream = {(const char *)data, size};
    int count;
    skip_values(stream, INT32_MAX, &count);
    if (count > 0 && !rng_percent(&mutation.rng, BYTE_MUTATION_PERCENT))
        mutate_stream(&mutation, stream, count);

    size_t new_size = mutation.out.size;
    if (new_size > 0 && new_size <= most_size)
        memcpy(data, mutation.out.data, new_size);
    else
        new_size = LLVMFuzzerMutate(data, size, most_size);
    buffer_free(&mutation.out);
    return new_size;
}
