#include "host/admin/tool/new_password.h"

#include <openssl/evp.h>
#include <sodium.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "common/utf8.h"
#include "host/peer/accounts/hasher.h"

/* With room for a line end, and to see that a password is too long. */
enum { LINE_SIZE = PASSWORD_MOST_BYTES + 4 };

/* OpenSSL asks twice and returns even after Ctrl-C, but it prompts before it turns the echo off. */
static bool ask_at_terminal(char line[LINE_SIZE], const struct termios *usual)
{
    struct termios quiet = *usual;
    quiet.c_lflag &= ~(tcflag_t)ECHO;
    tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    bool is_given = EVP_read_pw_string(line, LINE_SIZE - 1, "New password: ", true) == 0;
    tcsetattr(STDIN_FILENO, TCSANOW, usual);
    return is_given;
}

static bool read_line(char line[LINE_SIZE], struct problem *problem)
{
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) == 0)
        return ask_at_terminal(line, &usual) || problem_set(problem, "no password was set");
    if (!fgets(line, LINE_SIZE, stdin))
        return problem_set(problem, "give the password as a line on standard input");
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

static bool hash_line(const char *line, struct buffer *hash, struct problem *problem)
{
    struct password password = {.size = strlen(line)};
    if (password.size == 0 || password.size > PASSWORD_MOST_BYTES || !utf8_is_valid(bytes_of(line)))
        return problem_set(problem, "a password is UTF-8 text of 1 to %d bytes", PASSWORD_MOST_BYTES);
    memcpy(password.bytes, line, password.size);
    char text[PASSWORD_HASH_SIZE];
    bool is_hashed = password_hash(&password, text);
    sodium_memzero(&password, sizeof password);
    if (is_hashed)
        buffer_printf(hash, "%s", text);
    return is_hashed || problem_set(problem, "there is not enough memory to hash the password");
}

bool new_password_ask(struct buffer *hash, struct problem *problem)
{
    char line[LINE_SIZE];
    bool succeeded = read_line(line, problem) && hash_line(line, hash, problem);
    sodium_memzero(line, sizeof line);
    return succeeded;
}
