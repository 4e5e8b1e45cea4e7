#include "store/internal/open_batch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "common/byte_order.h"
#include "common/file.h"
#include "store/internal/query.h"

/* A row is moved into tails, or lost to damage, as a whole. */
enum { MOST_KEYS = 256, MOST_FILE_BYTES = 16 << 20 };
/* Rows are deleted twice as fast as they are added; ticks finish the job once the server is quiet. */
enum { ROWS_BETWEEN_DELETES = 16 };

/* The file is a row of pieces, each this and then an encoded batch. A new batch writes over the last from the start, so
 * the file ends at the first piece that is damaged or has another position. */
struct piece_header {
    uint64_t position;
    uint32_t format, size;
};

static void add_keys(struct open_batch *open, const struct journal_entry *entries, size_t count, int rules_version)
{
    open->keys.rules_version = rules_version;
    for (size_t i = 0; i < count; i++)
        batch_add(&open->keys, entries[i]);
}

static bool take_header(struct bytes *in, struct piece_header *out)
{
    if (in->size < sizeof *out)
        return false;
    memcpy(out, in->data, sizeof *out);
    *out = (struct piece_header){little_endian_64(out->position), little_endian_32(out->format),
                                 little_endian_32(out->size)};
    *in = bytes_after(*in, sizeof *out);
    return out->size <= in->size && out->position < INT64_MAX / 2;
}

static enum store_result take_pieces(struct store *store, struct bytes rest, int64_t last_row)
{
    struct open_batch *open = &store->open_batch;
    struct batch piece = {0};
    struct piece_header header;
    enum store_result result = STORE_OK;
    for (; take_header(&rest, &header); rest = bytes_after(rest, header.size)) {
        int64_t position = (int64_t)header.position;
        if ((open->keys.count ? position != store->journal_end : position <= last_row) ||
            !batch_decode((struct bytes){rest.data, header.size}, &piece))
            break;
        if (header.format > BATCH_FORMAT)
            result = query_fail(store, STORE_TOO_NEW, "its last keys are from a newer version of Yendor");
        store->journal_end = position;
        add_keys(open, piece.entries, piece.count, piece.rules_version);
    }
    free(piece.entries);
    open->must_flush = open->keys.count > 0;
    return result;
}

enum store_result open_batch_recover(struct store *store)
{
    struct buffer file = {0};
    int64_t last_row;
    enum store_result result = STORE_OK;
    if (store->path && !file_read(store->open_batch.path, MOST_FILE_BYTES, &file) && errno != ENOENT)
        result = query_fail(store, STORE_FAILED, strerror(errno));
    /* A new database has no journal, and these keys are not its own. */
    else if (file.size > 0 && query_number(store, "SELECT max(position) FROM journal", NULL, &last_row) == STORE_OK)
        result = take_pieces(store, buffer_bytes(&file), last_row);
    buffer_free(&file);
    return result;
}

/* Leaves the cause of a failure in errno. */
static bool write_piece(struct open_batch *batch, int64_t position, struct buffer *encoded)
{
    if (batch->file < 0)
        batch->file = open(batch->path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (batch->file < 0)
        return false;
    struct piece_header header = {little_endian_64((uint64_t)position), little_endian_32(BATCH_FORMAT),
                                  little_endian_32((uint32_t)encoded->size)};
    uv_buf_t parts[] = {{(char *)&header, sizeof header}, {encoded->data, encoded->size}};
    int written = uv_fs_write(NULL, &(uv_fs_t){0}, batch->file, parts, 2, batch->file_end, NULL);
    errno = written < 0 ? -written : ENOSPC;
    if (written != (int)(sizeof header + encoded->size))
        return false;
    batch->file_end += written;
    return true;
}

enum store_result open_batch_add(struct store *store, const struct journal_entry *entries, size_t count,
                                 int rules_version)
{
    struct open_batch *open = &store->open_batch;
    if (open->must_flush || open->keys.count + count > MOST_KEYS || open->keys.rules_version != rules_version) {
        enum store_result result = store_flush_keys(store);
        if (result != STORE_OK)
            return result;
    }
    batch_encode(entries, count, rules_version, &store->encoded);
    if (store->path && !write_piece(open, store->journal_end, &store->encoded))
        return query_fail(store, STORE_FAILED, query_explain_code(SQLITE_IOERR));
    add_keys(open, entries, count, rules_version);
    return STORE_OK;
}

enum store_result store_flush_keys(struct store *store)
{
    struct open_batch *open = &store->open_batch;
    if (open->keys.count == 0)
        return STORE_OK;
    batch_encode(open->keys.entries, open->keys.count, open->keys.rules_version, &store->encoded);
    enum store_result result = query_run(store, "INSERT INTO journal (position, format, batch) VALUES (?, ?, ?)",
                                         WITH(sql_number(store->journal_end), sql_number(BATCH_FORMAT),
                                              sql_blob(store->encoded.data, store->encoded.size)));
    open->must_flush = result != STORE_OK;
    if (result != STORE_OK)
        return result;
    open->keys.count = 0;
    open->file_end = 0;
    if (++store->journal_end % ROWS_BETWEEN_DELETES == 0)
        journal_delete_trimmed(store, 2 * ROWS_BETWEEN_DELETES);
    return STORE_OK;
}

void open_batch_free(struct store *store)
{
    struct open_batch *open = &store->open_batch;
    if (open->file >= 0)
        close(open->file);
    if (open->path && store->has_started && open->keys.count == 0)
        unlink(open->path);
    free(open->keys.entries);
    free(open->path);
}
