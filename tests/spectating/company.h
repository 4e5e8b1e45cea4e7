/* What the tests of the lobby, spectators, replays and exports share. */
#pragma once

#include "tests/host/playing.h"

#define LOBBY (&(struct request){.type = REQUEST_LOBBY})
#define WATCH(player) REQUEST(WATCH, .watch.name = bytes_of(player))
#define REPLAY(number) REQUEST(REPLAY, .replay.game = number_of((uint64_t)(number)))
#define EXPORT(number, kind, at)                                                                                       \
    REQUEST(EXPORT,                                                                                                    \
            .export = {.game = number_of((uint64_t)(number)), .format = bytes_of(kind), .offset = number_of(at)})

/* Keys after which a wizard survives whatever adventure_keys does. */
#define MIGHT "<ctrl-h><ctrl-e><ctrl-e><ctrl-e><ctrl-e><ctrl-e><ctrl-e><ctrl-e><ctrl-e><ctrl-e><ctrl-e><ctrl-e><ctrl-e>"
/* So many of a wizard's commands: steps, runs, panels, prompts and other levels. */
const char *adventure_keys(struct rng *rng, int count);

struct peer *in_lobby(struct peer *peer);
struct peer *watching_as(const char *address, const char *name, const char *player);

/* Each is "" for none, and lasts until the test ends. */
const char *notice_of(const struct peer *peer);
const char *prompt_of(const struct peer *peer);
const char *panel_of(const struct peer *peer);
/* A line each, as "<name> text". */
const char *chat_of(const struct peer *peer);
/* A line each, as "key label". */
const char *choices_of(const struct fact_rows *choices);
/* The map's row that has the focus. */
const char *focused_row(const struct peer *peer);

/* Each reads until it is so. */
void await_text(struct peer *peer, const char *part);
void await_notice(struct peer *peer, const char *part);
void await_view(struct peer *peer, enum view_kind kind, const char *name);

/* A player's Screen at every step. It is freed when the test ends. */
struct history {
    struct screen *screens;
    uint32_t count;
};
struct history *history_new(const struct peer *player);
/* Presses keys, and keeps the Screen of each frame. */
void history_press(struct history *history, struct peer *player, const char *keys);

/* All the pieces of an export, which last until the test ends, with a NUL after them. */
struct bytes fetch_export(struct peer *peer, int64_t game, const char *format);
