#include "game/commands/input.h"

#include "common/utf8.h"
#include "game/commands/party.h"
#include "game/commands/use.h"
#include "game/perception/choices.h"
#include "game/perception/friends.h"
#include "game/perception/sight.h"

enum { CURSOR_LEAP = 8 };

/* The order is complete. */
static void finish_order(struct game *game, struct hero *hero)
{
    hero->input.mode = MODE_COMMAND;
    if (!hero_command(hero)->run || party_diverts_order(game, hero))
        return;
    game->stale.things |= hero_command(hero)->group == GROUP_ITEMS || hero_command(hero)->wizard;
    hero_command(hero)->run(game, hero);
}

static void point_at_stairs(struct game *game, struct hero *hero)
{
    if (sight_knows_stairs(game))
        hero->input.order.spot = game->level->stairs;
}

/* The cursor, with which the player aims, looks about and picks a spot to travel to, is the order's spot. */
static void start_cursor(struct game *game, struct hero *hero)
{
    struct game_order *order = &hero->input.order;
    order->spot = party_watched_by(game, hero)->body.at;
    if (order->command == COMMAND_TRAVEL)
        point_at_stairs(game, hero);
    const struct character *target = NULL;
    if (order->command == COMMAND_LOOK || order->command == COMMAND_MARK)
        target = targets_first(game, hero);
    else if (hero->input.mode == MODE_AIM && friends_patient(game, hero))
        target = &friends_patient(game, hero)->body;
    else if (hero->input.mode == MODE_AIM)
        target = targets_first_in_reach(game, hero, choices_reach(hero));
    if (target)
        order->spot = target->at;
}

/* The order has its item, if it needs one: asks for the rest, or carries it out. */
static void continue_order(struct game *game, struct hero *hero)
{
    if (hero_command(hero)->asks == MODE_COMMAND) {
        finish_order(game, hero);
        return;
    }
    if (hero->input.order.command == COMMAND_GIVE && party_give_to_only_friend(game, hero))
        return;
    hero->input.text[0] = '\0';
    hero_set_mode(hero, hero_command(hero)->asks);
    start_cursor(game, hero);
}

static bool any_item_fits(const struct game *game, const struct hero *hero)
{
    for (int i = 0; i < hero->body.pack.count; i++)
        if (choices_fit(game, hero, hero_command(hero), &hero->body.pack.items[i]))
            return true;
    return false;
}

void input_begin(struct game *game, struct hero *hero, enum command_id command, int count)
{
    hero->input.mode = MODE_COMMAND;
    hero->input.order = (struct game_order){.command = command, .count = count};
    if (hero_command(hero)->cannot && hero_command(hero)->cannot(game, hero))
        return;
    if (!hero_command(hero)->item.categories)
        continue_order(game, hero);
    else if (any_item_fits(game, hero))
        hero_set_mode(hero, MODE_ITEM);
    else
        tell(game, hero, TONE_PLAIN, "%s", hero_command(hero)->item.none);
}

void input_repeat(struct game *game, struct hero *hero)
{
    struct game_order last = hero->input.last_order;
    const struct game_command *command = &game_commands[last.command];
    const struct item *item = pack_find(hero, last.letter);
    if (last.command == COMMAND_NONE) {
        tell(game, hero, TONE_PLAIN, "There is nothing to repeat.");
    } else if (command->item.categories && !(item && choices_fit(game, hero, command, item))) {
        input_begin(game, hero, last.command, last.count);
    } else {
        hero->input.order = last;
        finish_order(game, hero);
    }
}

enum stride input_direction(const struct hero *hero, struct chord chord, enum direction *direction)
{
    static const struct {
        uint32_t letter, capital, digit, name;
    } keys[DIRECTION_COUNT] = {
        [NORTH] = {'k', 'K', '8', CHORD_UP},   [NORTHEAST] = {'u', 'U', '9', CHORD_PAGEUP},
        [EAST] = {'l', 'L', '6', CHORD_RIGHT}, [SOUTHEAST] = {'n', 'N', '3', CHORD_PAGEDOWN},
        [SOUTH] = {'j', 'J', '2', CHORD_DOWN}, [SOUTHWEST] = {'b', 'B', '1', CHORD_END},
        [WEST] = {'h', 'H', '4', CHORD_LEFT},  [NORTHWEST] = {'y', 'Y', '7', CHORD_HOME},
    };
    /* Where no count can be meant, digits are directions whatever the option says. */
    enum mode mode = hero->input.mode;
    bool digits_move = mode != MODE_COUNT_DIGITS && (mode != MODE_COMMAND || hero->options & OPTION_DIGITS_MOVE);
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        *direction = way;
        if (chord_is(chord, keys[way].letter) || chord_is(chord, keys[way].name) ||
            (digits_move && chord_is(chord, keys[way].digit)))
            return STRIDE_STEP;
        if (chord_is(chord, keys[way].capital) || chord_equal(chord, (struct chord){keys[way].name, MOD_SHIFT}))
            return STRIDE_RUN;
    }
    return STRIDE_NONE;
}

/* Ctrl-H is backspace too, but in a wizard game only while text is being typed. */
static bool is_backspace(const struct game *game, const struct hero *hero, struct chord chord)
{
    return chord_is(chord, CHORD_BACKSPACE) || chord_is(chord, CHORD_DELETE) ||
           (chord_equal(chord, (struct chord){'h', MOD_CTRL}) && (!game->wizard || hero->input.mode == MODE_TEXT));
}

static bool is_digit(struct chord chord)
{
    return chord.mods == 0 && chord.key >= '0' && chord.key <= '9';
}

static void start_command(struct game *game, struct hero *hero, struct chord chord, int count)
{
    enum direction direction;
    enum stride stride = input_direction(hero, chord, &direction);
    if (stride != STRIDE_NONE) {
        enum command_id command = stride == STRIDE_RUN ? COMMAND_RUN : COMMAND_STEP;
        hero->input.order = (struct game_order){.command = command, .direction = direction, .count = count};
        finish_order(game, hero);
        return;
    }
    enum command_id command = command_for_chord(game, chord);
    hero->input.mode = MODE_COMMAND;
    if (command != COMMAND_NONE)
        input_begin(game, hero, command, count);
    else if (!chord_is(chord, CHORD_ENTER) && !chord_is(chord, ' '))
        tell(game, hero, TONE_QUIET, "That key does nothing. ? lists those that do.");
}

void input_choose(struct game *game, struct hero *hero, struct chord chord)
{
    enum command_id command = command_for_chord(game, chord);
    if (command != COMMAND_NONE)
        input_begin(game, hero, command, 0);
}

static void press_count(struct game *game, struct hero *hero, struct chord chord)
{
    int *count = &hero->input.order.count;
    if (is_digit(chord))
        *count = int_min(*count * 10 + (int)(chord.key - '0'), MOST_TURNS_OF_A_KEY);
    else if (is_backspace(game, hero, chord))
        *count /= 10;
    else
        start_command(game, hero, chord, *count);
}

static void press_command(struct game *game, struct hero *hero, struct chord chord)
{
    if (is_digit(chord) && !(hero->options & OPTION_DIGITS_MOVE)) {
        hero_set_mode(hero, MODE_COUNT_DIGITS);
        press_count(game, hero, chord);
    } else {
        /* The middle of a keypad. */
        start_command(game, hero, chord_is(chord, '5') ? (struct chord){CHORD_CENTER, 0} : chord, 0);
    }
}

static void press_item(struct game *game, struct hero *hero, struct chord chord)
{
    struct item *item = pack_find_chord(hero, chord);
    if (!item || !choices_offer(game, hero, item)) {
        tell(game, hero, TONE_QUIET, "Choose a letter from the list, or press Escape.");
    } else if (hero->input.mode == MODE_SECOND_ITEM) {
        hero->input.mode = MODE_COMMAND;
        if (!party_diverts_order(game, hero))
            use_scroll_on(game, hero, item->letter);
    } else {
        hero->input.order.letter = item->letter;
        continue_order(game, hero);
    }
}

static void press_item_action(struct game *game, struct hero *hero, struct chord chord)
{
    enum command_id command = command_for_chord(game, chord);
    hero->input.mode = MODE_COMMAND;
    if (choices_action(game, hero, command, pack_chosen(hero))) {
        hero->input.order.command = command;
        continue_order(game, hero);
    }
}

static void press_direction(struct game *game, struct hero *hero, struct chord chord)
{
    if (input_direction(hero, chord, &hero->input.order.direction) != STRIDE_NONE)
        finish_order(game, hero);
}

static void press_text(struct game *game, struct hero *hero, struct chord chord)
{
    char *text = hero->input.text, character[UTF8_MAX_BYTES];
    size_t size = strlen(text);
    if (chord_is(chord, CHORD_ENTER)) {
        finish_order(game, hero);
    } else if (is_backspace(game, hero, chord)) {
        text[utf8_size_less_one(bytes_of(text))] = '\0';
    } else if (chord_is_character(chord) && chord_is_valid(chord)) {
        size_t added = utf8_encode(chord.key, character);
        if (size + added < INPUT_TEXT_SIZE)
            text_copy(text + size, INPUT_TEXT_SIZE - size, (struct bytes){character, added});
    }
}

static void press_confirm(struct game *game, struct hero *hero, struct chord chord)
{
    hero->input.mode = MODE_COMMAND;
    if (chord_is(chord, 'y') || chord_is(chord, 'Y'))
        finish_order(game, hero);
}

static void press_key(struct game *game, struct hero *hero, struct chord chord)
{
    hero->input.mode = MODE_COMMAND;
    if (hero_command(hero)->answer)
        hero_command(hero)->answer(game, hero, chord);
}

static void press_ending(struct game *game, struct hero *hero, struct chord chord)
{
    (void)game;
    if (chord_is(chord, CHORD_ENTER) || chord_is(chord, CHORD_ESCAPE))
        hero->this_key.reply = GAME_LEAVES;
}

static void press_aim(struct game *game, struct hero *hero, struct chord chord)
{
    struct game_order *order = &hero->input.order;
    bool confirms = chord_is(chord, CHORD_ENTER) || chord_is(chord, '.') || chord_is(chord, CHORD_CENTER) ||
                    (order->command == COMMAND_FIGHT && chord_is(chord, 'f'));
    if (chord.key == CHORD_TAB)
        order->spot = choices_next(game, hero, INTEREST_TARGET, chord.mods & MOD_SHIFT ? -1 : 1);
    else if (confirms ? map_line(hero->body.at, order->spot, &order->direction)
                      : input_direction(hero, chord, &order->direction) != STRIDE_NONE)
        finish_order(game, hero);
}

static void press_spot(struct game *game, struct hero *hero, struct chord chord)
{
    struct point *spot = &hero->input.order.spot;
    enum direction direction;
    enum stride stride = input_direction(hero, chord, &direction);
    if (stride != STRIDE_NONE) {
        for (int left = stride == STRIDE_RUN ? CURSOR_LEAP : 1; left > 0; left--)
            if (level_contains(game->level, point_step(*spot, direction)))
                *spot = point_step(*spot, direction);
    } else if (chord_is(chord, '>') || chord_is(chord, '<')) {
        point_at_stairs(game, hero);
    } else if (chord_is(chord, CHORD_ENTER) || chord_is(chord, '.') || chord_is(chord, '_')) {
        finish_order(game, hero);
    } else if (chord.key == CHORD_TAB) {
        *spot = choices_next(game, hero, INTEREST_ANYTHING, chord.mods & MOD_SHIFT ? -1 : 1);
    }
}

/* A click answers a question about the map, and dismisses any other. */
static void press_pointer(struct game *game, struct hero *hero, struct chord chord)
{
    struct input *input = &hero->input;
    struct point at = {chord.x, chord.y};
    bool is_free = input->mode == MODE_COMMAND || input->mode == MODE_SPOT;
    if (!level_contains(game->level, at))
        return;
    if (input->mode == MODE_SPOT && input->order.command == COMMAND_MARK) {
        input->order.spot = at;
        finish_order(game, hero);
    } else if (is_free && chord.key == CHORD_INSPECT) {
        input->order = (struct game_order){COMMAND_LOOK, .spot = at};
        hero_set_mode(hero, MODE_SPOT);
    } else if (input->mode == MODE_COMMAND ||
               (is_free && (input->order.command == COMMAND_TRAVEL || point_equal(at, input->order.spot)))) {
        input->order = (struct game_order){COMMAND_POINT, .spot = at};
        finish_order(game, hero);
    } else if (chord.key == CHORD_INSPECT || (input->mode != MODE_AIM && input->mode != MODE_DIRECTION)) {
        input->mode = MODE_COMMAND;
    } else if (map_line(hero->body.at, at, &input->order.direction)) {
        if (hero_friend_at(game, hero, at))
            input->order.spot = at;
        finish_order(game, hero);
    } else {
        tell(game, hero, TONE_QUIET, "That is not in line with you.");
    }
}

void input_press(struct game *game, struct hero *hero, struct chord chord)
{
    static void (*const presses[MODE_COUNT])(struct game *, struct hero *, struct chord) = {
        [MODE_COMMAND] = press_command,
        [MODE_COUNT_DIGITS] = press_count,
        [MODE_ITEM] = press_item,
        [MODE_SECOND_ITEM] = press_item,
        [MODE_DIRECTION] = press_direction,
        [MODE_AIM] = press_aim,
        [MODE_SPOT] = press_spot,
        [MODE_TEXT] = press_text,
        [MODE_CONFIRM] = press_confirm,
        [MODE_KEY] = press_key,
        [MODE_ITEM_ACTION] = press_item_action,
        [MODE_ENDING] = press_ending,
    };
    struct input *input = &hero->input;
    hero->this_key.input_stale = input->mode != MODE_COMMAND;
    hero->this_key.is_cautious = chord.is_cautious;
    if (chord_is(chord, CHORD_ESCAPE) && input->mode != MODE_ENDING)
        input->mode = MODE_COMMAND;
    else if (chord_points(chord) && input->mode != MODE_ENDING)
        press_pointer(game, hero, chord);
    else
        presses[input->mode](game, hero, chord);
    if (hero->this_key.has_acted && hero_command(hero)->repeatable)
        input->last_order = input->order;
    if (input->mode == MODE_COMMAND)
        input->order = (struct game_order){0};
}

void input_review(const struct game *game, struct hero *hero)
{
    if (!choices_are_open(game, hero))
        hero_set_mode(hero, MODE_COMMAND);
    if (hero->input.mode == MODE_COMMAND)
        hero->input.order = (struct game_order){0};
    else
        hero->this_key.input_stale = true;
}
