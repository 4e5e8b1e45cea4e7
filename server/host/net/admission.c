#include "host/net/admission.h"

#include <sys/resource.h>

#include "common/memory.h"
#include "host/net/limits.h"
#include "host/net/origins.h"
#include "host/net/sanctioned.h"
#include "host/net/service.h"

enum {
    /* For the loop, the store, a backup, the xlog files, a reload's files, and the host's own callers. */
    OWN_DESCRIPTORS = 32 + 2 * MOST_CALLERS,
    MOST_TURNED_AWAY = 256,
    /* Of a small limit, those turned away get one part in so many. */
    TURNED_AWAY_SHARE = 16,
    /* The web port's requests get so many times that. */
    WEB_REQUESTS_FACTOR = 4,
};

static int raise_descriptor_limit(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max}) == 0)
        limit.rlim_cur = limit.rlim_max;
    return limit.rlim_cur < INT_MAX ? (int)limit.rlim_cur : INT_MAX;
}

void admission_fit_descriptors(struct net *net, int listeners, bool has_web)
{
    struct admission *admission = &net->admission;
    int descriptors = raise_descriptor_limit(), wanted = net->env->settings.max_connections;
    admission->most_turned_away = int_min(MOST_TURNED_AWAY, descriptors / TURNED_AWAY_SHARE);
    admission->most_web_requests = has_web ? WEB_REQUESTS_FACTOR * admission->most_turned_away : 0;
    int room = int_max(1, descriptors - OWN_DESCRIPTORS - listeners - admission->most_turned_away -
                              admission->most_web_requests);
    admission->most_connections = wanted ? int_min(wanted, room) : room;
    if (room < wanted)
        log_line("limit-lowered max_connections=%d descriptors=%d", room, descriptors);
}

static bool refuse_banned(const char *who, const struct sanction *ban, struct refusal *refusal)
{
    return refuse(refusal, ERROR_DENIED, "%s is banned from this server%s", who, sanction_terms(ban).text);
}

bool admission_allows_name(struct env *env, const char *name, struct refusal *refusal)
{
    struct sanction ban;
    return !sanctioned_name(env, SANCTION_BAN, name, &ban) || refuse_banned(name, &ban, refusal);
}

bool admission_allows_origin(struct env *env, const char *origin, struct refusal *refusal)
{
    struct sanction ban;
    return !sanctioned_origin(env, SANCTION_BAN, origin, &ban) || refuse_banned("Your address", &ban, refusal);
}

static bool has_room(const struct net *net, struct refusal *refusal)
{
    return net->count - net->admission.turned_away <= net->admission.most_connections ||
           refuse(refusal, ERROR_LIMIT, "The server is full. Try again later.");
}

static bool enter_origin(struct connection *connection, struct refusal *refusal)
{
    struct net *net = connection->net;
    if (!admission_allows_origin(net->env, connection->origin, refusal))
        return false;
    int most = limits_apply_to(connection) ? net->env->settings.max_connections_per_address : 0;
    const struct origin *origin = name_map_find(&net->admission.origins, connection->origin);
    if (most > 0 && origin && origin->connections >= most)
        return refuse(refusal, ERROR_LIMIT, "Your address has %d connections already, which is the limit here.", most);
    connection->counted_in = origins_enter(&net->admission.origins, connection->origin);
    return true;
}

static enum verdict judge(struct connection *connection, struct refusal *refusal)
{
    bool knows_address = !connection->is_on_gateway;
    if (!(memory_has_room() || refuse_for_memory(refusal)) ||
        (knows_address && !limits_take(connection, LIMIT_CONNECTIONS, refusal)))
        return SHUT_OUT;
    if (has_room(connection->net, refusal) && (!knows_address || enter_origin(connection, refusal)))
        return LET_IN;
    const struct admission *admission = &connection->net->admission;
    return admission->turned_away < admission->most_turned_away ? TURNED_AWAY : SHUT_OUT;
}

enum verdict admission_judge(struct connection *connection)
{
    struct net *net = connection->net;
    struct refusal refusal;
    enum verdict verdict = judge(connection, &refusal);
    net->env->metrics.connections++;
    if (verdict != LET_IN) {
        connection->refusal = memory_alloc(sizeof refusal);
        *connection->refusal = refusal;
        net->admission.turned_away++;
        net->env->metrics.connections_refused++;
    }
    return verdict;
}

bool admission_judge_visitor(struct connection *connection, struct refusal *refusal)
{
    bool is_let_in = limits_take(connection, LIMIT_CONNECTIONS, refusal) && enter_origin(connection, refusal);
    connection->net->env->metrics.connections_refused += !is_let_in;
    return is_let_in;
}

void admission_forget(struct connection *connection)
{
    struct admission *admission = &connection->net->admission;
    if (connection->counted_in)
        origins_leave(&admission->origins, connection->counted_in);
    if (connection->refusal)
        admission->turned_away--;
    free(connection->refusal);
}
