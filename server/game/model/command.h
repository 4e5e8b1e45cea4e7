/* Commands, and the prompts that put an order for one together. Their table is in commands/commands.c: keys are
 * looked up in it, and the help, the guide and the manual page are made from it. */
#pragma once

#include "common/chord.h"
#include "game/model/item.h"
#include "game/model/public.h"

enum command_id {
    COMMAND_NONE,
    COMMAND_STEP,
    COMMAND_RUN,
    COMMAND_GO,
    COMMAND_MOVE,
    COMMAND_EXPLORE,
    COMMAND_TRAVEL,
    COMMAND_GO_TO_PLACE,
    COMMAND_POINT,
    COMMAND_DESCEND,
    COMMAND_ASCEND,
    COMMAND_ENGAGE,
    COMMAND_FIGHT,
    COMMAND_FIRE,
    COMMAND_SEARCH,
    COMMAND_REST,
    COMMAND_RECOVER,
    COMMAND_TIMES,
    COMMAND_AGAIN,
    COMMAND_INVENTORY,
    COMMAND_PICK_UP,
    COMMAND_READ_STONE,
    COMMAND_DROP,
    COMMAND_EAT,
    COMMAND_QUAFF,
    COMMAND_READ,
    COMMAND_THROW,
    COMMAND_ZAP,
    COMMAND_WIELD,
    COMMAND_SWAP,
    COMMAND_WEAR,
    COMMAND_TAKE_OFF,
    COMMAND_PUT_ON,
    COMMAND_REMOVE,
    COMMAND_CALL,
    COMMAND_GIVE,
    COMMAND_MARK,
    COMMAND_RAISE,
    COMMAND_HELP,
    COMMAND_MENU,
    COMMAND_LOOK,
    COMMAND_SHEET,
    COMMAND_EXPLAIN,
    COMMAND_NAME_TRAP,
    COMMAND_DISCOVERIES,
    COMMAND_MESSAGES,
    COMMAND_OPTIONS,
    COMMAND_CHAT,
    COMMAND_AUDIENCE,
    COMMAND_SAVE,
    COMMAND_QUIT,
    COMMAND_WIZARD_MENU,
    COMMAND_DEVELOPER_MODE,
    COMMAND_HULK_MODE,
    COMMAND_NEW_LEVEL,
    COMMAND_GO_TO_DEPTH,
    COMMAND_CREATE_ITEM,
    COMMAND_CREATE_MONSTER,
    COMMAND_IDENTIFY_PACK,
    COMMAND_TELEPORT,
    COMMAND_GAIN_LEVEL,
    COMMAND_COUNT
};

enum command_group {
    GROUP_MOVING,
    GROUP_ACTING,
    GROUP_ITEMS,
    GROUP_PARTY,
    GROUP_KNOWING,
    GROUP_GAME,
    GROUP_WIZARD,
    GROUP_COUNT
};
extern const char *const command_group_titles[GROUP_COUNT];

/* What the next key will be taken as. */
enum mode {
    MODE_COMMAND,
    MODE_COUNT_DIGITS,
    MODE_ITEM,
    MODE_SECOND_ITEM, /* For the scroll that the order names to work on. */
    MODE_ITEM_ACTION, /* What to do with the item that the order names. */
    MODE_DIRECTION,
    MODE_AIM,  /* A direction, or a monster that lies in one. */
    MODE_SPOT, /* A place on the map. */
    MODE_TEXT,
    MODE_CONFIRM,
    MODE_KEY, /* Any one key, which closes a panel or is given to the command. */
    MODE_ENDING,
    MODE_COUNT
};

/* A command, with the answers to its questions. */
struct game_order {
    enum command_id command;
    int count; /* 0 if none was typed. */
    char letter;
    enum direction direction;
    struct point spot;
};

enum { COMMAND_MOST_CHORDS = 2, INPUT_TEXT_SIZE = 32 };

/* Why a command stopped short. Given again, it goes on. */
enum warning {
    WARNING_TRAP = 1,
    WARNING_PERIL = 2,
    WARNING_EXPLORED = 4,
    WARNING_AMULET = 8,
    WARNING_JAWS = 16,
    WARNING_FIRE = 32,
    WARNING_CHASM = 64,
    WARNING_BRAZIER = 128,
    WARNING_SHOT_AT = 256,
    WARNING_FRIENDS = 512
};

struct input {
    enum mode mode;
    struct game_order order;      /* The one that is being put together. */
    struct game_order last_order; /* For the command that repeats it. */
    unsigned warnings;            /* Those given since the hero last acted. */
    char text[INPUT_TEXT_SIZE];   /* As typed so far. */
};

/* Which items of its categories a command offers. */
enum item_filter { FILTER_ANY, FILTER_IN_USE, FILTER_NOT_IN_USE, FILTER_NOT_WORN, FILTER_UNKNOWN_KIND };

struct panel;

struct game_command {
    const char *name;
    struct chord chords[COMMAND_MOST_CHORDS];
    const char *keys; /* In words, for a command that has more than `chords` can hold. */
    enum command_group group;
    const char *help;
    bool wizard;
    bool repeatable;
    bool takes_no_time; /* Its `run` is open to a hero who must wait, or is off the map. */
    enum host_command host;

    /* If not NULL: says why there is no use in asking anything, and returns true. */
    bool (*cannot)(struct game *game, struct hero *hero);
    /* It asks first for an item, if it has `categories`, a bit for each... */
    struct {
        unsigned categories;
        const char *prompt, *none;
        enum item_filter filter;
    } item;
    /* ...and then in this mode, unless that is MODE_COMMAND... */
    enum mode asks;
    const char *prompt;
    struct panel *(*panel)(const struct game *game, const struct hero *hero); /* For MODE_KEY, like the next. */
    void (*answer)(struct game *game, struct hero *hero, struct chord chord); /* The mode is closed by then. */
    /* ...and then carries out the hero's order, spending whatever turns it takes. */
    void (*run)(struct game *game, struct hero *hero);
};

/* In the order of the help. The row of COMMAND_NONE has only a name. */
extern const struct game_command game_commands[COMMAND_COUNT];

/* Some are only for wizard games, or for parties. */
bool command_is_in_game(const struct game *game, const struct game_command *command);
/* COMMAND_NONE if it is none in this game. Directions are input_direction's. */
enum command_id command_for_chord(const struct game *game, struct chord chord);
/* Its keys as people write them: "v  Ctrl-P". */
struct phrase command_keys(const struct game_command *command);

static inline bool command_is_on_wizard_menu(enum command_id id)
{
    return game_commands[id].wizard && id != COMMAND_WIZARD_MENU;
}
