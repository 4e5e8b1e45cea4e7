#include "host/web/files.h"

#include <assert.h>
#include <fnmatch.h>

#include "common/memory.h"

/* Each list ends with a 0, so that none is empty. */
#define BYTES(...)                                                                                                     \
    {                                                                                                                  \
        (const char *)(const unsigned char[]){__VA_ARGS__}, sizeof(unsigned char[]){__VA_ARGS__} - 1                   \
    }

static const struct file {
    const char *path, *hash;
    struct bytes plain, gzipped; /* A font has only the first. */
} files[] = {
#include "page.inc"
};

/* The page reads its own address to know what to show. */
static bool is_page(const char *path)
{
    static const char *const patterns[] = {"/",      "/play",     "/play/",       "/scores",       "/scores/",
                                           "/join",  "/watch/?*", "/replay/?*",   "/game/?*",      "/player/?*",
                                           "/party", "/party/*",  "/tournaments", "/tournament/?*"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], path, FNM_PATHNAME) == 0)
            return true;
    return false;
}

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(strrchr(path, '.'), types[i][0]) == 0)
            return types[i][1];
    return "font/woff2";
}

static void serve(struct http_client *client, const struct file *file)
{
    char known[HTTP_TEXT_SIZE], accepted[HTTP_TEXT_SIZE], headers[HTTP_TEXT_SIZE];
    http_header(client, HEADER_IF_NONE_MATCH, known);
    http_header(client, HEADER_ACCEPT_ENCODING, accepted);
    bool is_gzipped = file->gzipped.data && strstr(accepted, "gzip") && !strstr(accepted, "gzip;q=0");
    text_format(headers, sizeof headers, "ETag: W/\"%s\"\r\nVary: Accept-Encoding\r\n%s", file->hash,
                is_gzipped ? "Content-Encoding: gzip\r\n" : "");
    http_respond(client, strstr(known, file->hash) ? HTTP_NOT_MODIFIED : HTTP_OK, type_of(file->path), headers,
                 is_gzipped ? file->gzipped : file->plain);
}

static const struct file *find(const char *path)
{
    for (const struct file *file = files; file < files + COUNT_OF(files); file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

void files_serve(struct http_client *client, const char *path)
{
    const struct file *page = find("/index.html"), *file = is_page(path) ? page : find(path);
    assert(page);
    if (file)
        serve(client, file);
    else
        http_respond(client, HTTP_NOT_FOUND, type_of(page->path), "", page->plain);
}
