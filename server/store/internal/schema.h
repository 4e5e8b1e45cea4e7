/* The store's tables, and how those of an earlier release become them. */
#pragma once

#include "store/internal/state.h"

/* A script for each version, which makes it from the one before; NULL after the last. */
extern const char *const schema_migrations[];

/* Only reads. Whether the database is empty, or a store that can be brought up to date. Sets store_error. */
bool schema_check(struct store *store);
/* Runs those that have not been run: all of them, or none. */
enum store_result schema_migrate(struct store *store, const char *const *migrations);
