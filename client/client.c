#include "client/client.h"

#include <stdio.h>

#include "client/draw/render.h"
#include "client/session/private_server.h"
#include "client/terminal/keyboard.h"
#include "common/file.h"
#include "common/memory.h"

enum {
    /* However fast a server sends, the keyboard and the screen get a turn this often. */
    LONGEST_BUSY_MILLISECONDS = 40,
    LINGER_MILLISECONDS = 500,
    WHEEL_ROWS = 3,
};

static const int handled_signals[CLIENT_SIGNALS] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

void print_error(const char *text)
{
    file_print_error(stderr, "yendor", text);
}

void client_warn(struct client *client, const char *format, ...)
{
    struct problem warning;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    if (client->terminal)
        client->scene.alert = warning;
    else
        print_error(warning.text);
}

bool client_fail(struct client *client, enum trouble trouble, const char *format, ...)
{
    struct problem problem;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(problem.text, sizeof problem.text, format, arguments);
    va_end(arguments);
    client->problem = problem;
    client->trouble = trouble;
    return false;
}

bool client_give_up(struct client *client)
{
    client->trouble = TROUBLE_FINAL;
    return false;
}

bool client_was_refused(const struct client *client, enum error_code code)
{
    return client->trouble == TROUBLE_REFUSED && client->reply.error == code;
}

static void on_signal(uv_signal_t *handle, int number)
{
    struct client *client = handle->data;
    if (number == SIGTSTP)
        client->suspend_wanted = true;
    else if (number != SIGWINCH && number != SIGCONT)
        client->stop_signal = number;
    else if (client->terminal)
        terminal_forget(client->terminal);
}

bool client_start(struct client *client, const struct options *options, struct problem *problem)
{
    *client = (struct client){.options = options, .charset = charset_start(options->charset)};
    struct address address = options->address;
    if (options->solo && !private_server_address(&address, problem))
        return false;
    int status = uv_loop_init(&client->loop);
    if (status < 0)
        return problem_set(problem, "cannot start: %s", uv_strerror(status));
    if (options->trace_path && !(client->trace = trace_open(options->trace_path, problem))) {
        uv_loop_close(&client->loop);
        return false;
    }
    link_init(&client->link, &client->loop, &address, options->timeout_milliseconds, client->trace);
    uv_timer_init(&client->loop, &client->alarm);
    signal(SIGPIPE, SIG_IGN);
    for (int i = 0; i < CLIENT_SIGNALS; i++) {
        uv_signal_init(&client->loop, &client->signals[i]);
        client->signals[i].data = client;
        uv_signal_start(&client->signals[i], on_signal, handled_signals[i]);
    }
    return true;
}

static void on_alarm(uv_timer_t *alarm)
{
    uv_stop(alarm->loop);
}

bool client_end(struct client *client)
{
    client_close_terminal(client);
    link_free(&client->link);
    scene_free(&client->scene);
    if (!trace_close(client->trace, &client->problem))
        print_error(client->problem.text);
    for (int i = 0; i < CLIENT_SIGNALS; i++)
        uv_close((uv_handle_t *)&client->signals[i], NULL);

    /* The last keys get a moment to reach the server, but one that hangs does not keep the user waiting. */
    uint64_t deadline = client_now(client) + LINGER_MILLISECONDS;
    uv_timer_start(&client->alarm, on_alarm, LINGER_MILLISECONDS, 0);
    uv_unref((uv_handle_t *)&client->alarm);
    while (uv_run(&client->loop, UV_RUN_ONCE) && client_now(client) < deadline)
        continue;
    uv_close((uv_handle_t *)&client->alarm, NULL);
    uv_run(&client->loop, UV_RUN_NOWAIT);
    return uv_loop_close(&client->loop) == 0;
}

bool client_open_terminal(struct client *client)
{
    if (!client->terminal)
        client->terminal = terminal_open(&client->loop, client->charset, &client->problem);
    return client->terminal || client_give_up(client);
}

void client_close_terminal(struct client *client)
{
    if (!client->terminal)
        return;
    terminal_close(client->terminal);
    client->terminal = NULL;
}

void client_hang_up(struct client *client)
{
    link_close(&client->link);
    client->reported_state = LINK_DOWN;
}

uint64_t client_now(struct client *client)
{
    uv_update_time(&client->loop);
    return uv_now(&client->loop);
}

/* The key that something done with the mouse stands for, or NO_CLICK. */
static struct chord take_mouse(struct client *client, struct chord event)
{
    struct scene *scene = &client->scene;
    if (chord_points(event)) {
        struct chord click = terminal_click_at(client->terminal, (struct point){event.x, event.y});
        if (chord_points(click))
            click.key = event.key;
        return event.key == CHORD_CLICK || chord_points(click) ? click : NO_CLICK;
    }
    bool is_up = event.key == WHEEL_UP;
    /* Elsewhere those two keys would take turns. */
    bool is_menu = scene->view.kind == VIEW_LOBBY && !scene_prompt(scene) && !scene_panel(scene);
    scroll_by(&scene->scroll, is_up ? -WHEEL_ROWS : WHEEL_ROWS);
    return is_menu ? (struct chord){is_up ? CHORD_UP : CHORD_DOWN} : NO_CLICK;
}

/* Deals with the keys that are the client's own, whatever it is doing. True when one is left for the caller. */
static bool take_key(struct client *client)
{
    struct chord key;
    while (client->terminal && !client->stop_signal && terminal_next_key(client->terminal, &key)) {
        client->scene.trail.length = 0;
        uint32_t control = key.mods == MOD_CTRL ? key.key : 0;
        client->key_was_clicked = chord_points(key) || key.key == WHEEL_UP || key.key == WHEEL_DOWN;
        if (client->key_was_clicked) {
            client->key = take_mouse(client, key);
            if (client->key.key)
                return true;
        } else if (control == 'c') {
            client->stop_signal = SIGINT;
        } else if (control == 'z') {
            client->suspend_wanted = true;
        } else if (control == 'l') {
            terminal_forget(client->terminal);
        } else if (!scroll_take_key(&client->scene.scroll, key)) {
            /* Some terminals send Ctrl-H for backspace, and nothing tells the two apart. */
            client->key = control == 'h' && scene_prompt(&client->scene) ? (struct chord){CHORD_BACKSPACE} : key;
            return true;
        }
    }
    if (client->terminal && terminal_has_hung_up(client->terminal))
        client->stop_signal = SIGHUP;
    return false;
}

static void note_view(struct client *client)
{
    client->has_been_in_lobby |= client->scene.view.kind == VIEW_LOBBY;
    if (client->scene.view.kind != VIEW_PLAY || client->options->action == ACTION_PLAN)
        return;
    client->has_played = true;
    client->ending = client->scene.screen.ending;
}

/* The server's last word, after which it closes the connection. */
static enum event take_farewell(struct client *client, int type)
{
    const struct reply *reply = &client->reply;
    bool passing = type == REPLY_BYE ? reply->bye == BYE_SHUTDOWN
                                     : reply->error == ERROR_LIMIT || reply->error == ERROR_UNAVAILABLE;
    enum trouble trouble = passing ? TROUBLE_OFFLINE : reply->bye == BYE_LEFT ? TROUBLE_LEFT : TROUBLE_FINAL;
    client_fail(client, trouble, "%s", *reply->text ? reply->text : "the server ended the connection");
    client_hang_up(client);
    return EVENT_TROUBLE;
}

/* False for a message that is no event. */
static bool take_message(struct client *client, const struct message *message, enum event *event)
{
    struct problem problem = {"an answer lacks a part"};
    bool right = true;
    switch (message->type) {
    case REPLY_FRAME:
        right = scene_apply_frame(&client->scene, message, client_now(client), &problem);
        note_view(client);
        *event = EVENT_FRAME;
        break;
    case REPLY_OVERLAY:
        right = scene_apply_overlay(&client->scene, message, client_now(client), &problem);
        *event = EVENT_OVERLAY;
        break;
    case REPLY_OK:
    case REPLY_ERROR:
    case REPLY_BYE:
        right = reply_decode(message, &client->reply);
        *event = message->type == REPLY_OK ? EVENT_OK : EVENT_ERROR;
        if (right && (message->type == REPLY_BYE || (message->type == REPLY_ERROR && client->reply.request == 0)))
            *event = take_farewell(client, message->type);
        else if (right && client->reply.request == REQUEST_PING && client->link.pings_unanswered > 0)
            return --client->link.pings_unanswered == 0; /* Only the last tells that all is done. */
        break;
    default: return false;
    }
    if (!right)
        link_reject(&client->link, problem.text);
    return right;
}

static bool take_link_change(struct client *client, enum event *event)
{
    enum link_state state = client->link.state;
    if (state == client->reported_state)
        return false;
    client->reported_state = state;
    *event = state == LINK_UP ? EVENT_LINK_UP : EVENT_TROUBLE;
    if (state == LINK_DOWN)
        client_fail(client, client->link.unintelligible ? TROUBLE_FINAL : TROUBLE_OFFLINE, "%s",
                    client->link.why_down.text);
    return state != LINK_OPENING;
}

static void suspend_if_wanted(struct client *client)
{
    if (client->suspend_wanted && !client->options->gateway) {
        if (client->terminal)
            terminal_suspend(client->terminal);
        else
            raise(SIGSTOP);
    }
    client->suspend_wanted = false;
}

static void draw_and_sleep(struct client *client, uint64_t deadline)
{
    suspend_if_wanted(client);
    if (client->terminal) {
        uint64_t change = render_scene(terminal_canvas(client->terminal), &client->scene, client_now(client));
        terminal_show(client->terminal);
        deadline = change < deadline ? change : deadline;
    }
    uint64_t now = client_now(client);
    if (deadline != NEVER)
        uv_timer_start(&client->alarm, on_alarm, deadline > now ? deadline - now : 0, 0);
    uv_run(&client->loop, UV_RUN_ONCE);
    uv_timer_stop(&client->alarm);
    client->last_pause = client_now(client);
}

enum event client_next(struct client *client, uint64_t deadline)
{
    for (;;) {
        if (take_key(client))
            return EVENT_KEY;
        if (client->stop_signal) {
            client_fail(client, TROUBLE_STOPPED, "stopped");
            return EVENT_TROUBLE;
        }

        enum event event;
        struct message message;
        bool overdue = client_now(client) > client->last_pause + LONGEST_BUSY_MILLISECONDS;
        if (!overdue && link_next(&client->link, &message)) {
            if (take_message(client, &message, &event))
                return event;
            continue;
        }
        if (!overdue && take_link_change(client, &event))
            return event;
        if (client->last_pause >= deadline)
            return EVENT_TIME;
        draw_and_sleep(client, overdue ? 0 : deadline);
    }
}

bool client_pause(struct client *client, uint64_t milliseconds)
{
    uint64_t deadline = client_now(client) + milliseconds;
    for (enum event event; (event = client_next(client, deadline)) != EVENT_TIME;)
        if (event == EVENT_TROUBLE)
            return false;
    return true;
}

bool client_await(struct client *client, enum event wanted, int request)
{
    uint64_t deadline = client_now(client) + client->options->timeout_milliseconds;
    for (;;) {
        enum event event = client_next(client, deadline);
        bool is_answer = client->reply.request == request;
        if (event == EVENT_TROUBLE)
            return false;
        if (event == EVENT_TIME)
            return client_fail(client, TROUBLE_OFFLINE, "%s does not answer", client->link.address_text);
        if (event == EVENT_ERROR && is_answer)
            return client_fail(client, TROUBLE_REFUSED, "%s", client->reply.text);
        if (event == EVENT_ERROR)
            problem_set(&client->refusal, "%s", *client->reply.text ? client->reply.text : "no reason given");
        /* A ping waits behind keys, which a server may take as slowly as it likes. */
        if (request == REQUEST_PING)
            deadline = client_now(client) + client->options->timeout_milliseconds;
        if (event == wanted && (event != EVENT_OK || is_answer))
            return true;
    }
}

bool client_ask(struct client *client, const struct request *request)
{
    link_send(&client->link, request);
    return client_await(client, EVENT_OK, (int)request->type);
}

bool client_require_tournaments(struct client *client)
{
    if (client_ask(client,
                   &(struct request){REQUEST_LIST, .list = {.what = bytes_of("tournaments"), .limit = number_of(0)}}))
        return true;
    return client_was_refused(client, ERROR_INVALID) &&
           client_fail(client, TROUBLE_FINAL, "%s has no tournaments, and only the usual score tables",
                       client->link.address_text);
}
