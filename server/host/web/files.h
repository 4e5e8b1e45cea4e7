/* The page's files, which are built in, and the addresses that lead to them. */
#pragma once

#include "host/web/http.h"

/* An unknown path gets the page too, with a 404, and the page then shows the way home. */
void files_serve(struct http_client *client, const char *path);
