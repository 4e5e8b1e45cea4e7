/* What a hero's Screen says of the rest of the party. */
#pragma once

#include "common/screen/screen.h"
#include "game/model/party.h"

/* In one word: "fallen", "left", "away", "stairs", "standing-by", "waiting", "awaited", or "" for one who is free. */
const char *friends_state(const struct hero *hero);
/* The same for the status line, where it names who is awaited. */
void friends_add_to_status(const struct game *game, const struct hero *hero, struct status *status);
void friends_draw(const struct game *game, const struct hero *hero, struct screen *screen);
/* Adds a line to choose from for each of those friends: "2) Bea". */
void friends_list(const struct game *game, seat_set set, struct panel *panel);
/* Those to whom the order's item can be given. The caller owns it. */
struct panel *friends_panel(const struct game *game, const struct hero *hero);
/* Adds how each hero fared to the last screen. */
void friends_add_results(const struct game *game, struct panel *panel);
