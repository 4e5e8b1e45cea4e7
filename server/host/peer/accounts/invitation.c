#include "host/peer/accounts/invitation.h"

bool invitation_find_usable(struct env *env, struct bytes typed, struct invitation *out, struct refusal *refusal)
{
    char code[JOIN_CODE_SIZE];
    if (!join_code_read(typed, code))
        return refuse(refusal, ERROR_INVALID, "No invitation here has that code. " JOIN_CODE_RULE);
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
