/* Loads a yendord or a bench-floor on loopback, checks what it gets, and prints "counting" and one JSON object.
 *
 * Each player, or party, has one key outstanding or, with --rate, presses so many a second, evenly staggered; a turn
 * that finds the last key unanswered is `missed`. Latency runs from the real send. Without --rate and with spectators,
 * the player waits until all of them have the last frame. Nothing is counted until every player has pressed --warm
 * keys. It then takes --turns runs of --milliseconds, each after a line of input, and says "rested" after each. */
#include <err.h>
#include <getopt.h>
#include <inttypes.h>
#include <openssl/ssl.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <time.h>

#include "common/memory.h"
#include "tests/bench/load/visitor.h"

enum {
    EVENTS = 256,
    MOST_SAMPLES = 1 << 23,
    SECOND = 1000 * 1000 * 1000,
    PATIENCE_SECONDS = 60,
    ARRIVING_AT_ONCE = 50
};

struct load {
    struct crowd crowd;
    struct visitor *visitors[ROLE_COUNT];
    int server, milliseconds, turns, rate, warm_keys, floor, passwords, churn;
    bool presses_on_answer;
    uint64_t missed;
    float *latencies; /* In microseconds. */
    size_t samples;
};

static int64_t clock_ns(clockid_t clock)
{
    struct timespec time;
    if (clock_gettime(clock, &time) != 0)
        err(1, "clock_gettime");
    return time.tv_sec * SECOND + time.tv_nsec;
}

static int64_t now(void)
{
    return clock_ns(CLOCK_MONOTONIC);
}

static bool try_press(struct visitor *visitor)
{
    if (!visitor->is_ready || visitor->is_waiting)
        return false;
    visitor->pressed_at = now();
    visitor_press(visitor);
    return true;
}

/* Returns how many connections had something. */
static int take_events(struct load *load, int64_t deadline)
{
    struct epoll_event events[EVENTS];
    int64_t left = deadline - now();
    struct timespec timeout = {left > 0 ? left / SECOND : 0, left > 0 ? left % SECOND : 0};
    int count = epoll_pwait2(load->crowd.epoll, events, EVENTS, &timeout, NULL);
    for (int i = 0; i < count; i++) {
        struct visitor *visitor = events[i].data.ptr;
        bool is_answered = visitor_receive(visitor);
        if (is_answered && visitor->role == PLAYER && load->samples < MOST_SAMPLES)
            load->latencies[load->samples++] = (float)(now() - visitor->pressed_at) / 1000;
        bool goes_on = visitor->role == EXPLORER || (visitor->role == PLAYER && load->presses_on_answer);
        if (goes_on && (is_answered || !visitor->leader))
            try_press(visitor_next(visitor));
    }
    return count;
}

static void await_events(struct load *load)
{
    if (take_events(load, now() + (int64_t)PATIENCE_SECONDS * SECOND) <= 0)
        errx(1, "the server has stopped answering");
}

static void await_quiet(struct load *load, const struct visitor *visitors, int count)
{
    for (int i = 0; i < count; i++)
        while (!visitors[i].is_ready || visitors[i].is_waiting)
            await_events(load);
}

static void bring_in(struct load *load, enum role role)
{
    int count = load->crowd.counts[role];
    struct visitor *visitors = load->visitors[role] = memory_alloc((size_t)count * sizeof *visitors);
    for (int first = 0; first < count; first += ARRIVING_AT_ONCE) {
        int group = int_min(ARRIVING_AT_ONCE, count - first);
        for (int i = first; i < first + group; i++)
            visitor_arrive(&visitors[i], &load->crowd, role, i);
        if (role == PLAYER || role == SPECTATOR)
            await_quiet(load, visitors + first, group);
    }
}

/* Until the deadline, or until so many keys in all. */
static void run_saturated(struct load *load, int64_t end, uint64_t keys)
{
    load->presses_on_answer = true;
    for (int i = 0; i < load->crowd.counts[PLAYER]; i++)
        if (!load->visitors[PLAYER][i].hero.follows)
            try_press(&load->visitors[PLAYER][i]);
    while (now() < end && load->crowd.tally.keys < keys)
        await_events(load);
    load->presses_on_answer = false;
    await_quiet(load, load->visitors[PLAYER], load->crowd.counts[PLAYER]);
}

static void run_paced(struct load *load, int64_t end)
{
    const int *counts = load->crowd.counts;
    double gap = (double)SECOND / load->rate / counts[PLAYER];
    int64_t start = now(), due = start;
    for (int64_t turn = 0; now() < end;) {
        for (int burst = 0; burst < EVENTS && due <= now(); burst++) {
            struct visitor *player = &load->visitors[PLAYER][turn % counts[PLAYER]];
            load->missed += !try_press(player) && player->is_waiting;
            if (load->churn && counts[SPECTATOR] > 0 && turn % 100 == 0)
                visitor_move_on(&load->visitors[SPECTATOR][turn / 100 % counts[SPECTATOR]]);
            due = start + (int64_t)((double)++turn * gap);
        }
        take_events(load, due < end ? due : end);
    }
    await_quiet(load, load->visitors[PLAYER], counts[PLAYER]);
}

static void run_watched(struct load *load, int64_t end)
{
    struct crowd *crowd = &load->crowd;
    struct visitor *player = load->visitors[PLAYER];
    while (now() < end) {
        uint64_t goal = crowd->tally.watched_frames + (uint64_t)crowd->counts[SPECTATOR];
        try_press(player);
        while (crowd->tally.watched_frames < goal || player->is_waiting || !player->is_ready)
            await_events(load);
    }
    for (int i = 0; i < crowd->counts[SPECTATOR] && !crowd->is_floor; i++)
        while (!screen_equal(&load->visitors[SPECTATOR][i].screen, &player->screen))
            await_events(load);
}

static int64_t take_turn(struct load *load)
{
    int64_t start = now();
    int64_t length = (int64_t)load->milliseconds * SECOND / 1000;
    do {
        if (now() - start > (int64_t)PATIENCE_SECONDS * SECOND)
            errx(1, "no key was answered");
        if (load->rate)
            run_paced(load, now() + length);
        else if (load->crowd.counts[SPECTATOR])
            run_watched(load, now() + length);
        else
            run_saturated(load, now() + length, UINT64_MAX);
        length *= 2;
    } while (load->samples == 0); /* On a busy machine, a short run may end before any key is answered. */
    return now() - start;
}

static void announce(const char *word)
{
    puts(word);
    fflush(stdout);
}

static long resident_kib(int process)
{
    char line[128];
    text_format(line, sizeof line, "/proc/%d/smaps_rollup", process);
    FILE *file = fopen(line, "r");
    if (!file)
        err(1, "%s", line);
    long kib = 0;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, "Rss:", 4) == 0)
            kib = strtol(line + 4, NULL, 10);
    fclose(file);
    return kib;
}

static int compare_latencies(const void *a, const void *b)
{
    float x = *(const float *)a, y = *(const float *)b;
    return (x > y) - (x < y);
}

static double ratio(double amount, uint64_t count)
{
    return count ? amount / (double)count : 0;
}

static int median_step_bytes(const struct tally *tally)
{
    int size = 0;
    for (uint64_t passed = tally->steps_of_size[0]; 2 * passed < tally->steps; passed += tally->steps_of_size[size])
        size++;
    return size;
}

static void report(struct load *load, double seconds, double cpu_us, long added_kib)
{
    const struct tally *tally = &load->crowd.tally;
    qsort(load->latencies, load->samples, sizeof *load->latencies, compare_latencies);
    printf("{\"keys\": %" PRIu64 ", \"keys_per_s\": %.0f, \"missed\": %" PRIu64 ", \"busy\": %.2f, ", tally->keys,
           (double)tally->keys / seconds, load->missed, cpu_us / 1e6 / seconds);
    printf("\"cpu_us_per_key\": %.2f, \"cpu_us_per_spectator\": %.2f, ", ratio(cpu_us, tally->keys),
           ratio(cpu_us, tally->watched_frames));
    printf("\"p50_us\": %.1f, \"p99_us\": %.1f, \"longest_us\": %.1f, ", load->latencies[load->samples / 2],
           load->latencies[load->samples * 99 / 100], load->latencies[load->samples - 1]);
    printf("\"median_step_bytes\": %d, ", median_step_bytes(tally));
    printf("\"bytes_per_key\": %.1f, \"bytes_per_step\": %.1f, \"kib_per_player\": %.1f, ",
           ratio((double)tally->key_bytes, tally->keys), ratio((double)tally->step_bytes, tally->steps),
           (double)added_kib / load->crowd.counts[PLAYER]);
    printf("\"explorations\": %" PRIu64 ", \"logins\": %" PRIu64 ", \"endings\": %" PRIu64 ", \"drops\": %" PRIu64
           "}\n",
           tally->explorations, tally->logins, tally->endings, tally->drops);
}

static void read_arguments(struct load *load, int argc, char **argv)
{
    struct crowd *crowd = &load->crowd;
    const struct {
        const char *name;
        int *value;
    } numbers[] = {
        {"port", &crowd->port},
        {"web", &crowd->web_port},
        {"server", &load->server},
        {"milliseconds", &load->milliseconds},
        {"turns", &load->turns},
        {"rate", &load->rate},
        {"warm", &load->warm_keys},
        {"depth", &crowd->depth},
        {"length", &crowd->length},
        {"floor", &load->floor},
        {"websocket", &crowd->websocket},
        {"tls", &crowd->tls},
        {"party", &crowd->party_size},
        {"mixed", &crowd->is_mixed},
        {"passwords", &load->passwords},
        {"churn", &load->churn},
        {"players", &crowd->counts[PLAYER]},
        {"spectators", &crowd->counts[SPECTATOR]},
        {"explorers", &crowd->counts[EXPLORER]},
        {"newcomers", &crowd->counts[NEWCOMER]},
    };
    struct option options[COUNT_OF(numbers) + 2] = {{"dungeon", required_argument, NULL, 'd'}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        options[i + 1] = (struct option){numbers[i].name, required_argument, NULL, 'n'};
    for (int option, index = 0; (option = getopt_long(argc, argv, "", options, &index)) != -1;) {
        uint64_t number;
        if (option == 'd')
            crowd->dungeon = optarg;
        else if (option == 'n' && text_to_number(optarg, INT32_MAX, &number))
            *numbers[index - 1].value = (int)number;
        else
            errx(2, "each option takes a number, but for --dungeon");
    }
    if (!crowd->port || !load->server || !load->milliseconds || !crowd->counts[PLAYER])
        errx(2, "--port, --server (its process id), --milliseconds and --players are needed");
    crowd->is_floor = load->floor;
    crowd->has_passwords = load->passwords;
    crowd->churns = load->churn;
}

static void load_free(struct load *load)
{
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        for (int i = 0; i < load->crowd.counts[role]; i++)
            visitor_free(&load->visitors[role][i]);
        free(load->visitors[role]);
    }
    SSL_CTX_free(load->crowd.tls_context);
    unpacker_free(load->crowd.unpacker);
    buffer_free(&load->crowd.draft);
    free(load->latencies);
}

int main(int argc, char **argv)
{
    struct load load = {.crowd = {.dungeon = "classic", .epoll = epoll_create1(0)}, .turns = 1};
    struct crowd *crowd = &load.crowd;
    read_arguments(&load, argc, argv);
    clockid_t server_clock;
    if (sodium_init() < 0 || crowd->epoll < 0 || clock_getcpuclockid(load.server, &server_clock) != 0)
        errx(1, "cannot set up");
    crowd->tls_context = SSL_CTX_new(TLS_client_method());
    crowd->unpacker = unpacker_new();
    load.latencies = memory_alloc(MOST_SAMPLES * sizeof *load.latencies);
    /* The default 50 microseconds would bunch paced keys. */
    prctl(PR_SET_TIMERSLACK, 1);

    long kib_before = resident_kib(load.server);
    bring_in(&load, PLAYER);
    run_saturated(&load, INT64_MAX, (uint64_t)load.warm_keys * (uint64_t)crowd->counts[PLAYER]);
    for (enum role role = SPECTATOR; role < ROLE_COUNT; role++)
        bring_in(&load, role);
    memset(&crowd->tally, 0, sizeof crowd->tally);
    load.samples = 0;
    announce("counting");

    int64_t time = 0, cpu = -clock_ns(server_clock);
    for (int turn = 0; turn < load.turns; turn++) {
        getchar();
        time += take_turn(&load);
        announce("rested");
    }
    cpu += clock_ns(server_clock);
    report(&load, (double)time / SECOND, (double)cpu / 1000, resident_kib(load.server) - kib_before);
    load_free(&load);
    return 0;
}
