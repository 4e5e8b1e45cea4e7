/* As much of HTTP/1 as a scraper or a health check needs: one GET or HEAD, one answer, and a close. */
#pragma once

#include "common/buffer.h"

enum { HTTP_REQUEST_MOST_BYTES = 8192 };

enum http_status {
    HTTP_INCOMPLETE,
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_TOO_LARGE = 431,
    HTTP_UNAVAILABLE = 503,
};

struct http_request {
    struct bytes path; /* Part of the input, without any query. */
    bool wants_head_only;
};

/* Takes all that has come so far. Headers are passed over. */
enum http_status http_read_request(struct bytes input, struct http_request *out);

/* The body is in Prometheus's text format, or else any plain text. */
void http_add_response(struct buffer *out, const struct http_request *request, enum http_status status,
                       struct bytes body);
