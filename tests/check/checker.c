#include "tests/check/checker.h"

void assert_status(struct run_result result, int status)
{
    if (result.status != status)
        FAIL("yendor-check ended with %d, not %d:\n%s%s", result.status, status, result.output, result.errors);
}

const char *cases_marked(struct run_result result, const char *word)
{
    const char *names = "", *start = test_format("%-6s", word);
    char *rest = test_format("%s", result.output);
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (strncmp(line, start, strlen(start)) != 0)
            continue;
        const char *name = line + strlen(start);
        names = test_format("%s%.*s ", names, (int)strcspn(name, " "), name);
    }
    return names;
}
