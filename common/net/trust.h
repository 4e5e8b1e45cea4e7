/* Whether a server's certificate is the one that it should be. */
#pragma once

#include "common/net/address.h"
#include "common/net/tls.h"

/* A session that checks the certificate against the system's authorities and the host's name, but goes on either way,
 * for trust_judge to decide before anything is sent. NULL if OpenSSL cannot make one. */
SSL *trust_new_session(const struct address *address);

enum verdict { VERDICT_TRUSTED, VERDICT_UNKNOWN, VERDICT_CHANGED };

/* `pinned` is the fingerprint known for this server, or empty. The system's word outranks it, unless `pin_only`. */
enum verdict trust_judge(SSL *session, const char *pinned, bool pin_only, char seen[FINGERPRINT_SIZE]);

/* Reads a fingerprint in either letter case, with or without its colons and "SHA256:", into tls_fingerprint's form. */
bool fingerprint_parse(const char *text, char out[FINGERPRINT_SIZE]);
