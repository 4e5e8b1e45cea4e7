#include "common/net/trust.h"

#include <ctype.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#define FINGERPRINT_PREFIX "SHA256"

enum { FINGERPRINT_LENGTH = FINGERPRINT_SIZE - 1 };

static bool expect_host(SSL *session, const char *host)
{
    struct sockaddr_storage ip;
    if (ip_parse(host, &ip))
        return X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host);
    SSL_set_hostflags(session, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    return SSL_set1_host(session, host) && SSL_set_tlsext_host_name(session, host);
}

SSL *trust_new_session(const struct address *address)
{
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    if (!context)
        return NULL;
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    /* A Unix socket has no name for an authority to vouch for. */
    if (!address->is_unix)
        SSL_CTX_set_default_verify_paths(context);
    SSL *session = SSL_new(context);
    SSL_CTX_free(context);
    if (session && !address->is_unix && !expect_host(session, address->host)) {
        SSL_free(session);
        return NULL;
    }
    return session;
}

enum verdict trust_judge(SSL *session, const char *pinned, bool pin_only, char seen[FINGERPRINT_SIZE])
{
    const X509 *certificate = SSL_get0_peer_certificate(session);
    if (!certificate) {
        text_copy(seen, FINGERPRINT_SIZE, bytes_of("no certificate"));
        return VERDICT_CHANGED;
    }
    tls_fingerprint(certificate, seen);
    if (strcmp(seen, pinned) == 0 || (!pin_only && SSL_get_verify_result(session) == X509_V_OK))
        return VERDICT_TRUSTED;
    return *pinned ? VERDICT_CHANGED : VERDICT_UNKNOWN;
}

bool fingerprint_parse(const char *text, char out[FINGERPRINT_SIZE])
{
    /* `openssl x509 -fingerprint` puts "sha256 Fingerprint=" first. */
    if (strchr(text, '='))
        text = strchr(text, '=') + 1;
    text += strspn(text, " ");
    if (strncasecmp(text, FINGERPRINT_PREFIX, strlen(FINGERPRINT_PREFIX)) == 0)
        text += strlen(FINGERPRINT_PREFIX);

    text_copy(out, FINGERPRINT_SIZE, bytes_of(FINGERPRINT_PREFIX));
    size_t size = strlen(out);
    for (int digits = 0; *text; text++) {
        if (*text == ':' || isspace((unsigned char)*text))
            continue;
        if (!isxdigit((unsigned char)*text) || size == FINGERPRINT_LENGTH)
            return false;
        if (digits++ % 2 == 0)
            out[size++] = ':';
        out[size++] = (char)toupper((unsigned char)*text);
    }
    out[size] = '\0';
    return size == FINGERPRINT_LENGTH;
}
