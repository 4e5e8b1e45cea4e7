/* What a visitor's keys do. */
#pragma once

#include "host/lobby/visitor.h"

/* False if the key took the connection out of the lobby, and then the visitor has been freed. */
bool keys_press(struct visitor *visitor, struct chord chord);
