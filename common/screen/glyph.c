#include "common/screen/glyph.h"

const struct flooring_glyph flooring_glyphs[FLOORING_GLYPH_COUNT] = {
    {"dots", GLYPH_FLOOR}, /* · */
    {"pebbles", 0x2219},   /* ∙ */
    {"bubbles", 0x00b0},   /* ° */
    {"ripples", 0x223c},   /* ∼ */
    {"gravel", 0x2026},    /* … */
    {"moss", 0x00a8},      /* ¨ */
};

char glyph_ascii(uint32_t code_point)
{
    if (code_point >= ' ' && code_point <= '~')
        return (char)code_point;
    switch (code_point) {
    case GLYPH_HALLWAY: return '#';
    case GLYPH_DOOR: return '+';
    case GLYPH_WALL_T_EAST:
    case GLYPH_WALL_T_WEST:
    case GLYPH_WALL_VERTICAL: return '|';
    case GLYPH_WALL_T_NORTH:
    case GLYPH_WALL_T_SOUTH:
    case GLYPH_WALL_HORIZONTAL:
    case GLYPH_WALL_NORTHWEST:
    case GLYPH_WALL_NORTHEAST:
    case GLYPH_WALL_SOUTHWEST:
    case GLYPH_WALL_SOUTHEAST: return '-';
    case GLYPH_STAIRS: return '%';
    case GLYPH_TRAP: return '^';
    case GLYPH_PILLAR: return '0';
    case GLYPH_WATER: return '~';
    case GLYPH_CHASM: return '_';
    case GLYPH_BRAZIER: return '$';
    case GLYPH_FIRE: return '{';
    case GLYPH_LOCK: return '8';
    case GLYPH_SIGN: return '}';
    case GLYPH_GRAVE: return '\\';
    default: break;
    }
    for (int i = 0; i < FLOORING_GLYPH_COUNT; i++)
        if (flooring_glyphs[i].code_point == code_point)
            return '.';
    return '?';
}
