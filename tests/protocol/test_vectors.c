/* The codec agrees with the golden vectors. */
#include "tests/protocol/samples.h"
#include "tests/protocol/vectors.h"
#include "tests/support/peer.h"

struct viewer {
    struct screen screen;
    struct view view;
    struct overlay overlay;
};

static void assert_json(const json_t *actual, const json_t *expected, const json_t *step)
{
    if (!json_equal(actual, expected))
        FAIL("for %s\nexpected %s\n but got %s", vectors_text(step, "bytes"), json_dumps(expected, 0),
             json_dumps(actual, 0));
}

static bool take_request(const struct message *message, const json_t *step)
{
    struct request request;
    struct problem problem;
    if (!request_decode(message, &request, &problem))
        return false;
    struct buffer *again = sample_buffer();
    request_encode(again, &request);
    const json_t *plain = json_object_get(step, "same_as");
    if (plain)
        assert_json(vectors_parse(sample_json(sample_unpack(buffer_bytes(again)))), plain, step);
    else
        assert_true(bytes_equal(buffer_bytes(again), message->bytes));
    return true;
}

static bool take_reply(const struct message *message, const json_t *step, struct viewer *viewer)
{
    struct problem problem;
    screen_settle(&viewer->screen);
    switch (message->type) {
    case REPLY_FRAME:
        if (!frame_apply(message, &viewer->screen, &viewer->view, &problem))
            return false;
        assert_json(vectors_describe_screen(&viewer->screen, &viewer->view), json_object_get(step, "screen"), step);
        return true;
    case REPLY_OVERLAY:
        if (!overlay_apply(message, &viewer->overlay, &problem))
            return false;
        assert_json(vectors_describe_overlay(&viewer->overlay), json_object_get(step, "overlay"), step);
        return true;
    default: return message->type > REPLY_OVERLAY || reply_decode(message, &(struct reply){0});
    }
}

static void take_step(const json_t *step, struct viewer *viewer)
{
    const struct message *message = sample_take(vectors_bytes(step));
    assert_json(vectors_parse(sample_json(message->array)), json_object_get(step, "message"), step);
    bool is_taken = strcmp(vectors_text(step, "from"), "client") == 0 ? take_request(message, step)
                                                                      : take_reply(message, step, viewer);
    if (is_taken == json_is_true(json_object_get(step, "refused")))
        FAIL("%s was %s", sample_json(message->array), is_taken ? "taken" : "refused");
}

TEST(every_vector_is_read_as_it_says)
{
    const json_t *vectors = vectors_load();
    assert_true(json_array_size(vectors) > 0);
    for (size_t i = 0; i < json_array_size(vectors); i++) {
        const json_t *steps = json_object_get(json_array_get(vectors, i), "steps");
        struct viewer viewer = {0};
        assert_true(json_array_size(steps) > 0);
        for (size_t j = 0; j < json_array_size(steps); j++)
            take_step(json_array_get(steps, j), &viewer);
        screen_free(&viewer.screen);
        overlay_free(&viewer.overlay);
    }
}

TEST(our_encoder_writes_the_frames_of_the_first_game_byte_for_byte)
{
    const json_t *steps = json_object_get(json_array_get(vectors_load(), 0), "steps");
    struct viewer viewer = {0};
    int frames = 0;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        take_step(step, &viewer);
        if (!json_object_get(step, "screen"))
            continue;
        struct buffer *frame = sample_buffer();
        frame_encode_changes(frame, &viewer.screen, &viewer.view);
        assert_packed(buffer_bytes(frame), test_format("<%s>", vectors_text(step, "bytes")));
        frames++;
    }
    assert_int_equal(frames, 4);
    screen_free(&viewer.screen);
}
