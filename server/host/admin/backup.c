#include "host/admin/backup.h"

#include <dirent.h>
#include <unistd.h>

#include "host/host.h"
#include "host/log.h"
#include "store/backup.h"

void backup_remove_drafts(struct host *host)
{
    DIR *folder = opendir(host->settings.data);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strncmp(entry->d_name, BACKUP_DRAFT_NAME, strlen(BACKUP_DRAFT_NAME)) == 0)
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

static void copy_off_the_loop(uv_work_t *work)
{
    struct host *host = work->data;
    struct backup *backup = &host->admin.backup;
    backup->succeeded = store_backup(host->store, backup->path, &backup->problem);
}

static void after_copy(uv_work_t *work, int status)
{
    (void)status;
    struct host *host = work->data;
    struct backup *backup = &host->admin.backup;
    backup->is_running = false;
    if (backup->succeeded)
        log_line("backup-made");
    else
        log_line("backup-failed reason=%s", log_quoted(backup->problem.text).text);
    if (backup->caller)
        admin_answer(backup->caller, backup->succeeded, backup->succeeded ? "" : backup->problem.text);
    else
        backup_remove_drafts(host);
}

bool backup_start(struct host *host, struct caller *caller, struct problem *problem)
{
    struct backup *backup = &host->admin.backup;
    if (backup->is_running || backup->caller)
        return problem_set(problem, "another backup is being made; try again when it is done");
    backup->is_running = true;
    backup->caller = caller;
    backup->work.data = host;
    text_format(backup->path, sizeof backup->path, "%s/" BACKUP_DRAFT_NAME, host->settings.data);
    uv_queue_work(&host->loop, &backup->work, copy_off_the_loop, after_copy);
    return true;
}

void backup_forget_caller(struct host *host, struct caller *caller)
{
    struct backup *backup = &host->admin.backup;
    if (backup->caller != caller)
        return;
    backup->caller = NULL;
    if (!backup->is_running)
        backup_remove_drafts(host);
}
