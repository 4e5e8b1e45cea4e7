/* What one cell shows: a narrow character in a style. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The 16 ANSI colours. As a background, black is the terminal's own. */
enum colour {
    COLOUR_BLACK,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_BROWN,
    COLOUR_BLUE,
    COLOUR_MAGENTA,
    COLOUR_CYAN,
    COLOUR_GREY,
    COLOUR_DARK_GREY,
    COLOUR_BRIGHT_RED,
    COLOUR_BRIGHT_GREEN,
    COLOUR_YELLOW,
    COLOUR_BRIGHT_BLUE,
    COLOUR_BRIGHT_MAGENTA,
    COLOUR_BRIGHT_CYAN,
    COLOUR_WHITE,
    COLOUR_COUNT
};

/* A style is a foreground colour, plus STYLE_ON(background), plus attributes. */
#define STYLE_ON(background) (16 * (background))
enum { STYLE_BOLD = 256, STYLE_REVERSE = 512, STYLE_UNDERLINE = 1024, STYLE_MAX = 2047, STYLE_TEXT = COLOUR_GREY };

static inline enum colour style_foreground(int style)
{
    return (enum colour)(style & 15);
}

static inline enum colour style_background(int style)
{
    return (enum colour)(style >> 4 & 15);
}

enum {
    GLYPH_FLOOR = 0x00b7,           /* · */
    GLYPH_HALLWAY = 0x2592,         /* ▒ */
    GLYPH_DOOR = 0x256c,            /* ╬ */
    GLYPH_WALL_HORIZONTAL = 0x2550, /* ═ */
    GLYPH_WALL_VERTICAL = 0x2551,   /* ║ */
    GLYPH_WALL_NORTHWEST = 0x2554,  /* ╔ */
    GLYPH_WALL_NORTHEAST = 0x2557,  /* ╗ */
    GLYPH_WALL_SOUTHWEST = 0x255a,  /* ╚ */
    GLYPH_WALL_SOUTHEAST = 0x255d,  /* ╝ */
    GLYPH_WALL_T_NORTH = 0x2569,    /* ╩ */
    GLYPH_WALL_T_SOUTH = 0x2566,    /* ╦ */
    GLYPH_WALL_T_EAST = 0x2560,     /* ╠ */
    GLYPH_WALL_T_WEST = 0x2563,     /* ╣ */
    GLYPH_PILLAR = 0x25cf,          /* ● */
    GLYPH_WATER = 0x2248,           /* ≈ */
    GLYPH_CHASM = 0x2591,           /* ░ */
    GLYPH_BRAZIER = 0x263c,         /* ☼ */
    GLYPH_FIRE = 0x25b2,            /* ▲ */
    GLYPH_LOCK = 0x25a0,            /* ■ */
    GLYPH_SIGN = 0x00a7,            /* § */
    GLYPH_GRAVE = 0x2020,           /* † */
    GLYPH_STAIRS = 0x2261,          /* ≡ */
    GLYPH_TRAP = 0x25c6,            /* ◆ */
};

/* 21 bits of code point and 11 of style, so that a screenful is 8 KB. */
struct glyph {
    uint32_t bits;
};

static inline struct glyph glyph_make(uint32_t code_point, int style)
{
    return (struct glyph){code_point << 11 | (uint32_t)style};
}

static inline uint32_t glyph_code_point(struct glyph glyph)
{
    return glyph.bits >> 11;
}

static inline int glyph_style(struct glyph glyph)
{
    return (int)(glyph.bits & STYLE_MAX);
}

static inline bool glyph_equal(struct glyph a, struct glyph b)
{
    return a.bits == b.bits;
}

#define GLYPH_BLANK glyph_make(' ', 0)

/* The glyphs that a floor may have. None passes for anything else, and all are '.' in ASCII. */
struct flooring_glyph {
    const char *name;
    uint32_t code_point;
};
enum { FLOORING_GLYPH_COUNT = 6 };
extern const struct flooring_glyph flooring_glyphs[FLOORING_GLYPH_COUNT];

/* What stands for a character on a terminal without UTF-8; '?' when nothing does. */
char glyph_ascii(uint32_t code_point);
