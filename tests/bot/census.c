#include "tests/bot/census.h"

#include <assert.h>
#include <inttypes.h>

enum { CAUSES_SHOWN = 3 };

/* "killed by a bat" is just "bat". */
static const char *short_cause(const char *cause)
{
    static const char *const preambles[] = {"killed by an ", "killed by a "};
    for (int i = 0; i < 2; i++)
        if (strncmp(cause, preambles[i], strlen(preambles[i])) == 0)
            return cause + strlen(preambles[i]);
    return cause;
}

static struct cause *cause_named(struct census *census, const char *name)
{
    for (int i = 0; i < census->cause_count; i++)
        if (strcmp(census->causes[i].name, name) == 0)
            return &census->causes[i];
    assert(census->cause_count < CENSUS_MOST_CAUSES);
    struct cause *cause = &census->causes[census->cause_count++];
    text_copy(cause->name, sizeof cause->name, bytes_of(name));
    return cause;
}

static void count(struct census *census, const struct bot_run *run, uint64_t seed)
{
    const struct game_summary *summary = &run->summary;
    for (int depth = 1; depth <= summary->deepest; depth++)
        census->reached[depth]++;
    if (summary->ending.outcome == OUTCOME_WON)
        census->wins++;
    else if (summary->ending.outcome == OUTCOME_DIED)
        cause_named(census, short_cause(summary->ending.cause))->deaths[summary->depth]++;
    else
        census->stalled_seeds[census->stalls++ % CENSUS_MOST_STALLS] = seed;
}

void census_take(struct census *census, struct bot_run_setup setup, int games)
{
    *census = (struct census){.games = games};
    for (int i = 0; i < games; i++, setup.seed++) {
        struct bot_run run;
        bot_run_play(&run, &setup);
        count(census, &run, setup.seed);
        bot_run_free(&run);
    }
}

int census_deaths(const struct census *census, int first_depth, int last_depth)
{
    int deaths = 0;
    for (int i = 0; i < census->cause_count; i++)
        for (int depth = first_depth; depth <= last_depth; depth++)
            deaths += census->causes[i].deaths[depth];
    return deaths;
}

static void print_commonest_causes(const struct census *census, int depth, FILE *out)
{
    bool shown[CENSUS_MOST_CAUSES] = {0};
    for (int rank = 0; rank < CAUSES_SHOWN; rank++) {
        int top = 0, most = 0;
        for (int i = 0; i < census->cause_count; i++)
            if (!shown[i] && census->causes[i].deaths[depth] > most) {
                top = i;
                most = census->causes[i].deaths[depth];
            }
        if (most == 0)
            return;
        shown[top] = true;
        fprintf(out, "%s %s %d", rank ? "," : "", census->causes[top].name, most);
    }
}

void census_print(const struct census *census, FILE *out)
{
    fprintf(out, "| Level | Reached | Died | Commonest causes |\n|--:|--:|--:|---|\n");
    for (int depth = 1; depth <= DUNGEON_DEPTH && census->reached[depth] > 0; depth++) {
        fprintf(out, "| %d | %d | %d |", depth, census->reached[depth], census_deaths(census, depth, depth));
        print_commonest_causes(census, depth, out);
        fprintf(out, " |\n");
    }
    fprintf(out, "\nOf %d games, %d ended in death, %d were won and %d stalled.\n", census->games,
            census_deaths(census, 1, DUNGEON_DEPTH), census->wins, census->stalls);
    for (int i = 0; i < int_min(census->stalls, CENSUS_MOST_STALLS); i++)
        fprintf(out, "Seed %" PRIu64 " stalled.\n", census->stalled_seeds[i]);
}
