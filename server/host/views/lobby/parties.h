/* The lobby's panel for playing with friends: one's parties, starting another, and joining one by its code. It is in
 * the overlay, since the codes are the visitor's secrets. */
#pragma once

#include "host/views/lobby/visitor.h"

/* For a visitor who is logged in. */
void parties_open(struct visitor *visitor);
void parties_close(struct visitor *visitor);

/* These need it open. `trouble` may be NULL. */
void parties_show(struct visitor *visitor, const char *trouble);
void parties_press(struct visitor *visitor, struct chord chord);
