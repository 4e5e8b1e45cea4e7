#include "common/screen/overlay.h"

#include <stdlib.h>

#include "common/memory.h"

const char *const ask_names[ASK_COUNT] = {"", "login", "register", "password"};

void overlay_add_chat(struct overlay *overlay, const char *name, const char *text)
{
    if (overlay->chat_count == OVERLAY_CHAT_LINES) {
        free(overlay->chat[0].text);
        memmove(overlay->chat, overlay->chat + 1, (size_t)--overlay->chat_count * sizeof *overlay->chat);
    }
    struct chat_line *line = &overlay->chat[overlay->chat_count++];
    text_copy(line->name, sizeof line->name, bytes_of(name));
    line->text = memory_copy_text(text);
    overlay->chat_total++;
}

void overlay_free(struct overlay *overlay)
{
    for (int i = 0; i < overlay->chat_count; i++)
        free(overlay->chat[i].text);
    free(overlay->notice);
    free(overlay->prompt);
    free(overlay->party);
    panel_free(overlay->panel);
    free(overlay->choices.rows);
    *overlay = (struct overlay){0};
}
