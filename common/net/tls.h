/* One TLS session, fed by hand, and whether its certificate is to be trusted. stream.h joins it to a socket. */
#pragma once

#include <openssl/types.h>

#include "common/buffer.h"
#include "common/net/address.h"

struct tls;

/* Takes encrypted bytes for the peer. */
typedef void tls_sender(void *context, struct bytes bytes);

/* Both give NULL when out of memory. The client's takes `ssl` over, even then. */
struct tls *tls_new_server(SSL_CTX *context, tls_sender *send, void *sender_context);
struct tls *tls_new_client(SSL *ssl, tls_sender *send, void *sender_context);
void tls_free(struct tls *tls);
SSL *tls_ssl(const struct tls *tls);

enum tls_event { TLS_NEEDS_MORE, TLS_SECURED, TLS_DATA, TLS_ENDED, TLS_FAILED };

/* Works through `encrypted` until something happens; call it until it needs more. `plain` is set for TLS_DATA. */
enum tls_event tls_read(struct tls *tls, struct bytes *encrypted, char *space, size_t size, struct bytes *plain);
bool tls_write(struct tls *tls, struct bytes plain);
void tls_say_goodbye(struct tls *tls);
/* Why it failed; the text lasts for ever. */
const char *tls_error(const struct tls *tls);

/* A msgpack array never starts as a handshake does, so one port can serve both. */
bool tls_starts_handshake(char first_byte);

/* For TLS 1.2 or later, or as much later as the system demands. NULL if OpenSSL cannot make one. */
SSL_CTX *tls_context_new(bool is_server);
/* Count references to a context, which may be NULL. */
SSL_CTX *tls_context_hold(SSL_CTX *context);
void tls_context_release(SSL_CTX *context);

/* "SHA256:" and the certificate's hash as hex pairs with colons between, as `openssl x509 -fingerprint` has them. */
enum { FINGERPRINT_SIZE = 7 + 32 * 3 };
void tls_fingerprint(const X509 *certificate, char out[FINGERPRINT_SIZE]);

/* A session that checks the certificate against the system's authorities and the host's name, but goes on either way,
 * for trust_judge to decide before anything is sent. NULL if OpenSSL cannot make one. */
SSL *trust_new_session(const struct address *address);

enum trust { TRUST_GIVEN, TRUST_UNKNOWN, TRUST_CHANGED };

/* `pinned` is the fingerprint known for this server, or empty. The system's word outranks it, unless `pin_only`. */
enum trust trust_judge(SSL *session, const char *pinned, bool pin_only, char seen[FINGERPRINT_SIZE]);
/* Why the system does not vouch for it, as " (certificate has expired)". Empty if it merely signs itself. */
struct problem trust_doubt(const SSL *session);

/* Reads a fingerprint in either letter case, with or without its colons and "SHA256:", into tls_fingerprint's form. */
bool fingerprint_parse(const char *text, char out[FINGERPRINT_SIZE]);
