#include "dungeon/dungeon.h"

#include <strings.h>

#include "common/memory.h"
#include "dungeon/building/builder.h"
#include "dungeon/capacity.h"
#include "dungeon/language/reader.h"
#include "dungeon/verify.h"

struct dungeon {
    char *name, *file;
    struct buffer source;
    struct plan_book book;
};

/* The build turns each file in builtin/ into a list of bytes. */
static const unsigned char classic_source[] = {
#include "classic.plan.inc"
};
static const unsigned char suites_source[] = {
#include "suites.plan.inc"
};
static const unsigned char delve_source[] = {
#include "delve.plan.inc"
};

static const struct {
    const char *name, *file;
    struct bytes source;
} builtins[] = {
    {"classic", "classic.plan", {(const char *)classic_source, sizeof classic_source}},
    {"suites", "suites.plan", {(const char *)suites_source, sizeof suites_source}},
    {"delve", "delve.plan", {(const char *)delve_source, sizeof delve_source}},
};

const char *dungeon_builtin_name(int index)
{
    return (size_t)index < COUNT_OF(builtins) ? builtins[index].name : NULL;
}

struct dungeon *dungeon_builtin(const char *name)
{
    struct problem problem;
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (strcasecmp(name, builtins[i].name) == 0)
            return dungeon_parse(builtins[i].name, builtins[i].file, builtins[i].source, NULL, &problem);
    return NULL;
}

/* The end of a long path says most, and has to leave room for the rest of a message. */
static char *label_file(const char *file)
{
    enum { LONGEST = 120 };
    struct bytes path = bytes_of(file);
    struct buffer label = {0};
    if (path.size > LONGEST) {
        buffer_printf(&label, "...");
        path = bytes_after(path, path.size - LONGEST);
    }
    text_add_plain(&label, path);
    return buffer_take_text(&label);
}

struct dungeon *dungeon_parse(const char *name, const char *file, struct bytes text,
                              const struct vocabulary *vocabulary, struct problem *problem)
{
    struct dungeon *dungeon = memory_alloc(sizeof *dungeon);
    dungeon->name = memory_copy_text(name);
    dungeon->file = label_file(file);
    if (!plan_book_read(&dungeon->book, dungeon->file, text, vocabulary, problem)) {
        dungeon_free(dungeon);
        return NULL;
    }
    buffer_add(&dungeon->source, text.data, text.size);
    return dungeon;
}

bool dungeon_verify(const struct dungeon *dungeon, struct problem *problem)
{
    return verify_book(&dungeon->book, dungeon->file, problem);
}

void dungeon_warn(const struct dungeon *dungeon, void (*warn)(void *context, const char *text), void *context)
{
    struct buffer warnings = {0};
    buffer_add(&warnings, dungeon->book.warnings.data, dungeon->book.warnings.size);
    for (int i = 0; i < dungeon->book.plan_count; i++)
        capacity_warn(dungeon->book.plans[i], dungeon->file, &warnings);
    char *lines = buffer_take_text(&warnings), *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        warn(context, line);
    free(lines);
}

void dungeon_free(struct dungeon *dungeon)
{
    if (!dungeon)
        return;
    plan_book_free(&dungeon->book);
    buffer_free(&dungeon->source);
    free(dungeon->name);
    free(dungeon->file);
    free(dungeon);
}

const char *dungeon_name(const struct dungeon *dungeon)
{
    return dungeon->name;
}

const char *dungeon_description(const struct dungeon *dungeon)
{
    return dungeon->book.description;
}

struct bytes dungeon_source(const struct dungeon *dungeon)
{
    return buffer_bytes(&dungeon->source);
}

int64_t dungeon_edition(const struct dungeon *dungeon)
{
    return (int64_t)(dungeon->book.edition & INT64_MAX);
}

int dungeon_length(const struct dungeon *dungeon)
{
    return dungeon->book.length;
}

int dungeon_depth_above(const struct dungeon *dungeon, int depth)
{
    do
        depth--;
    while (depth > 0 && !(dungeon->book.climb >> depth & 1));
    return depth;
}

int dungeon_kit(const struct dungeon *dungeon, const struct thing **kit)
{
    *kit = dungeon->book.kit;
    return dungeon->book.kit_count;
}

const struct level_rules *dungeon_rules(const struct dungeon *dungeon, const struct level *level)
{
    static const struct level_rules classic;
    bool has_plan = level->plan_number > 0 && level->plan_number <= dungeon->book.plan_count;
    return has_plan ? &dungeon->book.plans[level->plan_number - 1]->rules : &classic;
}

const struct plan *dungeon_plan_at(const struct dungeon *dungeon, int index)
{
    return index < dungeon->book.plan_count ? dungeon->book.plans[index] : NULL;
}

static int list_plans(const struct dungeon *dungeon, int depth, bool climbing,
                      const struct plan *out[BOOK_MAX_PLANS + 1])
{
    int count = 0;
    for (int i = 0; i < dungeon->book.plan_count; i++) {
        const struct plan *plan = dungeon->book.plans[i];
        if (plan_serves(plan, int_clamp(depth, 1, dungeon->book.length)) && plan->is_for_climbing == climbing)
            out[count++] = plan;
    }
    return count;
}

bool dungeon_has_climbing_plan(const struct dungeon *dungeon, int depth)
{
    const struct plan *plans[BOOK_MAX_PLANS + 1];
    return list_plans(dungeon, depth, true, plans) > 0;
}

/* Depths that have the same plans take them in one shuffled order, so that none comes twice before all have come. */
const struct plan *dungeon_plan(const struct dungeon *dungeon, uint64_t seed, int depth, int variant)
{
    const struct plan *plans[BOOK_MAX_PLANS + 1] = {0};
    int count =
        list_plans(dungeon, depth, variant & VARIANT_CLIMBING && dungeon_has_climbing_plan(dungeon, depth), plans);
    if (count <= 1)
        return plans[0];
    struct rng dice = rng_stream(seed, "plans", (uint64_t)plans[0]->number);
    for (int i = 1; i < count; i++) {
        int other = rng_below(&dice, i + 1);
        const struct plan *swapped = plans[i];
        plans[i] = plans[other];
        plans[other] = swapped;
    }
    return plans[(depth + variant % VARIANT_CLIMBING) % count];
}

struct level *dungeon_build(const struct dungeon *dungeon, uint64_t seed, int depth, int variant)
{
    struct recipe recipe;
    return builder_build(dungeon_plan(dungeon, seed, depth, variant), seed, depth, variant % VARIANT_CLIMBING, &recipe);
}
