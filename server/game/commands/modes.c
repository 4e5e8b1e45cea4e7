/* What each prompt and panel does with a key, and what it shows meanwhile. */
#include "common/utf8.h"
#include "game/commands/cursor.h"
#include "game/commands/use.h"
#include "game/items/pack.h"
#include "game/state.h"
#include "game/view/epitaph.h"
#include "game/view/panels.h"

static const struct command *current(const struct game *game)
{
    return &game_commands[game->input.order.command];
}

static bool is_digit(struct chord chord)
{
    return chord.mods == 0 && chord.key >= '0' && chord.key <= '9';
}

static void start_command(struct game *game, struct chord chord, int count)
{
    enum direction direction;
    enum stride stride = input_direction(game, chord, &direction);
    if (stride != STRIDE_NONE) {
        enum command_id command = stride == STRIDE_RUN ? COMMAND_RUN : COMMAND_STEP;
        game->input.order = (struct order){.command = command, .direction = direction, .count = count};
        input_finish(game);
        return;
    }
    enum command_id command = command_for_chord(game, chord);
    game->input.mode = MODE_COMMAND;
    if (command != COMMAND_NONE)
        input_begin(game, command, count);
    else if (!chord_is(chord, CHORD_ENTER) && !chord_is(chord, ' '))
        say(game, TONE_QUIET, "That key does nothing. ? lists those that do.");
}

static void press_count(struct game *game, struct chord chord)
{
    int *count = &game->input.order.count;
    if (is_digit(chord))
        *count = int_min(*count * 10 + (int)(chord.key - '0'), MOST_TURNS_OF_A_KEY);
    else if (command_is_backspace(game, chord))
        *count /= 10;
    else
        start_command(game, chord, *count);
}

static struct phrase prompt_count(const struct game *game)
{
    int count = game->input.order.count;
    return count ? phrase_of("Repeat %d times: a step, s or .", count) : phrase_of("Repeat how many times?");
}

static void press_command(struct game *game, struct chord chord)
{
    if (is_digit(chord) && !(game->options & OPTION_DIGITS_MOVE)) {
        input_open(game, MODE_COUNT_DIGITS);
        press_count(game, chord);
    } else {
        /* The middle of a keypad. */
        start_command(game, chord_is(chord, '5') ? (struct chord){CHORD_CENTER, 0} : chord, 0);
    }
}

static void press_item(struct game *game, struct chord chord)
{
    struct item *item = pack_find_chord(game, chord);
    if (!item || !input_offers(game, item)) {
        say(game, TONE_QUIET, "Choose a letter from the list, or press Escape.");
    } else if (game->input.mode == MODE_SECOND_ITEM) {
        game->input.mode = MODE_COMMAND;
        use_scroll_on(game, game->input.order.letter, item->letter);
    } else {
        game->input.order.letter = item->letter;
        input_continue(game);
    }
}

static struct phrase prompt_item(const struct game *game)
{
    return phrase_of("%s (Escape cancels)",
                     game->input.mode == MODE_ITEM ? current(game)->item.prompt : "Use it on what?");
}

static void press_direction(struct game *game, struct chord chord)
{
    if (input_direction(game, chord, &game->input.order.direction) != STRIDE_NONE)
        input_finish(game);
}

static struct phrase prompt_command(const struct game *game)
{
    return phrase_of("%s", current(game)->prompt);
}

static void press_text(struct game *game, struct chord chord)
{
    char *text = game->input.text, character[UTF8_MAX_BYTES];
    size_t size = strlen(text);
    if (chord_is(chord, CHORD_ENTER)) {
        input_finish(game);
    } else if (command_is_backspace(game, chord)) {
        text[utf8_size_less_one(bytes_of(text))] = '\0';
    } else if (chord_is_character(chord) && chord_is_valid(chord)) {
        size_t added = utf8_encode(chord.key, character);
        if (size + added < INPUT_TEXT_SIZE)
            text_copy(text + size, INPUT_TEXT_SIZE - size, (struct bytes){character, added});
    }
}

static struct phrase prompt_text(const struct game *game)
{
    return phrase_of("%s %s_", current(game)->prompt, game->input.text);
}

static void press_confirm(struct game *game, struct chord chord)
{
    game->input.mode = MODE_COMMAND;
    if (chord_is(chord, 'y') || chord_is(chord, 'Y'))
        input_finish(game);
}

static void press_key(struct game *game, struct chord chord)
{
    game->input.mode = MODE_COMMAND;
    if (current(game)->answer)
        current(game)->answer(game, chord);
}

static struct panel *panel_of_command(const struct game *game)
{
    return current(game)->panel ? current(game)->panel(game) : NULL;
}

static void press_ending(struct game *game, struct chord chord)
{
    if (chord_is(chord, CHORD_ENTER) || chord_is(chord, CHORD_ESCAPE))
        game->scratch.reply = GAME_LEAVES;
}

static struct phrase prompt_ending(const struct game *game)
{
    (void)game;
    return phrase_of("Press Enter to leave.");
}

/* clang-format off */
const struct input_mode input_modes[MODE_COUNT] = {
    [MODE_COMMAND] = {
        .name = "command", .press = press_command,
    },
    [MODE_COUNT_DIGITS] = {
        .name = "count", .press = press_count, .prompt = prompt_count,
    },
    [MODE_ITEM] = {
        .name = "item", .press = press_item, .prompt = prompt_item, .panel = panels_offer,
    },
    [MODE_SECOND_ITEM] = {
        .name = "second item", .press = press_item, .prompt = prompt_item, .panel = panels_offer,
    },
    [MODE_DIRECTION] = {
        .name = "direction", .press = press_direction, .prompt = prompt_command,
    },
    [MODE_AIM] = {
        .name = "aim", .press = cursor_press_aim, .prompt = cursor_prompt_aim, .has_cursor = true,
    },
    [MODE_SPOT] = {
        .name = "spot", .press = cursor_press_spot, .prompt = cursor_prompt_spot, .has_cursor = true,
    },
    [MODE_TEXT] = {
        .name = "text", .press = press_text, .prompt = prompt_text,
    },
    [MODE_CONFIRM] = {
        .name = "confirm", .press = press_confirm, .prompt = prompt_command,
    },
    [MODE_KEY] = {
        .name = "key", .press = press_key, .prompt = prompt_command, .panel = panel_of_command,
    },
    [MODE_ENDING] = {
        .name = "ending", .press = press_ending, .takes_escape = true, .prompt = prompt_ending, .panel = epitaph_panel,
    },
};
/* clang-format on */
