/* Proves from a plan's links and keys that a hero can always get to every suite, and so to the stairs and the Amulet.
 *
 * The builder keeps each suite's floor in one piece. A key is never lost, a fall ends at the next level's start, and a
 * teleport passes no lock, so nothing in play can undo the proof. */
#include "dungeon/language/reader.h"

/* Where a hero gets to who is unlucky with all that is optional. */
struct walk {
    bool reached[PLAN_MAX_SUITES + 1];
    unsigned keys;
};

static bool is_locked(const struct step *step)
{
    return step->kind == STEP_LINK && step->link_to.lock;
}

static bool is_shut(const struct walk *walk, const struct step *step)
{
    return is_locked(step) && !(walk->keys >> (step->link_to.lock - FIRST_LOCK) & 1);
}

static void enter(const struct reader *reader, struct walk *walk, int suite)
{
    walk->reached[suite] = true;
    walk->keys |= reader_suite(reader, suite)->keys;
}

/* No way leads on from a suite that may not be built. */
static void cross(const struct reader *reader, struct walk *walk, int from, int to)
{
    if (walk->reached[from] && !reader_suite(reader, from)->whim)
        enter(reader, walk, to);
}

static struct walk walk_from_start(const struct reader *reader)
{
    const struct plan *plan = reader->plan;
    struct walk walk = {0};
    int start = reader->draft.start_suite;
    while (!start || reader_suite(reader, start)->whim)
        start++;
    enter(reader, &walk, start);
    for (int round = 0; round < plan->suite_count; round++)
        for (const struct step *step = plan->steps; step < plan->steps + plan->step_count; step++)
            if (step->kind == STEP_LINK && !is_shut(&walk, step)) {
                cross(reader, &walk, step->suite, step->link_to.suite);
                cross(reader, &walk, step->link_to.suite, step->suite);
            }
    return walk;
}

static bool check_ways(struct reader *reader)
{
    const struct plan *plan = reader->plan;
    struct walk walk = walk_from_start(reader);
    for (const struct step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (is_locked(step) && !reader->draft.start_suite)
            return lexer_fail_at(&reader->lexer, step->line,
                                 "the hero could arrive on the wrong side of this lock; expected a \"start\"");
        if (is_shut(&walk, step) && (walk.reached[step->suite] || walk.reached[step->link_to.suite]))
            return lexer_fail_at(&reader->lexer, step->line,
                                 "the hero cannot be sure of the %s; expected it on the start's side of this door, as "
                                 "loot or alone on an \"items\" or \"where\" line, where nothing is left to chance",
                                 terrain_kinds[step->link_to.lock].key);
    }
    for (int number = 1; number <= plan->suite_count; number++)
        if (!walk.reached[number])
            return lexer_fail_at(&reader->lexer, reader_suite(reader, number)->line,
                                 "the only way to suite \"%s\" is through one that may not be built; expected a "
                                 "\"link\" from one that always is",
                                 reader_suite(reader, number)->name);
    return true;
}

bool reader_check_routes(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    const struct plan *plan = reader->plan;
    if (reader->suite.number) {
        const struct suite_plan *open = reader_suite(reader, reader->suite.number);
        return lexer_fail_at(lexer, open->line, "suite \"%s\" is never finished; expected \"finish\"", open->name);
    }
    if (plan->suite_count == 0)
        return lexer_fail_at(lexer, plan->line, "this plan builds nothing; expected a \"suite\", or \"classic\"");
    for (int number = 2; number <= plan->suite_count; number++)
        if (reader->draft.group[number] != reader->draft.group[1])
            return lexer_fail_at(lexer, reader_suite(reader, number)->line,
                                 "suite \"%s\" cannot be reached from \"%s\"; expected a \"link\" that leads to it",
                                 reader_suite(reader, number)->name, reader_suite(reader, 1)->name);
    if (!reader->draft.stairs_line)
        return lexer_fail_at(lexer, plan->line, "this plan has no stairway; expected \"stairs\" in one of its suites");
    return check_ways(reader);
}
