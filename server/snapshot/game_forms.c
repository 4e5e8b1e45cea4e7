#include "snapshot/forms.h"

#include "game/model/state.h"

static const struct form form_trap_kind = {WORD_FORM(enum trap_id, NAMES_IN(trap_kinds))};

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

static const struct field sign_fields[] = {
    {"at", MEMBER(sign, at), &form_point},
    {"words", MEMBER(sign, words), &form_text},
};
static const struct form form_sign = {STRUCT_FORM(sign, sign_fields)};
static const struct form form_signs = {&codec_list, .element = &form_sign, .most = POPULATION_MAX_MARKS};

static const struct field inscription_fields[] = {
    {"game", MEMBER(inscription, game), &form_int64},
    {"name", MEMBER(inscription, name), &form_text},
    {"cause", MEMBER(inscription, cause), &form_text},
    {"epitaph", MEMBER(inscription, epitaph), &form_text},
};
static const struct form form_inscription = {STRUCT_FORM(inscription, inscription_fields)};

static const struct field prowess_fields[] = {
    {"level", MEMBER(prowess, level), &form_int},
    {"hit_points", MEMBER(prowess, hit_points), &form_int},
    {"armour", MEMBER(prowess, armour), &form_int},
    {"damage", MEMBER(prowess, damage), &form_int},
};
static const struct form form_prowess = {STRUCT_FORM(prowess, prowess_fields)};

static const struct field grave_fields[] = {
    {"depth", MEMBER(grave, depth), &form_int},
    {"inscription", MEMBER(grave, inscription), &form_inscription},
    {"prowess", MEMBER(grave, prowess), &form_prowess},
    {"goods", MEMBER(grave, goods), &form_item_list},
    {"at", MEMBER(grave, at), &form_point},
    {"is_placed", MEMBER(grave, is_placed), &form_bool},
    {"is_visited", MEMBER(grave, is_visited), &form_bool},
    {"is_open", MEMBER(grave, is_open), &form_bool},
};
static const struct form form_grave = {STRUCT_FORM(grave, grave_fields)};
static const struct form form_graves = {&codec_list, .element = &form_grave, .most = DUNGEON_DEPTH};

static const struct form form_heroes = {&codec_list, .element = &form_hero, .most = GAME_MOST_HEROES};
static const struct form form_monster = {&codec_pointer, sizeof(void *), .element = &form_character};
static const struct form form_monsters = {&codec_list, .element = &form_monster, .most = MOST_MONSTERS};
static const struct form form_traps = {&codec_list, .element = &form_trap, .most = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT};
static const struct form form_by_depth = {&codec_array, .element = &form_int};

static const struct field game_fields[] = {
    {"seed", MEMBER(game, seed), &form_uint64},
    {"step", MEMBER(game, step), &form_uint32},
    {"turns", MEMBER(game, turns), &form_int},
    {"wanderer_clock", MEMBER(game, wanderer_clock), &form_int},
    {"rng", MEMBER(game, rng), &form_rng},
    {"wizard", MEMBER(game, wizard), &form_bool},
    {"developer_mode", MEMBER(game, developer_mode), &form_bool},
    {"hulk_mode", MEMBER(game, hulk_mode), &form_bool},
    {"withhold_seed", MEMBER(game, withhold_seed), &form_bool},
    {"heroes", POINTER(game, heroes), &form_heroes, COUNTED_BY(game, hero_count)},
    {"moved", MEMBER(game, moved), &form_uint8},
    {"marked_by", MEMBER(game, marked_by), &form_uint8},
    {"marked", MEMBER(game, marked), &form_point},
    {"level", POINTER(game, level), &form_level},
    {"is_mapped", MEMBER(game, is_mapped), &form_bool},
    {"monsters", POINTER(game, monsters), &form_monsters, COUNTED_BY(game, monster_count)},
    {"floor", MEMBER(game, floor), &form_item_list},
    {"traps", POINTER(game, traps), &form_traps, COUNTED_BY(game, trap_count)},
    {"signs", POINTER(game, signs), &form_signs, COUNTED_BY(game, sign_count)},
    {"graves", POINTER(game, graves), &form_graves, COUNTED_BY(game, grave_count)},
    {"is_revisit", MEMBER(game, is_revisit), &form_bool},
    {"has_fire", MEMBER(game, has_fire), &form_bool},
    {"keys", MEMBER(game, keys), &form_uint32},
    {"climbed", MEMBER(game, climbed), &form_uint32},
    {"deepest", MEMBER(game, deepest), &form_int},
    {"visits", MEMBER(game, visits), &form_by_depth},
    {"variants", MEMBER(game, variants), &form_by_depth},
    {"item_tally", MEMBER(game, item_tally), &form_int},
    {"lore", MEMBER(game, knowledge), &form_knowledge},
    {NOT_SAVED, MEMBER(game, stale)},        /* Each key starts it afresh. */
    {NOT_SAVED, POINTER(game, floor_index)}, /* It is made from the floor. */
    {NOT_SAVED, POINTER(game, dungeon)},     /* The caller keeps its plan. */
};
const struct form form_game = {STRUCT_FORM(game, game_fields)};
