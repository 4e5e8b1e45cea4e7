#include "game/model/command.h"

#include "game/model/party.h"
#include "game/model/state.h"

const char *const command_group_titles[GROUP_COUNT] = {
    [GROUP_MOVING] = "Moving",       [GROUP_ACTING] = "Fighting and waiting",
    [GROUP_ITEMS] = "Items",         [GROUP_KNOWING] = "Finding out",
    [GROUP_PARTY] = "In a party",    [GROUP_GAME] = "The game",
    [GROUP_WIZARD] = "Wizard games",
};

bool command_is_in_game(const struct game *game, const struct game_command *command)
{
    return command->group == GROUP_PARTY ? game_is_party(game) : game->wizard || !command->wizard;
}

enum command_id command_for_chord(const struct game *game, struct chord chord)
{
    for (enum command_id id = 0; id < COMMAND_COUNT && chord.key != 0; id++)
        for (int i = 0; i < COMMAND_MOST_CHORDS; i++)
            if (chord_equal(game_commands[id].chords[i], chord) && command_is_in_game(game, &game_commands[id]))
                return id;
    return COMMAND_NONE;
}

static struct phrase chord_name(struct chord chord)
{
    char key[CHORD_TEXT_SIZE];
    chord_key_format(chord.key, key);
    if (chord.key == CHORD_CENTER)
        return phrase_of("keypad 5");
    if (chord.mods & MOD_CTRL)
        return phrase_of("Ctrl-%s", phrase_capitalised(phrase_of("%s", key)).text);
    return chord_is_character(chord) ? phrase_of("%s", key) : phrase_capitalised(phrase_of("%s", key));
}

struct phrase command_keys(const struct game_command *command)
{
    struct phrase keys = phrase_of("%s", command->keys ? command->keys : "");
    for (int i = 0; !command->keys && i < COMMAND_MOST_CHORDS && command->chords[i].key; i++)
        phrase_add(&keys, "%s%s", i ? "  " : "", chord_name(command->chords[i]).text);
    return keys;
}
