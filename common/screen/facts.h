/* What a Screen states for programs and sidebars, so that nobody has to read it out of the text or the map.
 *
 * Rows are compared as bytes, so each is zeroed before it is filled. All text is plain. */
#pragma once

#include <stddef.h>

#include "common/chord.h"
#include "common/geometry.h"
#include "common/screen/glyph.h"
#include "common/text.h"

enum { FACT_WORD_SIZE = 24, FACT_NAME_SIZE = 72, FACT_MOST_ROWS = 64 };

/* A Screen has them if `max_hp` is not 0. */
struct vitals {
    int64_t gold;
    int hp, max_hp;
    int food; /* Percent of a full stomach. */
    int depth, strength, max_strength, armour, level, experience;
    char conditions[164]; /* Words, with a space between them. */
};

/* How a member of a row is called and typed on the wire. */
enum fact_type { FACT_INT, FACT_INT64, FACT_BOOL, FACT_TEXT, FACT_WORDS, FACT_GLYPH, FACT_STYLE, FACT_KEY, FACT_MODS };
struct fact_member {
    const char *name;
    enum fact_type type;
    size_t offset, size;
};
#define FACT_MEMBER(row, member, type)                                                                                 \
    {                                                                                                                  \
#member, type, offsetof(struct row, member), sizeof((struct row *)0)->member                                   \
    }

enum { VITALS_MEMBER_COUNT = 11 };
extern const struct fact_member vitals_members[VITALS_MEMBER_COUNT];

enum threat { THREAT_UNKNOWN, THREAT_SLIGHT, THREAT_REAL, THREAT_GRAVE, THREAT_DEADLY };

struct monster_fact {
    struct point at;
    struct glyph glyph;
    int health; /* Percent, or 0 if it is not known. */
    int threat;
    char name[FACT_WORD_SIZE + 8];
    char mood[FACT_WORD_SIZE - 8];
};

/* An item, the stairs, or whatever else is worth going back to or keeping away from. */
struct place_fact {
    struct point at;
    struct glyph glyph;
    char name[FACT_NAME_SIZE - 16];
    char category[FACT_WORD_SIZE - 12];
};

struct item_fact {
    struct glyph glyph;
    int count;
    int plus, damage_plus, charges; /* As far as they are known. */
    bool identified, cursed, rustproof;
    char letter[2];
    char name[FACT_NAME_SIZE];
    char category[FACT_WORD_SIZE - 12];
    char kind[FACT_WORD_SIZE]; /* Empty until it is known. */
    char use[FACT_WORD_SIZE - 12];
};

/* Another hero of the party. */
struct friend_fact {
    struct glyph glyph;
    int seat;
    int hp, max_hp;
    char name[NAME_SIZE];
    char state[FACT_WORD_SIZE - 12]; /* Empty for one who is on the map and free to move. */
};

/* A key that means something now. */
struct choice {
    struct chord chord;
    int line; /* Of the panel, counted from 1; 0 if no line stands for it. */
    char label[FACT_NAME_SIZE - 24];
};

enum fact_list { FACT_MONSTERS, FACT_PLACES, FACT_PACK, FACT_CHOICES, FACT_FRIENDS, FACT_LIST_COUNT };

struct fact_rows {
    union {
        void *rows;
        const struct monster_fact *monsters;
        const struct place_fact *places;
        const struct item_fact *items;
        const struct choice *choices;
        const struct friend_fact *friends;
    };
    int count;
};

extern const size_t fact_row_sizes[FACT_LIST_COUNT];

/* Zeroed is none. */
struct facts {
    struct vitals vitals;
    struct fact_rows lists[FACT_LIST_COUNT];
};

/* Copies the rows. Returns whether they differ from those that were there. */
bool fact_rows_set(struct fact_rows *list, enum fact_list which, const void *rows, int count);
bool facts_equal(const struct facts *a, const struct facts *b);
void facts_free(struct facts *facts);

bool vitals_have(const struct vitals *vitals, const char *condition);

/* Choices while they are being gathered. Start with `count` at 0. */
struct choices {
    int count;
    struct choice rows[FACT_MOST_ROWS];
};

/* One past the last that fits is left out. */
void choices_add(struct choices *choices, struct chord chord, int line, const char *label);
