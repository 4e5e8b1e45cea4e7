#include "game/commands/input.h"

#include "game/items/pack.h"
#include "game/state.h"

static const struct command *current(const struct game *game)
{
    return &game_commands[game->input.order.command];
}

void input_open(struct game *game, enum mode mode)
{
    game->input.mode = mode;
    game->scratch.input_stale = true;
}

void input_press(struct game *game, struct chord chord)
{
    const struct input_mode *mode = &input_modes[game->input.mode];
    game->scratch.input_stale = game->input.mode != MODE_COMMAND;
    if (chord_is(chord, CHORD_ESCAPE) && !mode->takes_escape)
        game->input.mode = MODE_COMMAND;
    else
        mode->press(game, chord);
    if (game->input.mode == MODE_COMMAND)
        game->input.order = (struct order){0};
}

bool input_offers(const struct game *game, const struct item *item)
{
    if (game->input.mode != MODE_SECOND_ITEM)
        return current(game)->item.fits(game, item);
    const struct item *scroll = pack_find(game, game->input.order.letter);
    return item != scroll && item_kind(scroll)->suits(game, item);
}

static bool any_item_fits(const struct game *game)
{
    for (int i = 0; i < game->hero.pack.count; i++)
        if (current(game)->item.fits(game, &game->hero.pack.items[i]))
            return true;
    return false;
}

void input_begin(struct game *game, enum command_id command, int count)
{
    game->input.mode = MODE_COMMAND;
    game->input.order = (struct order){.command = command, .count = count};
    if (!current(game)->item.fits)
        input_continue(game);
    else if (any_item_fits(game))
        input_open(game, MODE_ITEM);
    else
        say(game, TONE_PLAIN, "%s", current(game)->item.none);
}

void input_continue(struct game *game)
{
    if (current(game)->asks == MODE_COMMAND) {
        input_finish(game);
        return;
    }
    game->input.text[0] = '\0';
    game->input.order.spot = game->hero.at;
    input_open(game, current(game)->asks);
    if (current(game)->prepare)
        current(game)->prepare(game);
}

void input_finish(struct game *game)
{
    /* The command gets a copy, since taking stairs or using an item up changes the original. */
    struct order order = game->input.order;
    game->input.mode = MODE_COMMAND;
    if (current(game)->repeatable)
        game->input.last_order = order;
    if (current(game)->run)
        current(game)->run(game, &order);
}

void input_repeat(struct game *game)
{
    struct order last = game->input.last_order;
    const struct command *command = &game_commands[last.command];
    const struct item *item = pack_find(game, last.letter);
    if (last.command == COMMAND_NONE) {
        say(game, TONE_PLAIN, "There is nothing to repeat.");
    } else if (command->item.fits && !(item && command->item.fits(game, item))) {
        input_begin(game, last.command, last.count);
    } else {
        game->input.order = last;
        input_finish(game);
    }
}

enum stride input_direction(const struct game *game, struct chord chord, enum direction *direction)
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
    enum mode mode = game->input.mode;
    bool digits_move = mode != MODE_COUNT_DIGITS && (mode != MODE_COMMAND || game->options & OPTION_DIGITS_MOVE);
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

void input_forget_letter(struct game *game, char letter)
{
    if (game->input.order.letter == letter)
        game->input.order.letter = 0;
    if (game->input.last_order.letter == letter)
        game->input.last_order.letter = 0;
}

bool input_suits_order(const struct game *game)
{
    enum mode mode = game->input.mode;
    const struct command *command = current(game);
    const struct item *item = pack_find(game, game->input.order.letter);
    if (mode == MODE_COMMAND || mode == MODE_COUNT_DIGITS || mode == MODE_ENDING)
        return true;
    if (mode == MODE_ITEM)
        return command->item.fits != NULL;
    if (mode == MODE_SECOND_ITEM)
        return item && item_kind(item)->suits;
    return mode == command->asks && (!command->item.fits || (item && command->item.fits(game, item)));
}
