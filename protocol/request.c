#include "protocol/request.h"

#include <stddef.h>

#include "common/memory.h"
#include "protocol/put.h"

/* A flag that is left out is false; a switch that is left out stays as it is. */
enum field_kind { NUMBER, SEED, TEXT, NAME, FLAG, SWITCH, KEY, MODS, CELL };

static const char *const expectations[] = {
    [NUMBER] = "must be a whole number, 0 or more.",
    [SEED] = "must be a whole number, 0 or more, and from 2^53 up an integer, since a float rounds it.",
    [TEXT] = "must be UTF-8 text.",
    [NAME] = ("is not allowed. " NAME_RULE),
    [FLAG] = "must be true or false.",
    [SWITCH] = "must be true or false.",
    [KEY] = "must be one character, not a control, or a key's name such as \"up\".",
    [MODS] = "must sum shift 1 (named keys only), ctrl 2 and alt 4.",
    [CELL] = "must be [x, y], each from 0 to 1023.",
};

struct field {
    const char *name;
    enum field_kind kind;
    size_t offset;
};

enum { MOST_REQUIRED = 2, MOST_OPTIONAL = 12 };

/* Each list ends with a field that has no name. */
struct form {
    const char *name;
    struct field required[MOST_REQUIRED + 1], optional[MOST_OPTIONAL + 1];
};

#define AT(member) offsetof(struct request, member)

static const struct form forms[REQUEST_LIMIT] = {
    [REQUEST_HELLO] = {"hello", .required = {{"version", NUMBER, AT(hello.version)}},
                       .optional = {{"client", TEXT, AT(hello.client)}, {"peer", TEXT, AT(hello.peer)}}},
    [REQUEST_LOGIN] = {"login", .required = {{"name", NAME, AT(login.name)}},
                       .optional = {{"password", TEXT, AT(login.password)},
                                    {"token", TEXT, AT(login.token)},
                                    {"register", FLAG, AT(login.is_new)},
                                    {"invitation", TEXT, AT(login.invitation)}}},
    [REQUEST_PLAY] = {"play", .optional = {{"new", FLAG, AT(play.is_new)},
                                           {"seed", SEED, AT(play.seed)},
                                           {"dungeon", TEXT, AT(play.dungeon)},
                                           {"wizard", FLAG, AT(play.wizard)},
                                           {"daily", FLAG, AT(play.daily)},
                                           {"tournament", TEXT, AT(play.tournament)},
                                           {"game", NUMBER, AT(play.game)},
                                           {"new_party", FLAG, AT(play.new_party)},
                                           {"party", TEXT, AT(play.party)}}},
    [REQUEST_WATCH] = {"watch", .required = {{"name", NAME, AT(watch.name)}}},
    [REQUEST_KEY] = {"key", .required = {{"key", KEY, AT(key.chord)}, {"mods", MODS, AT(key.chord)}},
                     .optional = {{"seen", NUMBER, AT(key.seen)}, {"at", CELL, AT(key.chord)}}},
    [REQUEST_LOBBY] = {"lobby"},
    [REQUEST_LIST] = {"list", .required = {{"what", TEXT, AT(list.what)}},
                      .optional = {{"limit", NUMBER, AT(list.limit)},
                                   {"offset", NUMBER, AT(list.offset)},
                                   {"dungeon", TEXT, AT(list.dungeon)},
                                   {"name", NAME, AT(list.name)},
                                   {"daily", FLAG, AT(list.daily)},
                                   {"tournament", TEXT, AT(list.tournament)},
                                   {"day", TEXT, AT(list.day)},
                                   {"division", TEXT, AT(list.division)},
                                   {"table", NUMBER, AT(list.table)}}},
    [REQUEST_PING] = {"ping"},
    [REQUEST_REPLAY] = {"replay", .required = {{"game", NUMBER, AT(replay.game)}},
                        .optional = {{"step", NUMBER, AT(replay.step)}, {"hero", NAME, AT(replay.hero)}}},
    [REQUEST_ACCOUNT] = {"account", .optional = {{"password", TEXT, AT(account.password)},
                                                 {"new_password", TEXT, AT(account.new_password)},
                                                 {"revoke", FLAG, AT(account.revoke)},
                                                 {"bot", SWITCH, AT(account.is_bot)}}},
    [REQUEST_EXPORT] = {"export", .required = {{"game", NUMBER, AT(export.game)}, {"format", TEXT, AT(export.format)}},
                        .optional = {{"offset", NUMBER, AT(export.offset)}, {"hero", NAME, AT(export.hero)}}},
    [REQUEST_PLAN] = {"plan", .required = {{"source", TEXT, AT(plan.source)}},
                      .optional = {{"seed", SEED, AT(plan.seed)}}},
    [REQUEST_DESCRIBE] = {"describe", .required = {{"x", NUMBER, AT(describe.x)}, {"y", NUMBER, AT(describe.y)}}},
    [REQUEST_SEEK] = {"seek", .required = {{"step", NUMBER, AT(seek.step)}}},
    [REQUEST_WEB] = {"web"},
    [REQUEST_PARTIES] = {"parties", .optional = {{"give_up", NUMBER, AT(parties.give_up)}}},
};

const char *request_name(int type)
{
    return type > 0 && type < REQUEST_LIMIT ? forms[type].name : NULL;
}

static bool is_given(const struct field *field, const void *member)
{
    switch (field->kind) {
    case SEED:
    case SWITCH:
    case NUMBER: return ((const struct number *)member)->given;
    case FLAG: return *(const bool *)member;
    case CELL: return chord_points(*(const struct chord *)member);
    default: return ((const struct bytes *)member)->data != NULL;
    }
}

static void encode_field(struct buffer *out, const struct field *field, const void *member)
{
    char key[CHORD_TEXT_SIZE];
    switch (field->kind) {
    case SEED:
    case NUMBER: put_u64(out, ((const struct number *)member)->value); break;
    case TEXT:
    case NAME: put_string(out, *(const struct bytes *)member); break;
    case FLAG: put_bool(out, *(const bool *)member); break;
    case SWITCH: put_bool(out, ((const struct number *)member)->value); break;
    case MODS: put_int(out, ((const struct chord *)member)->mods); break;
    case CELL:
        put_array(out, 2);
        put_int(out, ((const struct chord *)member)->x);
        put_int(out, ((const struct chord *)member)->y);
        break;
    case KEY:
        chord_key_format(((const struct chord *)member)->key, key);
        put_text(out, key);
        break;
    }
}

void request_encode(struct buffer *out, const struct request *request)
{
    const struct form *form = &forms[request->type];
    const char *base = (const char *)request;
    struct container message = put_open(out);
    put_int(out, request->type);
    message.count++;
    for (const struct field *field = form->required; field->name; field++, message.count++)
        encode_field(out, field, base + field->offset);

    struct container optional = put_open(out);
    for (const struct field *field = form->optional; field->name; field++)
        if (is_given(field, base + field->offset))
            encode_field(put_name(&optional, field->name), field, base + field->offset);
    put_close_map(&optional);
    if (optional.count > 0)
        message.count++;
    else
        out->size = optional.start;
    put_close_array(&message);
}

static bool decode_mods(const msgpack_object *value, struct chord *chord)
{
    int mods;
    if (!value_to_int(value, 0, MOD_ALL, &mods))
        return false;
    chord->mods = (uint8_t)mods;
    return chord_is_valid(*chord);
}

static bool decode_cell(const msgpack_object *value, struct chord *chord)
{
    int x, y;
    if (!chord_points(*chord))
        return true;
    if (!value_to_int(value_at(value, 0), 0, CHORD_MOST_COORDINATE, &x) ||
        !value_to_int(value_at(value, 1), 0, CHORD_MOST_COORDINATE, &y))
        return false;
    chord->x = (uint16_t)x;
    chord->y = (uint16_t)y;
    return true;
}

static bool decode_value(const msgpack_object *value, enum field_kind kind, void *member)
{
    struct bytes text;
    bool is_on;
    switch (kind) {
    case NUMBER: ((struct number *)member)->given = true; return value_to_u64(value, &((struct number *)member)->value);
    case SEED:
        return decode_value(value, NUMBER, member) &&
               (value->type == MSGPACK_OBJECT_POSITIVE_INTEGER || value->via.f64 < 0x1p53);
    case TEXT: return value_to_text(value, member);
    case NAME: return value_to_text(value, member) && text_is_name(*(struct bytes *)member);
    case FLAG: return value_to_bool(value, member);
    case SWITCH:
        if (!value_to_bool(value, &is_on))
            return false;
        *(struct number *)member = number_of(is_on);
        return true;
    case KEY: return value_to_text(value, &text) && chord_key_parse(text, &((struct chord *)member)->key);
    case MODS: return decode_mods(value, member);
    case CELL: return decode_cell(value, member);
    }
    return false;
}

static bool decode_field(const msgpack_object *value, const struct field *field, struct request *out,
                         struct problem *problem)
{
    return decode_value(value, field->kind, (char *)out + field->offset) ||
           problem_set(problem, "The %s in this %s request %s", field->name, forms[out->type].name,
                       value ? expectations[field->kind] : "is missing.");
}

bool request_decode(const struct message *message, struct request *out, struct problem *problem)
{
    if (!request_name(message->type))
        return problem_set(problem, "There is no request of type %d.", message->type);
    const struct form *form = &forms[message->type];
    memset(out, 0, sizeof *out);
    out->type = (enum message_type)message->type;

    size_t position = 1;
    for (const struct field *field = form->required; field->name; field++)
        if (!decode_field(value_at(message->array, position++), field, out, problem))
            return false;

    const msgpack_object *options = value_at(message->array, position);
    for (const struct field *field = form->optional; field->name; field++) {
        if (value_is_given(options) && !value_is_map(options))
            return problem_set(problem, "The optional fields of a %s request go in a map.", form->name);
        const msgpack_object *value = value_field(options, field->name);
        if ((value_is_given(value) || field->kind == CELL) && !decode_field(value, field, out, problem))
            return false;
    }
    return true;
}
