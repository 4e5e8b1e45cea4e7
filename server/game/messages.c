#include "game/messages.h"

#include "common/memory.h"
#include "game/state.h"
#include "game/world/sight.h"

struct phrase phrase_of(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

void phrase_add(struct phrase *phrase, const char *format, ...)
{
    size_t used = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase->text + used, sizeof phrase->text - used, format, arguments);
    va_end(arguments);
}

struct phrase phrase_indefinite(const char *noun)
{
    return phrase_of("%s %s", strchr("aeiou", *noun) ? "an" : "a", noun);
}

struct phrase phrase_capitalised(struct phrase phrase)
{
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z')
        phrase.text[0] += 'A' - 'a';
    return phrase;
}

/* Counts the message if it is among the last `reach` of this key. */
static bool tally(struct game *game, const char *text, int reach)
{
    for (int back = 1; back <= int_min(reach, game->scratch.new_messages); back++) {
        struct log_entry *message = &game->log.messages[game->log.count - back];
        if (strcmp(message->text, text) == 0) {
            message->times++;
            return true;
        }
    }
    return false;
}

static void add(struct game *game, enum tone tone, struct phrase phrase, int reach)
{
    struct message_log *log = &game->log;
    phrase = phrase_capitalised(phrase);
    if (tally(game, phrase.text, reach))
        return;
    if (log->count == MESSAGE_LOG_SIZE) {
        free(log->messages[0].text);
        log->count--;
        memmove(log->messages, log->messages + 1, (size_t)log->count * sizeof *log->messages);
    }
    log->messages[log->count++] = (struct log_entry){memory_copy_text(phrase.text), game->step, (uint16_t)tone, 1};
    game->scratch.new_messages = int_min(game->scratch.new_messages + 1, log->count);
}

void say(struct game *game, enum tone tone, const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    add(game, tone, phrase, 1);
}

void say_tallied(struct game *game, enum tone tone, const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    add(game, tone, phrase, MESSAGE_LOG_SIZE);
}

bool say_of(struct game *game, const struct character *who, enum tone tone, const char *hero, const char *monster)
{
    if (is_hero(who) && hero)
        say(game, tone, "%s", hero);
    else if (!is_hero(who) && monster && sight_shows_monster(game, who))
        say(game, TONE_PLAIN, "%s %s", character_name(game, who).text, monster);
    else
        return false;
    return true;
}

struct phrase messages_text(const struct log_entry *message)
{
    return message->times > 1 ? phrase_of("%s (x%d)", message->text, message->times) : phrase_of("%s", message->text);
}

void messages_free(struct message_log *log)
{
    for (int i = 0; i < log->count; i++)
        free(log->messages[i].text);
    log->count = 0;
}
