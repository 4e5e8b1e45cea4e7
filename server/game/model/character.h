/* A hero's body or a monster. Whatever can befall either is written once, against this. */
#pragma once

#include "game/model/item.h"
#include "game/model/monster_kinds.h"

enum { MONSTER_ROUTE_SIZE = 56, CHARACTER_MOST_LEVEL = 99, MOST_MONSTERS = 1000 };
enum { TITLE_SIZE = 32 };

/* States that a character is in for some turns. */
enum condition {
    CONDITION_PARALYSED, /* Asleep, frozen, fainted or held. */
    CONDITION_CONFUSED,
    CONDITION_BLIND,
    CONDITION_HALLUCINATING,
    CONDITION_HASTED,
    CONDITION_SLOWED,
    CONDITION_STUCK,
    CONDITION_LEVITATING,
    CONDITION_HULK,
    CONDITION_INVISIBLE,
    CONDITION_SEEING_INVISIBLE,
    CONDITION_DETECTING,
    CONDITION_CONFUSING_TOUCH,
    CONDITION_BURNING,
    CONDITION_COUNT
};

/* As a number of turns: it never runs out. */
enum { FOREVER = INT16_MAX };

struct condition_kind {
    const char *name;  /* Also describes a monster that has it. */
    const char *label; /* On the status line; NULL if that would give an unknown potion away. */
    int style;
    const char *farewell; /* Said when the hero's ends. */
    bool alters_sight;
    unsigned cancels; /* A set of conditions: given to one who has such a one, it only ends that. */
};
extern const struct condition_kind condition_kinds[CONDITION_COUNT];

/* What only a monster has. */
struct monster_ai {
    bool aggressive;
    bool hunting;    /* Aggressive, at any distance. */
    bool cancelled;  /* It has lost its powers. */
    bool in_view;    /* It showed on the map when the last action ended. */
    bool noticed;    /* It has shown at some time. */
    bool unsure;     /* But only to a hallucinating hero. */
    bool remembered; /* It was seen where it is, and cannot have moved. */
    bool felt;       /* It has been touched, and since then has neither moved nor been left. */
    bool felt_blow;  /* In a fight. */
    bool wound_up;   /* It has given the warning that comes before its blow. */
    bool posing;     /* It is drawn as an item of category `pose`. */
    bool has_gazed;
    bool left_door;          /* Its last step was out of a door. */
    seat_set seen_by;        /* In a party: those for whom it is `in_view`. */
    seat_set moved;          /* Those who have spent a turn since it acted. */
    seat_set foes;           /* Those who must keep to its pace, though out of its reach. */
    enum direction heading;  /* Of its last step. */
    int inertia, aggression; /* In percent. */
    int grip;                /* Hits made since it took hold of the hero. */
    enum category pose;
    bool is_wading; /* It loses its next action. */
    unsigned habits;
    int pack_number; /* The same, and not 0, for those that are roused together. */
    struct point post;
    enum monster_id summons;
    int summons_left;
    char title[TITLE_SIZE]; /* Empty but for a boss, as a hero's ghost is too. */
    int enemy;              /* Which hero provoked it last, and so is behind whatever now befalls it. */

    int quarry; /* Which hero it is up against. */
    /* A hunter far from the hero plans some steps at once, or gives up for a while if there is no way. */
    int lost_turns;
    int route_length;
    uint8_t route[MONSTER_ROUTE_SIZE]; /* Directions, the next one last. */
};

struct character {
    enum monster_id kind; /* Or KIND_HERO. */
    struct point at;
    bool gone;                           /* Dead or vanished, and to be freed when the key ends. */
    int16_t conditions[CONDITION_COUNT]; /* Turns left. */
    struct monster_ai ai;
    int hit_points, max_hit_points;
    int level;
    int turns;                /* In a party, where each keeps its own time. */
    int armour, damage_bonus; /* Of its own body, without gear. */
    int64_t gold;
    struct item_list pack;
};

static inline bool is_hero(const struct character *who)
{
    return who->kind == KIND_HERO;
}

static inline bool character_is(const struct character *who, enum condition condition)
{
    return who->conditions[condition] > 0;
}

/* The most actions that it has in a turn. */
static inline int character_speed(const struct character *who)
{
    return character_is(who, CONDITION_HASTED) ? 2 : 1;
}

/* By a scroll, until it is attacked. */
static inline bool character_is_held(const struct character *who)
{
    return who->conditions[CONDITION_PARALYSED] == FOREVER;
}

/* A bit for each that it has. */
unsigned conditions_of(const struct character *who);

static inline bool monster_is_boss(const struct character *monster)
{
    return monster->ai.title[0] != '\0';
}

/* Cancellation takes away those that are magic. */
bool monster_has_habit(const struct character *monster, enum habit habit);
/* Clear of the floor, and so of water, chasms and fire. */
bool character_is_aloft(const struct character *who);
bool character_is_fireproof(const struct character *who);
/* As it truly is: "a bat", or a boss's name. */
struct phrase monster_true_name(const struct character *monster);

bool monster_kind_find(const char *name, enum monster_id *kind);
/* None, once it is cancelled. */
const struct powers *monster_powers(const struct character *monster);
/* The item that it passes for while it poses. */
struct item monster_pose(const struct character *monster);
bool monster_is_invisible(const struct character *monster);
