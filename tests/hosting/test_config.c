#include <openssl/ssl.h>
#include <signal.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/net/tls.h"
#include "host/env/config/file.h"
#include "tests/hosting/hosting.h"

#define LOCAL "listen = 127.0.0.1:0\nauth = none\n"

static const char *printed(const struct settings *settings)
{
    struct buffer text = {0};
    settings_print(settings, &text);
    char *whole = buffer_take_text(&text);
    test_defer(free, whole);
    return whole;
}

static const struct settings *settings_of(const char *text)
{
    struct settings *settings = memory_alloc(sizeof *settings);
    test_defer(free, settings);
    settings_init(settings);
    struct problem problem;
    if (!config_read_text(settings, "test.conf", bytes_of(text), &problem))
        FAIL("%s, in:\n%s", problem.text, text);
    return settings;
}

static const char *fault_in(struct bytes text)
{
    struct settings settings;
    struct problem problem;
    settings_init(&settings);
    assert_false(config_read_text(&settings, "test.conf", text, &problem));
    return test_format("%s", problem.text);
}

TEST(files_as_people_save_them_read_alike)
{
    const char *const forms[] = {
        "wizard = yes\r\nplans = /my plans\r\n",
        "wizard = yes\rplans = /my plans",
        "\xef\xbb\xbfwizard=true\nplans=/my plans\n",
        "WIZARD = On\nPlans = /my plans\n",
        "  wizard\t=\t1  \n\n\t plans   =   /my plans \t\n",
        "wizard = \"yes\"\nplans = '/my plans'\n",
        "wizard\u00a0=\u00a0yes\nplans = “/my plans”\n",
        "# one\n; two\n  # three\nwizard = yes # four\nplans = /my plans ;five\n",
        "wizard = 'yes'# four\nplans = \"/my plans\"  ; it's \"five\"\n",
        "[server]\nwizard: yes\n[other]\nplans = /my plans\n",
        "wizard = no\nplans = /my plans\nwizard = yes\n",
        test_format("# %0500d wizard = maybe\nwizard = yes\nplans = /my plans # %0500d\n", 0, 0),
    };
    const struct settings *expected = settings_of("wizard = yes\nplans = /my plans\n");
    assert_true(expected->wizard);
    assert_string_equal(expected->plans, "/my plans");
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(printed(settings_of(forms[i])), printed(expected));
}

TEST(a_banner_keeps_its_punctuation_and_length)
{
    assert_string_equal(settings_of("banner = Join #rogue ;) a=b # why")->banner, "Join #rogue ;) a=b");
    assert_string_equal(settings_of("banner = \" a ; b # \"\"c\"\"\\nd\"")->banner, " a ; b # \"c\"\\nd");
    assert_string_equal(settings_of("banner = # none")->banner, "");
    assert_int_equal(strlen(settings_of(test_format("banner = %01000d", 7))->banner), 1000);
}

TEST(a_fault_is_told_with_its_line_and_the_nearest_spelling)
{
    const char *const cases[][2] = {
        {"\n\nmax-conections = 5",
         "test.conf:3: there is no setting \"max-conections\"; did you mean max_connections?"},
        {"#\r\nauth = pasword", "test.conf:2: auth must be password or none, not \"pasword\"; did you mean password?"},
        {"wizard = maybe\nalso = wrong", "test.conf:1: wizard must be yes or no"},
        {"\nwizard\nalso = wrong", "test.conf:2: this line is neither"},
        {"idle_seconds = 10,000", "in digits alone"},
        {"idle_seconds = -1", "a whole number"},
        {"idle_seconds =", "a whole number"},
        {"idle_seconds = 99999999999", "a whole number"},
        {"max_queued_bytes = 5", "from 1024"},
        {"banner = \"open", "never closed"},
        {"banner = \"Hi\" he said", "after the closing quote"},
        {"banner = caf\xe9", "UTF-8"},
        {"listen = a, b", "repeat the key"},
        {"listen = ::1", "brackets"},
        {"listen = 7426", "as in localhost:7426"},
        {"listen = tcp://localhost", "is not HOST[:PORT]"},
        {"foo = 1", "there is no setting \"foo\"; man yendord lists them"},
        {test_format("banner = %02000d", 7), "shorter than"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(fault_in(bytes_of(cases[i][0])), cases[i][1]);
    assert_contains(fault_in((struct bytes){"\xff\xfew\0i\0", 6}), "UTF-16");
}

TEST(whatever_is_read_prints_as_a_file_that_reads_the_same)
{
    const char *const pieces[] = {"a", " ", "\"", "'", "#", ";", "=", ":", "\\n", "“", "”", "\u00a0", "[", "é"};
    unsigned seed = 1;
    for (int round = 0; round < 500; round++) {
        char value[64] = "";
        for (int count = rand_r(&seed) % 8; count > 0; count--)
            text_copy(value + strlen(value), 4, bytes_of(pieces[rand_r(&seed) % COUNT_OF(pieces)]));
        struct settings settings;
        struct problem problem;
        settings_init(&settings);
        assert_true(settings_set(&settings, "banner", value, &problem));
        assert_true(settings_set(&settings, "plans", value, &problem));
        const struct settings *again = settings_of(printed(&settings));
        assert_string_equal(again->banner, value);
        assert_string_equal(again->plans, value);
    }
}

static const char *config_file(const char *text)
{
    const char *path = test_format("%s/yendord.conf", test_folder());
    test_write_file(path, text);
    return path;
}

TEST(check_config_prints_what_is_in_effect_and_touches_nothing)
{
    const char *data = test_format("%s/data", test_folder());
    const char *file = config_file("listen = a:1\nlisten = b:2\nwizard = yes\nidle_seconds = 5\n");
    struct run_result run = process_run(ARGS((YENDORD), "--set", "IDLE_seconds=7", "--listen", "c:3", "--config", file,
                                             "--set", "listen=[::1]", "--data", data, "--check-config"));
    assert_int_equal(run.status, 0);
    assert_contains(run.output, "listen = c:3\nlisten = [::1]:7426\n");
    assert_lacks(run.output, "a:1");
    assert_contains(run.output, "wizard = yes\n");
    assert_contains(run.output, "idle_seconds = 7\n");
    assert_int_not_equal(access(data, F_OK), 0);
    assert_string_equal(process_run(ARGS((YENDORD), "--config", config_file(run.output), "--check-config")).output,
                        run.output);
}

TEST(check_config_refuses_what_would_stop_a_start)
{
    const char *plans = test_folder();
    test_write_file(test_format("%s/bad.plan", plans), "nonsense\n");
    const char *const cases[][2] = {
        {"\nwizzard = yes", "yendord.conf:2: "},
        {test_format("plans = %s", plans), "bad.plan:1"},
        {"certificate = /no/such.pem\ncertificate_key = /no/key.pem", "cannot read /no/such.pem"},
        {"certificate = /no/such.pem", "together"},
        {"auth = none\nlisten = 0.0.0.0", "only local"},
        {"metrics = 0.0.0.0:9000", "only local"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run_result run = process_run(ARGS((YENDORD), "--check-config", "--config", config_file(cases[i][0])));
        assert_in_range(run.status, 1, 2);
        assert_contains(run.errors, cases[i][1]);
        assert_string_equal(run.output, "");
    }
    assert_contains(process_run(ARGS((YENDORD), "--check-config", "--config", plans)).errors, "directory");
}

/* Calls `check` with each key and its default. */
static int for_each_key(void (*check)(const char *text, const char *key, const char *fallback), const char *path)
{
    const char *text = test_read_file(test_format("%s/%s", YENDOR_SOURCE_DIR, path));
    char *lines = test_format("%s", printed(settings_of("")));
    int count = 0;
    for (char *line; (line = strsep(&lines, "\n")) && *line; count++) {
        const char *key = strsep(&line, " ");
        check(text, key, line + strspn(line, "= "));
    }
    return count;
}

static void check_sample(const char *text, const char *key, const char *fallback)
{
    if (*fallback)
        assert_contains(text, test_format("\n#%s = %s\n", key, fallback));
    else if (!strstr(text, test_format("\n%s = ", key)))
        assert_contains(text, test_format("\n#%s = ", key));
}

static void check_manual(const char *text, const char *key, const char *fallback)
{
    assert_contains(text, *fallback ? test_format("\n.BR %s \" = %s\"\n", key, fallback)
                                    : test_format("\n.BR %s \" = ", key));
}

static void check_guide(const char *text, const char *key, const char *fallback)
{
    if (*fallback >= '0' && *fallback <= '9')
        assert_contains(text, test_format("| `%s` | %s |", key, fallback));
}

TEST(the_sample_the_manual_and_the_guide_agree_with_the_table)
{
    int keys = for_each_key(check_manual, "docs/man/yendord.8");
    assert_int_equal(count_of(test_read_file(YENDOR_SOURCE_DIR "/docs/man/yendord.8"), " \" = "), keys);
    for_each_key(check_guide, "docs/hosting.md");
    for_each_key(check_sample, "deploy/yendord.conf");

    /* Prose has a space after its '#'. Every other line must be right once it is switched on. */
    char *sample = test_read_file(YENDOR_SOURCE_DIR "/deploy/yendord.conf");
    for (char *mark = sample; (mark = strstr(mark, "\n#")); mark++)
        if (mark[2] >= 'a' && mark[2] <= 'z')
            mark[1] = ' ';
    assert_string_equal(settings_of(sample)->data, "/var/lib/yendor");
}

TEST(sighup_takes_new_limits_but_the_command_line_still_wins)
{
    struct server *server = server_configured(LOCAL, ARGS("--set", "wizard=no"));
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    assert_contains(server_reconfigure(server, LOCAL "wizard = yes\nmax_connections = 1\n"), "reloaded\n");
    turned_away(peer_connect(server->address), NULL, ERROR_LIMIT);
    peer_refused(ada, NEW_GAME(.wizard = true), ERROR_DENIED);
}

TEST(sighup_shows_the_new_banner_to_those_in_the_lobby)
{
    struct server *server = server_configured(LOCAL "banner = Old news\n", NULL);
    struct peer *guest = peer_greeted(server->address);
    peer_open(guest, &(struct request){.type = REQUEST_LOBBY});
    assert_contains(screen_printed(&guest->screen), "Old news");
    server_reconfigure(server, LOCAL "banner = First line\\nSecond line\n");
    while (!strstr(screen_printed(&guest->screen), "Second line"))
        peer_await(guest, REPLY_FRAME);
    assert_contains(screen_printed(&guest->screen), "First line  ");
}

TEST(sighup_names_the_keys_that_need_a_restart)
{
    struct server *server = server_configured(LOCAL, NULL);
    assert_contains(server_reconfigure(server, "listen = 127.0.0.1:1\n"), "reloaded need_restart=listen,auth\n");
    peer_logged_in(server->address, "ada");
    assert_contains(admin(server, ARGS("reload")), "need a restart: listen,auth");
}

TEST(sighup_takes_new_plans_and_keeps_everything_if_one_is_wrong)
{
    const char *plans = test_folder();
    const char *text = test_format(LOCAL "plans = %s\n", plans), *plan = test_format("%s/mine.plan", plans);
    struct server *server = server_configured(text, NULL);
    struct peer *ada = peer_logged_in(server->address, "ada");
    peer_refused(ada, NEW_GAME(.dungeon = bytes_of("mine")), ERROR_NOT_FOUND);

    test_write_file(plan, test_read_file(YENDOR_SOURCE_DIR "/server/dungeon/builtin/classic.plan"));
    server_reconfigure(server, text);
    peer_open(ada, NEW_GAME(.dungeon = bytes_of("mine")));

    test_write_file(plan, "nonsense\n");
    assert_contains(server_reconfigure(server, test_format("%swizard = yes\n", text)), "reload-refused");
    assert_contains(admin_fails(server, ARGS("reload")), "mine.plan:1");
    peer_refused(ada, NEW_GAME(.wizard = true), ERROR_DENIED);
    peer_open(ada, NEW_GAME(.dungeon = bytes_of("mine")));

    assert_contains(server_reconfigure(server, LOCAL), "reloaded");
    peer_press(ada, "sss");
    assert_int_equal(ada->screen.step, 3);
}

static const char *fingerprint_of(const char *address)
{
    char fingerprint[FINGERPRINT_SIZE];
    struct peer *peer = peer_connect_tls(address);
    tls_fingerprint(SSL_get0_peer_certificate(peer->ssl), fingerprint);
    peer_close(peer);
    return test_format("%s", fingerprint);
}

TEST(sighup_takes_a_new_certificate_unless_it_is_wrong)
{
    struct server *other = server_start(NULL), *server = server_configured(LOCAL, NULL);
    const char *own = fingerprint_of(server->address);
    const char *own_file = test_format("%s/tls.pem", server->data), *new_file = test_format("%s/tls.pem", other->data);
    struct peer *early = peer_connect_tls(server->address);

    assert_contains(
        server_reconfigure(server, test_format(LOCAL "certificate = %s\ncertificate_key = %s\n", new_file, own_file)),
        "reload-refused");
    assert_string_equal(fingerprint_of(server->address), own);
    server_reconfigure(server, test_format(LOCAL "certificate = %s\ncertificate_key = %s\n", new_file, new_file));
    assert_string_equal(fingerprint_of(server->address), fingerprint_of(other->address));
    peer_ask(early, REQUEST(HELLO, .hello.version = number_of(PROTOCOL_VERSION)));
}

TEST(sighup_applies_the_limit_on_the_store)
{
    struct server *server = server_configured(LOCAL, NULL);
    server_reconfigure(server, LOCAL "max_store_kilobytes = 1\n");
    struct peer *ada = peer_logged_in(server->address, "ada");
    peer_refused(ada, NEW_GAME(), ERROR_UNAVAILABLE);
    server_reconfigure(server, LOCAL);
    peer_open(ada, NEW_GAME());
}

TEST(sigterm_tells_everyone_and_saves_everything)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL), *fan = peer_watching(server->address, "ada");
    peer_press(ada, "sss");
    kill(server->process->pid, SIGTERM);
    peer_await_bye(ada, BYE_SHUTDOWN);
    peer_await_bye(fan, BYE_SHUTDOWN);
    assert_int_equal(process_wait(server->process), 0);
    server_restart(server);
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &ada->screen);
}
