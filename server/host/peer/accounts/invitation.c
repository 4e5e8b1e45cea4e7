#include "host/peer/accounts/invitation.h"

#include <ctype.h>
#include <sodium.h>

/* Crockford's base 32, which has no letters that pass for digits. Twelve of these are too many to guess. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
enum { GROUP_LETTERS = 4, CODE_LENGTH = INVITATION_CODE_SIZE - 1 };

static bool is_dash_at(size_t place)
{
    return place % (GROUP_LETTERS + 1) == GROUP_LETTERS;
}

void invitation_new_code(char out[INVITATION_CODE_SIZE])
{
    for (size_t i = 0; i < CODE_LENGTH; i++)
        out[i] = (char)(is_dash_at(i) ? '-' : alphabet[randombytes_uniform(sizeof alphabet - 1)]);
    out[CODE_LENGTH] = '\0';
}

static bool read_code(struct bytes typed, char out[INVITATION_CODE_SIZE])
{
    size_t size = 0;
    for (size_t i = bytes_through_last(typed, '#').size; i < typed.size; i++) {
        int letter = toupper((unsigned char)typed.data[i]);
        if (!isalnum(letter))
            continue;
        if (size == CODE_LENGTH)
            return false;
        if (is_dash_at(size))
            out[size++] = '-';
        out[size++] = (char)(letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter);
    }
    out[size] = '\0';
    return size == CODE_LENGTH;
}

bool invitation_find_usable(struct env *env, struct bytes typed, struct invitation *out, struct refusal *refusal)
{
    char code[INVITATION_CODE_SIZE];
    if (!read_code(typed, code))
        return refuse(refusal, ERROR_INVALID, "An invitation code has twelve letters and digits, as XXXX-XXXX-XXXX.");
    enum store_result result = store_invitation_find(env->store, code, out);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_INVALID, "No invitation here has that code. Is a letter mistyped?");
    if (result != STORE_OK)
        return refuse_for_store(refusal, env);
    if (out->uses_left <= 0)
        return refuse(refusal, ERROR_INVALID, "That invitation has been used. Log in, or ask the host for another.");
    if (out->expires && out->expires <= clock_now())
        return refuse(refusal, ERROR_INVALID, "That invitation ended on %s. Ask the host for another.",
                      clock_date(out->expires, "%F at %R UTC").text);
    return true;
}
