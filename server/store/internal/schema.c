#include "store/internal/schema.h"

#include "store/internal/query.h"

enum { APPLICATION_ID = 0x596e6472 }; /* "Yndr" */

/* The build turns each file in schema/ into a list of bytes. One that has been released never changes: add another. */
static const char version_1[] = {
#include "version-1.sql.inc"
    '\0'};
static const char version_2[] = {
#include "version-2.sql.inc"
    '\0'};

const char *const schema_migrations[] = {version_1, version_2, NULL};

enum { LATEST_VERSION = sizeof schema_migrations / sizeof *schema_migrations - 1 };

bool schema_check(struct store *store)
{
    struct problem *problem = &store->error;
    int64_t tables, application, version;
    enum store_result result = query_number(store, "SELECT EXISTS (SELECT 1 FROM sqlite_master)", NULL, &tables);
    if (result == STORE_DAMAGED)
        return problem_set(problem, "it is damaged, or is not a Yendor store");
    if (result != STORE_OK || query_number(store, "PRAGMA application_id", NULL, &application) != STORE_OK ||
        query_number(store, "PRAGMA user_version", NULL, &version) != STORE_OK)
        return false;

    bool is_empty = !tables && application == 0 && version == 0;
    if (!is_empty && (application != APPLICATION_ID || version < 1))
        return problem_set(problem, "it is not a Yendor store");
    if (version > LATEST_VERSION)
        return problem_set(problem, "it is from a newer version of Yendor (format %lld; this one reads up to %d)",
                           (long long)version, LATEST_VERSION);
    return true;
}

enum store_result schema_migrate(struct store *store, const char *const *migrations)
{
    int64_t version;
    enum store_result result = query_number(store, "PRAGMA user_version", NULL, &version);
    if (result != STORE_OK || !migrations[version])
        return result;

    store_begin(store);
    while (migrations[version])
        query_script(store, migrations[version++]);
    char stamp[96];
    text_format(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
                (int)version);
    query_script(store, stamp);
    return store_commit(store);
}
