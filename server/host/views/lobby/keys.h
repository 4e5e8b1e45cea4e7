/* What a visitor's keys do. */
#pragma once

#include "host/views/lobby/visitor.h"

void keys_press(struct visitor *visitor, struct chord chord);
