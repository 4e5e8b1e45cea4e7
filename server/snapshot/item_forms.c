#include "snapshot/forms.h"

#include "game/rules/items/identify.h"

const struct form form_category = {WORD_FORM(enum category, NAMES_IN(item_categories))};

/* A kind is named within its item's category. */
static void write_kind(const struct field *field, const void *item, struct buffer *out)
{
    (void)field;
    put_text(out, item_kind(item)->name);
}

static bool read_kind(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    (void)field;
    struct item *item = owner;
    const struct item_category *category = &item_categories[item->category];
    struct phrase name;
    value_to_plain(value, name.text, sizeof name.text);
    for (item->kind = 0; item->kind < category->kind_count; item->kind++)
        if (strcmp(item_kind(item)->name, name.text) == 0)
            return true;
    return problem_set(problem, "no %s is called \"%s\"", category->name, name.text);
}

static const struct codec codec_kind = {write_kind, read_kind};
static const struct form form_kind = {&codec_kind, sizeof(int)};

static const struct field item_fields[] = {
    {"category", MEMBER(item, category), &form_category},
    {"kind", MEMBER(item, kind), &form_kind},
    {"count", MEMBER(item, count), &form_int},
    {"plus", MEMBER(item, plus), &form_int},
    {"damage_plus", MEMBER(item, damage_plus), &form_int},
    {"enchantments", MEMBER(item, enchantments), &form_int},
    {"charges", MEMBER(item, charges), &form_int},
    {"offer", MEMBER(item, offer), &form_int},
    {"chosen_by", MEMBER(item, chosen_by), &form_uint8},
    {"at", MEMBER(item, at), &form_point},
    {"letter", MEMBER(item, letter), &form_letter},
    {"identified", MEMBER(item, identified), &form_bool},
    {"cursed", MEMBER(item, cursed), &form_bool},
    {"curse_known", MEMBER(item, curse_known), &form_bool},
    {"rustproof", MEMBER(item, rustproof), &form_bool},
    {"noticed", MEMBER(item, noticed), &form_bool},
    {"unsure", MEMBER(item, unsure), &form_bool},
    {"refused", MEMBER(item, refused), &form_bool},
    {"declined", MEMBER(item, declined), &form_bool},
};
static const struct form form_item = {STRUCT_FORM(item, item_fields)};
static const struct form form_items = {&codec_list, .element = &form_item, .most = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT};

static const struct field item_list_fields[] = {
    {"items", POINTER(item_list, items), &form_items, COUNTED_BY(item_list, count)},
};
const struct form form_item_list = {STRUCT_FORM(item_list, item_list_fields)};

static const struct field knowledge_fields[] = {
    {"known", MEMBER(item_knowledge, known), &form_bool},
    {"look", MEMBER(item_knowledge, look), &form_uint8},
    {"variation", MEMBER(item_knowledge, variation), &form_uint16},
    {"nickname", POINTER(item_knowledge, nickname), &form_owned_text},
};
static const struct form form_kind_knowledge = {STRUCT_FORM(item_knowledge, knowledge_fields)};

/* A map of categories, each a map of kinds. */
static void write_knowledge(const struct field *field, const void *owner, struct buffer *out)
{
    (void)field;
    const struct game *game = owner;
    put_map(out, DISGUISED_CATEGORY_COUNT);
    for (int i = 0; i < DISGUISED_CATEGORY_COUNT; i++) {
        const struct item_category *category = &item_categories[i];
        put_text(out, category->name);
        put_map(out, category->kind_count);
        for (int kind = 0; kind < category->kind_count; kind++) {
            put_text(out, category->kinds[kind].name);
            form_write(&form_kind_knowledge, &game->knowledge[i][kind], out);
        }
    }
}

/* Whichever kind had this one's stored look gets its old one in exchange, so that no two ever share. */
static bool read_kind_knowledge(struct item_knowledge kinds[MOST_KINDS], int kind, const msgpack_object *value,
                                struct problem *problem)
{
    uint8_t old_look = kinds[kind].look;
    kinds[kind] = (struct item_knowledge){0};
    if (!form_read(&form_kind_knowledge, &kinds[kind], value, problem))
        return false;
    for (int other = 0; other < MOST_KINDS; other++)
        if (other != kind && kinds[other].look == kinds[kind].look)
            kinds[other].look = old_look;
    return true;
}

static bool read_knowledge(const struct field *field, void *owner, const msgpack_object *value, struct problem *problem)
{
    (void)field;
    struct game *game = owner;
    /* A kind that is newer than the snapshot keeps a look from this shuffle. */
    identify_shuffle_looks(game);
    for (int i = 0; i < DISGUISED_CATEGORY_COUNT; i++) {
        const struct item_category *category = &item_categories[i];
        for (int kind = 0; kind < category->kind_count; kind++) {
            const char *name = category->kinds[kind].name;
            const msgpack_object *stored = value_field(value_field(value, category->name), name);
            if (stored && !read_kind_knowledge(game->knowledge[i], kind, stored, problem))
                return form_fail_within(problem, name);
        }
    }
    return true;
}

static const struct codec codec_knowledge = {write_knowledge, read_knowledge};
const struct form form_knowledge = {&codec_knowledge, .element = &form_kind_knowledge};
