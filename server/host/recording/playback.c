#include "host/recording/playback.h"

/* Bounds what a damaged row can do to sums of times. */
#define LATEST_TIME (INT64_C(1) << 60)

static bool check(struct playback *playback, enum store_result result)
{
    playback->failure = result;
    return result == STORE_OK;
}

static bool check_bytes(struct playback *playback, bool are_right)
{
    return check(playback, are_right ? STORE_OK : STORE_DAMAGED);
}

bool playback_open(struct playback *playback, struct store *store, int64_t game)
{
    *playback = (struct playback){.store = store, .reader.unpacker = unpacker_new()};
    return check(playback, store_chunk_last(store, game, &playback->last));
}

void playback_close(struct playback *playback)
{
    unpacker_free(playback->reader.unpacker);
    buffer_free(&playback->data);
    screen_free(&playback->screen);
}

static bool read_chunk(struct playback *playback, int number)
{
    const struct chunk *chunk = &playback->chunk;
    if (playback->data.size > 0 && chunk->number == number)
        return true;
    playback->reader.rest = (struct bytes){0};
    if (check(playback,
              store_chunk_read(playback->store, playback->last.game, number, &playback->chunk, &playback->data)) &&
        check_bytes(playback, chunk->first_time >= 0 && chunk->first_time < LATEST_TIME))
        return true;
    playback->data.size = 0;
    return false;
}

static bool take_keyframe(struct playback *playback, struct screen *screen)
{
    int64_t pause;
    playback->reader = (struct chunk_reader){playback->reader.unpacker, buffer_bytes(&playback->data)};
    playback->time = playback->chunk.first_time;
    return check_bytes(playback, chunk_reader_take(&playback->reader, screen, &pause));
}

static bool take_delta(struct playback *playback)
{
    int64_t pause;
    if (!check_bytes(playback, chunk_reader_take(&playback->reader, &playback->screen, &pause)))
        return false;
    playback->time += pause;
    return true;
}

bool playback_seek_chunk(struct playback *playback, int number)
{
    return read_chunk(playback, number) && take_keyframe(playback, &playback->screen);
}

/* Goes to the chunk's first frame of that step or a later one, and tells the step of the frame before. */
static bool read_up_to(struct playback *playback, int chunk_number, uint32_t step, uint32_t *before)
{
    if (!playback_seek_chunk(playback, chunk_number))
        return false;
    for (*before = playback->screen.step; playback->screen.step < step;) {
        *before = playback->screen.step;
        if (!take_delta(playback))
            return false;
    }
    return true;
}

/* A hero of a party has no frame for the steps before they joined, nor for a friend's that changed nothing for them. */
bool playback_seek(struct playback *playback, uint32_t step)
{
    struct chunk wanted = {0};
    if (step > playback->last.last_step)
        step = playback->last.last_step;
    enum store_result result = store_chunk_at_step(playback->store, playback->last.game, step, &wanted);
    if (result != STORE_NOT_FOUND && !check(playback, result))
        return false;
    if (step > wanted.last_step)
        step = wanted.last_step;
    uint32_t before;
    if (!read_up_to(playback, wanted.number, step, &before) ||
        (playback->screen.step > step && !read_up_to(playback, wanted.number, before, &before)))
        return false;
    /* No trail is shown of the steps that were passed over. */
    screen_settle(&playback->screen);
    playback->screen.changed_parts = SCREEN_RESET;
    return true;
}

/* The next chunk's keyframe mostly repeats the Screen, so only its difference is marked. */
static bool enter_next_chunk(struct playback *playback)
{
    struct screen keyframe = {0};
    bool is_read = take_keyframe(playback, &keyframe);
    if (is_read)
        screen_become(&playback->screen, &keyframe);
    screen_free(&keyframe);
    return is_read;
}

/* Reads on until the reader is before a frame with a new step. A keyframe that repeats this one is applied on the way,
 * and its time taken, so the break between two sittings is never waited out. */
static bool find_next_step(struct playback *playback)
{
    while (chunk_reader_is_done(&playback->reader)) {
        if (!check_bytes(playback, playback->chunk.number < playback->last.number) ||
            !read_chunk(playback, playback->chunk.number + 1))
            return false;
        playback->reader.has_keyframe = false;
        if (playback->chunk.first_step <= playback->screen.step && !enter_next_chunk(playback))
            return false;
    }
    return true;
}

bool playback_peek(struct playback *playback, int64_t *pause)
{
    if (!find_next_step(playback))
        return false;
    if (playback->reader.has_keyframe)
        return check_bytes(playback, chunk_reader_peek(&playback->reader, pause));
    *pause = playback->chunk.first_time > playback->time ? playback->chunk.first_time - playback->time : 0;
    return true;
}

bool playback_advance(struct playback *playback)
{
    return find_next_step(playback) &&
           (playback->reader.has_keyframe ? take_delta(playback) : enter_next_chunk(playback));
}

const char *playback_trouble(const struct playback *playback)
{
    switch (playback->failure) {
    case STORE_NOT_FOUND: return "That game's recording is no longer kept.";
    case STORE_DAMAGED: return "That part of the recording is damaged.";
    case STORE_TOO_NEW: return "That recording is from a newer version of Yendor.";
    default: return "The server cannot read the recording just now.";
    }
}
