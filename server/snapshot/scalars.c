#include "snapshot/form.h"

#include <limits.h>

bool field_is_zero(const struct field *field, const void *owner)
{
    const char *place = field_place(field, owner);
    for (size_t i = 0; i < field->size; i++)
        if (place[i])
            return false;
    return true;
}

static bool starts_with_zero(const struct field *field, const void *owner)
{
    return *(const char *)field_place(field, owner) == 0;
}

static void write_bool(const struct field *field, const void *owner, struct buffer *out)
{
    put_bool(out, *(const bool *)field_place(field, owner));
}

static bool read_bool(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    return value_to_bool(value, field_place(field, owner)) || problem_set(problem, "not true or false");
}

static const struct codec codec_bool = {write_bool, read_bool, starts_with_zero};
const struct form form_bool = {&codec_bool, sizeof(bool)};

static int64_t load_integer(const void *place, size_t size, bool is_signed)
{
    switch (size) {
    case sizeof(uint8_t): return *(const uint8_t *)place;
    case sizeof(int16_t): return is_signed ? *(const int16_t *)place : *(const uint16_t *)place;
    case sizeof(int32_t): return is_signed ? (int64_t) * (const int32_t *)place : *(const uint32_t *)place;
    default: return *(const int64_t *)place;
    }
}

static void store_integer(void *place, size_t size, int64_t number)
{
    switch (size) {
    case sizeof(uint8_t): *(uint8_t *)place = (uint8_t)number; break;
    case sizeof(uint16_t): *(uint16_t *)place = (uint16_t)number; break;
    case sizeof(uint32_t): *(uint32_t *)place = (uint32_t)number; break;
    default: *(int64_t *)place = number;
    }
}

static void write_number(const struct field *field, const void *owner, struct buffer *out)
{
    put_int(out, load_integer(field_place(field, owner), field->size, field->form->least < 0));
}

static bool read_number(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    int64_t number;
    if (!value_to_i64(value, &number) || number < field->form->least || number > field->form->greatest)
        return problem_set(problem, "not a number in range");
    store_integer(field_place(field, owner), field->size, number);
    return true;
}

static const struct codec codec_number = {write_number, read_number, field_is_zero};
const struct form form_int = {&codec_number, sizeof(int), .least = INT_MIN, .greatest = INT_MAX};
const struct form form_int16 = {&codec_number, sizeof(int16_t), .least = INT16_MIN, .greatest = INT16_MAX};
const struct form form_int64 = {&codec_number, sizeof(int64_t), .least = INT64_MIN, .greatest = INT64_MAX};
const struct form form_uint8 = {&codec_number, sizeof(uint8_t), .greatest = UINT8_MAX};
const struct form form_uint16 = {&codec_number, sizeof(uint16_t), .greatest = UINT16_MAX};
const struct form form_uint32 = {&codec_number, sizeof(uint32_t), .greatest = UINT32_MAX};

static void write_uint64(const struct field *field, const void *owner, struct buffer *out)
{
    put_u64(out, *(const uint64_t *)field_place(field, owner));
}

static bool read_uint64(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    return value_to_u64(value, field_place(field, owner)) || problem_set(problem, "not a number in range");
}

static const struct codec codec_uint64 = {write_uint64, read_uint64, field_is_zero};
const struct form form_uint64 = {&codec_uint64, sizeof(uint64_t)};

static bool read_plain(const msgpack_object *value, size_t most_bytes, struct bytes *out, struct problem *problem)
{
    return (value_to_text(value, out) && out->size <= most_bytes && text_is_plain(*out)) ||
           problem_set(problem, "not plain text that fits");
}

static void write_letter(const struct field *field, const void *owner, struct buffer *out)
{
    put_string(out, (struct bytes){field_place(field, owner), 1});
}

static bool read_letter(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    struct bytes text;
    if (!read_plain(value, 1, &text, problem))
        return false;
    memcpy(field_place(field, owner), text.data, text.size);
    return true;
}

static const struct codec codec_letter = {write_letter, read_letter, starts_with_zero};
const struct form form_letter = {&codec_letter, sizeof(char)};

static void write_text(const struct field *field, const void *owner, struct buffer *out)
{
    put_text(out, field_place(field, owner));
}

static bool read_text(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    struct bytes text;
    if (!read_plain(value, field->size - 1, &text, problem))
        return false;
    text_copy(field_place(field, owner), field->size, text);
    return true;
}

static const struct codec codec_text = {write_text, read_text, starts_with_zero};
const struct form form_text = {&codec_text};

static void write_owned_text(const struct field *field, const void *owner, struct buffer *out)
{
    put_text(out, *(char **)field_place(field, owner));
}

static bool read_owned_text(const struct field *field, void *owner, const msgpack_object *value,
                            struct problem *problem)
{
    struct bytes text;
    if (!read_plain(value, SIZE_MAX, &text, problem))
        return false;
    *(char **)field_place(field, owner) = value_copy_plain(value);
    return true;
}

static const struct codec codec_owned_text = {write_owned_text, read_owned_text, field_is_zero};
const struct form form_owned_text = {&codec_owned_text, sizeof(char *)};

static void write_bytes(const struct field *field, const void *owner, struct buffer *out)
{
    put_binary(out, (struct bytes){field_place(field, owner), field->size});
}

static bool read_bytes(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    struct bytes bytes;
    if (!value_to_binary(value, &bytes) || bytes.size != field->size)
        return problem_set(problem, "not %zu bytes", field->size);
    memcpy(field_place(field, owner), bytes.data, bytes.size);
    return true;
}

static const struct codec codec_bytes = {write_bytes, read_bytes, field_is_zero};
const struct form form_bytes = {&codec_bytes};

const char *form_word(const struct form *form, int index)
{
    const struct words *words = &form->words;
    if (index >= words->count)
        return index == words->count ? words->extra : NULL;
    return *(const char *const *)((const char *)words->first + index * words->row_size);
}

int form_find_word(const struct form *form, const msgpack_object *value, struct problem *problem)
{
    struct bytes name;
    if (!read_plain(value, SIZE_MAX, &name, problem))
        return -1;
    for (int i = 0; form_word(form, i); i++)
        if (bytes_equal(name, bytes_of(form_word(form, i))))
            return i;
    problem_set(problem, "nothing is called \"%.*s\"", (int)name.size, name.data);
    return -1;
}

static void write_word(const struct field *field, const void *owner, struct buffer *out)
{
    put_text(out, form_word(field->form, (int)load_integer(field_place(field, owner), field->size, false)));
}

static bool read_word(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    int index = form_find_word(field->form, value, problem);
    if (index >= 0)
        store_integer(field_place(field, owner), field->size, index);
    return index >= 0;
}

const struct codec codec_word = {write_word, read_word};
