#include "game/model/hero.h"

#include "common/memory.h"

enum { HUNGRY_BELOW = 300, WEAK_BELOW = 150, MOST_IN_A_STACK = 9999 };

const int hero_experience_for_level[HERO_MOST_LEVEL + 1] = {
    0,    0,    10,   20,   40,    80,    160,   320,   640,   1000,   1500,
    2200, 3200, 4600, 6600, 10000, 15000, 25000, 40000, 60000, 100000, 200000,
};

int hero_next_experience(const struct hero *hero)
{
    return hero->body.level < HERO_MOST_LEVEL ? hero_experience_for_level[hero->body.level + 1] : 0;
}

int hero_kills(const struct hero *hero)
{
    int kills = 0;
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++)
        kills += hero->kills[kind];
    return kills;
}

int hero_health_percent(const struct hero *hero)
{
    return 100 * hero->body.hit_points / hero->body.max_hit_points;
}

bool hero_is_in_peril(const struct hero *hero)
{
    return 3 * hero->body.hit_points < hero->body.max_hit_points;
}

bool hero_calls_for_caution(const struct hero *hero)
{
    return hero_is_in_peril(hero) && hero->presence == PRESENCE_ON_MAP && !(hero->options & OPTION_NO_CAUTION);
}

bool hero_needs_rest(const struct hero *hero)
{
    const struct character *body = &hero->body;
    for (unsigned set = conditions_of(body); set; set &= set - 1)
        if (body->conditions[__builtin_ctz(set)] != FOREVER && condition_kinds[__builtin_ctz(set)].label)
            return true;
    return body->hit_points < body->max_hit_points;
}

int hero_strength(const struct hero *hero)
{
    int strength = hero->strength + ring_bonus(hero, RING_ADD_STRENGTH);
    return int_clamp(strength, HERO_LEAST_STRENGTH, HERO_MOST_STRENGTH);
}

enum hunger hero_hunger(const struct hero *hero)
{
    int stomach = hero->stomach;
    if (stomach >= WEAK_BELOW)
        return stomach >= HUNGRY_BELOW ? HUNGER_FED : HUNGER_HUNGRY;
    return stomach > 0 ? HUNGER_WEAK : HUNGER_FAINT;
}

int character_armour(const struct character *who)
{
    const struct hero *hero = hero_of(who);
    if (!hero)
        return who->armour;
    const struct item *worn = pack_equipped(hero, SLOT_ARMOUR);
    return who->armour + (worn ? item_armour(worn) : 0) + ring_bonus(hero, RING_PROTECTION);
}

struct item *pack_find(const struct hero *hero, char letter)
{
    const struct item_list *pack = &hero->body.pack;
    for (int i = 0; i < pack->count; i++)
        if (pack->items[i].letter == letter)
            return &pack->items[i];
    return NULL;
}

struct item *pack_find_chord(const struct hero *hero, struct chord chord)
{
    return chord.mods == 0 && chord.key >= 'a' && chord.key <= 'z' ? pack_find(hero, (char)chord.key) : NULL;
}

struct item *pack_chosen(const struct hero *hero)
{
    return pack_find(hero, hero->input.order.letter);
}

struct item *pack_first_of(const struct hero *hero, enum category category)
{
    for (int i = 0; i < hero->body.pack.count; i++)
        if (hero->body.pack.items[i].category == category)
            return &hero->body.pack.items[i];
    return NULL;
}

bool pack_has_amulet(const struct hero *hero)
{
    return hero->got_amulet && pack_first_of(hero, CATEGORY_AMULET);
}

struct item *pack_stack_for(const struct hero *hero, const struct item *item)
{
    for (int i = 0; item_stacks(item) && i < hero->body.pack.count; i++) {
        struct item *stack = &hero->body.pack.items[i];
        if (stack->category == item->category && stack->kind == item->kind && stack->plus == item->plus &&
            stack->damage_plus == item->damage_plus && stack->cursed == item->cursed &&
            stack->count + item->count <= MOST_IN_A_STACK)
            return stack;
    }
    return NULL;
}

bool pack_has_room_for(const struct hero *hero, const struct item *item)
{
    return hero->body.pack.count < PACK_SIZE || pack_stack_for(hero, item);
}

enum slot pack_slot_of(const struct hero *hero, const struct item *item)
{
    enum slot slot = 0;
    while (slot < SLOT_COUNT && hero->equipment[slot] != item->letter)
        slot++;
    return slot;
}

static const struct item *worn(const struct hero *hero, enum slot hand, enum ring_id kind)
{
    const struct item *ring = pack_equipped(hero, hand);
    return ring && ring->kind == (int)kind ? ring : NULL;
}

bool ring_is_worn(const struct hero *hero, enum ring_id kind)
{
    return worn(hero, SLOT_LEFT_HAND, kind) || worn(hero, SLOT_RIGHT_HAND, kind);
}

int ring_bonus(const struct hero *hero, enum ring_id kind)
{
    const struct item *left = worn(hero, SLOT_LEFT_HAND, kind), *right = worn(hero, SLOT_RIGHT_HAND, kind);
    return (left ? left->plus : 0) + (right ? right->plus : 0);
}

void hero_set_mode(struct hero *hero, enum mode mode)
{
    hero->input.mode = mode;
    hero->this_key.input_stale = true;
}

void hero_note_trail(struct hero *hero, struct point at, struct glyph glyph)
{
    struct key_notes *notes = &hero->this_key;
    notes->trail = memory_grow(notes->trail, (size_t)notes->trail_length, sizeof *notes->trail);
    notes->trail[notes->trail_length++] = (struct trail_mark){at, glyph};
}

void hero_note_attack(struct hero *hero)
{
    if (!hero->this_key.foe_is_acting)
        hero->this_key.disturbed = true;
}

void hero_note_sighting(struct hero *hero, struct point at)
{
    if (!hero->this_key.sighted)
        hero->this_key.sighting = at;
    hero->this_key.sighted = true;
}
