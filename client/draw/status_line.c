#include "client/draw/status_line.h"

#define VITAL_LABEL "Hp"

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

/* In words too, for those who see no colour. It is the first of the conditions, and so the last to go. */
static void add_warning(struct status *status)
{
    int at = 0;
    while (at < status->count && *status->fields[at].label)
        at++;
    status->count = int_min(status->count + 1, STATUS_MAX_FIELDS);
    at = int_min(at, status->count - 1);
    memmove(status->fields + at + 1, status->fields + at, (size_t)(status->count - 1 - at) * sizeof *status->fields);
    status->fields[at] = (struct status_field){.value = "LOW HEALTH"};
}

struct strip status_line(const struct status *status, bool health_is_low, int width, enum charset charset)
{
    struct status shown = *status;
    if (health_is_low)
        add_warning(&shown);
    for (bool tight = false;; tight = true) {
        struct panel *spelt = layout_status(&shown, tight);
        struct strip strip = strip_of_line(spelt->lines, charset);
        panel_free(spelt);
        if (strip.width <= width || (shown.count == 1 && !*shown.fields[0].label))
            return strip;
        strip_free(&strip);
        if (tight && shown.count > 1)
            drop_least_important(&shown);
        else if (tight)
            *shown.fields[0].label = '\0';
    }
}
