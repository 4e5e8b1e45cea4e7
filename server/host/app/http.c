#include "host/app/http.h"

static bool holds(struct bytes text, const char *part)
{
    return text.size > 0 && memmem(text.data, text.size, part, strlen(part));
}

/* Takes what comes before the first NUL or one of `ends`, and then that character. */
static struct bytes take_until(struct bytes *text, const char *ends)
{
    struct bytes taken = {text->data, 0};
    while (taken.size < text->size && !strchr(ends, text->data[taken.size]))
        taken.size++;
    *text = bytes_after(*text, taken.size + (taken.size < text->size));
    return taken;
}

enum http_status http_read_request(struct bytes input, struct http_request *out)
{
    *out = (struct http_request){0};
    if (input.size > HTTP_REQUEST_MOST_BYTES)
        input.size = HTTP_REQUEST_MOST_BYTES;
    if (!holds(input, "\n\r\n") && !holds(input, "\n\n"))
        return input.size == HTTP_REQUEST_MOST_BYTES ? HTTP_TOO_LARGE : HTTP_INCOMPLETE;

    struct bytes line = take_until(&input, "\r\n");
    struct bytes method = take_until(&line, " ");
    struct bytes target = take_until(&line, " ");
    if (target.size == 0 || !(bytes_equal(line, bytes_of("HTTP/1.1")) || bytes_equal(line, bytes_of("HTTP/1.0"))))
        return HTTP_BAD_REQUEST;
    out->path = take_until(&target, "?");
    out->wants_head_only = bytes_equal(method, bytes_of("HEAD"));
    return out->wants_head_only || bytes_equal(method, bytes_of("GET")) ? HTTP_OK : HTTP_BAD_METHOD;
}

static const char *phrase_for(enum http_status status)
{
    switch (status) {
    case HTTP_OK: return "OK";
    case HTTP_NOT_FOUND: return "Not Found";
    case HTTP_BAD_METHOD: return "Method Not Allowed";
    case HTTP_TOO_LARGE: return "Request Header Fields Too Large";
    case HTTP_UNAVAILABLE: return "Service Unavailable";
    default: return "Bad Request";
    }
}

void http_add_response(struct buffer *out, const struct http_request *request, enum http_status status,
                       struct bytes body)
{
    buffer_printf(out,
                  "HTTP/1.1 %d %s\r\n"
                  "Content-Type: text/plain; version=0.0.4; charset=utf-8\r\n"
                  "Content-Length: %zu\r\n"
                  "Allow: GET, HEAD\r\n"
                  "Connection: close\r\n\r\n",
                  (int)status, phrase_for(status), body.size);
    if (!request->wants_head_only)
        buffer_add(out, body.data, body.size);
}
