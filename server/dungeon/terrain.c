#include "dungeon/terrain.h"

#include "common/geometry.h"

#define WALL(title, glyph, one, other)                                                                                 \
    {                                                                                                                  \
        title, "a wall", .code_point = (glyph), .style = COLOUR_BROWN, .arms = 1 << (one) | 1 << (other),              \
                         .opaque = true                                                                                \
    }
#define LOCK(metal, article, colour)                                                                                   \
    {                                                                                                                  \
        metal, article " " metal " door", "Locked. It opens for whoever brings the " metal " key of this level.",      \
            metal " key", GLYPH_LOCK, colour, .opaque = true                                                           \
    }

/* clang-format off */
const struct terrain_kind terrain_kinds[TERRAIN_COUNT] = {
    [TERRAIN_ROCK] = {"rock", "solid rock", .code_point = ' ', .opaque = true},
    [TERRAIN_FLOOR] = {
        "floor", "bare floor", .code_point = GLYPH_FLOOR, .style = COLOUR_GREY, .walkable = true, .holds_items = true,
    },
    [TERRAIN_HALLWAY] = {
        "hallway", "a hallway", .code_point = GLYPH_HALLWAY, .style = COLOUR_WHITE,
        .walkable = true, .holds_items = true,
    },
    [TERRAIN_DOOR] = {"door", "a doorway", .code_point = GLYPH_DOOR, .style = COLOUR_BROWN, .walkable = true},
    [TERRAIN_STAIRS] = {
        "stairs", "the stairs", .code_point = GLYPH_STAIRS, .style = STYLE_ON(COLOUR_GREEN), .walkable = true,
    },
    [TERRAIN_TRAP] = {"trap", "a trap", .code_point = GLYPH_TRAP, .style = COLOUR_BROWN, .walkable = true},
    [TERRAIN_WALL_HORIZONTAL] = WALL("horizontal wall", GLYPH_WALL_HORIZONTAL, EAST, WEST),
    [TERRAIN_WALL_VERTICAL] = WALL("vertical wall", GLYPH_WALL_VERTICAL, NORTH, SOUTH),
    [TERRAIN_WALL_NORTHWEST] = WALL("northwest corner", GLYPH_WALL_NORTHWEST, EAST, SOUTH),
    [TERRAIN_WALL_NORTHEAST] = WALL("northeast corner", GLYPH_WALL_NORTHEAST, WEST, SOUTH),
    [TERRAIN_WALL_SOUTHWEST] = WALL("southwest corner", GLYPH_WALL_SOUTHWEST, EAST, NORTH),
    [TERRAIN_WALL_SOUTHEAST] = WALL("southeast corner", GLYPH_WALL_SOUTHEAST, WEST, NORTH),
    [TERRAIN_PILLAR] = {
        "pillar", "a pillar", "It stops sight, missiles and bolts. Keep it between you and an archer.",
        .code_point = GLYPH_PILLAR, .style = COLOUR_WHITE, .opaque = true, .strewn = STREWN_SINGLY,
    },
    [TERRAIN_WATER] = {
        "water", "deep water", "A step into it takes two turns, for all who do not fly or swim. It puts out fire.",
        .code_point = GLYPH_WATER, .style = COLOUR_BRIGHT_BLUE,
        .walkable = true, .holds_items = true, .slows = true, .strewn = STREWN_IN_PATCHES,
    },
    [TERRAIN_GRASS] = {
        "grass", "tall grass", "Nobody can see past it, though missiles fly through. It burns fast.",
        .code_point = '"', .style = COLOUR_GREEN,
        .walkable = true, .opaque = true, .holds_items = true, .burns = true, .strewn = STREWN_IN_PATCHES,
    },
    [TERRAIN_CHASM] = {
        "chasm", "a chasm", "A hard fall to the next level. Missiles cross it, and the confused stumble in.",
        .code_point = GLYPH_CHASM, .style = COLOUR_BLUE, .walkable = true, .drops = true, .strewn = STREWN_IN_PATCHES,
    },
    [TERRAIN_BRAZIER] = {
        "brazier", "a brazier", "It lights the dark around it. Walk into it to spill its coals on whatever is beyond.",
        .code_point = GLYPH_BRAZIER, .style = COLOUR_YELLOW, .glow = 4, .strewn = STREWN_SINGLY,
    },
    [TERRAIN_FIRE] = {
        "fire", "fire", "It sets alight whoever is in it, and spreads through grass. Monsters keep out of it.",
        .code_point = GLYPH_FIRE, .style = COLOUR_BRIGHT_RED, .walkable = true, .scorches = true, .glow = 1,
    },
    [TERRAIN_SIGN] = {"sign", "a sign", .code_point = GLYPH_SIGN, .style = COLOUR_BRIGHT_CYAN, .walkable = true},
    [TERRAIN_GRAVE] = {
        "grave", "a grave", "A hero of another game died here. Stand on it and press , to read the stone.",
        .code_point = GLYPH_GRAVE, .style = COLOUR_BRIGHT_CYAN, .walkable = true,
    },
    [TERRAIN_IRON_LOCK] = LOCK("iron", "an", COLOUR_WHITE),
    [TERRAIN_BRASS_LOCK] = LOCK("brass", "a", COLOUR_YELLOW),
    [TERRAIN_JADE_LOCK] = LOCK("jade", "a", COLOUR_BRIGHT_GREEN),
    [TERRAIN_RUBY_LOCK] = LOCK("ruby", "a", COLOUR_BRIGHT_RED),
};
/* clang-format on */
