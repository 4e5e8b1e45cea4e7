#include "host/views/replay/replay.h"

#include "host/views/replay/replay_view.h"

enum { LEAP_STEPS = 50, LEAD_IN_STEPS = 25, KEY_RESUME = 'p', TENTHS = 10 };

/* The first is only for a party. */
static const struct menu_item keys[] = {
    {'c', "Change hero"},
    {' ', "Pause, or play"},
    {'h', "One step back (Left)"},
    {'l', "One step on (Right)"},
    {'[', "50 steps back"},
    {']', "50 steps on"},
    {'+', "Faster (Up)"},
    {'-', "Slower (Down)"},
    {'i', "Skip idle time, or wait it out"},
    {'<', "The level before"},
    {'>', "The next level"},
    {'g', "The start (Home)"},
    {'5', "Half way; 0 to 9 go by tenths"},
    {'G', "The end (End)"},
    {'q', "Leave"},
    {0},
};

static void show_overlay(struct replay_view *replay)
{
    struct menu menu;
    menu_of_keys(&menu, replay->shows_keys ? "Replay" : NULL, keys + (replay->record.party_size == 1));
    if (replay->game_to_resume)
        menu_allow(&menu, KEY_RESUME, "Back to your game");
    send_menu(replay->peer, NULL, &menu);
}

/* With no other level that way, it goes to the end or the start. */
static void jump_level(struct replay_view *replay, int direction)
{
    const struct playback *playback = &replay->playback;
    struct chunk chunk;
    enum store_result result = store_chunk_at_step(playback->store, replay->record.id, playback->screen.step, &chunk);
    if (result == STORE_OK)
        result = (direction > 0 ? store_chunk_next_depth : store_chunk_previous_depth)(playback->store, &chunk, &chunk);
    replay_view_seek(replay, result == STORE_OK ? chunk.first_step : direction > 0 ? UINT32_MAX : 0);
}

static bool take_hero(struct replay_view *replay, const struct game_record *hero)
{
    struct recording_name name = {(uint64_t)hero->party, bytes_of(hero->name)};
    struct game_record record;
    struct playback playback;
    struct refusal refusal;
    if (!archive_open(replay->rooms, replay->peer, name, true, &record, &playback, &refusal))
        return false;
    if (!playback_seek(&playback, replay->playback.screen.step)) {
        playback_close(&playback);
        return false;
    }
    playback_close(&replay->playback);
    replay->playback = playback;
    replay->record = record;
    replay->trouble = NULL;
    replay_view_show_whole(replay);
    return true;
}

/* The heroes of a party count steps together, so the next one's recording opens at the same moment. */
static void change_hero(struct replay_view *replay)
{
    struct party_seats seats = {0};
    if (replay->record.party)
        store_party_seats(replay->playback.store, replay->record.party, &seats);
    int first = 0;
    while (first < seats.count && seats.records[first].seat <= replay->record.seat)
        first++;
    for (int i = 0; i < seats.count - 1; i++)
        if (take_hero(replay, &seats.records[(first + i) % seats.count]))
            return;
    send_announcement(replay->peer, "This game has no other hero's recording.");
}

static void toggle_pause(struct replay_view *replay)
{
    bool is_at_end = playback_is_at_end(&replay->playback);
    replay->is_paused = !is_at_end && !replay->is_paused;
    if (is_at_end)
        replay_view_seek(replay, 0);
}

static void steer(struct replay_view *replay, uint32_t key)
{
    int64_t step = replay->playback.screen.step, last = replay->playback.last.last_step;
    switch (key) {
    case ' ': toggle_pause(replay); break;
    case 'l':
    case CHORD_RIGHT:
        replay->is_paused = true;
        replay_view_step(replay);
        break;
    case 'h':
    case CHORD_LEFT:
        replay->is_paused = true;
        replay_view_seek(replay, step - 1);
        break;
    case '+':
    case '=':
    case CHORD_UP: replay->speed = int_min(replay->speed + 1, FASTEST_SPEED); break;
    case '-':
    case CHORD_DOWN: replay->speed = int_max(replay->speed - 1, SLOWEST_SPEED); break;
    case 'c': change_hero(replay); break;
    case 'i': replay->skips_idle = !replay->skips_idle; break;
    case ']': replay_view_seek(replay, step + LEAP_STEPS); break;
    case '[': replay_view_seek(replay, step - LEAP_STEPS); break;
    case '>': jump_level(replay, 1); break;
    case '<': jump_level(replay, -1); break;
    case 'g':
    case CHORD_HOME: replay_view_seek(replay, 0); break;
    case 'G':
    case CHORD_END: replay_view_seek(replay, last); break;
    default:
        if (key >= '0' && key <= '9')
            replay_view_seek(replay, last * (key - '0') / TENTHS);
        break;
    }
}

static void press(struct peer *peer, struct chord chord)
{
    struct replay_view *replay = peer->view_state;
    bool showed_keys = replay->shows_keys;
    replay->shows_keys = !showed_keys && (chord_is(chord, '?') || chord_points(chord));
    bool leaves = chord_is(chord, 'q') || (chord_is(chord, CHORD_ESCAPE) && !showed_keys);
    if (replay->game_to_resume && (leaves || chord_is(chord, KEY_RESUME))) {
        peer_go(peer, &(struct destination){REQUEST_PLAY, .game = replay->game_to_resume});
        return;
    }
    if (leaves) {
        peer_leave(peer, "You left the replay.");
        return;
    }
    if (chord.mods == 0)
        steer(replay, chord.key);
    replay_view_go_on(replay);
    if (replay->shows_keys != showed_keys)
        show_overlay(replay);
    else
        send_nothing(peer);
}

static void catch_up(struct peer *peer)
{
    replay_view_show_whole(peer->view_state);
    show_overlay(peer->view_state);
}

static void refresh(struct peer *peer)
{
    replay_view_tick(peer->view_state);
}

/* The game to go back to has ended elsewhere. */
static void refused(struct peer *peer, const char *why)
{
    ((struct replay_view *)peer->view_state)->game_to_resume = 0;
    send_announcement(peer, "%s", why);
    catch_up(peer);
}

static void stop(struct peer *peer)
{
    replay_view_free(peer->view_state);
}

static uint32_t step_of(struct number number)
{
    return number.value < UINT32_MAX ? (uint32_t)number.value : UINT32_MAX;
}

static bool seek(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    (void)refusal;
    send_ok(peer, REQUEST_SEEK);
    replay_view_seek(peer->view_state, step_of(request->seek.step));
    replay_view_go_on(peer->view_state);
    return true;
}

static const struct view_ops replaying = {.name = "replaying",
                                          .press = press,
                                          .catch_up = catch_up,
                                          .refresh = refresh,
                                          .refused = refused,
                                          .seek = seek,
                                          .stop = stop};

static bool seek_start(struct playback *playback, struct number step, const struct destination *destination)
{
    uint32_t last = playback->last.last_step, moment = destination ? destination->moment : 0;
    moment = moment < last ? moment : last;
    if (step.given)
        return playback_seek(playback, step_of(step));
    return moment > LEAD_IN_STEPS ? playback_seek(playback, moment - LEAD_IN_STEPS) : playback_seek_chunk(playback, 0);
}

bool serve_replay(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    struct game_record record;
    struct playback playback;
    struct recording_name name = {request->replay.game.value, request->replay.hero};
    if (!archive_open(rooms, peer, name, true, &record, &playback, refusal))
        return false;
    struct number step = request->replay.step;
    if (!seek_start(&playback, step, peer->destination)) {
        archive_refuse(&playback, peer->env, refusal);
        playback_close(&playback);
        return false;
    }
    struct replay_view *replay = replay_view_new(peer, &record, &playback);
    replay->rooms = rooms;
    replay->is_paused = step.given;
    replay->game_to_resume = peer->destination ? peer->destination->game_to_resume : 0;
    peer_enter(peer, &replaying, replay);
    if (!peer->destination)
        send_ok(peer, REQUEST_REPLAY);
    catch_up(peer);
    replay_view_go_on(replay);
    return true;
}
