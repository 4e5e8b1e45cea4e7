/* A panel and its choices, made together so that a click on a line is the key that the line shows. */
#pragma once

#include "common/screen/facts.h"
#include "common/screen/panel.h"

enum { STYLE_KEY = COLOUR_YELLOW | STYLE_BOLD, STYLE_ASIDE = COLOUR_DARK_GREY };

/* Zeroed is empty. With no panel it only gathers choices. */
struct menu {
    struct panel *panel;
    struct choices choices;
};

/* A choice with a line of its own. */
void menu_add(struct menu *menu, uint32_t key, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* A choice with none. */
void menu_allow(struct menu *menu, uint32_t key, const char *label);

/* A list of these ends with a key of 0. */
struct menu_item {
    uint32_t key;
    const char *label;
};
/* The keys of a view. With a title they are also a panel, which Escape closes. */
void menu_of_keys(struct menu *menu, const char *title, const struct menu_item *items);

/* As a user would look for it on the keyboard. */
void key_name(uint32_t key, char out[CHORD_TEXT_SIZE]);

/* A list of these ends with a NULL `keys`. */
struct key_help {
    const char *keys, *what;
};
struct panel *key_help_panel(const char *title, const struct key_help *help);
