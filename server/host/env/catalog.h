/* The dungeons that a server offers: the built-in ones, and those of the host's plan files. */
#pragma once

#include "dungeon/dungeon.h"
#include "host/env/config/settings.h"

struct catalog;

/* The built-in dungeons, "classic" first, and then each NAME.plan in the folder (NULL or empty for none) in order of
 * name. Every file is verified, and the first bad one fails the load. A delve.plan replaces the built-in one. */
struct catalog *catalog_load(const char *folder, struct problem *problem);
/* The same for the setting `plans`, narrowed and ordered by `dungeons` and `default_dungeon`. The problem names the
 * line at fault. The files' warnings go where the settings' do. */
struct catalog *catalog_load_configured(const struct settings *settings, struct problem *problem);
/* Frees its dungeons too. */
void catalog_free(struct catalog *catalog);

size_t catalog_count(const struct catalog *catalog);
const struct dungeon *catalog_at(const struct catalog *catalog, size_t index);
/* In the order in which players are offered them. Only a request that names no dungeon goes by catalog_at. */
const struct dungeon *catalog_offered(const struct catalog *catalog, size_t index);
/* That dungeon if it is still there, and otherwise the one that is offered first. */
const struct dungeon *catalog_find_or_first(const struct catalog *catalog, const char *name);
/* Whatever its case; NULL if none has that name. */
const struct dungeon *catalog_find(const struct catalog *catalog, const char *name);
/* This alone also finds those that the host does not offer. */
const struct dungeon *catalog_find_known(const struct catalog *catalog, const char *name);

/* One verified dungeon for the caller to free: the built-in one of that name, or else the plan file at that path. */
struct dungeon *catalog_read(const char *name_or_path, struct problem *problem);
