/* Reads a room that is drawn as text, with its legend, and proves that all its floor can be walked. */
#include "common/memory.h"
#include "dungeon/language/edition.h"
#include "dungeon/language/reader.h"
#include "dungeon/suites/drawing.h"

struct sketch {
    struct reader *reader;
    struct drawing *drawing;
    int room_line, first_line;
    struct buffer rows[LEVEL_MAX_HEIGHT];
    int row_count;
    int indent;
    struct population_group *legend[DRAWING_SYMBOLS];
    int legend_lines[DRAWING_SYMBOLS];
};

/* Leaves the lexer at the first line that begins with a word. */
static bool read_rows(struct sketch *sketch)
{
    struct lexer *lexer = &sketch->reader->lexer;
    while (lexer->unread.size > 0) {
        struct lexer ahead = *lexer;
        if (lexer_next_line(&ahead) && ahead.folded[0] >= 'a' && ahead.folded[0] <= 'z' &&
            strspn(ahead.folded, "abcdefghijklmnopqrstuvwxyz") >= 3) {
            *lexer = ahead;
            return true;
        }
        if (sketch->row_count == LEVEL_MAX_HEIGHT)
            return lexer_fail(lexer, "this drawing is too high; expected at most %d rows, and then \"end\"",
                              LEVEL_MAX_HEIGHT);
        struct buffer *row = &sketch->rows[sketch->row_count];
        if (!lexer_next_row(lexer, row))
            return false;
        if (sketch->row_count == 0)
            sketch->first_line = lexer->line;
        sketch->row_count += sketch->row_count > 0 || row->size > 0;
    }
    return lexer_fail_at(lexer, sketch->room_line, "this drawing never ends; expected \"end\"");
}

/* "where k is item brass key". */
static bool read_legend_line(struct sketch *sketch)
{
    static const struct word types[] = {
        {"monster", POPULATION_MONSTERS}, {"pack", POPULATION_PACK},         {"boss", POPULATION_BOSS},
        {"item", POPULATION_ITEMS},       {"reward", POPULATION_REWARD},     {"gold", POPULATION_GOLD},
        {"trap", POPULATION_TRAPS},       {"sign", POPULATION_SIGN},         {"amulet", POPULATION_AMULET},
        {"terrain", POPULATION_TERRAIN},  {"monsters", POPULATION_MONSTERS}, {"items", POPULATION_ITEMS},
        {"rewards", POPULATION_REWARD},   {"traps", POPULATION_TRAPS},       {NULL, 0},
    };
    struct reader *reader = sketch->reader;
    struct lexer *lexer = &reader->lexer;
    char symbol = lexer->as_written[lexer->at];
    if ((signed char)symbol <= ' ' || symbol == '@' || drawing_terrain(symbol) != TERRAIN_COUNT ||
        lexer->as_written[lexer->at + 1] != ' ')
        return lexer_fail_expecting(lexer, "one letter or sign that has no meaning of its own");
    if (sketch->legend[(int)symbol])
        return lexer_fail(lexer, "line %d has said what %c is; expected it only once",
                          sketch->legend_lines[(int)symbol], symbol);
    edition_add_bytes(reader->book, &symbol, 1);
    edition_add_line(reader->book, lexer->folded);
    lexer_take_character(lexer, lexer->folded[lexer->at]);
    int type;
    if (!lexer_take_phrase(lexer, "is"))
        return lexer_fail_expecting(lexer, "\"is\"");
    (void)(lexer_take_phrase(lexer, "a") || lexer_take_phrase(lexer, "an") || lexer_take_phrase(lexer, "the"));
    if (!lexer_expect_word(lexer, "a sort of thing", types, &type))
        return false;
    lexer_take_character(lexer, ':');
    struct population_group *group = sketch->legend[(int)symbol] = reader_allocate(reader, sizeof *group);
    group->type = (enum population_type)type;
    sketch->legend_lines[(int)symbol] = lexer->line;
    return reader_expect_details(reader, group) &&
           (lexer_at_end(lexer) || lexer_fail_expecting(lexer, "the end of the line"));
}

/* Each boss of a legend can have its own strengths and loot. */
static bool is_about_a_boss(struct lexer ahead)
{
    return lexer_take_phrase(&ahead, "strengths") || lexer_take_phrase(&ahead, "loot");
}

static bool read_line_after_rows(struct sketch *sketch)
{
    struct lexer *lexer = &sketch->reader->lexer;
    if (is_about_a_boss(*lexer))
        return reader_read_statement(sketch->reader);
    if (lexer_take_phrase(lexer, "where"))
        return read_legend_line(sketch);
    return lexer_fail_expecting(lexer, "\"where\", \"strengths\", \"loot\", or the \"end\" of the drawing");
}

static bool read_legend(struct sketch *sketch)
{
    struct lexer *lexer = &sketch->reader->lexer;
    while (!lexer_take_phrase(lexer, "end")) {
        if (!lexer_at_end(lexer) && !read_line_after_rows(sketch))
            return false;
        if (lexer->unread.size == 0)
            return lexer_fail_at(lexer, sketch->room_line, "this drawing never ends; expected \"end\"");
        if (!lexer_next_line(lexer))
            return false;
    }
    return true;
}

static bool lay_out(struct sketch *sketch)
{
    struct drawing *drawing = sketch->drawing;
    while (sketch->row_count > 0 && sketch->rows[sketch->row_count - 1].size == 0)
        sketch->row_count--;
    int right = 0;
    sketch->indent = DUNGEON_MAX_SOURCE_SIZE;
    for (struct buffer *row = sketch->rows; row < sketch->rows + sketch->row_count; row++) {
        if (row->size > 0)
            sketch->indent = int_min(sketch->indent, (int)strspn(buffer_text(row), " "));
        right = int_max(right, (int)row->size);
    }
    if (sketch->row_count == 0 || right - sketch->indent > LEVEL_MAX_WIDTH)
        return lexer_fail_at(&sketch->reader->lexer, sketch->room_line,
                             "this drawing is %s; expected rows of up to %d spaces below this line",
                             sketch->row_count ? "too wide" : "empty", LEVEL_MAX_WIDTH);
    drawing->size = (struct size){right - sketch->indent, sketch->row_count};
    size_t area = (size_t)drawing->size.width * drawing->size.height;
    drawing->cells = memset(reader_allocate(sketch->reader, area), ' ', area);
    for (int y = 0; y < sketch->row_count; y++)
        if (sketch->rows[y].size > 0)
            memcpy(drawing->cells + (size_t)y * drawing->size.width, sketch->rows[y].data + sketch->indent,
                   sketch->rows[y].size - sketch->indent);
    edition_add_bytes(sketch->reader->book, &(char){(char)drawing->size.height}, 1);
    edition_add_bytes(sketch->reader->book, drawing->cells, area);
    return true;
}

static bool fail_at(struct sketch *sketch, struct point at, const char *fault)
{
    return lexer_fail_at(&sketch->reader->lexer, sketch->first_line + at.y, "the %c in column %d %s",
                         sketch->drawing->cells[at.y * sketch->drawing->size.width + at.x], sketch->indent + at.x + 1,
                         fault);
}

static bool is_walled_in(const struct shape *shape, struct point at)
{
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        struct point next = point_step(at, way);
        if (!rect_contains((struct rect){0, 0, shape->width, shape->height}, next) ||
            shape_cell(shape, next) == CELL_OUTSIDE)
            return false;
    }
    return true;
}

static bool claim(struct sketch *sketch, struct point at, enum step_kind landmark)
{
    struct reader *reader = sketch->reader;
    int line = reader->lexer.line;
    reader->lexer.line = sketch->first_line + at.y;
    reader->draft.start_is_drawn |= landmark == STEP_START;
    bool is_first = reader_claim_landmark(reader, landmark, reader->suite.number);
    reader->lexer.line = line;
    return is_first;
}

static bool check_symbol(struct sketch *sketch, const struct shape *shape, struct point at)
{
    char symbol = drawing_symbol(shape, at);
    struct population_group *group = sketch->legend[(int)symbol];
    enum direction facing;
    if (!sketch->drawing->legend[(int)symbol] && drawing_terrain(symbol) == TERRAIN_COUNT)
        return fail_at(sketch, at, "has no meaning; expected a \"where\" line for it, or one of # . + % @ 0 ~ \" _ $");
    if (shape_cell(shape, at) == CELL_FLOOR && !is_walled_in(shape, at))
        return fail_at(sketch, at, "is open to the rock; expected wall all round the floor, at the corners too");
    if (symbol == '+' && !(shape_is_door_site(shape, at, &facing) && drawing_allows_door(shape, at, facing)))
        return fail_at(sketch, at,
                       "cannot be a door; expected it in a straight piece of the outer wall, with safe floor inside");
    if (drawing_terrain(symbol) == TERRAIN_CHASM && !sketch->reader->plan->fall_line)
        sketch->reader->plan->fall_line = sketch->first_line + at.y;
    if (group)
        group->least = ++group->most;
    return (symbol != '%' || claim(sketch, at, STEP_STAIRS)) && (symbol != '@' || claim(sketch, at, STEP_START));
}

/* Wipes out of the shape the safe floor that is joined to the first. Any that is left is cut off. */
static bool check_floor(struct sketch *sketch, struct shape *shape)
{
    int area = shape->width * shape->height, count = 0;
    int *reached = memory_alloc((size_t)area * sizeof *reached);
    const int sides[] = {-shape->width, 1, shape->width, -1};
    const char *cells = sketch->drawing->cells;
    for (int i = 0; i < area; i++) {
        if (shape->cells[i] != CELL_FLOOR || !drawing_is_safe(sketch->drawing, cells[i]))
            continue;
        if (count > 0) {
            free(reached);
            return fail_at(sketch, (struct point){i % shape->width, i / shape->width},
                           "is cut off; expected a way to all floor that takes no diagonal, chasm or trap");
        }
        shape->cells[reached[count++] = i] = CELL_OUTSIDE;
        for (int done = 0; done < count; done++)
            for (size_t side = 0; side < COUNT_OF(sides); side++) {
                int next = reached[done] + sides[side];
                if (shape->cells[next] == CELL_FLOOR && drawing_is_safe(sketch->drawing, cells[next]))
                    shape->cells[reached[count++] = next] = CELL_OUTSIDE;
            }
    }
    free(reached);
    return count > 0 || lexer_fail_at(&sketch->reader->lexer, sketch->room_line,
                                      "this drawing has no floor; expected some . inside its walls");
}

static bool check_legend_line(struct sketch *sketch, char symbol)
{
    struct lexer *lexer = &sketch->reader->lexer;
    struct population_group *group = sketch->legend[(int)symbol];
    int line = lexer->line;
    lexer->line = sketch->legend_lines[(int)symbol];
    if (group->most == 0)
        return lexer_fail(lexer, "the drawing has no %c; expected one, or no line for it", symbol);
    if (!reader_note_group(sketch->reader, group))
        return false;
    if (group->type != POPULATION_TERRAIN)
        reader_suite(sketch->reader, sketch->reader->suite.number)->is_stocked = true;
    lexer->line = line;
    return true;
}

static bool check_drawing(struct sketch *sketch)
{
    static const struct population_group start = {POPULATION_START, 1, 1};
    struct drawing *drawing = sketch->drawing;
    int area = drawing->size.width * drawing->size.height;
    memcpy(drawing->legend, sketch->legend, sizeof drawing->legend);
    drawing->legend['@'] = &start;
    drawing->has_doors = memchr(drawing->cells, '+', (size_t)area);

    struct shape shape = {.cells = memory_alloc((size_t)area)};
    drawing_copy(&shape, drawing, 0);
    bool is_sound = true;
    for (int i = 0; is_sound && i < area; i++)
        is_sound = check_symbol(sketch, &shape, (struct point){i % shape.width, i / shape.width});
    is_sound = is_sound && check_floor(sketch, &shape);
    for (int symbol = 0; is_sound && symbol < DRAWING_SYMBOLS; symbol++)
        is_sound = !sketch->legend[symbol] || check_legend_line(sketch, (char)symbol);
    free(shape.cells);
    return is_sound;
}

bool reader_read_drawing(struct reader *reader, struct drawing *drawing)
{
    struct sketch sketch = {reader, drawing, reader->lexer.line};
    bool is_sound = read_rows(&sketch) && read_legend(&sketch) && lay_out(&sketch) && check_drawing(&sketch);
    for (int i = 0; i < LEVEL_MAX_HEIGHT; i++)
        buffer_free(&sketch.rows[i]);
    return is_sound;
}
