#include "game/model/party.h"

bool party_is_in_reach(const struct level *level, struct point a, struct point b)
{
    return point_range(a, b) <= FIGHT_RANGE && map_has_sightline(level, a, b);
}

seat_set party_on_map(const struct game *game)
{
    seat_set set = 0;
    EACH_HERO_ON_MAP (hero, game)
        set |= hero_bit(game, hero);
    return set;
}

seat_set party_friends_on_map(const struct game *game, const struct hero *hero)
{
    return party_on_map(game) & (seat_set)~hero_bit(game, hero);
}

seat_set party_living(const struct game *game)
{
    seat_set set = 0;
    EACH_HERO (hero, game)
        if (hero->presence != PRESENCE_FALLEN && !hero_has_ended(hero))
            set |= hero_bit(game, hero);
    return set;
}

static seat_set party_waiting(const struct game *game)
{
    seat_set set = 0;
    EACH_HERO (hero, game)
        if (hero->awaits)
            set |= hero_bit(game, hero);
    return set;
}

/* One who stands by is in no hurry. One who waits for a friend who is waiting too depends on whoever holds that up. */
seat_set party_awaited(const struct game *game)
{
    seat_set set = 0, waiting = party_waiting(game);
    for (int pass = 0; waiting && pass < GAME_MOST_HEROES - 1; pass++)
        EACH_HERO (hero, game)
            if (!hero->stands_by || set & hero_bit(game, hero))
                set |= hero->awaits;
    return set & (seat_set)~waiting;
}

seat_set party_awaited_by(const struct game *game, const struct hero *hero)
{
    seat_set set = hero->awaits;
    for (int pass = 0; set && pass < GAME_MOST_HEROES - 2; pass++)
        EACH_HERO (other, game)
            if (set & hero_bit(game, other))
                set |= other->awaits;
    return set & (seat_set)~party_waiting(game);
}

bool party_has_amulet(const struct game *game)
{
    EACH_HERO (hero, game)
        if (pack_has_amulet(hero))
            return true;
    return false;
}

struct hero *party_first_fallen(const struct game *game)
{
    EACH_HERO (hero, game)
        if (hero->presence == PRESENCE_FALLEN && !hero_has_ended(hero))
            return hero;
    return NULL;
}

const struct hero *party_watched_by(const struct game *game, const struct hero *hero)
{
    for (int i = 0; hero->presence >= PRESENCE_ON_STAIRS && i < game->hero_count; i++) {
        const struct hero *other = &game->heroes[(hero->watches + i) % game->hero_count];
        if (other->presence == PRESENCE_ON_MAP)
            return other;
    }
    return hero;
}

struct phrase party_names(const struct game *game, seat_set set)
{
    struct phrase names = {""};
    EACH_HERO (hero, game) {
        if (!(set & hero_bit(game, hero)))
            continue;
        set &= (seat_set)~hero_bit(game, hero);
        phrase_add(&names, "%s%s", !*names.text ? "" : set ? ", " : " and ", hero->name);
    }
    return names;
}

void tell_friends(const struct game *game, const struct hero *hero, enum tone tone, const char *format, ...)
{
    if (!game_is_party(game))
        return;
    struct phrase news;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(news.text, sizeof news.text, format, arguments);
    va_end(arguments);
    EACH_HERO (other, game)
        if (other != hero && !hero_has_ended(other))
            tell(game, other, tone, "%s", news.text);
}
