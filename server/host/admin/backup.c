#include "host/admin/backup.h"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include "common/memory.h"
#include "host/admin/admin.h"
#include "store/backup.h"

static void free_request(uv_fs_t *request)
{
    uv_fs_req_cleanup(request);
    free(request);
}

/* A large file takes long to free. That happens at its last close, so that is done off the loop. */
static void remove_draft(uv_loop_t *loop, int folder, const char *name)
{
    int file = openat(folder, name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    unlinkat(folder, name, 0);
    if (file >= 0)
        uv_fs_close(loop, memory_alloc(sizeof(uv_fs_t)), file, free_request);
}

void backup_remove_drafts(struct admin *admin)
{
    DIR *folder = opendir(admin->env->settings.data);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strncmp(entry->d_name, BACKUP_DRAFT_NAME, strlen(BACKUP_DRAFT_NAME)) == 0)
            remove_draft(&admin->env->loop, dirfd(folder), entry->d_name);
    closedir(folder);
}

static void copy_off_the_loop(uv_work_t *work)
{
    struct admin *admin = work->data;
    struct backup *backup = &admin->backup;
    backup->succeeded = store_backup(admin->env->store, backup->path, &backup->problem);
}

static void after_copy(uv_work_t *work, int status)
{
    (void)status;
    struct admin *admin = work->data;
    struct backup *backup = &admin->backup;
    backup->is_running = false;
    if (backup->succeeded)
        log_line("backup-made");
    else
        log_line("backup-failed reason=%s", log_quoted(backup->problem.text).text);
    if (backup->caller)
        admin_answer(backup->caller, backup->succeeded, backup->succeeded ? "" : backup->problem.text);
    else
        backup_remove_drafts(admin);
}

bool backup_start(struct admin *admin, struct caller *caller, struct problem *problem)
{
    struct backup *backup = &admin->backup;
    if (backup->is_running || backup->caller)
        return problem_set(problem, "another backup is being made; try again when it is done");
    if (store_flush_keys(admin->env->store) != STORE_OK)
        return problem_set(problem, "%s", store_error(admin->env->store));
    backup->is_running = true;
    backup->caller = caller;
    backup->work.data = admin;
    text_format(backup->path, sizeof backup->path, "%s/" BACKUP_DRAFT_NAME, admin->env->settings.data);
    uv_queue_work(&admin->env->loop, &backup->work, copy_off_the_loop, after_copy);
    return true;
}

void backup_forget_caller(struct caller *caller)
{
    struct admin *admin = admin_of(caller);
    struct backup *backup = &admin->backup;
    if (backup->caller != caller)
        return;
    backup->caller = NULL;
    if (!backup->is_running)
        backup_remove_drafts(admin);
}
