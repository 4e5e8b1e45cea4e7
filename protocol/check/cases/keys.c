/* Keys, and the frames that they cause. */
#include "common/memory.h"
#include "protocol/check/cases/cases.h"

CASE_GROUP(key_cases);

CASE("key-step", "each key raises the step by one, whatever it does")
{
    struct probe *probe = player_playing(trial);
    static const char *const keys[] = {"<escape>", IDLE_KEY, "s"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        uint32_t step = probe->screen.step;
        player_take_turns(probe, keys[i]);
        screens_expect_step(probe, step + 1);
    }
}

CASE("key-frame", "a key's frame comes unasked")
{
    static const char wanted[] = "a frame, without a ping to ask for it";
    struct probe *probe = player_playing(trial);
    size_t frames = probe->frames;
    screens_send_keys(probe, "<escape>");
    for (int64_t deadline = trial_deadline(trial); probe->frames == frames;)
        EXPECT(trial, probe_read(probe, deadline, wanted) >= REPLY_FRAME, "%s", wanted);
}

CASE("answer-after-keys", "an answer comes after the frames of earlier keys, and before those of later")
{
    struct probe *probe = player_playing(trial);
    uint32_t step = probe->screen.step;
    probe_send(probe,
               "[5, '?', 0] [5, 'escape', 0] [8] [5, 'escape', 0] [31] [5, 'escape', 0] [7, 'games', {limit: 0}]");
    probe_expect_ok(probe, REQUEST_PING);
    screens_expect_step(probe, step + 2);
    probe_expect_error(probe, 31, ERROR_INVALID);
    screens_expect_step(probe, step + 3);
    probe_expect_ok(probe, REQUEST_LIST);
    screens_expect_step(probe, step + 4);
}

CASE("key-forms", "every named key, modifier and character is taken")
{
    struct probe *probe = player_playing(trial);
    uint32_t step = probe->screen.step;
    /* Ctrl and Alt together, so that these do as little as a key can. */
    for (uint32_t key = CHORD_UP; key <= CHORD_TAB; key++, step++)
        probe_send_request(probe, &(struct request){REQUEST_KEY, .key.chord = {key, MOD_CTRL | MOD_ALT}});
    for (int mods = 0; mods <= MOD_ALL; mods++, step++)
        probe_send(probe, "[5, 'escape', %d]", mods);
    for (const struct encoding *each = encodings; each < encodings + ENCODING_COUNT; each++, step++) {
        probe->encoding = each;
        probe_send(probe, "[5, 'é', 6, {seen: %u}]", step);
    }
    probe->encoding = NULL;
    player_take_turns(probe, " 日𝄞<escape>");
    screens_expect_step(probe, step + 4);
}

CASE("key-invalid", "what is no key is refused, and takes no step")
{
    static const char *const wrong[] = {"'', 0",  "'ss', 0", "'Up', 0", "'f13', 0", "'\r', 0", "'\x7f', 0",
                                        "115, 0", "'s', 1",  "'up', 8", "'s', -1",  "'s'",     "'s', 0, {seen: -1}"};
    struct probe *probe = player_playing(trial);
    uint32_t step = probe->screen.step;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        probe_refused(probe, ERROR_INVALID, "[5, %s]", wrong[i]);
    screens_press(probe, "<escape>");
    screens_expect_step(probe, step + 1);
}

CASE("key-burst", "a burst of keys may be slowed, but loses none")
{
    /* More than yendord takes in a second, unless it is told otherwise. */
    enum { COUNT = 120 };
    struct probe *probe = player_playing(trial);
    uint32_t step = probe->screen.step;
    struct buffer *keys = trial_buffer(trial);
    for (int i = 0; i < COUNT; i++)
        buffer_printf(keys, "<escape>");
    screens_press(probe, buffer_text(keys));
    screens_expect_step(probe, step + COUNT);
}

CASE("key-seen", "a late key takes its step, and one in time acts")
{
    struct probe *probe = player_playing(trial);
    uint32_t step = probe->screen.step;
    probe_send(probe, "[5, 'escape', 0, {seen: 0}] [5, '?', 0, {seen: %u}]", step + 1);
    probe_sync(probe);
    screens_expect_step(probe, step + 2);
    EXPECT(trial, probe->screen.panel, "a panel, since \"?\" was pressed on the newest step");
}

CASE("key-help", "? opens a panel, and Escape closes it")
{
    struct probe *probe = player_playing(trial);
    screens_press(probe, "?");
    EXPECT(trial, probe->screen.panel && probe->screen.panel->line_count > 0, "\"?\" to open a panel");
    screens_press(probe, "<escape>");
    EXPECT(trial, !probe->screen.panel, "Escape to close the panel, with null as \"panel\"");
}

CASE("key-quit", "Q asks first, and Escape takes it back")
{
    struct probe *probe = player_playing(trial);
    screens_press(probe, "Q");
    EXPECT(trial, probe->screen.prompt && !probe->screen.ending.outcome, "\"Q\" to open a prompt, and end nothing yet");
    screens_press(probe, "<escape>");
    EXPECT(trial, !probe->screen.prompt, "Escape to close the prompt, with null as \"prompt\"");
    EXPECT(trial, !probe->screen.ending.outcome, "the game to go on");
}

/* The probe does the judging, as it does of every frame in every case. */
CASE("frame-form", "frames have their form, and stay inside the map")
{
    player_take_turns(player_playing(trial), "?<escape>Q<escape>i<escape>LH");
}

CASE("frame-exact", "a keyframe and its deltas add up to the next keyframe")
{
    static const char *const rounds[] = {"hjkl", "?", "<escape>bQ"};
    struct probe *probe = player_playing(trial);
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        player_take_turns(probe, rounds[i]);
        struct probe *fresh = player_logged_in(trial);
        player_play(fresh, "");
        screens_expect_same(fresh, probe);
        probe = fresh;
    }
}
