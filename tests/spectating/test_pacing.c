/* What replays and TV do as time passes. */
#include "tests/spectating/company.h"
#include "tests/spectating/time_travel.h"

/* Four steps, an hour apart, and a viewer who is paused before the first. */
static struct peer *viewing_a_slow_game(struct time_machine *machine)
{
    struct peer *player = peer_playing(machine->server->address, "ada", SEEDED(1));
    for (int i = 0; i < 4; i++) {
        time_machine_skip(machine, HOUR_SECONDS);
        peer_press(player, "<escape>");
    }
    struct peer *viewer = peer_greeted(machine->server->address);
    peer_open(viewer, REPLAY(player->view.game));
    peer_press(viewer, "h<home>");
    return viewer;
}

static uint32_t step_after(struct time_machine *machine, struct peer *viewer, long minutes)
{
    time_machine_skip(machine, minutes * MINUTE_SECONDS);
    peer_sync(viewer);
    return viewer->screen.step;
}

TEST(a_replay_keeps_the_games_own_pace_times_its_speed)
{
    struct time_machine machine = time_machine_start();
    struct peer *viewer = viewing_a_slow_game(&machine);
    assert_int_equal(step_after(&machine, viewer, 90), 0);
    peer_press(viewer, "i ");
    assert_int_equal(step_after(&machine, viewer, 55), 0);
    assert_int_equal(step_after(&machine, viewer, 10), 1);
    peer_press(viewer, "+");
    assert_int_equal(step_after(&machine, viewer, 25), 1);
    assert_int_equal(step_after(&machine, viewer, 10), 2);
    peer_press(viewer, "--");
    assert_int_equal(step_after(&machine, viewer, 115), 2);
    assert_int_equal(step_after(&machine, viewer, 10), 3);
}

TEST(a_replay_skips_idle_time_unless_told_not_to)
{
    struct time_machine machine = time_machine_start();
    struct peer *viewer = viewing_a_slow_game(&machine);
    peer_press(viewer, " ");
    assert_int_equal(step_after(&machine, viewer, 1), 4);
}

static void bustle(struct peer *player, int keys)
{
    for (int i = 0; i < keys; i++)
        peer_press(player, "<escape>");
}

TEST(tv_leaves_a_game_only_for_a_much_livelier_one)
{
    struct time_machine machine = time_machine_start();
    const char *address = machine.server->address;
    struct peer *ada = peer_playing(address, "ada", SEEDED(1)), *viewer = in_lobby(peer_greeted(address));
    peer_press(viewer, "t");
    struct peer *bob = peer_playing(address, "bob", SEEDED(1));
    bustle(ada, 50);
    bustle(bob, 60);
    time_machine_skip(&machine, 11);
    peer_sync(viewer);
    assert_string_equal(viewer->view.name, "ada");

    bustle(bob, 60);
    time_machine_skip(&machine, 2);
    await_view(viewer, VIEW_WATCH, "bob");
    await_notice(viewer, "TV: bob");
}
