/* The table of commands. */
#include "game/commands/engage.h"
#include "game/commands/explore.h"
#include "game/commands/grave.h"
#include "game/commands/input.h"
#include "game/commands/meta.h"
#include "game/commands/party.h"
#include "game/commands/travel.h"
#include "game/commands/use.h"
#include "game/commands/walk.h"
#include "game/commands/wizard.h"
#include "game/rules/ending.h"
#include "game/view/cards.h"
#include "game/view/friends.h"
#include "game/view/grave_panel.h"
#include "game/view/help.h"
#include "game/view/panels.h"

#define ANY_CATEGORY (~0U)
#define CLOSE_PROMPT "Any key closes this."

/* clang-format off */
const struct game_command game_commands[COMMAND_COUNT] = {
    [COMMAND_NONE] = {.name = "none"},

    [COMMAND_STEP] = {
        .name = "step", .keys = "arrows  hjklyubn", .group = GROUP_MOVING, .repeatable = true,
        .help = "step or attack; Home PgUp End PgDn are the diagonals", .run = walk_step,
    },
    [COMMAND_RUN] = {
        .name = "run", .keys = "the same, shifted", .group = GROUP_MOVING, .repeatable = true,
        .help = "run until there is something to see", .run = walk_run,
    },
    [COMMAND_GO] = {
        .name = "go", .chords = {{'g'}}, .group = GROUP_MOVING, .repeatable = true,
        .help = "run in the direction given next",
        .asks = MODE_DIRECTION, .prompt = "Run which way?", .run = walk_run,
    },
    [COMMAND_MOVE] = {
        .name = "move", .chords = {{'m'}}, .group = GROUP_MOVING, .repeatable = true,
        .help = "step without picking anything up",
        .asks = MODE_DIRECTION, .prompt = "Step which way?", .run = walk_step_over,
    },
    [COMMAND_EXPLORE] = {
        .name = "explore", .chords = {{'x'}}, .group = GROUP_MOVING, .repeatable = true,
        .help = "explore, collect and search until something turns up", .run = explore_level,
    },
    [COMMAND_TRAVEL] = {
        .name = "travel", .chords = {{'_'}}, .group = GROUP_MOVING, .repeatable = true,
        .help = "travel to a spot on the map",
        .asks = MODE_SPOT, .run = travel_to_spot,
    },
    [COMMAND_GO_TO_PLACE] = {
        .name = "go to", .chords = {{'G'}}, .group = GROUP_MOVING, .help = "go to an item that you have seen",
        .asks = MODE_KEY, .prompt = "Go to what? (Escape cancels)", .panel = panels_places, .answer = travel_to_place,
    },
    [COMMAND_POINT] = {
        .name = "point", .keys = "click", .group = GROUP_MOVING, .repeatable = true,
        .help = "go there, or attack; a right click looks", .run = engage_point,
    },
    [COMMAND_DESCEND] = {
        .name = "descend", .chords = {{'>'}}, .group = GROUP_MOVING, .repeatable = true,
        .help = "go down the stairs, or travel to them", .run = travel_descend,
    },
    [COMMAND_ASCEND] = {
        .name = "ascend", .chords = {{'<'}}, .group = GROUP_MOVING, .repeatable = true,
        .help = "with the Amulet: go up, or travel to the stairs", .run = travel_ascend,
    },

    [COMMAND_ENGAGE] = {
        .name = "engage", .chords = {{CHORD_TAB}}, .group = GROUP_ACTING, .repeatable = true,
        .help = "attack the most pressing monster, or step towards it", .run = engage_nearest,
    },
    [COMMAND_FIGHT] = {
        .name = "fight", .chords = {{'f'}}, .group = GROUP_ACTING, .repeatable = true,
        .help = "fight until it dies or you are badly hurt",
        .asks = MODE_AIM, .prompt = "Fight", .run = walk_fight,
    },
    [COMMAND_FIRE] = {
        .name = "fire", .chords = {{'F'}}, .group = GROUP_ACTING, .repeatable = true,
        .help = "fire your best missile at a monster in line", .run = engage_fire,
    },
    [COMMAND_SEARCH] = {
        .name = "search", .chords = {{'s'}}, .group = GROUP_ACTING, .repeatable = true,
        .help = "search around you for hidden doors and traps", .run = walk_search,
    },
    [COMMAND_REST] = {
        .name = "rest", .chords = {{'.'}, {CHORD_CENTER}}, .group = GROUP_ACTING, .repeatable = true,
        .help = "rest for a turn", .run = walk_rest,
    },
    [COMMAND_RECOVER] = {
        .name = "recover", .chords = {{'Z'}}, .group = GROUP_ACTING, .repeatable = true,
        .help = "rest until healed, and wait out conditions", .run = walk_recover,
    },
    [COMMAND_TIMES] = {
        .name = "times", .chords = {{'#'}}, .keys = "digits  #", .group = GROUP_ACTING,
        .help = "repeat a step, search or rest: 10s searches ten times", .asks = MODE_COUNT_DIGITS,
    },
    [COMMAND_AGAIN] = {
        .name = "again", .chords = {{'a'}}, .group = GROUP_ACTING,
        .help = "do the last thing again", .run = input_repeat,
        .takes_no_time = true,
    },

    [COMMAND_INVENTORY] = {
        .name = "inventory", .chords = {{'i'}}, .group = GROUP_ITEMS, .help = "look through your pack, and use what is in it",
        .asks = MODE_KEY, .prompt = "A letter opens that item. Escape closes this.",
        .panel = panels_pack, .answer = meta_open_item,
    },
    [COMMAND_PICK_UP] = {
        .name = "pick up", .chords = {{','}}, .group = GROUP_ITEMS, .repeatable = true,
        .help = "pick up what you stand on", .run = use_pick_up,
    },
    /* The key that picks up leads to this, so it has no line of help. */
    [COMMAND_READ_STONE] = {
        .name = "read stone", .group = GROUP_ITEMS,
        .asks = MODE_KEY, .prompt = "Escape leaves it in peace.", .panel = grave_panel, .answer = grave_answer,
    },
    [COMMAND_DROP] = {
        .name = "drop", .chords = {{'d'}}, .group = GROUP_ITEMS, .repeatable = true, .help = "drop an item",
        .item = {ANY_CATEGORY, "Drop what?", "Your pack is empty."}, .run = use_drop,
    },
    [COMMAND_EAT] = {
        .name = "eat", .chords = {{'e'}}, .group = GROUP_ITEMS, .repeatable = true, .help = "eat",
        .item = {1U << CATEGORY_FOOD, "Eat what?", "You have nothing to eat."}, .run = use_eat,
    },
    [COMMAND_QUAFF] = {
        .name = "quaff", .chords = {{'q'}}, .group = GROUP_ITEMS, .repeatable = true, .help = "quaff a potion",
        .item = {1U << CATEGORY_POTION, "Quaff what?", "You have no potions."}, .run = use_quaff,
    },
    [COMMAND_READ] = {
        .name = "read", .chords = {{'r'}}, .group = GROUP_ITEMS, .repeatable = true, .help = "read a scroll",
        .item = {1U << CATEGORY_SCROLL, "Read what?", "You have no scrolls."}, .run = use_read,
    },
    [COMMAND_THROW] = {
        .name = "throw", .chords = {{'t'}}, .group = GROUP_ITEMS, .repeatable = true,
        .help = "throw an item, or shoot an arrow",
        .item = {ANY_CATEGORY, "Throw what?", "You have nothing to throw.", FILTER_NOT_WORN},
        .asks = MODE_AIM, .prompt = "Throw", .run = use_throw,
    },
    [COMMAND_ZAP] = {
        .name = "zap", .chords = {{'z'}}, .group = GROUP_ITEMS, .repeatable = true, .help = "zap a wand or staff",
        .item = {1U << CATEGORY_WAND, "Zap what?", "You have no wand or staff."},
        .asks = MODE_AIM, .prompt = "Zap", .run = use_zap,
    },
    [COMMAND_WIELD] = {
        .name = "wield", .chords = {{'w'}}, .group = GROUP_ITEMS, .help = "wield a weapon, or put it away",
        .item = {1U << CATEGORY_WEAPON | 1U << CATEGORY_WAND, "Wield what?", "You have no weapon."}, .run = use_wield,
    },
    [COMMAND_SWAP] = {
        .name = "swap", .chords = {{'X'}}, .group = GROUP_ITEMS, .help = "swap to your previous weapon", .run = use_swap,
    },
    [COMMAND_WEAR] = {
        .name = "wear", .chords = {{'W'}}, .group = GROUP_ITEMS, .help = "wear armour",
        .item = {1U << CATEGORY_ARMOUR, "Wear what?", "You have no armour to change into.", FILTER_NOT_IN_USE},
        .run = use_wear,
    },
    [COMMAND_TAKE_OFF] = {
        .name = "take off", .chords = {{'T'}}, .group = GROUP_ITEMS, .help = "take off your armour",
        .run = use_take_off,
    },
    [COMMAND_PUT_ON] = {
        .name = "put on", .chords = {{'P'}}, .group = GROUP_ITEMS, .help = "put on a ring",
        .item = {1U << CATEGORY_RING, "Put on what?", "You have no ring to put on.", FILTER_NOT_IN_USE},
        .run = use_put_on,
    },
    [COMMAND_REMOVE] = {
        .name = "remove", .chords = {{'R'}}, .group = GROUP_ITEMS, .help = "remove a ring",
        .item = {1U << CATEGORY_RING, "Remove what?", "You are wearing no ring.", FILTER_IN_USE}, .run = use_remove,
    },
    [COMMAND_CALL] = {
        .name = "call", .chords = {{'c'}}, .group = GROUP_ITEMS, .help = "call an unknown kind of item by a name",
        .item = {ANY_CATEGORY, "Name what?", "You know what everything in your pack is.", FILTER_UNKNOWN_KIND},
        .asks = MODE_TEXT, .prompt = "Call it:", .run = use_call,
        .takes_no_time = true,
    },

    [COMMAND_GIVE] = {
        .name = "give", .chords = {{'p'}}, .group = GROUP_PARTY, .help = "pass an item to a friend in sight",
        .cannot = party_cannot_give, .item = {ANY_CATEGORY, "Give what?", "You have nothing to give.", FILTER_NOT_WORN},
        .asks = MODE_KEY, .prompt = "To whom? (Escape cancels)", .panel = friends_panel, .answer = party_give_to,
    },
    [COMMAND_MARK] = {
        .name = "mark", .chords = {{'!'}}, .group = GROUP_PARTY, .help = "mark a spot for your friends",
        .asks = MODE_SPOT, .run = party_mark, .takes_no_time = true,
    },
    [COMMAND_RAISE] = {
        .name = "raise", .chords = {{'+'}}, .group = GROUP_PARTY, .help = "bring back a fallen friend, at a price",
        .cannot = party_cannot_raise, .run = party_raise,
        .asks = MODE_CONFIRM, .prompt = "Bring them back? Each of you loses a fifth of full health for good. (y/n)",
    },
    [COMMAND_HELP] = {
        .name = "help", .chords = {{'?'}}, .group = GROUP_KNOWING, .help = "this list",
        .asks = MODE_KEY, .prompt = CLOSE_PROMPT, .panel = help_panel,
    },
    [COMMAND_MENU] = {
        .name = "menu", .chords = {{'='}}, .group = GROUP_KNOWING, .help = "a menu of commands",
        .asks = MODE_KEY, .prompt = "Do what? (Escape cancels)", .panel = help_menu_panel, .answer = input_choose,
    },
    [COMMAND_LOOK] = {
        .name = "look", .chords = {{';'}}, .group = GROUP_KNOWING, .repeatable = true,
        .help = "look around with a cursor, and weigh up monsters",
        .asks = MODE_SPOT, .run = travel_to_spot,
    },
    [COMMAND_SHEET] = {
        .name = "sheet", .chords = {{'@'}}, .group = GROUP_KNOWING, .help = "your character sheet",
        .asks = MODE_KEY, .prompt = CLOSE_PROMPT, .panel = cards_hero,
    },
    [COMMAND_EXPLAIN] = {
        .name = "explain", .chords = {{'/'}}, .group = GROUP_KNOWING, .help = "explain a glyph",
        .asks = MODE_KEY, .prompt = "Type a glyph or a monster's letter.",
        .panel = help_legend_panel, .answer = meta_explain,
    },
    [COMMAND_NAME_TRAP] = {
        .name = "name trap", .chords = {{'^'}}, .group = GROUP_KNOWING, .help = "name the traps next to you",
        .run = meta_name_traps,
        .takes_no_time = true,
    },
    [COMMAND_DISCOVERIES] = {
        .name = "discoveries", .chords = {{'D'}}, .group = GROUP_KNOWING, .help = "list the kinds of item you know",
        .asks = MODE_KEY, .prompt = CLOSE_PROMPT, .panel = panels_discoveries,
    },
    [COMMAND_MESSAGES] = {
        .name = "messages", .chords = {{'v'}, {'p', MOD_CTRL}}, .group = GROUP_KNOWING, .help = "view past messages",
        .asks = MODE_KEY, .prompt = CLOSE_PROMPT, .panel = panels_messages,
    },

    [COMMAND_OPTIONS] = {
        .name = "options", .chords = {{'o'}}, .group = GROUP_GAME, .help = "options: digits, picking up, caution, the map",
        .asks = MODE_KEY, .prompt = "A letter changes that option. Escape closes this.",
        .panel = panels_options, .answer = meta_toggle_option,
    },
    [COMMAND_CHAT] = {
        .name = "chat", .chords = {{'"'}}, .group = GROUP_GAME, .help = "chat with your spectators",
        .host = HOST_COMMAND_CHAT,
    },
    [COMMAND_AUDIENCE] = {
        .name = "audience", .chords = {{'|'}}, .group = GROUP_GAME,
        .help = "see who is watching; mute them, or shut them out", .host = HOST_COMMAND_AUDIENCE,
    },
    [COMMAND_SAVE] = {
        .name = "save", .chords = {{'S'}}, .group = GROUP_GAME, .help = "save and leave", .run = meta_save,
        .takes_no_time = true,
    },
    [COMMAND_QUIT] = {
        .name = "quit", .chords = {{'Q'}}, .group = GROUP_GAME, .help = "end this game for good",
        .asks = MODE_CONFIRM, .prompt = "End this game for good? (y/n; S would save it)", .run = ending_quit,
        .takes_no_time = true,
    },

    [COMMAND_WIZARD_MENU] = {
        .name = "wizard menu", .chords = {{'&'}}, .group = GROUP_WIZARD, .wizard = true,
        .help = "a menu of these keys, without Ctrl",
        .asks = MODE_KEY, .prompt = "Which?", .panel = panels_wizard_menu, .answer = wizard_choose,
    },
    [COMMAND_DEVELOPER_MODE] = {
        .name = "developer mode", .chords = {{'d', MOD_CTRL}}, .group = GROUP_WIZARD, .wizard = true,
        .help = "developer mode: show the whole level", .run = wizard_toggle_developer_mode,
    },
    [COMMAND_HULK_MODE] = {
        .name = "hulk mode", .chords = {{'h', MOD_CTRL}}, .group = GROUP_WIZARD, .wizard = true,
        .help = "hulk mode: every blow hits and kills", .run = wizard_toggle_hulk_mode,
    },
    [COMMAND_NEW_LEVEL] = {
        .name = "new level", .chords = {{'n', MOD_CTRL}}, .group = GROUP_WIZARD, .wizard = true,
        .help = "build a different level at this depth", .run = wizard_new_level,
    },
    [COMMAND_GO_TO_DEPTH] = {
        .name = "go to depth", .chords = {{'g', MOD_CTRL}}, .group = GROUP_WIZARD, .wizard = true,
        .help = "go to a depth", .asks = MODE_TEXT, .prompt = "Depth:", .run = wizard_go_to_depth,
    },
    [COMMAND_CREATE_ITEM] = {
        .name = "create item", .chords = {{'C'}}, .group = GROUP_WIZARD, .wizard = true, .help = "create an item",
        .asks = MODE_TEXT, .prompt = "Item (wand, potion of haste, mace...):", .run = wizard_create_item,
    },
    [COMMAND_CREATE_MONSTER] = {
        .name = "create monster", .chords = {{'M'}}, .group = GROUP_WIZARD, .wizard = true, .help = "create a monster",
        .asks = MODE_TEXT, .prompt = "Monster (a name or a letter):", .run = wizard_create_monster,
    },
    [COMMAND_IDENTIFY_PACK] = {
        .name = "identify pack", .chords = {{'w', MOD_CTRL}}, .group = GROUP_WIZARD, .wizard = true,
        .help = "identify the pack", .run = wizard_identify_pack,
    },
    [COMMAND_TELEPORT] = {
        .name = "teleport", .chords = {{'t', MOD_CTRL}}, .group = GROUP_WIZARD, .wizard = true,
        .help = "teleport", .run = wizard_teleport,
    },
    [COMMAND_GAIN_LEVEL] = {
        .name = "gain level", .chords = {{'e', MOD_CTRL}}, .group = GROUP_WIZARD, .wizard = true,
        .help = "gain an experience level", .run = wizard_gain_level,
    },
};
/* clang-format on */
