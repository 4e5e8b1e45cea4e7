#include "host/config/reload.h"

#include "common/net/tls.h"
#include "host/host.h"
#include "host/lobby/lobby.h"
#include "host/log.h"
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
    settings_keep_fixed(&fresh->settings, &host->settings, need_restart);
    return host_load_dungeons(&fresh->settings, &fresh->catalog, problem) &&
           certificate_load(&fresh->settings, &fresh->tls, problem) &&
           feeds_open(&host->feeds, &fresh->settings, problem) && host_limit_store(host, &fresh->settings, problem);
}

/* Those who are in the lobby see it with their next refresh. */
static void replace_banner(struct lobby *lobby, const char *text)
{
    banner_free(&lobby->banner);
    banner_lay_out(&lobby->banner, text);
}

/* Games hold their own copies of their plans, and connections their own references to a certificate. */
static void exchange(struct host *host, struct replacement *fresh)
{
    struct catalog *old_catalog = host->catalog;
    SSL_CTX *old_tls = host->tls;
    host->settings = fresh->settings;
    host->catalog = fresh->catalog;
    host->tls = fresh->tls;
    fresh->catalog = old_catalog;
    fresh->tls = old_tls;
    if (host->lobby)
        replace_banner(host->lobby, host->settings.banner);
    admission_fit_descriptors(host);
    certificate_log(host->tls);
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
        if (!feeds_open(&host->feeds, &host->settings, &trouble))
            log_line("feed-failed reason=%s", log_quoted(trouble.text).text);
        log_line("reload-refused reason=%s", log_quoted(problem->text).text);
    }
    catalog_free(fresh.catalog);
    tls_context_release(fresh.tls);
    return is_right;
}
