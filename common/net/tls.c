#include "common/net/tls.h"

#include <ctype.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <uv.h>

#include "common/memory.h"
#include "common/text.h"

struct tls {
    SSL *ssl;
    struct bytes *encrypted; /* During tls_read. */
    tls_sender *send;
    void *sender_context;
    const char *error;
    bool secured;
};

/* OpenSSL's memory BIOs copy every byte and never shrink. This one reads from the socket's own buffer and writes
 * straight to the sender, so an idle session holds no buffer at all. */
static BIO_METHOD *direct_bio;

static int direct_read(BIO *bio, char *out, int size)
{
    struct bytes *encrypted = ((struct tls *)BIO_get_data(bio))->encrypted;
    BIO_clear_retry_flags(bio);
    if (!encrypted || encrypted->size == 0) {
        BIO_set_retry_read(bio);
        return -1;
    }
    size_t count = encrypted->size < (size_t)size ? encrypted->size : (size_t)size;
    memcpy(out, encrypted->data, count);
    *encrypted = bytes_after(*encrypted, count);
    return (int)count;
}

static int direct_write(BIO *bio, const char *data, int size)
{
    struct tls *tls = BIO_get_data(bio);
    tls->send(tls->sender_context, (struct bytes){data, (size_t)size});
    return size;
}

static long direct_control(BIO *bio, int command, long number, void *pointer)
{
    (void)bio, (void)number, (void)pointer;
    return command == BIO_CTRL_FLUSH;
}

static void define_direct_bio(void)
{
    direct_bio = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "direct");
    if (!direct_bio)
        abort();
    BIO_meth_set_read(direct_bio, direct_read);
    BIO_meth_set_write(direct_bio, direct_write);
    BIO_meth_set_ctrl(direct_bio, direct_control);
}

static struct tls *wrap(SSL *ssl, void (*set_role)(SSL *), tls_sender *send, void *sender_context)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, define_direct_bio);
    BIO *bio = ssl ? BIO_new(direct_bio) : NULL;
    if (!bio) {
        SSL_free(ssl);
        return NULL;
    }
    struct tls *tls = memory_alloc(sizeof *tls);
    *tls = (struct tls){.ssl = ssl, .send = send, .sender_context = sender_context};
    BIO_set_data(bio, tls);
    SSL_set_bio(ssl, bio, bio);
    SSL_set_mode(ssl, SSL_MODE_RELEASE_BUFFERS);
    set_role(ssl);
    return tls;
}

struct tls *tls_new_server(SSL_CTX *context, tls_sender *send, void *sender_context)
{
    return wrap(SSL_new(context), SSL_set_accept_state, send, sender_context);
}

struct tls *tls_new_client(SSL *ssl, tls_sender *send, void *sender_context)
{
    return wrap(ssl, SSL_set_connect_state, send, sender_context);
}

void tls_free(struct tls *tls)
{
    if (tls)
        SSL_free(tls->ssl);
    free(tls);
}

SSL *tls_ssl(const struct tls *tls)
{
    return tls->ssl;
}

static enum tls_event event_after_failure(struct tls *tls, int result)
{
    switch (SSL_get_error(tls->ssl, result)) {
    case SSL_ERROR_WANT_READ: return TLS_NEEDS_MORE;
    case SSL_ERROR_ZERO_RETURN: return TLS_ENDED;
    default:
        tls->error = ERR_reason_error_string(ERR_peek_error());
        /* The queue is the thread's: an error left there would make another peer's wait for data look fatal. */
        ERR_clear_error();
        return TLS_FAILED;
    }
}

enum tls_event tls_read(struct tls *tls, struct bytes *encrypted, char *space, size_t size, struct bytes *plain)
{
    if (tls->secured && encrypted->size == 0 && !SSL_has_pending(tls->ssl))
        return TLS_NEEDS_MORE;
    ERR_clear_error();
    tls->encrypted = encrypted;
    int result = tls->secured ? SSL_read(tls->ssl, space, (int)size) : SSL_do_handshake(tls->ssl);
    tls->encrypted = NULL;
    if (result <= 0)
        return event_after_failure(tls, result);
    if (!tls->secured) {
        tls->secured = true;
        return TLS_SECURED;
    }
    *plain = (struct bytes){space, (size_t)result};
    return TLS_DATA;
}

bool tls_write(struct tls *tls, struct bytes plain)
{
    size_t written;
    if (tls->secured && SSL_write_ex(tls->ssl, plain.data, plain.size, &written))
        return true;
    event_after_failure(tls, 0);
    return false;
}

void tls_say_goodbye(struct tls *tls)
{
    if (tls->secured)
        SSL_shutdown(tls->ssl);
}

const char *tls_error(const struct tls *tls)
{
    return tls->error ? tls->error : "TLS failed";
}

bool tls_starts_handshake(char first_byte)
{
    return first_byte == SSL3_RT_HANDSHAKE;
}

SSL_CTX *tls_context_hold(SSL_CTX *context)
{
    if (context)
        SSL_CTX_up_ref(context);
    return context;
}

void tls_context_release(SSL_CTX *context)
{
    SSL_CTX_free(context);
}

void tls_fingerprint(const X509 *certificate, char out[FINGERPRINT_SIZE])
{
    unsigned char hash[SHA256_DIGEST_LENGTH] = {0};
    X509_digest(certificate, EVP_sha256(), hash, NULL);
    text_copy(out, FINGERPRINT_SIZE, bytes_of("SHA256"));
    for (size_t i = 0; i < sizeof hash; i++)
        text_format(out + strlen(out), sizeof ":00", ":%02X", hash[i]);
}

#define FINGERPRINT_PREFIX "SHA256"

enum { FINGERPRINT_LENGTH = FINGERPRINT_SIZE - 1 };

static bool expect_host(SSL *session, const struct address *address)
{
    const char *host = address->host;
    struct sockaddr_storage ip;
    if (ip_parse(host, &ip))
        return X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host);
    /* A final dot is for the resolver. Neither a certificate nor the handshake has one. */
    char name[sizeof address->host];
    size_t length = strlen(host);
    text_copy(name, sizeof name, (struct bytes){host, length - (length > 1 && host[length - 1] == '.')});
    SSL_set_hostflags(session, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    return X509_VERIFY_PARAM_set1_host(SSL_get0_param(session), name, 0) && SSL_set_tlsext_host_name(session, name);
}

SSL_CTX *tls_context_new(bool is_server)
{
    SSL_CTX *context = SSL_CTX_new(is_server ? TLS_server_method() : TLS_client_method());
    if (!context)
        return NULL;
    if (SSL_CTX_get_min_proto_version(context) < TLS1_2_VERSION)
        SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    return context;
}

SSL *trust_new_session(const struct address *address)
{
    SSL_CTX *context = tls_context_new(false);
    if (!context)
        return NULL;
    /* A Unix socket has no name for an authority to vouch for. */
    if (!address->is_unix)
        SSL_CTX_set_default_verify_paths(context);
    SSL *session = SSL_new(context);
    SSL_CTX_free(context);
    if (session && !address->is_unix && !expect_host(session, address)) {
        SSL_free(session);
        return NULL;
    }
    return session;
}

enum trust trust_judge(SSL *session, const char *pinned, bool pin_only, char seen[FINGERPRINT_SIZE])
{
    const X509 *certificate = SSL_get0_peer_certificate(session);
    if (!certificate) {
        text_copy(seen, FINGERPRINT_SIZE, bytes_of("no certificate"));
        return TRUST_CHANGED;
    }
    tls_fingerprint(certificate, seen);
    if (strcmp(seen, pinned) == 0 || (!pin_only && SSL_get_verify_result(session) == X509_V_OK))
        return TRUST_GIVEN;
    return *pinned ? TRUST_CHANGED : TRUST_UNKNOWN;
}

struct problem trust_doubt(const SSL *session)
{
    struct problem doubt = {""};
    long result = SSL_get_verify_result(session);
    if (result != X509_V_OK && result != X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT)
        problem_set(&doubt, " (%s)", X509_verify_cert_error_string(result));
    return doubt;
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
