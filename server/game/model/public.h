/* The few values of the model that its host sees too, through game.h. */
#pragma once

/* A player's options, as bits. Accounts store them, so a bit keeps its meaning and 0 is the default. */
enum game_option {
    OPTION_DIGITS_MOVE = 1,
    OPTION_NO_AUTO_PICKUP = 2,
    OPTION_NO_CAUTION = 4,
    OPTION_MEMORY_DRAWN = 8, /* With neither of these two, it is up to the dungeon. */
    OPTION_MEMORY_NOT_DRAWN = 16,
};

enum game_reply {
    GAME_GOES_ON,
    GAME_ENDED,  /* With this key. */
    GAME_LEAVES, /* The player asks to save and leave, or has dismissed the last screen. */
};

/* Keys that the help lists but the host handles. They are never pressed. */
enum host_command { HOST_COMMAND_NONE, HOST_COMMAND_CHAT, HOST_COMMAND_AUDIENCE };

/* Each hero of a game has a seat, counted from 0 in the order of joining. A seat is never given to another. */
enum { GAME_MOST_HEROES = 4 };

/* What a host tells the game of a seat besides its keys. Each is pressed and journaled as the `key` of a chord: no
 * client can send a control character. Any of them is harmless at any time. Journals store these values. */
enum game_event {
    GAME_EVENT_JOIN = 1, /* Stands in the journal for game_join; pressed, it only takes a step. */
    GAME_EVENT_AWAY,     /* The player has gone. The hero leaves the map, and nothing can befall them. */
    GAME_EVENT_BACK,     /* They return. Any key but S does only that, and one who left in mid-round needs one. */
    GAME_EVENT_PASS,     /* An awaited hero loses this turn. The third in a row with no key between is taken as AWAY. */
    GAME_EVENT_QUIT,     /* The seat is given up for good, as by Q. */
};
