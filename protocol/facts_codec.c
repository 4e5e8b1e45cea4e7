#include "protocol/facts_codec.h"

#include <limits.h>

#include "common/memory.h"
#include "common/utf8.h"
#include "protocol/panel_codec.h"

/* clang-format off */
#define GLYPH_OF(row) {"glyph", FACT_GLYPH, offsetof(struct row, glyph)}, {"style", FACT_STYLE, offsetof(struct row, glyph)}

static const struct fact_member monster_members[] = {
    FACT_MEMBER(monster_fact, at.x, FACT_INT), FACT_MEMBER(monster_fact, at.y, FACT_INT), GLYPH_OF(monster_fact),
    FACT_MEMBER(monster_fact, name, FACT_TEXT), FACT_MEMBER(monster_fact, mood, FACT_TEXT),
    FACT_MEMBER(monster_fact, health, FACT_INT), FACT_MEMBER(monster_fact, threat, FACT_INT),
};
static const struct fact_member place_members[] = {
    FACT_MEMBER(place_fact, at.x, FACT_INT), FACT_MEMBER(place_fact, at.y, FACT_INT), GLYPH_OF(place_fact),
    FACT_MEMBER(place_fact, name, FACT_TEXT), FACT_MEMBER(place_fact, category, FACT_TEXT),
};
static const struct fact_member item_members[] = {
    FACT_MEMBER(item_fact, letter, FACT_TEXT), GLYPH_OF(item_fact), FACT_MEMBER(item_fact, name, FACT_TEXT),
    FACT_MEMBER(item_fact, category, FACT_TEXT), FACT_MEMBER(item_fact, kind, FACT_TEXT),
    FACT_MEMBER(item_fact, count, FACT_INT), FACT_MEMBER(item_fact, use, FACT_TEXT),
    FACT_MEMBER(item_fact, identified, FACT_BOOL), FACT_MEMBER(item_fact, cursed, FACT_BOOL),
    FACT_MEMBER(item_fact, rustproof, FACT_BOOL), FACT_MEMBER(item_fact, plus, FACT_INT),
    FACT_MEMBER(item_fact, damage_plus, FACT_INT), FACT_MEMBER(item_fact, charges, FACT_INT),
};
static const struct fact_member choice_members[] = {
    FACT_MEMBER(choice, chord.key, FACT_KEY), FACT_MEMBER(choice, chord.mods, FACT_MODS),
    FACT_MEMBER(choice, label, FACT_TEXT), FACT_MEMBER(choice, line, FACT_INT),
};
static const struct fact_member friend_members[] = {
    FACT_MEMBER(friend_fact, seat, FACT_INT), GLYPH_OF(friend_fact), FACT_MEMBER(friend_fact, name, FACT_TEXT),
    FACT_MEMBER(friend_fact, hp, FACT_INT), FACT_MEMBER(friend_fact, max_hp, FACT_INT),
    FACT_MEMBER(friend_fact, state, FACT_TEXT),
};
/* clang-format on */

/* Rows that come often go by position. Those of the pack are maps, which leave out what is blank. */
static const struct {
    const char *name;
    const struct fact_member *members;
    size_t count;
    bool is_nearby, by_name;
} forms[FACT_LIST_COUNT] = {
    [FACT_MONSTERS] = {"monsters", monster_members, COUNT_OF(monster_members), .is_nearby = true},
    [FACT_PLACES] = {"places", place_members, COUNT_OF(place_members), .is_nearby = true},
    [FACT_PACK] = {"pack", item_members, COUNT_OF(item_members), .by_name = true},
    [FACT_CHOICES] = {"choices", choice_members, COUNT_OF(choice_members)},
    [FACT_FRIENDS] = {"friends", friend_members, COUNT_OF(friend_members)},
};

static void put_words(struct buffer *out, const char *words)
{
    struct container list = put_open(out);
    for (; *words; words += strspn(words, " "), list.count++) {
        put_string(out, (struct bytes){words, strcspn(words, " ")});
        words += strcspn(words, " ");
    }
    put_close_array(&list);
}

static void put_member(struct buffer *out, const struct fact_member *member, const char *row)
{
    const void *place = row + member->offset;
    char text[CHORD_TEXT_SIZE];
    switch (member->type) {
    case FACT_INT: put_int(out, *(const int *)place); break;
    case FACT_INT64: put_int(out, *(const int64_t *)place); break;
    case FACT_BOOL: put_bool(out, *(const bool *)place); break;
    case FACT_TEXT: put_text(out, place); break;
    case FACT_WORDS: put_words(out, place); break;
    case FACT_STYLE: put_int(out, glyph_style(*(const struct glyph *)place)); break;
    case FACT_MODS: put_int(out, *(const uint8_t *)place); break;
    case FACT_GLYPH:
    case FACT_KEY:
        chord_key_format(
            member->type == FACT_KEY ? *(const uint32_t *)place : glyph_code_point(*(const struct glyph *)place), text);
        put_text(out, text);
        break;
    }
}

static bool is_blank(const struct fact_member *member, const char *row)
{
    static const char zeros[FACT_NAME_SIZE];
    return member->size > 0 && memcmp(row + member->offset, zeros, member->size) == 0;
}

void fact_rows_encode(struct buffer *out, enum fact_list which, const struct fact_rows *list)
{
    const struct fact_member *members = forms[which].members, *end = members + forms[which].count;
    put_array(out, (size_t)list->count);
    for (int i = 0; i < list->count; i++) {
        const char *row = (const char *)list->rows + (size_t)i * fact_row_sizes[which];
        if (!forms[which].by_name) {
            put_array(out, forms[which].count);
            for (const struct fact_member *member = members; member < end; member++)
                put_member(out, member, row);
            continue;
        }
        struct container map = put_open(out);
        for (const struct fact_member *member = members; member < end; member++)
            if (!is_blank(member, row))
                put_member(put_name(&map, member->name), member, row);
        put_close_map(&map);
    }
}

static void put_lists(struct container *map, const struct screen *screen, unsigned parts, bool is_nearby)
{
    for (enum fact_list which = 0; which < FACT_LIST_COUNT; which++)
        if (parts & (unsigned)SCREEN_LIST << which && forms[which].is_nearby == is_nearby)
            fact_rows_encode(put_name(map, forms[which].name), which, &screen->facts.lists[which]);
}

void facts_encode(struct container *fields, const struct screen *screen, bool all)
{
    unsigned vitals = screen->changed_vitals, parts = screen->changed_parts;
    if (all) {
        vitals = screen->facts.vitals.max_hp ? ~0U : 0;
        /* With vitals come all of a hero's lists, even if empty, but friends only where there are some. */
        parts = vitals & ~((unsigned)SCREEN_LIST << FACT_FRIENDS);
        for (enum fact_list which = 0; which < FACT_LIST_COUNT; which++)
            parts |= screen->facts.lists[which].count ? (unsigned)SCREEN_LIST << which : 0;
    }
    if (vitals) {
        struct container map = put_open(put_name(fields, "vitals"));
        for (int i = 0; i < VITALS_MEMBER_COUNT; i++)
            if (vitals >> i & 1)
                put_member(put_name(&map, vitals_members[i].name), &vitals_members[i],
                           (const char *)&screen->facts.vitals);
        put_close_map(&map);
    }
    if (parts & (SCREEN_LIST << FACT_MONSTERS | SCREEN_LIST << FACT_PLACES)) {
        struct container nearby = put_open(put_name(fields, "nearby"));
        put_lists(&nearby, screen, parts, true);
        put_close_map(&nearby);
    }
    put_lists(fields, screen, parts, false);
}

static bool take_words(const msgpack_object *list, char *out, size_t size)
{
    for (size_t i = 0, used = 0; i < value_count(list); i++) {
        char word[FACT_WORD_SIZE];
        if (!value_to_plain(value_at(list, i), word, sizeof word))
            return false;
        if (*word && !strchr(word, ' ') && used + 1 + strlen(word) < size)
            text_format(out + used, size - used, "%s%s", used ? " " : "", word);
        used = strlen(out);
    }
    return value_is_array(list);
}

static bool take_glyph(const msgpack_object *value, struct glyph *glyph)
{
    char text[UTF8_MAX_BYTES + 1];
    if (!value_to_plain(value, text, sizeof text) || !*text)
        return false;
    struct bytes rest = bytes_of(text);
    *glyph = glyph_make((uint32_t)utf8_take(&rest), 0);
    return true;
}

static bool take_member(const msgpack_object *value, const struct fact_member *member, char *row)
{
    void *place = memset(row + member->offset, 0, member->size);
    struct bytes text;
    int number;
    switch (member->type) {
    case FACT_INT: return value_to_int(value, INT_MIN, INT_MAX, place);
    case FACT_INT64: return value_to_i64(value, place);
    case FACT_BOOL: return value_to_bool(value, place);
    case FACT_TEXT: return value_to_plain(value, place, member->size);
    case FACT_WORDS: return take_words(value, place, member->size);
    case FACT_GLYPH: return take_glyph(value, place);
    case FACT_KEY: return value_to_text(value, &text) && chord_key_parse(text, place);
    case FACT_STYLE:
        if (!style_decode(value, &number))
            return false;
        ((struct glyph *)place)->bits |= (uint32_t)number;
        return true;
    case FACT_MODS:
        if (!value_to_int(value, 0, MOD_ALL, &number))
            return false;
        *(uint8_t *)place = (uint8_t)number;
        return true;
    }
    return false;
}

static bool take_row(const msgpack_object *value, enum fact_list which, char *row)
{
    for (size_t i = 0; i < forms[which].count; i++) {
        const struct fact_member *member = &forms[which].members[i];
        const msgpack_object *given = forms[which].by_name ? value_field(value, member->name) : value_at(value, i);
        bool may_be_blank = forms[which].by_name && member->size > 0;
        if ((given || !may_be_blank) && !take_member(given, member, row))
            return false;
    }
    return true;
}

bool fact_rows_decode(const msgpack_object *value, enum fact_list which, struct fact_rows *list)
{
    int count = value_count(value) < FACT_MOST_ROWS ? (int)value_count(value) : FACT_MOST_ROWS;
    char *rows = memory_alloc((size_t)count * fact_row_sizes[which] + 1);
    bool right = value_is_array(value);
    for (int i = 0; right && i < count; i++)
        right = take_row(value_at(value, (size_t)i), which, rows + (size_t)i * fact_row_sizes[which]);
    if (right)
        fact_rows_set(list, which, rows, count);
    free(rows);
    return right;
}

static bool apply_vitals(const msgpack_object *map, struct screen *screen)
{
    struct vitals vitals = screen->facts.vitals;
    for (int i = 0; i < VITALS_MEMBER_COUNT; i++) {
        const msgpack_object *value = value_field(map, vitals_members[i].name);
        if (value && !take_member(value, &vitals_members[i], (char *)&vitals))
            return false;
    }
    screen_set_vitals(screen, vitals.max_hp ? &vitals : &(struct vitals){0});
    return value_is_map(map);
}

const char *facts_apply(const msgpack_object *fields, struct screen *screen)
{
    const msgpack_object *vitals = value_field(fields, "vitals"), *nearby = value_field(fields, "nearby");
    if (vitals && !apply_vitals(vitals, screen))
        return "vitals";
    if (nearby && !value_is_map(nearby))
        return "nearby";
    for (enum fact_list which = 0; which < FACT_LIST_COUNT; which++) {
        const msgpack_object *value = value_field(forms[which].is_nearby ? nearby : fields, forms[which].name);
        struct fact_rows list = {0};
        if (!value)
            continue;
        if (!fact_rows_decode(value, which, &list))
            return forms[which].name;
        screen_set_facts(screen, which, list.rows, list.count);
        free(list.rows);
    }
    return NULL;
}
