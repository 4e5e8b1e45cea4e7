#include "game/rules/party/presence.h"

#include "game/model/distance.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/hero.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/pack.h"
#include "game/rules/world/discovery.h"

enum { RAISING_SHARE = 5, RAISED_HEALTH_SHARE = 3, RAISED_LEAST_STOMACH = 200 };

/* The nearest to the hero that is safe to be put on. */
static bool find_space(const struct game *game, const struct hero *hero, struct point *at)
{
    struct distance_map map;
    distance_start(&map, game->level, hero->body.at, (struct passage){0});
    for (int rank = 0; distance_ranked(&map, rank, at); rank++) {
        bool is_taken = monster_at(game, *at) || trap_at(game, *at);
        EACH_HERO_ON_MAP (other, game)
            is_taken |= other != hero && point_equal(other->body.at, *at);
        if (!is_taken && terrain_is_safe(map_terrain(game->level, *at)))
            return true;
    }
    return false;
}

static void drop_amulet(struct game *game, struct hero *hero)
{
    struct item *amulet =
        floor_scatter(game, pack_take(game, hero, pack_first_of(hero, CATEGORY_AMULET), 1), hero->body.at);
    if (amulet)
        discovery_handle_item(game, amulet);
    tell_friends(game, hero, TONE_WARNING, "The Amulet lies where %s stood. (G goes to it.)", hero->name);
}

void presence_leave(struct game *game, struct hero *hero, enum presence presence)
{
    for (struct character *gripper; (gripper = hero_gripper(game, hero));)
        gripper->ai.grip = 0;
    hero->presence = presence;
    hero->awaits = 0;
    hero->passes = 0;
    hero->stands_by = false;
    game->stale.all = hero->this_key.disturbed = true;
    hero_set_mode(hero, MODE_COMMAND);
    discovery_watch_monsters(game, hero);
    if (presence != PRESENCE_FALLEN)
        return;
    memset(hero->body.conditions, 0, sizeof hero->body.conditions);
    hero->actions_taken = hero->actions_owed = 0;
    while (pack_has_amulet(hero))
        drop_amulet(game, hero);
}

bool presence_return(struct game *game, struct hero *hero)
{
    struct point at;
    if (!find_space(game, hero, &at)) {
        tell(game, hero, TONE_PLAIN, "There is no room for you on this level just now.");
        return false;
    }
    hero->presence = PRESENCE_ON_MAP;
    hero->body.at = at;
    game->stale.all = true;
    discovery_refresh(game, hero);
    return true;
}

void presence_lift(struct game *game, struct hero *hero)
{
    if (hero_has_ended(hero) || hero->presence == PRESENCE_AWAY || hero->presence == PRESENCE_FALLEN)
        return;
    if (hero->passes)
        tell(game, hero, TONE_WARNING, "Your friends go on, and you are lifted to safety. Any key brings you back.");
    tell_friends(game, hero, TONE_PLAIN, "%s fades from the map, safe until they are back.", hero->name);
    presence_leave(game, hero, PRESENCE_AWAY);
}

void presence_spread_out(struct game *game)
{
    EACH_HERO_ON_MAP (hero, game) {
        struct point at;
        if (hero == hero_at(game, hero->body.at))
            continue;
        if (find_space(game, hero, &at))
            hero->body.at = at;
        else
            hero->presence = PRESENCE_AWAY;
    }
}

void presence_climb_out(struct game *game, struct hero *hero)
{
    struct point at;
    say(game, &hero->body, TONE_WARNING, "You catch the edge and climb out: the party goes down together.",
        "slips, catches the edge, and climbs out.");
    if (find_space(game, hero, &at))
        character_transport(game, &hero->body, at);
}

void presence_join(struct game *game, struct hero *hero)
{
    const struct hero *guide = game->heroes;
    int experience = HERO_MOST_EXPERIENCE;
    for (int seat = 0; seat < hero_seat(game, hero); seat++) {
        const struct hero *other = &game->heroes[seat];
        if (other->presence < guide->presence)
            guide = other;
        if (party_living(game) >> seat & 1)
            experience = int_min(experience, other->experience);
    }
    hero->presence = PRESENCE_AWAY;
    hero->body.at = guide->body.at;
    hero_gain_experience(game, hero, experience);
    tell_friends(game, hero, TONE_GOOD, "%s joins the party.", hero->name);
    presence_return(game, hero);
}

int presence_price_of_raising(const struct hero *hero)
{
    return hero->body.max_hit_points / RAISING_SHARE;
}

static void pay_for_raising(struct hero *hero)
{
    struct character *body = &hero->body;
    body->max_hit_points -= presence_price_of_raising(hero);
    body->hit_points = int_min(body->hit_points, body->max_hit_points);
}

/* The player may be far from the keyboard by now, so it takes a key of theirs to stand up. */
void presence_raise(struct game *game, struct hero *hero, struct hero *fallen)
{
    tell(game, hero, TONE_MAGIC, "You give up %d hit points for good, and %s breathes again.",
         presence_price_of_raising(hero), fallen->name);
    EACH_HERO (other, game)
        if (other != hero && other != fallen)
            tell(game, other, TONE_MAGIC, "%s brings %s back.", hero->name, fallen->name);
    tell(game, fallen, TONE_MAGIC, "%s brings you back, %d hit points the frailer. Any key stands you up.", hero->name,
         presence_price_of_raising(fallen));
    timeline_note(game, hero, "brought %s back", fallen->name);
    timeline_note(game, fallen, "was brought back by %s", hero->name);
    pay_for_raising(hero);
    pay_for_raising(fallen);
    fallen->body.hit_points = 1 + (fallen->body.max_hit_points - 1) / RAISED_HEALTH_SHARE;
    fallen->body.at = hero->body.at;
    fallen->stomach = int_max(fallen->stomach, RAISED_LEAST_STOMACH);
    fallen->ending = (struct ending){0};
    fallen->presence = PRESENCE_AWAY;
    hero_set_mode(fallen, MODE_COMMAND);
}
