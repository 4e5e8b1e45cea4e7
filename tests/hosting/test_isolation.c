/* What one visitor, one file or one reader does must not cost another player anything. */
#include <dirent.h>
#include <fcntl.h>
#include <openssl/ssl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/host/playing.h"
#include "tests/hosting/hosting.h"

#define LOCAL "listen = 127.0.0.1:0\nauth = none\nkeys_per_second = 0\n"

TEST(a_reload_may_take_rows_from_a_full_table_of_scores)
{
    struct server *server = server_configured(LOCAL "banner = One row\n", NULL);
    struct peer *ada = peer_logged_in(server->address, "ada");
    for (int i = 0; i < 25; i++) {
        peer_open(ada, NEW_GAME());
        peer_press(ada, "<escape>ssssssssssssQy");
    }
    struct peer *guest = peer_greeted(server->address);
    peer_open(guest, &(struct request){.type = REQUEST_LOBBY});
    peer_press(guest, "4jjjjjjjjjjjj");
    assert_int_equal(count_of(screen_printed(&guest->screen), " ada "), 11);

    server_reconfigure(server, LOCAL "banner = a\\nb\\nc\\nd\\ne\\nLast row\n");
    peer_press(guest, "k");
    while (!strstr(screen_printed(&guest->screen), "Last row"))
        peer_await(guest, REPLY_FRAME);
    assert_int_equal(count_of(screen_printed(&guest->screen), " ada "), 6);
    assert_contains(screen_printed(&guest->screen), "@   12 ada");
}

TEST(a_crowd_that_is_over_its_share_loses_no_request)
{
    enum { CROWD = 8, LISTS = 400 };
    struct server *server = server_start(ARGS("gateway=127.0.0.1:0", "auth=password"));
    const char *gateway = gateway_of(server);
    struct buffer burst = {0};
    for (int i = 0; i < LISTS; i++)
        request_encode(&burst, REQUEST(LIST, .list.what = bytes_of("recent"), .list.limit = number_of(1000)));
    struct peer *crowd[CROWD];
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = visitor(gateway, "192.0.2.1");
        peer_write(crowd[i], buffer_bytes(&burst));
    }
    buffer_free(&burst);
    peer_sync(visitor(gateway, "192.0.2.2"));
    for (int i = 0; i < CROWD; i++)
        for (int answers = 0; answers < LISTS; answers++)
            assert_int_equal(peer_read(crowd[i]), REPLY_OK);
}

TEST(keys_that_come_with_a_close_are_all_played)
{
    enum { KEYS = 200 };
    struct server *server = server_start(ARGS("keys_per_second=150"));
    for (int is_tls = 0; is_tls < 2; is_tls++) {
        const char *name = is_tls ? "secure" : "plain";
        struct peer *player = (is_tls ? peer_connect_tls : peer_connect)(server->address);
        peer_ask(player, REQUEST(HELLO, .hello.version = number_of(PROTOCOL_VERSION)));
        peer_ask(player, logging_in(name, ""));
        peer_open(player, SEEDED(2));

        /* Stopped, the server finds the keys and the close together. */
        kill(server->process->pid, SIGSTOP);
        peer_send_keys(player, test_format("%*s", KEYS, ""));
        if (is_tls)
            SSL_shutdown(player->ssl);
        peer_close(player);
        kill(server->process->pid, SIGCONT);
        server_await_log(server, test_format("logout from=127.0.0.1 name=%s", name));
        assert_int_equal(peer_playing(server->address, name, NULL)->screen.step, KEYS);
    }
}

TEST(a_save_that_keeps_failing_holds_up_no_other)
{
    struct server *server = server_start(NULL);
    peer_playing(server->address, "ada", SEEDED(2));
    peer_playing(server->address, "bo", SEEDED(2));
    server_stop(server);
    /* Ada's can never be saved, and Bo's not until Cy has an account. */
    store_sql(server,
              "CREATE TRIGGER jam BEFORE UPDATE OF steps ON games WHEN new.steps > 0 AND (new.id = 1 OR "
              "NOT EXISTS (SELECT 1 FROM accounts WHERE name = 'cy')) BEGIN SELECT raise(ABORT, 'jammed'); END");
    server_restart(server);
    struct peer *ada = peer_playing(server->address, "ada", NULL), *bo = peer_playing(server->address, "bo", NULL);
    peer_send_keys(ada, "sS");
    peer_await_bye(ada, BYE_LEFT);
    peer_send_keys(bo, "ssssssssssssQy<enter>");
    peer_await_bye(bo, BYE_LEFT);
    assert_lacks(server_log(server), "game-ended");
    peer_logged_in(server->address, "cy");
    server_await_log(server, "game-ended name=bo");
}

static void close_file(void *file)
{
    fclose(file);
}

TEST(a_log_that_nobody_reads_holds_up_nothing_and_says_what_it_lost)
{
    const char *folder = test_folder(), *pipe = test_format("%s/log", folder);
    REQUIRE(mkfifo(pipe, 0600) == 0);
    FILE *log = fopen(pipe, "r+e");
    test_defer(close_file, log);
    struct server server = {.data = test_format("%s/data", folder)};
    server.process = process_start(
        ARGS("sh", "-c", "exec \"$0\" --data \"$1\" --listen 127.0.0.1:0 --set log_lines_per_minute=0 2>\"$2\"",
             (YENDORD), server.data, pipe));
    server.address = strrchr(process_read_line(server.process), ' ') + 1;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 3000; i++) {
            struct peer *stranger = peer_connect(server.address);
            peer_write(stranger, bytes_of("nonsense"));
            assert_int_equal(peer_read(stranger), REPLY_ERROR);
            peer_close(stranger);
        }
        char line[256] = "";
        while (round == 0 && !strstr(line, "log-lines-lost count="))
            REQUIRE(fgets(line, sizeof line, log));
    }
    server_stop(&server);
}

TEST(an_inherited_journal_stream_leaves_the_log_its_times)
{
    struct server server = {.data = test_folder()};
    server.process =
        process_start(ARGS("JOURNAL_STREAM=8:12345", (YENDORD), "--data", server.data, "--listen", "127.0.0.1:0"));
    server_await_log(&server, "started");
    assert_contains(server_log(&server), "Z started");
    server_stop(&server);
}

TEST(hashing_lowers_the_priority_of_no_lasting_thread)
{
    struct server *server = server_start(ARGS("auth=password"));
    peer_ask(peer_greeted(server->address), registering("ada", "secret"));
    DIR *threads = opendir(test_format("/proc/%d/task", server->process->pid));
    int lowered = 0, ours = getpriority(PRIO_PROCESS, 0);
    for (const struct dirent *entry; (entry = readdir(threads));) {
        uint64_t thread;
        lowered += text_to_number(entry->d_name, INT32_MAX, &thread) && getpriority(PRIO_PROCESS, (id_t)thread) > ours;
    }
    closedir(threads);
    assert_int_equal(lowered, 0);
}

TEST(short_of_memory_a_right_password_is_not_called_wrong)
{
    struct server *server = server_start(ARGS("auth=password", "failed_logins_per_minute=1"));
    peer_ask(peer_greeted(server->address), registering("ada", "secret"));
    struct peer *ada = peer_greeted(server->address);
    struct rlimit before = server_limit_memory(server, 32);
    for (int i = 0; i < 3; i++)
        assert_contains(peer_refused(ada, logging_in("ada", "secret"), ERROR_UNAVAILABLE), "short of memory");
    REQUIRE(prlimit(server->process->pid, RLIMIT_AS, &before, NULL) == 0);
    peer_ask(ada, logging_in("ada", "secret"));
}
