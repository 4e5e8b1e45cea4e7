#include "snapshot/forms.h"

#include "common/memory.h"
#include "dungeon/level.h"

static const struct field point_fields[] = {
    {"x", MEMBER(point, x), &form_int},
    {"y", MEMBER(point, y), &form_int},
};
const struct form form_point = {STRUCT_FORM(point, point_fields)};

static const struct field rect_fields[] = {
    {"x", MEMBER(rect, x), &form_int},
    {"y", MEMBER(rect, y), &form_int},
    {"width", MEMBER(rect, width), &form_int},
    {"height", MEMBER(rect, height), &form_int},
};
static const struct form form_rect = {STRUCT_FORM(rect, rect_fields)};

static const struct field room_fields[] = {
    {"bounds", MEMBER(room, bounds), &form_rect},
    {"dark", MEMBER(room, dark), &form_bool},
    {"suite", MEMBER(room, suite), &form_uint8},
};
static const struct form form_room = {STRUCT_FORM(room, room_fields)};

static void write_flooring(const struct field *field, const void *owner, struct buffer *out)
{
    const struct glyph *glyph = field_place(field, owner);
    int index = FLOORING_GLYPH_COUNT - 1;
    while (index > 0 && flooring_glyphs[index].code_point != glyph_code_point(*glyph))
        index--;
    put_array(out, 2);
    put_text(out, flooring_glyphs[index].name);
    put_int(out, glyph_style(*glyph));
}

static bool read_flooring(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    int index = form_find_word(field->form, value_at(value, 0), problem), style;
    if (index < 0)
        return false;
    if (!value_to_int(value_at(value, 1), 0, STYLE_MAX, &style))
        return problem_set(problem, "not a style");
    *(struct glyph *)field_place(field, owner) = glyph_make(flooring_glyphs[index].code_point, style);
    return true;
}

static const struct codec codec_flooring = {write_flooring, read_flooring};
static const struct form form_flooring = {&codec_flooring, sizeof(struct glyph), .words = {NAMES_IN(flooring_glyphs)}};

/* A population is spent when its level is built. From then on, it matters only that the suite had one. */
static void write_population(const struct field *field, const void *owner, struct buffer *out)
{
    put_bool(out, !field_is_zero(field, owner));
}

static bool read_population(const struct field *field, void *owner, const msgpack_object *value,
                            struct problem *problem)
{
    static const struct population spent = {0};
    bool had_one;
    if (!form_read(&form_bool, &had_one, value, problem))
        return false;
    *(const struct population **)field_place(field, owner) = had_one ? &spent : NULL;
    return true;
}

static const struct codec codec_population = {write_population, read_population, field_is_zero};
static const struct form form_population = {&codec_population};

static const struct field suite_fields[] = {
    {"flooring", MEMBER(suite, flooring), &form_flooring},
    {"planned", POINTER(suite, population), &form_population},
};
static const struct form form_suite = {STRUCT_FORM(suite, suite_fields)};

/* Rooms and suites are lists like any other, but for an unused place at the start. */
static void write_from_one(const struct field *field, const void *owner, struct buffer *out)
{
    const struct form *element = field->form->element;
    const char *places;
    memcpy(&places, field_place(field, owner), sizeof places);
    int count = *field_count(field, owner);
    put_array(out, count);
    for (int i = 1; i <= count; i++)
        form_write(element, places + i * element->size, out);
}

static bool read_from_one(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    const struct form *element = field->form->element;
    if (!form_expect_list(value, UINT8_MAX, problem))
        return false;
    size_t count = value_count(value);
    char *places = memory_alloc((1 + count) * element->size);
    memcpy(field_place(field, owner), &places, sizeof places);
    *field_count(field, owner) = (int)count;
    bool sound = true;
    for (size_t i = 1; sound && i <= count; i++)
        sound = form_read(element, places + i * element->size, value_at(value, i - 1), problem);
    return sound;
}

static const struct codec codec_from_one = {write_from_one, read_from_one};
static const struct form form_rooms = {&codec_from_one, .element = &form_room};
static const struct form form_suites = {&codec_from_one, .element = &form_suite};

static const struct field level_fields[] = {
    {"width", MEMBER(level, width), &form_int},
    {"height", MEMBER(level, height), &form_int},
    {"depth", MEMBER(level, depth), &form_int},
    {"difficulty", MEMBER(level, difficulty), &form_int},
    {"plan_number", MEMBER(level, plan_number), &form_int},
    {"has_sightlines", MEMBER(level, has_sightlines), &form_bool},
    {"spaces", POINTER(level, spaces), &form_grid},
    {"rooms", POINTER(level, rooms), &form_rooms, COUNTED_BY(level, room_count)},
    {"suites", POINTER(level, suites), &form_suites, COUNTED_BY(level, suite_count)},
    {"stairs", MEMBER(level, stairs), &form_point},
    {NOT_SAVED, MEMBER(level, start_suite)},                                 /* The hero has arrived. */
    {NOT_SAVED, POINTER(level, marks), NULL, COUNTED_BY(level, mark_count)}, /* And so has all else. */
};
static const struct form form_level_itself = {STRUCT_FORM(level, level_fields)};

const struct form form_level = {&codec_pointer, sizeof(void *), .element = &form_level_itself};
