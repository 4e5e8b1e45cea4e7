#include "host/live/moderation.h"

#include <strings.h>

#include "host/env/duration.h"
#include "host/net/sanctioned.h"
#include "store/members.h"

static const struct sanction_words {
    const char *noun, *done, *sentence_start;
} words_for[] = {[SANCTION_BAN] = {"ban", "banned", "Banned"}, [SANCTION_MUTE] = {"mute", "muted", "Muted"}};

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static const char *author_of(const struct act *act)
{
    return *act->moderator ? act->moderator : "host";
}

static bool fail_for_store(const struct env *env, struct problem *problem)
{
    return problem_set(problem, "the store failed: %s", store_error(env->store));
}

bool moderation_aim(struct act *act, const char *target, struct problem *problem)
{
    const struct env *env = act->peers->net.env;
    act->is_range = !text_is_name(bytes_of(target));
    if (act->is_range) {
        if (!range_parse(target, &act->range, problem))
            return false;
        range_name(act->range, act->target);
        return true;
    }
    struct account account;
    enum store_result result = store_member_find_by_any_name(env->store, target, &account);
    if (result == STORE_OK && strcasecmp(account.name, target) != 0)
        return problem_set(problem, "%s is now called %s", target, account.name);
    act->account = result == STORE_OK ? account.id : 0;
    text_copy(act->target, sizeof act->target, bytes_of(act->account ? account.name : target));
    return result == STORE_OK || result == STORE_NOT_FOUND || fail_for_store(env, problem);
}

static bool is_hit(const struct act *act, const struct peer *peer)
{
    return !peer->connection.is_ending && (act->is_range ? range_holds(act->range, peer->connection.origin)
                                                         : act->account && peer->account == act->account);
}

/* Returns how many connections it reached. */
static int tell_target(const struct act *act, const char *done, const char *terms, bool ends)
{
    char words[sizeof(struct problem)];
    text_format(words, sizeof words, "%s%s has %s you%s", *act->moderator ? "The moderator " : "The host",
                act->moderator, done, terms);
    struct buffer message = {0};
    overlay_encode(&message, &(struct overlay_change){.speaker = "", .chat = words});
    int count = 0;
    struct peer *peer;
    TAILQ_FOREACH (peer, &act->peers->all, link) {
        if (!is_hit(act, peer))
            continue;
        if (ends)
            peer_end(peer, BYE_KICKED, words);
        else if (peer->account)
            peer_send_soon(peer, buffer_bytes(&message));
        count++;
    }
    buffer_free(&message);
    return count;
}

bool moderation_kick(const struct act *act, struct buffer *report, struct problem *problem)
{
    struct problem terms;
    problem_set(&terms, "%s%s", *act->reason ? ": " : ".", act->reason);
    int count = tell_target(act, "disconnected", terms.text, true);
    if (count == 0)
        return problem_set(problem, "%s is not connected", act->target);
    log_line("kicked target=%s reason=%s by=%s", act->target, log_quoted(act->reason).text, author_of(act));
    buffer_printf(report, "Kicked %s: %d connection%s.\n", act->target, count, plural(count));
    return true;
}

static void report_terms(const struct act *act, const struct sanction *sanction, struct buffer *report)
{
    if (sanction->expires)
        buffer_printf(report, "It lasts %s, until %s", duration_format(act->duration).text,
                      clock_date(sanction->expires, "%F %R UTC").text);
    else
        buffer_printf(report, "It lasts until it is lifted");
    if (*sanction->reason)
        buffer_printf(report, ", and gives the reason \"%s\"", sanction->reason);
    buffer_printf(report, ".\n");
}

/* What the host has imposed, a moderator can neither shorten nor lift. */
static bool may_change(const struct act *act, const struct sanction *sanction, struct problem *problem)
{
    return !*act->moderator || *sanction->moderator ||
           problem_set(problem, "the host has %s %s, and nobody else can change that", words_for[sanction->kind].done,
                       act->target);
}

bool moderation_impose(const struct act *act, enum sanction_kind kind, struct buffer *report, struct problem *problem)
{
    struct env *env = act->peers->net.env;
    const struct sanction_words *words = &words_for[kind];
    struct sanction earlier, sanction = {kind, .created = clock_now()};
    bool replaces = sanctioned_name(env, kind, act->target, &earlier);
    if (replaces && !may_change(act, &earlier, problem))
        return false;
    if (strlen(act->reason) >= sizeof sanction.reason)
        return problem_set(problem, "a reason must be shorter than %zu bytes", sizeof sanction.reason);
    sanction.expires = act->duration ? sanction.created + act->duration : 0;
    memcpy(sanction.target, act->target, sizeof sanction.target);
    text_copy(sanction.reason, sizeof sanction.reason, bytes_of(act->reason));
    text_copy(sanction.moderator, sizeof sanction.moderator, bytes_of(act->moderator));
    /* One origin is found by its name, so that a long list of them does not slow the search among ranges. */
    bool is_wide = act->is_range && act->range.first != act->range.last;
    struct sanction_bounds bounds = is_wide ? range_bounds(act->range) : (struct sanction_bounds){"", ""};
    if (store_sanction_add(env->store, &sanction, &bounds) != STORE_OK)
        return fail_for_store(env, problem);

    log_line("%s target=%s reason=%s until=%s by=%s", words->done, act->target, log_quoted(act->reason).text,
             sanction.expires ? clock_date(sanction.expires, "%FT%TZ").text : "lifted", author_of(act));
    int count = tell_target(act, words->done, sanction_terms(&sanction).text, kind == SANCTION_BAN);
    buffer_printf(report, "%s %s", words->sentence_start, act->target);
    if (kind == SANCTION_BAN)
        buffer_printf(report, ", and closed %d connection%s", count, plural(count));
    buffer_printf(report, ".\n");
    report_terms(act, &sanction, report);
    if (replaces)
        buffer_printf(report, "It takes the place of the %s of %s.\n", words->noun,
                      clock_date(earlier.created, "%F").text);
    if (!act->is_range && !act->account)
        buffer_printf(report, "No account is called %s: the %s holds for whoever would take that name.\n", act->target,
                      words->noun);
    return true;
}

bool moderation_lift(const struct act *act, enum sanction_kind kind, struct buffer *report, struct problem *problem)
{
    struct env *env = act->peers->net.env;
    const struct sanction_words *words = &words_for[kind];
    struct sanction sanction;
    bool is_one_origin = act->is_range && act->range.first == act->range.last;
    if (!sanctioned_name(env, kind, act->target, &sanction)) {
        if (is_one_origin && sanctioned_origin(env, kind, act->target, &sanction))
            return problem_set(problem, "%s is %s only as part of %s", act->target, words->done, sanction.target);
        return problem_set(problem, "%s is not %s", act->target, words->done);
    }
    if (!may_change(act, &sanction, problem))
        return false;
    if (store_sanction_remove(env->store, kind, act->target) != STORE_OK)
        return fail_for_store(env, problem);
    log_line("un%s target=%s by=%s", words->done, act->target, author_of(act));
    buffer_printf(report, "Lifted the %s on %s.\n", words->noun, act->target);
    if (is_one_origin && sanctioned_origin(env, kind, act->target, &sanction))
        buffer_printf(report, "It is still %s as part of %s.\n", words->done, sanction.target);
    else if (kind == SANCTION_MUTE)
        tell_target(act, "unmuted", ".", false);
    return true;
}

bool moderation_is_moderator(struct env *env, int64_t account)
{
    struct member member;
    return store_member_get(env->store, account, &member) == STORE_OK && member.is_moderator;
}
