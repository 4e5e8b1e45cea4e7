#include "game/ending.h"

#include "game/items/lore.h"

enum { PERCENT_KEPT_IN_DEATH = 90 };

static void end(struct game *game, enum outcome outcome, const char *cause, int64_t score)
{
    if (game_is_over(game))
        return;
    game->ending = (struct ending){.outcome = outcome, .score = score, .has_seed = !game->withhold_seed};
    game->ending.seed = game->withhold_seed ? 0 : game->seed;
    text_copy(game->ending.cause, sizeof game->ending.cause, bytes_of(cause));
    game->alarm_step = game->step;
    game->scratch.reply = GAME_ENDED;
    input_open(game, MODE_ENDING);
}

void ending_die(struct game *game, const char *cause)
{
    game->hero.hit_points = 0;
    if (!game_is_over(game))
        say(game, TONE_BAD, "You die.");
    end(game, OUTCOME_DIED, cause, game->hero.gold * PERCENT_KEPT_IN_DEATH / 100);
}

void ending_quit(struct game *game)
{
    end(game, OUTCOME_QUIT, "quit", game->hero.gold);
}

void ending_win(struct game *game)
{
    int64_t score = game->hero.gold;
    for (int i = 0; i < game->hero.pack.count; i++)
        score += ending_price(game, &game->hero.pack.items[i]);
    say(game, TONE_GOOD, "Daylight! You had forgotten the colour of it.");
    end(game, OUTCOME_WON, "escaped with the Amulet", score);
}

int64_t ending_price(const struct game *game, const struct item *item)
{
    const struct item_category *category = &item_categories[item->category];
    int64_t price = category->price ? category->price(item) : (int64_t)item_kind(item)->worth * item->count;
    if (item_is_disguised(item) && !lore_knows_item(game, item))
        price /= 2;
    return price < 0 ? 0 : price;
}
