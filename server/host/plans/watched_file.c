#include "host/plans/watched_file.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "common/file.h"
#include "dungeon/dungeon.h"

/* By its text, since two saves can have the same time and size. */
bool watched_file_has_changed(struct watched_file *file)
{
    struct stat status;
    struct buffer text = {0};
    bool has_changed = stat(file->path, &status) == 0 && S_ISREG(status.st_mode) &&
                       file_read(file->path, DUNGEON_MAX_SOURCE_SIZE, &text) && text.size > 0 &&
                       !bytes_equal(buffer_bytes(&text), buffer_bytes(&file->text));
    buffer_free(has_changed ? &file->text : &text);
    if (has_changed)
        file->text = text;
    return has_changed;
}

void watched_file_free(struct watched_file *file)
{
    free(file->path);
    buffer_free(&file->text);
}
