#include "client/terminal/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "client/terminal/keyboard.h"
#include "client/terminal/terminfo.h"
#include "common/memory.h"

/* Styles as curses draws them, on terminals of sixteen colours, of eight and of none. */
struct palette {
    int colours;                             /* 16, 8 or 0. */
    short pairs[COLOUR_COUNT][COLOUR_COUNT]; /* By foreground and background; 0 until first used. */
    short pair_count;
};

struct ink {
    attr_t attributes;
    short pair;
};

enum { DARK_COLOURS = 8, INDEXED_COLOURS = 256, TERMINALS_OWN = -1 };

/* Once curses has started. It heeds NO_COLOR. */
static void palette_start(struct palette *palette)
{
    *palette = (struct palette){0};
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR)
        return;
    use_default_colors();
    /* A terminal that counts millions takes all but the first eight numbers as red, green and blue. */
    if (COLORS >= DARK_COLOURS)
        palette->colours = COLORS >= COLOUR_COUNT && COLORS <= INDEXED_COLOURS ? COLOUR_COUNT : DARK_COLOURS;
}

/* Made on demand, since many terminals have only 64. Past the last, text is plain. */
static short pair_for(struct palette *palette, int foreground, int background)
{
    if (foreground == COLOUR_GREY && background == COLOUR_BLACK)
        return 0;
    short *pair = &palette->pairs[foreground][background];
    if (!*pair && palette->pair_count + 1 < COLOR_PAIRS) {
        *pair = ++palette->pair_count;
        init_pair(*pair, (short)foreground, (short)(background == COLOUR_BLACK ? TERMINALS_OWN : background));
    }
    return *pair;
}

static struct ink palette_ink(struct palette *palette, int style)
{
    int foreground = style_foreground(style), background = style_background(style);
    attr_t attributes = (style & STYLE_BOLD ? A_BOLD : 0) | (style & STYLE_REVERSE ? A_REVERSE : 0) |
                        (style & STYLE_UNDERLINE ? A_UNDERLINE : 0);

    /* The terminal's own background may be dark or light, and only its own foreground is sure to show on both. */
    if (background == COLOUR_BLACK && (foreground == COLOUR_BLACK || foreground == COLOUR_WHITE)) {
        attributes |= foreground == COLOUR_WHITE ? A_BOLD : 0;
        foreground = COLOUR_GREY;
    }
    if (palette->colours < COLOUR_COUNT && foreground >= DARK_COLOURS) {
        attributes |= foreground == COLOUR_DARK_GREY ? A_DIM : A_BOLD;
        foreground = foreground == COLOUR_DARK_GREY ? COLOUR_GREY : foreground - DARK_COLOURS;
    }
    if (palette->colours == 0)
        return (struct ink){attributes ^ (background == COLOUR_BLACK ? 0 : A_REVERSE)};
    if (palette->colours == DARK_COLOURS && background >= DARK_COLOURS)
        background = background == COLOUR_DARK_GREY ? COLOUR_BLUE : background - DARK_COLOURS;
    return (struct ink){attributes, pair_for(palette, foreground, background)};
}

enum { MOST_COLUMNS_OR_ROWS = 2000, CONTROL_H = 8 };

struct terminal {
    SCREEN *curses;
    int output;
    struct palette palette;
    struct canvas canvas;
    struct keyboard keyboard;
    uv_poll_t input;
    uv_timer_t patience; /* For the rest of an escape sequence. */
    int open_handles;
    bool out_of_patience, hung_up, erases_with_control_h;
    bool uses_mouse, mouse_is_on;
};

bool terminal_is_there(void)
{
    return isatty(STDIN_FILENO) && (isatty(STDOUT_FILENO) || isatty(STDERR_FILENO));
}

static void on_input(uv_poll_t *poll, int status, int events)
{
    (void)events;
    struct terminal *terminal = poll->data;
    char block[1024];
    ssize_t count = status < 0 ? 0 : read(STDIN_FILENO, block, sizeof block);
    if (count > 0) {
        keyboard_feed(&terminal->keyboard, (struct bytes){block, (size_t)count});
        terminal->out_of_patience = false;
        uv_timer_stop(&terminal->patience);
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        terminal->hung_up = true;
        uv_poll_stop(poll);
    }
    uv_stop(poll->loop);
}

static void watch_input(struct terminal *terminal, uv_loop_t *loop)
{
    /* libuv makes the descriptor non-blocking, and with it the output and the shell's own, which share its flags. */
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    uv_poll_init(loop, &terminal->input, STDIN_FILENO);
    fcntl(STDIN_FILENO, F_SETFL, flags);
    uv_timer_init(loop, &terminal->patience);
    terminal->input.data = terminal->patience.data = terminal;
    terminal->open_handles = 2;
    uv_poll_start(&terminal->input, UV_READABLE, on_input);
}

struct terminal *terminal_open(uv_loop_t *loop, enum charset charset, struct problem *problem)
{
    FILE *output = isatty(STDOUT_FILENO) ? stdout : stderr;
    const char *type = terminfo_choose(problem);
    if (!type)
        return NULL;
    SCREEN *curses = newterm(type, output, stdin);
    if (!curses) {
        problem_set(problem, "curses cannot start on a \"%s\" terminal", type);
        return NULL;
    }
    struct terminal *terminal = memory_alloc(sizeof *terminal);
    terminal->curses = curses;
    terminal->output = fileno(output);
    terminal->canvas.charset = charset;
    terminal->erases_with_control_h = erasechar() == CONTROL_H;
    terminfo_catch_crashes(terminal->output);

    raw();
    noecho();
    nonl();
    keypad(stdscr, true);
    typeahead(-1);
    palette_start(&terminal->palette);
    watch_input(terminal, loop);
    return terminal;
}

static void on_closed(uv_handle_t *handle)
{
    struct terminal *terminal = handle->data;
    if (--terminal->open_handles == 0)
        free(terminal);
}

static void switch_mouse(struct terminal *terminal, bool on)
{
    const char *sequence = on ? MOUSE_ON : MOUSE_OFF;
    terminal->mouse_is_on = terminal->uses_mouse && write(terminal->output, sequence, strlen(sequence)) > 0 && on;
}

void terminal_use_mouse(struct terminal *terminal)
{
    terminal->uses_mouse = terminfo_has_mouse();
}

struct chord terminal_click_at(const struct terminal *terminal, struct point at)
{
    const struct canvas *canvas = &terminal->canvas;
    return rect_contains(canvas_bounds(canvas), at) ? canvas_cell(canvas, at)->click : NO_CLICK;
}

void terminal_close(struct terminal *terminal)
{
    switch_mouse(terminal, false);
    endwin();
    terminfo_release_crashes();
    delscreen(terminal->curses);
    canvas_free(&terminal->canvas);
    keyboard_free(&terminal->keyboard);
    uv_close((uv_handle_t *)&terminal->input, on_closed);
    uv_close((uv_handle_t *)&terminal->patience, on_closed);
}

static void on_patience_over(uv_timer_t *timer)
{
    ((struct terminal *)timer->data)->out_of_patience = true;
    uv_stop(timer->loop);
}

bool terminal_next_key(struct terminal *terminal, struct chord *out)
{
    if (keyboard_next(&terminal->keyboard, out)) {
        if (terminal->erases_with_control_h && chord_equal(*out, chord_from_character(CONTROL_H)))
            *out = (struct chord){CHORD_BACKSPACE};
        return true;
    }
    if (terminal->out_of_patience) {
        terminal->out_of_patience = false;
        return keyboard_give_up(&terminal->keyboard, out);
    }
    int patience = keyboard_patience_milliseconds(&terminal->keyboard);
    if (patience > 0 && !uv_is_active((uv_handle_t *)&terminal->patience))
        uv_timer_start(&terminal->patience, on_patience_over, (uint64_t)patience, 0);
    return false;
}

bool terminal_has_hung_up(const struct terminal *terminal)
{
    return terminal->hung_up;
}

struct canvas *terminal_canvas(struct terminal *terminal)
{
    /* A serial line has no size, and then curses' guess stands. */
    struct winsize size;
    if (ioctl(terminal->output, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        int rows = int_min(size.ws_row, MOST_COLUMNS_OR_ROWS), columns = int_min(size.ws_col, MOST_COLUMNS_OR_ROWS);
        if (is_term_resized(rows, columns)) {
            resize_term(rows, columns);
            terminal_forget(terminal);
        }
    }
    canvas_reset(&terminal->canvas, COLS, LINES, terminal->canvas.charset);
    return &terminal->canvas;
}

static void show_cell(struct terminal *terminal, struct point at)
{
    const struct cell *cell = canvas_cell(&terminal->canvas, at);
    if (cell->code_point == CELL_RIGHT_HALF || (cell->code_point == ' ' && cell->style == 0 && !cell->marks[0]))
        return;
    wchar_t text[CELL_MARKS + 2] = {(wchar_t)cell->code_point};
    for (int i = 0; i < CELL_MARKS; i++)
        text[i + 1] = (wchar_t)cell->marks[i];
    struct ink ink = palette_ink(&terminal->palette, cell->style);
    cchar_t character;
    setcchar(&character, text, ink.attributes, ink.pair, NULL);
    mvadd_wch(at.y, at.x, &character);
}

void terminal_show(struct terminal *terminal)
{
    const struct canvas *canvas = &terminal->canvas;
    if (!terminal->mouse_is_on)
        switch_mouse(terminal, true);
    erase();
    for (struct point at = {0, 0}; at.y < canvas->height; at.y++)
        for (at.x = 0; at.x < canvas->width; at.x++)
            show_cell(terminal, at);
    bool has_cursor = rect_contains(canvas_bounds(canvas), canvas->cursor);
    if (has_cursor)
        move(canvas->cursor.y, canvas->cursor.x);
    else
        move(canvas->height - 1, 0);
    refresh();
    curs_set(has_cursor);
}

void terminal_forget(struct terminal *terminal)
{
    terminal->mouse_is_on = false;
    clearok(curscr, true);
}

void terminal_suspend(struct terminal *terminal)
{
    switch_mouse(terminal, false);
    endwin();
    struct sigaction handled;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &handled);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &handled, NULL);
    refresh(); /* Takes the terminal's modes back before the mouse can report to it. */
    terminal_forget(terminal);
}
