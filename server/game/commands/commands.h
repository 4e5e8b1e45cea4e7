/* The table of commands, from which keys are looked up and the help, the guide and the manual page are made. */
#pragma once

#include "game/game.h"
#include "game/items/item.h"

enum command_id {
    COMMAND_NONE,
    COMMAND_STEP,
    COMMAND_RUN,
    COMMAND_GO,
    COMMAND_MOVE,
    COMMAND_EXPLORE,
    COMMAND_TRAVEL,
    COMMAND_DESCEND,
    COMMAND_ASCEND,
    COMMAND_ENGAGE,
    COMMAND_FIGHT,
    COMMAND_SEARCH,
    COMMAND_REST,
    COMMAND_RECOVER,
    COMMAND_TIMES,
    COMMAND_AGAIN,
    COMMAND_INVENTORY,
    COMMAND_PICK_UP,
    COMMAND_DROP,
    COMMAND_EAT,
    COMMAND_QUAFF,
    COMMAND_READ,
    COMMAND_THROW,
    COMMAND_ZAP,
    COMMAND_WIELD,
    COMMAND_WEAR,
    COMMAND_TAKE_OFF,
    COMMAND_PUT_ON,
    COMMAND_REMOVE,
    COMMAND_CALL,
    COMMAND_HELP,
    COMMAND_LOOK,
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

enum command_group { GROUP_MOVING, GROUP_ACTING, GROUP_ITEMS, GROUP_KNOWING, GROUP_GAME, GROUP_WIZARD, GROUP_COUNT };
extern const char *const command_group_titles[GROUP_COUNT];

/* What the next key will be taken as. */
enum mode {
    MODE_COMMAND,
    MODE_COUNT_DIGITS,
    MODE_ITEM,
    MODE_SECOND_ITEM, /* For the scroll that the order names to work on. */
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
struct order {
    enum command_id command;
    int count; /* 0 if none was typed. */
    char letter;
    enum direction direction;
    struct point spot;
};

enum { COMMAND_MOST_CHORDS = 2 };

struct command {
    const char *name;
    struct chord chords[COMMAND_MOST_CHORDS];
    const char *keys; /* In words, for a command that has more than `chords` can hold. */
    enum command_group group;
    const char *help;
    bool wizard;
    bool repeatable;
    enum host_command host;

    /* It asks first for an item, if it has `fits`... */
    struct {
        bool (*fits)(const struct game *game, const struct item *item);
        const char *prompt, *none;
    } item;
    /* ...and then in this mode, unless that is MODE_COMMAND... */
    enum mode asks;
    const char *prompt;
    void (*prepare)(struct game *game);
    struct panel *(*panel)(const struct game *game);       /* For MODE_KEY, like the next. */
    void (*answer)(struct game *game, struct chord chord); /* The mode is closed by then. */
    /* ...and then runs, spending whatever turns it takes. */
    void (*run)(struct game *game, const struct order *order);
};

/* In the order of the help. The row of COMMAND_NONE has only a name. */
extern const struct command game_commands[COMMAND_COUNT];

/* COMMAND_NONE if it is none in this game. Directions are input_direction's. */
enum command_id command_for_chord(const struct game *game, struct chord chord);
/* Its keys as people write them: "v  Ctrl-P". */
struct phrase command_keys(const struct command *command);
/* Ctrl-H is backspace too, but in a wizard game only while text is being typed. */
bool command_is_backspace(const struct game *game, struct chord chord);
