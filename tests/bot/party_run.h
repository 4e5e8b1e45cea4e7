/* One game, played to its end by a party of bots who think at different speeds, on a clock that is only counted. */
#pragma once

#include "tests/bot/bot_run.h"

/* The setup's `paces` say how many they are. `run` gets the first hero's summary and Screen. */
void party_run_play(struct bot_run *run, const struct bot_run_setup *setup);
