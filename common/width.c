#include "common/width.h"

#include <locale.h>
#include <wchar.h>

#include "common/utf8.h"

enum { FIRST_COMBINING_MARK = 0x300, FIRST_IDEOGRAPHIC = 0x2e80 };

int width_of_code_point(uint32_t code_point)
{
    static locale_t utf8;
    if (code_point < FIRST_COMBINING_MARK)
        return 1;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    /* Where there is no such locale, this leaves the process's own in use. */
    locale_t before = uselocale(utf8);
    int width = wcwidth((wchar_t)code_point);
    uselocale(before);
    return width >= 0 ? width : !utf8 && code_point >= FIRST_IDEOGRAPHIC ? 2 : 1;
}

int width_of_text(struct bytes text)
{
    int width = 0;
    while (text.size > 0)
        width += width_of_code_point((uint32_t)utf8_take(&text));
    return width;
}

bool width_is_narrow(struct bytes text)
{
    while (text.size > 0)
        if (width_of_code_point((uint32_t)utf8_take(&text)) != 1)
            return false;
    return true;
}
