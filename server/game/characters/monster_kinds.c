#include "game/characters/monster_kinds.h"

#include <strings.h>

#include "game/characters/powers.h"
#include "game/state.h"

/* clang-format off */
const struct monster_kind monster_kinds[MONSTER_KIND_COUNT] = {
    [MONSTER_AQUATOR] = {
        .name = "aquator", .letter = 'A', .colour = COLOUR_BRIGHT_BLUE, .depths = {9, 18},
        .level = 5, .armour = 8, .attacks = {{0, 1}, {0, 1}}, .experience = 20,
        .inertia = 35, .aggression = 67,
        .powers = {.on_hit = power_rust},
        .blow = "drenches you", .about = "Its touch rusts armour.",
    },
    [MONSTER_BAT] = {
        .name = "bat", .letter = 'B', .colour = COLOUR_BROWN, .depths = {1, 8},
        .level = 1, .armour = 7, .attacks = {{1, 2}}, .experience = 1,
        .inertia = 10, .aggression = 0, .always_confused = true,
        .powers = {.flies = true},
        .blow = "nips you", .about = "It flits about, fast and aimless.",
    },
    [MONSTER_CENTAUR] = {
        .name = "centaur", .letter = 'C', .colour = COLOUR_YELLOW, .depths = {7, 16},
        .level = 4, .armour = 6, .attacks = {{1, 2}, {1, 5}, {1, 5}}, .experience = 17,
        .carry = 15, .inertia = 35, .aggression = 0,
        .blow = "kicks you", .about = "Peaceable, until it is not.",
    },
    [MONSTER_DRAGON] = {
        .name = "dragon", .letter = 'D', .colour = COLOUR_BRIGHT_RED, .depths = {22, 26},
        .level = 10, .armour = 11, .attacks = {{1, 8}, {1, 8}, {3, 10}}, .experience = 5000,
        .carry = 100, .inertia = 90, .aggression = 67, .never_wanders = true,
        .powers = {.fireproof = true, .shoot = power_breathe_fire},
        .blow = "mauls you", .about = "It breathes fire along straight lines.",
    },
    [MONSTER_EMU] = {
        .name = "emu", .letter = 'E', .colour = COLOUR_GREY, .depths = {1, 7},
        .level = 1, .armour = 3, .attacks = {{1, 2}}, .experience = 2,
        .inertia = 35, .aggression = 67,
        .blow = "pecks you", .about = "A tall bird with a short temper.",
    },
    [MONSTER_FLYTRAP] = {
        .name = "flytrap", .letter = 'F', .colour = COLOUR_BRIGHT_GREEN, .depths = {12, 21},
        .level = 8, .armour = 7, .attacks = {{0, 1}}, .experience = 80,
        .inertia = 100, .aggression = 67, .never_wanders = true, .never_moves = true,
        .powers = {.on_hit = power_grip, .each_turn = power_squeeze},
        .blow = "clamps on you", .about = "Rooted, and it never lets go.",
    },
    [MONSTER_GRIFFIN] = {
        .name = "griffin", .letter = 'G', .colour = COLOUR_YELLOW, .depths = {20, 26},
        .level = 13, .armour = 8, .attacks = {{4, 3}, {3, 5}}, .experience = 2000,
        .carry = 20, .inertia = 45, .aggression = 67,
        .powers = {.flies = true, .regenerates = true},
        .blow = "rakes you", .about = "Swift, savage and quick to heal.",
    },
    [MONSTER_HOBGOBLIN] = {
        .name = "hobgoblin", .letter = 'H', .colour = COLOUR_BRIGHT_RED, .depths = {2, 10},
        .level = 1, .armour = 5, .attacks = {{1, 8}}, .experience = 3,
        .inertia = 45, .aggression = 67,
        .blow = "clubs you", .about = "It hits hard for its size.",
    },
    [MONSTER_ICE_MONSTER] = {
        .name = "ice monster", .letter = 'I', .colour = COLOUR_BRIGHT_CYAN, .depths = {2, 11},
        .level = 1, .armour = 1, .attacks = {{1, 2}}, .experience = 5,
        .inertia = 90, .aggression = 20, .never_wanders = true,
        .powers = {.shoot = power_shoot_ice, .on_hit = power_freeze},
        .blow = "chills you", .about = "It freezes by touch, or from afar.",
    },
    [MONSTER_JABBERWOCK] = {
        .name = "jabberwock", .letter = 'J', .colour = COLOUR_BRIGHT_MAGENTA, .depths = {21, 26},
        .level = 15, .armour = 4, .attacks = {{2, 12}, {2, 4}}, .experience = 3000,
        .carry = 70, .inertia = 75, .aggression = 0,
        .blow = "savages you", .about = "Best left to its own thoughts.",
    },
    [MONSTER_KESTREL] = {
        .name = "kestrel", .letter = 'K', .colour = COLOUR_CYAN, .depths = {1, 6},
        .level = 1, .armour = 3, .attacks = {{1, 3}}, .experience = 1,
        .inertia = 20, .aggression = 67,
        .powers = {.flies = true},
        .blow = "claws you", .about = "It flies faster than you run.",
    },
    [MONSTER_LEPRECHAUN] = {
        .name = "leprechaun", .letter = 'L', .colour = COLOUR_BRIGHT_GREEN, .depths = {6, 15},
        .level = 3, .armour = 2, .attacks = {{1, 1}}, .experience = 10,
        .inertia = 75, .aggression = 0, .never_wanders = true,
        .powers = {.on_hit = power_steal_gold, .on_death = power_spill_gold},
        .blow = "jostles you", .about = "It steals gold, and has plenty.",
    },
    [MONSTER_MEDUSA] = {
        .name = "medusa", .letter = 'M', .colour = COLOUR_GREEN, .depths = {18, 26},
        .level = 8, .armour = 8, .attacks = {{3, 4}, {3, 4}, {2, 5}}, .experience = 200,
        .carry = 40, .inertia = 45, .aggression = 67,
        .powers = {.each_turn = power_gaze},
        .blow = "lashes you", .about = "Her gaze confuses.",
    },
    [MONSTER_NYMPH] = {
        .name = "nymph", .letter = 'N', .colour = COLOUR_BRIGHT_MAGENTA, .depths = {10, 19},
        .level = 3, .armour = 1, .attacks = {{0, 1}}, .experience = 37,
        .carry = 100, .inertia = 75, .aggression = 0, .never_wanders = true,
        .powers = {.on_hit = power_steal_magic},
        .blow = "brushes past you", .about = "She steals magic.",
    },
    [MONSTER_ORC] = {
        .name = "orc", .letter = 'O', .colour = COLOUR_GREEN, .depths = {4, 13},
        .level = 1, .armour = 4, .attacks = {{1, 8}}, .experience = 5,
        .carry = 15, .inertia = 35, .aggression = 0,
        .powers = {.each_turn = power_watch_gold, .errand = power_seek_gold},
        .blow = "hacks at you", .about = "It runs to gold and guards it.",
    },
    [MONSTER_PHANTOM] = {
        .name = "phantom", .letter = 'P', .colour = COLOUR_GREY, .depths = {15, 24},
        .level = 8, .armour = 7, .attacks = {{4, 4}}, .experience = 120,
        .inertia = 35, .aggression = 0,
        .powers = {.invisible = true, .erratic_percent = 20},
        .blow = "batters you", .about = "Unseen by ordinary eyes.",
    },
    [MONSTER_QUAGGA] = {
        .name = "quagga", .letter = 'Q', .colour = COLOUR_WHITE, .depths = {8, 17},
        .level = 3, .armour = 7, .attacks = {{1, 5}, {1, 5}}, .experience = 15,
        .inertia = 35, .aggression = 67,
        .blow = "tramples you", .about = "Half the stripes, twice the spite.",
    },
    [MONSTER_RATTLESNAKE] = {
        .name = "rattlesnake", .letter = 'R', .colour = COLOUR_RED, .depths = {3, 12},
        .level = 2, .armour = 7, .attacks = {{1, 6}}, .experience = 9,
        .inertia = 45, .aggression = 67,
        .powers = {.on_hit = power_poison},
        .blow = "bites you", .about = "Its venom saps strength.",
    },
    [MONSTER_SNAKE] = {
        .name = "snake", .letter = 'S', .colour = COLOUR_GREEN, .depths = {1, 9},
        .level = 1, .armour = 3, .attacks = {{1, 3}}, .experience = 2,
        .inertia = 35, .aggression = 67,
        .blow = "bites you", .about = "Cross, but not venomous.",
    },
    [MONSTER_TROLL] = {
        .name = "troll", .letter = 'T', .colour = COLOUR_BROWN, .depths = {13, 22},
        .level = 6, .armour = 6, .attacks = {{1, 8}, {1, 8}, {2, 6}}, .experience = 120,
        .carry = 50, .inertia = 45, .aggression = 67,
        .powers = {.regenerates = true},
        .blow = "pounds you", .about = "Its wounds close as you watch.",
    },
    [MONSTER_BLACK_UNICORN] = {
        .name = "black unicorn", .letter = 'U', .colour = COLOUR_MAGENTA, .depths = {17, 26},
        .level = 7, .armour = 12, .attacks = {{1, 9}, {1, 9}, {2, 9}}, .experience = 190,
        .inertia = 35, .aggression = 67,
        .blow = "gores you", .about = "Hard to hit, and harder to stop.",
    },
    [MONSTER_VAMPIRE] = {
        .name = "vampire", .letter = 'V', .colour = COLOUR_RED, .depths = {19, 26},
        .level = 8, .armour = 9, .attacks = {{1, 10}}, .experience = 350,
        .carry = 20, .inertia = 35, .aggression = 67,
        .powers = {.regenerates = true, .on_hit = power_drain_blood},
        .blow = "bites you", .about = "What it drinks does not grow back.",
    },
    [MONSTER_WRAITH] = {
        .name = "wraith", .letter = 'W', .colour = COLOUR_CYAN, .depths = {14, 23},
        .level = 5, .armour = 6, .attacks = {{1, 6}}, .experience = 55,
        .inertia = 35, .aggression = 0,
        .powers = {.on_hit = power_drain_level},
        .blow = "reaches into you", .about = "Its touch drains experience.",
    },
    [MONSTER_XEROC] = {
        .name = "xeroc", .letter = 'X', .colour = COLOUR_YELLOW, .depths = {16, 25},
        .level = 7, .armour = 3, .attacks = {{4, 4}}, .experience = 100,
        .carry = 30, .inertia = 100, .aggression = 0, .never_wanders = true,
        .powers = {.poses = true},
        .blow = "chews on you", .about = "It passes for treasure.",
    },
    [MONSTER_YETI] = {
        .name = "yeti", .letter = 'Y', .colour = COLOUR_WHITE, .depths = {11, 20},
        .level = 4, .armour = 4, .attacks = {{1, 6}, {1, 6}}, .experience = 50,
        .carry = 30, .inertia = 35, .aggression = 0,
        .blow = "cuffs you", .about = "Shy, shaggy and strong.",
    },
    [MONSTER_ZOMBIE] = {
        .name = "zombie", .letter = 'Z', .colour = COLOUR_GREY, .depths = {5, 14},
        .level = 2, .armour = 2, .attacks = {{1, 8}}, .experience = 6,
        .inertia = 45, .aggression = 67,
        .blow = "thumps you", .about = "Slow of wit and heavy of hand.",
    },
};
/* clang-format on */

bool monster_kind_find(const char *name, enum monster_id *kind)
{
    for (enum monster_id id = 0; id < MONSTER_KIND_COUNT; id++)
        if (strcasecmp(monster_kinds[id].name, name) == 0) {
            *kind = id;
            return true;
        }
    return false;
}

enum monster_id monster_random_kind(struct rng *rng, int depth, bool wandering)
{
    depth = int_min(depth, DUNGEON_DEPTH);
    int fits[MONSTER_KIND_COUNT];
    for (int id = 0; id < MONSTER_KIND_COUNT; id++) {
        const struct monster_kind *kind = &monster_kinds[id];
        fits[id] = depth >= kind->depths.least && depth <= kind->depths.most && !(wandering && kind->never_wanders);
    }
    return (enum monster_id)dice_weighted(rng, fits, MONSTER_KIND_COUNT);
}
