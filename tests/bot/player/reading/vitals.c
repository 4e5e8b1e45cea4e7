#include "tests/bot/player/reading/vitals.h"

#include "common/memory.h"

static const struct {
    const char *word;
    unsigned states;
} conditions[] = {
    {"Hungry", STATE_HUNGRY},
    {"Weak", STATE_HUNGRY | STATE_WEAK},
    {"Starving", STATE_HUNGRY | STATE_WEAK},
    {"Held", STATE_HELD},
    {"Stuck", STATE_HELD},
    {"Confused", STATE_CONFUSED},
    {"Blind", STATE_BLIND},
    {"Hallucinating", STATE_HALLUCINATING},
    {"Levitating", STATE_LEVITATING},
    {"Hulk", STATE_HULK},
    {"Amulet", STATE_AMULET},
};

/* "7/12", or "7" for 7 out of 7. */
struct fraction {
    int part, whole;
};

static struct fraction read_field(const struct status *status, const char *label)
{
    char *rest;
    int part = (int)strtol(status_value(status, label), &rest, 10);
    return (struct fraction){part, *rest == '/' ? (int)strtol(rest + 1, NULL, 10) : part};
}

void vitals_read(struct readings *vitals, const struct status *status)
{
    struct fraction health = read_field(status, "Hp"), strength = read_field(status, "Str");
    *vitals = (struct readings){
        .depth = read_field(status, "Level").part,
        .hit_points = health.part,
        .max_hit_points = health.whole,
        .strength = strength.part,
        .lost_strength = strength.whole - strength.part,
        .armour = read_field(status, "Arm").part,
        .level = read_field(status, "Exp").part,
    };
    for (const struct status_field *field = status->fields; field < status->fields + status->count; field++)
        for (size_t i = 0; !field->label[0] && i < COUNT_OF(conditions); i++)
            if (strcmp(field->value, conditions[i].word) == 0)
                vitals->states |= conditions[i].states;
}
