#include "tests/client/stage.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include "common/memory.h"
#include "tests/support/test.h"

enum { SAMPLE_GAME = 7 };

void sample_move_hero(struct screen *screen, struct point to)
{
    display_map_put(&screen->map, screen->focus, glyph_make(GLYPH_FLOOR, COLOUR_GREEN));
    display_map_put(&screen->map, to, glyph_make('@', COLOUR_YELLOW));
    screen->focus = to;
}

void sample_screen(struct screen *screen)
{
    static const char *const room[] = {"╔══════╗", "║······╬▒▒", "║····≡·║", "╚══════╝"};
    screen_reset(screen, 80, 25);
    for (int y = 0; y < (int)COUNT_OF(room); y++)
        display_map_write(&screen->map, (struct point){10, 8 + y}, COLOUR_GREEN, room[y]);
    screen->focus = (struct point){12, 9};
    sample_move_hero(screen, screen->focus);

    struct status status = {0};
    const char *const fields[][2] = {{"Level", "1"}, {"Gold", "0"},  {"Hp", "12(12)"}, {"Str", "16(16)"},
                                     {"Arm", "4"},   {"Exp", "1/0"}, {"", "Hungry"}};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        status_add(&status, fields[i][0], STYLE_TEXT, "%s", fields[i][1]);
    screen_set_status(screen, &status);
}

void sample_facts(struct screen *screen)
{
    struct monster_fact monster = {{14, 9}, glyph_make('H', COLOUR_RED), 50, THREAT_GRAVE, "hobgoblin", "hostile"};
    struct place_fact stairs = {{15, 10}, glyph_make(GLYPH_STAIRS, COLOUR_GREEN), "stairs", "stairs"};
    struct item_fact mace = {glyph_make(')', COLOUR_CYAN), 1, .letter = "c", .name = "a +1,+1 mace", .use = "weapon"};
    struct choices choices = {0};
    choices_add(&choices, (struct chord){'x'}, 0, "Explore");
    choices_add(&choices, (struct chord){CHORD_TAB}, 0, "Fight");
    screen_set_vitals(screen, &(struct vitals){.hp = 12, .max_hp = 12, .food = 25, .depth = 1});
    screen_set_facts(screen, FACT_MONSTERS, &monster, 1);
    screen_set_facts(screen, FACT_PLACES, &stairs, 1);
    screen_set_facts(screen, FACT_PACK, &mace, 1);
    screen_set_facts(screen, FACT_CHOICES, choices.rows, choices.count);
}

void stage_drop(struct stage *stage)
{
    if (stage->socket >= 0)
        close(stage->socket);
    stage->socket = -1;
    inbox_free(&stage->inbox);
}

static void stage_free(void *thing)
{
    struct stage *stage = thing;
    stage_drop(stage);
    close(stage->listener);
    unpacker_free(stage->unpacker);
    buffer_free(&stage->out);
    screen_free(&stage->screen);
    free(stage);
}

struct stage *stage_new(void)
{
    struct stage *stage = memory_alloc(sizeof *stage);
    *stage = (struct stage){.listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), .socket = -1};
    stage->unpacker = unpacker_new();
    test_defer(stage_free, stage);
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    REQUIRE(bind(stage->listener, (struct sockaddr *)&place, sizeof place) == 0 && listen(stage->listener, 1) == 0);
    REQUIRE(getsockname(stage->listener, (struct sockaddr *)&place, &(socklen_t){sizeof place}) == 0);
    stage->address = test_format("127.0.0.1:%d", ntohs(place.sin_port));
    sample_screen(&stage->screen);
    return stage;
}

void stage_accept(struct stage *stage)
{
    stage_drop(stage);
    await_readable(stage->listener, "the client to connect");
    stage->socket = accept4(stage->listener, NULL, NULL, SOCK_CLOEXEC);
    setsockopt(stage->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
}

const struct request *stage_expect(struct stage *stage, enum message_type type)
{
    struct message message;
    enum scan_status status;
    while ((status = inbox_next(&stage->inbox, stage->unpacker, REQUEST_LIMITS, &message)) == SCAN_INCOMPLETE) {
        char block[4096];
        await_readable(stage->socket, request_name(type));
        ssize_t count = read(stage->socket, block, sizeof block);
        if (count <= 0)
            FAIL("the client left before sending %s", request_name(type));
        inbox_add(&stage->inbox, (struct bytes){block, (size_t)count});
        inbox_keep(&stage->inbox);
    }
    struct problem problem;
    REQUIRE(status == SCAN_COMPLETE);
    if (!request_decode(&message, &stage->request, &problem))
        FAIL("%s", problem.text);
    assert_string_equal(request_name(message.type), request_name(type));
    return &stage->request;
}

void stage_expect_key(struct stage *stage, const char *chord)
{
    struct chord expected, got = stage_expect(stage, REQUEST_KEY)->key.chord;
    REQUIRE(chord_take(&(struct bytes){chord, strlen(chord)}, &expected));
    if (!chord_equal(got, expected))
        FAIL("expected the key %s, but got U+%04X with mods %d", chord, got.key, got.mods);
}

void stage_flush(struct stage *stage)
{
    REQUIRE(send(stage->socket, stage->out.data, stage->out.size, MSG_NOSIGNAL) == (ssize_t)stage->out.size);
    stage->out.size = 0;
}

void stage_ok(struct stage *stage, const char *field, const char *text)
{
    struct container fields = reply_open_ok(&stage->out, (int)stage->request.type);
    if (field)
        put_text(put_name(&fields, field), text);
    put_close_map(&fields);
    stage_flush(stage);
}

void stage_refuse(struct stage *stage, enum error_code code, const char *text)
{
    reply_encode_error(&stage->out, (int)stage->request.type, code, text);
    stage_flush(stage);
}

void stage_bye(struct stage *stage, enum bye_code code, const char *text)
{
    reply_encode_bye(&stage->out, code, text);
    stage_flush(stage);
    shutdown(stage->socket, SHUT_WR);
}

void stage_show(struct stage *stage)
{
    frame_encode_changes(&stage->out, &stage->screen, &stage->view);
    screen_settle(&stage->screen);
    stage_flush(stage);
}

void stage_overlay(struct stage *stage, const struct overlay_change *change)
{
    overlay_encode(&stage->out, change);
    stage_flush(stage);
}

void stage_greet(struct stage *stage, const char *auth)
{
    stage_accept(stage);
    stage_expect(stage, REQUEST_HELLO);
    stage_ok(stage, "auth", auth);
}

void stage_admit(struct stage *stage)
{
    stage_greet(stage, "none");
    stage_expect(stage, REQUEST_LOGIN);
    stage_ok(stage, NULL, NULL);
}

void stage_change_view(struct stage *stage, enum view_kind kind)
{
    stage->view = (struct view){kind, SAMPLE_GAME, "ada"};
    stage->screen.changed_parts |= SCREEN_RESET;
    stage_show(stage);
}

void stage_open(struct stage *stage, enum message_type request, enum view_kind kind)
{
    stage_expect(stage, request);
    stage_ok(stage, NULL, NULL);
    stage_change_view(stage, kind);
}

void stage_play(struct stage *stage, struct tty *tty)
{
    stage_admit(stage);
    stage_open(stage, REQUEST_PLAY, VIEW_PLAY);
    tty_await(tty, "Hungry");
    tty_await_cursor_on(tty, '@');
}

void assert_one_error(struct run_result result, int status, const char *part)
{
    assert_contains(result.errors, part);
    assert_int_equal(result.status, status);
    assert_string_equal(result.output, "");
    assert_memory_equal(result.errors, "yendor: ", strlen("yendor: "));
    assert_true(text_is_plain((struct bytes){result.errors, strlen(result.errors) - 1}));
}

struct run_result finish(struct process *process)
{
    int status = process_wait(process);
    return (struct run_result){status, buffer_text(&process->output), process_errors(process)};
}
