#include "client/draw/party_line.h"

enum { LEAST_NAME_WIDTH = 4 };

int party_line_health_colour(int part, int whole)
{
    int64_t thirds = 3 * (int64_t)part / int_max(whole, 1);
    return thirds < 1 ? COLOUR_BRIGHT_RED : thirds < 2 ? COLOUR_YELLOW : COLOUR_BRIGHT_GREEN;
}

static bool is_awaited(const struct friend_fact *friend)
{
    return strcmp(friend->state, "awaited") == 0;
}

int party_line_state_style(const struct friend_fact *friend)
{
    if (is_awaited(friend))
        return COLOUR_YELLOW | STYLE_REVERSE;
    return friend->hp <= 0 ? COLOUR_BRIGHT_RED : STYLE_TEXT;
}

static void add_friend(struct strip *line, const struct friend_fact *friend, int name_width, bool with_state)
{
    char health[32];
    text_format(health, sizeof health, " %d/%d", friend->hp, friend->max_hp);
    strip_add(line, 0, line->width ? "  " : "");
    strip_add_glyph(line, friend->glyph);
    int end = line->width + 1 + name_width;
    strip_add(line, 0, " ");
    strip_add(line, glyph_style(friend->glyph), friend->name);
    strip_shorten(line, end);
    strip_add(line, party_line_health_colour(friend->hp, friend->max_hp), health);
    if (!*friend->state || !(with_state || is_awaited(friend)))
        return;
    strip_add(line, 0, " ");
    strip_add(line, party_line_state_style(friend), friend->state);
}

struct strip party_line(const struct fact_rows *friends, int width, enum charset charset)
{
    for (int name_width = NAME_SIZE;; name_width--) {
        struct strip line = {charset};
        bool with_states = name_width >= LEAST_NAME_WIDTH;
        for (int i = 0; i < friends->count; i++)
            add_friend(&line, &friends->friends[i], int_max(name_width, LEAST_NAME_WIDTH), with_states);
        if (line.width <= width || !with_states) {
            strip_shorten(&line, width);
            return line;
        }
        strip_free(&line);
    }
}
