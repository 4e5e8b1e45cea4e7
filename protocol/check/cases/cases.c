#include "protocol/check/cases/cases.h"

/* Any case can run alone. In this order they need the fewest games, and those that upset the server come last. */
static struct check_case **const groups[] = {
    &hello_cases, &stream_cases, &value_cases, &account_cases,    &play_cases,   &key_cases,   &fact_cases,
    &watch_cases, &list_cases,   &party_cases, &tournament_cases, &ending_cases, &given_cases, NULL,
};

/* By line, since constructors run in no set order. */
void case_add(struct check_case **group, struct check_case *check)
{
    while (*group && (*group)->line < check->line)
        group = &(*group)->next;
    check->next = *group;
    *group = check;
}

const struct check_case *case_at(size_t index)
{
    for (size_t i = 0; groups[i]; i++)
        for (const struct check_case *check = *groups[i]; check; check = check->next)
            if (index-- == 0)
                return check;
    return NULL;
}
