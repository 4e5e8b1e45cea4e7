#include "client/terminal/palette.h"

#include <stdlib.h>

enum { DARK_COLOURS = 8, INDEXED_COLOURS = 256, TERMINALS_OWN = -1 };

void palette_start(struct palette *palette)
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

struct ink palette_ink(struct palette *palette, int style)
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
