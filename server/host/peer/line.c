#include "host/peer/line.h"

#include "common/utf8.h"

static bool is_control_key(struct chord chord, uint32_t key)
{
    return chord_equal(chord, (struct chord){key, MOD_CTRL});
}

static void take_back_word(struct buffer *text)
{
    while (text->size > 0 && text->data[text->size - 1] == ' ')
        text->size--;
    while (text->size > 0 && text->data[text->size - 1] != ' ')
        text->size--;
}

enum line_event line_press(struct line *line, struct chord chord)
{
    struct buffer *text = &line->text;
    if (chord_is(chord, CHORD_ENTER))
        return LINE_ENTERED;
    if (chord_is(chord, CHORD_ESCAPE)) {
        line_close(line);
        return LINE_CANCELLED;
    }
    if (chord_is(chord, CHORD_BACKSPACE) || is_control_key(chord, 'h'))
        text->size = text->size > 0 ? utf8_size_less_one(buffer_bytes(text)) : 0;
    else if (is_control_key(chord, 'w'))
        take_back_word(text);
    else if (is_control_key(chord, 'u'))
        text->size = 0;
    else if (chord_is_character(chord) && utf8_length(buffer_bytes(text)) < LINE_MOST_CHARACTERS)
        utf8_add(text, chord.key);
    return LINE_EDITED;
}

struct bytes line_trimmed(const struct line *line)
{
    struct bytes text = buffer_bytes(&line->text);
    while (text.size > 0 && text.data[0] == ' ')
        text = bytes_after(text, 1);
    while (text.size > 0 && text.data[text.size - 1] == ' ')
        text.size--;
    return text;
}

void line_close(struct line *line)
{
    buffer_free(&line->text);
    line->is_open = false;
}
