#include "host/net/limits.h"

#include <inttypes.h>

bool limits_apply_to(const struct connection *connection)
{
    return !connection->is_local || connection->net->env->settings.limit_local;
}

bool limits_take(struct connection *connection, enum limit limit, struct refusal *refusal)
{
    if (!limits_apply_to(connection))
        return true;
    struct env *env = connection->net->env;
    const struct {
        const char *what;
        struct rate rate;
    } limits[] = {
        [LIMIT_CONNECTIONS] = {"connections", {env->settings.connections_per_minute, MINUTE}},
        [LIMIT_PASSWORDS] = {"passwords", {env->settings.passwords_per_minute, MINUTE}},
        [LIMIT_NEW_GAMES] = {"new games", {env->settings.new_games_per_minute, MINUTE}},
        [LIMIT_REGISTRATIONS] = {"registrations", {env->settings.registrations_per_hour, HOUR}},
    };
    char name[THROTTLE_NAME_SIZE];
    text_format(name, sizeof name, "%s %s", limits[limit].what, connection->origin);
    uint64_t wait = throttle_take(&env->throttles, name, limits[limit].rate, env_now(env));
    if (wait == 0)
        return true;
    env->metrics.rate_refusals++;
    return refuse(refusal, ERROR_LIMIT, "Too many %s from your address. Try again in %" PRIu64 " s.",
                  limits[limit].what, wait / SECOND + 1);
}
