#include "common/chord.h"

#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "common/utf8.h"

static const char *const key_names[CHORD_KEY_LIMIT - CHORD_UP] = {
    "up",     "down",  "left",   "right",     "home",   "end", "pageup", "pagedown",
    "center", "enter", "escape", "backspace", "delete", "tab", "click",  "inspect",
};

bool chord_is_valid(struct chord chord)
{
    int most = chord_points(chord) ? CHORD_MOST_COORDINATE : 0;
    if (chord.mods > MOD_ALL || chord.x > most || chord.y > most)
        return false;
    if (chord.key >= CHORD_UP)
        return chord.key < CHORD_KEY_LIMIT;
    bool surrogate = chord.key >= 0xd800 && chord.key <= 0xdfff;
    return !surrogate && !code_point_is_control(chord.key) && !(chord.mods & MOD_SHIFT);
}

bool chord_key_parse(struct bytes text, uint32_t *key)
{
    if (text.size == 0)
        return false;
    struct bytes rest = text;
    int32_t first = utf8_take(&rest);
    if (rest.size == 0) {
        *key = (uint32_t)first;
        return first != UTF8_INVALID && !code_point_is_control(*key);
    }
    for (uint32_t i = 0; i < COUNT_OF(key_names); i++)
        if (bytes_equal(text, bytes_of(key_names[i]))) {
            *key = CHORD_UP + i;
            return true;
        }
    return false;
}

void chord_key_format(uint32_t key, char out[CHORD_TEXT_SIZE])
{
    if (key >= CHORD_UP)
        text_copy(out, CHORD_TEXT_SIZE, bytes_of(key_names[key - CHORD_UP]));
    else
        out[utf8_encode(key, out)] = '\0';
}

struct chord chord_from_character(uint32_t code_point)
{
    switch (code_point) {
    case '\r':
    case '\n': return (struct chord){CHORD_ENTER, 0};
    case '\t': return (struct chord){CHORD_TAB, 0};
    case 0x1b: return (struct chord){CHORD_ESCAPE, 0};
    case 0x7f: return (struct chord){CHORD_BACKSPACE, 0};
    default: break;
    }
    if (code_point >= 1 && code_point <= 26)
        return (struct chord){'a' + code_point - 1, MOD_CTRL};
    if (code_point < ' ')
        return (struct chord){'@' + code_point, MOD_CTRL};
    return (struct chord){code_point, 0};
}

static bool take_prefix(struct bytes *text, const char *prefix)
{
    size_t size = strlen(prefix);
    if (text->size <= size || strncasecmp(text->data, prefix, size) != 0)
        return false;
    *text = bytes_after(*text, size);
    return true;
}

/* "12,5". */
static bool parse_cell(struct bytes name, uint32_t key, struct chord *out)
{
    char text[CHORD_TEXT_SIZE], *second = text;
    uint64_t x, y;
    text_copy(text, sizeof text, name);
    const char *first = strsep(&second, ",");
    if (!second || !text_to_number(first, CHORD_MOST_COORDINATE, &x) ||
        !text_to_number(second, CHORD_MOST_COORDINATE, &y))
        return false;
    *out = (struct chord){key, out->mods, .x = (uint16_t)x, .y = (uint16_t)y};
    return true;
}

/* What stands between '<' and '>'. A lone character does not count, since "<s>" is three commands. */
static bool parse_bracketed(struct bytes name, struct chord *out)
{
    *out = (struct chord){'<', 0};
    if (bytes_equal(name, bytes_of("lt")))
        return true;
    for (;;) {
        if (take_prefix(&name, "shift-"))
            out->mods |= MOD_SHIFT;
        else if (take_prefix(&name, "ctrl-"))
            out->mods |= MOD_CTRL;
        else if (take_prefix(&name, "alt-"))
            out->mods |= MOD_ALT;
        else if (take_prefix(&name, "click-"))
            return parse_cell(name, CHORD_CLICK, out);
        else if (take_prefix(&name, "inspect-"))
            return parse_cell(name, CHORD_INSPECT, out);
        else
            return chord_key_parse(name, &out->key) && chord_is_valid(*out) && !chord_is_character(*out) &&
                   !chord_points(*out);
    }
}

bool chord_take(struct bytes *script, struct chord *out)
{
    if (script->size == 0)
        return false;
    const char *close = script->data[0] == '<' ? memchr(script->data, '>', script->size) : NULL;
    size_t inside = close ? (size_t)(close - script->data) - 1 : 0;
    if (close && parse_bracketed((struct bytes){script->data + 1, inside}, out)) {
        *script = bytes_after(*script, inside + 2);
        return true;
    }
    struct bytes rest = *script;
    int32_t code_point = utf8_take(&rest);
    *out = chord_from_character((uint32_t)code_point);
    if (!chord_is_valid(*out))
        return false;
    *script = rest;
    return true;
}
