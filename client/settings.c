#include "client/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>

#include "client/files.h"
#include "common/file.h"
#include "common/memory.h"

enum { FILE_MOST_BYTES = 1 << 16, CONTROL_MASK = 0x1f };

#define SPACES " \t"
#define COMMENT_MARKS "#;"
#define NO_BREAK_SPACE "\xc2\xa0"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

const struct binding *settings_binding(const struct settings *settings, struct chord pressed)
{
    for (int i = 0; i < settings->binding_count; i++)
        if (chord_equal(settings->bindings[i].pressed, pressed))
            return &settings->bindings[i];
    return NULL;
}

struct chord settings_key_for(const struct settings *settings, struct chord sent)
{
    for (int i = 0; i < settings->binding_count; i++)
        if (chord_equal(settings->bindings[i].sent, sent))
            return settings->bindings[i].pressed;
    return sent;
}

static bool parse_key(const char *word, struct chord *out, struct problem *problem)
{
    struct bytes rest = bytes_of(strcmp(word, "<space>") == 0 ? " " : word);
    return (chord_take(&rest, out) && rest.size == 0 && !chord_points(*out)) ||
           problem_set(problem,
                       "'%s' is not one key; write a character, or a name such as <up>, <tab>, <space> or <ctrl-f>",
                       word);
}

/* A terminal has no bytes of their own for most characters with Ctrl or Alt, and the client keeps three. */
static bool can_be_rebound(struct chord key)
{
    if (key.key >= CHORD_UP || key.mods == 0)
        return true;
    return chord_equal(key, chord_from_character(key.key & CONTROL_MASK)) && !strchr("clz", (int)key.key);
}

static bool add_binding(struct settings *settings, const char *name, const char *value, int line,
                        struct problem *problem)
{
    struct binding binding = {.line = line};
    if (!parse_key(name, &binding.pressed, problem))
        return problem_set(problem, "'%s' is neither mouse nor one key, such as x, <up>, <space> or <ctrl-f>", name);
    if (!parse_key(value, &binding.sent, problem))
        return false;
    if (!can_be_rebound(binding.pressed))
        return problem_set(
            problem, "%s cannot be rebound; use no Alt, and Ctrl with a small letter but c, i, j, l, m or z", name);
    const struct binding *earlier = settings_binding(settings, binding.pressed);
    if (earlier)
        return problem_set(problem, "%s is already bound, on line %d", name, earlier->line);
    if (settings->binding_count == MOST_BINDINGS)
        return problem_set(problem, "at most %d keys can be bound", MOST_BINDINGS);
    settings->bindings[settings->binding_count++] = binding;
    return true;
}

static bool set_mouse(struct settings *settings, const char *value, struct problem *problem)
{
    static const char *const words[] = {"yes", "no", "on", "off", "true", "false"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(value, words[i]) == 0) {
            settings->no_mouse = i % 2;
            return true;
        }
    return problem_set(problem, "mouse is yes or no, not '%s'", value);
}

/* NULL if there is none. */
static char *take_word(char *text, char **rest)
{
    char *word = strtok_r(text, SPACES, rest);
    size_t size = word ? strlen(word) : 0;
    if (size < 3 || !strchr("\"'", *word) || word[size - 1] != *word)
        return word;
    word[size - 1] = '\0';
    return word + 1;
}

/* Not an INI reader's job, since '=', ':', '[', '#' and ';' are all keys. */
static bool parse_line(struct settings *settings, char *line, int number, struct problem *problem)
{
    line += strspn(line, SPACES);
    if (!*line)
        return true;
    char *equals = strchr(line + 1, '='), *rest;
    if (!equals)
        return problem_set(problem, "this line is neither NAME = VALUE nor a # comment");
    *equals = '\0';
    const char *name = take_word(line, &rest), *extra = take_word(NULL, &rest);
    if (extra)
        return problem_set(problem, "only one word goes before '=', as in: o = x");
    const char *value = take_word(equals + 1, &rest);
    if (!value)
        return problem_set(problem, "nothing comes after '='");
    extra = strtok_r(NULL, SPACES, &rest);
    if (extra && !strchr(COMMENT_MARKS, *extra))
        return problem_set(problem, "only one word goes after '='; a comment starts with #");
    return strcasecmp(name, "mouse") == 0 ? set_mouse(settings, value, problem)
                                          : add_binding(settings, name, value, number, problem);
}

bool settings_parse(struct settings *settings, const char *path, struct bytes text, struct problem *problem)
{
    if (text.size > 0 && memchr(text.data, '\0', text.size))
        return problem_set(problem, "%s is not UTF-8 text; if it is UTF-16, save it as UTF-8", path);
    struct buffer copy = {0};
    buffer_add(&copy, text.data, text.size);
    char *whole = buffer_take_text(&copy), *rest = whole;
    if (strncmp(rest, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        rest += strlen(BYTE_ORDER_MARK);
    const char *ends = strchr(rest, '\n') ? "\n" : "\r";
    struct problem cause;
    bool right = true;
    for (int number = 1; right && rest; number++) {
        char *line = strsep(&rest, ends);
        line[strcspn(line, "\r")] = '\0';
        /* Text pasted from a web page has these. */
        for (char *space; (space = strstr(line, NO_BREAK_SPACE));)
            memset(space, ' ', strlen(NO_BREAK_SPACE));
        /* "; = x" binds a key, and any other line that starts so is a comment. */
        bool may_be_comment = strspn(line + strspn(line, SPACES), COMMENT_MARKS) > 0;
        bool is_binding = line[strspn(line, SPACES COMMENT_MARKS)] == '=' && !strstr(line, "==");
        right = (may_be_comment && !is_binding) || parse_line(settings, line, number, &cause) ||
                problem_set(problem, "%s:%d: %s", path, number, cause.text);
    }
    free(whole);
    return right;
}

bool settings_read(struct settings *settings, struct problem *problem)
{
    char path[PATH_MAX];
    struct buffer text = {0};
    bool right = true;
    if (!config_path("yendor.conf", path, problem))
        return true;
    if (!file_read(path, FILE_MOST_BYTES, &text))
        right =
            errno == ENOENT || errno == ENOTDIR || problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    else if (text.size > FILE_MOST_BYTES)
        right = problem_set(problem, "%s is too large to be a settings file", path);
    else
        right = settings_parse(settings, path, buffer_bytes(&text), problem);
    buffer_free(&text);
    return right;
}
