#include "troupe.h"

#include "common/screen/printout.h"
#include "game/check.h"
#include "monkey.h"
#include "snapshot/snapshot.h"
#include "tests/support/test.h"

static seat_set fighters_of(const struct game *game, const struct character *monster)
{
    seat_set set = 0;
    bool fights = monster->ai.aggressive && !character_is_held(monster) && !monster_kinds[monster->kind].never_moves;
    EACH_HERO_ON_MAP (hero, game)
        if (fights && party_is_in_reach(game->level, monster->at, hero->body.at))
            set |= hero_bit(game, hero);
    return set;
}

void troupe_take_up(struct troupe *troupe, struct game *game)
{
    troupe->game = game;
    troupe->duel_count = 0;
    for (int seat = 0; seat < game->hero_count; seat++)
        game_draw(game, seat, &troupe->screens[seat]);
}

void troupe_free(struct troupe *troupe)
{
    for (int seat = 0; seat < GAME_MOST_HEROES; seat++)
        screen_free(&troupe->screens[seat]);
}

static const char *printed(const struct screen *screen)
{
    struct buffer out = {0};
    printout_screen(&out, screen, CHARSET_ASCII);
    return buffer_text(&out); /* Only on the way to a failure. */
}

static void check_screens(struct troupe *troupe, int seats)
{
    for (int seat = 0; seat < seats; seat++) {
        struct screen *screen = &troupe->screens[seat], whole = {0};
        screen_settle(screen);
        game_redraw(troupe->game, seat, screen);
        game_draw(troupe->game, seat, &whole);
        if (!screen_equal(screen, &whole))
            FAIL("Step %u, seat %d. Redrawn:\n%s\nDrawn afresh:\n%s", troupe->game->step, seat, printed(screen),
                 printed(&whole));
        screen_free(&whole);
    }
}

static void check_game(const struct troupe *troupe)
{
    struct problem problem;
    if (!game_check(troupe->game, &problem))
        FAIL("Step %u: %s\n%s", troupe->game->step, problem.text, printed(&troupe->screens[0]));
}

static void check_nobody_waits_outside_a_fight(const struct game *game)
{
    seat_set fighting = 0;
    for (int i = 0; i < game->monster_count; i++)
        EACH_HERO_ON_MAP (hero, game)
            if (game->monsters[i]->ai.aggressive &&
                party_is_in_reach(game->level, game->monsters[i]->at, hero->body.at))
                fighting |= hero_bit(game, hero);
    EACH_HERO (hero, game)
        REQUIRE(!(hero->awaits & ~fighting));
}

/* For as long as the two stay in a fight, neither gets a whole round ahead: no free blow, and no frozen monster. */
static void carry_on_duel(struct troupe *troupe, const struct hero *before, const struct duel *old, struct duel *duel)
{
    const struct game *game = troupe->game;
    troupe->rounds_checked += duel->turns > old->turns && __builtin_popcount(old->fighters & duel->fighters) > 1;
    EACH_HERO (hero, game) {
        int seat = hero_seat(game, hero), turns = hero->body.turns - before[seat].body.turns;
        bool has_moved = !point_equal(hero->body.at, before[seat].body.at);
        /* Otherwise they may have been apart for some of the step. */
        if (!(old->fighters & duel->fighters & hero_bit(game, hero)) || turns > 1 || duel->turns - old->turns > 1 ||
            (has_moved && turns == 0))
            continue;
        duel->leads[seat] = old->leads[seat] + turns - (duel->turns - old->turns);
        if (abs(duel->leads[seat]) > 1)
            FAIL("Step %u: %s is %d turns ahead of the %s.\n%s", game->step, hero->name, duel->leads[seat],
                 monster_kinds[duel->monster->kind].name, printed(&troupe->screens[seat]));
    }
}

/* Monsters keep their order, so the new list can be written over the old. */
static void check_duels(struct troupe *troupe, const struct hero *before)
{
    const struct game *game = troupe->game;
    for (int i = 0, old = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        struct duel duel = {monster, monster->turns, fighters_of(game, monster)};
        while (old < troupe->duel_count && troupe->duels[old].monster != monster)
            old++;
        if (old < troupe->duel_count)
            carry_on_duel(troupe, before, &troupe->duels[old++], &duel);
        troupe->duels[i] = duel;
    }
    troupe->duel_count = game->monster_count;
}

static void check_hero(const struct hero *before, const struct hero *hero, bool may_be_given_health)
{
    if (before->presence != PRESENCE_ON_MAP && hero->presence == before->presence)
        REQUIRE(hero->body.hit_points >= before->body.hit_points && hero->stomach >= before->stomach);
    if (hero->body.turns == before->body.turns && hero->body.level == before->body.level && !may_be_given_health)
        REQUIRE(hero->body.hit_points <= before->body.hit_points);
}

static int arrivals(const struct game *game)
{
    int sum = 0;
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++)
        sum += game->visits[depth] + 1000 * game->variants[depth];
    return sum;
}

enum game_reply troupe_press(struct troupe *troupe, int seat, struct chord chord)
{
    struct game *game = troupe->game;
    struct hero before[GAME_MOST_HEROES];
    memcpy(before, game->heroes, (size_t)game->hero_count * sizeof *before);
    uint64_t rolls = game->rng.counter;
    int level = arrivals(game);
    seat_set on_map = party_on_map(game);

    enum game_reply reply = game_press(game, seat, chord, false);
    check_game(troupe);
    check_screens(troupe, game->hero_count);
    if (!game_is_party(game))
        return reply;
    check_nobody_waits_outside_a_fight(game);
    /* The ring can end a hold in the very step that began it, and the monster's idle turn would then seem its own. */
    if (level != arrivals(game) || (before[seat].input.order.command == COMMAND_READ &&
                                    ring_is_worn(&game->heroes[seat], RING_AGGRAVATE_MONSTERS)))
        troupe->duel_count = 0;
    check_duels(troupe, before);
    if (before[seat].awaits && on_map == party_on_map(game))
        REQUIRE(game->rng.counter == rolls && point_equal(before[seat].body.at, game->heroes[seat].body.at));
    /* A potion or a raising takes somebody's action. */
    EACH_HERO (hero, game)
        check_hero(&before[hero_seat(game, hero)], hero, game->heroes[seat].this_key.has_acted);
    return reply;
}

int troupe_join(struct troupe *troupe, const char *name)
{
    int seat = game_join(troupe->game, &(struct game_setup){.name = name});
    check_game(troupe);
    check_screens(troupe, seat);
    game_draw(troupe->game, seat, &troupe->screens[seat]);
    return seat;
}

void troupe_reload(struct troupe *troupe)
{
    struct buffer saved = {0}, again = {0};
    struct problem problem;
    snapshot_write(troupe->game, &saved);
    struct game *game = snapshot_read(buffer_bytes(&saved), troupe->game->dungeon, &problem);
    if (!game)
        FAIL("%s", problem.text);
    snapshot_write(game, &again);
    REQUIRE(saved.size == again.size && memcmp(saved.data, again.data, saved.size) == 0);
    buffer_free(&saved);
    buffer_free(&again);
    game_free(troupe->game);
    /* The old Screens stay, so that the next step shows whether anything was lost. */
    troupe->game = game;
    troupe->duel_count = 0;
}

struct chord troupe_random_chord(const struct game *game, int seat, struct rng *rng)
{
    const struct hero *hero = &game->heroes[seat];
    if (hero->is_awaited && rng_percent(rng, 15))
        return (struct chord){GAME_EVENT_PASS};
    if (rng_percent(rng, 2))
        return (struct chord){
            (uint32_t)rng_between(rng, GAME_EVENT_JOIN, rng_percent(rng, 3) ? GAME_EVENT_QUIT : GAME_EVENT_PASS)};
    const char *keys = hero->input.mode == MODE_COMMAND ? "pp!++ZZG>\t\t\t\t\t\t" : "1234!y";
    if (rng_percent(rng, hero->input.mode == MODE_COMMAND || hero->input.mode == MODE_KEY ? 30 : 10))
        return chord_from_character((uint32_t)keys[rng_below(rng, (int)strlen(keys))]);
    return hero->input.mode == MODE_CONFIRM && hero->input.order.command == COMMAND_RAISE
               ? (struct chord){'y'}
               : monkey_chord_for(game, hero, rng);
}
