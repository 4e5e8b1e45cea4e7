#include "tests/bot/player/mind.h"

static const char direction_keys[DIRECTION_COUNT + 1] = "kulnjbhy";

bool mind_type(struct bot *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(bot->keys, sizeof bot->keys, format, arguments);
    va_end(arguments);
    bot->untyped = bytes_of(bot->keys);
    return true;
}

bool mind_step(struct bot *bot, enum direction direction)
{
    bot->heading = direction;
    return mind_type(bot, "%c", direction_keys[direction]);
}

bool mind_use(struct bot *bot, char command, const struct thing *thing)
{
    if (!thing)
        return false;
    bot->kit.stale = true;
    if (strchr("qrz", command))
        kit_note_trial(&bot->kit, thing);
    return mind_type(bot, "%c%c", command, thing->letter);
}

bool mind_aim(struct bot *bot, char command, const struct thing *thing, enum direction direction)
{
    return mind_use(bot, command, thing) && mind_type(bot, "%c%c%c", command, thing->letter, direction_keys[direction]);
}
