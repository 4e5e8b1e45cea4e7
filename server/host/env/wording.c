#include "host/env/wording.h"

#include "common/text.h"

struct wording wording_of(const char *format, ...)
{
    struct wording wording;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(wording.text, sizeof wording.text, format, arguments);
    va_end(arguments);
    return wording;
}
