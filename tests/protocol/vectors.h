/* protocol/vectors.json, and our own values in its forms. All that these return lasts until the test ends. */
#pragma once

#include <jansson.h>

#include "common/screen/overlay.h"
#include "common/screen/screen.h"

json_t *vectors_load(void);
json_t *vectors_parse(const char *json);
/* A field that must be there. */
const char *vectors_text(const json_t *object, const char *name);
struct bytes vectors_bytes(const json_t *step);

json_t *vectors_describe_screen(const struct screen *screen, const struct view *view);
json_t *vectors_describe_overlay(const struct overlay *overlay);
