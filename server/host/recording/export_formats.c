#include "host/recording/export_formats.h"

#include <inttypes.h>

#include "common/byte_order.h"
#include "common/screen/ansi.h"
#include "host/env/clock.h"

/* dgamelaunch stops at a longer record. */
enum { TTYREC_MOST_BYTES = 8192, LABEL_SIZE = 64 };

static void cast_begin(const struct export_file *file, int columns, int rows)
{
    char title[LABEL_SIZE];
    text_format(title, sizeof title, "%s, Yendor game %" PRId64, file->record->name, record_game(file->record));
    buffer_printf(file->out,
                  "{\"version\": 2, \"width\": %d, \"height\": %d, \"timestamp\": %" PRId64
                  ", \"idle_time_limit\": 2, \"title\": ",
                  columns, rows, file->record->started / SECOND);
    text_add_json(file->out, bytes_of(title));
    buffer_printf(file->out, "}\n");
}

static void cast_event(const struct export_file *file, char code, struct bytes text)
{
    int64_t elapsed = file->time - file->record->started;
    buffer_printf(file->out, "[%" PRId64 ".%03d, \"%c\", ", elapsed / SECOND, (int)(elapsed % SECOND), code);
    text_add_json(file->out, text);
    buffer_printf(file->out, "]\n");
}

static void cast_output(const struct export_file *file, struct bytes output)
{
    cast_event(file, 'o', output);
}

static void cast_resize(const struct export_file *file, int columns, int rows)
{
    char size[LABEL_SIZE];
    text_format(size, sizeof size, "%dx%d", columns, rows);
    cast_event(file, 'r', bytes_of(size));
}

static void cast_reach_level(const struct export_file *file, int depth)
{
    char marker[LABEL_SIZE];
    text_format(marker, sizeof marker, "Level %d", depth);
    cast_event(file, 'm', bytes_of(marker));
}

const struct export_format asciicast_format = {cast_begin, cast_output, cast_resize, cast_reach_level};

static void ttyrec_output(const struct export_file *file, struct bytes output)
{
    while (output.size > 0) {
        /* A record ends before a control sequence, so that neither one of those nor a character is cut in two. */
        size_t size = output.size;
        if (size > TTYREC_MOST_BYTES) {
            size_t cut = bytes_through_last((struct bytes){output.data + 1, TTYREC_MOST_BYTES}, '\033').size;
            size = cut ? cut : TTYREC_MOST_BYTES;
        }
        uint32_t header[] = {little_endian_32((uint32_t)(file->time / SECOND)),
                             little_endian_32((uint32_t)(file->time % SECOND * 1000)),
                             little_endian_32((uint32_t)size)};
        buffer_add(file->out, header, sizeof header);
        buffer_add(file->out, output.data, size);
        output = bytes_after(output, size);
    }
}

/* The card that dgamelaunch's files start with. */
static void ttyrec_begin(const struct export_file *file, int columns, int rows)
{
    const struct game_record *record = file->record;
    struct date name = clock_date(record->started, "%F.%T.ttyrec"), date = clock_date(record->started, "%F %T UTC");

    struct buffer card = {0};
    buffer_printf(&card, ANSI_CLEAR "Player: ");
    text_add_plain(&card, bytes_of(record->name));
    buffer_printf(&card,
                  "\r\nGame: Yendor game %" PRId64 " (%dx%d)\r\nServer: yendord\r\nFilename: %s\r\nTime: (%" PRId64
                  ") %s\r\n" ANSI_CLEAR,
                  record_game(record), columns, rows, name.text, record->started / SECOND, date.text);
    ttyrec_output(file, buffer_bytes(&card));
    buffer_free(&card);
}

const struct export_format ttyrec_format = {ttyrec_begin, ttyrec_output};
