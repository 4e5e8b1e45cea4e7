#include "host/live/terms.h"

#include <ctype.h>

#include "host/env/duration.h"

enum { MOST_DURATION_WORDS = 6, TEXT_SIZE = 128 };

/* Takes as many words as make a length of time, with `first` standing for the first. Returns how many. */
static int take_duration(const char *first, char *const *words, int64_t *out, struct problem *problem)
{
    char text[TEXT_SIZE];
    text_copy(text, sizeof text, bytes_of(first));
    int taken = duration_parse(text, out, problem);
    for (int count = 1; words[count] && count < MOST_DURATION_WORDS; count++) {
        size_t size = strlen(text);
        text_format(text + size, sizeof text - size, " %s", words[count]);
        if (duration_parse(text, out, &(struct problem){0}))
            taken = count + 1;
    }
    return taken;
}

/* Only from a digit on, since "good riddance" and "a second warning" are reasons. */
static int take_leading_duration(char *const *words, enum terms_form form, int64_t *out)
{
    struct problem ignored;
    if (form == TERMS_LOOSE && words[0] && words[1] && strcmp(words[0], "for") == 0) {
        int taken = take_duration(words[1], words + 1, out, &ignored);
        return taken ? taken + 1 : 0;
    }
    if (!*words || !isdigit((unsigned char)**words) || (form == TERMS_STRICT && !duration_parse(*words, out, &ignored)))
        return 0;
    return take_duration(*words, words, out, &ignored);
}

static bool is_for(const char *word)
{
    return strcmp(word, "--for") == 0 || strncmp(word, "--for=", strlen("--for=")) == 0;
}

/* Returns how many words it takes, or 0. */
static int take_option(char *const *words, int64_t *out, struct problem *problem)
{
    const char *equals = strchr(*words, '=');
    if (*out != TERMS_NOT_GIVEN)
        return problem_set(problem, "--for is given twice");
    if (equals)
        return take_duration(equals + 1, words, out, problem);
    if (!words[1])
        return problem_set(problem, "--for needs a length of time, such as " DURATION_EXAMPLES);
    int taken = take_duration(words[1], words + 1, out, problem);
    return taken ? taken + 1 : 0;
}

int terms_option_words(char *const *words)
{
    return take_option(words, &(int64_t){TERMS_NOT_GIVEN}, &(struct problem){0});
}

bool terms_read(char *const *words, enum terms_form form, struct terms *out, struct problem *problem)
{
    *out = (struct terms){TERMS_NOT_GIVEN};
    bool has_option = false;
    for (char *const *word = words; *word; word++)
        has_option |= is_for(*word);
    if (!has_option)
        words += take_leading_duration(words, form, &out->duration);
    for (int taken; *words; words += taken) {
        taken = is_for(*words) ? take_option(words, &out->duration, problem) : 1;
        if (taken == 0)
            return false;
        if (!is_for(*words))
            buffer_printf(&out->reason, "%s%s", out->reason.size ? " " : "", *words);
    }
    return true;
}

bool terms_reason_looks_timed(const char *reason)
{
    if (strncmp(reason, "for ", strlen("for ")) == 0)
        reason += strlen("for ");
    char start[TEXT_SIZE];
    size_t size = 0;
    for (int words = 0; words < 2 && isdigit((unsigned char)*reason); words++) {
        size += strspn(reason + size, " ");
        size += strcspn(reason + size, " ,:;");
        text_copy(start, sizeof start, (struct bytes){reason, size});
        /* "1M" is refused as a length, but was surely meant as one. */
        if (duration_parse(start, &(int64_t){0}, &(struct problem){0}) ||
            strcmp(start + strspn(start, "0123456789"), "M") == 0)
            return true;
    }
    return false;
}
