#include "tests/dungeon/mistakes.h"

#include "dungeon/dungeon.h"

static bool knows_bats_and_potions(enum population_type type, const char *name, char nearest[POPULATION_NAME_SIZE])
{
    text_format(nearest, POPULATION_NAME_SIZE, "%s", type == POPULATION_MONSTERS ? "bat" : "potion");
    return strcmp(name, nearest) == 0 || strstr(name, " key") || strcmp(name, "trapdoor") == 0;
}

static const char *objects_to_nothing(const struct thing *item)
{
    (void)item;
    return NULL;
}

const char *problem_with(const char *file, struct bytes text)
{
    static const struct vocabulary vocabulary = {knows_bats_and_potions, objects_to_nothing};
    struct problem problem = {"no problem"};
    struct dungeon *dungeon = dungeon_parse("test", file, text, &vocabulary, &problem);
    if (dungeon)
        dungeon_verify(dungeon, &problem);
    dungeon_free(dungeon);
    return test_format("%s", problem.text);
}

void assert_mistake(const char *text, int line, const char *cause)
{
    const char *problem = problem_with("my.plan", bytes_of(text));
    assert_contains(problem, cause);
    assert_contains(problem, test_format("my.plan:%d: ", line));
    assert_contains(problem, "; expected ");
}

const char *repeat(const char *opening, const char *before, const char *after, int count)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s", opening);
    for (int i = 1; i <= count; i++)
        buffer_printf(&text, "%s%d%s", before, i, after);
    char *all = buffer_take_text(&text);
    test_defer(free, all);
    return all;
}
