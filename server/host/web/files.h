/* The page's files, which are built in, and the addresses that lead to them. */
#pragma once

#include "host/web/http.h"

/* Returns false if the path names none. */
bool files_serve(struct http_client *client, const char *path);
