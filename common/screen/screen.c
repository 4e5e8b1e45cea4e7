#include "common/screen/screen.h"

#include "common/memory.h"

/* Bounds a client's memory against a server that never ends a step. */
enum { MOST_MESSAGES_OF_A_STEP = 256 };

const char *const view_kind_names[VIEW_KIND_COUNT] = {"", "play", "watch", "replay", "lobby", "plan"};
const char *const outcome_names[OUTCOME_COUNT] = {"", "died", "quit", "won"};

void screen_free(struct screen *screen)
{
    for (int i = 0; i < screen->message_count; i++)
        free(screen->messages[i].text);
    free(screen->messages);
    free(screen->prompt);
    free(screen->trail);
    panel_free(screen->panel);
    facts_free(&screen->facts);
    display_map_free(&screen->map);
    *screen = (struct screen){0};
}

void screen_reset(struct screen *screen, int width, int height)
{
    screen_free(screen);
    display_map_reset(&screen->map, width, height);
    screen->changed_parts = SCREEN_RESET;
}

static bool status_equal(const struct status *a, const struct status *b)
{
    if (a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++) {
        const struct status_field *x = &a->fields[i], *y = &b->fields[i];
        if (x->style != y->style || strcmp(x->value, y->value) != 0 || strcmp(x->label, y->label) != 0)
            return false;
    }
    return true;
}

void screen_set_status(struct screen *screen, const struct status *status)
{
    if (status_equal(&screen->status, status))
        return;
    screen->status.count = status->count;
    memcpy(screen->status.fields, status->fields, (size_t)status->count * sizeof *status->fields);
    screen->changed_parts |= SCREEN_STATUS;
}

void screen_add_message(struct screen *screen, uint32_t step, int style, const char *text)
{
    int dropped = 0, kept = screen->message_count;
    while (kept >= MOST_MESSAGES_OF_A_STEP || (kept >= SCREEN_MESSAGES && screen->messages[dropped].step != step)) {
        free(screen->messages[dropped++].text);
        kept--;
    }
    if (dropped > 0)
        memmove(screen->messages, screen->messages + dropped, (size_t)kept * sizeof *screen->messages);
    else
        screen->messages = memory_grow(screen->messages, (size_t)kept, sizeof *screen->messages);
    screen->messages[kept] = (struct screen_message){memory_copy_text(text), step, style};
    screen->message_count = kept + 1;
    screen->new_messages = int_min(screen->new_messages + 1, screen->message_count);
}

static bool prompt_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

void screen_set_prompt(struct screen *screen, const char *prompt)
{
    if (prompt_equal(screen->prompt, prompt))
        return;
    free(screen->prompt);
    screen->prompt = prompt ? memory_copy_text(prompt) : NULL;
    screen->changed_parts |= SCREEN_PROMPT;
}

void screen_set_panel(struct screen *screen, struct panel *panel)
{
    if (!panel_equal(screen->panel, panel))
        screen->changed_parts |= SCREEN_PANEL;
    panel_free(screen->panel);
    screen->panel = panel;
}

static bool ending_equal(const struct ending *a, const struct ending *b)
{
    return a->outcome == b->outcome && a->score == b->score && strcmp(a->cause, b->cause) == 0 &&
           a->has_seed == b->has_seed && (!a->has_seed || a->seed == b->seed);
}

void screen_set_ending(struct screen *screen, const struct ending *ending)
{
    if (ending_equal(&screen->ending, ending))
        return;
    screen->ending = *ending;
    screen->changed_parts |= SCREEN_ENDING;
}

void screen_set_vitals(struct screen *screen, const struct vitals *vitals)
{
    const char *old = (const char *)&screen->facts.vitals, *new = (const char *)vitals;
    if (memcmp(old, new, sizeof *vitals) == 0)
        return;
    for (int i = 0; i < VITALS_MEMBER_COUNT; i++) {
        const struct fact_member *member = &vitals_members[i];
        screen->changed_vitals |= (unsigned)(memcmp(old + member->offset, new + member->offset, member->size) != 0)
                                  << i;
    }
    screen->facts.vitals = *vitals;
}

void screen_set_facts(struct screen *screen, enum fact_list which, const void *rows, int count)
{
    if (fact_rows_set(&screen->facts.lists[which], which, rows, count))
        screen->changed_parts |= (unsigned)SCREEN_LIST << which;
}

void screen_add_trail(struct screen *screen, struct point at, struct glyph glyph)
{
    screen->trail = memory_grow(screen->trail, screen->trail_length, sizeof *screen->trail);
    screen->trail[screen->trail_length++] = (struct trail_mark){at, glyph};
}

static bool messages_equal(const struct screen_message *a, const struct screen_message *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i].step != b[i].step || a[i].style != b[i].style || strcmp(a[i].text, b[i].text) != 0)
            return false;
    return true;
}

/* Adds the messages of `wanted` that come after those which the two share. */
static void add_later_messages(struct screen *screen, const struct screen *wanted)
{
    int shared = int_min(screen->message_count, wanted->message_count);
    while (shared > 0 && !messages_equal(screen->messages + screen->message_count - shared, wanted->messages, shared))
        shared--;
    for (int i = shared; i < wanted->message_count; i++)
        screen_add_message(screen, wanted->messages[i].step, wanted->messages[i].style, wanted->messages[i].text);
}

/* As far back as a keyframe goes. */
static bool same_messages(const struct screen *a, const struct screen *b)
{
    int count = int_min(a->message_count, SCREEN_MESSAGES);
    return count == int_min(b->message_count, SCREEN_MESSAGES) &&
           (count == 0 ||
            messages_equal(a->messages + a->message_count - count, b->messages + b->message_count - count, count));
}

void screen_become(struct screen *screen, const struct screen *wanted)
{
    const struct display_map *map = &wanted->map;
    add_later_messages(screen, wanted);
    /* A delta can neither resize the map nor take back a message or an ending. */
    if (screen->map.width != map->width || screen->map.height != map->height || !same_messages(screen, wanted) ||
        (screen->ending.outcome && !wanted->ending.outcome)) {
        screen_reset(screen, map->width, map->height);
        add_later_messages(screen, wanted);
    }
    for (struct point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            display_map_put(&screen->map, at, display_map_get(map, at));
    screen->step = wanted->step;
    screen->focus = wanted->focus;
    screen_set_status(screen, &wanted->status);
    screen_set_prompt(screen, wanted->prompt);
    screen_set_panel(screen, panel_copy(wanted->panel));
    screen_set_ending(screen, &wanted->ending);
    screen_set_vitals(screen, &wanted->facts.vitals);
    for (enum fact_list which = 0; which < FACT_LIST_COUNT; which++)
        screen_set_facts(screen, which, wanted->facts.lists[which].rows, wanted->facts.lists[which].count);
}

bool screen_is_marked(const struct screen *screen)
{
    return screen->changed_parts || screen->changed_vitals || screen->new_messages > 0 || screen->trail_length > 0 ||
           display_map_next_changed(&screen->map, &(struct run){0});
}

void screen_settle(struct screen *screen)
{
    display_map_settle(&screen->map);
    screen->changed_parts = screen->changed_vitals = 0;
    screen->new_messages = 0;
    free(screen->trail);
    screen->trail = NULL;
    screen->trail_length = 0;
}

bool screen_equal(const struct screen *a, const struct screen *b)
{
    return a->step == b->step && point_equal(a->focus, b->focus) && display_map_equal(&a->map, &b->map) &&
           status_equal(&a->status, &b->status) && same_messages(a, b) && prompt_equal(a->prompt, b->prompt) &&
           panel_equal(a->panel, b->panel) && ending_equal(&a->ending, &b->ending) && facts_equal(&a->facts, &b->facts);
}

void status_add(struct status *status, const char *label, int style, const char *format, ...)
{
    if (status->count == STATUS_MAX_FIELDS)
        return;
    struct status_field *field = &status->fields[status->count++];
    text_copy(field->label, sizeof field->label, bytes_of(label));
    field->style = (uint16_t)style;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(field->value, sizeof field->value, format, arguments);
    va_end(arguments);
}

const char *status_value(const struct status *status, const char *label)
{
    for (int i = 0; i < status->count; i++)
        if (strcmp(status->fields[i].label, label) == 0)
            return status->fields[i].value;
    return NULL;
}
