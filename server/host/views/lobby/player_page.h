/* A player's page, as a panel over the lobby. */
#pragma once

#include "host/views/lobby/visitor.h"

/* Asks whose, with that of the selected row, or else the visitor's own, as the answer to a bare Enter. */
void player_page_ask(struct visitor *visitor);
/* Takes a key while it asks or is open. */
void player_page_press(struct visitor *visitor, struct chord chord);
/* NULL while it only asks. */
const struct choices *player_page_choices(const struct visitor *visitor);
void player_page_close(struct visitor *visitor);
