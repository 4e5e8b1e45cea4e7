/* All that there is to show: the server's Screen and overlay, and the little that the client adds to them.
 * Times are in milliseconds, on any one clock. */
#pragma once

#include "client/draw/camera.h"
#include "client/draw/panel_box.h"
#include "client/settings.h"
#include "common/screen/overlay.h"
#include "protocol/frame.h"

#define NEVER UINT64_MAX

struct animation {
    struct trail_mark *marks;
    size_t length; /* 0 when nothing moves. */
    uint64_t start;
};

/* Zeroed is blank and ready. */
struct scene {
    struct screen screen;
    struct view view;
    struct overlay overlay;

    /* The client's own, over both of the server's. The two pointers are borrowed, and NULL when closed. */
    const struct panel *own_panel;
    const char *own_prompt;
    struct problem alert; /* Takes the notice's row unless it is empty. */
    struct settings settings;

    /* Frames can come faster than they are drawn, and then several steps' messages are news at once. */
    int news_count;
    bool news_drawn;
    uint32_t news_step; /* The step at which the player could first read them. */
    /* In a party friends' keys take steps too, so there messages grow old by the player's own. */
    uint32_t pressed_step;
    int keys_since_news;

    uint32_t drawn_step;
    struct point hero; /* The focus, when it was last no cursor. */
    struct camera camera;
    struct scroll scroll;
    struct animation trail;
    uint64_t chat_times[OVERLAY_CHAT_LINES]; /* When each line came, at its number modulo the size. */
};

bool scene_apply_frame(struct scene *scene, const struct message *message, uint64_t now, struct problem *problem);
bool scene_apply_overlay(struct scene *scene, const struct message *message, uint64_t now, struct problem *problem);
/* Adds a line of the client's own to the chat. */
void scene_announce(struct scene *scene, const char *text, uint64_t now);
void scene_note_key(struct scene *scene);
void scene_free(struct scene *scene);

/* Messages of this step or a later one are shown as new. */
uint32_t scene_first_new_step(const struct scene *scene);
/* In the player's keys. */
uint32_t scene_age_of_news(const struct scene *scene);

/* The topmost of each; NULL if none is open. */
const char *scene_prompt(const struct scene *scene);
const struct panel *scene_panel(const struct scene *scene);
/* The keys that mean something to this viewer. A game's own are its player's alone. */
const struct fact_rows *scene_choices(const struct scene *scene);

/* The click on that cell of the map; NO_CLICK where the server may not take one. */
struct chord scene_click_at(const struct scene *scene, struct point on_map);
/* Whether the focus is a cursor that the player moves about the map. */
bool scene_is_aiming(const struct scene *scene);
bool scene_health_is_low(const struct scene *scene);

/* Whether that key would be a command or a direction in the user's game, and no text, letter of a list or answer. */
bool scene_rebinds(const struct scene *scene, struct chord pressed);
/* The key to press now, to have `sent` sent. */
struct chord scene_key_for(const struct scene *scene, struct chord sent);

/* When the overlay's line with this index came. */
uint64_t scene_chat_time(const struct scene *scene, int index);
