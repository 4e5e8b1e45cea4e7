#include "game/model/messages.h"

#include "common/memory.h"
#include "game/model/state.h"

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
static bool tally(struct hero *hero, const char *text, int reach)
{
    for (int back = 1; back <= int_min(reach, hero->this_key.new_messages); back++) {
        struct log_entry *message = &hero->log.messages[hero->log.count - back];
        if (strcmp(message->text, text) == 0) {
            message->times++;
            return true;
        }
    }
    return false;
}

static void add(const struct game *game, struct hero *hero, enum tone tone, struct phrase phrase, int reach)
{
    struct message_log *log = &hero->log;
    phrase = phrase_capitalised(phrase);
    if (tally(hero, phrase.text, reach))
        return;
    if (log->count == MESSAGE_LOG_SIZE) {
        free(log->messages[0].text);
        log->count--;
        memmove(log->messages, log->messages + 1, (size_t)log->count * sizeof *log->messages);
    }
    log->messages[log->count++] = (struct log_entry){memory_copy_text(phrase.text), game->step, (uint16_t)tone, 1};
    hero->this_key.new_messages = int_min(hero->this_key.new_messages + 1, log->count);
}

void tell(const struct game *game, struct hero *hero, enum tone tone, const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    add(game, hero, tone, phrase, 1);
}

void tell_tallied(const struct game *game, struct hero *hero, enum tone tone, const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    add(game, hero, tone, phrase, MESSAGE_LOG_SIZE);
}

struct phrase messages_text(const struct log_entry *message)
{
    return message->times > 1 ? phrase_of("%s (x%d)", message->text, message->times) : phrase_of("%s", message->text);
}
