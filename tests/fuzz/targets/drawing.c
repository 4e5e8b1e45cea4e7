/* Frames and overlays, through the client's layout and onto a canvas of any size: only printable characters of the
 * right width get there.
 *
 * Between messages, a string is keys to scroll with, and a map is a new terminal: {width, height, ascii}. */
#include <wchar.h>

#include "client/draw/render.h"
#include "client/terminal/charset.h"
#include "common/memory.h"
#include "common/utf8.h"
#include "protocol/check/notation.h"
#include "tests/fuzz/harness/stream.h"

enum { MOST_COLUMNS = 250, MOST_ROWS = 110, MILLISECONDS_A_VALUE = 20 };

struct desk {
    struct scene scene;
    struct canvas canvas;
    int width, height;
    bool is_ascii;
    uint64_t now;
};

static enum charset best_charset(void)
{
    static bool is_known;
    static enum charset charset;
    if (!is_known)
        charset = charset_start(WISH_UTF8);
    is_known = true;
    return charset;
}

static void expect_printable(const struct canvas *canvas, struct point at)
{
    const struct cell *cell = canvas_cell(canvas, at);
    REQUIRE(cell->style >= 0 && cell->style <= STYLE_MAX);
    if (cell->code_point == CELL_RIGHT_HALF) {
        REQUIRE(at.x > 0 && cell[-1].code_point != CELL_RIGHT_HALF);
        return;
    }
    bool is_wide = at.x + 1 < canvas->width && cell[1].code_point == CELL_RIGHT_HALF;
    REQUIRE(!code_point_is_control(cell->code_point) && wcwidth((wchar_t)cell->code_point) == 1 + is_wide);
    REQUIRE(canvas->charset == CHARSET_UTF8 || (cell->code_point <= '~' && !cell->marks[0]));
    for (int i = 0; i < CELL_MARKS && cell->marks[i]; i++)
        REQUIRE(!code_point_is_control(cell->marks[i]) && wcwidth((wchar_t)cell->marks[i]) == 0);
}

/* Returns when the picture will next change. */
static uint64_t draw(struct desk *desk)
{
    canvas_reset(&desk->canvas, desk->width, desk->height, desk->is_ascii ? CHARSET_ASCII : best_charset());
    uint64_t next_change = render_scene(&desk->canvas, &desk->scene, desk->now);
    REQUIRE(next_change > desk->now);
    for (int i = 0; i < desk->width * desk->height; i++)
        if (desk->canvas.cells[i].code_point != ' ')
            expect_printable(&desk->canvas, (struct point){i % desk->width, i / desk->width});
    return next_change;
}

static void use_terminal(struct desk *desk, const msgpack_object *value)
{
    value_to_int(value_field(value, "width"), 1, MOST_COLUMNS, &desk->width);
    value_to_int(value_field(value, "height"), 1, MOST_ROWS, &desk->height);
    value_to_bool(value_field(value, "ascii"), &desk->is_ascii);
    struct bytes keys = {0};
    value_to_text(value, &keys);
    for (struct chord key; chord_take(&keys, &key);)
        scroll_take_key(&desk->scene.scroll, key);
}

static bool take_next(struct desk *desk, struct bytes *input)
{
    struct message message;
    struct problem problem;
    const msgpack_object *value;
    if (!scanner_starts_array(input->data[0])) {
        if (!stream_take_value(input, &value))
            return false;
        use_terminal(desk, value);
        return true;
    }
    if (!stream_take_message(input, &message))
        return false;
    if (message.type == REPLY_FRAME)
        return scene_apply_frame(&desk->scene, &message, desk->now, &problem);
    return message.type != REPLY_OVERLAY || scene_apply_overlay(&desk->scene, &message, desk->now, &problem);
}

bool target_try(struct bytes input)
{
    struct desk desk = {.width = 40, .height = 12};
    bool is_right = true;
    uint64_t next_change = NEVER;
    /* What a wrong message leaves is drawn too, as it may be before the client has gone. */
    while (is_right && input.size > 0) {
        desk.now += MILLISECONDS_A_VALUE;
        is_right = take_next(&desk, &input);
        next_change = draw(&desk);
    }
    if (next_change != NEVER) {
        desk.now = next_change;
        draw(&desk);
    }
    scene_free(&desk.scene);
    canvas_free(&desk.canvas);
    return is_right;
}

static seed_taker *take_seed;

static void take_on_terminals(struct bytes replies)
{
    static const char *const terminals[] = {"{width: 80, height: 24, ascii: false}",
                                            "{width: 104, height: 30, ascii: false}",
                                            "{width: 9, height: 5, ascii: true}"};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct buffer seed = {0};
        notation_put(&seed, terminals[i]);
        buffer_add(&seed, replies.data, replies.size);
        notation_put(&seed, "'<pagedown><pageup>'");
        take_seed(buffer_bytes(&seed));
        buffer_free(&seed);
    }
}

void target_sow(seed_taker *take)
{
    take_seed = take;
    stream_sow_replies(take_on_terminals);
}
