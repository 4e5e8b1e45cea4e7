#include "tests/bot/census.h"

#include <assert.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>

#include "common/memory.h"

enum { CAUSES_OF_A_DEPTH = 3, CAUSES_IN_ALL = 10 };

/* "killed by a bat" is just "bat". */
static const char *short_cause(const char *cause)
{
    static const char *const preambles[] = {"killed by an ", "killed by a ", "killed by "};
    for (size_t i = 0; i < COUNT_OF(preambles); i++)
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

static void note_seed(uint64_t seeds[CENSUS_MOST_SEEDS], int *count, uint64_t seed)
{
    if (*count < CENSUS_MOST_SEEDS)
        seeds[*count] = seed;
    ++*count;
}

static void count(struct census *census, const struct game_summary *summary, uint64_t seed)
{
    for (int depth = 1; depth <= summary->deepest; depth++)
        census->reached[depth]++;
    if (summary->ending.outcome == OUTCOME_DIED) {
        struct cause *cause = cause_named(census, short_cause(summary->ending.cause));
        cause->deaths[summary->depth]++;
        cause->deaths[0]++;
    } else if (summary->ending.outcome == OUTCOME_WON) {
        note_seed(census->won_seeds, &census->wins, seed);
    } else {
        note_seed(census->stalled_seeds, &census->stalls, seed);
    }
}

static void count_shares(struct census *census, const struct bot_run *run)
{
    census->milliseconds += run->milliseconds;
    for (int seat = 0; seat < census->heroes; seat++) {
        census->shares[seat].waited += run->shares[seat].waited;
        census->shares[seat].moves += run->shares[seat].moves;
        census->shares[seat].passes += run->shares[seat].passes;
        census->shares[seat].kills += run->shares[seat].kills;
    }
}

struct work {
    struct bot_run_setup setup;
    int games;
    atomic_int next;
    struct bot_run *runs; /* Without their Screens. */
};

static void *play_games(void *context)
{
    struct work *work = context;
    for (int i; (i = work->next++) < work->games;) {
        struct bot_run_setup setup = work->setup;
        setup.seed += (uint64_t)i;
        bot_run_play(&work->runs[i], &setup);
        bot_run_free(&work->runs[i]);
    }
    return NULL;
}

void census_take(struct census *census, struct bot_run_setup setup, int games, int jobs)
{
    struct work work = {setup, games, .runs = memory_alloc((size_t)games * sizeof *work.runs)};
    pthread_t threads[CENSUS_MOST_JOBS];
    int started = 0;
    while (started < jobs - 1 && pthread_create(&threads[started], NULL, play_games, &work) == 0)
        started++;
    play_games(&work);
    while (started > 0)
        pthread_join(threads[--started], NULL);

    *census = (struct census){.games = games, .heroes = setup.heroes};
    for (int i = 0; i < games; i++) {
        count(census, &work.runs[i].summary, setup.seed + (uint64_t)i);
        count_shares(census, &work.runs[i]);
    }
    free(work.runs);
}

int census_deaths(const struct census *census, int first_depth, int last_depth)
{
    int deaths = 0;
    for (int i = 0; i < census->cause_count; i++)
        for (int depth = first_depth; depth <= last_depth; depth++)
            deaths += census->causes[i].deaths[depth];
    return deaths;
}

static void print_commonest_causes(const struct census *census, int depth, int most_shown, FILE *out)
{
    bool shown[CENSUS_MOST_CAUSES] = {0};
    for (int rank = 0; rank < most_shown; rank++) {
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

static void print_seeds(const char *fate, const uint64_t *seeds, int count, FILE *out)
{
    if (count == 0)
        return;
    fprintf(out, "The first seeds %s:", fate);
    for (int i = 0; i < int_min(count, CENSUS_MOST_SEEDS); i++)
        fprintf(out, "%s %" PRIu64, i ? "," : "", seeds[i]);
    fprintf(out, ".\n");
}

void census_print(const struct census *census, FILE *out)
{
    fprintf(out, "| Level | Reached | Died | Commonest causes |\n|--:|--:|--:|---|\n");
    for (int depth = 1; depth <= DUNGEON_DEPTH && census->reached[depth] > 0; depth++) {
        fprintf(out, "| %d | %d | %d |", depth, census->reached[depth], census_deaths(census, depth, depth));
        print_commonest_causes(census, depth, CAUSES_OF_A_DEPTH, out);
        fprintf(out, " |\n");
    }
    fprintf(out, "\nOf %d games, %d ended in death, %d were won and %d stalled.\n", census->games,
            census_deaths(census, 1, DUNGEON_DEPTH), census->wins, census->stalls);
    fprintf(out, "The commonest causes of all:");
    print_commonest_causes(census, 0, CAUSES_IN_ALL, out);
    fprintf(out, ".\n");
    print_seeds("won", census->won_seeds, census->wins, out);
    print_seeds("stalled", census->stalled_seeds, census->stalls, out);
    for (int seat = 0; census->heroes > 1 && seat < census->heroes; seat++) {
        const struct share *share = &census->shares[seat];
        fprintf(out,
                "Hero %d waited for %" PRId64 "%% of the time. A game brought %" PRId64
                " kills, and in shared fights %" PRId64 " moves and %" PRId64 " passes.\n",
                seat + 1, 100 * share->waited / (census->milliseconds + 1), share->kills / census->games,
                share->moves / census->games, share->passes / census->games);
    }
}
