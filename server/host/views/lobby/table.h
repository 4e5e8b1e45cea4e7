/* The rows of the lobby's pages, and the selection among them. */
#pragma once

#include "host/views/lobby/visitor.h"

/* How many rows a screenful has, under this server's banner. */
size_t table_height(const struct visitor *visitor);
/* How many orders, dungeons or days the visitor's page can show. */
int table_variants(const struct visitor *visitor);

/* Fills the table for the visitor's place, which it first brings within the page's rows. */
void table_fill(struct visitor *visitor);
/* Does so if anything may have changed. A selected game stays selected while it is on the screenful. */
void table_refresh(struct visitor *visitor);
/* Selects that row, or the nearest that there is. */
void table_select(struct visitor *visitor, int64_t row);

/* The player of the selected row, or NULL. */
const char *table_selected_name(const struct visitor *visitor);

/* The selected row's index in the table; meaningless if the table is empty. */
static inline size_t table_selected(const struct visitor *visitor)
{
    return visitor->place->row - visitor->table.first;
}

static inline bool page_has_offers(enum lobby_page page)
{
    return page >= PAGE_DUNGEONS;
}

static inline bool page_has_finished_games(enum lobby_page page)
{
    return page != PAGE_LIVE && page != PAGE_FEED && !page_has_offers(page);
}
