#include "snapshot/forms.h"

#include "game/model/state.h"

static const char *const direction_names[DIRECTION_COUNT] = {
    [NORTH] = "n", [NORTHEAST] = "ne", [EAST] = "e", [SOUTHEAST] = "se",
    [SOUTH] = "s", [SOUTHWEST] = "sw", [WEST] = "w", [NORTHWEST] = "nw",
};

const struct form form_direction = {WORD_FORM(enum direction, WORDS_IN(direction_names))};
static const struct form form_route_step = {WORD_FORM(uint8_t, WORDS_IN(direction_names))};
static const struct form form_route = {&codec_inline_list, .element = &form_route_step};
static const struct form form_kind = {WORD_FORM(enum monster_id, NAMES_IN(monster_kinds), "hero")};
static const struct form form_conditions = {&codec_by_word, .element = &form_int16,
                                            .words = {NAMES_IN(condition_kinds)}};

static const struct field ai_fields[] = {
    {"aggressive", MEMBER(monster_ai, aggressive), &form_bool},
    {"hunting", MEMBER(monster_ai, hunting), &form_bool},
    {"cancelled", MEMBER(monster_ai, cancelled), &form_bool},
    {"in_view", MEMBER(monster_ai, in_view), &form_bool},
    {"noticed", MEMBER(monster_ai, noticed), &form_bool},
    {"unsure", MEMBER(monster_ai, unsure), &form_bool},
    {"remembered", MEMBER(monster_ai, remembered), &form_bool},
    {"felt", MEMBER(monster_ai, felt), &form_bool},
    {"felt_blow", MEMBER(monster_ai, felt_blow), &form_bool},
    {"wound_up", MEMBER(monster_ai, wound_up), &form_bool},
    {"posing", MEMBER(monster_ai, posing), &form_bool},
    {"has_gazed", MEMBER(monster_ai, has_gazed), &form_bool},
    {"left_door", MEMBER(monster_ai, left_door), &form_bool},
    {"heading", MEMBER(monster_ai, heading), &form_direction},
    {"inertia", MEMBER(monster_ai, inertia), &form_int},
    {"aggression", MEMBER(monster_ai, aggression), &form_int},
    {"grip", MEMBER(monster_ai, grip), &form_int},
    {"pose", MEMBER(monster_ai, pose), &form_category},
    {"is_wading", MEMBER(monster_ai, is_wading), &form_bool},
    {"habits", MEMBER(monster_ai, habits), &form_uint32},
    {"pack_number", MEMBER(monster_ai, pack_number), &form_int},
    {"post", MEMBER(monster_ai, post), &form_point},
    {"summons", MEMBER(monster_ai, summons), &form_kind},
    {"summons_left", MEMBER(monster_ai, summons_left), &form_int},
    {"title", MEMBER(monster_ai, title), &form_text},
    {"enemy", MEMBER(monster_ai, enemy), &form_int},
    {"quarry", MEMBER(monster_ai, quarry), &form_int},
    {"seen_by", MEMBER(monster_ai, seen_by), &form_uint8},
    {"moved", MEMBER(monster_ai, moved), &form_uint8},
    {"foes", MEMBER(monster_ai, foes), &form_uint8},
    {"lost_turns", MEMBER(monster_ai, lost_turns), &form_int},
    {"route", MEMBER(monster_ai, route), &form_route, COUNTED_BY(monster_ai, route_length)},
};
static const struct form form_ai = {STRUCT_FORM(monster_ai, ai_fields)};

static const struct field character_fields[] = {
    {"kind", MEMBER(character, kind), &form_kind},
    {"at", MEMBER(character, at), &form_point},
    {NOT_SAVED, MEMBER(character, gone)}, /* None is, between two keys. */
    {"turns", MEMBER(character, turns), &form_int},
    {"conditions", MEMBER(character, conditions), &form_conditions},
    {"mind", MEMBER(character, ai), &form_ai},
    {"hit_points", MEMBER(character, hit_points), &form_int},
    {"max_hit_points", MEMBER(character, max_hit_points), &form_int},
    {"level", MEMBER(character, level), &form_int},
    {"armour", MEMBER(character, armour), &form_int},
    {"damage_bonus", MEMBER(character, damage_bonus), &form_int},
    {"gold", MEMBER(character, gold), &form_int64},
    {"pack", MEMBER(character, pack), &form_item_list},
};
const struct form form_character = {STRUCT_FORM(character, character_fields)};
