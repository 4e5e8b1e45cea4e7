#include "game/commands/grave.h"

#include "game/commands/party.h"
#include "game/rules/turn.h"
#include "game/rules/world/graves.h"
#include "game/view/grave_panel.h"

void grave_answer(struct game *game, struct hero *hero, struct chord chord)
{
    struct grave *grave = grave_at(game, hero->body.at);
    if (grave && !grave->is_open && chord_is(chord, GRAVE_KEY_OPEN) && !party_diverts_order(game, hero) &&
        graves_dig(game, hero, grave))
        turn_spend(game, hero);
}

int64_t grave_asks_for_replay(const struct game *game, const struct hero *hero, struct chord chord)
{
    bool is_reading = hero->input.mode == MODE_KEY && hero->input.order.command == COMMAND_READ_STONE;
    const struct grave *grave = is_reading && chord_is(chord, GRAVE_KEY_WATCH) ? grave_at(game, hero->body.at) : NULL;
    return grave ? grave->inscription.game : 0;
}
