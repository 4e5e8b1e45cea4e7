#include "host/env/config/file.h"

#include <errno.h>
#include <ini.h>
#include <stdio.h>

#include "common/file.h"
#include "common/memory.h"
#include "common/utf8.h"

enum { FILE_MOST_BYTES = 1 << 20, BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0, ZERO_WIDTH_SPACE = 0x200b };

/* inih tells comments, sections and keys apart. It would split a line at 200 bytes and end a value at " ;" even within
 * quotes, so it is shown only the start of each line, and the value is taken from the whole. */
struct reading {
    const struct config_form *form;
    struct bytes unread;
    struct bytes line;
    bool has_failed;
    struct problem problem;
};

/* Text pasted from a web page brings the last few. */
static bool is_space(int32_t code_point)
{
    return code_point == ' ' || (code_point >= '\t' && code_point <= '\r') || code_point == NO_BREAK_SPACE ||
           code_point == ZERO_WIDTH_SPACE || code_point == BYTE_ORDER_MARK;
}

static struct bytes trimmed(struct bytes text)
{
    struct bytes kept = {text.data, 0};
    while (text.size > 0) {
        const char *start = text.data;
        if (is_space(utf8_take(&text)))
            continue;
        if (kept.size == 0)
            kept.data = start;
        kept.size = (size_t)(text.data - kept.data);
    }
    return kept;
}

/* A line ends with LF, CRLF or CR. */
static struct bytes take_line(struct bytes *text)
{
    struct bytes line = {text->data, 0};
    while (line.size < text->size && line.data[line.size] != '\n' && line.data[line.size] != '\r')
        line.size++;
    *text = bytes_after(*text, line.size);
    bool is_crlf = text->size > 1 && text->data[0] == '\r' && text->data[1] == '\n';
    *text = bytes_after(*text, (size_t)(text->size > 0) + is_crlf);
    return line;
}

static char *show_next_line(char *space, int size, void *context)
{
    struct reading *reading = context;
    if (reading->unread.size == 0 || reading->has_failed)
        return NULL;
    ++*reading->form->line;
    reading->line = trimmed(take_line(&reading->unread));
    if (memchr(reading->line.data, '\0', reading->line.size)) {
        problem_set(&reading->problem, "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
        reading->has_failed = true;
        return NULL;
    }
    /* With room to spare, or some versions of inih take the line for one that was cut. */
    text_copy(space, (size_t)size - 2, reading->line);
    return space;
}

static bool starts_comment(struct bytes text)
{
    return text.size > 0 && (text.data[0] == '#' || text.data[0] == ';');
}

/* A comment starts with a space and then '#' or ';'. In prose a space must follow too, so "join #rogue" stays whole. */
static struct bytes without_comment(struct bytes text, bool is_prose)
{
    for (struct bytes rest = text; rest.size > 0;) {
        if (!is_space(utf8_take(&rest)) || !starts_comment(rest))
            continue;
        if (!is_prose || rest.size == 1 || is_space(rest.data[1]))
            return (struct bytes){text.data, text.size - rest.size};
    }
    return text;
}

/* Takes an opening quote off `text`, and returns the one that closes it; 0 if there is none. */
static int32_t take_opening_quote(struct bytes *text)
{
    static const int32_t pairs[][2] = {{'"', '"'}, {'\'', '\''}, {U'“', U'”'}, {U'‘', U'’'}};
    struct bytes rest = *text;
    int32_t first = rest.size > 0 ? utf8_take(&rest) : 0;
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (first == pairs[i][0]) {
            *text = rest;
            return pairs[i][1];
        }
    return 0;
}

/* Within quotes, a quote is written twice. */
static bool read_quoted(struct bytes text, int32_t closing, struct buffer *value, struct problem *problem)
{
    while (text.size > 0) {
        const char *start = text.data;
        int32_t code_point = utf8_take(&text);
        size_t size = (size_t)(text.data - start);
        if (code_point == closing) {
            struct bytes after = trimmed(text);
            if (after.size == 0 || starts_comment(after))
                return true;
            if (utf8_take(&text) != closing)
                return problem_set(problem,
                                   "there is text after the closing quote; within quotes, write a quote twice");
        }
        buffer_add(value, start, size);
    }
    return problem_set(problem, "the quote is never closed");
}

/* "/srv/game #1" and "Be kind ; have fun" may well be meant whole. */
static void warn_of_cut(const struct config_form *form, const char *name, struct bytes comment)
{
    bool is_in_doubt = form->is_prose(name) ||
                       (form->is_path && form->is_path(name) && comment.size > 1 && !is_space(comment.data[1]));
    if (comment.size == 0 || !is_in_doubt || !form->warn)
        return;
    struct problem doubt;
    problem_set(&doubt, "%s:%d: %s ends before '%.*s', which is a comment; quotes would show what is meant", form->file,
                *form->line, name, (int)comment.size, comment.data);
    form->warn(doubt.text);
}

static bool read_value(const struct config_form *form, const char *name, struct bytes text, struct buffer *value,
                       struct problem *problem)
{
    struct bytes quoted = trimmed(text);
    int32_t closing = take_opening_quote(&quoted);
    if (closing)
        return read_quoted(quoted, closing, value, problem);
    struct bytes kept = without_comment(text, form->is_prose(name));
    warn_of_cut(form, name, bytes_after(text, kept.size));
    text = trimmed(kept);
    buffer_add(value, text.data, text.size);
    return true;
}

static struct bytes after_separator(struct bytes line)
{
    size_t at = 0;
    while (at + 1 < line.size && line.data[at] != '=' && line.data[at] != ':')
        at++;
    return bytes_after(line, at + 1);
}

static int take_setting(void *context, const char *section, const char *written_name, const char *cut_value)
{
    (void)section, (void)cut_value;
    struct reading *reading = context;
    char name[64];
    text_copy(name, sizeof name, trimmed(bytes_of(written_name)));
    struct buffer value = {0};
    reading->has_failed = !read_value(reading->form, name, after_separator(reading->line), &value, &reading->problem) ||
                          !reading->form->set(reading->form->context, name, buffer_text(&value), &reading->problem);
    buffer_free(&value);
    return true;
}

bool config_read_lines(const struct config_form *form, struct bytes text, struct problem *problem)
{
    struct reading reading = {.form = form, .unread = text};
    int shapeless_line = ini_parse_stream(show_next_line, &reading, take_setting, &reading);
    int last_line = *form->line;
    *form->line = 0;
    if (shapeless_line != 0)
        return problem_set(problem, "%s:%d: this line is neither KEY = VALUE nor a # comment", form->file,
                           shapeless_line);
    return !reading.has_failed || problem_set(problem, "%s:%d: %s", form->file, last_line, reading.problem.text);
}

static bool set_setting(void *settings, const char *name, const char *value, struct problem *problem)
{
    return settings_set(settings, name, value, problem);
}

bool config_read_text(struct settings *settings, const char *path, struct bytes text, struct problem *problem)
{
    settings->file = path;
    struct config_form form = {
        path, &settings->line_being_read, settings, set_setting, setting_is_prose, setting_is_path, settings->warn};
    return config_read_lines(&form, text, problem);
}

bool config_read_file(struct settings *settings, const char *path, struct problem *problem)
{
    struct buffer text = {0};
    bool is_read = false;
    if (!file_read(path, FILE_MOST_BYTES, &text))
        problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    else if (text.size > FILE_MOST_BYTES)
        problem_set(problem, "%s is too large to be a configuration file", path);
    else
        is_read = config_read_text(settings, path, buffer_bytes(&text), problem);
    buffer_free(&text);
    return is_read;
}
