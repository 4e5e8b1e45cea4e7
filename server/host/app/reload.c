#include "host/app/reload.h"

#include "common/net/tls.h"
#include "host/app/gate.h"
#include "host/app/host.h"
#include "host/app/site.h"
#include "host/app/tournament_files.h"
#include "host/net/certificate.h"

/* Games hold their own copies of their plans, and connections their own references to a certificate. */
static bool take_on(struct host *host, struct buffer *notes)
{
    struct reload *reload = &host->reload;
    struct env *env = &host->env;
    SSL_CTX *tls = NULL;
    if (!reload->catalog || !certificate_load(&reload->settings, &tls, &reload->problem) ||
        !xlog_files_open(&env->xlog_files, &reload->settings, &reload->problem) ||
        !host_limit_store(host, &reload->settings, &reload->problem) ||
        !tournament_files_take_on(host, &reload->settings, reload->catalog, notes, &reload->problem)) {
        host_limit_store(host, &env->settings, &(struct problem){""});
        catalog_free(reload->catalog);
        tls_context_release(tls);
        return false;
    }
    catalog_free(env->catalog);
    tls_context_release(host->sockets.tls);
    bool had_guests = env->settings.guests;
    env->settings = reload->settings;
    env->catalog = reload->catalog;
    env->reloads++;
    host->sockets.tls = tls;
    host_fit_descriptors(host);
    certificate_log(tls);
    site_find_address(host);
    if (had_guests)
        gate_clear_guests(&host->peers);
    return true;
}

static void finish(uv_work_t *work, int status)
{
    (void)status;
    struct host *host = work->data;
    struct reload *reload = &host->reload;
    struct buffer notes = {0};
    bool is_right = take_on(host, &notes);
    const char *need_restart = buffer_text(&reload->need_restart);
    if (is_right) {
        log_line("reloaded%s%s", *need_restart ? " need_restart=" : "", need_restart);
    } else {
        struct problem trouble;
        if (!xlog_files_open(&host->env.xlog_files, &host->env.settings, &trouble))
            log_line("feed-failed reason=%s", log_quoted(trouble.text).text);
        log_line("reload-refused reason=%s", log_quoted(reload->problem.text).text);
    }
    admin_answer_reload(&host->admin, is_right, is_right ? need_restart : reload->problem.text, buffer_text(&notes));
    buffer_free(&notes);
    buffer_free(&reload->need_restart);
    reload->is_running = false;
}

static void read_off_the_loop(uv_work_t *work)
{
    struct host *host = work->data;
    struct reload *reload = &host->reload;
    if (!sources_read(host->sources, &reload->settings, &reload->problem))
        return;
    settings_keep_fixed(&reload->settings, &host->env.settings, &reload->need_restart);
    reload->catalog = catalog_load_configured(&reload->settings, &reload->problem);
}

void reload_if_wanted(struct host *host)
{
    if (!host->admin.wants_reload || host->reload.is_running || host->env.is_stopping)
        return;
    host->admin.wants_reload = false;
    host->reload = (struct reload){.work.data = host, .is_running = true};
    uv_queue_work(&host->env.loop, &host->reload.work, read_off_the_loop, finish);
}
