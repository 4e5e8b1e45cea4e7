/* The lobby's score tables and standings, and the pages on which a table or a tournament is chosen. */
#pragma once

#include "host/views/lobby/text_writer.h"
#include "host/views/lobby/visitor.h"

enum { KEY_TABLES = 'a', KEY_TOURNAMENTS = 'e' };

/* Each fills the rows of the visitor's table. */
enum store_result ranked_pages_read_scores(struct visitor *visitor, struct store_page page);
enum store_result ranked_pages_read_tables(struct visitor *visitor, struct store_page page);
enum store_result ranked_pages_read_tournaments(struct visitor *visitor, struct store_page page);

void ranked_pages_find_featured(struct visitor *visitor);
/* The one that is selected, or whose standings are shown; 0 on other pages. */
int64_t ranked_pages_tournament(const struct visitor *visitor);
/* What KEY_TOURNAMENTS does: it leads to them, and there it starts a try. */
void ranked_pages_draw_key(struct text_writer *writer, const struct visitor *visitor);
