#include "snapshot/form.h"

#include "common/memory.h"

static struct field whole(const struct form *form)
{
    return (struct field){.size = form->size, .form = form};
}

void form_write(const struct form *form, const void *thing, struct buffer *out)
{
    struct field field = whole(form);
    form->codec->write(&field, thing, out);
}

bool form_read(const struct form *form, void *thing, const msgpack_object *value, struct problem *problem)
{
    struct field field = whole(form);
    return form->codec->read(&field, thing, value, problem);
}

bool form_fail_within(struct problem *problem, const char *name)
{
    struct problem inner = *problem;
    return problem_set(problem, "%s: %s", name, inner.text);
}

static void write_field(const struct field *field, const void *owner, struct container *map)
{
    const struct codec *codec = field->form->codec;
    if (!codec->is_blank || !codec->is_blank(field, owner))
        codec->write(field, owner, put_name(map, field->name));
}

static bool read_field(const struct field *field, void *owner, const msgpack_object *map, struct problem *problem)
{
    const msgpack_object *value = value_field(map, field->name);
    return !value || field->form->codec->read(field, owner, value, problem) || form_fail_within(problem, field->name);
}

static void write_struct(const struct field *field, const void *owner, struct buffer *out)
{
    const struct form *form = field->form;
    struct container map = put_open(out);
    for (size_t i = 0; i < form->field_count; i++)
        if (form->fields[i].name)
            write_field(&form->fields[i], field_place(field, owner), &map);
    put_close_map(&map);
}

/* In the order of the table, whatever the order of the map, so that a field can depend on those above it. */
static bool read_struct(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    const struct form *form = field->form;
    if (!value_is_map(value))
        return problem_set(problem, "not a map");
    for (size_t i = 0; i < form->field_count; i++)
        if (form->fields[i].name && !read_field(&form->fields[i], field_place(field, owner), value, problem))
            return false;
    return true;
}

const struct codec codec_struct = {write_struct, read_struct};

static void write_pointer(const struct field *field, const void *owner, struct buffer *out)
{
    const void *thing;
    memcpy(&thing, field_place(field, owner), sizeof thing);
    form_write(field->form->element, thing, out);
}

static bool read_pointer(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    void *thing = memory_alloc(field->form->element->size);
    memcpy(field_place(field, owner), &thing, sizeof thing);
    return form_read(field->form->element, thing, value, problem);
}

const struct codec codec_pointer = {write_pointer, read_pointer};

static bool is_empty(const struct field *field, const void *owner)
{
    return *field_count(field, owner) == 0;
}

static size_t capacity_of(const struct field *field)
{
    return field->size / field->form->element->size;
}

static void write_elements(const struct form *element, const char *first, size_t count, struct buffer *out)
{
    put_array(out, count);
    for (size_t i = 0; i < count; i++)
        form_write(element, first + i * element->size, out);
}

bool form_expect_list(const msgpack_object *value, size_t most, struct problem *problem)
{
    return (value_is_array(value) && value_count(value) <= most) ||
           problem_set(problem, "not a list of at most %zu", most);
}

static void write_list(const struct field *field, const void *owner, struct buffer *out)
{
    const char *first;
    memcpy(&first, field_place(field, owner), sizeof first);
    write_elements(field->form->element, first, *field_count(field, owner), out);
}

static bool read_list(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    const struct form *element = field->form->element;
    char *first = NULL;
    bool sound = form_expect_list(value, field->form->most, problem);
    for (size_t i = 0; sound && i < value_count(value); i++) {
        first = memory_grow(first, i, element->size);
        ++*field_count(field, owner);
        sound = form_read(element, memset(first + i * element->size, 0, element->size), value_at(value, i), problem);
    }
    memcpy(field_place(field, owner), &first, sizeof first);
    return sound;
}

const struct codec codec_list = {write_list, read_list, is_empty};

static void write_array(const struct field *field, const void *owner, struct buffer *out)
{
    write_elements(field->form->element, field_place(field, owner), capacity_of(field), out);
}

static bool read_array(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    const struct form *element = field->form->element;
    char *first = field_place(field, owner);
    bool sound = form_expect_list(value, capacity_of(field), problem);
    for (size_t i = 0; sound && i < value_count(value); i++)
        sound = form_read(element, first + i * element->size, value_at(value, i), problem);
    return sound;
}

const struct codec codec_array = {write_array, read_array, field_is_zero};

static void write_inline_list(const struct field *field, const void *owner, struct buffer *out)
{
    write_elements(field->form->element, field_place(field, owner), *field_count(field, owner), out);
}

static bool read_inline_list(const struct field *field, void *owner, const msgpack_object *value,
                             struct problem *problem)
{
    if (!form_expect_list(value, capacity_of(field), problem))
        return false;
    *field_count(field, owner) = (int)value_count(value);
    return read_array(field, owner, value, problem);
}

const struct codec codec_inline_list = {write_inline_list, read_inline_list, is_empty};

/* An array's element, as if it were a member of the struct that has the array. */
static struct field place_of_word(const struct field *array, size_t index)
{
    const struct form *element = array->form->element;
    return (struct field){form_word(array->form, (int)index), array->offset + index * element->size, element->size,
                          element};
}

static void write_by_word(const struct field *field, const void *owner, struct buffer *out)
{
    struct container map = put_open(out);
    for (size_t i = 0; i < capacity_of(field); i++) {
        struct field place = place_of_word(field, i);
        write_field(&place, owner, &map);
    }
    put_close_map(&map);
}

static bool read_by_word(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    bool sound = value_is_map(value) || problem_set(problem, "not a map");
    for (size_t i = 0; sound && i < capacity_of(field); i++) {
        struct field place = place_of_word(field, i);
        sound = read_field(&place, owner, value, problem);
    }
    return sound;
}

const struct codec codec_by_word = {write_by_word, read_by_word, field_is_zero};
