#include "host/app/reload.h"

#include "common/net/tls.h"
#include "host/app/host.h"
#include "host/net/certificate.h"

/* What a reload replaces, once all of it has proved right. */
struct replacement {
    struct settings settings;
    struct catalog *catalog;
    SSL_CTX *tls;
};

static bool prepare(struct host *host, struct replacement *fresh, struct buffer *need_restart, struct problem *problem)
{
    if (!sources_read(host->sources, &fresh->settings, problem))
        return false;
    settings_keep_fixed(&fresh->settings, &host->env.settings, need_restart);
    fresh->catalog = catalog_load(fresh->settings.plans, problem);
    return fresh->catalog && certificate_load(&fresh->settings, &fresh->tls, problem) &&
           feeds_open(&host->env.feeds, &fresh->settings, problem) && host_limit_store(host, &fresh->settings, problem);
}

/* Games hold their own copies of their plans, and connections their own references to a certificate. */
static void exchange(struct host *host, struct replacement *fresh)
{
    struct catalog *old_catalog = host->env.catalog;
    SSL_CTX *old_tls = host->sockets.tls;
    host->env.settings = fresh->settings;
    host->env.catalog = fresh->catalog;
    host->sockets.tls = fresh->tls;
    fresh->catalog = old_catalog;
    fresh->tls = old_tls;
    host->env.reloads++;
    host_fit_descriptors(host);
    certificate_log(host->sockets.tls);
}

bool reload(struct host *host, struct buffer *need_restart, struct problem *problem)
{
    struct replacement fresh = {0};
    bool is_right = prepare(host, &fresh, need_restart, problem);
    if (is_right) {
        exchange(host, &fresh);
        log_line("reloaded%s%s", need_restart->size ? " need_restart=" : "", buffer_text(need_restart));
    } else {
        struct problem trouble;
        if (!feeds_open(&host->env.feeds, &host->env.settings, &trouble))
            log_line("feed-failed reason=%s", log_quoted(trouble.text).text);
        log_line("reload-refused reason=%s", log_quoted(problem->text).text);
    }
    catalog_free(fresh.catalog);
    tls_context_release(fresh.tls);
    return is_right;
}
