/* All that belongs to one hero. A rule is handed the hero whom it concerns, so that a game can hold several. */
#pragma once

#include "common/screen/screen.h"
#include "game/model/character.h"
#include "game/model/command.h"

enum { HERO_LEAST_STRENGTH = 3, HERO_MOST_STRENGTH = 31, HERO_MOST_LEVEL = 21, HERO_MOST_EXPERIENCE = 99999999 };
enum { PACK_SIZE = 26, STOMACH_AT_START = 1300, STOMACH_SIZE = 2000, MOST_TURNS_OF_A_KEY = 255 };

enum slot { SLOT_WEAPON, SLOT_ARMOUR, SLOT_LEFT_HAND, SLOT_RIGHT_HAND, SLOT_COUNT };
enum hunger { HUNGER_FED, HUNGER_HUNGRY, HUNGER_WEAK, HUNGER_FAINT, HUNGER_COUNT };

/* Where a hero is. Only in a party is it ever anywhere but on the map. */
enum presence { PRESENCE_ON_MAP, PRESENCE_AWAY, PRESENCE_ON_STAIRS, PRESENCE_FALLEN, PRESENCE_COUNT };

/* What one key did to a hero: the rules write it and the view reads it. The next key starts it afresh. */
struct key_notes {
    enum game_reply reply;
    int turns;
    bool is_own; /* It was not a friend's. */
    bool has_acted;
    unsigned conditions; /* As the turn began. */
    bool is_cautious;    /* As the chord was. */

    /* For commands that take many turns. */
    bool disturbed;
    bool relieved; /* A condition has ended. */
    bool sighted;  /* Something new came into view, at `sighting`. */
    struct point sighting;
    const struct character *foe; /* The monster being fought, or NULL. */
    bool foe_is_acting;

    bool input_stale;
    int new_messages;
    struct trail_mark *trail;
    int trail_length;
    const char *milestone;
};

struct hero {
    struct character body;       /* First, for hero_of. Its pack is kept in the order of its letters. */
    char equipment[SLOT_COUNT];  /* Pack letters, or 0. */
    char other_weapon;           /* The letter of the one wielded before, or 0. */
    int strength, peak_strength; /* Without rings. */
    int experience;
    int stomach;
    int quiet_turns;   /* Since the last blow, or the last healing. */
    int actions_taken; /* In this turn: 1 when a hasted hero has another to come. */
    enum presence presence;
    /* In a party. */
    seat_set awaits;  /* Those who must move before this hero can again. */
    bool is_awaited;  /* As party_awaited has it, when a key ends. */
    bool stands_by;   /* Rests through the rounds of a fight. */
    bool owes_round;  /* Went away after a move that the monsters had yet to answer. */
    int actions_owed; /* Of a long deed, which each take a round. */
    int passes;       /* Since the last key. */
    int watches;      /* The seat that is followed from off the map. */
    bool got_amulet, has_eaten;
    int fed_depth; /* The highest level on which the Amulet has fed the hero, or 0. */
    uint16_t kills[MONSTER_KIND_COUNT];
    struct timeline timeline;

    unsigned options;
    unsigned hints;      /* A bit for each that is yet to be given. */
    uint32_t alarm_step; /* The last step that showed something the player must get to see. */
    struct input input;
    struct key_notes this_key;
    struct ending ending; /* One who has fallen has only its cause. */
    char name[NAME_SIZE];
    struct message_log log;
};

/* NULL for a monster. */
static inline struct hero *hero_of(const struct character *who)
{
    return is_hero(who) ? (struct hero *)who : NULL;
}

static inline bool hero_has_ended(const struct hero *hero)
{
    return hero->ending.outcome != OUTCOME_NONE;
}

/* Whether nothing more can be done by the hero, or to them, for now. */
static inline bool hero_is_out(const struct hero *hero)
{
    return hero_has_ended(hero) || hero->presence != PRESENCE_ON_MAP;
}

/* The command whose order is being put together, or carried out. */
static inline const struct game_command *hero_command(const struct hero *hero)
{
    return &game_commands[hero->input.order.command];
}

int hero_health_percent(const struct hero *hero);
/* Under a third of full health. */
bool hero_is_in_peril(const struct hero *hero);
/* In peril, and the player has not turned caution off. */
bool hero_calls_for_caution(const struct hero *hero);
/* Hurt, or in a condition that will pass. Only those on the status line count, since the rest may be secret. */
bool hero_needs_rest(const struct hero *hero);
/* With rings. */
int hero_strength(const struct hero *hero);
enum hunger hero_hunger(const struct hero *hero);
int hero_kills(const struct hero *hero);
/* What the next level takes; 0 at the last. */
int hero_next_experience(const struct hero *hero);
extern const int hero_experience_for_level[HERO_MOST_LEVEL + 1];
/* With gear. */
int character_armour(const struct character *who);

/* NULL if nothing has that letter. */
struct item *pack_find(const struct hero *hero, char letter);
struct item *pack_find_chord(const struct hero *hero, struct chord chord);
/* The item that the order names. */
struct item *pack_chosen(const struct hero *hero);
/* The first of that category, or NULL. */
struct item *pack_first_of(const struct hero *hero, enum category category);
bool pack_has_amulet(const struct hero *hero);
/* The stack in the pack that it would join, or NULL. */
struct item *pack_stack_for(const struct hero *hero, const struct item *item);
bool pack_has_room_for(const struct hero *hero, const struct item *item);
/* SLOT_COUNT if it is not in use. */
enum slot pack_slot_of(const struct hero *hero, const struct item *item);

static inline struct item *pack_equipped(const struct hero *hero, enum slot slot)
{
    return hero->equipment[slot] ? pack_find(hero, hero->equipment[slot]) : NULL;
}

bool ring_is_worn(const struct hero *hero, enum ring_id kind);
/* The pluses of those of that kind that are worn. */
int ring_bonus(const struct hero *hero, enum ring_id kind);

void hero_set_mode(struct hero *hero, enum mode mode);
void hero_note_trail(struct hero *hero, struct point at, struct glyph glyph);
/* Stops whatever is being repeated, unless this is the doing of the foe that the hero means to fight. */
void hero_note_attack(struct hero *hero);
/* Notes the first new thing to come into view. */
void hero_note_sighting(struct hero *hero, struct point at);
