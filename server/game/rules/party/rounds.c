#include "game/rules/party/rounds.h"

#include <limits.h>

/* A monster that has lost sight of its quarry is still on their heels within this range. */
enum { CHASE_RANGE = 12 };

/* The heroes whom it could come at, and who therefore set its pace. */
static seat_set fighters_of(const struct game *game, const struct character *monster)
{
    if (!monster->ai.aggressive || monster->gone || character_is_held(monster))
        return 0;
    seat_set set = 0;
    EACH_HERO_ON_MAP (hero, game)
        if (monster_kinds[monster->kind].never_moves ? point_range(monster->at, hero->body.at) <= 1
                                                     : party_is_in_reach(game->level, monster->at, hero->body.at))
            set |= hero_bit(game, hero);
    return set;
}

static bool is_chasing(const struct game *game, const struct character *monster)
{
    return monster->ai.aggressive && point_range(monster->at, monster_quarry(game, monster)->body.at) <= CHASE_RANGE;
}

/* Those who may not outpace it though they are out of its reach: they would strike it, or heal, while a friend kept it
 * standing still. */
static seat_set foes_of(const struct game *game, const struct character *monster)
{
    const struct hero *quarry = monster_quarry(game, monster);
    return monster->ai.foes | (is_chasing(game, monster) && hero_needs_rest(quarry) ? hero_bit(game, quarry) : 0);
}

/* Those of them who gain by time. */
static seat_set ailing_foes_of(const struct game *game, const struct character *monster)
{
    seat_set set = foes_of(game, monster);
    EACH_HERO (hero, game)
        if (set & hero_bit(game, hero) && !hero_needs_rest(hero))
            set &= (seat_set)~hero_bit(game, hero);
    return set;
}

static void turn_on(const struct game *game, struct character *monster, const struct hero *hero)
{
    struct monster_ai *ai = &monster->ai;
    if (hero == monster_quarry(game, monster))
        return;
    ai->quarry = hero_seat(game, hero);
    ai->grip = ai->route_length = ai->lost_turns = 0;
}

/* The nearest whom it can strike, and among equals the one whom it is fighting already. */
static struct hero *choose_quarry(const struct game *game, const struct character *monster, seat_set fighters)
{
    struct hero *best = monster_quarry(game, monster);
    int least = INT_MAX;
    EACH_HERO_ON_MAP (hero, game) {
        int range = map_adjacent(game->level, monster->at, hero->body.at) ? 0 : point_range(monster->at, hero->body.at);
        if (floor_is_warded(game, hero->body.at))
            range += FIGHT_RANGE + 1;
        int rank = 2 * range + (hero != monster_quarry(game, monster));
        if (fighters & hero_bit(game, hero) && rank < least && monster->ai.grip == 0) {
            best = hero;
            least = rank;
        }
    }
    return best;
}

static bool round_is_over(struct game *game, struct character *monster, seat_set fighters)
{
    if (fighters & ~monster->ai.moved)
        return false;
    monster->ai.foes = fighters | ailing_foes_of(game, monster);
    turn_on(game, monster, choose_quarry(game, monster, fighters));
    return true;
}

static bool quarry_has_moved(const struct character *monster)
{
    return monster->ai.moved >> monster->ai.quarry & 1;
}

/* For one that has nobody in reach. A hero who spends two turns while its quarry spends none takes it over, if that
 * hero is with it or is the nearer. An ailing foe who does so from further off lets it go on with the chase. */
static bool acts_apart(struct game *game, const struct hero *hero, struct character *monster, bool is_second_turn)
{
    const struct hero *quarry = monster_quarry(game, monster);
    if (hero_is_out(quarry) ||
        (is_second_turn && (monster_is_with_hero(game, hero, monster) ||
                            point_range(monster->at, hero->body.at) < point_range(monster->at, quarry->body.at))))
        turn_on(game, monster, hero);
    if (!quarry_has_moved(monster) && !(is_second_turn && ailing_foes_of(game, monster) & hero_bit(game, hero)))
        return false;
    monster->ai.foes = is_chasing(game, monster) ? ailing_foes_of(game, monster) : 0;
    return true;
}

struct hero *rounds_give_turn(struct game *game, const struct hero *hero, struct character *monster)
{
    /* Those off the map count as having moved, so that nobody dodges a monster's turn by going and coming back. */
    seat_set absent = (seat_set)((1U << game->hero_count) - 1) & (seat_set)~party_on_map(game);
    seat_set mover = hero ? hero_bit(game, hero) : 0, fighters = fighters_of(game, monster);
    bool is_second_turn = monster->ai.moved & mover;
    monster->ai.moved |= mover | absent;
    if (fighters ? !round_is_over(game, monster, fighters)
                 : !hero || hero_is_out(hero) || !acts_apart(game, hero, monster, is_second_turn))
        return NULL;
    /* A foe who has outrun its quarry is still a turn ahead. */
    monster->ai.moved = absent | (fighters || quarry_has_moved(monster) ? 0 : mover);
    return monster_quarry(game, monster);
}

void rounds_set_on(struct game *game, const struct hero *hero, struct character *monster)
{
    if (game_is_party(game) && !fighters_of(game, monster))
        turn_on(game, monster, hero);
}

void rounds_note_attack(struct game *game, const struct hero *hero, struct character *monster)
{
    if (game_is_party(game))
        monster->ai.foes |= hero_bit(game, hero);
    rounds_set_on(game, hero, monster);
}

bool rounds_tick(struct game *game, const struct hero *hero)
{
    bool ticks = !game->moved || game->moved & hero_bit(game, hero);
    game->moved = (ticks ? 0 : game->moved) | hero_bit(game, hero);
    return ticks;
}

/* Those who set its pace, if the hero must keep to it. */
static seat_set pacers_of(const struct game *game, const struct hero *hero, const struct character *monster)
{
    seat_set fighters = fighters_of(game, monster);
    return fighters && (fighters | foes_of(game, monster)) & hero_bit(game, hero) ? fighters : 0;
}

seat_set rounds_awaited_by(const struct game *game, const struct hero *hero)
{
    seat_set set = 0;
    for (int i = 0; i < game->monster_count && !hero_is_out(hero); i++) {
        const struct character *monster = game->monsters[i];
        if (monster->ai.aggressive && monster->ai.moved & hero_bit(game, hero))
            set |= pacers_of(game, hero, monster) & (seat_set)~monster->ai.moved;
    }
    return set;
}

bool rounds_is_fought(const struct game *game, const struct hero *hero)
{
    for (int i = 0; i < game->monster_count; i++)
        if (fighters_of(game, game->monsters[i]) & hero_bit(game, hero))
            return true;
    return false;
}

bool rounds_has_partner(const struct game *game, const struct hero *hero)
{
    seat_set set = 0;
    for (int i = 0; i < game->monster_count; i++)
        set |= pacers_of(game, hero, game->monsters[i]);
    EACH_HERO (other, game)
        if (other != hero && set & hero_bit(game, other) && !other->stands_by)
            return true;
    return false;
}
