#include "client/terminal/charset.h"

#include <langinfo.h>
#include <locale.h>

#include "common/memory.h"

static bool try_utf8(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* ssh passes on the name of a locale whether or not this machine has it. */
static bool environment_names_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return strcasestr(name, "UTF-8") || strcasestr(name, "UTF8");
    }
    return false;
}

enum charset charset_start(enum charset_wish wish)
{
    if (wish == WISH_ASCII)
        return CHARSET_ASCII;
    if (try_utf8("") || ((wish == WISH_UTF8 || environment_names_utf8()) && try_utf8("C.UTF-8")))
        return CHARSET_UTF8;
    setlocale(LC_CTYPE, "C");
    return CHARSET_ASCII;
}
