#include "host/net/sanctioned.h"

#include "host/env/duration.h"
#include "host/net/ranges.h"

bool sanctioned_name(struct env *env, enum sanction_kind kind, const char *name, struct sanction *out)
{
    return store_sanction_find(env->store, kind, name, clock_now(), out) == STORE_OK;
}

bool sanctioned_origin(struct env *env, enum sanction_kind kind, const char *origin, struct sanction *out)
{
    /* A Unix socket has no address, and a player may be called what stands in for one. */
    struct range range;
    return range_parse(origin, &range, &(struct problem){0}) &&
           (sanctioned_name(env, kind, origin, out) ||
            store_sanction_find_range(env->store, kind, range_bounds(range).first, clock_now(), out) == STORE_OK);
}

struct wording sanction_terms(const struct sanction *sanction)
{
    return wording_of("%s%s%s%s", sanction->expires ? " for " : "",
                      sanction->expires ? duration_format(sanction->expires - clock_now()).text : "",
                      *sanction->reason ? ": " : ".", sanction->reason);
}
