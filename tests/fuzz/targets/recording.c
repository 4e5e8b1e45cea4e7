/* A stored recording, however damaged, is replayed and exported by a real host with plain text and right frames, and
 * an export holds no control sequence but those that move the cursor, set the style and clear the screen.
 *
 * The input is a chunk, which is stored twice, as the two levels of a finished game. */
#include "host/env/clock.h"
#include "host/recording/chunk_codec.h"
#include "store/saves.h"
#include "tests/fuzz/harness/guest.h"
#include "tests/fuzz/harness/stand_ins.h"
#include "tests/fuzz/harness/stream.h"

enum { CHUNKS = 2, TTYREC_HEADER_BYTES = 12, TTYREC_SIZE_AT = 8 };

static struct host *host;
static struct game_record game = {.dungeon = "classic", .started = DAY};

static void stop_host(void)
{
    rig_free(host);
}

static void start_host(void)
{
    host = rig_new("keys_per_second = 0\n");
    atexit(stop_host);
    struct account account = {.name = "ada"};
    REQUIRE(store_account_add(host->env.store, &account) == STORE_OK);
    game.account = account.id;
    REQUIRE(store_game_start(host->env.store, &game, bytes_of("plan"), &(struct save_point){bytes_of("x")}) ==
            STORE_OK);
    game.outcome = OUTCOME_QUIT;
    game.ended = game.started + MINUTE;
    REQUIRE(store_game_finish(host->env.store, &game) == STORE_OK);
}

/* Gives the chunk the steps that it holds, and one more if it is damaged. Returns whether it is whole. */
static bool measure(struct bytes data, struct chunk *chunk)
{
    struct chunk_reader reader = {host->peers.net.unpacker, data};
    struct screen screen = {0};
    int64_t pause;
    bool is_whole = chunk_reader_take(&reader, &screen, &pause);
    chunk->first_step = screen.step;
    while (is_whole && !chunk_reader_is_done(&reader))
        is_whole = chunk_reader_take(&reader, &screen, &pause);
    chunk->last_step = screen.step + !is_whole;
    screen_free(&screen);
    return is_whole;
}

static void ask(struct guest *guest, struct request request)
{
    struct buffer encoded = {0};
    request_encode(&encoded, &request);
    guest_send(guest, buffer_bytes(&encoded));
    buffer_free(&encoded);
    guests_settle(host, guest, 1);
}

static void expect_plain_lines(struct bytes text)
{
    for (const char *end; text.size > 0; text = bytes_after(text, (size_t)(end - text.data) + 1)) {
        end = memchr(text.data, '\n', text.size);
        REQUIRE(end && text_is_plain((struct bytes){text.data, (size_t)(end - text.data)}));
    }
}

static void expect_own_sequences(struct bytes output)
{
    struct buffer text = {0};
    buffer_add(&text, output.data, output.size);
    buffer_text(&text);
    for (size_t i = 0; i < text.size; i++) {
        char *at = &text.data[i];
        if (*at == '\033')
            REQUIRE(at[1] == '[' && strspn(at + 2 + strspn(at + 2, "0123456789;"), "HJm") > 0);
        if (*at == '\033' || *at == '\r' || *at == '\n')
            *at = ' ';
    }
    REQUIRE(text_is_plain(buffer_bytes(&text)));
    buffer_free(&text);
}

/* A piece may end within a record. */
static void expect_ttyrec(struct bytes file)
{
    while (file.size >= TTYREC_HEADER_BYTES) {
        uint32_t size;
        memcpy(&size, file.data + TTYREC_SIZE_AT, sizeof size);
        size = le32toh(size);
        file = bytes_after(file, TTYREC_HEADER_BYTES);
        if (size > file.size)
            return;
        expect_own_sequences((struct bytes){file.data, size});
        file = bytes_after(file, size);
    }
}

static struct bytes export_first_piece(struct guest *guest, const char *format)
{
    guest->exported.size = 0;
    ask(guest, (struct request){REQUEST_EXPORT, .export = {number_of((uint64_t)game.id), .format = bytes_of(format)}});
    return buffer_bytes(&guest->exported);
}

/* As far as the last line that the piece holds whole. */
static struct bytes whole_lines(struct bytes piece)
{
    while (piece.size > 0 && piece.data[piece.size - 1] != '\n')
        piece.size--;
    return piece;
}

static void replay(struct guest *guest)
{
    ask(guest, (struct request){REQUEST_REPLAY, .replay.game = number_of((uint64_t)game.id)});
    stand_ins_pass_time(MINUTE);
    guests_settle(host, guest, 1);
    guest_type(guest, bytes_of("llh>l5"));
    guests_settle(host, guest, 1);
}

bool target_try(struct bytes input)
{
    if (!host)
        start_host();
    struct chunk chunk = {.game = game.id, .first_time = game.started, .last_time = game.ended};
    bool is_whole = measure(input, &chunk);
    for (; chunk.number < CHUNKS; chunk.number++) {
        chunk.depth = chunk.number + 1;
        REQUIRE(store_chunk_put(host->env.store, &chunk, input) == STORE_OK);
        chunk.first_step = chunk.last_step;
        chunk.last_step += chunk.number + 1 < CHUNKS && input.size % 2;
    }

    struct guest guest;
    guest_connect(&guest, DOOR_GAMES);
    ask(&guest, (struct request){REQUEST_HELLO, .hello.version = number_of(PROTOCOL_VERSION)});
    expect_plain_lines(whole_lines(export_first_piece(&guest, "cast")));
    expect_ttyrec(export_first_piece(&guest, "ttyrec"));
    REQUIRE(!is_whole || guest.error_count == 0);
    expect_plain_lines(whole_lines(export_first_piece(&guest, "txt")));
    replay(&guest);
    guest_leave(&guest);
    return is_whole;
}

static seed_taker *take_seed;

/* Records the frames among the replies, from their last keyframe. */
static void take_as_chunk(struct bytes replies)
{
    struct chunk_writer writer = {0};
    struct screen screen = {0};
    struct view view;
    for (struct message message; stream_take_message(&replies, &message);) {
        if (message.type != REPLY_FRAME)
            continue;
        REQUIRE(frame_apply(&message, &screen, &view, &(struct problem){0}));
        if (screen.changed_parts & SCREEN_RESET) {
            buffer_free(&writer.bytes);
            writer = chunk_writer_start(&screen, &view);
        } else {
            chunk_writer_add(&writer, SECOND, &screen);
        }
        screen_settle(&screen);
    }
    if (writer.bytes.size > 0)
        take_seed(buffer_bytes(&writer.bytes));
    buffer_free(&writer.bytes);
    screen_free(&screen);
}

void target_sow(seed_taker *take)
{
    take_seed = take;
    stream_sow_replies(take_as_chunk);
}
