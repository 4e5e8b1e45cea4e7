/* Questions that the client asks by itself, in a box on the terminal. Escape gives TROUBLE_CANCELLED. */
#pragma once

#include "client/client.h"

enum { ANSWER_SIZE = 1025 };

enum answer_kind { ANSWER_SHOWN, ANSWER_HIDDEN };

/* `answer` holds a suggestion, or nothing. Typing replaces it, and Backspace edits it. The dialog frees the panel. */
bool dialog_ask(struct client *client, struct panel *panel, const char *label, enum answer_kind kind,
                char answer[ANSWER_SIZE]);

/* A panel with a line of explanation, and under it what was wrong with the last answer, unless that is empty. */
struct panel *dialog_panel(const char *title, const char *explanation, const char *complaint);
