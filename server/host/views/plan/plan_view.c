#include "host/views/plan/plan_view.h"

#include <sodium.h>

#include "host/plans/viewer.h"

/* Short enough to read off the screen and type again. */
enum { SEED_LIMIT = 100000 };

struct viewing {
    struct plan_viewer *viewer;
    struct screen screen;
};

static const struct view plan_view = {.kind = VIEW_PLAN};

static void show_whole(struct peer *peer)
{
    struct viewing *viewing = peer->view_state;
    send_keyframe(peer, &viewing->screen, &plan_view);
}

static void show_changes(struct peer *peer)
{
    struct viewing *viewing = peer->view_state;
    plan_viewer_draw(viewing->viewer, &viewing->screen);
    send_changes(peer, &viewing->screen, &plan_view);
    screen_settle(&viewing->screen);
}

static void press(struct peer *peer, struct chord chord)
{
    struct viewing *viewing = peer->view_state;
    if (plan_viewer_press(viewing->viewer, chord) == PLAN_VIEWER_LEAVES) {
        peer_leave(peer, "You closed the plan.");
        return;
    }
    show_changes(peer);
}

static void refresh(struct peer *peer)
{
    struct viewing *viewing = peer->view_state;
    if (plan_viewer_follow_file(viewing->viewer))
        show_changes(peer);
}

static void stop(struct peer *peer)
{
    struct viewing *viewing = peer->view_state;
    plan_viewer_free(viewing->viewer);
    screen_free(&viewing->screen);
    free(viewing);
}

static const struct view_ops viewing_a_plan = {
    .name = "viewing a plan", .press = press, .catch_up = show_whole, .stop = stop, .refresh = refresh};

bool serve_plan(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (!peer->env->settings.is_private)
        return refuse(refusal, ERROR_DENIED, "Only a private server shows plans, since that reads its files.");
    char source[PATH_MAX];
    text_copy(source, sizeof source, request->plan.source);
    uint64_t seed = request->plan.seed.given ? request->plan.seed.value : randombytes_uniform(SEED_LIMIT);
    struct problem problem;
    struct plan_viewer *viewer = plan_viewer_new(source, seed, &problem);
    if (!viewer)
        return refuse(refusal, ERROR_INVALID, "%s", problem.text);

    struct viewing *viewing = memory_alloc(sizeof *viewing);
    viewing->viewer = viewer;
    plan_viewer_draw(viewer, &viewing->screen);
    screen_settle(&viewing->screen);
    peer_enter(peer, &viewing_a_plan, viewing);
    send_ok(peer, REQUEST_PLAN);
    show_whole(peer);
    return true;
}
