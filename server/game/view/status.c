#include "game/view/status.h"

#include "game/view/friends.h"
#include <inttypes.h>

/* The food bar moves in such steps, so that it seldom costs a frame any bytes. */
enum { FOOD_PERCENT_A_STEP = 5, STOMACH_A_STEP = STOMACH_SIZE * FOOD_PERCENT_A_STEP / 100 };

struct flag {
    const char *word, *label;
    int style;
};

enum { MOST_FLAGS = CONDITION_COUNT + LOCK_COUNT + 4 };

static int list_flags(const struct game *game, const struct hero *hero, struct flag flags[MOST_FLAGS])
{
    static const struct flag hungers[HUNGER_COUNT] = {
        [HUNGER_HUNGRY] = {"hungry", "Hungry", TONE_WARNING},
        [HUNGER_WEAK] = {"weak", "Weak", TONE_BAD},
        [HUNGER_FAINT] = {"starving", "Starving", TONE_BAD},
    };
    int count = 0;
    /* It has no label here, since that may name a friend. */
    if (*friends_state(hero))
        flags[count++] = (struct flag){friends_state(hero)};
    if (hero_hunger(hero) != HUNGER_FED)
        flags[count++] = hungers[hero_hunger(hero)];
    if (hero_gripper(game, hero))
        flags[count++] = (struct flag){"held", "Held", TONE_BAD};
    for (unsigned set = conditions_of(&hero->body) | (unsigned)game->hulk_mode << CONDITION_HULK; set; set &= set - 1) {
        const struct condition_kind *kind = &condition_kinds[__builtin_ctz(set)];
        if (kind->label)
            flags[count++] = (struct flag){kind->name, kind->label, kind->style};
    }
    static const char *const key_labels[LOCK_COUNT] = {"Iron key", "Brass key", "Jade key", "Ruby key"};
    for (unsigned set = game->keys; set; set &= set - 1) {
        const struct terrain_kind *lock = &terrain_kinds[FIRST_LOCK + __builtin_ctz(set)];
        flags[count++] = (struct flag){lock->name, key_labels[__builtin_ctz(set)], lock->style};
    }
    if (pack_has_amulet(hero))
        flags[count++] = (struct flag){"amulet", "Amulet", COLOUR_BRIGHT_MAGENTA};
    return count;
}

void status_read(const struct game *game, const struct hero *hero, struct vitals *out)
{
    const struct character *body = &hero->body;
    memset(out, 0, sizeof *out);
    out->gold = body->gold;
    out->hp = body->hit_points;
    out->max_hp = body->max_hit_points;
    out->food = (int_clamp(hero->stomach, 0, STOMACH_SIZE) + STOMACH_A_STEP - 1) / STOMACH_A_STEP * FOOD_PERCENT_A_STEP;
    out->depth = game->level->depth;
    out->strength = hero_strength(hero);
    out->max_strength = out->strength + hero->peak_strength - hero->strength;
    out->armour = character_armour(body);
    out->level = body->level;
    out->experience = hero->experience;

    struct flag flags[MOST_FLAGS];
    for (int i = 0, count = list_flags(game, hero, flags); i < count; i++) {
        size_t used = strlen(out->conditions);
        if (i > 0 && used + 1 < sizeof out->conditions)
            out->conditions[used++] = ' ';
        text_copy(out->conditions + used, sizeof out->conditions - used, bytes_of(flags[i].word));
    }
}

static int health_style(const struct hero *hero)
{
    if (hero_is_in_peril(hero))
        return TONE_BAD;
    return 3 * hero->body.hit_points < 2 * hero->body.max_hit_points ? TONE_WARNING : TONE_GOOD;
}

void status_show(const struct game *game, const struct hero *hero, const struct vitals *vitals, struct status *status)
{
    status->count = 0;
    status_add(status, "Level", TONE_PLAIN, "%d", vitals->depth);
    status_add(status, "Gold", TONE_PLAIN, "%" PRId64, vitals->gold);
    status_add(status, "Hp", health_style(hero), "%d/%d", vitals->hp, vitals->max_hp);
    if (vitals->max_strength > vitals->strength)
        status_add(status, "Str", TONE_WARNING, "%d/%d", vitals->strength, vitals->max_strength);
    else
        status_add(status, "Str", TONE_PLAIN, "%d", vitals->strength);
    status_add(status, "Arm", TONE_PLAIN, "%d", vitals->armour);
    status_add(status, "Exp", TONE_PLAIN, "%d/%d", vitals->level, vitals->experience);

    struct flag flags[MOST_FLAGS];
    friends_add_to_status(game, hero, status);
    for (int i = 0, count = list_flags(game, hero, flags); i < count; i++)
        if (flags[i].label)
            status_add(status, "", flags[i].style, "%s", flags[i].label);
    if (game->wizard)
        status_add(status, "", TONE_MAGIC, "Wizard");
    if (game->developer_mode)
        status_add(status, "", TONE_MAGIC, "Developer");
}
