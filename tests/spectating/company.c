#include "tests/spectating/company.h"

#include "common/screen/printout.h"

static char *keep(struct buffer *text)
{
    char *kept = buffer_take_text(text);
    test_defer(free, kept);
    return kept;
}

const char *adventure_keys(struct rng *rng, int count)
{
    static const char *const commands[] = {"h", "j",        "k",         "l",         "y",        "u", "b",
                                           "n", "H",        "J",         "K",         "L",        "x", "x",
                                           "s", "<ctrl-t>", "i<escape>", "d<escape>", "?<escape>"};
    struct buffer keys = {0};
    for (int i = 0; i < count; i++) {
        if (rng_below(rng, 80) == 0)
            buffer_printf(&keys, "<ctrl-g>%d<enter>", rng_between(rng, 1, 4));
        else
            buffer_printf(&keys, "%s", commands[rng_below(rng, (int)COUNT_OF(commands))]);
    }
    return keep(&keys);
}

struct peer *in_lobby(struct peer *peer)
{
    peer_open(peer, LOBBY);
    return peer;
}

struct peer *watching_as(const char *address, const char *name, const char *player)
{
    struct peer *peer = peer_logged_in(address, name);
    peer_open(peer, WATCH(player));
    return peer;
}

const char *notice_of(const struct peer *peer)
{
    return test_format("%s", peer->overlay.notice ? peer->overlay.notice : "");
}

const char *prompt_of(const struct peer *peer)
{
    return test_format("%s", peer->overlay.prompt ? peer->overlay.prompt : "");
}

const char *panel_of(const struct peer *peer)
{
    struct buffer text = {0};
    if (peer->overlay.panel)
        printout_panel(&text, peer->overlay.panel, CHARSET_UTF8);
    return keep(&text);
}

const char *chat_of(const struct peer *peer)
{
    struct buffer text = {0};
    for (int i = 0; i < peer->overlay.chat_count; i++)
        buffer_printf(&text, "<%s> %s\n", peer->overlay.chat[i].name, peer->overlay.chat[i].text);
    return keep(&text);
}

const char *focused_row(const struct peer *peer)
{
    const struct screen *screen = &peer->screen;
    char *row = test_format("%*s", screen->map.width, "");
    for (struct point at = {0, screen->focus.y}; at.x < screen->map.width; at.x++)
        row[at.x] = glyph_ascii(glyph_code_point(display_map_get(&screen->map, at)));
    return row;
}

void await_text(struct peer *peer, const char *part)
{
    while (!strstr(screen_printed(&peer->screen), part))
        peer_await(peer, REPLY_FRAME);
}

void await_notice(struct peer *peer, const char *part)
{
    while (!strstr(notice_of(peer), part))
        peer_await(peer, REPLY_OVERLAY);
}

void await_view(struct peer *peer, enum view_kind kind, const char *name)
{
    while (peer->view.kind != kind || strcmp(peer->view.name, name) != 0)
        peer_await(peer, REPLY_FRAME);
}

static void history_free(void *thing)
{
    struct history *history = thing;
    for (uint32_t i = 0; i < history->count; i++)
        screen_free(&history->screens[i]);
    free(history->screens);
    free(history);
}

static void history_add(struct history *history, const struct screen *screen)
{
    assert_int_equal(screen->step, history->count);
    history->screens = memory_grow(history->screens, history->count, sizeof *history->screens);
    history->screens[history->count] = (struct screen){0};
    screen_become(&history->screens[history->count++], screen);
}

struct history *history_new(const struct peer *player)
{
    struct history *history = memory_alloc(sizeof *history);
    test_defer(history_free, history);
    history_add(history, &player->screen);
    return history;
}

void history_press(struct history *history, struct peer *player, const char *keys)
{
    struct request request = {.type = REQUEST_KEY};
    for (struct bytes script = bytes_of(keys); chord_take(&script, &request.key.chord);) {
        peer_send(player, &request);
        peer_await(player, REPLY_FRAME);
        history_add(history, &player->screen);
    }
}

struct bytes fetch_export(struct peer *peer, int64_t game, const char *format)
{
    struct buffer file = {0};
    for (uint64_t next = 0; next == file.size;) {
        const msgpack_object *fields = peer_ask(peer, EXPORT(game, format, next));
        struct bytes piece;
        REQUIRE(value_to_binary(value_field(fields, "bytes"), &piece) && piece.size > 0);
        buffer_add(&file, piece.data, piece.size);
        if (value_to_u64(value_field(fields, "next"), &next))
            assert_int_equal(next, file.size);
    }
    size_t size = file.size;
    return (struct bytes){keep(&file), size};
}

const char *choices_of(const struct fact_rows *choices)
{
    const char *text = "";
    for (int i = 0; i < choices->count; i++) {
        char key[CHORD_TEXT_SIZE];
        chord_key_format(choices->choices[i].chord.key, key);
        text = test_format("%s%s %s\n", text, key, choices->choices[i].label);
    }
    return text;
}
