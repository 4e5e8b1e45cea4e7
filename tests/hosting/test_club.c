/* A private club: what a stranger is shown, invitations, and what a host can turn off. */

#include "common/join_code.h"
#include "tests/hosting/hosting.h"

#define WATCH(player) REQUEST(WATCH, .watch.name = bytes_of(player))
#define LIST(kind) REQUEST(LIST, .list = {.what = bytes_of(kind), .name = bytes_of("ada")})
#define INVITED(who, code)                                                                                             \
    REQUEST(LOGIN, .login = {bytes_of(who), bytes_of("secret"), .is_new = true, .invitation = bytes_of(code)})
#define LOBBY (&(struct request){REQUEST_LOBBY})

static void assert_is_shown_nothing(struct peer *stranger)
{
    const struct request *requests[] = {
        WATCH("ada"),
        WATCH("nobody"),
        LIST("games"),
        LIST("scores"),
        LIST("dungeons"),
        LIST("feed"),
        LIST("career"),
        LIST("tables"),
        LIST("tournaments"),
        REQUEST(REPLAY, .replay.game = number_of(1)),
        REQUEST(EXPORT, .export = {.game = number_of(1), .format = bytes_of("cast")}),
        REQUEST(PLAN, .plan.source = bytes_of("classic")),
        REQUEST(DESCRIBE, .describe = {number_of(1), number_of(1)}),
        REQUEST(SEEK, .seek.step = number_of(1)),
        NULL,
    };
    for (size_t i = 0; requests[i]; i++)
        assert_contains(peer_refused(stranger, requests[i], ERROR_DENIED), "shows nothing before a login");

    peer_open(stranger, LOBBY);
    const char *door = screen_printed(&stranger->screen);
    assert_contains(door, "for its members");
    assert_lacks(door, "Tuesday");
    for (const char *key = "123456tpndefabuw/?\t"; *key; key++) {
        peer_press(stranger, test_format("%c", *key));
        assert_string_equal(screen_printed(&stranger->screen), door);
    }
}

TEST(without_guests_no_way_in_shows_anything_before_a_login)
{
    struct server *server = server_start(ARGS("guests=no", "banner=Tuesday", PUBLIC, "web=127.0.0.1:0"));
    struct peer *by_ssh = visitor(gateway_of(server), "192.0.2.1");
    struct peer *ada = peer_greeted(server->address);
    peer_ask(ada, registering("ada", "secret"));
    peer_open(ada, NEW_GAME());
    assert_is_shown_nothing(by_ssh);
    assert_is_shown_nothing(peer_greeted(server->address));
    assert_is_shown_nothing(peer_greeted(test_format("ws://%s", server_web_address(server))));
    admin(server, ARGS("broadcast", "Supper at eight"));
    peer_sync(by_ssh);
    assert_int_equal(by_ssh->overlay.chat_total, 0);

    peer_ask(by_ssh, registering("bob", "secret"));
    peer_await(by_ssh, REPLY_FRAME);
    assert_contains(screen_printed(&by_ssh->screen), "Tuesday");
    peer_open(by_ssh, WATCH("ada"));
}

TEST(a_reload_puts_guests_out_and_leaves_members_be)
{
    struct server *server = server_configured("listen = 127.0.0.1:0\nauth = none\n", ARGS(NULL));
    struct peer *ada = peer_playing(server->address, "ada", NULL), *member = peer_logged_in(server->address, "bob");
    struct peer *watcher = peer_watching(server->address, "ada"), *browser = peer_greeted(server->address);
    peer_open(member, WATCH("ada"));
    peer_open(browser, LOBBY);
    peer_press(browser, "t");
    server_reconfigure(server, "listen = 127.0.0.1:0\nauth = none\nguests = no\n");
    peer_await_bye(watcher, BYE_LOGIN);
    peer_press(ada, "s\"psst<enter>");
    peer_sync(browser);
    assert_contains(screen_printed(&browser->screen), "for its members");
    assert_int_equal(browser->overlay.chat_total, 0);
    peer_sync(member);
    assert_same_screen(&member->screen, &ada->screen);
}

/* The answers to each way of asking after a name, without that name. */
static const char *answers_about(const struct server *server, const char *name)
{
    const struct request *requests[] = {
        REQUEST(LOGIN, .login.name = bytes_of(name)),
        REQUEST(LOGIN, .login = {.name = bytes_of(name), .token = bytes_of("0123")}),
        logging_in(name, "a guess"),
        registering(name, "a guess"),
        NULL,
    };
    struct peer *stranger = peer_greeted(server->address);
    const char *answers = "";
    for (size_t i = 0; requests[i]; i++)
        answers = test_format("%s%s\n", answers, peer_refused(stranger, requests[i], ERROR_DENIED));
    for (char *at; (at = strstr(answers, name));)
        memset(at, '_', strlen(name));
    return answers;
}

static const char *invite(const struct server *server, const char *const *order)
{
    const char *told = admin(server, order);
    return test_format("%.*s", (int)strcspn(told, "\n"), told);
}

TEST(a_stranger_cannot_tell_who_the_members_are)
{
    struct server *server = server_start(ARGS("auth=password", "guests=no", "registration=no"));
    peer_ask(peer_greeted(server->address), INVITED("Ada", invite(server, ARGS("invite"))));
    assert_string_equal(answers_about(server, "ada"), answers_about(server, "bob"));
    admin(server, ARGS("ban", "ada"));
    assert_string_equal(answers_about(server, "ada"), answers_about(server, "bob"));
}

TEST(an_invitation_lasts_for_its_uses_and_its_time)
{
    struct server *server = server_start(ARGS("registration=no"));
    const char *code = invite(server, ARGS("invite", "--uses", "2", "--for", "14d", "chess", "club"));
    struct peer *ada = peer_greeted(server->address), *bob = peer_greeted(server->address);
    struct peer *cy = peer_greeted(server->address);
    assert_contains(peer_refused(ada, registering("ada", "secret"), ERROR_DENIED), "Ask its host for an invitation");
    assert_contains(peer_refused(ada, INVITED("ada", JOIN_CODE_EXAMPLE), ERROR_INVALID), "mistyped");
    peer_ask(ada, INVITED("ada", test_format("https://club.example/join#%s", code)));
    assert_contains(admin(server, ARGS("account", "ada")), "chess club");

    /* Typing a code does not keep a place. */
    peer_open(cy, LOBBY);
    peer_press(cy, "r");
    peer_press(cy, test_format(" %s <enter>", code));
    assert_int_equal(cy->overlay.ask, ASK_REGISTER);
    peer_ask(bob, INVITED("bob", code));
    assert_contains(peer_refused(cy, registering("cy", "secret"), ERROR_INVALID), "has been used");

    code = invite(server, ARGS("invite"));
    assert_contains(admin(server, ARGS("invitations")), code);
    admin(server, ARGS("uninvite", code));
    assert_lacks(admin(server, ARGS("invitations")), code);
    assert_contains(peer_refused(cy, INVITED("cy", code), ERROR_INVALID), "That invitation ended on ");
}

#define REGISTER_WITHOUT_PASSWORD(who) REQUEST(LOGIN, .login.name = bytes_of(who), .login.is_new = true)

TEST(registering_without_a_password_does_not_tell_a_stranger_who_is_a_member)
{
    struct server *server = server_start(ARGS("auth=password", "guests=no", "registration=no"));
    peer_ask(peer_greeted(server->address), INVITED("ada", invite(server, ARGS("invite"))));
    struct peer *stranger = peer_greeted(server->address);
    for (const char *const *name = ARGS("ada", "bob"); *name; name++)
        assert_contains(peer_refused(stranger, REGISTER_WITHOUT_PASSWORD(*name), ERROR_DENIED), "is closed");
}

TEST(reserved_names_are_kept_from_newcomers)
{
    struct server *server = server_start(ARGS("auth=password"));
    struct peer *peer = peer_greeted(server->address);
    for (const char *const *name = ARGS("admin", "ADMIN", "Admin_2"); *name; name++)
        assert_contains(peer_refused(peer, registering(*name, "secret"), ERROR_DENIED), "is reserved");
    assert_contains(peer_refused(peer, REGISTER_WITHOUT_PASSWORD("admin"), ERROR_DENIED), "is reserved");
    peer_ask(peer, registering("admiral", "secret"));
}

TEST(a_host_chooses_the_dungeons_and_the_default)
{
    struct server *server = server_start(ARGS("dungeons=classic suites", "default_dungeon=suites"));
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    assert_string_equal(field_text(value_at(value_field(peer_ask(ada, LIST("games")), "rows"), 0), "dungeon"),
                        "suites");
    assert_int_equal(value_count(value_field(peer_ask(ada, LIST("dungeons")), "rows")), 2);
    assert_lacks(peer_refused(ada, NEW_GAME(.dungeon = bytes_of("delve")), ERROR_NOT_FOUND), "delve");
}

TEST(a_host_can_do_without_chat_seeds_and_the_daily)
{
    struct server *server = server_start(ARGS("chat=no", "seeded_games=no", "daily=no"));
    struct peer *ada = peer_playing(server->address, "ada", NULL), *fan = peer_watching(server->address, "ada");
    peer_press(ada, "\"hello<enter>");
    peer_sync(fan);
    assert_int_equal(fan->overlay.chat_total, 0);
    assert_contains(peer_refused(ada, NEW_GAME(.seed = number_of(1)), ERROR_DENIED), "seed");
    assert_contains(peer_refused(ada, NEW_GAME(.seed = number_of(1), .new_party = true), ERROR_DENIED), "seed");
    assert_contains(peer_refused(ada, NEW_GAME(.daily = true), ERROR_DENIED), "daily");
    peer_open(fan, LOBBY);
    assert_lacks(screen_printed(&fan->screen), "d Daily");
}
