#include "host/net/certificate.h"

#include <errno.h>
#include <fcntl.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <sodium.h>
#include <unistd.h>

#include "common/file.h"
#include "common/net/tls.h"
#include "host/env/config/paths.h"
#include "host/env/log.h"

/* Key and certificate share a file, so that a crash cannot leave one without the other. */
#define OWN_FILE "tls.pem"
/* RFC 5280's date for "no end": clients pin this certificate, so it must never need replacing. */
#define FOR_EVER "99991231235959Z"

static bool fill_certificate(X509 *certificate, EVP_PKEY *key)
{
    X509_NAME *name = X509_NAME_new();
    bool is_filled =
        name && X509_set_version(certificate, X509_VERSION_3) &&
        ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), (uint64_t)randombytes_random() + 1) &&
        X509_gmtime_adj(X509_getm_notBefore(certificate), -24L * 60 * 60) &&
        ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), FOR_EVER) &&
        X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const unsigned char *)"yendord", -1, -1, 0) &&
        X509_set_subject_name(certificate, name) && X509_set_issuer_name(certificate, name) &&
        X509_set_pubkey(certificate, key) && X509_sign(certificate, key, EVP_sha256());
    X509_NAME_free(name);
    return is_filled;
}

static bool write_self_signed(int descriptor)
{
    EVP_PKEY *key = EVP_EC_gen("P-256");
    X509 *certificate = X509_new();
    BIO *file = BIO_new_fd(descriptor, BIO_NOCLOSE);
    bool written = key && certificate && file && fill_certificate(certificate, key) &&
                   PEM_write_bio_X509(file, certificate) &&
                   PEM_write_bio_PrivateKey(file, key, NULL, NULL, 0, NULL, NULL);
    BIO_free(file);
    X509_free(certificate);
    EVP_PKEY_free(key);
    return written && fsync(descriptor) == 0;
}

static bool make_own(const char *path, struct problem *problem)
{
    char draft[PATH_MAX];
    text_format(draft, sizeof draft, "%s.new", path);
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool made = descriptor >= 0 && write_self_signed(descriptor) && rename(draft, path) == 0;
    if (made) {
        file_sync_parent(path);
    } else {
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
        unlink(draft);
    }
    if (descriptor >= 0)
        close(descriptor);
    return made;
}

static bool refuse_file(const char *path, const char *wanted, struct problem *problem)
{
    if (access(path, R_OK) != 0)
        return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    unsigned long error = ERR_peek_last_error();
    int reason = ERR_GET_LIB(error) == ERR_LIB_SSL ? ERR_GET_REASON(error) : 0;
    if (reason == SSL_R_EE_KEY_TOO_SMALL || reason == SSL_R_CA_KEY_TOO_SMALL || reason == SSL_R_CA_MD_TOO_WEAK)
        return problem_set(problem, "%s is too weak for this system's OpenSSL (%s); get a new certificate", path,
                           ERR_reason_error_string(error));
    return problem_set(problem, "%s does not hold %s", path, wanted);
}

static bool use_certificate(SSL_CTX *context, const char *path, struct problem *problem)
{
    return SSL_CTX_use_certificate_chain_file(context, path) == 1 ||
           refuse_file(path, "a certificate in PEM form", problem);
}

static bool use_key(SSL_CTX *context, const char *path, struct problem *problem)
{
    return (SSL_CTX_use_PrivateKey_file(context, path, SSL_FILETYPE_PEM) == 1 &&
            SSL_CTX_check_private_key(context) == 1) ||
           refuse_file(path, "the certificate's own key, unencrypted and in PEM form", problem);
}

/* Only a warning, since clients that have pinned it can still connect. */
static void warn_of_dates(const X509 *certificate, const struct settings *settings)
{
    bool has_expired = ASN1_TIME_cmp_time_t(X509_get0_notAfter(certificate), time(NULL)) < 0;
    if (has_expired || ASN1_TIME_cmp_time_t(X509_get0_notBefore(certificate), time(NULL)) > 0)
        settings_warn(settings, settings->certificate, "%s %s, so clients will distrust it", settings->certificate,
                      has_expired ? "has expired" : "is not valid yet");
}

static bool use_settings(SSL_CTX *context, const struct settings *settings, struct problem *problem)
{
    /* Or OpenSSL would ask the terminal for an encrypted key's pass phrase. */
    SSL_CTX_set_default_passwd_cb_userdata(context, (void *)"");
    if (!*settings->certificate) {
        char own[PATH_MAX];
        path_in_data(settings, OWN_FILE, own);
        return (access(own, F_OK) == 0 || make_own(own, problem)) && use_certificate(context, own, problem) &&
               use_key(context, own, problem);
    }
    if (!use_certificate(context, settings->certificate, problem))
        return settings_blame(settings, settings->certificate, problem);
    warn_of_dates(SSL_CTX_get0_certificate(context), settings);
    return use_key(context, settings->certificate_key, problem) ||
           settings_blame(settings, settings->certificate_key, problem);
}

bool certificate_load(const struct settings *settings, SSL_CTX **out, struct problem *problem)
{
    *out = NULL;
    if (settings->is_private)
        return true;
    SSL_CTX *context = tls_context_new(true);
    if (!context)
        return problem_set(problem, "OpenSSL cannot start");
    if (!use_settings(context, settings, problem)) {
        ERR_clear_error();
        SSL_CTX_free(context);
        return false;
    }
    /* Connections are long and few are resumed, so remembering sessions would only cost memory. */
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(context, 0);
    SSL_CTX_set_options(context, SSL_OP_NO_TICKET);
    *out = context;
    return true;
}

bool certificate_check(const struct settings *settings, struct problem *problem)
{
    SSL_CTX *context = NULL;
    char own[PATH_MAX];
    path_in_data(settings, OWN_FILE, own);
    bool is_right =
        (!*settings->certificate && access(own, F_OK) != 0) || certificate_load(settings, &context, problem);
    SSL_CTX_free(context);
    return is_right;
}

void certificate_log(const SSL_CTX *context)
{
    if (!context)
        return;
    char fingerprint[FINGERPRINT_SIZE];
    tls_fingerprint(SSL_CTX_get0_certificate(context), fingerprint);
    log_line("certificate fingerprint=%s", fingerprint);
}
