#include "host/recording/recorder.h"

#include "common/memory.h"

/* Of deltas in a chunk: enough to spread its keyframe's cost thinly, and little enough to hold for each player. */
enum { CHUNK_DELTA_BYTES = 10 * 1024 };
/* The game is saved with each chunk, so one of large frames goes on for so many steps, or to twice that size. */
enum { CHUNK_STEPS = 200 };

/* Every player has a chunk open, so room that is not yet used counts. */
enum { GROWTH_BYTES = 2 * 1024, USUAL_DELTA_BYTES = 256 };

/* Milliseconds. No eye tells times apart more finely, and their last digit would cost a byte a key. */
enum { TIME_GRAIN = 10 };

static void open_chunk(struct recorder *recorder, int number, struct moment moment)
{
    uint32_t step = moment.screen->step;
    recorder->open = (struct recorded_chunk){
        .about = {recorder->view.game, number, step, step, moment.time, moment.time, moment.depth},
        .data = chunk_writer_start(moment.screen, &recorder->view),
    };
    recorder->keyframe_size = recorder->open.data.bytes.size;
}

void recorder_start(struct recorder *recorder, const struct view *view, int chunk_number, struct moment moment)
{
    recorder->view = *view;
    moment.time -= moment.time % TIME_GRAIN;
    open_chunk(recorder, chunk_number, moment);
    /* A later chunk's keyframe only repeats what is stored. */
    recorder->open_is_stored = chunk_number > 0;
}

static void add_delta(struct recorder *recorder, struct moment moment)
{
    struct chunk *about = &recorder->open.about;
    buffer_reserve_thriftily(&recorder->open.data.bytes, USUAL_DELTA_BYTES, GROWTH_BYTES);
    chunk_writer_add(&recorder->open.data, moment.time - about->last_time, moment.screen);
    about->last_time = moment.time;
    about->last_step = moment.screen->step;
    recorder->open_is_stored = false;
}

static bool has_room(const struct recorder *recorder)
{
    const struct chunk *about = &recorder->open.about;
    size_t most = about->last_step - about->first_step < CHUNK_STEPS ? 2 * CHUNK_DELTA_BYTES : CHUNK_DELTA_BYTES;
    return recorder->open.data.bytes.size - recorder->keyframe_size < most;
}

static void close_chunk(struct recorder *recorder)
{
    recorder->full = memory_grow(recorder->full, recorder->full_count, sizeof *recorder->full);
    recorder->full[recorder->full_count++] = recorder->open;
}

void recorder_add(struct recorder *recorder, struct moment moment)
{
    const struct chunk *about = &recorder->open.about;
    moment.time -= moment.time % TIME_GRAIN;
    /* The calendar can be set back; a recording cannot. */
    if (moment.time < about->last_time)
        moment.time = about->last_time;
    bool is_delta = !(moment.screen->changed_parts & SCREEN_RESET);
    if (is_delta)
        add_delta(recorder, moment);
    screen_settle(moment.screen);
    if (is_delta && moment.depth == about->depth && has_room(recorder))
        return;
    close_chunk(recorder);
    open_chunk(recorder, about->number + 1, moment);
    recorder->open_is_stored = is_delta;
}

void recorder_write(const struct recorder *recorder, struct store *store)
{
    for (size_t i = 0; i < recorder->full_count; i++)
        store_chunk_put(store, &recorder->full[i].about, buffer_bytes(&recorder->full[i].data.bytes));
    if (!recorder->open_is_stored)
        store_chunk_put(store, &recorder->open.about, buffer_bytes(&recorder->open.data.bytes));
}

void recorder_written(struct recorder *recorder)
{
    for (size_t i = 0; i < recorder->full_count; i++)
        buffer_free(&recorder->full[i].data.bytes);
    free(recorder->full);
    recorder->full = NULL;
    recorder->full_count = 0;
    recorder->open_is_stored = true;
}

void recorder_free(struct recorder *recorder)
{
    recorder_written(recorder);
    buffer_free(&recorder->open.data.bytes);
    *recorder = (struct recorder){0};
}
