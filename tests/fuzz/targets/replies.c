/* Whatever a client takes from a server is plain text, and frames that it passes on, as a replay does, give the same
 * Screen again. */
#include "common/screen/printout.h"
#include "protocol/frame.h"
#include "protocol/overlay_codec.h"
#include "protocol/reply.h"
#include "tests/fuzz/harness/stream.h"

struct viewer {
    struct screen screen, relayed;
    struct view view;
    struct overlay overlay;
    struct problem problem;
};

static void relay(struct viewer *viewer, void (*encode)(struct buffer *, const struct screen *, const struct view *))
{
    struct buffer encoded = {0};
    encode(&encoded, &viewer->screen, &viewer->view);
    struct message message = expect_plain_message(buffer_bytes(&encoded));
    if (!frame_apply(&message, &viewer->relayed, &(struct view){0}, &viewer->problem))
        FAIL("%s", viewer->problem.text);
    REQUIRE(viewer->relayed.step == viewer->screen.step && point_equal(viewer->relayed.focus, viewer->screen.focus));
    REQUIRE(display_map_equal(&viewer->relayed.map, &viewer->screen.map));
    REQUIRE(panel_equal(viewer->relayed.panel, viewer->screen.panel));
    screen_settle(&viewer->relayed);
    buffer_free(&encoded);
}

static bool take_frame(struct viewer *viewer, const struct message *message)
{
    if (!frame_apply(message, &viewer->screen, &viewer->view, &viewer->problem))
        return false;
    relay(viewer, frame_encode_changes);
    screen_settle(&viewer->screen);
    return true;
}

static bool take_overlay(struct viewer *viewer, const struct message *message)
{
    struct overlay *overlay = &viewer->overlay;
    if (!overlay_apply(message, overlay, &viewer->problem))
        return false;
    struct overlay_change change = {OVERLAY_NOTICE | OVERLAY_PROMPT | OVERLAY_PANEL, overlay->notice, overlay->prompt,
                                    overlay->panel, .ask = overlay->ask};
    if (overlay->chat_count > 0) {
        change.speaker = overlay->chat[overlay->chat_count - 1].name;
        change.chat = overlay->chat[overlay->chat_count - 1].text;
    }
    struct buffer encoded = {0};
    overlay_encode(&encoded, &change);
    struct message again = expect_plain_message(buffer_bytes(&encoded));
    struct overlay copy = {0};
    REQUIRE(overlay_apply(&again, &copy, &viewer->problem));
    REQUIRE(panel_equal(copy.panel, overlay->panel) && copy.ask == overlay->ask);
    overlay_free(&copy);
    buffer_free(&encoded);
    return true;
}

static bool take_message(struct viewer *viewer, const struct message *message)
{
    if (message->type == REPLY_FRAME)
        return take_frame(viewer, message);
    if (message->type == REPLY_OVERLAY)
        return take_overlay(viewer, message);
    struct reply reply;
    bool is_right = reply_decode(message, &reply);
    REQUIRE(text_is_plain(bytes_of(reply.text)));
    return is_right;
}

static void expect_plain_printout(const struct screen *screen, enum charset charset)
{
    struct buffer text = {0};
    printout_screen(&text, screen, charset);
    for (size_t i = 0; i < text.size; i++) {
        REQUIRE(charset == CHARSET_UTF8 || (unsigned char)text.data[i] <= '~');
        if (text.data[i] == '\n')
            text.data[i] = ' ';
    }
    REQUIRE(text_is_plain(buffer_bytes(&text)));
    buffer_free(&text);
}

bool target_try(struct bytes input)
{
    struct viewer viewer = {0};
    enum charset charset = input.size % 2 ? CHARSET_ASCII : CHARSET_UTF8;
    bool is_right = true;
    for (struct message message; is_right && stream_take_message(&input, &message);)
        is_right = take_message(&viewer, &message);
    REQUIRE(text_is_plain(bytes_of(viewer.problem.text)));
    if (is_right && viewer.screen.map.width > 0) {
        relay(&viewer, frame_encode_keyframe);
        REQUIRE(screen_equal(&viewer.relayed, &viewer.screen));
    }
    expect_plain_printout(&viewer.screen, charset);
    screen_free(&viewer.screen);
    screen_free(&viewer.relayed);
    overlay_free(&viewer.overlay);
    return is_right && input.size == 0;
}

void target_sow(seed_taker *take)
{
    stream_sow_replies(take);
}
