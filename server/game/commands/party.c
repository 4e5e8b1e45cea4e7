#include "game/commands/party.h"

#include "game/commands/guards.h"
#include "game/commands/use.h"
#include "game/perception/describe.h"
#include "game/perception/friends.h"
#include "game/perception/naming.h"
#include "game/perception/route.h"
#include "game/perception/targets.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/hero.h"
#include "game/rules/ending.h"
#include "game/rules/items/pack.h"
#include "game/rules/party/presence.h"
#include "game/rules/party/rounds.h"
#include "game/rules/turn.h"

enum { MOST_PASSES = 2 };

static void come_back(struct game *game, struct hero *hero)
{
    if (!presence_return(game, hero))
        return;
    tell_friends(game, hero, TONE_PLAIN, "%s is back.", hero->name);
    /* With no round left to sit out, the monsters would otherwise never get their answer. */
    if (hero->owes_round && !rounds_awaited_by(game, hero))
        hero->actions_owed++;
    hero->owes_round = false;
}

static void go_away(struct game *game, struct hero *hero)
{
    if (hero->awaits) {
        hero->owes_round = true;
        tell(game, hero, TONE_WARNING, "You left in the middle of a round. Any key brings you back.");
    }
    presence_lift(game, hero);
}

static void pass(struct game *game, struct hero *hero)
{
    if (!(party_awaited(game) & hero_bit(game, hero)))
        return;
    if (hero->passes == MOST_PASSES) {
        presence_lift(game, hero);
        return;
    }
    hero->passes++;
    tell(game, hero, TONE_WARNING, "You hesitate, and the fight goes on.");
    tell_friends(game, hero, TONE_QUIET, "%s hesitates.", hero->name);
    hero->actions_taken = 1; /* So that a hasted hero loses both. */
    turn_spend(game, hero);
}

bool party_take_event(struct game *game, struct hero *hero, struct chord chord)
{
    bool is_event = chord.key >= GAME_EVENT_JOIN && chord.key <= GAME_EVENT_QUIT;
    if (hero_has_ended(hero) || (!is_event && !game_is_party(game) && !hero->presence))
        return is_event;
    if (!is_event) {
        hero->passes = 0;
        hero->stands_by = false;
    }
    bool returns =
        is_event ? chord.key == GAME_EVENT_BACK && !hero->owes_round : command_for_chord(game, chord) != COMMAND_SAVE;
    if (returns && hero->presence == PRESENCE_AWAY) {
        come_back(game, hero);
        return true;
    }
    if (chord.key == GAME_EVENT_AWAY)
        go_away(game, hero);
    else if (chord.key == GAME_EVENT_PASS)
        pass(game, hero);
    else if (chord.key == GAME_EVENT_QUIT)
        ending_quit(game, hero);
    return is_event;
}

static void watch_next(const struct game *game, struct hero *hero)
{
    hero->watches = (hero_seat(game, party_watched_by(game, hero)) + 1) % game->hero_count;
}

static void stand_by(struct game *game, struct hero *hero)
{
    hero->stands_by = true;
    tell(game, hero, TONE_PLAIN, "You stand by, and let the rounds pass. (Any key takes over.)");
}

static bool has_foe_at_hand(const struct game *game, const struct hero *hero)
{
    const struct character *threat = targets_threat(game, hero);
    return threat && point_range(threat->at, hero->body.at) <= 1;
}

bool party_diverts_order(struct game *game, struct hero *hero)
{
    enum command_id command = hero->input.order.command;
    bool takes_stairs = command == COMMAND_DESCEND || command == COMMAND_ASCEND;
    if (!game_is_party(game) || hero_command(hero)->takes_no_time)
        return false;
    if (hero->presence == PRESENCE_ON_STAIRS && takes_stairs)
        return false;
    if (hero->presence != PRESENCE_ON_MAP && command == COMMAND_ENGAGE)
        watch_next(game, hero);
    else if (hero->presence == PRESENCE_ON_STAIRS)
        come_back(game, hero);
    else if (hero->presence == PRESENCE_FALLEN)
        tell_tallied(game, hero, TONE_PLAIN, "You have fallen, until a friend brings you back.%s",
                     __builtin_popcount(party_on_map(game)) > 1 ? " (Tab watches another.)" : "");
    else if (command == COMMAND_RECOVER && rounds_has_partner(game, hero) && !has_foe_at_hand(game, hero))
        stand_by(game, hero);
    else if (!hero->awaits)
        return false;
    else if (hero->input.order.letter)
        tell(game, hero, TONE_WARNING, "Not yet: you are waiting for %s.",
             party_names(game, party_awaited_by(game, hero)).text);
    else if (!rounds_is_fought(game, hero))
        tell_tallied(game, hero, TONE_PLAIN, "You keep to the rounds of the fight %s. (Z stands by.)",
                     hero_needs_rest(hero) ? "that you left, until you are well" : "that you shot into");
    return true;
}

bool party_cannot_give(struct game *game, struct hero *hero)
{
    bool is_alone = hero->presence != PRESENCE_ON_MAP || !friends_in_reach(game, hero);
    if (is_alone)
        tell(game, hero, TONE_PLAIN, "No friend is near enough to catch it. (G goes to one.)");
    return is_alone;
}

static void give(struct game *game, struct hero *hero, struct hero *other)
{
    struct item *item = pack_chosen(hero);
    struct item share = *item;
    share.count = item->category == CATEGORY_WEAPON ? item->count : 1;
    if (party_diverts_order(game, hero) || use_is_stuck(game, hero, item))
        return;
    if (!pack_has_room_for(other, &share)) {
        tell(game, hero, TONE_WARNING, "%s has no room for it.", other->name);
        return;
    }
    share = pack_take(game, hero, item, share.count);
    const struct item *packed = pack_add(game, other, share);
    tell(game, hero, TONE_PLAIN, "You give %s %s.", other->name, naming_item(game, &share).text);
    tell(game, other, TONE_GOOD, "%s gives you %s (%c).", hero->name, naming_item(game, &share).text, packed->letter);
    turn_spend(game, hero);
}

bool party_give_to_only_friend(struct game *game, struct hero *hero)
{
    hero->input.mode = MODE_COMMAND;
    if (party_cannot_give(game, hero))
        return true;
    seat_set near = friends_in_reach(game, hero);
    if (__builtin_popcount(near) > 1)
        return false;
    give(game, hero, &game->heroes[__builtin_ctz(near)]);
    return true;
}

void party_give_to(struct game *game, struct hero *hero, struct chord chord)
{
    uint32_t seat = chord.key - '1';
    if (!party_cannot_give(game, hero) && seat < GAME_MOST_HEROES && friends_in_reach(game, hero) >> seat & 1)
        give(game, hero, &game->heroes[seat]);
}

bool party_cannot_raise(struct game *game, struct hero *hero)
{
    if (party_diverts_order(game, hero))
        return true;
    if (!party_first_fallen(game))
        tell(game, hero, TONE_PLAIN, "Nobody has fallen.");
    else if (presence_price_of_raising(hero) == 0)
        tell(game, hero, TONE_PLAIN, "You have no life to spare.");
    else
        return guard_threat(game, hero);
    return true;
}

void party_raise(struct game *game, struct hero *hero)
{
    if (party_cannot_raise(game, hero))
        return;
    presence_raise(game, hero, party_first_fallen(game));
    turn_spend(game, hero);
}

void party_mark(struct game *game, struct hero *hero)
{
    struct point at = hero->input.order.spot;
    bool rubs_out = game->marked_by && point_equal(at, game->marked);
    stale_mark_space(game, game->marked);
    stale_mark_space(game, at);
    game->marked = at;
    game->marked_by = rubs_out ? 0 : hero_bit(game, hero);
    tell(game, hero, TONE_PLAIN, rubs_out ? "You rub out the mark." : "You mark it for your friends.");
    EACH_HERO (other, game) {
        struct phrase thing = phrase_of("a spot");
        describe_thing(game, other, at, &thing);
        if (other != hero && !rubs_out)
            tell(game, other, TONE_MAGIC, "%s marks %s. (G and ! go there.)", hero->name, thing.text);
    }
}

static bool is_pinned(const struct game *game, const struct hero *hero)
{
    return hero_gripper(game, hero) || character_is(&hero->body, CONDITION_STUCK);
}

bool party_make_way(struct game *game, struct hero *hero, struct hero *other)
{
    if (is_pinned(game, hero) || is_pinned(game, other)) {
        tell(game, hero, TONE_WARNING, "You cannot change places with %s while one of you is held fast.", other->name);
        return false;
    }
    if (!terrain_is_safe(map_terrain(game->level, hero->body.at))) {
        tell(game, hero, TONE_WARNING, "%s has no wish to be where you are.", other->name);
        return false;
    }
    /* Otherwise two who both want to be at the back would undo each other's every move. */
    if (hero_health_percent(other) < hero_health_percent(hero) && has_foe_at_hand(game, hero) &&
        !has_foe_at_hand(game, other)) {
        tell(game, hero, TONE_WARNING, "%s is worse hurt than you, and will not take your place.", other->name);
        return false;
    }
    tell_tallied(game, hero, TONE_QUIET, "You change places with %s.", other->name);
    tell_tallied(game, other, TONE_QUIET, "%s changes places with you.", hero->name);
    character_place(game, &other->body, hero->body.at);
    return true;
}

bool party_waits_on_stairs(struct game *game, struct hero *hero)
{
    seat_set others = party_friends_on_map(game, hero);
    char key = (char)hero_command(hero)->chords[0].key;
    if (!others)
        return false;
    if (hero->presence == PRESENCE_ON_STAIRS)
        return guard_warns(
            game, hero, WARNING_FRIENDS,
            phrase_of("Bring %s along now, ready or not? (%c again does.)", party_names(game, others).text, key).text);
    tell(game, hero, TONE_PLAIN, "You wait on the stairs for %s. (%c brings them along; a step goes back.)",
         party_names(game, others).text, key);
    tell_friends(game, hero, TONE_MAGIC, "%s is waiting on the stairs. (%c joins them.)", hero->name, key);
    hero->input.warnings &= ~(unsigned)WARNING_FRIENDS;
    presence_leave(game, hero, PRESENCE_ON_STAIRS);
    return true;
}
