#include "tests/support/certificate.h"

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "tests/support/test.h"

const char *test_certificate(int first_day, int last_day, unsigned rsa_bits)
{
    EVP_PKEY *key = rsa_bits ? EVP_RSA_gen(rsa_bits) : EVP_EC_gen("P-256");
    X509 *certificate = X509_new();
    X509_NAME *name = X509_NAME_new();
    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const unsigned char *)"localhost", -1, -1, 0);
    X509_set_subject_name(certificate, name);
    X509_set_issuer_name(certificate, name);
    X509_time_adj_ex(X509_getm_notBefore(certificate), first_day, 0, NULL);
    X509_time_adj_ex(X509_getm_notAfter(certificate), last_day, 0, NULL);
    X509_set_pubkey(certificate, key);
    X509_sign(certificate, key, EVP_sha256());

    const char *path = test_format("%s/localhost.pem", test_folder());
    FILE *file = fopen(path, "w");
    REQUIRE(file && PEM_write_X509(file, certificate) && PEM_write_PrivateKey(file, key, NULL, NULL, 0, NULL, NULL));
    fclose(file);
    X509_NAME_free(name);
    X509_free(certificate);
    EVP_PKEY_free(key);
    return path;
}
