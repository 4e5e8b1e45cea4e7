#include "client/draw/status_line.h"

#define VITAL_LABEL "Hp"

static struct strip spell_out(const struct status *status, bool tight, enum charset charset)
{
    struct strip strip = {charset};
    for (int i = 0; i < status->count; i++) {
        const struct status_field *field = &status->fields[i];
        if (i > 0)
            strip_add(&strip, 0, tight ? " " : "  ");
        if (*field->label) {
            strip_add(&strip, STYLE_TEXT, field->label);
            strip_add(&strip, STYLE_TEXT, tight ? ":" : ": ");
        }
        strip_add(&strip, field->style, field->value);
    }
    return strip;
}

static int importance(const struct status_field *field)
{
    return strcmp(field->label, VITAL_LABEL) == 0 ? 2 : !*field->label;
}

static void drop_least_important(struct status *status)
{
    int least = 0;
    for (int i = 1; i < status->count; i++)
        if (importance(&status->fields[i]) <= importance(&status->fields[least]))
            least = i;
    status->count--;
    memmove(status->fields + least, status->fields + least + 1,
            (size_t)(status->count - least) * sizeof *status->fields);
}

struct strip status_line(const struct status *status, int width, enum charset charset)
{
    struct status shown = *status;
    for (bool tight = false;; tight = true) {
        struct strip strip = spell_out(&shown, tight, charset);
        if (strip.width <= width || (shown.count == 1 && !*shown.fields[0].label))
            return strip;
        strip_free(&strip);
        if (tight && shown.count > 1)
            drop_least_important(&shown);
        else if (tight)
            *shown.fields[0].label = '\0';
    }
}
