#include "protocol/check/screens.h"

#include "common/utf8.h"

void screens_expect_keyframe(struct probe *probe, enum view_kind kind)
{
    struct problem wanted;
    problem_set(&wanted, "a keyframe whose view's kind is \"%s\", right after the ok", view_kind_names[kind]);
    probe_send(probe, "[8]");
    int64_t deadline = trial_deadline(probe->trial);
    int type;
    do
        type = probe_read(probe, deadline, wanted.text);
    while (type >= REPLY_OVERLAY);
    bool is_keyframe = type == REPLY_FRAME && probe->screen.changed_parts & SCREEN_RESET;
    EXPECT(probe->trial, is_keyframe && probe->view.kind == kind, "%s", wanted.text);
    probe_expect_ok(probe, REQUEST_PING);
}

static struct buffer *pack_keys(struct probe *probe, const char *keys)
{
    struct buffer *packed = trial_buffer(probe->trial);
    struct request request = {.type = REQUEST_KEY};
    for (struct bytes script = bytes_of(keys); chord_take(&script, &request.key.chord);)
        request_encode(packed, &request);
    return packed;
}

void screens_send_keys(struct probe *probe, const char *keys)
{
    probe_write(probe, buffer_bytes(pack_keys(probe, keys)));
}

void screens_press(struct probe *probe, const char *keys)
{
    struct buffer *packed = pack_keys(probe, keys);
    request_encode(packed, &(struct request){.type = REQUEST_PING});
    probe_write(probe, buffer_bytes(packed));
    probe_expect_ok(probe, REQUEST_PING);
}

void screens_expect_step(struct probe *probe, uint32_t step)
{
    EXPECT(probe->trial, probe->screen.step == step, "#%d to be at step %u by now, not %u", probe->number, step,
           probe->screen.step);
}

void screens_catch_up(struct probe *follower, const struct probe *leader)
{
    struct problem wanted;
    problem_set(&wanted, "#%d to get a frame of step %u, as #%d did", follower->number, leader->screen.step,
                leader->number);
    for (int64_t deadline = trial_deadline(follower->trial); follower->screen.step < leader->screen.step;)
        EXPECT(follower->trial, probe_read(follower, deadline, wanted.text) != PROBE_CLOSED, "%s", wanted.text);
}

static void add_cell(struct buffer *out, const struct screen *screen, struct point at)
{
    struct glyph glyph = display_map_get(&screen->map, at);
    buffer_printf(out, "\"");
    utf8_add(out, glyph_code_point(glyph));
    buffer_printf(out, "\" in style %d", glyph_style(glyph));
}

/* False if the maps, which have one size, are the same. */
static bool add_first_wrong_cell(struct buffer *out, const struct screen *actual, const struct screen *model)
{
    for (struct point at = {0, 0}; at.y < model->map.height; at.y++)
        for (at.x = 0; at.x < model->map.width; at.x++)
            if (!glyph_equal(display_map_get(&actual->map, at), display_map_get(&model->map, at))) {
                buffer_printf(out, "cells at %d, %d: ", at.x, at.y);
                add_cell(out, actual, at);
                buffer_printf(out, " and ");
                add_cell(out, model, at);
                return true;
            }
    return false;
}

/* Lends the model's parts to a shallow copy, one after another, until the two agree. */
static const char *name_wrong_part(struct screen actual, const struct screen *model)
{
    actual.focus = model->focus;
    if (screen_equal(&actual, model))
        return "focus";
    actual.status = model->status;
    if (screen_equal(&actual, model))
        return "status";
    actual.prompt = model->prompt;
    if (screen_equal(&actual, model))
        return "prompt";
    actual.panel = model->panel;
    if (screen_equal(&actual, model))
        return "panel";
    actual.facts = model->facts;
    if (screen_equal(&actual, model))
        return "facts";
    actual.ending = model->ending;
    return screen_equal(&actual, model) ? "end" : "messages";
}

void screens_expect_same(const struct probe *probe, const struct probe *model)
{
    const struct screen *actual = &probe->screen, *wanted = &model->screen;
    if (screen_equal(actual, wanted))
        return;
    struct buffer *difference = trial_buffer(probe->trial);
    if (actual->step != wanted->step)
        buffer_printf(difference, "step: %u and %u", actual->step, wanted->step);
    else if (actual->map.width != wanted->map.width || actual->map.height != wanted->map.height)
        buffer_printf(difference, "size");
    else if (!add_first_wrong_cell(difference, actual, wanted))
        buffer_printf(difference, "%s", name_wrong_part(*actual, wanted));
    trial_fail(probe->trial, "#%d and #%d to have the same Screen, but they differ in their %s", probe->number,
               model->number, buffer_text(difference));
}
