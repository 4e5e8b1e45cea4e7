/* The statements that say where things go: grid, region and room. */
#include "dungeon/language/reader.h"
#include "dungeon/suites/drawing.h"
#include "dungeon/suites/shape.h"

enum { GRID_MAX_SIDE = 26 };

bool read_grid(struct reader *reader)
{
    struct size level = reader->plan->size;
    struct size most = {int_min(GRID_MAX_SIDE, level.width), int_min(GRID_MAX_SIDE, level.height)};
    return reader_expect_size(reader, (struct size){1, 1}, most, &reader->draft.grid);
}

/* The spaces that some cells of a grid cover. */
static struct rect cover(struct size level, struct size grid, struct rect cells)
{
    int x = cells.x * level.width / grid.width, y = cells.y * level.height / grid.height;
    return (struct rect){x, y, (cells.x + cells.width) * level.width / grid.width - x,
                         (cells.y + cells.height) * level.height / grid.height - y};
}

static bool expect_cell_row(struct reader *reader, struct point *cell)
{
    struct size grid = reader->draft.grid;
    if (cell->x >= grid.width)
        return lexer_fail(&reader->lexer, "the %dx%d grid has no column %c; expected a to %c", grid.width, grid.height,
                          'a' + cell->x, 'a' + grid.width - 1);
    if (!lexer_expect_number(&reader->lexer, "a row of the grid", 1, grid.height, &cell->y))
        return false;
    cell->y--;
    return true;
}

/* As "b2" or "a1-c2", of which the first letter has been taken. */
static bool expect_cells(struct reader *reader, int column, struct rect *region)
{
    struct lexer *lexer = &reader->lexer;
    struct point first = {column, 0};
    if (!expect_cell_row(reader, &first))
        return false;
    struct point last = first;
    if (lexer_take_character(lexer, '-') || lexer_take_phrase(lexer, "to")) {
        if (!lexer_take_column(lexer, &last.x))
            return lexer_fail_expecting(lexer, "a cell of the grid, such as b2");
        if (!expect_cell_row(reader, &last))
            return false;
    }
    struct rect cells = rect_around((struct rect){first.x, first.y, 1, 1}, (struct rect){last.x, last.y, 1, 1});
    *region = cover(reader->plan->size, reader->draft.grid, cells);
    return true;
}

/* As "30x12 at 5,2". */
static bool expect_exact_region(struct reader *reader, struct rect *region)
{
    struct lexer *lexer = &reader->lexer;
    struct size level = reader->plan->size, size;
    if (!reader_expect_size(reader, (struct size){1, 1}, level, &size))
        return false;
    *region = (struct rect){0, 0, size.width, size.height};
    if (!lexer_take_phrase(lexer, "at"))
        return lexer_fail_expecting(lexer, "\"at\" and its top left corner, as in 30x12 at 5,2");
    if (!lexer_expect_number(lexer, "an x", 0, level.width - size.width, &region->x))
        return false;
    lexer_take_character(lexer, ',');
    return lexer_expect_number(lexer, "a y", 0, level.height - size.height, &region->y);
}

static bool expect_named_region(struct reader *reader, struct rect *region)
{
    static const struct word names[] = {
        {"all", 0},        {"centre", 1},     {"north", 2},      {"south", 3},     {"west", 4},   {"east", 5},
        {"northwest", 6},  {"northeast", 7},  {"southwest", 8},  {"southeast", 9}, {"center", 1}, {"north-west", 6},
        {"north-east", 7}, {"south-west", 8}, {"south-east", 9}, {NULL, 0},
    };
    static const struct rect sixths[] = {
        {0, 0, 6, 6}, {2, 2, 2, 2}, {0, 0, 6, 3}, {0, 3, 6, 3}, {0, 0, 3, 6},
        {3, 0, 3, 6}, {0, 0, 3, 3}, {3, 0, 3, 3}, {0, 3, 3, 3}, {3, 3, 3, 3},
    };
    int found;
    if (!lexer_expect_word(&reader->lexer, "cells such as a1-b2, a place such as 30x12 at 5,2, or a part", names,
                           &found))
        return false;
    *region = cover(reader->plan->size, (struct size){6, 6}, sixths[found]);
    return true;
}

bool read_region(struct reader *reader)
{
    struct rect *region = &reader->draft.region;
    int column;
    bool understood = lexer_take_column(&reader->lexer, &column) ? expect_cells(reader, column, region)
                      : lexer_at_number(&reader->lexer)          ? expect_exact_region(reader, region)
                                                                 : expect_named_region(reader, region);
    if (!understood)
        return false;
    if (region->width == reader->plan->size.width && region->height == reader->plan->size.height)
        reader_add_step(reader, STEP_REGION, "clear the region");
    else
        reader_add_step(reader, STEP_REGION, "set the region to %dx%d at %d,%d", region->width, region->height,
                        region->x, region->y);
    return true;
}

/* SHAPE_COUNT is for a drawing. */
static bool expect_shape(struct lexer *lexer, enum shape_kind *shape)
{
    struct word words[SHAPE_COUNT * SHAPE_MOST_WORDS + 2] = {0}, *next = words;
    for (int kind = 0; kind < SHAPE_COUNT; kind++)
        for (int i = 0; i < SHAPE_MOST_WORDS && shape_designs[kind].words[i]; i++)
            *next++ = (struct word){shape_designs[kind].words[i], kind};
    *next = (struct word){"drawn", SHAPE_COUNT};
    int found;
    if (!lexer_expect_word(lexer, "a shape", words, &found))
        return false;
    *shape = (enum shape_kind)found;
    return true;
}

/* With no size given, a room is its shape's least, or a little more. */
static bool expect_room_sizes(struct reader *reader, struct room_order *order)
{
    struct lexer *lexer = &reader->lexer;
    const struct size least = shape_designs[order->shape].least, most = {LEVEL_MAX_WIDTH, LEVEL_MAX_HEIGHT};
    if (!lexer_at_number(lexer)) {
        enum { USUAL_EXTRA_WIDTH = 10, USUAL_EXTRA_HEIGHT = 3 };
        order->least = least;
        order->most = (struct size){least.width + USUAL_EXTRA_WIDTH, least.height + USUAL_EXTRA_HEIGHT};
        return true;
    }
    if (!reader_expect_size(reader, least, most, &order->least))
        return false;
    order->most = order->least;
    bool is_range = lexer_take_phrase(lexer, "to") || lexer_take_character(lexer, '-');
    return !is_range || reader_expect_size(reader, order->least, most, &order->most);
}

/* A room takes at most one option of each sort. */
static bool expect_room_options(struct reader *reader, struct room_order *order)
{
    enum { POSE, LIGHTING, PLACEMENT, SORT_COUNT, EACH = 0x10, POSE_WORDS = 2 };
    static const struct word options[] = {
        {"fixed", POSE * EACH + 1},
        {"upright", POSE * EACH + DRAWING_UPRIGHT_POSES},
        {"lit", LIGHTING * EACH + LIGHTING_LIT},
        {"dark", LIGHTING * EACH + LIGHTING_DARK},
        {"apart", PLACEMENT * EACH + PLACEMENT_APART},
        {"adjoining", PLACEMENT * EACH + PLACEMENT_ADJOINING},
        {"centred", PLACEMENT * EACH + PLACEMENT_CENTRED},
        {"centered", PLACEMENT * EACH + PLACEMENT_CENTRED},
        {NULL, 0},
    };
    int chosen[SORT_COUNT] = {0};
    while (!lexer_at_end(&reader->lexer)) {
        int option;
        lexer_take_character(&reader->lexer, ',');
        if (!lexer_expect_word(&reader->lexer, "the end of the line or an option",
                               order->drawing ? options : options + POSE_WORDS, &option))
            return false;
        int *earlier = &chosen[option / EACH];
        if (*earlier && *earlier != option)
            return lexer_fail(&reader->lexer, "a room cannot be both %s and %s; expected one of the two",
                              word_for(options, *earlier), word_for(options, option));
        *earlier = option;
    }
    order->lighting = (enum lighting)(chosen[LIGHTING] % EACH);
    order->placement = (enum placement)(chosen[PLACEMENT] % EACH);
    if (order->drawing)
        order->drawing->poses = chosen[POSE] ? chosen[POSE] % EACH : DRAWING_POSES;
    return true;
}

static bool check_rooms(struct reader *reader, const struct room_order *order, int count)
{
    struct lexer *lexer = &reader->lexer;
    struct rect region = reader->draft.region;
    if (order->least.width > region.width || order->least.height > region.height)
        return lexer_fail(lexer, "a room of %dx%d does not fit its region; expected at most %dx%d", order->least.width,
                          order->least.height, region.width, region.height);
    if (reader->draft.room_count + count > PLAN_MAX_ROOMS)
        return lexer_fail(lexer, "this plan has too many rooms; expected at most %d", PLAN_MAX_ROOMS);
    if (order->shape == SHAPE_MAZE && (order->lighting || order->placement == PLACEMENT_ADJOINING))
        return lexer_fail(lexer, "a maze is hallway, with no light or walls; expected no option but apart or centred");
    if (order->placement == PLACEMENT_CENTRED && count > 1)
        return lexer_fail(lexer, "%d rooms cannot all be centred; expected one", count);
    return true;
}

static bool expect_drawn_room(struct reader *reader, struct room_order *order, int count)
{
    struct lexer *lexer = &reader->lexer;
    int line = lexer->line,
        landmarks = reader->draft.stairs_line + reader->draft.start_line + reader->plan->amulet_line;
    order->shape = SHAPE_RECTANGLE;
    order->drawing = reader_allocate(reader, sizeof *order->drawing);
    reader->plan->is_exact = reader_suite(reader, reader->suite.number)->has_floor = true;
    if (!expect_room_options(reader, order))
        return false;
    if (order->placement == PLACEMENT_ADJOINING)
        return lexer_fail(lexer, "a drawn room shares no wall; expected apart or centred");
    if (order->placement == PLACEMENT_ANY)
        order->placement = PLACEMENT_APART;
    if (!reader_read_drawing(reader, order->drawing))
        return false;
    order->least = order->most = order->drawing->size;
    return count == 1 ||
           landmarks == reader->draft.stairs_line + reader->draft.start_line + reader->plan->amulet_line ||
           lexer_fail_at(lexer, line, "there is only one stairway, start and Amulet; expected one such room");
}

static bool add_rooms(struct reader *reader, const struct room_order *order, int least, int most)
{
    struct suite_draft *draft = &reader->suite;
    struct suite_plan *suite = reader_suite(reader, draft->number);
    int batch = ++reader->draft.batch_count, spare = most - least;
    for (int i = 0, die = 0; i < most; i++) {
        int whim = i < least ? draft->whim
                             : reader_add_whim(reader, (struct whim){WHIM_ROOM, die, .sides = spare + 1,
                                                                     .least = i + 1 - least, .most = spare});
        if (i >= least && !whim)
            return false;
        die = i == least ? whim : die;
        struct step *step =
            reader_add_step(reader, STEP_ROOM, "%sadd a %s to %s", i < least ? "" : "maybe ",
                            order->drawing ? "drawn room" : shape_designs[order->shape].noun, suite->name);
        step->room = *order;
        step->batch = batch;
        step->whim = whim;
    }
    suite->has_floor |= order->shape != SHAPE_MAZE;
    draft->batch = order->shape == SHAPE_MAZE ? 0 : batch;
    draft->batch_rooms = order->shape == SHAPE_DIAMOND_IN_ROUND ? 2 * most : most;
    for (int symbol = 0; order->drawing && symbol < DRAWING_SYMBOLS; symbol++)
        if (symbol != '@' && order->drawing->legend[symbol])
            reader_count_things(reader, order->drawing->legend[symbol], most);
    draft->extent = draft->room_count ? rect_around(draft->extent, reader->draft.region) : reader->draft.region;
    draft->room_count += most;
    reader->draft.room_count += most;
    return true;
}

bool read_room(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    int least = 1, most = 1, line = lexer->line;
    if (lexer_at_number(lexer) && !lexer_expect_range(lexer, "a number of rooms", 1, PLAN_MAX_ROOMS, &least, &most))
        return false;
    struct room_order order = {0};
    if (!expect_shape(lexer, &order.shape) ||
        !(order.shape == SHAPE_COUNT ? expect_drawn_room(reader, &order, most)
                                     : expect_room_sizes(reader, &order) && expect_room_options(reader, &order)))
        return false;
    /* The room's faults and steps belong to its first line. */
    int last_line = lexer->line;
    lexer->line = line;
    bool is_sound = check_rooms(reader, &order, most) && add_rooms(reader, &order, least, most);
    lexer->line = last_line;
    return is_sound;
}
