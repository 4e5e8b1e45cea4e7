/* The end of a game, and what can be had of it afterwards. */
#include <inttypes.h>

#include "common/byte_order.h"
#include "common/utf8.h"
#include "protocol/check/cases/cases.h"

CASE_GROUP(ending_cases);

CASE("end-frame", "the key that ends a game brings its outcome and seed")
{
    struct probe *probe = player_playing(trial);
    player_finish_game(probe);
    const struct ending *ending = &probe->screen.ending;
    EXPECT(trial, ending->has_seed && ending->seed == PLAYER_SEED, "%d as the end's \"seed\"", PLAYER_SEED);
}

CASE("end-final", "a game that has ended cannot be resumed")
{
    int64_t game = player_finished_game(trial);
    probe_refused(player_logged_in(trial), ERROR_NOT_FOUND, "[3, {game: %" PRId64 "}]", game);
}

CASE("end-stays", "the last Screen stays until Enter")
{
    struct probe *probe = player_playing(trial);
    player_finish_game(probe);
    uint32_t step = probe->screen.step;
    size_t overlays = probe->overlays;
    screens_press(probe, "s");
    screens_expect_step(probe, step);
    EXPECT(trial, probe->overlays > overlays, "an overlay in answer to a key after the end");
    screens_send_keys(probe, "<enter>");
    probe_expect_bye(probe, BYE_LEFT);
}

CASE("end-watched", "spectators see the end too")
{
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    player_finish_game(player);
    screens_catch_up(spectator, player);
    screens_expect_same(spectator, player);
}

/* The answer to the request for a recording that was just sent. */
static const msgpack_object *expect_recording(struct probe *probe, int request)
{
    int answer = probe_await_offered(probe, "an answer", request_name(request));
    if (answer == REPLY_ERROR && probe->reply.error == ERROR_NOT_FOUND)
        trial_skip(probe->trial, "the server kept no recording of the game: %s", probe->reply.text);
    return probe_judge_ok(probe, answer, request);
}

CASE("replay-ok", "a replay starts with a keyframe")
{
    int64_t game = player_finished_game(trial);
    struct probe *probe = player_logged_in(trial);
    expect_recording(probe, probe_send(probe, "[9, %" PRId64 "]", game));
    screens_expect_keyframe(probe, VIEW_REPLAY);
    player_expect_own_view(probe, game);
}

CASE("replay-seek", "a replay opens at a step, seeks, and tells where it is")
{
    int64_t game = player_finished_game(trial);
    struct probe *probe = player_logged_in(trial);
    probe_skip_unless_known(probe, "[14, 0]");
    expect_recording(probe, probe_send(probe, "[9, %" PRId64 ", {step: 2}]", game));
    screens_expect_keyframe(probe, VIEW_REPLAY);
    const struct replay_position *position = &probe->overlay.replay;
    EXPECT(trial, probe->screen.step == 2, "a keyframe of step 2");
    probe_ask(probe, "[14, 1]");
    probe_sync(probe);
    EXPECT(trial, probe->screen.step == 1 && position->step == 1 && !position->is_playing,
           "a keyframe of step 1, and an overlay whose \"replay\" is paused there");
    probe_ask(probe, "[14, %" PRId64 "]", NO_SUCH_GAME);
    probe_sync(probe);
    EXPECT(trial, probe->screen.ending.outcome && probe->screen.step == position->last, "a keyframe of the last step");
}

static void expect_refusal_if_offered(struct probe *probe, int request, enum error_code code)
{
    probe_judge_error(probe, probe_await_offered(probe, "an answer", request_name(request)), request, code);
}

CASE("replay-unknown", "an unknown game has no replay")
{
    struct probe *probe = player_visiting(trial);
    expect_refusal_if_offered(probe, probe_send(probe, "[9, %" PRId64 "]", NO_SUCH_GAME), ERROR_NOT_FOUND);
}

/* Follows `next` to the end. */
static struct bytes export_whole(struct probe *probe, int64_t game, const char *format)
{
    enum { MOST_PAGES = 25 };
    struct trial *trial = probe->trial;
    struct buffer *whole = trial_buffer(trial);
    uint64_t offset = 0;
    for (int page = 0; page < MOST_PAGES; page++) {
        probe_send(probe, "[11, %" PRId64 ", '%s', {offset: %" PRIu64 "}]", game, format, offset);
        const msgpack_object *fields = expect_recording(probe, REQUEST_EXPORT), *next = value_field(fields, "next");
        struct bytes piece;
        EXPECT(trial, value_to_binary(value_field(fields, "bytes"), &piece), "binary as \"bytes\"");
        buffer_add(whole, piece.data, piece.size);
        if (!value_is_given(next))
            return buffer_bytes(whole);
        uint64_t before = offset;
        EXPECT(trial, value_to_u64(next, &offset) && offset > before, "a \"next\" past this request's offset");
    }
    trial_fail(trial, "so short a game to end within %d pages", MOST_PAGES);
}

/* A ttyrec is records of three little-endian words, the last of which counts the bytes that follow. */
static bool is_ttyrec(struct bytes file)
{
    enum { HEADER_BYTES = 12, LENGTH_AT = 8 };
    do {
        uint32_t length;
        if (file.size < HEADER_BYTES)
            return false;
        memcpy(&length, file.data + LENGTH_AT, sizeof length);
        if (little_endian_32(length) > file.size - HEADER_BYTES)
            return false;
        file = bytes_after(file, HEADER_BYTES + (size_t)little_endian_32(length));
    } while (file.size > 0);
    return true;
}

CASE("export-ok", "an export's pages join into a file of its format")
{
    int64_t game = player_finished_game(trial);
    struct probe *probe = player_logged_in(trial);
    struct bytes text = export_whole(probe, game, "txt");
    EXPECT(trial, text.size > 0 && utf8_is_valid(text), "the pages of a txt to join into UTF-8 text");
    struct bytes cast = export_whole(probe, game, "cast");
    EXPECT(trial, cast.size > 0 && cast.data[0] == '{' && cast.data[cast.size - 1] == '\n',
           "the pages of a cast to join into a header and whole lines");
    EXPECT(trial, is_ttyrec(export_whole(probe, game, "ttyrec")), "the pages of a ttyrec to join into whole records");
}

CASE("export-format", "an unknown format is refused")
{
    int64_t game = player_finished_game(trial);
    struct probe *probe = player_logged_in(trial);
    expect_refusal_if_offered(probe, probe_send(probe, "[11, %" PRId64 ", 'no such format']", game), ERROR_INVALID);
}

CASE("export-unknown", "an unknown game has no export")
{
    struct probe *probe = player_visiting(trial);
    expect_refusal_if_offered(probe, probe_send(probe, "[11, %" PRId64 ", 'txt']", NO_SUCH_GAME), ERROR_NOT_FOUND);
}
