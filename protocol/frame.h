/* Frames: a Screen's changes on the wire. */
#pragma once

#include "common/screen/screen.h"
#include "protocol/message.h"

/* All of the Screen. */
void frame_encode_keyframe(struct buffer *out, const struct screen *screen, const struct view *view);
/* What has changed since the Screen was settled: a delta, or a keyframe if it was reset. */
void frame_encode_changes(struct buffer *out, const struct screen *screen, const struct view *view);
/* The same delta for a recording: its step and focus count from those of the frame before, and the places of its cells
 * and its trail from its own focus. Not for a Screen that was reset. */
void frame_encode_relative(struct buffer *out, const struct screen *screen, uint32_t step_before,
                           struct point focus_before);

/* Applies a frame, making its text plain. The Screen's marks then tell what changed, and it holds the trail, until the
 * caller settles it. A keyframe also sets `view`. A wrong frame gives false, maybe after part of it was applied. */
bool frame_apply(const struct message *message, struct screen *screen, struct view *view, struct problem *problem);
