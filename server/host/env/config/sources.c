#include "host/env/config/sources.h"

#include <stdlib.h>

#include "common/memory.h"
#include "host/env/config/file.h"

struct assignment {
    char name[64];
    const char *value;
};

void sources_assign(struct sources *sources, struct bytes name, const char *value)
{
    sources->assignments = memory_grow(sources->assignments, sources->count, sizeof *sources->assignments);
    struct assignment *assignment = &sources->assignments[sources->count++];
    text_copy(assignment->name, sizeof assignment->name, name);
    assignment->value = value;
}

void sources_free(struct sources *sources)
{
    free(sources->assignments);
}

bool sources_read(const struct sources *sources, struct settings *out, struct problem *problem)
{
    settings_init(out);
    out->warn = sources->warn;
    if (sources->file && !config_read_file(out, sources->file, problem))
        return false;
    for (size_t i = 0; i < sources->count; i++)
        if (setting_is_list(sources->assignments[i].name))
            settings_set(out, sources->assignments[i].name, "", problem);
    for (size_t i = 0; i < sources->count; i++)
        if (!settings_set(out, sources->assignments[i].name, sources->assignments[i].value, problem))
            return false;
    return settings_finish(out, problem);
}
