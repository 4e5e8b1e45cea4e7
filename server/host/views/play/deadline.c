#include "host/views/play/deadline.h"

#include "host/env/tournaments/tournaments.h"

void deadline_remind(struct live_room *room)
{
    static const int64_t marks[] = {HOUR, 10 * MINUTE, 2 * MINUTE, 0};
    const struct game_record *record = &room->session.record;
    if (!record->tournament || room->session.screen.ending.outcome)
        return;
    int64_t left = record->closes - clock_now();
    int due = 0;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        due += left <= marks[i];
    const char *what = tournament_is_daily(record->tournament) ? "daily" : "tournament";
    if (due > room->reminders && left > 0)
        send_announcement(room->player, "The %s closes in %d min. To be ranked, finish or quit (Q) by then.", what,
                          (int)((left + MINUTE - 1) / MINUTE));
    else if (due > room->reminders)
        send_announcement(room->player, "The %s has closed. You can play on, but this game is not ranked.", what);
    room->reminders = due;
}
