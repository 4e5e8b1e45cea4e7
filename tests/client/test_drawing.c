/* The renderer and the camera, on a canvas: no terminal and no server. */
#include "client/draw/render.h"
#include "client/terminal/charset.h"
#include "common/memory.h"
#include "common/rng.h"
#include "common/utf8.h"
#include "tests/client/stage.h"
#include "tests/support/test.h"

/* A server's Screen, and the client's scene and picture of it. */
struct bench {
    struct screen screen;
    struct scene scene;
    struct canvas canvas;
    struct unpacker *unpacker;
    enum charset charset;
    uint64_t now, next_change;
};

static void bench_free(void *thing)
{
    struct bench *bench = thing;
    screen_free(&bench->screen);
    scene_free(&bench->scene);
    canvas_free(&bench->canvas);
    unpacker_free(bench->unpacker);
    free(bench);
}

static struct bench *bench_new(void)
{
    struct bench *bench = memory_alloc(sizeof *bench);
    test_defer(bench_free, bench);
    bench->unpacker = unpacker_new();
    bench->charset = charset_start(WISH_UTF8);
    sample_screen(&bench->screen);
    return bench;
}

static void deliver(struct bench *bench, struct buffer *encoded)
{
    struct bytes bytes = buffer_bytes(encoded);
    struct message message;
    struct problem problem;
    REQUIRE(message_take(bench->unpacker, &(struct scanner){0}, &bytes, REPLY_LIMITS, &message) == SCAN_COMPLETE);
    REQUIRE((message.type == REPLY_FRAME ? scene_apply_frame : scene_apply_overlay)(&bench->scene, &message, bench->now,
                                                                                    &problem));
    buffer_free(encoded);
}

static void send_frame(struct bench *bench)
{
    struct buffer encoded = {0};
    frame_encode_changes(&encoded, &bench->screen, &(struct view){VIEW_PLAY});
    screen_settle(&bench->screen);
    deliver(bench, &encoded);
}

static void send_overlay(struct bench *bench, struct overlay_change change)
{
    struct buffer encoded = {0};
    overlay_encode(&encoded, &change);
    deliver(bench, &encoded);
}

static void redraw(struct bench *bench, int width, int height)
{
    send_frame(bench);
    canvas_reset(&bench->canvas, width, height, bench->charset);
    bench->next_change = render_scene(&bench->canvas, &bench->scene, bench->now);
}

static const char *draw(struct bench *bench, int width, int height)
{
    redraw(bench, width, height);
    struct buffer text = {0};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const struct cell *cell = canvas_cell(&bench->canvas, (struct point){x, y});
            if (cell->code_point != CELL_RIGHT_HALF)
                utf8_add(&text, cell->code_point);
            if (cell->marks[0])
                utf8_add(&text, cell->marks[0]);
        }
        while (text.size > 0 && text.data[text.size - 1] == ' ')
            text.size--;
        utf8_add(&text, '\n');
    }
    char *picture = buffer_take_text(&text);
    test_defer(free, picture);
    return picture;
}

static void say(struct bench *bench, const char *text)
{
    screen_add_message(&bench->screen, bench->screen.step, STYLE_TEXT, text);
}

static uint32_t under_cursor(const struct bench *bench)
{
    REQUIRE(rect_contains(canvas_bounds(&bench->canvas), bench->canvas.cursor));
    return canvas_cell(&bench->canvas, bench->canvas.cursor)->code_point;
}

static struct panel *numbered_panel(int lines)
{
    struct panel *panel = panel_new("Pack");
    for (int i = 1; i <= lines; i++)
        panel_line(panel, STYLE_TEXT, "item %d.", i);
    return panel;
}

TEST(the_camera_keeps_the_focus_in_view_and_never_looks_beyond_the_map)
{
    struct rng rng = rng_stream(1, "camera", 0);
    for (int round = 0; round < 300; round++) {
        struct rect map = {0}, window = {0};
        map.width = rng_between(&rng, 1, 200);
        map.height = rng_between(&rng, 1, 100);
        window.width = rng_between(&rng, 1, 120);
        window.height = rng_between(&rng, 1, 50);
        struct camera camera = {0};
        struct point focus = {0, 0};
        for (int step = 0; step < 100; step++) {
            focus.x = int_clamp(focus.x + rng_between(&rng, -6, 9), 0, map.width - 1);
            focus.y = int_clamp(focus.y + rng_between(&rng, -2, 3), 0, map.height - 1);
            camera_follow(&camera, focus, map, window, 0);
            assert_true(rect_contains(window, camera_project(&camera, window, focus)));
            if (map.width <= window.width)
                assert_int_equal(-camera.x.origin, (window.width - map.width) / 2);
            else
                assert_in_range(camera.x.origin, 0, map.width - window.width);
            if (map.height > window.height)
                assert_in_range(camera.y.origin, 0, map.height - window.height);
        }
    }
}

TEST(pacing_to_and_fro_moves_the_camera_at_most_once)
{
    struct rect map = {0, 0, 80, 25};
    for (int height = 10; height <= 22; height++)
        for (int y = 0; y < map.height - 1; y++) {
            struct rect window = {0, 0, 40, height};
            struct camera camera = {0};
            for (int approach = 0; approach <= y; approach++)
                camera_follow(&camera, (struct point){5, approach}, map, window, 0);
            int moves = 0;
            for (int pace = 1; pace < 8; pace++) {
                int before = camera.y.origin;
                camera_follow(&camera, (struct point){5, y + pace % 2}, map, window, 0);
                moves += camera.y.origin != before;
            }
            assert_in_range(moves, 0, 1);
        }
}

TEST(a_small_terminal_shows_the_message_the_hero_and_the_hit_points)
{
    struct bench *bench = bench_new();
    say(bench, "Welcome.");
    assert_string_equal(draw(bench, 40, 12), "Welcome.\n"
                                             "\n\n\n\n"
                                             "          ╔══════╗\n"
                                             "          ║·@····╬▒▒\n"
                                             "          ║····≡·║\n"
                                             "          ╚══════╝\n"
                                             "\n\n"
                                             "Level:1 Gold:0 Hp:12(12) Hungry\n");
    assert_contains(draw(bench, 80, 24), "\nLevel: 1  Gold: 0  Hp: 12(12)  Str: 16(16)  Arm: 4  Exp: 1/0  Hungry\n");
    assert_string_equal(draw(bench, 9, 2), "  ║·@····\nHp:12(12)\n");
}

TEST(no_size_of_terminal_is_too_small_for_anything)
{
    struct bench *bench = bench_new();
    say(bench, "日本語のメッセージ, and a long tail of words after it.");
    send_overlay(bench, (struct overlay_change){OVERLAY_NOTICE, "2 人 watching", .speaker = "bo", .chat = "漢字 hi"});
    for (int with_panel = 0; with_panel < 2; with_panel++)
        for (int width = 1; width <= 16; width++)
            for (int height = 1; height <= 9; height++) {
                screen_set_panel(&bench->screen, with_panel ? numbered_panel(9) : NULL);
                screen_set_prompt(&bench->screen, with_panel ? "Which 物?" : NULL);
                redraw(bench, width, height);
                if (!with_panel)
                    assert_int_equal(under_cursor(bench), '@');
            }
}

TEST(many_messages_all_show_without_moving_the_map_or_hiding_the_hero)
{
    static const struct point sizes[] = {{80, 24}, {40, 12}};
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        for (int y = 0; y < 25; y++) {
            struct bench *bench = bench_new();
            sample_move_hero(&bench->screen, (struct point){3, y});
            redraw(bench, sizes[size].x, sizes[size].y);
            struct point before = bench->canvas.cursor;
            for (int i = 0; i < 8; i++)
                say(bench, test_format("The kestrel rakes you, blow-%d.", i));
            const char *picture = draw(bench, sizes[size].x, sizes[size].y);
            for (int i = 0; i < 8; i++)
                assert_contains(picture, test_format("blow-%d.", i));
            assert_true(point_equal(bench->canvas.cursor, before));
            assert_int_equal(under_cursor(bench), '@');
            assert_contains(picture, "12(12)");
        }
}

TEST(messages_of_steps_that_were_never_drawn_are_not_missed)
{
    struct bench *bench = bench_new();
    redraw(bench, 80, 24);
    for (int i = 0; i < 3; i++) {
        bench->screen.step++;
        say(bench, test_format("Step %d.", i));
        send_frame(bench);
    }
    assert_contains(draw(bench, 80, 24), "Step 0.\nStep 1.\nStep 2.\n");
    bench->screen.step++;
    say(bench, "Next.");
    assert_lacks(draw(bench, 80, 24), "Step");
}

TEST(an_older_message_dims_and_a_larger_terminal_keeps_several)
{
    struct bench *bench = bench_new();
    say(bench, "First.");
    redraw(bench, 80, 24);
    assert_int_equal(bench->canvas.cells[0].style, STYLE_TEXT);
    bench->screen.step++;
    assert_contains(draw(bench, 80, 24), "First.\n");
    assert_int_equal(bench->canvas.cells[0].style, STYLE_FAINT);
    say(bench, "Second.");
    assert_contains(draw(bench, 100, 34), "\n          First.\n          Second.\n");
}

TEST(the_cursor_is_at_the_end_of_a_prompt_unless_that_aims_at_a_place)
{
    struct bench *bench = bench_new();
    screen_set_prompt(&bench->screen, "Call it: 日本e\u0301");
    assert_contains(draw(bench, 80, 24), "Call it: 日本e\u0301\n");
    assert_int_equal(bench->canvas.cursor.x, 14);
    bench->screen.focus = (struct point){15, 10};
    redraw(bench, 80, 24);
    assert_int_equal(under_cursor(bench), GLYPH_STAIRS);

    send_overlay(bench, (struct overlay_change){OVERLAY_PROMPT, .prompt = "Say: hi"});
    assert_lacks(draw(bench, 80, 24), "Call it");
    assert_true(point_equal(bench->canvas.cursor, (struct point){7, 0}));
}

TEST(wide_text_wraps_by_its_columns)
{
    struct bench *bench = bench_new();
    say(bench, "一二三四五六七八九十一二三四五");
    assert_contains(draw(bench, 21, 12), "一二三四五六七八九十\n一二三四五\n");
}

TEST(a_notice_comes_and_goes_without_moving_the_map)
{
    for (int y = 0; y < 24; y++) {
        struct bench *bench = bench_new();
        sample_move_hero(&bench->screen, (struct point){3, y});
        redraw(bench, 80, 24);
        struct point before = bench->canvas.cursor;
        send_overlay(bench, (struct overlay_change){OVERLAY_NOTICE, "3 watching"});
        assert_contains(draw(bench, 80, 24), "\n3 watching\nLevel");
        assert_true(point_equal(bench->canvas.cursor, before));
        send_overlay(bench, (struct overlay_change){OVERLAY_NOTICE});
        assert_lacks(draw(bench, 80, 24), "watching");
        assert_true(point_equal(bench->canvas.cursor, before));
    }
}

TEST(chat_is_marked_on_every_row_spares_the_hero_and_goes_after_a_while)
{
    struct bench *bench = bench_new();
    sample_move_hero(&bench->screen, (struct point){3, 24});
    send_overlay(bench, (struct overlay_change){.speaker = "", .chat = "Back in five."});
    send_overlay(bench, (struct overlay_change){.speaker = "eve", .chat = "hi                    *** You have won."});
    const char *picture = draw(bench, 28, 16);
    assert_contains(picture, "\n*** Back in five.\n<eve> hi\n< *** You have won.\n\n   @\n");

    bench->now = bench->next_change;
    assert_lacks(draw(bench, 28, 16), "<eve>");
    assert_int_equal(bench->next_change, NEVER);
    assert_contains(draw(bench, 80, 36), "*** Back in five.\n<eve> hi");
}

TEST(chat_never_covers_a_message)
{
    struct bench *bench = bench_new();
    for (int i = 0; i < 7; i++)
        say(bench, test_format("A message of some length, number %d.", i));
    send_overlay(bench, (struct overlay_change){.speaker = "eve", .chat = test_format("%0300d", 0)});
    const char *picture = draw(bench, 40, 12);
    for (int i = 0; i < 7; i++)
        assert_contains(picture, test_format("number %d.", i));
}

TEST(a_long_panel_scrolls_and_keeps_the_page_keys_only_while_it_overflows)
{
    struct bench *bench = bench_new();
    screen_set_panel(&bench->screen, numbered_panel(12));
    const char *picture = draw(bench, 40, 12);
    assert_contains(picture, "┌─ Pack ");
    assert_contains(picture, "item 1.");
    assert_contains(picture, "↓ PgDn");
    assert_true(scroll_take_key(&bench->scene.scroll, (struct chord){CHORD_PAGEDOWN}));
    picture = draw(bench, 40, 12);
    assert_contains(picture, "item 12.");
    assert_contains(picture, "↑ PgUp");
    assert_lacks(picture, "PgDn");

    picture = draw(bench, 80, 24);
    assert_contains(picture, "item 1.");
    assert_lacks(picture, "Pg");
    assert_false(scroll_take_key(&bench->scene.scroll, (struct chord){CHORD_PAGEDOWN}));
}

TEST(a_narrow_panel_closes_its_gaps_and_hangs_what_it_wraps)
{
    struct bench *bench = bench_new();
    struct panel *panel = panel_new("Help");
    panel_line(panel, STYLE_TEXT, " x                explore until something turns up");
    screen_set_panel(&bench->screen, panel);
    const char *picture = draw(bench, 30, 12);
    assert_contains(picture, "│  x  explore until          │\n│    something turns up      │\n");
}

TEST(a_narrow_panel_gives_up_its_padding_to_keep_a_picture_whole)
{
    struct bench *bench = bench_new();
    struct panel *panel = panel_new("The end");
    panel_line(panel, STYLE_TEXT, "    |              ada               |");
    panel_line(panel, STYLE_TEXT, "A line that is too long for it anyway, and wraps.");
    screen_set_panel(&bench->screen, panel);
    assert_contains(draw(bench, 40, 12), "│    |              ada               |│\n");
}

TEST(a_panel_stands_aside_for_the_hero_and_the_overlays_goes_over_it)
{
    struct bench *bench = bench_new();
    sample_move_hero(&bench->screen, (struct point){40, 12});
    screen_set_panel(&bench->screen, numbered_panel(12));
    assert_contains(draw(bench, 80, 24), "@");
    struct panel *help = panel_new("Keys");
    send_overlay(bench, (struct overlay_change){OVERLAY_PANEL, .panel = help});
    panel_free(help);
    assert_contains(draw(bench, 80, 24), "Keys");
    assert_lacks(draw(bench, 80, 24), "Pack");
}

TEST(a_trail_flies_briefly_and_leaves_nothing)
{
    struct bench *bench = bench_new();
    for (int x = 13; x < 17; x++)
        screen_add_trail(&bench->screen, (struct point){x, 9}, glyph_make(')', COLOUR_CYAN));
    send_frame(bench);
    int pictures = 0;
    for (; bench->next_change != NEVER; bench->now = bench->next_change, pictures++) {
        canvas_reset(&bench->canvas, 80, 24, bench->charset);
        bench->next_change = render_scene(&bench->canvas, &bench->scene, bench->now);
        assert_int_equal(canvas_cell(&bench->canvas, (struct point){13 + pictures % 4, 10})->code_point,
                         pictures < 4 ? ')' : GLYPH_FLOOR);
    }
    assert_int_equal(pictures, 5);
}

TEST(in_ascii_every_cell_is_ascii)
{
    struct bench *bench = bench_new();
    bench->charset = CHARSET_ASCII;
    say(bench, "Café 日本");
    screen_set_panel(&bench->screen, numbered_panel(40));
    const char *picture = draw(bench, 80, 24);
    assert_contains(picture, "Caf? ??");
    assert_contains(picture, "|.@....+##");
    assert_int_equal(utf8_length(bytes_of(picture)), strlen(picture));
}

static void set_health(struct bench *bench, int hp)
{
    struct vitals vitals = bench->screen.facts.vitals;
    vitals.hp = hp;
    screen_set_vitals(&bench->screen, &vitals);
}

TEST(the_sidebar_takes_only_columns_that_the_map_leaves)
{
    struct bench *bench = bench_new();
    const char *plain = draw(bench, 99, 30);
    sample_facts(&bench->screen);
    assert_memory_equal(draw(bench, 99, 30), plain, strlen(plain) - 1);
    static const char *const rows[] = {
        "Hp   ■■■■■■■■ 12/12\n", "Food ■■······   25%\n", " Hungry\n",  ") +1,+1 mace\n",
        "H hobgoblin      !!\n", "  ■■■■····· hostile\n", "≡ stairs\n", "x Explore Tab Fight\n"};
    const char *picture = draw(bench, 100, 30);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_contains(picture, rows[i]);
    assert_int_equal(bench->canvas.cursor.x, bench->screen.focus.x);
    assert_contains(draw(bench, 130, 40), "dangerous\n");

    bench->charset = CHARSET_ASCII;
    picture = draw(bench, 100, 30);
    assert_contains(picture, "Food ##------   25%\n");
    assert_int_equal(utf8_length(bytes_of(picture)), strlen(picture));
}

TEST(without_a_sidebar_the_keys_take_what_the_status_line_leaves)
{
    struct bench *bench = bench_new();
    struct status status = {0};
    status_add(&status, "Hp", STYLE_TEXT, "12/12");
    screen_set_status(&bench->screen, &status);
    sample_facts(&bench->screen);
    assert_contains(draw(bench, 32, 24), "\nHp: 12/12   x Explore  Tab Fight\n");
    assert_true(chord_is(canvas_cell(&bench->canvas, (struct point){31, 23})->click, CHORD_TAB));
    assert_contains(draw(bench, 21, 24), "\nHp: 12/12   Tab Fight\n");
    assert_contains(draw(bench, 20, 24), "\nHp: 12/12\n");
}

TEST(a_crowd_is_counted_and_nothing_in_the_sidebar_moves_the_map)
{
    struct bench *bench = bench_new();
    sample_facts(&bench->screen);
    redraw(bench, 130, 24);
    struct point before = bench->canvas.cursor;
    struct monster_fact crowd[30];
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        crowd[i] = bench->screen.facts.lists[FACT_MONSTERS].monsters[0];
    screen_set_facts(&bench->screen, FACT_MONSTERS, crowd, COUNT_OF(crowd));
    assert_contains(draw(bench, 130, 24), "and 23 more\n");
    assert_true(point_equal(bench->canvas.cursor, before));
}

TEST(low_health_shows_in_words_and_on_the_hero)
{
    struct bench *bench = bench_new();
    sample_facts(&bench->screen);
    set_health(bench, 4);
    assert_lacks(draw(bench, 80, 24), "LOW");
    set_health(bench, 3);
    assert_contains(draw(bench, 80, 24), "  LOW HEALTH  Hungry\n");
    assert_int_equal(canvas_cell(&bench->canvas, (struct point){79, 23})->style, STYLE_ALERT);
    assert_int_equal(canvas_cell(&bench->canvas, bench->canvas.cursor)->style, STYLE_ALERT);
    assert_contains(draw(bench, 22, 12), "\nHp:12(12) LOW HEALTH\n");
}

TEST(a_repeated_message_shows_once_with_its_count)
{
    struct bench *bench = bench_new();
    say(bench, "Welcome.");
    for (int i = 1; i <= 25; i++) {
        bench->screen.step++;
        say(bench, "A wall.");
        const char *picture = draw(bench, 80, 40);
        if (i == 3)
            assert_contains(picture, "\nWelcome.\nA wall. (x3)\n");
        assert_lacks(strstr(picture, "A wall.") + 1, "A wall.");
    }
    assert_contains(draw(bench, 80, 24), "A wall. (again)\n");

    for (int i = 0; i < 3; i++) {
        bench->screen.step++;
        say(bench, "The toad misses. (x2)");
    }
    assert_contains(draw(bench, 80, 40), "\nThe toad misses. (x6)\n");
}

TEST(a_panel_can_open_at_its_end)
{
    struct bench *bench = bench_new();
    struct panel *panel = numbered_panel(60);
    panel->opens_at_end = true;
    screen_set_panel(&bench->screen, panel);
    assert_contains(draw(bench, 80, 24), "item 60.");
    assert_true(scroll_take_key(&bench->scene.scroll, (struct chord){CHORD_PAGEUP}));
    assert_lacks(draw(bench, 80, 24), "item 60.");
}

TEST(a_card_never_covers_the_cursor)
{
    struct bench *bench = bench_new();
    struct choices choices = {0};
    choices_add(&choices, (struct chord){CHORD_CLICK}, 0, "Look");
    screen_set_facts(&bench->screen, FACT_CHOICES, choices.rows, choices.count);
    screen_set_prompt(&bench->screen, "Look where?");
    for (int lines = 4; lines <= 24; lines += 10) {
        struct panel *card = numbered_panel(lines);
        panel_line(card, STYLE_TEXT, "%060d", 0);
        screen_set_panel(&bench->screen, card);
        for (int i = 0; i < 80 * 25; i += 7) {
            bench->screen.focus = (struct point){i % 80, i / 80};
            display_map_write(&bench->screen.map, bench->screen.focus, STYLE_TEXT, "@");
            assert_contains(draw(bench, 80, 24), "item 1.");
            assert_int_equal(under_cursor(bench), '@');
        }
    }
}
