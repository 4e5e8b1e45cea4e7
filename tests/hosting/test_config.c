#include <openssl/ssl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/net/tls.h"
#include "host/env/config/file.h"
#include "tests/hosting/hosting.h"
#include "tests/support/certificate.h"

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
        {"max_queued_bytes = 5", "0 or a whole number from 1024"},
        {"banner = \"open", "never closed"},
        {"banner = \"Hi\" he said", "after the closing quote"},
        {"banner = caf\xe9", "UTF-8"},
        {"listen = a, b", "repeat the key"},
        {"listen = 127.0.0.1:1, 127.0.0.1:2", "repeat the key"},
        {"listen = [::1]:1 127.0.0.1:2", "repeat the key"},
        {"gateway = 127.0.0.1:1;127.0.0.1:2", "repeat the key"},
        {"listen = ::1", "brackets"},
        {"listen = 127.0.0.1:1:2", "is not HOST[:PORT]"},
        {"listen = tcp://localhost:1", "is not HOST[:PORT]"},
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
    struct run_result run =
        process_run(ARGS((YENDORD), "--set", "IDLE_seconds=7", "--listen", "127.0.0.2:0", "--config", file, "--set",
                         "listen=127.0.0.3:0", "--data", data, "--check-config"));
    assert_int_equal(run.status, 0);
    assert_contains(run.output, "listen = 127.0.0.2:0\nlisten = 127.0.0.3:0\n");
    assert_lacks(run.output, "a:1");
    assert_contains(run.output, "wizard = yes\n");
    assert_contains(run.output, "idle_seconds = 7\n");
    assert_int_not_equal(access(data, F_OK), 0);
    assert_string_equal(process_run(ARGS((YENDORD), "--config", config_file(run.output), "--check-config")).output,
                        run.output);
}

/* In `home`, which is also the current folder, and where the data folder is "data". */
static const char *const *yendord_in(const char *home, const char *text, const char *flag)
{
    test_write_file(test_format("%s/y.conf", home), test_format("%s\nlisten = 127.0.0.1:0\n", text));
    const char *const arguments[] = {"/bin/sh",
                                     "-c",
                                     "cd \"$0\" && HOME=$0 exec \"$@\"",
                                     home,
                                     YENDORD,
                                     "--config",
                                     "y.conf",
                                     strstr(text, "data =") ? "--set=wizard=no" : "--data=data",
                                     flag,
                                     NULL};
    void *copy = memcpy(memory_alloc(sizeof arguments), arguments, sizeof arguments);
    test_defer(free, copy);
    return copy;
}

static struct run_result check_in(const char *home, const char *text)
{
    return process_run(yendord_in(home, text, "--check-config"));
}

TEST(check_config_refuses_what_stops_a_start)
{
    const char *home = test_folder(), *weak = test_certificate(-1, 1, 512);
    const char *const files[] = {"bad/bad.plan", "junk/yendor.db", "torn/tls.pem"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        mkdir(test_format("%s/%.*s", home, (int)strcspn(files[i], "/"), files[i]), 0700);
        test_write_file(test_format("%s/%s", home, files[i]), "nonsense\n");
    }
    const char *const cases[][2] = {
        {"\nwizzard = yes", "y.conf:2: "},
        {"plans = bad", "bad.plan:1"},
        {"\nplans = plans", "y.conf:2: plans: No such file or directory (plans is looked for in the current folder, /"},
        {"certificate = /no/such.pem\ncertificate_key = /no/key.pem", "y.conf:1: cannot read /no/such.pem"},
        {test_format("certificate = %s\ncertificate_key = %s", weak, weak), "too weak"},
        {"certificate = /no/such.pem", "together"},
        {"auth = none\nlisten = 0.0.0.0", "y.conf:1: auth=none"},
        {"metrics = 0.0.0.0:9000", "only local"},
        {"xlogfile = /missing/x", "y.conf:1: cannot write /missing/x: No such"},
        {"livelog = logs/x", "y.conf:1: cannot write data/logs/x: No such"},
        {"livelog = /", "Is a directory"},
        {"data = y.conf/data", "Not a directory"},
        {"data = junk", "cannot open the store"},
        {"data = torn", "tls.pem does not hold"},
        {"gateway = unix:/missing/x", "cannot listen on unix:/missing/x: no such"},
        {"listen = unix:twin\nmetrics = unix:twin", "already in use"},
        {test_format("listen = %s", server_start(NULL)->address), "already in use"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run_result check = check_in(home, cases[i][0]), start = process_run(yendord_in(home, cases[i][0], NULL));
        assert_in_range(check.status, 1, 2);
        assert_int_equal(check.status, start.status);
        assert_contains(check.errors, cases[i][1]);
        assert_contains(start.errors, cases[i][1]);
        assert_string_equal(check.output, "");
    }
    assert_contains(process_run(ARGS((YENDORD), "--check-config", "--config", home)).errors, "directory");
    assert_contains(process_run(ARGS((YENDORD), "-config", "x")).errors, "no option -config");
}

TEST(check_config_passes_beside_its_own_server_and_adds_nothing_to_a_restored_folder)
{
    struct server *server = server_start(NULL);
    const char *home = test_folder(), *text = test_format("data = %s\nlisten = %s\n", server->data, server->address);
    assert_int_equal(check_in(home, text).status, 0);
    assert_contains(check_in(home, test_format("%smetrics = %s", text, server->address)).errors, "twice");
    assert_int_equal(check_in(home, "data = new/er\nlisten = unix:new/er/socket").status, 0);

    const char *restored = test_folder();
    admin(server, ARGS("backup", test_format("%s/yendor.db", restored)));
    assert_int_equal(check_in(home, test_format("data = %s", restored)).status, 0);
    assert_string_equal(process_run(ARGS("/bin/ls", "-A", restored)).output, "yendor.db\n");
}

TEST(paths_mean_what_was_meant_unless_a_release_has_made_them_to_the_letter)
{
    const char *home = test_folder(), *text = "data = ~/yendor\nxlogfile = no\nlivelog = Yes";
    struct run_result run = check_in(home, text);
    assert_contains(run.output, test_format("data = %s/yendor\n", home));
    assert_contains(run.output, "xlogfile =\nlivelog = livelog\n");
    assert_string_equal(run.errors, "");

    mkdir(test_format("%s/~", home), 0700);
    mkdir(test_format("%s/~/yendor", home), 0700);
    test_write_file(test_format("%s/~/yendor/no", home), "");
    run = check_in(home, text);
    assert_contains(run.output, "data = \"~/yendor\"\n");
    assert_contains(run.output, "xlogfile = no\n");
    assert_contains(run.errors, "y.conf:1: data = ~/yendor is taken as ./~/yendor");
    assert_contains(run.errors, "y.conf:2: xlogfile = no is taken as ./no");
}

TEST(what_is_in_doubt_runs_with_a_warning_that_names_its_line)
{
    const char *home = test_folder(), *old = test_certificate(-2, -1, 0);
    const char *const cases[][2] = {
        {"\nbanner = Be kind ; have fun", "y.conf:2: banner ends before '; have fun'"},
        {"data = game #1", "y.conf:1: data ends before '#1'"},
        {"data = $HOME/yendor", "y.conf:1: data = $HOME/yendor is taken to the letter"},
        {"xlogfile = -", "y.conf:1: xlogfile = - is taken to the letter"},
        {"banner = One\nbanner = Two", "y.conf:2: banner takes one value, so this replaces that of line 1"},
        {"listen = unix:a, unix:b", "y.conf:1: listen = unix:a, unix:b is taken as the path of one socket"},
        {test_format("certificate = %s\ncertificate_key = %s", old, old), test_format("y.conf:1: %s has expired", old)},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run_result run = check_in(home, cases[i][0]);
        assert_int_equal(run.status, 0);
        assert_contains(run.errors, cases[i][1]);
    }
    assert_string_equal(check_in(home, "banner = 'Be kind' ; why\ndata = game # why\nwizard = no #why").errors, "");

    struct server *server = server_configured(LOCAL "banner = a ; b\n", NULL);
    assert_contains(server_log(server), "config-warning reason=");
    server_reconfigure(server, LOCAL "\nbanner = c ; d\n");
    assert_contains(server_log(server), ".conf:4: banner ends before '; d'");
}

TEST(a_plans_warnings_reach_the_check_and_the_log)
{
    const char *plans = test_folder(), *file = test_format("%s/club.plan", plans);
    const char *text = test_format(LOCAL "plans = %s\n", plans);
    test_write_file(file, "about Level #1\nplan p\nclassic\n");
    struct run_result run = check_in(test_folder(), text);
    assert_int_equal(run.status, 0);
    assert_contains(run.errors, "club.plan:1: a # starts a comment");

    struct server *server = server_configured(text, NULL);
    assert_contains(server_log(server), "club.plan:1: a # starts a comment");
    test_write_file(file, "\nplan No #2\nclassic\n");
    server_reconfigure(server, text);
    assert_contains(server_log(server), "club.plan:2: a # starts a comment");
}

TEST(socket_access_opens_a_listener_to_others_but_never_the_admin_socket)
{
    const char *path = test_format("%s/socket", test_folder());
    struct server *server = server_start(ARGS(test_format("listen=unix:%s", path), "socket_access=everyone"));
    struct stat status;
    REQUIRE(stat(path, &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0666);
    REQUIRE(stat(test_format("%s/admin.sock", server->data), &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(a_system_that_demands_tls_1_3_gets_it)
{
    const char *policy = test_format("%s/openssl.cnf", test_folder());
    test_write_file(policy,
                    "openssl_conf = a\n[a]\nssl_conf = b\n[b]\nsystem_default = c\n[c]\nMaxProtocol = TLSv1.2\n");
    const char *strict = test_format("%s/openssl.cnf", test_folder());
    test_write_file(strict,
                    "openssl_conf = a\n[a]\nssl_conf = b\n[b]\nsystem_default = c\n[c]\nMinProtocol = TLSv1.3\n");
    struct process *server = process_start(
        ARGS(test_format("OPENSSL_CONF=%s", strict), (YENDORD), "--data", test_folder(), "--listen", "127.0.0.1:0"));
    const char *address = process_read_line(server) + strlen("listening on ");
    assert_contains(
        process_run(ARGS(test_format("OPENSSL_CONF=%s", policy), test_format("XDG_DATA_HOME=%s", test_folder()),
                         (YENDOR), address, "--tls", "--list"))
            .errors,
        "protocol version");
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
