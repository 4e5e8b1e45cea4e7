#include "host/watch/access.h"

#include "host/clock.h"
#include "host/host.h"
#include "store/scores.h"

bool access_is_secret(const struct game_record *record)
{
    return record->day != 0 && record->day >= clock_today();
}

bool access_has_finished_daily(const struct connection *connection, int day)
{
    enum daily_try try;
    return connection->account &&
           store_daily_try(connection->host->store, connection->account, day, &try) == STORE_OK && try == DAILY_OVER;
}

bool access_allows(const struct connection *connection, const struct game_record *record, struct refusal *refusal)
{
    if (connection->account == record->account)
        return true;
    if (record->progress.closed && !record->outcome)
        return refuse(refusal, ERROR_DENIED, "%s's game is closed to spectators.", record->name);
    if (access_is_secret(record) && !access_has_finished_daily(connection, record->day))
        return refuse(refusal, ERROR_DENIED, "%s's game is today's daily: finish your own try to see it.",
                      record->name);
    return true;
}
