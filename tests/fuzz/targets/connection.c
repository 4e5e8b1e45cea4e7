/* Several connections to a real host, which play, watch, chat, browse the lobby and replay. Beyond what guest.h checks,
 * a spectator's Screen is always the player's, and no party has a hero on the map whose player is gone.
 *
 * The input is a script of msgpack values. The first is a number, whose bits choose the host's settings. Then:
 *   a number   chooses the guest that the values after it are for; those from GUEST_COUNT up come through the gateway
 *   an array   is sent as it is, and so are the contents of a bin, and anything left that is no value
 *   a string   is keys
 *   a map      is an event: {wait: MILLISECONDS}, {stall: FLAG}, {leave: true}, {restart: true}, {admin: REQUEST},
 *              {join: GUEST} for the party that that guest last played in,
 *              {full: FLAG} for the store, {reload: NUMBER} whose bits choose other settings and plans,
 *              or {together: COUNT} for so many values to reach one pass of the loop */
#include <unistd.h>

#include "game/check.h"
#include "host/env/clock.h"
#include "store/internal/state.h"
#include "tests/fuzz/harness/guest.h"
#include "tests/fuzz/harness/stand_ins.h"
#include "tests/fuzz/harness/stream.h"

enum { GUEST_COUNT = 4, MOST_RESTARTS = 2, MOST_VALUES = 200 };
enum { WITH_PASSWORDS = 1, WITH_TIGHT_LIMITS = 2, WITH_TALL_BANNER = 4, WITH_PLAN = 8, WITH_WRONG_PLAN = 16 };

#define PLAN "plan Mine\n    classic\n"

struct play {
    struct host *host;
    uint64_t flags;
    struct guest guests[GUEST_COUNT];
    char codes[GUEST_COUNT][JOIN_CODE_SIZE]; /* They outlast a connection. */
    uint64_t chosen;
    int restarts;
    int hurried_values;
};

static const char *config_for(uint64_t flags)
{
    static char config[SETTING_TEXT_SIZE];
    text_format(config, sizeof config, "wizard = yes\nmax_queued_bytes = 1024\nauth = %s\n%s%s",
                flags & WITH_PASSWORDS ? "password" : "none",
                flags & WITH_TIGHT_LIMITS ? "limit_local = yes\nmax_connections = 3\nkeys_per_second = 10\n"
                                            "new_games_per_minute = 2\nidle_seconds = 60\nmax_recording_days = 1\n"
                                          : "keys_per_second = 0\n",
                flags & WITH_TALL_BANNER ? "banner = 1\\n2\\n3\\n4\\n5\\n6\\n7\n" : "");
    return config;
}

static struct guest *chosen_guest(struct play *play)
{
    struct guest *guest = &play->guests[play->chosen % GUEST_COUNT];
    bool uses_gateway = play->chosen >= GUEST_COUNT && play->host->env.settings.gateway.count > 0;
    if (!guest->is_connected)
        guest_connect(guest, uses_gateway ? DOOR_GATEWAY : DOOR_GAMES);
    return guest;
}

static void all_leave(struct play *play)
{
    for (int i = 0; i < GUEST_COUNT; i++)
        guest_leave(&play->guests[i]);
}

static void administer(struct host *host, const msgpack_object *request)
{
    struct buffer bytes = {0};
    put_value(&bytes, request);
    int socket = rig_connect(DOOR_ADMIN);
    rig_send(socket, buffer_bytes(&bytes));
    rig_settle(host);
    close(socket);
    buffer_free(&bytes);
}

/* Every write then fails at once, as on a full disk, where a bound on the size would leave room in some pages. */
static void fill_store(struct store *store, bool is_full)
{
    const char *pragma = is_full ? "PRAGMA query_only = ON" : "PRAGMA query_only = OFF";
    REQUIRE(sqlite3_exec(store->database, pragma, NULL, NULL, NULL) == SQLITE_OK);
}

/* Passwords are fixed at the start. */
static void reload(struct play *play, uint64_t flags)
{
    const char *plan = flags & WITH_WRONG_PLAN ? "nonsense\n" : flags & WITH_PLAN ? PLAN : NULL;
    rig_reload(play->host, config_for((flags & ~(uint64_t)WITH_PASSWORDS) | (play->flags & WITH_PASSWORDS)), plan);
}

static void join_party(struct guest *guest, const char *code)
{
    struct buffer request = {0};
    request_encode(&request, &(struct request){REQUEST_PLAY, .play.party = bytes_of(code)});
    guest_send(guest, buffer_bytes(&request));
    buffer_free(&request);
}

static void stage_event(struct play *play, const msgpack_object *event)
{
    int milliseconds;
    if (value_to_int(value_field(event, "wait"), 0, DAY, &milliseconds))
        stand_ins_pass_time((uint64_t)milliseconds);
    value_to_int(value_field(event, "together"), 0, MOST_VALUES, &play->hurried_values);
    bool is_full;
    if (value_to_bool(value_field(event, "full"), &is_full))
        fill_store(play->host->env.store, is_full);
    if (value_field(event, "stall"))
        value_to_bool(value_field(event, "stall"), &chosen_guest(play)->is_stalled);
    if (value_field(event, "leave"))
        guest_leave(chosen_guest(play));
    if (value_field(event, "admin"))
        administer(play->host, value_field(event, "admin"));
    int friend;
    if (value_to_int(value_field(event, "join"), 0, GUEST_COUNT - 1, &friend))
        join_party(chosen_guest(play), play->codes[friend]);
    uint64_t flags;
    if (value_to_u64(value_field(event, "reload"), &flags))
        reload(play, flags);
    if (value_field(event, "restart") && play->restarts++ < MOST_RESTARTS) {
        all_leave(play);
        play->host = rig_restart(play->host);
    }
}

static void act(struct play *play, const msgpack_object *value, struct bytes encoded)
{
    struct bytes bytes;
    if (value_is_array(value))
        guest_send(chosen_guest(play), encoded);
    else if (value_to_binary(value, &bytes))
        guest_send(chosen_guest(play), bytes);
    else if (value_to_text(value, &bytes))
        guest_type(chosen_guest(play), bytes);
    else if (value_is_map(value))
        stage_event(play, value);
    else
        value_to_u64(value, &play->chosen);
}

static void expect_spectators_agree(const struct play *play)
{
    for (const struct guest *player = play->guests; player < play->guests + GUEST_COUNT; player++)
        for (const struct guest *other = play->guests; other < play->guests + GUEST_COUNT; other++)
            if (player->view.kind == VIEW_PLAY && other->view.kind == VIEW_WATCH &&
                player->view.game == other->view.game && strcmp(player->view.name, other->view.name) == 0 &&
                !player->is_stalled && !other->is_stalled)
                REQUIRE(screen_equal(&player->screen, &other->screen));
}

static void note_codes(struct play *play)
{
    for (int i = 0; i < GUEST_COUNT; i++) {
        const struct guest *guest = &play->guests[i];
        if (guest->overlay.party)
            text_copy(play->codes[i], JOIN_CODE_SIZE, bytes_of(guest->overlay.party));
    }
}

static void expect_sound_parties(const struct play *play)
{
    struct problem problem;
    const struct session *each;
    TAILQ_FOREACH (each, &play->host->rooms.sessions.all, link) {
        if (!each->game || each->party->seat_count == 1)
            continue;
        if (!game_check_contents(each->game, &problem))
            FAIL("%s", problem.text);
        bool is_deserted = session_goes_on(each) && !each->has_player && party_has_player(each->party);
        REQUIRE(!is_deserted || env_pause(&play->host->env) || game_seats_away(each->game) >> each->seat & 1);
    }
}

bool target_try(struct bytes input)
{
    const msgpack_object *value;
    uint64_t flags;
    if (!stream_take_value(&input, &value) || !value_to_u64(value, &flags))
        return false;
    struct play play = {rig_new(config_for(flags)), flags};
    for (int count = 0; count < MOST_VALUES; count++) {
        struct bytes before = input;
        if (!stream_take_value(&input, &value))
            break;
        act(&play, value, (struct bytes){before.data, before.size - input.size});
        if (play.hurried_values > 0) {
            play.hurried_values--;
            continue;
        }
        guests_settle(play.host, play.guests, GUEST_COUNT);
        expect_spectators_agree(&play);
        expect_sound_parties(&play);
        note_codes(&play);
    }
    guest_send(chosen_guest(&play), input);
    guests_settle(play.host, play.guests, GUEST_COUNT);

    int error_count = 0;
    for (int i = 0; i < GUEST_COUNT; i++)
        error_count += play.guests[i].error_count;
    all_leave(&play);
    rig_free(play.host);
    return error_count == 0;
}

#define ADA_PLAYS " 0 [1, 1] [2, ada] [3, {seed: 1, wizard: true}] "
#define ADA_LEADS " 0 [1, 1] [2, ada] [3, {new_party: true, seed: 1, wizard: true}] "
#define BOB_COMES " 1 [1, 1] [2, bob] "

void target_sow(seed_taker *take)
{
    static const char *const seeds[] = {
        "0" ADA_PLAYS "'hjkl<inspect-9,9><click-12,5>' [5, s, 0, {seen: 0}]" BOB_COMES
        "[4, ada] 'nfp' {stall: true} 0 'xi<escape>' 1 {stall: false}"
        "[7, games, {limit: 5}] 0 'sssssssssssQy' '<enter>' 1 [7, scores, {name: ada}] [8]",

        "0" ADA_PLAYS "'ss' 1 [1, 1] [2, ada] [3] 'sS' {restart: true} [1, 1] [2, ada] [3, {game: 1}]"
        "[3, {new: true, dungeon: suites}] [3, {new: true, daily: true}] {wait: 400000} <c4 01 91> <c4 01 08>",

        "1 [1, 1] [2, ada, {password: 'open sesame', register: true}] [3]"
        "[10, {password: 'open sesame', new_password: 'shut sesame', revoke: true}] {leave: true}"
        "5 [1, 1, {peer: '192.0.2.1'}] [2, ada, {password: 'shut sesame'}] [3] 'l'",

        "2" ADA_PLAYS BOB_COMES "[4, ada] {admin: [who]} {admin: [broadcast, '', hello]} {admin: [kick, ada, out]}"
        "{admin: [ban, eve]} {admin: [bans]} {admin: [unban, eve]} {admin: [reload]} {admin: [delete, ada]}"
        "{wait: 61000}",

        "0" ADA_PLAYS BOB_COMES "[6] 'w<enter>' '\"hello<enter>' '?<escape>|<escape>' 2 [1, 1] [6] 't' {wait: 30000}"
        "0 '\"hi<enter>' '|a' '<escape>Qy<enter>' {wait: 30000} 1 'q2s3/ada<enter>4<enter>'",

        "0 [1, 1] [2, ada] [6] 'n<enter>' 'sssssssssssss<escape>Qy<enter>' 'dy' 'llS' 1 [1, 1] [9, 1] ' l+]<g5G?q' 2 "
        "[1, 1] [9, 1]"
        "{wait: 1000} [11, 1, cast] [11, 1, ttyrec, {offset: 10}] [11, 1, txt] 0 [9, 2]",

        "0" ADA_PLAYS BOB_COMES "[4, ada] 2 [1, 1] [2, ada] 3 [1, 1] [6] {together: 9} 0 'sssssssssss' 2 [3] 'Qy'"
        "1 [9, 1] 3 't' 2 {together: 5} [3, {new: true}] 'l' {leave: true} 1 [4, ada]",

        "0" ADA_PLAYS BOB_COMES "[4, ada] 0 's' {full: true} 's' {wait: 2000} {leave: true} {wait: 2000} {full: false}"
        "{wait: 2000} [1, 1] [2, ada] [3] 'sssssssssssQ' {full: true} 'y' {wait: 2000} {full: false} {wait: 2000}",

        "1 [1, 1] [2, ada, {password: 'open sesame', register: true}] [6] 'p' 1 [1, 1] [6] 't' 2 [1, 1] [9, 1]"
        "3 [1, 1] {together: 3} [2, ada, {password: 'open sesame'}] {leave: true} {admin: [delete, ada]} {wait: 9000}",

        "0 {reload: 8} [1, 1] [2, ada] [3, {dungeon: mine}] 'ssssssssssss'" BOB_COMES "[4, ada] 2 [1, 1] [6] '2ss'"
        "3 [1, 1] [2, cy] [6] 'njj' {reload: 4} {wait: 1000} 2 'j' 3 'j' {reload: 24} 0 'l' 1 'b' {reload: 2}"
        "{wait: 1000} 0 'Qy' 1 'l' 2 's4' 3 't' {reload: 12} {wait: 1000} 2 '<enter>'",

        "0" ADA_LEADS BOB_COMES
        "{join: 0} 'xx<tab>' 2 [1, 1] [4, bob] 'c' 0 'x<ctrl-n>xx<tab>' {wait: 3000} 'x' {wait: 3000}"
        "3 [1, 1] [2, bob] {join: 0} '\"hi<enter>|!!<escape>' {leave: true} 0 'xQy' 2 [1, 1] [9, 1] 'cGch' 1 {leave: "
        "true}"
        "[1, 1] [2, bob] [16] [3, {game: 1}] 'Qyp' 0 'p' [11, 1, txt, {hero: bob}]",

        "0" ADA_LEADS BOB_COMES "{join: 0} 2 [1, 1] [2, cy] {join: 0} 0 {full: true} 's'"
        "1 {leave: true} {full: false} {wait: 2000} {restart: true} {admin: [delete, ada]} 1 [1, 1] [2, bob] [6] 'f1' "
        "'sS'"
        "'fx1y' 'fn1' 2 [1, 1] [2, cy] [16, {give_up: 1}] [6] 'fjk7qm<enter>' {join: 1}",
        NULL,
    };
    stream_sow(take, seeds);
}
