/* A finished game's summary and last map, which take the lobby's Screen for a while. */
#pragma once

#include "host/views/lobby/visitor.h"

/* For the selected row. What the scores know of a game is shown even if its recording is gone or still secret. */
void finished_game_open(struct visitor *visitor);
void finished_game_close(struct visitor *visitor);
void finished_game_press(struct visitor *visitor, struct chord chord);

/* Opens the replay of the selected row, whether or not its summary is open. */
void finished_game_replay(struct visitor *visitor);
