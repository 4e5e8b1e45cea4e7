#include "tests/terminal/emulator.h"

#include <vterm.h>

#include "common/memory.h"
#include "common/utf8.h"
#include "tests/support/test.h"

struct emulator {
    VTerm *vterm;
    VTermScreen *screen;
    struct buffer unfed, text;
    bool shows_cursor, on_alternate_screen, reports_mouse;
};

static int on_property(VTermProp property, VTermValue *value, void *user)
{
    struct emulator *emulator = user;
    if (property == VTERM_PROP_CURSORVISIBLE)
        emulator->shows_cursor = value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        emulator->on_alternate_screen = value->boolean;
    if (property == VTERM_PROP_MOUSE)
        emulator->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void emulator_free(void *thing)
{
    struct emulator *emulator = thing;
    vterm_free(emulator->vterm);
    buffer_free(&emulator->unfed);
    buffer_free(&emulator->text);
    free(emulator);
}

struct emulator *emulator_new(int width, int height)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    struct emulator *emulator = memory_alloc(sizeof *emulator);
    emulator->vterm = vterm_new(height, width);
    vterm_set_utf8(emulator->vterm, 1);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_reset(emulator->screen, 1);
    test_defer(emulator_free, emulator);
    return emulator;
}

void emulator_resize(struct emulator *emulator, int width, int height)
{
    /* libvterm 0.1 can be left with its cursor, or the one it saved, outside a screen that shrinks. */
    const char *home = "\033[r\033[H\0337";
    vterm_input_write(emulator->vterm, home, strlen(home));
    vterm_set_size(emulator->vterm, height, width);
}

/* The size of the escape sequence or the character at the front; 0 if it is not all there. */
static size_t piece_size(struct bytes bytes)
{
    if (bytes.data[0] == '\033') {
        if (bytes.size > 1 && bytes.data[1] != '[')
            return 2;
        for (size_t i = 2; i < bytes.size; i++)
            if (bytes.data[i] >= '@')
                return i + 1;
        return 0;
    }
    struct bytes rest = bytes;
    bool may_go_on = utf8_take(&rest) == UTF8_INVALID && bytes.size < UTF8_MAX_BYTES;
    return may_go_on ? 0 : bytes.size - rest.size;
}

/* libvterm 0.1 lacks xterm's "repeat the last character", and mislays a character that is split between writes. */
void emulator_feed(struct emulator *emulator, struct bytes bytes)
{
    struct buffer *unfed = &emulator->unfed, whole = {0};
    /* The first byte of `unfed` is the last that was fed, in case it is to be repeated. */
    if (unfed->size == 0)
        buffer_add(unfed, " ", 1);
    buffer_add(unfed, bytes.data, bytes.size);
    struct bytes rest = bytes_after(buffer_bytes(unfed), 1);
    for (size_t size; rest.size > 0 && (size = piece_size(rest)) > 0; rest = bytes_after(rest, size)) {
        bool repeats = size > 2 && rest.data[0] == '\033' && rest.data[size - 1] == 'b';
        for (long left = repeats ? strtol(rest.data + 2, NULL, 10) : 0; left > 0; left--)
            buffer_add(&whole, rest.data - 1, 1);
        if (!repeats)
            buffer_add(&whole, rest.data, size);
    }
    buffer_drop_front(unfed, unfed->size - rest.size - 1);
    if (whole.size > 0)
        vterm_input_write(emulator->vterm, whole.data, whole.size);
    buffer_free(&whole);
}

static VTermScreenCell cell_at(const struct emulator *emulator, struct point at)
{
    VTermScreenCell cell = {0};
    REQUIRE(vterm_screen_get_cell(emulator->screen, (VTermPos){at.y, at.x}, &cell));
    return cell;
}

const char *emulator_text(struct emulator *emulator)
{
    struct buffer *text = &emulator->text;
    int width, height;
    vterm_get_size(emulator->vterm, &height, &width);
    text->size = 0;
    for (struct point at = {0, 0}; at.y < height; at.y++) {
        for (at.x = 0; at.x < width; at.x++) {
            VTermScreenCell cell = cell_at(emulator, at);
            if (cell.chars[0] == 0)
                utf8_add(text, ' ');
            /* The right half of a wide character holds no code point. */
            for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i] && cell.chars[0] <= CODE_POINT_MAX; i++)
                utf8_add(text, cell.chars[i]);
        }
        while (text->size > 0 && text->data[text->size - 1] == ' ')
            text->size--;
        utf8_add(text, '\n');
    }
    return buffer_text(text);
}

struct point emulator_cursor(const struct emulator *emulator)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &cursor);
    return (struct point){cursor.col, cursor.row};
}

bool emulator_shows_cursor(const struct emulator *emulator)
{
    return emulator->shows_cursor;
}

bool emulator_reports_mouse(const struct emulator *emulator)
{
    return emulator->reports_mouse;
}

bool emulator_on_alternate_screen(const struct emulator *emulator)
{
    return emulator->on_alternate_screen;
}

static int colour_index(const VTermColor *colour)
{
    bool is_default = VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour);
    return is_default || !VTERM_COLOR_IS_INDEXED(colour) ? COLOUR_DEFAULT : colour->indexed.idx;
}

struct emulated_cell emulator_cell(const struct emulator *emulator, struct point at)
{
    VTermScreenCell cell = cell_at(emulator, at);
    return (struct emulated_cell){cell.chars[0] ? cell.chars[0] : ' ', colour_index(&cell.fg), colour_index(&cell.bg),
                                  cell.attrs.bold, cell.attrs.reverse};
}
