#include "snapshot/forms.h"

#include "game/model/hero.h"

static const char *const slot_names[SLOT_COUNT] = {
    [SLOT_WEAPON] = "weapon",
    [SLOT_ARMOUR] = "armour",
    [SLOT_LEFT_HAND] = "left hand",
    [SLOT_RIGHT_HAND] = "right hand",
};

static const char *const mode_names[MODE_COUNT] = {
    [MODE_COMMAND] = "command",     [MODE_COUNT_DIGITS] = "count",
    [MODE_ITEM] = "item",           [MODE_SECOND_ITEM] = "second item",
    [MODE_DIRECTION] = "direction", [MODE_AIM] = "aim",
    [MODE_SPOT] = "spot",           [MODE_TEXT] = "text",
    [MODE_CONFIRM] = "confirm",     [MODE_KEY] = "key",
    [MODE_ENDING] = "ending",       [MODE_ITEM_ACTION] = "item action",
};

static const char *const presence_names[PRESENCE_COUNT] = {
    [PRESENCE_ON_MAP] = "on map",
    [PRESENCE_AWAY] = "away",
    [PRESENCE_ON_STAIRS] = "on stairs",
    [PRESENCE_FALLEN] = "fallen",
};
static const struct form form_presence = {WORD_FORM(enum presence, WORDS_IN(presence_names))};
static const struct form form_equipment = {&codec_by_word, .element = &form_letter, .words = {WORDS_IN(slot_names)}};
static const struct form form_command = {WORD_FORM(enum command_id, NAMES_IN(game_commands))};
static const struct form form_mode = {WORD_FORM(enum mode, WORDS_IN(mode_names))};
static const struct form form_outcome = {WORD_FORM(enum outcome, WORDS_IN(outcome_names))};

static const struct field order_fields[] = {
    {"command", MEMBER(game_order, command), &form_command},
    {"count", MEMBER(game_order, count), &form_int},
    {"letter", MEMBER(game_order, letter), &form_letter},
    {"direction", MEMBER(game_order, direction), &form_direction},
    {"spot", MEMBER(game_order, spot), &form_point},
};
static const struct form form_order = {STRUCT_FORM(game_order, order_fields)};

static const struct field input_fields[] = {
    {"mode", MEMBER(input, mode), &form_mode},
    {"order", MEMBER(input, order), &form_order},
    {"last_order", MEMBER(input, last_order), &form_order},
    {"warnings", MEMBER(input, warnings), &form_uint32},
    {"text", MEMBER(input, text), &form_text},
};
static const struct form form_input = {STRUCT_FORM(input, input_fields)};

static const struct field ending_fields[] = {
    {"outcome", MEMBER(ending, outcome), &form_outcome}, {"cause", MEMBER(ending, cause), &form_text},
    {"score", MEMBER(ending, score), &form_int64},       {"has_seed", MEMBER(ending, has_seed), &form_bool},
    {"seed", MEMBER(ending, seed), &form_uint64},
};
static const struct form form_ending = {STRUCT_FORM(ending, ending_fields)};

static const struct field message_fields[] = {
    {"text", POINTER(log_entry, text), &form_owned_text}, {"step", MEMBER(log_entry, step), &form_uint32},
    {"style", MEMBER(log_entry, style), &form_uint8},     {"is_repeated", MEMBER(log_entry, is_repeated), &form_bool},
    {"times", MEMBER(log_entry, times), &form_uint16},
};
static const struct form form_message = {STRUCT_FORM(log_entry, message_fields)};
static const struct form form_messages = {&codec_inline_list, .element = &form_message};

static const struct field message_log_fields[] = {
    {"messages", MEMBER(message_log, messages), &form_messages, COUNTED_BY(message_log, count)},
    {"timeless", MEMBER(message_log, timeless), &form_int},
};
static const struct form form_message_log = {STRUCT_FORM(message_log, message_log_fields)};

static const struct field event_fields[] = {
    {"turn", MEMBER(timeline_event, turn), &form_int},
    {"depth", MEMBER(timeline_event, depth), &form_int},
    {"text", MEMBER(timeline_event, text), &form_text},
};
static const struct form form_event = {STRUCT_FORM(timeline_event, event_fields)};
static const struct form form_events = {&codec_list, .element = &form_event, .most = TIMELINE_MOST_EVENTS};

static const struct field timeline_fields[] = {
    {"events", POINTER(timeline, events), &form_events, COUNTED_BY(timeline, count)},
};
static const struct form form_timeline = {STRUCT_FORM(timeline, timeline_fields)};
static const struct form form_kills = {&codec_by_word, .element = &form_uint16, .words = {NAMES_IN(monster_kinds)}};

static const struct field hero_fields[] = {
    {"body", MEMBER(hero, body), &form_character},
    {"equipment", MEMBER(hero, equipment), &form_equipment},
    {"strength", MEMBER(hero, strength), &form_int},
    {"peak_strength", MEMBER(hero, peak_strength), &form_int},
    {"experience", MEMBER(hero, experience), &form_int},
    {"stomach", MEMBER(hero, stomach), &form_int},
    {"quiet_turns", MEMBER(hero, quiet_turns), &form_int},
    {"actions_taken", MEMBER(hero, actions_taken), &form_int},
    {"presence", MEMBER(hero, presence), &form_presence},
    {"awaits", MEMBER(hero, awaits), &form_uint8},
    {"is_awaited", MEMBER(hero, is_awaited), &form_bool},
    {"stands_by", MEMBER(hero, stands_by), &form_bool},
    {"owes_round", MEMBER(hero, owes_round), &form_bool},
    {"actions_owed", MEMBER(hero, actions_owed), &form_int},
    {"passes", MEMBER(hero, passes), &form_int},
    {"watches", MEMBER(hero, watches), &form_int},
    {"got_amulet", MEMBER(hero, got_amulet), &form_bool},
    {"has_eaten", MEMBER(hero, has_eaten), &form_bool},
    {"other_weapon", MEMBER(hero, other_weapon), &form_letter},
    {"fed_depth", MEMBER(hero, fed_depth), &form_int},
    {"kills", MEMBER(hero, kills), &form_kills},
    {"timeline", MEMBER(hero, timeline), &form_timeline},
    {"hints", MEMBER(hero, hints), &form_uint32},
    {"name", MEMBER(hero, name), &form_text},
    {"options", MEMBER(hero, options), &form_uint32},
    {"alarm_step", MEMBER(hero, alarm_step), &form_uint32},
    {"input", MEMBER(hero, input), &form_input},
    {"ending", MEMBER(hero, ending), &form_ending},
    {"log", MEMBER(hero, log), &form_message_log},
    {NOT_SAVED, MEMBER(hero, this_key)}, /* Each key starts it afresh. */
};
const struct form form_hero = {STRUCT_FORM(hero, hero_fields)};
