/* Whom the web port serves: not another site's scripts, nor a name that is not ours, nor anyone in the clear. */
#pragma once

#include "host/web/http.h"

/* Also takes a named proxy's word for who the visitor is. If it returns false, it has responded. */
bool guard_allows(struct http_client *client, const char *path);
