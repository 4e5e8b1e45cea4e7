#include "dungeon/language/edition.h"

/* FNV-1a. Only a host writes plans, so nobody is out to make two collide. */
void edition_add_bytes(struct plan_book *book, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        book->edition = (book->edition ^ (uint8_t)bytes[i]) * UINT64_C(0x100000001b3);
}

static bool are_both(const char *alphabet, char one, char other)
{
    return strchr(alphabet, one) && strchr(alphabet, other);
}

/* A space matters only where it keeps two words or two numbers apart. */
void edition_add_line(struct plan_book *book, const char *line)
{
    for (const char *at = line; *at; at++)
        if (*at != ' ' || are_both("0123456789", at[-1], at[1]) ||
            are_both("abcdefghijklmnopqrstuvwxyz", at[-1], at[1]))
            edition_add_bytes(book, at, 1);
    edition_add_bytes(book, "\n", 1);
}
