#include "host/app/tournament_files.h"

#include "host/app/host.h"
#include "host/env/tournaments/folder.h"

static void log_notes(struct buffer *notes)
{
    char *lines = memory_copy_text(buffer_text(notes)), *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        log_line("tournament-note text=%s", log_quoted(line).text);
    free(lines);
}

/* Each game in memory has a copy of its tournament's close, which may have been moved. */
static void renew_closes(struct host *host)
{
    struct tournament tournament = {0};
    for (struct session *each = TAILQ_FIRST(&host->rooms.sessions.all); each; each = TAILQ_NEXT(each, link)) {
        int64_t id = each->record.tournament;
        if (id >= FIRST_HOSTED_TOURNAMENT &&
            (id == tournament.id || store_tournament_get(host->env.store, id, &tournament) == STORE_OK))
            each->record.closes = tournament.closes;
    }
}

bool tournament_files_take_on(struct host *host, const struct settings *settings, const struct catalog *catalog,
                              struct buffer *notes, struct problem *problem)
{
    struct tournament_folder folder;
    bool is_right = tournament_folder_read(&folder, settings, catalog, problem);
    /* A server with a full disk still starts. */
    if (is_right && tournament_folder_adopt(&folder, catalog, host->env.store, notes) != STORE_OK)
        buffer_printf(notes, "tournaments stay as they were, since %s\n", store_error(host->env.store));
    tournament_folder_free(&folder);
    log_notes(notes);
    renew_closes(host);
    return is_right;
}
