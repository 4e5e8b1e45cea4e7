#include "host/env/xlog.h"

#include <inttypes.h>
#include <unistd.h>

#include "host/env/tournaments/tournaments.h"

enum {
    FLAG_WIZARD = 0x1,
    ACHIEVED_AMULET = 0x20,
    ACHIEVED_WIN = 0x100,
    CONDUCT_NEVER_ATE = 0x1,
    LIVELOG_ACHIEVEMENT = 2,
};

static void add_name(struct buffer *line, const char *name)
{
    buffer_printf(line, "%s%s=", line->size ? "\t" : "", name);
}

static void add_number(struct buffer *line, const char *name, int64_t number)
{
    add_name(line, name);
    buffer_printf(line, "%" PRId64, number);
}

static void add_bits(struct buffer *line, const char *name, unsigned bits)
{
    add_name(line, name);
    buffer_printf(line, "0x%x", bits);
}

/* The format has no escapes, so what could be taken for its punctuation is replaced. */
static void add_text(struct buffer *line, const char *name, const char *text)
{
    add_name(line, name);
    size_t start = line->size;
    text_add_plain(line, bytes_of(text));
    for (size_t i = start; i < line->size; i++)
        if (line->data[i] == '=')
            line->data[i] = '_';
        else if (line->data[i] == ',')
            line->data[i] = ';';
}

static void add_date(struct buffer *line, const char *name, int64_t time)
{
    add_text(line, name, clock_date(time, "%Y%m%d").text);
}

/* Rogue has one kind of hero, but readers need these. */
static void add_hero(struct buffer *line, const struct game_record *record)
{
    add_text(line, "name", record->name);
    add_text(line, "role", "Rog");
    add_text(line, "race", "Hum");
    add_text(line, "gender", "Ntr");
    add_text(line, "align", "Neu");
}

static const char *mode_of(const struct game_record *record)
{
    if (record->wizard)
        return "wizard";
    if (record->tournament)
        return tournament_is_daily(record->tournament) ? "daily" : "tournament";
    if (record->chosen_seed)
        return "seeded";
    return record->party_size > 1 ? "party" : "normal";
}

static void finish_line(struct buffer *line, const struct game_record *record, struct xlog_file *file)
{
    add_bits(line, "flags", record->wizard ? FLAG_WIZARD : 0);
    add_text(line, "mode", mode_of(record));
    add_text(line, "dungeon", record->dungeon);
    add_number(line, "game", record_game(record));
    if (record->tournament >= FIRST_HOSTED_TOURNAMENT)
        add_text(line, "tournament", record->tournament_name);
    if (record->party_size > 1)
        add_number(line, "party_size", record->party_size);
    buffer_add(line, "\n", 1);
    xlog_file_add(file, buffer_bytes(line));
    buffer_free(line);
}

/* Readers take an empty one for a win. */
static const char *death_of(const struct game_record *record)
{
    if (record->outcome == OUTCOME_DIED)
        return *record->cause ? record->cause : "died";
    return record->outcome == OUTCOME_WON ? "ascended" : "quit";
}

void xlog_game_ended(struct xlog_files *xlog_files, const struct game_record *record,
                     const struct game_summary *summary)
{
    struct buffer line = {0};
    add_text(&line, "version", YENDOR_VERSION);
    add_number(&line, "points", record->score);
    add_number(&line, "deathdnum", 0);
    add_number(&line, "deathlev", summary->depth);
    add_number(&line, "maxlvl", summary->deepest);
    add_number(&line, "hp", summary->hit_points);
    add_number(&line, "maxhp", summary->max_hit_points);
    add_number(&line, "deaths", record->outcome == OUTCOME_DIED);
    add_date(&line, "deathdate", record->ended);
    add_date(&line, "birthdate", record->started);
    add_number(&line, "uid", getuid());
    add_hero(&line, record);
    add_text(&line, "death", death_of(record));
    add_bits(&line, "conduct", summary->has_eaten ? 0 : CONDUCT_NEVER_ATE);
    add_number(&line, "turns", summary->turns);
    add_bits(&line, "achieve",
             (summary->got_amulet ? ACHIEVED_AMULET : 0) | (record->outcome == OUTCOME_WON ? ACHIEVED_WIN : 0));
    add_number(&line, "realtime", record->progress.seconds_played);
    add_number(&line, "starttime", record->started / SECOND);
    add_number(&line, "endtime", record->ended / SECOND);
    add_number(&line, "gold", summary->gold);
    finish_line(&line, record, &xlog_files->xlogfile);
    xlog_file_flush(&xlog_files->xlogfile);
}

void xlog_note_milestone(struct xlog_files *xlog_files, const struct game_record *record, const struct game *game,
                         const char *milestone)
{
    /* It would tell others what lies ahead. The daily has always had its lines. */
    if (record_is_sealed(record) && !tournament_is_daily(record->tournament))
        return;
    struct game_summary summary;
    game_summarize(game, record->seat, &summary);
    struct buffer line = {0};
    add_number(&line, "lltype", LIVELOG_ACHIEVEMENT);
    add_hero(&line, record);
    add_number(&line, "turns", summary.turns);
    add_number(&line, "starttime", record->started / SECOND);
    add_number(&line, "curtime", clock_now() / SECOND);
    add_text(&line, "message", milestone);
    finish_line(&line, record, &xlog_files->livelog);
}
