#include "host/env/env.h"

enum { STORE_LOG_INTERVAL = MINUTE };

void env_log_store_failure(struct env *env)
{
    if (env_now(env) < env->store_log_time)
        return;
    env->store_log_time = env_now(env) + STORE_LOG_INTERVAL;
    log_line("store-failed reason=%s", log_quoted(store_error(env->store)).text);
}

bool refuse(struct refusal *refusal, enum error_code code, const char *format, ...)
{
    refusal->code = code;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(refusal->why.text, sizeof refusal->why.text, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_for_store(struct refusal *refusal, struct env *env)
{
    env_log_store_failure(env);
    return refuse(refusal, ERROR_UNAVAILABLE, "The server cannot do that now: %s. Nothing is lost; try again later.",
                  store_error(env->store));
}

bool refuse_for_memory(struct refusal *refusal)
{
    return refuse(refusal, ERROR_UNAVAILABLE, "The server is short of memory. Try again later.");
}
