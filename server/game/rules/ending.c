#include "game/rules/ending.h"

#include "game/perception/item_knowledge.h"
#include "game/rules/party/presence.h"

enum { PERCENT_KEPT_IN_DEATH = 90 };

static bool has_living_friends(const struct game *game, const struct hero *hero)
{
    return party_living(game) & ~hero_bit(game, hero);
}

static void end(struct game *game, struct hero *hero, enum outcome outcome, const char *cause, int64_t score)
{
    if (hero_has_ended(hero))
        return;
    /* With the seed, one who has quit could scout the dungeon for those who go on. */
    bool is_secret = game->withhold_seed || (outcome == OUTCOME_QUIT && has_living_friends(game, hero));
    hero->ending = (struct ending){.outcome = outcome, .score = score, .has_seed = !is_secret};
    hero->ending.seed = is_secret ? 0 : game->seed;
    text_copy(hero->ending.cause, sizeof hero->ending.cause, bytes_of(cause));
    hero->alarm_step = game->step;
    hero->this_key.reply = GAME_ENDED;
    hero_set_mode(hero, MODE_ENDING);
}

static int64_t worth_of(const struct game *game, const struct hero *hero, enum outcome outcome)
{
    int64_t worth = outcome == OUTCOME_DIED ? hero->body.gold * PERCENT_KEPT_IN_DEATH / 100 : hero->body.gold;
    for (int i = 0; outcome == OUTCOME_WON && i < hero->body.pack.count; i++)
        worth += item_price(game, &hero->body.pack.items[i]);
    return worth;
}

/* Victors carry their fallen out with them. */
static enum outcome outcome_for(const struct hero *hero, enum outcome outcome)
{
    return hero->presence == PRESENCE_FALLEN && outcome != OUTCOME_WON ? OUTCOME_DIED : outcome;
}

static void end_for_all(struct game *game, enum outcome outcome, const char *cause)
{
    int64_t score = 0;
    game->stale.all |= game_is_party(game);
    EACH_HERO (hero, game)
        score += hero_has_ended(hero) ? 0 : worth_of(game, hero, outcome_for(hero, outcome));
    EACH_HERO (hero, game) {
        bool has_own_cause = hero->presence == PRESENCE_FALLEN && outcome != OUTCOME_WON;
        end(game, hero, outcome_for(hero, outcome), phrase_of("%s", has_own_cause ? hero->ending.cause : cause).text,
            score);
    }
}

static void fall(struct game *game, struct hero *hero, const char *cause)
{
    tell(game, hero, TONE_BAD, "You fall. You can watch, and a friend can bring you back.");
    tell_friends(game, hero, TONE_BAD, "%s has fallen, %s! (+ brings them back, once it is safe.)", hero->name, cause);
    timeline_note(game, hero, "fell, %s", cause);
    text_copy(hero->ending.cause, sizeof hero->ending.cause, bytes_of(cause));
    EACH_HERO (each, game)
        each->alarm_step = game->step;
    presence_leave(game, hero, PRESENCE_FALLEN);
}

void ending_die(struct game *game, struct hero *hero, const char *cause)
{
    /* A player who is being passed over may have lost their line, and the host not know it yet. */
    hero->body.hit_points = hero->passes ? int_max(hero->body.hit_points, 1) : 0;
    if (hero->passes) {
        presence_lift(game, hero);
    } else if (has_living_friends(game, hero)) {
        fall(game, hero, cause);
    } else if (!hero_has_ended(hero)) {
        tell(game, hero, TONE_BAD, "You die.");
        tell_friends(game, hero, TONE_BAD, "%s has fallen, %s. That was the last of you.", hero->name, cause);
        end_for_all(game, OUTCOME_DIED, cause);
    }
}

void ending_quit(struct game *game, struct hero *hero)
{
    if (!has_living_friends(game, hero)) {
        ending_abandon(game);
        return;
    }
    tell_friends(game, hero, TONE_WARNING, "%s has left the party for good.", hero->name);
    presence_leave(game, hero, PRESENCE_FALLEN);
    end(game, hero, OUTCOME_QUIT, "quit", hero->body.gold);
}

void ending_abandon(struct game *game)
{
    end_for_all(game, OUTCOME_QUIT, "quit");
}

void ending_win(struct game *game)
{
    EACH_HERO (hero, game)
        if (!hero_has_ended(hero))
            tell(game, hero, TONE_GOOD, "Daylight! You had forgotten the colour of it.");
    end_for_all(game, OUTCOME_WON, "escaped with the Amulet");
}
