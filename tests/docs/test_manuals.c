/* The key tables of the guide and the manual page are made from the command table. To rewrite them:
 *
 *     YENDOR_REGENERATE=1 build-dev/tests/docs_manuals */
#include "game/model/command.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

#define MANUAL_PAGE YENDOR_SOURCE_DIR "/docs/man/yendor.6"

struct format {
    const char *path;
    const char *opening, *closing; /* The lines between which the table stands. */
    void (*add_heading)(struct buffer *out, const char *title);
    void (*add_row)(struct buffer *out, const char *keys, const char *help);
};

static void add_markdown_heading(struct buffer *out, const char *title)
{
    buffer_printf(out, "\n| %s | |\n|---|---|\n", title);
}

/* Two spaces part a command's keys. Those in words stay plain. */
static void add_markdown_row(struct buffer *out, const char *keys, const char *help)
{
    buffer_printf(out, "|");
    for (const char *key = keys, *end; *key; key = end + strspn(end, " ")) {
        end = strstr(key, "  ") ? strstr(key, "  ") : strchr(key, '\0');
        const char *quote = end - key == 1 ? "`" : "";
        buffer_printf(out, "%s %s%s%.*s%s", key == keys ? "" : " or", quote, *key == '|' ? "\\" : "", (int)(end - key),
                      key, quote);
    }
    buffer_printf(out, " | %s |\n", help);
}

static void add_roff_text(struct buffer *out, const char *text)
{
    for (; *text; text++)
        switch (*text) {
        case '"': buffer_printf(out, "\\(dq"); break;
        case '^': buffer_printf(out, "\\(ha"); break;
        case '\\': buffer_printf(out, "\\e"); break;
        default: buffer_add(out, text, 1);
        }
}

static void add_roff_heading(struct buffer *out, const char *title)
{
    buffer_printf(out, ".SS %s\n", title);
}

static void add_roff_row(struct buffer *out, const char *keys, const char *help)
{
    buffer_printf(out, ".TP 20\n\\fB");
    add_roff_text(out, keys);
    buffer_printf(out, "\\fR\n\\&");
    add_roff_text(out, help);
    buffer_printf(out, "\n");
}

static const char *key_table(const struct format *format)
{
    struct buffer table = {0};
    for (enum command_group group = 0; group < GROUP_COUNT; group++) {
        format->add_heading(&table, command_group_titles[group]);
        for (enum command_id id = COMMAND_NONE + 1; id < COMMAND_COUNT; id++)
            if (game_commands[id].group == group && game_commands[id].help)
                format->add_row(&table, command_keys(&game_commands[id]).text, game_commands[id].help);
    }
    char *text = buffer_take_text(&table);
    test_defer(free, text);
    return text;
}

static void assert_current(const struct format *format)
{
    const char *text = test_read_file(format->path);
    const char *opening = strstr(text, format->opening), *closing = strstr(text, format->closing);
    REQUIRE(opening && closing && opening < closing);
    const char *wanted =
        test_format("%.*s%s%s%s", (int)(opening - text), text, format->opening, key_table(format), closing);
    if (getenv("YENDOR_REGENERATE"))
        test_write_file(format->path, wanted);
    else if (strcmp(text, wanted) != 0)
        FAIL("The keys in %s are not the game's. To rewrite them, run this test with YENDOR_REGENERATE=1.",
             format->path);
}

TEST(the_guide_has_the_games_keys)
{
    assert_current(&(struct format){YENDOR_SOURCE_DIR "/docs/guide.md", "<!-- Made from the command table. -->\n",
                                    "\n<!-- End of the keys. -->\n", add_markdown_heading, add_markdown_row});
}

TEST(the_manual_page_has_the_games_keys)
{
    assert_current(&(struct format){MANUAL_PAGE, ".\\\" Made from the command table.\n", ".\\\" End of the keys.\n",
                                    add_roff_heading, add_roff_row});
}

TEST(the_manual_page_has_every_option_of_the_client)
{
    const char *page = test_read_file(MANUAL_PAGE), *help = process_run(ARGS(YENDOR, "--help")).output;
    int options = 0;
    for (const char *line = help; (line = strstr(line, "\n  --")); line++, options++) {
        struct buffer spelt = {0};
        for (const char *name = line + strlen("\n  "); *name != ' '; name++)
            buffer_printf(&spelt, "%s%c", *name == '-' ? "\\" : "", *name);
        char *option = buffer_take_text(&spelt);
        test_defer(free, option);
        if (!strstr(page, test_format(".TP\n.B %s\n", option)) && !strstr(page, test_format(".TP\n.BI %s ", option)))
            FAIL("The manual page has no entry for %s", option);
    }
    assert_true(options > 0);
}
