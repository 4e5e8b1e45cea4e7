#include "snapshot/forms.h"

#include "game/state.h"

static const char *direction_word(int index)
{
    static const char *const names[DIRECTION_COUNT] = {
        [NORTH] = "n", [NORTHEAST] = "ne", [EAST] = "e", [SOUTHEAST] = "se",
        [SOUTH] = "s", [SOUTHWEST] = "sw", [WEST] = "w", [NORTHWEST] = "nw",
    };
    return index < DIRECTION_COUNT ? names[index] : NULL;
}

static const char *kind_word(int index)
{
    if (index == KIND_HERO)
        return "hero";
    return index < MONSTER_KIND_COUNT ? monster_kinds[index].name : NULL;
}

static const char *condition_word(int index)
{
    return index < CONDITION_COUNT ? condition_kinds[index].name : NULL;
}

static const char *slot_word(int index)
{
    static const char *const names[SLOT_COUNT] = {
        [SLOT_WEAPON] = "weapon",
        [SLOT_ARMOUR] = "armour",
        [SLOT_LEFT_HAND] = "left hand",
        [SLOT_RIGHT_HAND] = "right hand",
    };
    return index < SLOT_COUNT ? names[index] : NULL;
}

const struct form form_direction = {WORD_FORM(enum direction, direction_word)};
static const struct form form_route_step = {WORD_FORM(uint8_t, direction_word)};
static const struct form form_route = {&codec_inline_list, .element = &form_route_step};
static const struct form form_kind = {WORD_FORM(enum monster_id, kind_word)};
static const struct form form_conditions = {&codec_by_word, .element = &form_int16, .word = condition_word};
static const struct form form_equipment = {&codec_by_word, .element = &form_letter, .word = slot_word};

static const struct field mind_fields[] = {
    {"aggressive", MEMBER(mind, aggressive), &form_bool},
    {"hunting", MEMBER(mind, hunting), &form_bool},
    {"cancelled", MEMBER(mind, cancelled), &form_bool},
    {"in_view", MEMBER(mind, in_view), &form_bool},
    {"noticed", MEMBER(mind, noticed), &form_bool},
    {"posing", MEMBER(mind, posing), &form_bool},
    {"has_gazed", MEMBER(mind, has_gazed), &form_bool},
    {"left_door", MEMBER(mind, left_door), &form_bool},
    {"heading", MEMBER(mind, heading), &form_direction},
    {"inertia", MEMBER(mind, inertia), &form_int},
    {"aggression", MEMBER(mind, aggression), &form_int},
    {"grip", MEMBER(mind, grip), &form_int},
    {"pose", MEMBER(mind, pose), &form_category},
    {"lost_turns", MEMBER(mind, lost_turns), &form_int},
    {"route", MEMBER(mind, route), &form_route, COUNTED_BY(mind, route_length)},
};
static const struct form form_mind = {STRUCT_FORM(mind, mind_fields)};

static const struct field character_fields[] = {
    {"kind", MEMBER(character, kind), &form_kind},
    {"at", MEMBER(character, at), &form_point},
    {NOT_SAVED, MEMBER(character, gone)}, /* None is, between two keys. */
    {"conditions", MEMBER(character, conditions), &form_conditions},
    {"mind", MEMBER(character, mind), &form_mind},
    {"hit_points", MEMBER(character, hit_points), &form_int},
    {"max_hit_points", MEMBER(character, max_hit_points), &form_int},
    {"level", MEMBER(character, level), &form_int},
    {"armour", MEMBER(character, armour), &form_int},
    {"damage_bonus", MEMBER(character, damage_bonus), &form_int},
    {"gold", MEMBER(character, gold), &form_int64},
    {"pack", MEMBER(character, pack), &form_item_list},
};
const struct form form_character = {STRUCT_FORM(character, character_fields)};

static const struct field player_fields[] = {
    {"equipment", MEMBER(player, equipment), &form_equipment},
    {"strength", MEMBER(player, strength), &form_int},
    {"peak_strength", MEMBER(player, peak_strength), &form_int},
    {"experience", MEMBER(player, experience), &form_int},
    {"stomach", MEMBER(player, stomach), &form_int},
    {"quiet_turns", MEMBER(player, quiet_turns), &form_int},
    {"actions_taken", MEMBER(player, actions_taken), &form_int},
    {"got_amulet", MEMBER(player, got_amulet), &form_bool},
    {"has_eaten", MEMBER(player, has_eaten), &form_bool},
};
const struct form form_player = {STRUCT_FORM(player, player_fields)};
