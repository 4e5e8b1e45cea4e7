/* A Screen's facts on the wire: the parts `vitals`, `nearby`, `pack` and `choices` of a frame. */
#pragma once

#include "common/screen/screen.h"
#include "protocol/put.h"
#include "protocol/value.h"

/* Adds to a frame's fields all the facts that the Screen has, or else those that have changed. */
void facts_encode(struct container *fields, const struct screen *screen, bool all);
/* Returns the name of a part that is wrong, or NULL. */
const char *facts_apply(const msgpack_object *fields, struct screen *screen);

/* One list by itself. Rows past FACT_MOST_ROWS are passed over. */
void fact_rows_encode(struct buffer *out, enum fact_list which, const struct fact_rows *list);
bool fact_rows_decode(const msgpack_object *value, enum fact_list which, struct fact_rows *list);
