/* The tables that describe a game: they miss nothing, and lose no name that a release has written. */
#include <glob.h>
#include <unistd.h>

#include "common/memory.h"
#include "snapshot/forms.h"
#include "tests/snapshot/specimen.h"
#include "tests/support/binary_file.h"

#define FIXTURES YENDOR_SOURCE_DIR "/tests/snapshot/fixtures/"

typedef void visitor(const struct form *form, const char *path, void *context);

static void visit_forms(const struct form *form, const char *path, visitor *visit, void *context)
{
    visit(form, path, context);
    if (form->element)
        visit_forms(form->element, path, visit, context);
    for (size_t i = 0; i < form->field_count; i++)
        if (form->fields[i].name)
            visit_forms(form->fields[i].form, test_format("%s.%s", form->type, form->fields[i].name), visit, context);
}

static void check_sizes(const struct form *form, const char *path, void *context)
{
    (void)path, (void)context;
    for (size_t i = 0; i < form->field_count; i++) {
        const struct field *field = &form->fields[i];
        if (field->name && field->form->size && field->form->size != field->size)
            FAIL("%s.%s has the form of a type of another size", form->type, field->name);
        assert_true(field->count_size == 0 || field->count_size == sizeof(int));
        for (size_t j = 0; j < i && field->name; j++)
            if (form->fields[j].name && strcmp(form->fields[j].name, field->name) == 0)
                FAIL("%s has two fields called %s", form->type, field->name);
    }
    for (int i = 0; form_word(form, i); i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(form_word(form, i), form_word(form, j));
}

TEST(forms_fit_their_members_and_names_are_distinct)
{
    visit_forms(&form_game, "game", check_sizes, NULL);
}

/* The text from a struct's opening brace on. */
static const char *find_declaration(const char *type)
{
    glob_t headers;
    REQUIRE(glob(YENDOR_SOURCE_DIR "/{common,server/dungeon,server/game}{,/*}/*.h", GLOB_BRACE, NULL, &headers) == 0);
    const char *start = NULL;
    for (size_t i = 0; i < headers.gl_pathc && !start; i++)
        start = strstr(test_read_file(headers.gl_pathv[i]), test_format("\nstruct %s {", type));
    globfree(&headers);
    REQUIRE(start);
    return start;
}

/* From the source, since sizes cannot tell padding from a bool that has slipped into its place. */
static size_t count_members(const char *type)
{
    size_t count = 0;
    for (const char *at = find_declaration(type); strncmp(at, "\n};", 3) != 0; at++) {
        if (strncmp(at, "/*", 2) == 0)
            at = strstr(at, "*/");
        count += *at == ';' || *at == ',';
    }
    return count;
}

static void check_members(const struct form *form, const char *path, void *context)
{
    (void)path, (void)context;
    size_t listed = form->field_count;
    for (size_t i = 0; i < form->field_count; i++) {
        listed += form->fields[i].count_size > 0;
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(form->fields[i].offset, form->fields[j].offset);
    }
    if (form->type && count_members(form->type) != listed)
        FAIL("struct %s has a member that its table in server/snapshot lacks: add a row, if only NOT_SAVED",
             form->type);
}

TEST(every_member_of_a_game_has_a_row)
{
    visit_forms(&form_game, "game", check_members, NULL);
}

static void add_name(struct buffer *names, const char *path, const char *name)
{
    const char *line = test_format("\n%s: %s\n", path, name);
    if (!strstr(buffer_text(names), line))
        buffer_printf(names, "%s", line + 1);
}

static void list_names(const struct form *form, const char *path, void *names)
{
    for (size_t i = 0; i < form->field_count; i++)
        if (form->fields[i].name)
            add_name(names, form->type, form->fields[i].name);
    for (int i = 0; form_word(form, i); i++)
        add_name(names, path, form_word(form, i));
}

/* A fixture is written by the first run that misses it, which fails, for it to be committed. */
static void need_fixture(const char *path, struct bytes contents)
{
    if (access(path, F_OK) == 0)
        return;
    test_write_bytes(path, contents);
    FAIL("%s was missing, and has been written", path);
}

/* A line of names.txt as it would be written today: structs are renamed, and an upgrade step may move a field. */
static const char *modernised(const char *line)
{
    static const char *const changes[][2] = {
        {"mind", "monster_ai"},
        {"lore", "item_knowledge"},
        {"order", "game_order"},
        {"player", "hero"},
        {"game: player", "game: heroes"},
        {"game: hero", "hero: body"},
        {"game: name", "hero: name"},
        {"game: options", "hero: options"},
        {"game: alarm_step", "hero: alarm_step"},
        {"game: input", "hero: input"},
        {"game: ending", "hero: ending"},
        {"game: log", "hero: log"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        size_t size = strlen(changes[i][0]);
        if (strncmp(line, changes[i][0], size) == 0 && strchr(":.", line[size]))
            return test_format("%s%s", changes[i][1], line + size);
    }
    return line;
}

static void expect_names(const char *names, const char *path)
{
    char *rest = test_read_file(path);
    for (const char *line; (line = strsep(&rest, "\n")) && *line;)
        if (!strstr(names, test_format("\n%s\n", modernised(line))))
            FAIL("saves use \"%s\", which has been renamed or removed", line);
}

TEST(no_name_that_saves_use_is_lost)
{
    struct buffer list = {0};
    buffer_printf(&list, "\n");
    visit_forms(&form_game, "game", list_names, &list);
    for (int i = 0; i < CATEGORY_COUNT; i++)
        for (int kind = 0; kind < item_categories[i].kind_count; kind++)
            add_name(&list, "item.kind", item_kind_name(i, kind).text);
    char *names = buffer_take_text(&list);
    test_defer(free, names);

    need_fixture(FIXTURES "names-2.txt", bytes_of(names + 1));
    expect_names(names, FIXTURES "names.txt");
    expect_names(names, FIXTURES "names-2.txt");
}

TEST(a_snapshot_of_the_first_release_plays_on)
{
    const struct dungeon *dungeon = dungeon_called("suites");
    struct game *game = load(test_read_bytes(FIXTURES "release-1.msgpack"), dungeon);
    assert_string_equal(game->heroes->name, "ada");
    assert_int_equal(game->step, 300);
    struct rng rng = rng_stream(2, "keys", 0);
    for (int i = 0; i < 200; i++)
        game_press(game, 0, monkey_chord(game, &rng), false);
    game_free(load(snapshot_of(game), dungeon));
    game_free(game);
}
