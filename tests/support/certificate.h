/* Certificates for tests. */
#pragma once

/* The path of a PEM file with a key and a certificate that is its own authority, for the name localhost alone. It is
 * valid between these days from now. The key is RSA of that many bits, or P-256 for 0. */
const char *test_certificate(int first_day, int last_day, unsigned rsa_bits);
