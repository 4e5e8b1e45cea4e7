#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "client/commands/commands.h"
#include "client/session/account.h"
#include "client/session/connect.h"
#include "client/session/remembered.h"
#include "common/memory.h"
#include "common/screen/printout.h"

enum { TABLE_MAX_COLUMNS = 12, ENTRY_SIZE = 96 };

struct heading {
    const char *text;
    bool is_figure; /* Figures line up on the right. */
};

struct table_row {
    char entries[TABLE_MAX_COLUMNS][ENTRY_SIZE];
};

/* Columns of plain text, each as wide as its widest entry. The headings end with one that has no text. */
struct table {
    const struct heading *headings;
    struct table_row *rows;
    size_t row_count;
};

/* An empty row to fill, until the next is added. */
static struct table_row *table_add_row(struct table *table)
{
    table->rows = memory_grow(table->rows, table->row_count, sizeof *table->rows);
    return memset(&table->rows[table->row_count++], 0, sizeof *table->rows);
}

static void print_row(const struct table *table, const struct table_row *row, const int *widths, enum charset charset)
{
    struct buffer line = {0}, printed = {0};
    for (int i = 0; table->headings[i].text; i++) {
        const char *text = row ? row->entries[i] : table->headings[i].text;
        int padding = widths[i] - layout_text_width(text, charset), before = table->headings[i].is_figure ? padding : 0;
        if (widths[i] > 0)
            buffer_printf(&line, "%*s%s%*s  ", before, "", text, padding - before, "");
    }
    printout_line(&printed, buffer_text(&line), charset);
    fputs(buffer_text(&printed), stdout);
    buffer_free(&printed);
    buffer_free(&line);
}

/* To standard output, without the columns that have nothing in them. */
static void table_print(const struct table *table, enum charset charset)
{
    int widths[TABLE_MAX_COLUMNS] = {0};
    for (int i = 0; table->headings[i].text; i++) {
        for (size_t row = 0; row < table->row_count; row++)
            widths[i] = int_max(widths[i], layout_text_width(table->rows[row].entries[i], charset));
        if (widths[i] > 0)
            widths[i] = int_max(widths[i], layout_text_width(table->headings[i].text, charset));
    }
    print_row(table, NULL, widths, charset);
    for (size_t row = 0; row < table->row_count; row++)
        print_row(table, &table->rows[row], widths, charset);
}

enum { PAGE_ROWS = 50, DEFAULT_SCORES = 20, MOST_ROWS = 100 * 1000, MINUTE = 60, HOUR = 60 * MINUTE };

typedef void row_filler(const msgpack_object *fields, struct table_row *row);

/* A field that a server leaves out stays empty, in all of these. */
static void put_text_field(const msgpack_object *fields, const char *name, char entry[ENTRY_SIZE])
{
    value_to_plain(value_field(fields, name), entry, ENTRY_SIZE);
}

static void put_figure(const msgpack_object *fields, const char *name, const char *before, char entry[ENTRY_SIZE])
{
    int64_t figure;
    size_t used = strlen(entry);
    if (value_to_i64(value_field(fields, name), &figure))
        text_format(entry + used, ENTRY_SIZE - used, "%s%" PRId64, before, figure);
}

static bool is_set(const msgpack_object *fields, const char *name)
{
    bool flag;
    return value_to_bool(value_field(fields, name), &flag) && flag;
}

static void put_note(const msgpack_object *fields, const char *name, bool when, const char *note,
                     char entry[ENTRY_SIZE])
{
    bool flag;
    if (value_to_bool(value_field(fields, name), &flag) && flag == when)
        text_copy(entry, ENTRY_SIZE, bytes_of(note));
}

/* With the number of the hero's friends, as "ada +2". */
static void put_hero(const msgpack_object *fields, char entry[ENTRY_SIZE])
{
    int size;
    put_text_field(fields, "name", entry);
    if (value_to_int(value_field(fields, "party_size"), 2, INT_MAX, &size))
        text_format(entry + strlen(entry), ENTRY_SIZE - strlen(entry), " +%d", size - 1);
}

/* A tournament's name stands in for its dungeon, but for the daily's. */
static void put_venue(const msgpack_object *fields, char entry[ENTRY_SIZE])
{
    bool is_hosted = value_is_given(value_field(fields, "tournament")) && !is_set(fields, "daily");
    put_text_field(fields, is_hosted ? "tournament" : "dungeon", entry);
}

static void put_duration(const msgpack_object *fields, const char *name, char entry[ENTRY_SIZE])
{
    uint64_t seconds;
    if (!value_to_u64(value_field(fields, name), &seconds))
        return;
    uint64_t unit = seconds >= HOUR ? HOUR : seconds >= MINUTE ? MINUTE : 1;
    text_format(entry, ENTRY_SIZE, "%" PRIu64 "%s", seconds / unit, unit == HOUR ? "h" : unit == MINUTE ? "m" : "s");
}

static void put_date(const msgpack_object *fields, const char *name, char entry[ENTRY_SIZE])
{
    int64_t seconds;
    struct tm date;
    if (value_to_i64(value_field(fields, name), &seconds) && localtime_r(&(time_t){(time_t)seconds}, &date) &&
        date.tm_year >= 0 && date.tm_year < 10 * 1000)
        strftime(entry, ENTRY_SIZE, "%Y-%m-%d", &date);
}

static const struct heading game_headings[] = {
    {"Player"},     {"Game", true},     {"Dungeon"}, {"Depth", true}, {"Hp", true},
    {"Idle", true}, {"Watchers", true}, {""},        {NULL},
};

static void fill_game(const msgpack_object *fields, struct table_row *row)
{
    char(*entry)[ENTRY_SIZE] = row->entries;
    put_hero(fields, *entry++);
    put_figure(fields, "game", "", *entry++);
    put_venue(fields, *entry++);
    put_figure(fields, "depth", "", *entry++);
    put_figure(fields, "hp", "", *entry);
    put_figure(fields, "max_hp", "/", *entry++);
    put_duration(fields, "idle", *entry++);
    put_figure(fields, "watchers", "", *entry++);
    put_note(fields, "wizard", true, "wizard", *entry);
}

static const struct heading score_headings[] = {
    {"#", true},    {"Score", true}, {"Player"}, {"Dungeon"}, {"Depth", true}, {"Turns", true}, {"Date"},
    {"Game", true}, {"End"},         {""},       {""},        {NULL},
};

static void fill_score(const msgpack_object *fields, struct table_row *row)
{
    char(*entry)[ENTRY_SIZE] = row->entries;
    put_figure(fields, "rank", "", *entry++);
    put_figure(fields, "score", "", *entry++);
    put_hero(fields, *entry++);
    put_venue(fields, *entry++);
    put_figure(fields, "depth", "", *entry);
    int64_t depth, deepest;
    if (value_to_i64(value_field(fields, "depth"), &depth) && value_to_i64(value_field(fields, "deepest"), &deepest) &&
        deepest != depth)
        put_figure(fields, "deepest", "/", *entry);
    put_figure(fields, "turns", "", *++entry);
    put_date(fields, "ended", *++entry);
    put_figure(fields, "game", "", *++entry);
    put_text_field(fields, "cause", *++entry);
    if (!**entry)
        put_text_field(fields, "outcome", *entry);
    put_note(fields, "ranked", false, "(not ranked)", *++entry);
    put_note(fields, "bot", true, "bot", *++entry);
    if (is_set(fields, "old_rules"))
        put_figure(fields, "rules", **entry ? ", rules " : "rules ", *entry);
}

static const struct heading table_headings[] = {{"Table", true}, {"Name"}, {"Games", true}, {"Last"}, {NULL}};

static void fill_table(const msgpack_object *fields, struct table_row *row)
{
    char(*entry)[ENTRY_SIZE] = row->entries;
    put_figure(fields, "table", "", *entry++);
    put_text_field(fields, "name", *entry++);
    put_figure(fields, "games", "", *entry++);
    put_date(fields, "ended", *entry);
}

static const struct heading tournament_headings[] = {{"Name"},   {"Id", true}, {"Title"}, {"When"},
                                                     {"Leader"}, {"Terms"},    {NULL}};

static void fill_tournament(const msgpack_object *fields, struct table_row *row)
{
    char(*entry)[ENTRY_SIZE] = row->entries;
    put_text_field(fields, "name", *entry++);
    put_figure(fields, "id", "", *entry++);
    put_text_field(fields, "title", *entry++);
    put_text_field(fields, "timing", *entry++);
    put_text_field(fields, "leader", *entry++);
    put_text_field(fields, "description", *entry);
}

static bool fetch_rows(struct client *client, struct request *request, uint64_t wanted, row_filler *fill,
                       struct table *table)
{
    wanted = wanted < MOST_ROWS ? wanted : MOST_ROWS;
    while (table->row_count < wanted) {
        uint64_t left = wanted - table->row_count, limit = left < PAGE_ROWS ? left : PAGE_ROWS;
        request->list.limit = number_of(limit);
        request->list.offset = number_of(table->row_count);
        if (!client_ask(client, request))
            return false;
        const msgpack_object *rows = value_field(client->reply.fields, "rows");
        for (size_t i = 0; i < value_count(rows) && i < limit; i++)
            fill(value_at(rows, i), table_add_row(table));
        if (value_count(rows) < limit)
            break;
    }
    return true;
}

static bool print_list(struct client *client, struct request *request, uint64_t usual_limit,
                       const struct heading *headings, row_filler *fill, const char *if_empty)
{
    client_close_terminal(client);
    struct table table = {headings};
    struct number limit = client->options->limit;
    bool fetched = fetch_rows(client, request, limit.given ? limit.value : usual_limit, fill, &table);
    /* A private server first hears of its player when they play. */
    if (!fetched && client->options->solo && request->list.name.data && client_was_refused(client, ERROR_NOT_FOUND))
        fetched = true;
    if (fetched && table.row_count > 0)
        table_print(&table, client->charset);
    else if (fetched)
        puts(if_empty);
    free(table.rows);
    return fetched;
}

bool command_list(struct client *client)
{
    struct request request = {REQUEST_LIST, .list.what = bytes_of("games")};
    return connect_to_server(client) && account_enter_if_needed(client) &&
           print_list(client, &request, MOST_ROWS, game_headings, fill_game, "Nobody is playing.");
}

bool command_tables(struct client *client)
{
    struct request request = {REQUEST_LIST,
                              .list = {.what = bytes_of("tables"), .dungeon = bytes_if_any(client->options->dungeon)}};
    return connect_to_server(client) && account_enter_if_needed(client) && client_require_tournaments(client) &&
           print_list(client, &request, MOST_ROWS, table_headings, fill_table, "There are no ranked games yet.");
}

bool command_tournaments(struct client *client)
{
    struct request request = {REQUEST_LIST, .list.what = bytes_of("tournaments")};
    return connect_to_server(client) && account_enter_if_needed(client) && client_require_tournaments(client) &&
           print_list(client, &request, DEFAULT_SCORES, tournament_headings, fill_tournament,
                      "No tournament has been held here yet.");
}

bool command_scores(struct client *client)
{
    const struct options *options = client->options;
    struct request request = {REQUEST_LIST, .list = {.what = bytes_of("scores"),
                                                     .daily = options->daily,
                                                     .dungeon = bytes_if_any(options->dungeon),
                                                     .tournament = bytes_if_any(options->tournament),
                                                     .day = bytes_if_any(options->day),
                                                     .division = bytes_if_any(options->division),
                                                     .table = options->table}};
    bool is_other_table = options->tournament || options->day || options->division || options->table.given;
    const char *if_empty = is_other_table || options->dungeon || options->daily
                               ? "There are no ranked games yet."
                               : "There are no ranked games yet in the usual dungeon; --dungeon NAME shows another's.";
    if (!connect_to_server(client) || !account_enter_if_needed(client) ||
        (is_other_table && !client_require_tournaments(client)) ||
        !print_list(client, &request, DEFAULT_SCORES, score_headings, fill_score, if_empty))
        return false;

    /* A private server has one player, whose history it is. */
    char name[NAME_SIZE];
    memcpy(name, options->name, sizeof name);
    if (!*name && options->solo)
        default_name(name);
    if (!*name || is_other_table)
        return true;
    printf("\nThe latest games of %s:\n", name);
    request.list.name = bytes_of(name);
    return print_list(client, &request, DEFAULT_SCORES, score_headings, fill_score, "None has ended yet.");
}
