/* Panels on the wire, which frames and overlays both carry. */
#pragma once

#include "common/screen/panel.h"
#include "protocol/value.h"

/* NULL is nil. */
void panel_encode(struct buffer *out, const struct panel *panel);
/* NULL for what is not a panel. Its text is made plain. */
struct panel *panel_decode(const msgpack_object *value);

/* Drops the attributes of later servers. */
bool style_decode(const msgpack_object *value, int *out);
