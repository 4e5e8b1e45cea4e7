/* A configuration file is refused with its line, or else prints as one that reads back the same. Nothing that it names
 * is opened. */
#include "host/env/config/file.h"
#include "tests/fuzz/harness/target.h"

static bool read_and_print(struct bytes text, struct buffer *printed, struct problem *problem)
{
    static struct settings settings;
    settings_init(&settings);
    if (!config_read_text(&settings, "yendord.conf", text, problem))
        return false;
    REQUIRE(text_is_plain(bytes_of(settings.banner)));
    settings_print(&settings, printed);
    settings_finish(&settings, problem);
    return true;
}

bool target_try(struct bytes input)
{
    struct buffer once = {0}, twice = {0};
    struct problem problem;
    bool is_right = read_and_print(input, &once, &problem);
    if (!is_right)
        REQUIRE(strncmp(problem.text, "yendord.conf:", strlen("yendord.conf:")) == 0);
    else if (!read_and_print(buffer_bytes(&once), &twice, &problem))
        FAIL("%s\n%s", problem.text, buffer_text(&once));
    else if (!bytes_equal(buffer_bytes(&once), buffer_bytes(&twice)))
        FAIL("%s\nreads back as\n%s", buffer_text(&once), buffer_text(&twice));
    buffer_free(&once);
    buffer_free(&twice);
    return is_right;
}

void target_sow(seed_taker *take)
{
    take(bytes_of("\xef\xbb\xbf[server]\r\n; a comment\r\nListen: [::1]:7426 # here\r\nauth = none\r\n"));
    take(bytes_of("listen = unix:/run/y\nlisten =\ngateway = localhost:0\nmetrics = 127.0.0.1\nprivate = off\n"));
    take(bytes_of("banner = “It's \"here\"”\ndata = '/a ''b''' ; why\nbanner = join #rogue\\n # now\n"));

    static struct settings settings;
    struct buffer every_key = {0};
    settings_init(&settings);
    settings_print(&settings, &every_key);
    take(buffer_bytes(&every_key));
    buffer_free(&every_key);
}
