#include "client/terminal/charset.h"

#include <langinfo.h>
#include <locale.h>

#include "common/memory.h"

static bool try_utf8(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "";
}

static bool is_cjk(const char *name)
{
    static const char *const languages[] = {"ja", "ko", "zh", "cmn", "hak", "lzh", "nan", "yue"};
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        if (bytes_equal((struct bytes){name, strcspn(name, "_.@")}, bytes_of(languages[i])))
            return true;
    return false;
}

enum charset charset_start(enum charset_wish wish)
{
    if (wish == WISH_ASCII)
        return CHARSET_ASCII;
    /* ssh passes on the name of a locale whether or not this machine has it. */
    const char *name = locale_name();
    bool wants_utf8 = wish == WISH_UTF8 || strcasestr(name, "UTF-8") || strcasestr(name, "UTF8");
    if (try_utf8("") || (wants_utf8 && try_utf8("C.UTF-8")))
        return wish != WISH_UTF8 && is_cjk(name) ? CHARSET_CJK : CHARSET_UTF8;
    setlocale(LC_CTYPE, "C");
    return CHARSET_ASCII;
}
