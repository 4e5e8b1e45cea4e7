/* A tournament as people are told of it. */
#pragma once

#include "host/env/clock.h"
#include "host/env/wording.h"
#include "store/tournaments.h"

#define DAILY_NAME "daily"

enum tournament_state { TOURNAMENT_COMING, TOURNAMENT_OPEN, TOURNAMENT_OVER };
enum tournament_state tournament_state(const struct tournament *tournament);

/* "Fri 2027-01-08 17:00 UTC". */
struct date tournament_date(int64_t time);
/* "opens in 3 days", "2 hours left" or "ended 2027-01-10". */
struct wording tournament_timing(const struct tournament *tournament);
/* "The best score in delve wins. 3 tries, on shared seeds." */
struct wording tournament_terms(const struct tournament *tournament);
/* The next: "your one try" or "try 2 of 3". */
struct wording tournament_next_try(const struct tournament *tournament, const struct tournament_entry *entry);
