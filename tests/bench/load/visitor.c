#include "tests/bench/load/visitor.h"

#include <err.h>
#include <sys/epoll.h>

#include "protocol/frame.h"
#include "protocol/reply.h"
#include "protocol/request.h"

enum { FLOOR_REQUEST_BYTES = 5, FLOOR_REPLY_BYTES = 24, MOST_KEYS_A_VISIT = 600, QUIT_PERCENT = 25 };
enum { DELVE_LENGTH = 10 };

static const char *const role_names[ROLE_COUNT] = {"player", "spectator", "explorer", "newcomer"};

static void send_request(struct visitor *visitor, const struct request *request)
{
    struct buffer *draft = &visitor->crowd->draft;
    draft->size = 0;
    request_encode(draft, request);
    link_send(&visitor->link, buffer_bytes(draft));
}

static void send_to_floor(struct visitor *visitor, char type)
{
    link_send(&visitor->link, (struct bytes){(char[FLOOR_REQUEST_BYTES]){type}, FLOOR_REQUEST_BYTES});
}

static void send_login(struct visitor *visitor, bool is_new)
{
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s%d", role_names[visitor->role], visitor->number);
    struct request login = {REQUEST_LOGIN, .login = {.name = bytes_of(name), .is_new = is_new}};
    if (visitor->crowd->has_passwords)
        login.login.password = bytes_of("correct horse");
    send_request(visitor, &login);
}

static bool plays_delve(const struct visitor *visitor)
{
    return visitor->crowd->is_mixed && visitor->number / 10 % 2;
}

static void send_play(struct visitor *visitor, bool is_new)
{
    struct request play = {REQUEST_PLAY, .play = {.is_new = is_new, .wizard = true}};
    play.play.dungeon = bytes_of(plays_delve(visitor) ? "delve" : visitor->crowd->dungeon);
    visitor->is_ready = false;
    if (visitor->leader && *visitor->leader->code)
        play = (struct request){REQUEST_PLAY, .play.party = bytes_of(visitor->leader->code)};
    else if (visitor->leader == visitor)
        play.play.new_party = true;
    else if (visitor->leader)
        return;
    send_request(visitor, &play);
}

static void pass_on_code(struct visitor *leader, const struct message *ok)
{
    struct bytes code;
    if (!value_to_text(value_field(value_at(ok->array, 2), "party"), &code))
        errx(1, "a new party has no code");
    text_copy(leader->code, sizeof leader->code, code);
    for (int i = 1; i < leader->crowd->party_size; i++)
        if (leader[i].is_logged_in)
            send_play(&leader[i], false);
}

void visitor_move_on(struct visitor *visitor)
{
    const struct crowd *crowd = visitor->crowd;
    char name[NAME_SIZE];
    text_format(name, sizeof name, "player%d",
                crowd->churns || crowd->is_mixed ? rng_below(&visitor->hero.rng, crowd->counts[PLAYER]) : 0);
    send_request(visitor, &(struct request){REQUEST_WATCH, .watch.name = bytes_of(name)});
}

static void connect_and_greet(struct visitor *visitor)
{
    struct crowd *crowd = visitor->crowd;
    bool has_tls = crowd->is_mixed ? visitor->number % 3 == 1 : crowd->tls;
    bool is_websocket = crowd->is_mixed ? visitor->number % 3 == 2 : crowd->websocket;
    link_open(&visitor->link, is_websocket ? crowd->web_port : crowd->port, has_tls ? crowd->tls_context : NULL,
              is_websocket);
    if (epoll_ctl(crowd->epoll, EPOLL_CTL_ADD, visitor->link.socket, &(struct epoll_event){EPOLLIN, {.ptr = visitor}}))
        err(1, "epoll_ctl");
    visitor->is_ready = false;
    visitor->keys_until_drop = rng_between(&visitor->hero.rng, 1, MOST_KEYS_A_VISIT);
    if (crowd->is_floor) {
        send_to_floor(visitor, visitor->role == SPECTATOR ? 'W' : 'K');
        return;
    }
    send_request(visitor, &(struct request){REQUEST_HELLO, .hello.version = number_of(PROTOCOL_VERSION)});
    if (visitor->role == SPECTATOR)
        visitor_move_on(visitor);
    else
        send_login(visitor, false);
}

static void drop_and_return(struct visitor *visitor)
{
    link_close(&visitor->link);
    inbox_free(&visitor->inbox);
    connect_and_greet(visitor);
}

void visitor_arrive(struct visitor *visitor, struct crowd *crowd, enum role role, int number)
{
    *visitor = (struct visitor){.crowd = crowd, .role = role, .number = number};
    hero_start(&visitor->hero, (uint64_t)number * ROLE_COUNT + role);
    visitor->hero.explores = role == EXPLORER;
    if (crowd->party_size && role == PLAYER && (!crowd->is_mixed || number / crowd->party_size % 5 == 4))
        visitor->leader = visitor - number % crowd->party_size;
    visitor->hero.is_mortal = crowd->churns && number % 4 == 0 && !visitor->leader;
    visitor->hero.depth = crowd->depth;
    visitor->hero.length = plays_delve(visitor) ? DELVE_LENGTH : crowd->length;
    visitor->hero.follows = visitor->leader && visitor->leader != visitor;
    if (visitor->leader)
        hero_begin_game(&visitor->hero);
    connect_and_greet(visitor);
}

void visitor_free(struct visitor *visitor)
{
    link_close(&visitor->link);
    inbox_free(&visitor->inbox);
    screen_free(&visitor->screen);
}

void visitor_press(struct visitor *visitor)
{
    struct crowd *crowd = visitor->crowd;
    visitor->is_waiting = true;
    if (crowd->is_floor) {
        send_to_floor(visitor, crowd->counts[SPECTATOR] ? 'F' : 'K');
        return;
    }
    struct request key = {REQUEST_KEY, .key.seen = number_of(visitor->screen.step)};
    key.key.chord = hero_next_key(&visitor->hero, &visitor->screen, &visitor->pressed_a_step);
    send_request(visitor, &key);
    if (visitor->leader)
        visitor->awaited_step = visitor->leader->party_step + 1;
}

struct visitor *visitor_next(struct visitor *visitor)
{
    return visitor->leader ? visitor->leader + (visitor->number + 1) % visitor->crowd->party_size : visitor;
}

static void tally_key(struct visitor *visitor, size_t bytes)
{
    struct crowd *crowd = visitor->crowd;
    visitor->is_waiting = false;
    if (visitor->role == EXPLORER) {
        crowd->tally.explorations++;
        return;
    }
    crowd->tally.keys++;
    crowd->tally.key_bytes += bytes;
    if (!visitor->pressed_a_step)
        return;
    crowd->tally.steps++;
    crowd->tally.step_bytes += bytes;
    crowd->tally.steps_of_size[bytes < STEP_SIZES ? bytes : STEP_SIZES - 1]++;
}

static void check_hero_is_drawn(const struct screen *screen)
{
    if (!screen->prompt && !screen->panel && glyph_code_point(display_map_get(&screen->map, screen->focus)) != '@')
        errx(1, "at step %u the hero is not at the focus", screen->step);
}

/* The leader starts another, and the arrival of the last hero sets the keys going again. */
static void take_party_ending(struct visitor *visitor)
{
    visitor->is_ready = false;
    visitor->is_waiting = visitor_next(visitor) == visitor->leader;
    visitor->awaited_step = visitor->party_step = 0;
    *visitor->code = '\0';
    hero_begin_game(&visitor->hero);
    if (visitor == visitor->leader)
        send_play(visitor, false);
}

/* Friends' keys make frames too. */
static void take_party_frame(struct visitor *visitor, size_t bytes)
{
    uint32_t step = visitor->screen.step;
    visitor->is_ready = true;
    if (step > visitor->leader->party_step)
        visitor->leader->party_step = step;
    if (visitor->is_waiting && step >= visitor->awaited_step)
        tally_key(visitor, bytes);
}

static void take_frame(struct visitor *visitor, const struct message *message)
{
    struct screen *screen = &visitor->screen;
    struct problem problem;
    uint32_t step_before = screen->step;
    if (!frame_apply(message, screen, &visitor->view, &problem))
        errx(1, "%s", problem.text);
    screen_settle(screen);
    if (visitor->leader && screen->ending.outcome)
        take_party_ending(visitor);
    else if (visitor->leader)
        take_party_frame(visitor, message->bytes.size);
    if (visitor->leader)
        return;
    if (!screen->facts.lists[FACT_FRIENDS].count)
        check_hero_is_drawn(screen);

    if (visitor->role == SPECTATOR)
        visitor->crowd->tally.watched_frames++;
    else if (visitor->is_waiting && screen->step == step_before + 1)
        tally_key(visitor, message->bytes.size);
    else if (visitor->is_ready)
        errx(1, "step %u came after step %u, and not for a key", screen->step, step_before);
    else if (screen->step == 0)
        hero_begin_game(&visitor->hero);
    visitor->is_ready = true;

    if (visitor->role != SPECTATOR && screen->ending.outcome) {
        visitor->crowd->tally.endings++;
        send_play(visitor, false);
    }
}

static void take_login(struct visitor *visitor)
{
    visitor->is_logged_in = true;
    send_play(visitor, !visitor->screen.map.width || rng_percent(&visitor->hero.rng, QUIT_PERCENT));
}

/* Returns false if the connection is to be dropped. */
static bool take_reply(struct visitor *visitor, const struct message *message)
{
    struct reply reply;
    if (!reply_decode(message, &reply))
        errx(1, "a wrong answer of type %d", message->type);
    if (reply.error == ERROR_NOT_FOUND && reply.request == REQUEST_LOGIN)
        send_login(visitor, true);
    else if (reply.error == ERROR_NOT_FOUND && reply.request == REQUEST_WATCH && visitor->crowd->churns)
        visitor->is_ready = true;
    else if (reply.error == ERROR_NOT_FOUND && reply.request == REQUEST_PLAY && visitor->leader &&
             visitor->crowd->churns)
        take_party_ending(visitor); /* It came while this one was reconnecting. */
    else if (message->type != REPLY_OK)
        errx(1, "%s%d: %s", role_names[visitor->role], visitor->number, reply.text);
    else if (reply.request == REQUEST_LOGIN && visitor->role == NEWCOMER)
        return false;
    else if (reply.request == REQUEST_LOGIN)
        take_login(visitor);
    else if (reply.request == REQUEST_PLAY && visitor->leader == visitor && !*visitor->code)
        pass_on_code(visitor, message);
    return true;
}

static bool take_messages(struct visitor *visitor, struct bytes bytes)
{
    struct message message;
    enum scan_status status;
    inbox_add(&visitor->inbox, bytes);
    while ((status = inbox_next(&visitor->inbox, visitor->crowd->unpacker, REPLY_LIMITS, &message)) == SCAN_COMPLETE) {
        if (message.type == REPLY_FRAME)
            take_frame(visitor, &message);
        else if (message.type != REPLY_OVERLAY && !take_reply(visitor, &message))
            return false;
    }
    if (status != SCAN_INCOMPLETE)
        errx(1, "the server sent something that is no message");
    inbox_keep(&visitor->inbox);
    return true;
}

static void take_floor_replies(struct visitor *visitor, size_t bytes)
{
    for (visitor->floor_bytes += bytes; visitor->floor_bytes >= FLOOR_REPLY_BYTES;
         visitor->floor_bytes -= FLOOR_REPLY_BYTES) {
        if (visitor->role == SPECTATOR)
            visitor->crowd->tally.watched_frames++;
        else if (visitor->is_waiting)
            tally_key(visitor, FLOOR_REPLY_BYTES);
        visitor->is_ready = true;
    }
}

bool visitor_receive(struct visitor *visitor)
{
    struct crowd *crowd = visitor->crowd;
    bool was_waiting = visitor->is_waiting;
    struct bytes bytes;
    do {
        bytes = link_receive(&visitor->link);
        if (crowd->is_floor) {
            take_floor_replies(visitor, bytes.size);
        } else if (!take_messages(visitor, bytes)) {
            crowd->tally.logins++;
            drop_and_return(visitor);
            return false;
        }
    } while (bytes.size > 0 && link_has_more(&visitor->link));

    bool is_answered = was_waiting && !visitor->is_waiting;
    if (is_answered && crowd->churns && visitor->is_ready && --visitor->keys_until_drop == 0) {
        crowd->tally.drops++;
        drop_and_return(visitor);
    }
    return is_answered;
}
