#include "host/replay/replay.h"

#include "host/host.h"
#include "host/replay/projector.h"
#include "host/views.h"

enum { LEAP_STEPS = 50, TENTHS = 10 };

static const struct key_help keys[] = {
    {"Space", "pause, or play"},
    {"Left Right  h l", "one step back, or on"},
    {"[ ]", "50 steps back, or on"},
    {"+ -  Up Down", "faster, slower"},
    {"i", "skip idle time, or wait it out"},
    {"< >", "the level before, the next level"},
    {"0 to 9", "that many tenths of the way"},
    {"Home End  g G", "the start, the end"},
    {"q  Escape", "leave"},
    {NULL},
};

static void show_overlay(struct projector *projector)
{
    view_show_overlay(projector->connection, NULL, projector->shows_keys ? view_help("Replay", keys) : NULL);
}

/* With no other level that way, it goes to the end or the start. */
static void jump_level(struct projector *projector, int direction)
{
    const struct playback *playback = &projector->playback;
    struct chunk chunk;
    enum store_result result =
        store_chunk_at_step(playback->store, projector->record.id, playback->screen.step, &chunk);
    if (result == STORE_OK)
        result = (direction > 0 ? store_chunk_next_depth : store_chunk_previous_depth)(playback->store, &chunk, &chunk);
    projector_seek(projector, result == STORE_OK ? chunk.first_step : direction > 0 ? UINT32_MAX : 0);
}

static void toggle_pause(struct projector *projector)
{
    bool is_at_end = playback_is_at_end(&projector->playback);
    projector->is_paused = !is_at_end && !projector->is_paused;
    if (is_at_end)
        projector_seek(projector, 0);
}

static void steer(struct projector *projector, uint32_t key)
{
    int64_t step = projector->playback.screen.step, last = projector->playback.last.last_step;
    switch (key) {
    case ' ': toggle_pause(projector); break;
    case 'l':
    case CHORD_RIGHT:
        projector->is_paused = true;
        projector_step(projector);
        break;
    case 'h':
    case CHORD_LEFT:
        projector->is_paused = true;
        projector_seek(projector, step - 1);
        break;
    case '+':
    case '=':
    case CHORD_UP: projector->speed = int_min(projector->speed + 1, FASTEST_SPEED); break;
    case '-':
    case CHORD_DOWN: projector->speed = int_max(projector->speed - 1, SLOWEST_SPEED); break;
    case 'i': projector->skips_idle = !projector->skips_idle; break;
    case ']': projector_seek(projector, step + LEAP_STEPS); break;
    case '[': projector_seek(projector, step - LEAP_STEPS); break;
    case '>': jump_level(projector, 1); break;
    case '<': jump_level(projector, -1); break;
    case 'g':
    case CHORD_HOME: projector_seek(projector, 0); break;
    case 'G':
    case CHORD_END: projector_seek(projector, last); break;
    case '?': projector->shows_keys = true; break;
    default:
        if (key >= '0' && key <= '9')
            projector_seek(projector, last * (key - '0') / TENTHS);
        break;
    }
}

static void press(struct connection *connection, const struct request *request)
{
    struct projector *projector = connection->activity_state;
    struct chord chord = request->key.chord;
    if (projector->shows_keys) {
        projector->shows_keys = false;
    } else if (chord_is(chord, 'q') || chord_is(chord, CHORD_ESCAPE)) {
        view_leave(connection, "You left the replay.");
        return;
    } else if (chord.mods == 0) {
        steer(projector, chord.key);
    }
    projector_go_on(projector);
    show_overlay(projector);
}

static void catch_up(struct connection *connection)
{
    projector_show_whole(connection->activity_state);
    show_overlay(connection->activity_state);
}

static void stop(struct connection *connection)
{
    struct projector *projector = connection->activity_state;
    if (projector->shows_keys)
        view_show_overlay(connection, NULL, NULL);
    projector_free(projector);
}

static const struct activity replaying = {.name = "replaying", .press = press, .catch_up = catch_up, .stop = stop};

static bool begin(struct connection *connection, uint64_t game, struct refusal *refusal)
{
    struct game_record record;
    struct playback playback;
    if (!archive_open(connection, game, true, &record, &playback, refusal))
        return false;
    if (!playback_seek_chunk(&playback, 0)) {
        archive_refuse(&playback, connection->host, refusal);
        playback_close(&playback);
        return false;
    }
    view_enter(connection, &replaying, projector_new(connection, &record, &playback));
    return true;
}

static void start_showing(struct projector *projector)
{
    projector_show_whole(projector);
    projector_go_on(projector);
}

bool replay_enter(struct connection *connection, int64_t game, struct refusal *refusal)
{
    if (!begin(connection, (uint64_t)game, refusal))
        return false;
    start_showing(connection->activity_state);
    return true;
}

bool serve_replay(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    if (!begin(connection, request->replay.game.value, refusal))
        return false;
    send_ok(connection, REQUEST_REPLAY);
    start_showing(connection->activity_state);
    return true;
}
