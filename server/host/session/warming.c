#include "host/session/warming.h"

#include "common/memory.h"

/* As far from the hero as a lamp is likely to change the map. */
enum { FOCUS_RADIUS = 4 };

static void warm_session(const struct session *session)
{
    memory_warm(session, offsetof(struct session, screen.status));
    memory_warm(&session->screen.ending, 1);
    memory_warm(&session->screen.facts, sizeof session->screen.facts);
}

static void warm_buffers(const struct session *session)
{
    const struct fact_rows *choices = &session->screen.facts.lists[FACT_CHOICES];
    const struct buffer *recording = &session->recorder.open.data.bytes;
    memory_warm(session->unsent.data, session->unsent.data ? 1 : 0);
    if (recording->data)
        memory_warm(recording->data + recording->size, 1);
    memory_warm(choices->rows, (size_t)choices->count * sizeof(struct choice));
}

void session_warm(const struct session *session, int round)
{
    if (round == 0) {
        warm_session(session);
        return;
    }
    if (round == 1) {
        memory_warm(session->party, offsetof(struct party, dungeon));
        warm_buffers(session);
    }
    if (round <= 2)
        display_map_warm(&session->screen.map, session->screen.focus, FOCUS_RADIUS, round - 1);
    if (session->game)
        game_warm(session->game, round - 1);
}
