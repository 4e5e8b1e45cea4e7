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
