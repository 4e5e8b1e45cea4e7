/* The client as sshd's ForceCommand. The command line is the host's; the visitor gets to add only a few safe words. */
#pragma once

#include "client/command/options.h"

#define GATEWAY_WORDS "play, lobby, watch NAME, replay GAME, list, scores, ascii, utf8, help"

/* Completes the options from what sshd put in the environment. */
bool gateway_admit(struct options *options, struct problem *problem);
