#include "common/join_code.h"

#include <sodium.h>

static const char alphabet[] = "23456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { GROUP_LETTERS = 4, LETTERS = 3 * GROUP_LETTERS };

static void write_in_groups(const char *letters, char *out)
{
    for (int i = 0; i < LETTERS; i++) {
        if (i > 0 && i % GROUP_LETTERS == 0)
            *out++ = '-';
        *out++ = letters[i];
    }
    *out = '\0';
}

void join_code_make(char out[JOIN_CODE_SIZE])
{
    char letters[LETTERS];
    for (int i = 0; i < LETTERS; i++)
        letters[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    write_in_groups(letters, out);
}

/* Its letters, as capitals, and its digits. */
static struct buffer letters_of(struct bytes text)
{
    struct buffer letters = {0};
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i] >= 'a' && text.data[i] <= 'z' ? (char)(text.data[i] - 'a' + 'A') : text.data[i];
        if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'))
            buffer_add(&letters, &c, 1);
    }
    return letters;
}

static struct bytes last_part_of_link(struct bytes text)
{
    size_t end = 0;
    while (end < text.size && text.data[end] != '?' && text.data[end] != '#')
        end++;
    while (end > 0 && (text.data[end - 1] == '/' || (unsigned char)text.data[end - 1] <= ' '))
        end--;
    text.size = end;
    return bytes_after(text, bytes_through_last(text, '/').size);
}

static bool read_letters(struct bytes text, char *out)
{
    struct buffer letters = letters_of(text);
    bool is_code = letters.size == LETTERS && strspn(buffer_text(&letters), alphabet) == LETTERS;
    if (is_code)
        write_in_groups(letters.data, out);
    buffer_free(&letters);
    return is_code;
}

bool join_code_read(struct bytes text, char out[JOIN_CODE_SIZE])
{
    return read_letters(last_part_of_link(text), out) ||
           read_letters(bytes_after(text, bytes_through_last(text, '#').size), out);
}

bool join_code_is_in(struct bytes text, const char *code)
{
    struct buffer letters = letters_of(text), wanted = letters_of(bytes_of(code));
    bool is_in = strstr(buffer_text(&letters), buffer_text(&wanted)) != NULL;
    buffer_free(&letters);
    buffer_free(&wanted);
    return is_in;
}
