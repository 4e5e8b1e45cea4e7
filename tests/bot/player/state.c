#include "tests/bot/player/state.h"

static const char direction_keys[DIRECTION_COUNT + 1] = "kulnjbhy";

bool bot_type(struct bot *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(bot->keys, sizeof bot->keys, format, arguments);
    va_end(arguments);
    bot->untyped = bytes_of(bot->keys);
    return true;
}

bool bot_step(struct bot *bot, enum direction direction)
{
    bot->heading = direction;
    return bot_type(bot, "%c", direction_keys[direction]);
}

bool bot_use(struct bot *bot, char command, const struct thing *thing)
{
    if (!thing)
        return false;
    bot->inventory.stale = true;
    if (strchr("qrz", command))
        inventory_note_trial(&bot->inventory, thing);
    return bot_type(bot, "%c%c", command, thing->letter);
}

bool bot_aim(struct bot *bot, char command, const struct thing *thing, enum direction direction)
{
    return bot_use(bot, command, thing) && bot_type(bot, "%c%c%c", command, thing->letter, direction_keys[direction]);
}
