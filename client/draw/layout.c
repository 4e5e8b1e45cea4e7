#include "client/draw/layout.h"

/* The map gets a row before the status line does, and that before the messages. */
enum { HEIGHT_FOR_STATUS = 2, HEIGHT_FOR_MESSAGES = 3, HEIGHT_FOR_NOTICE = 4 };

struct layout layout_plan(struct rect terminal, struct rect map)
{
    int status_rows = terminal.height >= HEIGHT_FOR_STATUS, message_rows = terminal.height >= HEIGHT_FOR_MESSAGES;
    int map_rows = int_min(map.height, terminal.height - status_rows - message_rows);
    int spare = terminal.height - status_rows - message_rows - map_rows;
    int below = (spare + 1) / 2, chat_rows = int_max(0, below - 1);
    message_rows += spare - below;

    /* Text lines up with the left edge of a centred map. */
    int left = int_max(0, (terminal.width - map.width) / 2), width = terminal.width - left;
    int status_y = terminal.height - status_rows;
    return (struct layout){
        .messages = {left, 0, width, message_rows},
        .map = {0, message_rows, terminal.width, map_rows},
        .chat = {left, message_rows + map_rows, width, chat_rows},
        .notice = {left, status_y - 1, width, terminal.height >= HEIGHT_FOR_NOTICE},
        .status = {left, status_y, width, status_rows},
    };
}
