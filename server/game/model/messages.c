#include "game/model/messages.h"

#include "common/memory.h"
#include "game/model/state.h"
#include <strings.h>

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

struct phrase phrase_plural(const char *noun)
{
    int stem = (int)strlen(noun) - 1;
    return stem > 0 && strcmp(noun + stem - 1, "lf") == 0 ? phrase_of("%.*sves", stem, noun) : phrase_of("%ss", noun);
}

bool phrase_names(const char *text, const char *name)
{
    if (strncasecmp(text, name, 1) != 0)
        return false;
    size_t first = strcspn(name, " ");
    return strcasecmp(text, name) == 0 || strcasecmp(text, phrase_plural(name).text) == 0 ||
           (strncasecmp(text, name, first) == 0 && text[first] == 's' &&
            strcasecmp(text + first + 1, name + first) == 0);
}

struct phrase phrase_capitalised(struct phrase phrase)
{
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z')
        phrase.text[0] += 'A' - 'a';
    return phrase;
}

struct phrase phrase_as_sentence(const struct game *game, struct phrase phrase)
{
    size_t length = strcspn(phrase.text, " ,'");
    EACH_HERO (hero, game)
        if (game->hero_count > 1 && strlen(hero->name) == length && strncmp(phrase.text, hero->name, length) == 0)
            return phrase;
    return phrase_capitalised(phrase);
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

/* A Screen still shows the latest messages, so a repeated one can go only once it is older than those. */
static void make_room(struct message_log *log)
{
    int dropped = 0;
    for (int i = log->count - SCREEN_MESSAGES; i >= 0; i--)
        if (log->messages[i].is_repeated)
            dropped = i;
    free(log->messages[dropped].text);
    log->count--;
    log->timeless -= dropped > log->count - log->timeless;
    memmove(log->messages + dropped, log->messages + dropped + 1,
            (size_t)(log->count - dropped) * sizeof *log->messages);
}

static void add(const struct game *game, struct hero *hero, enum tone tone, struct phrase phrase, int reach)
{
    struct message_log *log = &hero->log;
    phrase = phrase_as_sentence(game, phrase);
    if (tally(hero, phrase.text, reach))
        return;
    for (int i = log->count - log->timeless; i < log->count - hero->this_key.new_messages; i++)
        log->messages[i].is_repeated |= strcmp(log->messages[i].text, phrase.text) == 0;
    if (log->count == MESSAGE_LOG_SIZE)
        make_room(log);
    log->messages[log->count++] = (struct log_entry){memory_copy_text(phrase.text), game->step, 1, (uint8_t)tone};
    log->timeless++;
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

void timeline_note(const struct game *game, struct hero *hero, const char *format, ...)
{
    struct timeline *line = &hero->timeline;
    if (line->count == TIMELINE_MOST_EVENTS)
        memmove(line->events, line->events + 1, (size_t)--line->count * sizeof *line->events);
    line->events = memory_grow(line->events, (size_t)line->count, sizeof *line->events);
    struct timeline_event *event = &line->events[line->count++];
    *event = (struct timeline_event){game->turns, game->level->depth};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(event->text, sizeof event->text, format, arguments);
    va_end(arguments);
}

struct phrase messages_text(const struct log_entry *message)
{
    return message->times > 1 ? phrase_of("%s (x%d)", message->text, message->times) : phrase_of("%s", message->text);
}
