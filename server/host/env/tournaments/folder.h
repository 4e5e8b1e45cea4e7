/* The host's folder of tournament files, and how the store comes to agree with it.
 *
 * The store is what counts. A file changes its tournament freely until somebody has had a try; then only the name, the
 * close and the entrants; and once it has closed, nothing. Dates that do not overlap make another tournament. */
#pragma once

#include "host/env/catalog.h"
#include "host/env/tournaments/file.h"

struct tournament_folder {
    struct tournament_file *files;
    size_t count;
};

/* Reads each NAME.tournament in the setting `tournaments`, and checks `daily_dungeon`. The first bad one fails. Free it
 * whatever the result. */
bool tournament_folder_read(struct tournament_folder *out, const struct settings *settings,
                            const struct catalog *catalog, struct problem *problem);
void tournament_folder_free(struct tournament_folder *folder);

/* Adds a comment line for each, by which the host can see how it was understood. */
void tournament_folder_print(const struct tournament_folder *folder, struct buffer *out);
/* Adds a line to `notes` for each thing that was not followed, or is in doubt. */
enum store_result tournament_folder_adopt(struct tournament_folder *folder, const struct catalog *catalog,
                                          struct store *store, struct buffer *notes);
