#include "game/rules/ending.h"

#include "game/perception/item_knowledge.h"

enum { PERCENT_KEPT_IN_DEATH = 90 };

static void end(struct game *game, struct hero *hero, enum outcome outcome, const char *cause, int64_t score)
{
    if (hero_has_ended(hero))
        return;
    hero->ending = (struct ending){.outcome = outcome, .score = score, .has_seed = !game->withhold_seed};
    hero->ending.seed = game->withhold_seed ? 0 : game->seed;
    text_copy(hero->ending.cause, sizeof hero->ending.cause, bytes_of(cause));
    hero->alarm_step = game->step;
    hero->this_key.reply = GAME_ENDED;
    hero_set_mode(hero, MODE_ENDING);
}

void ending_die(struct game *game, struct hero *hero, const char *cause)
{
    hero->body.hit_points = 0;
    if (!hero_has_ended(hero))
        tell(game, hero, TONE_BAD, "You die.");
    end(game, hero, OUTCOME_DIED, cause, hero->body.gold * PERCENT_KEPT_IN_DEATH / 100);
}

void ending_quit(struct game *game, struct hero *hero)
{
    end(game, hero, OUTCOME_QUIT, "quit", hero->body.gold);
}

void ending_win(struct game *game, struct hero *hero)
{
    int64_t score = hero->body.gold;
    for (int i = 0; i < hero->body.pack.count; i++)
        score += item_price(game, &hero->body.pack.items[i]);
    tell(game, hero, TONE_GOOD, "Daylight! You had forgotten the colour of it.");
    end(game, hero, OUTCOME_WON, "escaped with the Amulet", score);
}
