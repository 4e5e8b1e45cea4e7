#include "host/app/prometheus.h"

#include <inttypes.h>

#define NANOSECONDS_A_SECOND 1e9
#define MICROSECONDS_A_SECOND 1e6

static void describe(struct buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void print_counter(struct buffer *out, const char *name, uint64_t value, const char *help)
{
    describe(out, name, "counter", help);
    buffer_printf(out, "%s %" PRIu64 "\n", name, value);
}

static void print_gauge(struct buffer *out, const char *name, int64_t value, const char *help)
{
    describe(out, name, "gauge", help);
    buffer_printf(out, "%s %" PRId64 "\n", name, value);
}

static void print_connections(const struct host *host, struct buffer *out)
{
    const struct metrics *metrics = &host->env.metrics;
    const struct admission *admission = &host->peers.net.admission;
    print_gauge(out, "yendor_connections", host->peers.net.count - admission->turned_away, "Open connections.");
    print_gauge(out, "yendor_max_connections", admission->most_connections, "The limit on connections in effect.");
    print_counter(out, "yendor_connections_total", metrics->connections, "Connections made, refused ones included.");
    print_counter(out, "yendor_refused_connections_total", metrics->connections_refused,
                  "Connections refused for a limit, a ban or lack of memory.");
    print_counter(out, "yendor_rate_refusals_total", metrics->rate_refusals, "Refusals by the rates for each address.");
    print_counter(out, "yendor_logins_total", metrics->logins, "Logins that succeeded.");
    print_counter(out, "yendor_failed_logins_total", metrics->failed_logins, "Wrong passwords.");
    print_counter(out, "yendor_received_bytes_total", metrics->bytes_received, "Bytes of messages received.");
    print_counter(out, "yendor_sent_bytes_total", metrics->bytes_sent, "Bytes of messages sent.");
}

static void print_games(const struct host *host, struct buffer *out)
{
    int games = 0, spectators = 0;
    for (const struct session *each = TAILQ_FIRST(&host->rooms.sessions.all); each; each = TAILQ_NEXT(each, link)) {
        games += session_is_live(each);
        spectators += each->spectators;
    }
    print_gauge(out, "yendor_games", games, "Games being played.");
    print_gauge(out, "yendor_spectators", spectators, "Connections that are watching a game.");
    print_counter(out, "yendor_games_started_total", host->env.metrics.games_started, "New games.");
    describe(out, "yendor_games_ended_total", "counter", "Games ended.");
    for (int outcome = OUTCOME_NONE + 1; outcome < OUTCOME_COUNT; outcome++)
        buffer_printf(out, "yendor_games_ended_total{outcome=\"%s\"} %" PRIu64 "\n", outcome_names[outcome],
                      host->env.metrics.games_ended[outcome]);
}

static void print_keys(const struct metrics *metrics, struct buffer *out)
{
    static const char name[] = "yendor_key_latency_seconds";
    print_counter(out, "yendor_keys_total", metrics->keys, "Keys played and stored.");
    describe(out, name, "histogram", "From taking up a key to sending its frame, storing it included.");
    uint64_t so_far = 0;
    for (int i = 0; i < LATENCY_BUCKETS; i++) {
        so_far += metrics->keys_by_latency[i];
        buffer_printf(out, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                      (double)metrics_latency_microseconds[i] / MICROSECONDS_A_SECOND, so_far);
    }
    buffer_printf(out, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, metrics->keys);
    buffer_printf(out, "%s_sum %.9f\n", name, (double)metrics->latency_nanoseconds / NANOSECONDS_A_SECOND);
    buffer_printf(out, "%s_count %" PRIu64 "\n", name, metrics->keys);
}

static void print_store(const struct host *host, struct buffer *out)
{
    const struct store_counts *counts = store_counts(host->env.store);
    print_counter(out, "yendor_store_commits_total", counts->commits, "Commits to the store.");
    print_counter(out, "yendor_store_errors_total", counts->failures, "Reads and writes of the store that failed.");
    print_gauge(out, "yendor_play_paused", env_pause(&host->env) != NULL, "1 while keys cannot be stored.");
}

static void print_process(const struct metrics *metrics, struct buffer *out)
{
    size_t resident = 0;
    uv_rusage_t usage = {0};
    uv_resident_set_memory(&resident);
    uv_getrusage(&usage);
    print_counter(out, "yendor_dropped_log_lines_total", metrics->log_lines_dropped, "Log lines over the limit.");
    describe(out, "yendor_build_info", "gauge", "The server's version, as a label.");
    buffer_printf(out, "yendor_build_info{version=\"%s\"} 1\n", YENDOR_VERSION);
    print_gauge(out, "process_start_time_seconds", metrics->started / SECOND, "When the server started, in Unix time.");
    print_gauge(out, "process_resident_memory_bytes", (int64_t)resident, "Resident memory.");
    describe(out, "yendor_longest_hold_seconds", "gauge", "The longest single job since the last scrape.");
    buffer_printf(out, "yendor_longest_hold_seconds %.6f\n", (double)metrics->longest_hold / NANOSECONDS_A_SECOND);
    describe(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    buffer_printf(out, "process_cpu_seconds_total %.6f\n",
                  (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / MICROSECONDS_A_SECOND);
}

void prometheus_print(const struct host *host, struct buffer *out)
{
    print_connections(host, out);
    print_games(host, out);
    print_keys(&host->env.metrics, out);
    print_store(host, out);
    print_process(&host->env.metrics, out);
}
