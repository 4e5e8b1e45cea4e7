/* Any change to a Screen reaches a viewer exactly, and no frame can harm one. */
#include "common/memory.h"
#include "common/rng.h"
#include "tests/protocol/samples.h"
#include "tests/support/peer.h"

static void free_screen(void *screen)
{
    screen_free(screen);
    free(screen);
}

static struct screen *new_screen(void)
{
    struct screen *screen = memory_alloc(sizeof *screen);
    test_defer(free_screen, screen);
    return screen;
}

static const char *random_text(struct rng *rng)
{
    static const char *const texts[] = {"", "a", "You miss.", "100% \"é\"", "日本語", "𝄞"};
    return texts[rng_below(rng, COUNT_OF(texts))];
}

static int random_style(struct rng *rng)
{
    return rng_percent(rng, 70) ? STYLE_TEXT : rng_below(rng, STYLE_MAX + 1);
}

static struct point random_point(struct rng *rng, const struct screen *screen)
{
    int x = rng_below(rng, screen->map.width);
    return (struct point){x, rng_below(rng, screen->map.height)};
}

static void scribble(struct screen *screen, struct rng *rng)
{
    static const char *const strokes[] = {"@", " ", "···", "╔════════════════════════════════╗", "𝄞▒", "        "};
    struct point at = random_point(rng, screen);
    int style = rng_percent(rng, 30) ? 0 : random_style(rng);
    display_map_write(&screen->map, at, style, strokes[rng_below(rng, COUNT_OF(strokes))]);
}

static void change_status(struct screen *screen, struct rng *rng)
{
    struct status status = {0};
    for (int count = rng_below(rng, STATUS_MAX_FIELDS + 1); count > 0; count--) {
        int style = random_style(rng);
        status_add(&status, count % 2 ? "Hp" : "", style, "%s", random_text(rng));
    }
    screen_set_status(screen, &status);
}

static void add_messages(struct screen *screen, struct rng *rng)
{
    for (int count = rng_percent(rng, 90) ? 1 : rng_below(rng, 2 * SCREEN_MESSAGES); count > 0; count--) {
        int style = random_style(rng);
        screen_add_message(screen, screen->step, style, random_text(rng));
    }
}

static void change_prompt(struct screen *screen, struct rng *rng)
{
    screen_set_prompt(screen, rng_percent(rng, 50) ? random_text(rng) : NULL);
}

static void change_panel(struct screen *screen, struct rng *rng)
{
    struct panel *panel = rng_percent(rng, 50) ? panel_new(random_text(rng)) : NULL;
    for (int lines = panel ? rng_below(rng, 20) : 0; lines > 0; lines--) {
        panel_break(panel);
        for (int spans = rng_below(rng, 3); spans > 0; spans--)
            panel_span(panel, spans, "%s", random_text(rng));
    }
    if (panel)
        panel->opens_at_end = rng_percent(rng, 50);
    screen_set_panel(screen, panel);
}

static void change_vitals(struct screen *screen, struct rng *rng)
{
    struct vitals vitals = screen->facts.vitals;
    int *const figures[] = {&vitals.hp, &vitals.food, &vitals.depth, &vitals.armour, &vitals.experience};
    int figure = rng_between(rng, -5, 300);
    *figures[rng_below(rng, COUNT_OF(figures))] = figure;
    vitals.max_hp = rng_between(rng, 1, 2);
    vitals.gold = (int64_t)rng_below(rng, 2) << 40;
    strncpy(vitals.conditions, rng_percent(rng, 50) ? "hungry blind" : "", sizeof vitals.conditions);
    screen_set_vitals(screen, rng_percent(rng, 90) ? &vitals : &(struct vitals){0});
}

/* Static, so that the padding is zero too. */
static void change_facts(struct screen *screen, struct rng *rng)
{
    enum { MOST = 2, AT_SIGN = '@' << 11 | STYLE_MAX, STAIRS = GLYPH_STAIRS << 11 };
    static const struct monster_fact monsters[MOST] = {{{0, 0}, {AT_SIGN}, 100, THREAT_DEADLY, "日本語", "calm"},
                                                       {.glyph = {STAIRS}}};
    static const struct place_fact places[MOST] = {{{0, 0}, {STAIRS}, "stairs", "stairs"}, {.glyph = {AT_SIGN}}};
    static const struct item_fact items[MOST] = {
        {{STAIRS}, 30, -1, 2, 3, true, true, true, "a", "é", "ring", "stealth", "left hand"}, {{AT_SIGN}}};
    static const struct choice choices[MOST] = {{{CHORD_TAB, MOD_ALL}, 3, "Fight"}, {{0x1f409}}};
    static const struct friend_fact friends[MOST] = {{{AT_SIGN}, 3, 0, 12, "Bea", "standing-by"}, {{AT_SIGN}}};
    static const void *const rows[FACT_LIST_COUNT] = {monsters, places, items, choices, friends};
    enum fact_list which = (enum fact_list)rng_below(rng, FACT_LIST_COUNT);
    screen_set_facts(screen, which, rows[which], rng_below(rng, MOST + 1));
}

static void move_on(struct screen *screen, struct rng *rng)
{
    screen->step += (uint32_t)rng_below(rng, 3);
    screen->focus = random_point(rng, screen);
}

static void end_or_begin_again(struct screen *screen, struct rng *rng)
{
    if (rng_percent(rng, 10)) {
        uint64_t bits = rng_next(rng);
        screen_set_ending(screen,
                          &(struct ending){(enum outcome)(1 + bits % 3), "fell", (int64_t)bits, bits & 8, bits});
    } else if (rng_percent(rng, 10)) {
        int width = rng_percent(rng, 50) ? screen->map.width : rng_between(rng, 1, 130);
        screen_reset(screen, width, rng_between(rng, 1, 3));
    }
}

static void change_at_random(struct screen *screen, struct rng *rng)
{
    static void (*const changes[])(struct screen *, struct rng *) = {
        scribble,      scribble,     scribble,      move_on,      change_status,     add_messages,
        change_prompt, change_panel, change_vitals, change_facts, end_or_begin_again};
    for (int count = rng_below(rng, 6); count > 0; count--)
        changes[rng_below(rng, COUNT_OF(changes))](screen, rng);
}

static void apply(struct bytes frame, struct screen *screen, struct view *view)
{
    struct problem problem;
    screen_settle(screen);
    if (!frame_apply(sample_take(frame), screen, view, &problem))
        FAIL("%s: %s", problem.text, sample_json(sample_unpack(frame)));
}

static struct bytes take_changes(struct screen *screen)
{
    struct buffer *out = sample_buffer();
    frame_encode_changes(out, screen, &(struct view){VIEW_PLAY, 7, "ada"});
    screen_settle(screen);
    return buffer_bytes(out);
}

TEST(a_follower_and_a_newcomer_both_see_every_screen_in_any_encoding)
{
    struct rng rng = rng_stream(1, "screens", 0);
    struct screen *shown = new_screen(), *follower = new_screen(), *newcomer = new_screen();
    struct view view;
    screen_reset(shown, 80, 4);
    for (int round = 0; round < 1000; round++) {
        change_at_random(shown, &rng);
        apply(sample_rewritten(take_changes(shown), &encodings[round % ENCODING_COUNT]), follower, &view);
        assert_same_screen(follower, shown);

        struct buffer *keyframe = sample_buffer();
        frame_encode_keyframe(keyframe, shown, &(struct view){VIEW_WATCH, round, "bob"});
        apply(buffer_bytes(keyframe), newcomer, &view);
        assert_same_screen(newcomer, shown);
        assert_true(view.kind == VIEW_WATCH && view.game == round && strcmp(view.name, "bob") == 0);
    }
}

TEST(the_diff_between_any_two_screens_turns_one_into_the_other)
{
    struct rng rng = rng_stream(2, "screens", 0);
    struct screen *wanted[] = {new_screen(), new_screen()}, *sent = new_screen(), *received = new_screen();
    struct view view;
    int deltas = 0;
    screen_reset(wanted[0], 70, 3);
    screen_reset(wanted[1], 70, 3);
    for (int round = 0, which = 0; round < 2000; round++) {
        which ^= rng_percent(&rng, 20);
        change_at_random(wanted[which], &rng);
        screen_become(sent, wanted[which]);
        deltas += !(sent->changed_parts & SCREEN_RESET);
        apply(take_changes(sent), received, &view);
        assert_same_screen(received, wanted[which]);
    }
    assert_true(deltas > 1000);
}

TEST(a_delta_holds_only_what_changed)
{
    struct screen *screen = new_screen();
    screen_reset(screen, 9, 2);
    display_map_write(&screen->map, (struct point){0, 1}, 7, "·@··");
    take_changes(screen);
    assert_packed(take_changes(screen), "[34, 0, 0, 0, []]");

    screen->step = 1;
    display_map_write(&screen->map, (struct point){0, 1}, 7, "··@·");
    screen_add_message(screen, 1, 7, "Hm.");
    screen_add_trail(screen, (struct point){3, 1}, glyph_make(')', 6));
    assert_packed(take_changes(screen),
                  "[34, 1, 0, 0, [1, 1, 7, '·@'], {messages: [['Hm.', 7]], trail: [3, 1, 6, ')']}]");
}

TEST(a_delta_holds_only_the_facts_that_changed)
{
    struct screen *screen = new_screen();
    struct choices choices = {0};
    choices_add(&choices, (struct chord){'x'}, 0, "Explore");
    screen_reset(screen, 9, 2);
    screen_set_vitals(screen, &(struct vitals){.hp = 12, .max_hp = 12});
    screen_set_facts(screen, FACT_CHOICES, choices.rows, choices.count);
    take_changes(screen);

    screen_set_vitals(screen, &(struct vitals){.hp = 9, .max_hp = 12});
    screen_set_facts(screen, FACT_CHOICES, choices.rows, choices.count);
    assert_packed(take_changes(screen), "[34, 0, 0, 0, [], {vitals: {hp: 9}}]");
    screen_set_facts(screen, FACT_CHOICES, NULL, 0);
    assert_packed(take_changes(screen), "[34, 0, 0, 0, [], {choices: []}]");
}

static struct screen *small_screen(void)
{
    struct screen *screen = new_screen();
    apply(sample_bytes("[34, 0, 0, 0, [], {size: [4, 2]}]"), screen, &(struct view){0});
    return screen;
}

TEST(a_wrong_frame_is_refused_with_its_cause)
{
    static const char *const pairs[][2] = {
        {"", "step or focus"},
        {"-1, 0, 0, []", "step or focus"},
        {"4294967296, 0, 0, []", "step or focus"},
        {"0, 4, 0, []", "step or focus"},
        {"0, 0, 2, []", "step or focus"},
        {"0, 0, 0", "cells"},
        {"0, 0, 0, [0, 0, 7]", "cells"},
        {"0, 0, 0, [0, 2, 7, a]", "cells"},
        {"0, 0, 0, [-1, 0, 7, a]", "cells"},
        {"0, 0, 0, [0, 0, -7, a]", "cells"},
        {"0, 0, 0, [1, 1, 7, abcd]", "cells"},
        {"0, 0, 0, [0, 0, 7, '\xff']", "cells"},
        {"0, 0, 0, [], {size: [0, 1]}", "size"},
        {"0, 0, 0, [], {size: [1025, 1]}", "size"},
        {"0, 0, 0, [], {size: [1, 1025]}", "size"},
        {"0, 0, 0, [], {size: 4}", "size"},
        {"0, 0, 0, [], {status: 1}", "status"},
        {"0, 0, 0, [], {status: [[Hp, 12, 7]]}", "status"},
        {"0, 0, 0, [], {messages: hi}", "messages"},
        {"0, 0, 0, [], {messages: [[hi]]}", "messages"},
        {"0, 0, 0, [], {messages: [[1, 7]]}", "messages"},
        {"0, 0, 0, [], {prompt: 1}", "prompt"},
        {"0, 0, 0, [], {panel: {lines: []}}", "panel"},
        {"0, 0, 0, [], {panel: {title: t, lines: [line]}}", "panel"},
        {"0, 0, 0, [], {panel: {title: t, lines: [[[a]]]}}", "panel"},
        {"0, 0, 0, [], {panel: {title: t, lines: [[[1, 7]]]}}", "panel"},
        {"0, 0, 0, [], {vitals: [12]}", "vitals"},
        {"0, 0, 0, [], {vitals: {hp: '12'}}", "vitals"},
        {"0, 0, 0, [], {vitals: {conditions: hungry}}", "vitals"},
        {"0, 0, 0, [], {nearby: []}", "nearby"},
        {"0, 0, 0, [], {nearby: {monsters: [[0, 0, B, 7, bat]]}}", "monsters"},
        {"0, 0, 0, [], {nearby: {places: [[0, 0, '', 7, stairs, stairs]]}}", "places"},
        {"0, 0, 0, [], {pack: [{letter: a}]}", "pack"},
        {"0, 0, 0, [], {choices: [[x, 8, Explore, 0]]}", "choices"},
        {"0, 0, 0, [], {trail: [0, 0, 7, '']}", "trail"},
        {"0, 0, 0, [], {trail: [4, 0, 7, a]}", "trail"},
        {"0, 0, 0, [], {end: {outcome: died, score: 1}}", "end"},
        {"0, 0, 0, [], {end: {outcome: died, cause: fell}}", "end"},
    };
    struct view view;
    struct problem problem;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (frame_apply(sample_message(test_format("[34, %s]", pairs[i][0])), small_screen(), &view, &problem))
            FAIL("took [34, %s]", pairs[i][0]);
        assert_contains(problem.text, pairs[i][1]);
    }
    assert_false(frame_apply(sample_message("[34, 0, 0, 0, []]"), new_screen(), &view, &problem));
    assert_contains(problem.text, "before any keyframe");
}

TEST(a_frame_may_reach_every_edge)
{
    struct screen *screen = new_screen();
    apply(sample_bytes("[34, 4294967295, 1023, 1023, [1022, 1023, 2047, ab], {size: [1024, 1024]}]"), screen,
          &(struct view){0});
    assert_int_equal(screen->step, UINT32_MAX);
    assert_true(glyph_equal(display_map_get(&screen->map, screen->focus), glyph_make('b', STYLE_MAX)));
}

TEST(no_control_character_reaches_a_screen)
{
    struct screen *screen = small_screen();
    apply(sample_bytes("[34, 1, 0, 0, [0, 0, 7, '\x1b[\\u009b'], {status: [['\a', '\b', 7]], messages: [['\r', 7]], "
                       "prompt: '\x7f', panel: {title: '\n', lines: [[['\\u202e', 7]]]}, trail: [1, 1, 7, '\x1b'], "
                       "end: {outcome: won, cause: '\\u0000', score: 0}}]"),
          screen, &(struct view){0});
    assert_string_equal(screen_printed(screen), "?\n?\n?[?\n\n?: ?\n\n?\n?\n");
    assert_string_equal(screen->prompt, "�");
    assert_string_equal(screen->ending.cause, "�");
    assert_int_equal(glyph_code_point(display_map_get(&screen->map, (struct point){0, 0})), 0xfffd);
    assert_int_equal(glyph_code_point(screen->trail[0].glyph), 0xfffd);
    assert_true(text_is_plain(
        bytes_of(test_format("%s%s%s%s%s", screen->status.fields[0].label, screen->status.fields[0].value,
                             screen->messages[0].text, screen->panel->title, screen->panel->lines[0].spans[0].text))));
}

TEST(facts_are_made_plain_and_cut_to_fit)
{
    struct screen *screen = small_screen();
    struct buffer *frame = sample_buffer();
    buffer_printf(frame, "[34, 1, 0, 0, [], {nearby: {places: [");
    for (int i = 0; i <= FACT_MOST_ROWS; i++)
        buffer_printf(frame, "%s[0, 0, '\x1b', 7, '\a%0200d', '\\u202e']", i ? ", " : "", 0);
    apply(sample_bytes(test_format("%s]}}]", buffer_text(frame))), screen, &(struct view){0});
    const struct fact_rows *places = &screen->facts.lists[FACT_PLACES];
    assert_int_equal(places->count, FACT_MOST_ROWS);
    assert_int_equal(glyph_code_point(places->places->glyph), 0xfffd);
    assert_contains(places->places->name, "�000");
    assert_string_equal(places->places->category, "�");
}

TEST(a_frame_from_a_later_server_still_applies)
{
    struct screen *screen = new_screen();
    struct view view;
    apply(sample_bytes("[34, 1, 0, 0, [0, 0, 4103, a], {size: [1, 1, 1], view: {kind: later}, later: [1], "
                       "end: {outcome: later, cause: c, score: -5}}, more]"),
          screen, &view);
    assert_int_equal(view.kind, VIEW_NONE);
    assert_true(glyph_equal(display_map_get(&screen->map, screen->focus), glyph_make('a', 7)));
    assert_true(screen->ending.outcome && screen->ending.score == -5 && !screen->ending.has_seed);
}
