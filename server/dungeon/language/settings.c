/* The statements about depths, and about how a dungeon or one of its plans plays. */
#include "dungeon/language/reader.h"

enum { MOST_LIGHT = 6, LEAST_WANDERER_TURNS = 5, MOST_WANDERER_TURNS = 9999 };

/* Before the first plan, a setting is for them all. */
static struct plan *subject(struct reader *reader)
{
    return reader->plan ? reader->plan : &reader->defaults;
}

static bool claim(struct reader *reader, enum setting setting)
{
    int *line = &reader->setting_lines[setting];
    if (*line)
        return lexer_fail(&reader->lexer, "line %d has settled this; expected one \"%s\"", *line,
                          reader->statement->keyword);
    *line = reader->lexer.line;
    return true;
}

static bool expect_depths(struct reader *reader, uint32_t *set)
{
    do {
        int first, last;
        if (!lexer_expect_range(&reader->lexer, "a depth", 1, reader->book->length, &first, &last))
            return false;
        *set |= (UINT32_C(2) << last) - (UINT32_C(1) << first);
    } while (lexer_take_character(&reader->lexer, ',') || lexer_at_number(&reader->lexer));
    return true;
}

bool read_depths(struct reader *reader)
{
    return expect_depths(reader, &reader->plan->depths);
}

bool read_length(struct reader *reader)
{
    if (reader->book->climb != UINT32_MAX)
        return lexer_fail(&reader->lexer, "the length is settled by now; expected it before any \"climb\"");
    return claim(reader, SETTING_LENGTH) &&
           lexer_expect_number(&reader->lexer, "a number of levels", 1, DUNGEON_DEPTH, &reader->book->length);
}

bool read_climb(struct reader *reader)
{
    if (reader->book->climb == UINT32_MAX)
        reader->book->climb = 0;
    return expect_depths(reader, &reader->book->climb);
}

bool read_climbing(struct reader *reader)
{
    reader->plan->is_for_climbing = true;
    return true;
}

bool read_kit(struct reader *reader)
{
    struct plan_book *book = reader->book;
    return reader_expect_things(reader, POPULATION_REWARD, book->kit, &book->kit_count, KIT_MAX_ITEMS);
}

bool read_difficulty(struct reader *reader)
{
    struct plan *plan = subject(reader);
    if (!claim(reader, SETTING_DIFFICULTY) || !lexer_expect_range(&reader->lexer, "a classic depth", 1, DUNGEON_DEPTH,
                                                                  &plan->top_difficulty, &plan->bottom_difficulty))
        return false;
    return !reader->plan || plan->top_difficulty == plan->bottom_difficulty ||
           lexer_fail(&reader->lexer, "a range runs from the top of the dungeon to its bottom; expected it before the "
                                      "first plan, and one number here");
}

bool read_light(struct reader *reader)
{
    return claim(reader, SETTING_LIGHT) &&
           lexer_expect_number(&reader->lexer, "a number of spaces", 1, MOST_LIGHT, &subject(reader)->rules.light);
}

/* "off", "on", or "every 20-30", and then maybe their kinds. */
bool read_wanderers(struct reader *reader)
{
    enum { OFF, ON, EVERY };
    static const struct word words[] = {{"off", OFF},  {"on", ON},  {"every", EVERY}, {"no", OFF},
                                        {"none", OFF}, {"yes", ON}, {NULL, 0}};
    struct lexer *lexer = &reader->lexer;
    struct level_rules *rules = &subject(reader)->rules;
    struct population_group *group = &rules->wanderers;
    int word;
    if (!claim(reader, SETTING_WANDERERS) || !lexer_expect_word(lexer, "how often they come", words, &word))
        return false;
    rules->no_wanderers = word == OFF;
    *group = (struct population_group){POPULATION_MONSTERS};
    if (word == EVERY && !lexer_expect_range(lexer, "a number of turns", LEAST_WANDERER_TURNS, MOST_WANDERER_TURNS,
                                             &group->least, &group->most))
        return false;
    lexer_take_phrase(lexer, "turns");
    if (word == OFF || lexer_at_end(lexer))
        return true;
    (void)(lexer_take_character(lexer, ':') || lexer_take_character(lexer, ','));
    return reader_expect_things(reader, POPULATION_MONSTERS, group->kinds, &group->kind_count, POPULATION_MAX_KINDS);
}

bool read_arrival(struct reader *reader)
{
    return claim(reader, SETTING_ARRIVAL) &&
           lexer_expect_text(&reader->lexer, "some words", reader->plan->rules.arrival, WORDS_SIZE);
}
