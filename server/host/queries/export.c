#include "host/queries/export.h"

#include "common/screen/ansi.h"
#include "host/live/archive.h"
#include "host/recording/export_formats.h"
#include "host/recording/summary.h"

enum {
    MOST_PIECE_BYTES = 256 * 1024,
    /* A longer pause is a break, perhaps of days, which no player of these files should wait out. */
    LONGEST_PAUSE = MINUTE,
    PAUSE_FOR_BREAK = 2 * SECOND,
};

enum format { FORMAT_CAST, FORMAT_TTYREC, FORMAT_TEXT, FORMAT_COUNT };
static const char *const format_names[FORMAT_COUNT] = {"cast", "ttyrec", "txt"};

/* One chunk's part of a file. */
struct part {
    struct buffer bytes;
    bool is_last;
    struct export_place after;
};

static void pass_time(struct export_place *place, int64_t recorded_time)
{
    int64_t pause = recorded_time - place->recorded_time;
    if (pause > 0)
        place->shown_time += pause > LONGEST_PAUSE ? PAUSE_FOR_BREAK : pause;
    place->recorded_time = recorded_time;
}

/* What comes before a chunk's first picture. */
static void introduce_chunk(const struct export_format *format, const struct export_file *file,
                            const struct chunk *chunk, const struct display_map *picture, struct export_place *place)
{
    if (place->chunk == 0)
        format->begin(file, picture->width, picture->height);
    else if (format->resize && (picture->width != place->columns || picture->height != place->rows))
        format->resize(file, picture->width, picture->height);
    if (format->reach_level && chunk->depth != place->depth)
        format->reach_level(file, chunk->depth);
    place->columns = picture->width;
    place->rows = picture->height;
    place->depth = chunk->depth;
}

static bool make_timed_part(const struct game_record *record, struct playback *playback, struct part *part)
{
    struct export_place *place = &part->after;
    const struct export_format *format = place->format == FORMAT_CAST ? &asciicast_format : &ttyrec_format;
    struct ansi ansi = {0};
    struct buffer output = {0};
    struct export_file file = {record, &part->bytes};
    part->is_last = place->chunk >= playback->last.number;

    bool is_read = playback_seek_chunk(playback, place->chunk);
    for (bool is_first = true; is_read; is_first = false) {
        bool is_final = chunk_reader_is_done(&playback->reader);
        pass_time(place, playback->time);
        file.time = place->shown_time;
        output.size = 0;
        ansi_draw(&ansi, &playback->screen, &output);
        screen_settle(&playback->screen);
        if (playback->screen.ending.outcome)
            ansi_finish(&ansi, &output);
        if (is_first)
            introduce_chunk(format, &file, &playback->chunk, &ansi.shown, place);
        format->output(&file, buffer_bytes(&output));
        if (is_final)
            break;
        is_read = playback_advance(playback);
    }
    place->chunk++;
    place->offset += part->bytes.size;
    buffer_free(&output);
    ansi_free(&ansi);
    return is_read;
}

static bool make_summary(const struct game_record *record, struct playback *playback, struct part *part)
{
    part->is_last = true;
    if (!playback_seek(playback, UINT32_MAX))
        return false;
    summary_write(&part->bytes, playback->store, record, &playback->screen);
    return true;
}

/* Sends what the part has from `offset` on, and moves the bookmark past it once it is used up. */
static bool send_piece(struct peer *peer, const struct part *part, uint64_t offset, struct refusal *refusal)
{
    struct export_place *place = &peer->bookmarks.export;
    uint64_t skipped = offset - place->offset;
    if (part->is_last && skipped > part->bytes.size)
        return refuse(refusal, ERROR_INVALID, "That offset is past the end of the file.");
    struct bytes piece =
        bytes_after(buffer_bytes(&part->bytes), skipped < part->bytes.size ? skipped : part->bytes.size);
    bool is_used_up = piece.size <= MOST_PIECE_BYTES;
    if (!is_used_up)
        piece.size = MOST_PIECE_BYTES;
    else if (!part->is_last)
        *place = part->after;

    struct container fields = send_ok_open(peer, REQUEST_EXPORT);
    put_binary(put_name(&fields, "bytes"), piece);
    if (!is_used_up || !part->is_last)
        put_u64(put_name(&fields, "next"), offset + piece.size);
    send_ok_close(peer, &fields);
    return true;
}

static bool export_piece(struct peer *peer, const struct game_record *record, struct playback *playback,
                         enum format format, uint64_t offset, struct refusal *refusal)
{
    struct export_place *place = &peer->bookmarks.export;
    if (format == FORMAT_TEXT && !record->outcome)
        return refuse(refusal, ERROR_STATE, "That game is not over, so it has no summary yet.");
    if (place->game != record->id || place->format != (int)format || place->offset > offset)
        *place = (struct export_place){record->id, (int)format, .recorded_time = record->started,
                                       .shown_time = record->started};
    struct part part = {.after = *place};
    bool is_made = (format == FORMAT_TEXT ? make_summary : make_timed_part)(record, playback, &part);
    bool is_sent = is_made ? send_piece(peer, &part, offset, refusal) : archive_refuse(playback, peer->env, refusal);
    buffer_free(&part.bytes);
    return is_sent;
}

bool serve_export(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    enum format format = 0;
    while (format < FORMAT_COUNT && !bytes_equal(request->export.format, bytes_of(format_names[format])))
        format++;
    if (format == FORMAT_COUNT)
        return refuse(refusal, ERROR_INVALID, "The formats are cast, ttyrec and txt.");

    uint64_t offset = request->export.offset.value;
    struct game_record record;
    struct playback playback;
    struct recording_name name = {request->export.game.value, request->export.hero};
    if (!archive_open(rooms, peer, name, offset == 0, &record, &playback, refusal))
        return false;
    bool is_sent = export_piece(peer, &record, &playback, format, offset, refusal);
    playback_close(&playback);
    return is_sent;
}
