/* A server that a test plays by hand, on a loopback port: for what a real one never does, or not on cue. */
#pragma once

#include "protocol/frame.h"
#include "protocol/overlay_codec.h"
#include "protocol/reply.h"
#include "protocol/request.h"
#include "tests/terminal/tty.h"

struct stage {
    const char *address;
    int listener, socket;
    struct inbox inbox;
    struct unpacker *unpacker;
    struct request request; /* The last one read; its text lasts until the next. */
    struct buffer out;      /* To encode into, for stage_flush. */
    struct screen screen;
    struct view view;
};

/* Its Screen is a room with the hero in it. It is freed when the test ends. */
struct stage *stage_new(void);
/* Drops any connection that it had. */
void stage_accept(struct stage *stage);
void stage_drop(struct stage *stage);

/* Fails the test if the next request is of another type. */
const struct request *stage_expect(struct stage *stage, enum message_type type);
void stage_expect_key(struct stage *stage, const char *chord);

void stage_flush(struct stage *stage);
/* Answers the last request; `field`, unless NULL, is one with text in it. */
void stage_ok(struct stage *stage, const char *field, const char *text);
void stage_refuse(struct stage *stage, enum error_code code, const char *text);
void stage_bye(struct stage *stage, enum bye_code code, const char *text);
/* Sends what has changed in the Screen. */
void stage_show(struct stage *stage);
void stage_overlay(struct stage *stage, const struct overlay_change *change);

/* Accepts a client and answers its hello, with this `auth`. */
void stage_greet(struct stage *stage, const char *auth);
/* The same with no passwords, and answers its login. */
void stage_admit(struct stage *stage);
/* Sends a keyframe. */
void stage_change_view(struct stage *stage, enum view_kind kind);
/* Answers a request for a view, and sends its keyframe. */
void stage_open(struct stage *stage, enum message_type request, enum view_kind kind);
/* Takes a client that was started with --play as far as the game on its terminal. */
void stage_play(struct stage *stage, struct tty *tty);

/* An 80x25 Screen with one room, the hero in it, and a status line. */
void sample_screen(struct screen *screen);
/* Gives it vitals, a mace in use, a hobgoblin, the stairs, and the choices Explore and Fight. */
void sample_facts(struct screen *screen);
void sample_move_hero(struct screen *screen, struct point to);

/* Runs the client with no terminal, in an ASCII locale, with an empty data folder, as USER=tester. */
#define CLIENT_ARGS(...) ARGS(test_format("XDG_DATA_HOME=%s", test_folder()), "LC_ALL=C", "USER=tester", __VA_ARGS__)

/* It printed nothing but one line of error, with this in it. */
void assert_one_error(struct run_result result, int status, const char *part);
struct run_result finish(struct process *process);
