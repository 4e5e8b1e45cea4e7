#include "dungeon/language/lexer.h"

#include <ctype.h>

#include "common/geometry.h"
#include "common/screen/glyph.h"
#include "common/utf8.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    QUOTE_SIZE = 41,
    LIKELY_TYPING_ERRORS = 2,
    MOST_DIGITS = 6,
    LONGEST_LIST_WITH_A_GUESS = 200
};

bool lexer_fail_at(struct lexer *lexer, int line, const char *format, ...)
{
    struct problem cause;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return problem_set(lexer->problem, "%s:%d: %s", lexer->file, line, cause.text);
}

void lexer_warn_at(struct lexer *lexer, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_printf(lexer->warnings, "%s:%d: ", lexer->file, line);
    buffer_vprintf(lexer->warnings, format, arguments);
    buffer_printf(lexer->warnings, "\n");
    va_end(arguments);
}

bool lexer_start(struct lexer *lexer, const char *file, struct bytes text, struct buffer *warnings,
                 struct problem *problem)
{
    *lexer = (struct lexer){.file = file, .problem = problem, .warnings = warnings, .unread = text};
    enum { UTF16_TELLS_WITHIN = 4 };
    if (text.size >= UTF16_TELLS_WITHIN && memchr(text.data, '\0', UTF16_TELLS_WITHIN))
        return lexer_fail_at(lexer, 1, "this file is UTF-16, or not text at all; expected text saved as UTF-8");
    return true;
}

static struct bytes take_line(struct bytes *text)
{
    struct bytes line = {text->data, 0};
    while (line.size < text->size && line.data[line.size] != '\n' && line.data[line.size] != '\r')
        line.size++;
    *text = bytes_after(*text, line.size);
    if (text->size > 0 && text->data[0] == '\r')
        *text = bytes_after(*text, 1);
    if (text->size > 0 && text->data[0] == '\n')
        *text = bytes_after(*text, 1);
    return line;
}

/* What was meant by the characters that editors and word processors put in. */
static int32_t simplify(int32_t code_point)
{
    switch (code_point) {
    case '\t':
    case '\f':
    case 0x00a0: /* no-break space */
    case 0x202f: /* narrow no-break space */
    case 0x3000: /* ideographic space */
    case BYTE_ORDER_MARK: return ' ';
    case 0x2013: /* en dash */
    case 0x2212: /* minus sign */ return '-';
    case 0x00d7: /* multiplication sign */ return 'x';
    default: return code_point;
    }
}

static void fold_case(struct lexer *lexer, size_t size)
{
    for (size_t i = 0; i <= size; i++) {
        char c = lexer->as_written[i];
        lexer->folded[i] = (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    }
}

bool lexer_next_line(struct lexer *lexer)
{
    struct bytes line = take_line(&lexer->unread);
    lexer->line++;
    lexer->at = 0;
    if (line.size > 0 && memchr(line.data, '\0', line.size))
        return lexer_fail(lexer, "found a NUL byte; expected plain text");
    size_t size = 0;
    int gap = 0;
    while (line.size > 0 && line.data[0] != '#') {
        bool is_tab = line.data[0] == '\t';
        int32_t code_point = simplify(utf8_take(&line));
        if (code_point == UTF8_INVALID)
            return lexer_fail(lexer, "this line is in another encoding; expected text saved as UTF-8");
        if (code_point_is_control((uint32_t)code_point))
            return lexer_fail(lexer, "found the control character U+%04X; expected plain text", code_point);
        if (code_point == ' ') {
            gap += is_tab ? 2 : 1;
            continue;
        }
        if (size + 1 + UTF8_MAX_BYTES >= LEXER_LINE_SIZE)
            return lexer_fail(lexer, "this line is too long; expected at most %d bytes before any comment",
                              LEXER_LINE_SIZE - UTF8_MAX_BYTES - 2);
        if (gap > 0 && size > 0)
            lexer->as_written[size++] = ' ';
        gap = 0;
        size += utf8_encode((uint32_t)code_point, lexer->as_written + size);
    }
    lexer->as_written[size] = '\0';
    lexer->comment = line;
    lexer->comment_is_set_off = gap > 1;
    fold_case(lexer, size);
    return true;
}

bool lexer_next_row(struct lexer *lexer, struct buffer *row)
{
    enum { TAB_WIDTH = 4, LEFT_QUOTE = 0x201c, RIGHT_QUOTE = 0x201d, ELLIPSIS = 0x2026 };
    struct bytes line = take_line(&lexer->unread);
    lexer->line++;
    for (bool has_begun = false, has_inner_tab = false; line.size > 0;) {
        bool is_tab = line.data[0] == '\t';
        int32_t code_point = simplify(utf8_take(&line));
        if (code_point == UTF8_INVALID)
            return lexer_fail(lexer, "this line is in another encoding; expected text saved as UTF-8");
        if (has_inner_tab && code_point != ' ')
            return lexer_fail(lexer, "found a tab inside a drawing, where its width is in doubt; expected spaces");
        if (code_point == ELLIPSIS)
            return lexer_fail(lexer, "found an ellipsis in a drawing, which may be one space or three; expected dots");
        char symbol =
            (char)(code_point == LEFT_QUOTE || code_point == RIGHT_QUOTE ? '"' : glyph_ascii((uint32_t)code_point));
        if (symbol == '?' && code_point != '?')
            return lexer_fail(lexer, "found the character U+%04X in a drawing; expected ASCII, or a glyph of the map",
                              code_point);
        has_inner_tab |= is_tab && has_begun;
        has_begun |= symbol != ' ';
        do
            buffer_add(row, &symbol, 1);
        while (is_tab && row->size % TAB_WIDTH);
    }
    while (row->size > 0 && row->data[row->size - 1] == ' ')
        row->size--;
    return true;
}

static const char *ahead(const struct lexer *lexer)
{
    return lexer->folded + lexer->at;
}

static void skip(struct lexer *lexer, size_t count)
{
    lexer->at += (int)count;
    lexer->at += *ahead(lexer) == ' ';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (unsigned char)c >= 0x80;
}

static bool is_in_name(char c)
{
    return is_letter(c) || isdigit((unsigned char)c) || c == '-' || c == '_';
}

static void quote_next(const struct lexer *lexer, char out[QUOTE_SIZE])
{
    text_copy(out, QUOTE_SIZE, (struct bytes){lexer->as_written + lexer->at, strcspn(ahead(lexer), " ")});
}

bool lexer_fail_expecting(struct lexer *lexer, const char *expected)
{
    if (lexer_at_end(lexer))
        return lexer_fail(lexer, "the line ends too soon; expected %s", expected);
    char found[QUOTE_SIZE];
    quote_next(lexer, found);
    return lexer_fail(lexer, "found \"%s\"; expected %s", found, expected);
}

bool lexer_at_end(const struct lexer *lexer)
{
    return *ahead(lexer) == '\0';
}

bool lexer_at_number(const struct lexer *lexer)
{
    return isdigit((unsigned char)*ahead(lexer));
}

bool lexer_take_character(struct lexer *lexer, char character)
{
    if (*ahead(lexer) != character)
        return false;
    skip(lexer, 1);
    return true;
}

static bool is_gap(char c)
{
    return c == ' ' || c == '-';
}

static bool is_at_phrase(const struct lexer *lexer, const char *phrase)
{
    const char *text = ahead(lexer);
    for (; *phrase; phrase++, text++)
        if (*text != *phrase && !(is_gap(*text) && is_gap(*phrase)))
            return false;
    return !is_letter(*text);
}

bool lexer_take_phrase(struct lexer *lexer, const char *phrase)
{
    if (!is_at_phrase(lexer, phrase))
        return false;
    skip(lexer, strlen(phrase));
    return true;
}

/* Takes the longest that is there. */
static bool take_word(struct lexer *lexer, const struct word *words, int *value)
{
    const struct word *longest = NULL;
    for (const struct word *word = words; word->text; word++)
        if (is_at_phrase(lexer, word->text) && (!longest || strlen(word->text) > strlen(longest->text)))
            longest = word;
    if (!longest)
        return false;
    *value = longest->value;
    skip(lexer, strlen(longest->text));
    return true;
}

bool lexer_take_column(struct lexer *lexer, int *column)
{
    const char *text = ahead(lexer);
    if (text[0] < 'a' || text[0] > 'z' || !isdigit((unsigned char)text[1]))
        return false;
    *column = text[0] - 'a';
    skip(lexer, 1);
    return true;
}

const char *word_for(const struct word *words, int value)
{
    while (words[1].text && words->value != value)
        words++;
    return words->text;
}

bool lexer_expect_word(struct lexer *lexer, const char *what, const struct word *words, int *value)
{
    if (take_word(lexer, words, value))
        return true;

    char found[QUOTE_SIZE];
    quote_next(lexer, found);
    const char *likeliest = NULL;
    int least = int_min(LIKELY_TYPING_ERRORS, (int)strlen(found) / 2) + 1;
    struct buffer expected = {0};
    buffer_printf(&expected, "%s (", what);
    for (const struct word *word = words; word->text; word++) {
        if (word_for(words, word->value) == word->text)
            buffer_printf(&expected, "%s%s", word == words ? "" : ", ", word->text);
        int distance = text_distance(found, word->text);
        if (distance < least) {
            least = distance;
            likeliest = word->text;
        }
    }
    buffer_printf(&expected, ")");
    /* A long list would bury the guess. */
    if (likeliest && expected.size > LONGEST_LIST_WITH_A_GUESS) {
        buffer_free(&expected);
        buffer_printf(&expected, "%s", what);
    }
    if (likeliest)
        buffer_printf(&expected, ". Did you mean \"%s\"?", likeliest);
    lexer_fail_expecting(lexer, buffer_text(&expected));
    buffer_free(&expected);
    return false;
}

bool lexer_expect_number(struct lexer *lexer, const char *what, int least, int most, int *number)
{
    const char *text = ahead(lexer);
    int digits = 0;
    *number = 0;
    for (; isdigit((unsigned char)text[digits]) && digits < MOST_DIGITS; digits++)
        *number = 10 * *number + text[digits] - '0';
    if (digits > 0 && !isdigit((unsigned char)text[digits]) && *number >= least && *number <= most) {
        skip(lexer, digits);
        return true;
    }
    char expected[LEXER_LINE_SIZE];
    text_format(expected, sizeof expected, "%s from %d to %d", what, least, most);
    return lexer_fail_expecting(lexer, expected);
}

bool lexer_expect_range(struct lexer *lexer, const char *what, int least, int most, int *low, int *high)
{
    if (!lexer_expect_number(lexer, what, least, most, low))
        return false;
    *high = *low;
    bool is_range = lexer_take_character(lexer, '-') || lexer_take_phrase(lexer, "to");
    return !is_range || lexer_expect_number(lexer, what, *low, most, high);
}

static bool take_span(struct lexer *lexer, const char *what, struct bytes span, char *out, size_t size)
{
    if (span.size == 0)
        return lexer_fail_expecting(lexer, what);
    if (span.size >= size)
        return lexer_fail(lexer, "found %zu bytes of text; expected %s of at most %zu", span.size, what, size - 1);
    text_copy(out, size, span);
    skip(lexer, span.size);
    return true;
}

bool lexer_expect_name(struct lexer *lexer, const char *what, char *out, size_t size)
{
    struct bytes name = {ahead(lexer), 0};
    while (is_in_name(name.data[name.size]))
        name.size++;
    return take_span(lexer, what, name, out, size);
}

static bool take_up_to_comma(struct lexer *lexer, const char *what, const char *line, char *out, size_t size)
{
    struct bytes item = {line + lexer->at, strcspn(ahead(lexer), ",")};
    item.size -= item.size > 0 && item.data[item.size - 1] == ' ';
    return take_span(lexer, what, item, out, size);
}

bool lexer_expect_title(struct lexer *lexer, const char *what, char *out, size_t size)
{
    return take_up_to_comma(lexer, what, lexer->as_written, out, size);
}

bool lexer_expect_list_item(struct lexer *lexer, const char *what, char *out, size_t size)
{
    return take_up_to_comma(lexer, what, lexer->folded, out, size);
}

/* Carries a text that ends in a backslash on past the '#'. It is no mistake if that is too long or not plain, since a
 * save may hold a plan from when every '#' began a comment. */
static bool take_escaped_hash(struct lexer *lexer, char *text, size_t size)
{
    size_t length = strlen(text);
    if (lexer->comment.size == 0 || text[length - 1] != '\\' || lexer->comment.data[-1] != '\\')
        return false;
    struct lexer rest = {.file = "", .problem = &(struct problem){""}, .unread = bytes_after(lexer->comment, 1)};
    const char *space = rest.unread.size > 0 && rest.unread.data[0] == ' ' ? " " : "";
    if (!lexer_next_line(&rest) || length + strlen(space) + strlen(rest.as_written) >= size)
        return false;
    text_format(text + length - 1, size - length + 1, "#%s%s", *rest.as_written ? space : "", rest.as_written);
    lexer->comment = rest.comment;
    lexer->comment_is_set_off = rest.comment_is_set_off;
    return true;
}

bool lexer_expect_text(struct lexer *lexer, const char *what, char *out, size_t size)
{
    if (!take_span(lexer, what, bytes_of(lexer->as_written + lexer->at), out, size))
        return false;
    while (take_escaped_hash(lexer, out, size)) {
    }
    if (lexer->comment.size > 0 && !lexer->comment_is_set_off)
        lexer_warn_at(
            lexer, lexer->line,
            "a # starts a comment, so the text is only \"%s\"; expected \\# in plain text of at most %zu bytes, "
            "or two spaces before a comment",
            out, size - 1);
    return true;
}
