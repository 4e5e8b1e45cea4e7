#include "tests/fuzz/harness/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/text.h"
#include "tests/support/test.h"

static char folder[FUZZ_FOLDER_SIZE];

static void remove_folder(void)
{
    rmdir(fuzz_empty_folder());
}

const char *fuzz_empty_folder(void)
{
    if (!*folder) {
        text_format(folder, sizeof folder, "%s/yendor-fuzz-XXXXXX",
                    access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
        REQUIRE(mkdtemp(folder));
        atexit(remove_folder);
    }
    DIR *entries = opendir(folder);
    REQUIRE(entries);
    for (const struct dirent *entry; (entry = readdir(entries));)
        unlinkat(dirfd(entries), entry->d_name, 0);
    closedir(entries);
    return folder;
}
