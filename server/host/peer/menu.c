#include "host/peer/menu.h"

#include "common/text.h"

enum { KEY_WIDTH = 6, LABEL_SIZE = 128 };

void key_name(uint32_t key, char out[CHORD_TEXT_SIZE])
{
    const char *name = key == CHORD_ENTER ? "Enter" : key == CHORD_ESCAPE ? "Esc" : key == ' ' ? "Space" : NULL;
    if (name)
        text_copy(out, CHORD_TEXT_SIZE, bytes_of(name));
    else
        chord_key_format(key, out);
}

void menu_add(struct menu *menu, uint32_t key, const char *format, ...)
{
    char name[CHORD_TEXT_SIZE], label[LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(label, sizeof label, format, arguments);
    va_end(arguments);
    if (menu->panel) {
        key_name(key, name);
        panel_line(menu->panel, STYLE_KEY, "%-*s", KEY_WIDTH, name);
        panel_span(menu->panel, COLOUR_WHITE, "%s", label);
    }
    choices_add(&menu->choices, (struct chord){key}, menu->panel ? (int)menu->panel->line_count : 0, label);
}

void menu_allow(struct menu *menu, uint32_t key, const char *label)
{
    choices_add(&menu->choices, (struct chord){key}, 0, label);
}

void menu_of_keys(struct menu *menu, const char *title, const struct menu_item *items)
{
    *menu = (struct menu){title ? panel_new(title) : NULL};
    for (; items->key; items++)
        menu_add(menu, items->key, "%s", items->label);
    menu_add(menu, title ? CHORD_ESCAPE : '?', "%s", title ? "Close this list" : "Keys");
}

struct panel *key_help_panel(const char *title, const struct key_help *help)
{
    int width = 0;
    for (const struct key_help *each = help; each->keys; each++)
        width = int_max(width, (int)strlen(each->keys) + 2);
    struct panel *panel = panel_new(title);
    for (; help->keys; help++) {
        panel_line(panel, STYLE_KEY, "%-*s", width, help->keys);
        panel_span(panel, STYLE_TEXT, "%s", help->what);
    }
    return panel;
}
