/* Preloaded into all that a test starts, so that even a game whose seed the server picks is the same on every run.
 * YENDOR_DICE=NUMBER gives other seeds. */
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

void randombytes_buf(void *bytes, size_t size);

/* Stands in for libsodium's. Only seeds have eight bytes; secrets are longer, and stay random. */
void randombytes_buf(void *bytes, size_t size)
{
    static atomic_uint count;
    const char *dice = getenv("YENDOR_DICE");
    if (size == sizeof(uint64_t)) {
        uint64_t seed = (++count + ((dice ? strtoull(dice, NULL, 10) : 0) << 32)) * UINT64_C(0x9e3779b97f4a7c15);
        memcpy(bytes, &seed, size);
    } else if (getrandom(bytes, size, 0) != (ssize_t)size) {
        abort();
    }
}
