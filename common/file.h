/* What every program does with files. A function that returns false leaves the cause in errno. */
#pragma once

#include <stdio.h>

#include "common/text.h"

/* Adds the file to `out`, stopping one byte past `most`, so that the caller can tell one that is too large. */
bool file_read(const char *path, size_t most, struct buffer *out);
/* Takes the first line, which must be UTF-8 and fit `out` with its NUL. */
bool file_read_password(const char *path, char *out, size_t size, struct problem *problem);

/* Makes the folder, and those above it, for their owner alone. */
bool file_make_folders(const char *folder);
/* Gives a file a name that no other has; EEXIST if one does. */
bool file_give_new_name(const char *draft, const char *path);
/* Makes the names in the folder that holds `path` outlast a power cut, where its file system can. */
void file_sync_parent(const char *path);

/* Prints the line "PROGRAM: TEXT", made plain. */
void file_print_error(FILE *file, const char *program, const char *text);
