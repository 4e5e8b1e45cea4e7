/* The server's side of TLS. */
#pragma once

#include <openssl/types.h>

#include "host/env/config/settings.h"

/* Loads the host's certificate or else the server's own, making that in the data folder the first time. A private
 * server gets NULL. */
bool certificate_load(const struct settings *settings, SSL_CTX **out, struct problem *problem);
/* Whether that would succeed. Leaves the data folder alone. */
bool certificate_check(const struct settings *settings, struct problem *problem);
/* Logs the fingerprint, for players to compare, unless `context` is NULL. */
void certificate_log(const SSL_CTX *context);
