#include <sys/stat.h>

#include "client/commands/commands.h"
#include "client/files.h"
#include "client/session/connect.h"
#include "client/session/remembered.h"
#include "common/memory.h"

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

enum { URL_SIZE = 512, WAKE_MILLISECONDS = 10 * 60 * 1000 };

static bool ask_for_url(struct client *client, char url[URL_SIZE])
{
    if (!client_ask(client, &(struct request){REQUEST_WEB}))
        return client_was_refused(client, ERROR_INVALID) &&
               client_fail(client, TROUBLE_FINAL, "an older private server is running; leave its games, and try again");
    char address[ADDRESS_TEXT_SIZE] = "", key[URL_SIZE / 4] = "", name[NAME_SIZE];
    value_to_plain(value_field(client->reply.fields, "address"), address, sizeof address);
    value_to_plain(value_field(client->reply.fields, "key"), key, sizeof key);
    default_name(name);
    text_format(url, URL_SIZE, "%s/play#key=%s&name=%s", address, key, name);
    return true;
}

/* Other users can read a program's arguments, so the browser is given a private file that leads to the address. */
static bool write_signpost(const char *url, char path[PATH_MAX], struct problem *problem)
{
    char page[2 * URL_SIZE];
    text_format(page, sizeof page, "<!doctype html><meta http-equiv=refresh content=\"0;url=%s\">\n", url);
    struct draft draft;
    if (!data_path("web.html", path, problem) || !draft_start(&draft, path, S_IRUSR | S_IWUSR, problem))
        return false;
    if (draft_write(&draft, bytes_of(page), problem))
        return draft_commit(&draft, problem);
    draft_discard(&draft);
    return false;
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

/* A failure is no trouble, since the address has been printed. */
static void open_browser(struct client *client, const char *url)
{
    char path[PATH_MAX];
    if (!write_signpost(url, path, &(struct problem){0}))
        return;
    const char *const arguments[] = {OPENER, path, NULL};
    uv_process_t *process = memory_alloc(sizeof *process);
    uv_spawn(&client->loop, process,
             &(uv_process_options_t){.file = OPENER, .args = (char **)arguments, .flags = UV_PROCESS_DETACHED});
    uv_close((uv_handle_t *)process, free_handle);
}

bool command_web(struct client *client)
{
    char url[URL_SIZE];
    if (!connect_to_server(client) || !ask_for_url(client, url))
        return false;
    printf("%s\n", url);
    fflush(stdout);
    fputs("Play at that address, and keep it to yourself. Ctrl-C here ends it once the page is closed.\n", stderr);
    open_browser(client, url);
    /* This connection keeps the server up between one page and the next. A ping would count as idling. */
    while (client_pause(client, WAKE_MILLISECONDS) &&
           client_ask(client, &(struct request){REQUEST_LIST, .list.what = bytes_of("games")}))
        continue;
    return client->trouble == TROUBLE_STOPPED;
}
