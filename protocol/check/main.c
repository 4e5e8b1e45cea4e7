/* yendor-check: tells whether a server keeps the rules of docs/protocol.md. */
#include <sodium.h>
#include <stdio.h>

#include "protocol/check/run/suite.h"

int main(int argc, char **argv)
{
    struct options options;
    struct problem problem = {"cannot start libsodium"};
    if (sodium_init() < 0 || !options_parse(argc, argv, &options, &problem))
        return suite_complain(&problem);

    enum suite_status status = SUITE_PASSED;
    switch (options.job) {
    case JOB_HELP: options_print_help(); break;
    case JOB_VERSION: puts("yendor-check " YENDOR_VERSION); break;
    case JOB_LIST: status = suite_list(&options); break;
    case JOB_CHECK: status = suite_run(&options); break;
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == SUITE_PASSED) {
        problem_set(&problem, "cannot write the output");
        return suite_complain(&problem);
    }
    return status;
}
