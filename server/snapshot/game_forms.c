#include "snapshot/forms.h"

#include "game/characters/monster.h"

static const char *trap_word(int index)
{
    return index < TRAP_KIND_COUNT ? trap_kinds[index].name : NULL;
}

static const char *command_word(int index)
{
    return index < COMMAND_COUNT ? game_commands[index].name : NULL;
}

static const char *mode_word(int index)
{
    return index < MODE_COUNT ? input_modes[index].name : NULL;
}

static const char *outcome_word(int index)
{
    return index < OUTCOME_COUNT ? outcome_names[index] : NULL;
}

static const struct form form_trap_kind = {WORD_FORM(enum trap_id, trap_word)};
static const struct form form_command = {WORD_FORM(enum command_id, command_word)};
static const struct form form_mode = {WORD_FORM(enum mode, mode_word)};
static const struct form form_outcome = {WORD_FORM(enum outcome, outcome_word)};

static const struct field rng_fields[] = {
    {"key", MEMBER(rng, key), &form_bytes},
    {"counter", MEMBER(rng, counter), &form_uint64},
};
static const struct form form_rng = {STRUCT_FORM(rng, rng_fields)};

static const struct field trap_fields[] = {
    {"at", MEMBER(trap, at), &form_point},
    {"kind", MEMBER(trap, kind), &form_trap_kind},
    {"has_kind", MEMBER(trap, has_kind), &form_bool},
    {"kind_is_known", MEMBER(trap, kind_is_known), &form_bool},
};
static const struct form form_trap = {STRUCT_FORM(trap, trap_fields)};

static const struct field order_fields[] = {
    {"command", MEMBER(order, command), &form_command}, {"count", MEMBER(order, count), &form_int},
    {"letter", MEMBER(order, letter), &form_letter},    {"direction", MEMBER(order, direction), &form_direction},
    {"spot", MEMBER(order, spot), &form_point},
};
static const struct form form_order = {STRUCT_FORM(order, order_fields)};

static const struct field input_fields[] = {
    {"mode", MEMBER(input, mode), &form_mode},
    {"order", MEMBER(input, order), &form_order},
    {"last_order", MEMBER(input, last_order), &form_order},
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
    {"text", POINTER(log_entry, text), &form_owned_text},
    {"step", MEMBER(log_entry, step), &form_uint32},
    {"style", MEMBER(log_entry, style), &form_uint16},
    {"times", MEMBER(log_entry, times), &form_uint16},
};
static const struct form form_message = {STRUCT_FORM(log_entry, message_fields)};
static const struct form form_messages = {&codec_inline_list, .element = &form_message};

static const struct field message_log_fields[] = {
    {"messages", MEMBER(message_log, messages), &form_messages, COUNTED_BY(message_log, count)},
};
static const struct form form_message_log = {STRUCT_FORM(message_log, message_log_fields)};

static const struct form form_monsters = {&codec_list, .element = &form_character, .most = MOST_MONSTERS};
static const struct form form_traps = {&codec_list, .element = &form_trap, .most = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT};
static const struct form form_by_depth = {&codec_array, .element = &form_int};

static const struct field game_fields[] = {
    {"name", MEMBER(game, name), &form_text},
    {"seed", MEMBER(game, seed), &form_uint64},
    {"step", MEMBER(game, step), &form_uint32},
    {"alarm_step", MEMBER(game, alarm_step), &form_uint32},
    {"turns", MEMBER(game, turns), &form_int},
    {"wanderer_clock", MEMBER(game, wanderer_clock), &form_int},
    {"rng", MEMBER(game, rng), &form_rng},
    {"options", MEMBER(game, options), &form_uint32},
    {"wizard", MEMBER(game, wizard), &form_bool},
    {"developer_mode", MEMBER(game, developer_mode), &form_bool},
    {"hulk_mode", MEMBER(game, hulk_mode), &form_bool},
    {"withhold_seed", MEMBER(game, withhold_seed), &form_bool},
    {"hero", MEMBER(game, hero), &form_character},
    {"player", MEMBER(game, player), &form_player},
    {"level", POINTER(game, level), &form_level},
    {"monsters", POINTER(game, monsters), &form_monsters, COUNTED_BY(game, monster_count)},
    {"floor", MEMBER(game, floor), &form_item_list},
    {"traps", POINTER(game, traps), &form_traps, COUNTED_BY(game, trap_count)},
    {"input", MEMBER(game, input), &form_input},
    {"ending", MEMBER(game, ending), &form_ending},
    {"log", MEMBER(game, log), &form_message_log},
    {"deepest", MEMBER(game, deepest), &form_int},
    {"visits", MEMBER(game, visits), &form_by_depth},
    {"variants", MEMBER(game, variants), &form_by_depth},
    {"item_tally", MEMBER(game, item_tally), &form_int},
    {"lore", MEMBER(game, lore), &form_lore},
    {NOT_SAVED, MEMBER(game, scratch)},  /* Each key starts it afresh. */
    {NOT_SAVED, POINTER(game, dungeon)}, /* The caller keeps its plan. */
};
const struct form form_game = {STRUCT_FORM(game, game_fields)};
