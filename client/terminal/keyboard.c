#include "client/terminal/keyboard.h"

#include "common/geometry.h"
#include "common/memory.h"
#include "common/utf8.h"

enum {
    BELL = 0x07,
    ESCAPE = 0x1b,
    /* Too short to notice. Once a sequence has plainly begun, its end may take as long as a slow link needs. */
    ESCAPE_MILLISECONDS = 25,
    SEQUENCE_MILLISECONDS = 1000,
    MOUSE_REPORT_BYTES = 6,
    NO_KEY = 0,
};

/* What stands at the front of some bytes. */
struct token {
    size_t size;        /* 0 if the rest has yet to come. */
    struct chord chord; /* NO_KEY for what is to be dropped. */
};

static const struct token incomplete = {0};

/* ESC [ and ESC O end with these, for the cursor keys and the keypad's middle. */
static const uint32_t by_capital['Z' + 1] = {
    ['A'] = CHORD_UP,     ['B'] = CHORD_DOWN, ['C'] = CHORD_RIGHT,  ['D'] = CHORD_LEFT,
    ['E'] = CHORD_CENTER, ['F'] = CHORD_END,  ['G'] = CHORD_CENTER, ['H'] = CHORD_HOME,
};

/* ESC O and one of these is the keypad in application mode. */
static const uint32_t by_keypad_code['z' + 1] = {
    ['w'] = CHORD_HOME,  ['x'] = CHORD_UP,     ['y'] = CHORD_PAGEUP,
    ['t'] = CHORD_LEFT,  ['u'] = CHORD_CENTER, ['v'] = CHORD_RIGHT,
    ['q'] = CHORD_END,   ['r'] = CHORD_DOWN,   ['s'] = CHORD_PAGEDOWN,
    ['M'] = CHORD_ENTER, ['p'] = '0',          ['n'] = '.',
    ['j'] = '*',         ['k'] = '+',          ['l'] = ',',
    ['m'] = '-',         ['o'] = '/',          ['X'] = '=',
};

/* ESC [ NUMBER ~ */
static const uint32_t by_number[] = {
    [1] = CHORD_HOME,     [3] = CHORD_DELETE, [4] = CHORD_END, [5] = CHORD_PAGEUP,
    [6] = CHORD_PAGEDOWN, [7] = CHORD_HOME,   [8] = CHORD_END,
};

#define LOOK_UP(table, index) ((size_t)(index) < COUNT_OF(table) ? (table)[index] : NO_KEY)

/* xterm's parameter is one more than the sum of shift 1, alt 2 and ctrl 4. */
static uint8_t mods_from_parameter(int parameter)
{
    int held = parameter > 0 ? parameter - 1 : 0;
    return (uint8_t)((held & 1 ? MOD_SHIFT : 0) | (held & 2 ? MOD_ALT : 0) | (held & 4 ? MOD_CTRL : 0));
}

/* Up to `count` numbers with ';' between. False for anything else, which is a report and no key. */
static bool read_parameters(struct bytes text, int *parameters, int count)
{
    enum { MOST = 9999 };
    int index = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == ';' && index + 1 < count)
            index++;
        else if (text.data[i] >= '0' && text.data[i] <= '9' && parameters[index] <= MOST)
            parameters[index] = parameters[index] * 10 + text.data[i] - '0';
        else
            return false;
    }
    return true;
}

/* A button that went down, in a column and row counted from 1. */
static struct chord key_of_mouse(int button, int column, int row)
{
    enum { LEFT = 0, RIGHT = 2, UP = 64, DOWN = 65, MODIFIERS = 4 | 8 | 16 };
    button &= ~MODIFIERS;
    if (button == UP || button == DOWN)
        return (struct chord){button == UP ? WHEEL_UP : WHEEL_DOWN};
    if ((button != LEFT && button != RIGHT) || int_min(column, row) < 1 || int_max(column, row) > CHORD_MOST_COORDINATE)
        return (struct chord){NO_KEY};
    return (struct chord){button == LEFT ? CHORD_CLICK : CHORD_INSPECT, .x = (uint16_t)(column - 1),
                          .y = (uint16_t)(row - 1)};
}

static struct chord key_of_sequence(char opener, struct bytes middle, unsigned char final)
{
    int parameters[3] = {0};
    if (final == 'M' && middle.size > 0 && *middle.data == '<' &&
        read_parameters(bytes_after(middle, 1), parameters, 3))
        return key_of_mouse(parameters[0], parameters[1], parameters[2]);
    if (!read_parameters(middle, parameters, 2))
        return (struct chord){NO_KEY};
    uint8_t mods = mods_from_parameter(opener == 'O' && !parameters[1] ? parameters[0] : parameters[1]);

    /* rxvt tells of shift and ctrl by the last byte. */
    if (final >= 'a' && final <= 'd' && middle.size == 0)
        return (struct chord){by_capital[final - 'a' + 'A'], opener == '[' ? MOD_SHIFT : MOD_CTRL};
    if (final == '$' || final == '^')
        mods = final == '$' ? MOD_SHIFT : MOD_CTRL;

    if (opener == '[' && strchr("~$^", final))
        return (struct chord){LOOK_UP(by_number, parameters[0]), mods};
    if (opener == '[' && final == 'Z')
        return (struct chord){CHORD_TAB, MOD_SHIFT};
    if (opener == 'O' && LOOK_UP(by_keypad_code, final))
        return (struct chord){by_keypad_code[final], mods};
    return (struct chord){opener == 'O' || parameters[0] <= 1 ? LOOK_UP(by_capital, final) : NO_KEY, mods};
}

/* ESC [ or ESC O, then parameters, then a final byte. */
static struct token read_sequence(struct bytes bytes)
{
    /* Two break the grammar: the Linux console's function keys, ESC [ [ A, and old mouse reports. */
    if (bytes.size > 2 && bytes.data[1] == '[' && (bytes.data[2] == '[' || bytes.data[2] == 'M')) {
        size_t size = bytes.data[2] == 'M' ? MOUSE_REPORT_BYTES : sizeof "\033[[A" - 1;
        if (bytes.size < size)
            return incomplete;
        const unsigned char *report = (const unsigned char *)bytes.data + 3;
        return (struct token){size, size == MOUSE_REPORT_BYTES
                                        ? key_of_mouse(report[0] - ' ', report[1] - ' ', report[2] - ' ')
                                        : (struct chord){NO_KEY}};
    }
    for (size_t i = 2; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (byte < ' ')
            return (struct token){i};
        bool ends_rxvt_key = byte == '$' && strspn(bytes.data + 2, "0123456789") == i - 2;
        if (byte >= '@' || ends_rxvt_key)
            return (struct token){i + 1, key_of_sequence(bytes.data[1], (struct bytes){bytes.data + 2, i - 2}, byte)};
    }
    return incomplete;
}

/* Whether ESC and these two start an answer that terminals give. People type the same second characters. */
static bool starts_answer(char opener, char first)
{
    const char *firsts = opener == ']' ? "0123456789" : opener == 'P' ? "01>!" : "G";
    return first && strchr(firsts, first);
}

/* An answer to some earlier program's question: text up to BEL or ESC \. */
static struct token read_answer(struct bytes bytes)
{
    for (size_t i = 2; i < bytes.size; i++) {
        if (bytes.data[i] == ESCAPE)
            return i + 1 == bytes.size ? incomplete : (struct token){bytes.data[i + 1] == '\\' ? i + 2 : i};
        if ((unsigned char)bytes.data[i] < ' ')
            return (struct token){i + (bytes.data[i] == BELL)};
    }
    return incomplete;
}

static struct token read_character(struct bytes bytes)
{
    unsigned char first = (unsigned char)bytes.data[0];
    size_t needed = 1u + (first >= 0xc2) + (first >= 0xe0) + (first >= 0xf0);
    bool continues = bytes.size == 1 || (bytes.data[bytes.size - 1] & 0xc0) == 0x80;
    if (bytes.size < needed && continues)
        return incomplete;
    struct bytes rest = bytes;
    int32_t code_point = utf8_take(&rest);
    struct token token = {bytes.size - rest.size};
    if (code_point != UTF8_INVALID)
        token.chord = chord_from_character((uint32_t)code_point);
    return token;
}

static struct token read_token(struct bytes bytes)
{
    if (bytes.data[0] != ESCAPE)
        return read_character(bytes);
    if (bytes.size == 1)
        return incomplete;
    char second = bytes.data[1];
    if (second == '[' || second == 'O')
        return read_sequence(bytes);
    if (second == ']' || second == 'P' || second == '_') {
        if (bytes.size == 2)
            return incomplete;
        if (starts_answer(second, bytes.data[2]))
            return read_answer(bytes);
    }
    /* Alt with a character looks the same, but no command uses that, and a slow link joins keys typed apart. */
    return (struct token){1, {CHORD_ESCAPE}};
}

void keyboard_feed(struct keyboard *keyboard, struct bytes bytes)
{
    buffer_add(&keyboard->pending, bytes.data, bytes.size);
}

bool keyboard_next(struct keyboard *keyboard, struct chord *out)
{
    while (keyboard->pending.size > 0) {
        struct token token = read_token((struct bytes){buffer_text(&keyboard->pending), keyboard->pending.size});
        if (token.size == 0)
            return false;
        buffer_drop_front(&keyboard->pending, token.size);
        *out = token.chord;
        if (chord_is_valid(*out) || out->key == WHEEL_UP || out->key == WHEEL_DOWN)
            return true;
    }
    return false;
}

int keyboard_patience_milliseconds(const struct keyboard *keyboard)
{
    const struct buffer *pending = &keyboard->pending;
    if (pending->size == 0)
        return 0;
    bool may_be_typed =
        pending->data[0] == ESCAPE && (pending->size == 1 || (pending->size == 2 && !strchr("[O", pending->data[1])));
    return may_be_typed ? ESCAPE_MILLISECONDS : SEQUENCE_MILLISECONDS;
}

bool keyboard_give_up(struct keyboard *keyboard, struct chord *out)
{
    struct buffer *pending = &keyboard->pending;
    bool is_escape = pending->size > 0 && pending->size <= 2 && pending->data[0] == ESCAPE;
    buffer_drop_front(pending, is_escape ? 1 : pending->size);
    *out = (struct chord){CHORD_ESCAPE};
    return is_escape;
}

void keyboard_free(struct keyboard *keyboard)
{
    buffer_free(&keyboard->pending);
}
