#include "store/internal/compression.h"

#include <stdlib.h>

#include "store/internal/query.h"

/* A context takes hundreds of kilobytes, so all games share one. */
void compression_start(struct store *store)
{
    store->compressor = ZSTD_createCCtx();
    store->decompressor = ZSTD_createDCtx();
    if (!store->compressor || !store->decompressor)
        abort(); /* As memory_alloc would. */
    ZSTD_CCtx_setParameter(store->compressor, ZSTD_c_checksumFlag, 1);
}

void compression_stop(struct store *store)
{
    ZSTD_freeCCtx(store->compressor);
    ZSTD_freeDCtx(store->decompressor);
}

enum store_result compression_pack(struct store *store, struct bytes raw, size_t most_bytes, enum zstd_level level)
{
    if (raw.size > most_bytes)
        return query_fail(store, STORE_FAILED, "there is too much to store in one piece");
    ZSTD_CCtx_setParameter(store->compressor, ZSTD_c_compressionLevel, level);
    size_t room = ZSTD_compressBound(raw.size);
    store->encoded.size = 0;
    size_t size = ZSTD_compress2(store->compressor, buffer_reserve(&store->encoded, room), room, raw.data, raw.size);
    if (ZSTD_isError(size))
        return query_fail(store, STORE_FAILED, ZSTD_getErrorName(size));
    store->encoded.size = size;
    return STORE_OK;
}

bool compression_unpack(struct store *store, struct bytes blob, size_t most_bytes, struct buffer *out)
{
    out->size = 0;
    /* zstd's codes for an unknown size and for a bad header are both huge. */
    unsigned long long size = ZSTD_getFrameContentSize(blob.data, blob.size);
    if (size > most_bytes ||
        ZSTD_decompressDCtx(store->decompressor, buffer_reserve(out, size), size, blob.data, blob.size) != size)
        return false;
    out->size = size;
    return true;
}
