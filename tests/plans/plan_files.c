#include "tests/plans/plan_files.h"

#include <stdlib.h>

#include "host/plans/map_command.h"

const char *write_plan(const char *folder, const char *file, const char *text)
{
    const char *path = test_format("%s/%s", folder, file);
    test_write_file(path, text);
    return path;
}

struct map_result run_map(const char **arguments)
{
    int count = 0;
    while (arguments[count])
        count++;

    char *out_text, *error_text;
    size_t out_size, error_size;
    FILE *out = open_memstream(&out_text, &out_size), *errors = open_memstream(&error_text, &error_size);
    REQUIRE(out && errors);
    int status = map_command_to(out, errors, count, (char **)arguments);
    fclose(out);
    fclose(errors);
    test_defer(free, out_text);
    test_defer(free, error_text);
    return (struct map_result){status, out_text, error_text};
}
