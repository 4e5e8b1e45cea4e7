/* Plans that were written for a release build the terrain that it built. Never renew these hashes. Each begins what the
 * released program gives for
 *
 *     for depth in $(seq LAST); do yendord map --json --plan PLAN --depth $depth --count SEEDS; done | sha256sum */
#include "tests/plans/plan_files.h"

#include <sodium.h>
#include <string.h>

#include "common/memory.h"

static const struct {
    const char *plan;
    int last_depth;
    const char *seeds, *hash;
} released[] = {
    {"classic", 26, "8", "28d48fa379df10e6"},
    {"suites", 26, "4", "76f5a860f3a4210f"},
    {"delve", 10, "8", "6e36f704eb1cc791"},
    {YENDOR_SOURCE_DIR "/tests/plans/released/keep.plan", 4, "20", "3dca74c1c396aaae"},
    {YENDOR_SOURCE_DIR "/tests/plans/released/shapes.plan", 1, "20", "6157b00942f33b8a"},
    {YENDOR_SOURCE_DIR "/tests/bench/crowded.plan", 1, "3", "c70a150847a6d0e3"},
    {YENDOR_SOURCE_DIR "/tests/bench/vast.plan", 1, "2", "4b2ba1c665fe7f6f"},
};

TEST(released_plans_build_the_same_terrain_from_the_same_seeds)
{
    for (size_t i = 0; i < COUNT_OF(released); i++) {
        const char *all = "";
        for (int depth = 1; depth <= released[i].last_depth; depth++)
            all = test_format("%s%s", all,
                              MAP("--json", "--plan", released[i].plan, "--depth", test_format("%d", depth), "--count",
                                  released[i].seeds)
                                  .out);
        unsigned char hash[crypto_hash_sha256_BYTES];
        char hex[2 * sizeof hash + 1];
        crypto_hash_sha256(hash, (const unsigned char *)all, strlen(all));
        if (strncmp(sodium_bin2hex(hex, sizeof hex, hash, sizeof hash), released[i].hash, strlen(released[i].hash)) !=
            0)
            FAIL("%s builds other levels", released[i].plan);
    }
}
