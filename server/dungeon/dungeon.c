#include "dungeon/dungeon.h"

#include <strings.h>

#include "common/memory.h"
#include "dungeon/building/builder.h"
#include "dungeon/capacity.h"
#include "dungeon/language/reader.h"

/* A plan that fails more often than this would show its players the same few levels again and again. */
enum { FAILURES_ALLOWED = 1 };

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

static const struct {
    const char *name, *file;
    struct bytes source;
} builtins[] = {
    {"classic", "classic.plan", {(const char *)classic_source, sizeof classic_source}},
    {"suites", "suites.plan", {(const char *)suites_source, sizeof suites_source}},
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

static const char *remedy_for(const struct step *step)
{
    switch (step->kind) {
    case STEP_ROOM: return "fewer or smaller rooms, or a larger region";
    case STEP_FINISH: return "more space for hallways between its rooms";
    case STEP_LINK: return "a way through the region that crosses no room or hallway";
    case STEP_STAIRS: return "some of that suite's floor inside the region";
    default: return "a plan that is less work to build";
    }
}

/* One depth stands for all: in a plan of suites it decides only which rooms are dark. */
static bool verify_plan(const struct dungeon *dungeon, const struct plan *plan, struct problem *problem)
{
    int failures = 0;
    for (int i = 0; i < RESERVE_DICE_COUNT; i++) {
        struct recipe recipe;
        struct level *level = builder_try(plan, 1, builder_reserve_dice(i), &recipe);
        if (!level && ++failures > FAILURES_ALLOWED)
            return problem_set(problem, "%s:%d: too many tries found no way to %s; expected %s", dungeon->file,
                               recipe.stuck_at->line, recipe.stuck_at->name, remedy_for(recipe.stuck_at));
        level_free(level);
    }
    return true;
}

bool dungeon_verify(const struct dungeon *dungeon, struct problem *problem)
{
    for (int i = 0; i < dungeon->book.plan_count; i++)
        if (!verify_plan(dungeon, &dungeon->book.plans[i], problem))
            return false;
    return true;
}

void dungeon_warn(const struct dungeon *dungeon, void (*warn)(void *context, const char *text), void *context)
{
    struct buffer warnings = {0};
    buffer_add(&warnings, dungeon->book.warnings.data, dungeon->book.warnings.size);
    for (int i = 0; i < dungeon->book.plan_count; i++)
        capacity_warn(&dungeon->book.plans[i], dungeon->file, &warnings);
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

const struct plan *dungeon_plan(const struct dungeon *dungeon, int depth)
{
    return dungeon->book.by_depth[int_clamp(depth, 1, DUNGEON_DEPTH)];
}

struct level *dungeon_build(const struct dungeon *dungeon, uint64_t seed, int depth, int variant)
{
    struct recipe recipe;
    return builder_build(dungeon_plan(dungeon, depth), seed, depth, variant, &recipe);
}
