#include "host/views/lobby/door.h"

#include "host/peer/accounts/registration.h"
#include "host/views/lobby/text_writer.h"

/* It fits the narrowest terminal. */
enum { WIDTH = 40, HEIGHT = 12, MARGIN = 2, BOTTOM_WALL = 5, STYLE_WALL = COLOUR_BROWN };

static const struct view door_view = {.kind = VIEW_LOBBY};

static void start_row(struct text_writer *writer)
{
    writer->at = (struct point){MARGIN, writer->at.y + 1};
}

static void draw_gatehouse(struct text_writer *writer, const struct settings *settings)
{
    for (int y = 0; y <= BOTTOM_WALL; y++) {
        writer->at = (struct point){0, y};
        writer_print(writer, STYLE_WALL, "%s", y == 0 ? "╔" : y == BOTTOM_WALL ? "╚" : "║");
        writer_repeat(writer, WIDTH - 2, STYLE_WALL, y % BOTTOM_WALL == 0 ? GLYPH_WALL_HORIZONTAL : ' ');
        writer_print(writer, STYLE_WALL, "%s", y == 0 ? "╗" : y == BOTTOM_WALL ? "╝" : "║");
    }
    writer->at = (struct point){MARGIN, 0};
    writer_print(writer, COLOUR_YELLOW | STYLE_BOLD, " Y E N D O R ");
    writer->at = (struct point){MARGIN, 2};
    writer_print(writer, COLOUR_WHITE, "%s",
                 settings->guests ? "Newcomers here need an invitation." : "This server is for its members.");
    start_row(writer);
    writer_print(writer, STYLE_TEXT, "%s",
                 settings->registration ? "Anybody may become one." : "Its host hands out invitations.");
    writer->at = (struct point){WIDTH / 2, BOTTOM_WALL};
    writer_repeat(writer, 1, STYLE_WALL, GLYPH_DOOR);
    writer->at = (struct point){WIDTH / 2, BOTTOM_WALL + 1};
    writer_print(writer, COLOUR_WHITE | STYLE_BOLD, "@");
}

static void draw_key(struct text_writer *writer, uint32_t key, const char *what)
{
    start_row(writer);
    writer_key(writer, key, what);
}

/* Returns the key that is written at `pointer`, or 0. */
static uint32_t draw(struct peer *peer, struct point pointer)
{
    struct screen *screen = peer->view_state;
    const struct settings *settings = &peer->env->settings;
    display_map_reset(&screen->map, WIDTH, HEIGHT);
    struct text_writer writer = {&screen->map, .pointer = pointer};
    draw_gatehouse(&writer, settings);
    screen->focus = writer.at;
    start_row(&writer);
    if (peer->line.is_open) {
        draw_key(&writer, CHORD_ENTER, "Use the code");
        draw_key(&writer, CHORD_ESCAPE, "Back");
    } else {
        draw_key(&writer, 'l', "Log in");
        draw_key(&writer, 'r', settings->registration ? "Register" : "Register with an invitation");
        draw_key(&writer, 'q', "Quit");
    }
    screen_set_facts(screen, FACT_CHOICES, writer.choices.rows, writer.choices.count);

    struct problem prompt;
    problem_set(&prompt, "Invitation code: %s", buffer_text(&peer->line.text));
    screen_set_prompt(screen, peer->line.is_open ? prompt.text : NULL);
    return writer.pointed_key;
}

/* It is small enough to send whole for each key. */
static void show(struct peer *peer)
{
    draw(peer, (struct point){0});
    send_keyframe(peer, peer->view_state, &door_view);
}

static void go_in(struct peer *peer)
{
    struct destination lobby = {REQUEST_LOBBY};
    if (peer->account)
        text_format(lobby.words, sizeof lobby.words, "Welcome, %s.", peer->name);
    peer_go(peer, &lobby);
}

static void type_code(struct peer *peer, struct chord chord)
{
    struct screen *screen = peer->view_state;
    struct refusal refusal;
    if (line_press(&peer->line, chord) != LINE_ENTERED)
        return;
    if (registration_present_invitation(peer, line_trimmed(&peer->line), &refusal)) {
        line_close(&peer->line);
        send_ask(peer, ASK_REGISTER);
    } else {
        screen_add_message(screen, screen->step, COLOUR_BRIGHT_RED, refusal.why.text);
    }
}

static void press(struct peer *peer, struct chord chord)
{
    struct screen *screen = peer->view_state;
    /* A complaint lasts until the next key. */
    uint32_t step = screen->step + 1;
    screen_reset(screen, WIDTH, HEIGHT);
    screen->step = step;
    if (chord_points(chord))
        chord = (struct chord){draw(peer, (struct point){chord.x, chord.y})};
    if (chord_is(chord, CHORD_ESCAPE) && !peer_is_outsider(peer)) {
        go_in(peer);
        return;
    }
    if (peer->line.is_open && chord.key)
        type_code(peer, chord);
    else if (chord_is(chord, 'l') || chord_is(chord, CHORD_ENTER))
        send_ask(peer, ASK_LOGIN);
    else if (chord_is(chord, 'r') && peer->env->settings.registration)
        send_ask(peer, ASK_REGISTER);
    else if (chord_is(chord, 'r'))
        peer->line.is_open = true;
    else if (chord_is(chord, 'q'))
        peer_end(peer, BYE_LEFT, "Until next time.");
    if (!peer->connection.is_ending)
        show(peer);
}

/* A reload may have opened the server to guests. */
static void refresh(struct peer *peer)
{
    if (!peer_is_outsider(peer) && !peer->line.is_open && !*peer->invitation)
        go_in(peer);
}

static void stop(struct peer *peer)
{
    screen_free(peer->view_state);
    free(peer->view_state);
}

static const struct view_ops waiting = {
    .name = "door", .press = press, .catch_up = show, .refresh = refresh, .stop = stop, .logged_in = go_in};

bool serve_door(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    (void)refusal;
    struct screen *screen = memory_alloc(sizeof *screen);
    peer_enter(peer, &waiting, screen);
    peer->came_from_lobby = true;
    screen_reset(screen, WIDTH, HEIGHT);
    if (!peer->destination)
        send_ok(peer, request->type);
    else
        peer->line.is_open = peer->destination->is_invited;
    show(peer);
    return true;
}
