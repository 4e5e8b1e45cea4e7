#include "host/session/news.h"

#include "store/news.h"

static void tell(const struct session *session, const char *text, bool is_ending)
{
    const struct game_record *record = &session->record;
    if (record->wizard || record->progress.closed)
        return;
    struct news news = {
        .time = clock_now(),
        .step = session->screen.step,
        .depth = session->screen.facts.vitals.depth,
        .is_ending = is_ending,
        .record.id = record->id,
    };
    text_copy(news.text, sizeof news.text, bytes_of(text));
    store_news_add(session->all->env->store, &news);
}

void news_tell_milestone(const struct session *session, const char *milestone)
{
    tell(session, milestone, false);
}

void news_tell_ending(const struct session *session)
{
    if (session->record.outcome != OUTCOME_QUIT)
        tell(session, session->record.cause, true);
}
