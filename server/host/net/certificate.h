/* The server's side of TLS. */
#pragma once

#include <openssl/types.h>

#include "host/config/settings.h"

/* Loads the host's certificate or else the server's own, making that in the data folder the first time, and logs its
 * fingerprint. NULL if it cannot. */
SSL_CTX *certificate_load(const struct settings *settings, struct problem *problem);
