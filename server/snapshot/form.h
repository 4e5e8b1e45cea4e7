/* Describes C data once, for writing it as msgpack and for reading it back.
 *
 * A form is how one type is stored, and a struct's form is a table of fields, each with a name and a form of its own.
 * A blank field is left out, a missing one is read as zero, and one with an unknown name is passed over. Reading makes
 * sure that a value fits its type, and that lists and strings are as long as they claim; sense is game_check's job. */
#pragma once

#include "common/text.h"
#include "protocol/put.h"
#include "protocol/value.h"

struct field {
    const char *name; /* Lasts for ever, whatever the member comes to be called. */
    size_t offset, size;
    const struct form *form;
    size_t count_offset, count_size; /* For a list: where the same struct has its length, an int. */
};

/* The name of a field that is left out on purpose. Every member needs a row, and a test says if one has none. */
#define NOT_SAVED NULL
/* These follow the name. */
#define MEMBER(type, member) offsetof(struct type, member), sizeof((struct type *)0)->member
#define POINTER(type, member) offsetof(struct type, member), sizeof(void *)
#define COUNTED_BY(type, member) MEMBER(type, member)

/* `owner` is the struct that has the field, whose earlier fields have been read. */
struct codec {
    void (*write)(const struct field *field, const void *owner, struct buffer *out);
    bool (*read)(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem);
    bool (*is_blank)(const struct field *field, const void *owner); /* NULL for never. */
};

/* The lasting names of a table's rows. */
struct words {
    const char *const *first;
    size_t row_size;
    int count;
    const char *extra; /* For the number just past the table, or NULL. */
};
#define WORDS_IN(array) &(array)[0], sizeof *(array), sizeof(array) / sizeof *(array)
#define NAMES_IN(table) &(table)[0].name, sizeof *(table), sizeof(table) / sizeof *(table)

struct form {
    const struct codec *codec;
    size_t size; /* Of the C type; 0 if it suits many. */

    const char *type; /* Of a struct. */
    const struct field *fields;
    size_t field_count;

    const struct form *element;
    int most; /* Elements of a list that is allocated. */
    struct words words;
    int64_t least, greatest; /* Of a number. */
};

/* Single values (scalars.c). Text must be plain. */
extern const struct form form_bool, form_int, form_int16, form_int64, form_uint8, form_uint16, form_uint32, form_uint64;
extern const struct form form_letter;     /* A char, or 0. */
extern const struct form form_text;       /* A char array. */
extern const struct form form_owned_text; /* A pointer, or NULL. */
extern const struct form form_bytes;      /* An array of them. */

/* A row of a table, by its name. It is never blank, since the first row need not stay first. */
extern const struct codec codec_word;
#define WORD_FORM(type, ...) &codec_word, sizeof(type), .words = {__VA_ARGS__}

/* Values made of others (containers.c). */
extern const struct codec codec_struct;
#define STRUCT_FORM(name, table) &codec_struct, sizeof(struct name), #name, table, sizeof(table) / sizeof *(table)
/* Each of these has an `element`. */
extern const struct codec codec_pointer;     /* To just one, which reading allocates. */
extern const struct codec codec_list;        /* A pointer from memory_grow, and a count. */
extern const struct codec codec_inline_list; /* An array, and a count. */
extern const struct codec codec_array;       /* An array, all of it in use. */
extern const struct codec codec_by_word;     /* An array with a place for each of its `words`, stored as a map. */

/* A value that stands alone. Read into zeroed memory; after a failure it is half filled, but can be freed. */
void form_write(const struct form *form, const void *thing, struct buffer *out);
bool form_read(const struct form *form, void *thing, const msgpack_object *value, struct problem *problem);

/* For codecs. */

static inline void *field_place(const struct field *field, const void *owner)
{
    return (char *)owner + field->offset;
}

static inline int *field_count(const struct field *field, const void *owner)
{
    return (int *)((char *)owner + field->count_offset);
}

bool form_expect_list(const msgpack_object *value, size_t most, struct problem *problem);
bool field_is_zero(const struct field *field, const void *owner);
/* NULL past the last. */
const char *form_word(const struct form *form, int index);
/* -1, with a problem, if the value is none of those names. */
int form_find_word(const struct form *form, const msgpack_object *value, struct problem *problem);
/* Puts where it was before a problem, and returns false. */
bool form_fail_within(struct problem *problem, const char *name);
