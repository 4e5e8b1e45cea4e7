#include "protocol/check/report.h"

#include <errno.h>

#include "common/utf8.h"

static int count_all(const struct report *report)
{
    return report->counts[RESULT_PASSED] + report->counts[RESULT_FAILED] + report->counts[RESULT_SKIPPED];
}

static double in_seconds(int64_t milliseconds)
{
    return (double)milliseconds / 1000;
}

bool report_start(struct report *report, const struct options *options, size_t case_count, struct problem *problem)
{
    *report = (struct report){.options = options};
    const char *path = options->junit_path;
    if (path)
        report->junit = strcmp(path, "-") == 0 ? stdout : fopen(path, "w");
    if (path && !report->junit)
        return problem_set(problem, "%s: %s", path, strerror(errno));
    if (options->is_tap)
        printf("TAP version 13\n1..%zu\n", case_count);
    return true;
}

void report_add_details(struct buffer *out, const struct trial *trial, const char *indent)
{
    if (trial->lines_dropped > 0)
        buffer_printf(out, "%s(%d earlier)\n", indent, trial->lines_dropped);
    for (int i = 0; i < trial->line_count; i++)
        buffer_printf(out, "%s%s\n", indent, trial->transcript[i]);
    if (trial->result == RESULT_FAILED)
        buffer_printf(out, "%s   expected %s\n", indent, trial->reason.text);
}

static void add_text_line(struct buffer *out, const struct check_case *check, const struct trial *trial)
{
    static const char *const words[RESULT_COUNT] = {"ok", "FAIL", "skip"};
    buffer_printf(out, "%-5s %-*s %s\n", words[trial->result], CASE_NAME_WIDTH, check->name,
                  trial->result == RESULT_SKIPPED ? trial->reason.text : check->summary);
}

static void add_tap_line(struct buffer *out, int number, const struct check_case *check, const struct trial *trial)
{
    buffer_printf(out, "%s %d - %s", trial->result == RESULT_FAILED ? "not ok" : "ok", number, check->name);
    if (trial->result == RESULT_SKIPPED)
        buffer_printf(out, " # SKIP %s", trial->reason.text);
    buffer_printf(out, "\n");
}

/* The text is plain, but for its line ends. */
static void add_xml_text(struct buffer *out, const char *text)
{
    for (struct bytes rest = bytes_of(text); rest.size > 0;) {
        int32_t code_point = utf8_take(&rest);
        bool is_unfit = code_point == 0xfffe || code_point == 0xffff;
        switch (code_point) {
        case '<': buffer_printf(out, "&lt;"); break;
        case '>': buffer_printf(out, "&gt;"); break;
        case '&': buffer_printf(out, "&amp;"); break;
        case '"': buffer_printf(out, "&quot;"); break;
        default: utf8_add(out, is_unfit ? CODE_POINT_REPLACEMENT : (uint32_t)code_point);
        }
    }
}

static void add_junit_case(struct buffer *out, const struct check_case *check, const struct trial *trial)
{
    buffer_printf(out, "    <testcase classname=\"yendor-check\" name=\"%s\" time=\"%.3f\">", check->name,
                  in_seconds(trial->milliseconds));
    if (trial->result == RESULT_SKIPPED) {
        buffer_printf(out, "<skipped message=\"");
        add_xml_text(out, trial->reason.text);
        buffer_printf(out, "\"/>");
    } else if (trial->result == RESULT_FAILED) {
        struct buffer details = {0};
        report_add_details(&details, trial, "");
        buffer_printf(out, "<failure message=\"expected ");
        add_xml_text(out, trial->reason.text);
        buffer_printf(out, "\">");
        add_xml_text(out, buffer_text(&details));
        buffer_printf(out, "</failure>");
        buffer_free(&details);
    }
    buffer_printf(out, "</testcase>\n");
}

void report_case(struct report *report, const struct check_case *check, const struct trial *trial)
{
    report->counts[trial->result]++;
    report->milliseconds += trial->milliseconds;
    add_junit_case(&report->junit_cases, check, trial);
    if (report->junit == stdout)
        return;

    struct buffer out = {0};
    if (report->options->is_tap)
        add_tap_line(&out, count_all(report), check, trial);
    else
        add_text_line(&out, check, trial);
    if (trial->result == RESULT_FAILED || report->options->is_verbose)
        report_add_details(&out, trial, report->options->is_tap ? "# " : "        ");
    fputs(buffer_text(&out), stdout);
    fflush(stdout);
    buffer_free(&out);
}

static bool write_junit(struct report *report)
{
    fprintf(report->junit,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
            "  <testsuite name=\"yendor-check\" tests=\"%d\" failures=\"%d\" errors=\"0\" skipped=\"%d\" "
            "time=\"%.3f\">\n%s  </testsuite>\n</testsuites>\n",
            count_all(report), report->counts[RESULT_FAILED], report->counts[RESULT_SKIPPED],
            in_seconds(report->milliseconds), buffer_text(&report->junit_cases));
    bool is_written = !ferror(report->junit);
    return report->junit == stdout || (fclose(report->junit) == 0 && is_written);
}

bool report_end(struct report *report, struct problem *problem)
{
    if (report->junit != stdout)
        printf("%s%d passed, %d failed, %d skipped, in %.1f s\n", report->options->is_tap ? "# " : "\n",
               report->counts[RESULT_PASSED], report->counts[RESULT_FAILED], report->counts[RESULT_SKIPPED],
               in_seconds(report->milliseconds));
    bool is_written = !report->junit || write_junit(report) ||
                      problem_set(problem, "%s: %s", report->options->junit_path, strerror(errno));
    buffer_free(&report->junit_cases);
    return is_written;
}
