#include "tests/bot/party_run.h"

#include "game/model/party.h"
#include "tests/bot/player/bot.h"

/* As the host has it. */
enum { PASS_MILLISECONDS = 3000 };
enum { MOST_KEYS_ON_A_LEVEL = 40000 };

struct player {
    struct bot *bot;
    struct screen screen;
    int pace;
    int64_t key_due, pass_due; /* INT64_MAX for never. */
};

struct table {
    struct game *game;
    struct player players[GAME_MOST_HEROES];
    struct rng rng;
    int64_t now;
};

static void sit_down(struct table *table, const struct bot_run_setup *setup)
{
    static const char *const names[GAME_MOST_HEROES] = {"Ada", "Bea", "Cal", "Dov"};
    table->game = game_new(&(struct game_setup){.dungeon = setup->dungeon, .name = names[0], .seed = setup->seed});
    table->rng = rng_stream(setup->seed, "paces", 0);
    for (int seat = 1; seat < setup->heroes; seat++)
        game_join(table->game, &(struct game_setup){.name = names[seat]});
    for (int seat = 0; seat < setup->heroes; seat++) {
        table->players[seat] = (struct player){bot_new(setup->lazy), {0}, setup->paces[seat], INT64_MAX, INT64_MAX};
        game_draw(table->game, seat, &table->players[seat].screen);
    }
}

/* Returns the seat whose key or pass comes first. */
static int wind_clocks(struct table *table)
{
    int first = 0;
    int64_t soonest = INT64_MAX;
    for (int seat = 0; seat < game_seats(table->game); seat++) {
        struct player *player = &table->players[seat];
        if (bot_is_idle(&player->screen))
            player->key_due = INT64_MAX;
        else if (player->key_due == INT64_MAX)
            player->key_due = table->now + rng_between(&table->rng, player->pace / 2, player->pace * 3 / 2);
        if (!(game_seats_awaited(table->game) >> seat & 1))
            player->pass_due = INT64_MAX;
        else if (player->pass_due == INT64_MAX)
            player->pass_due = table->now + PASS_MILLISECONDS;
        if (player->key_due < soonest || player->pass_due < soonest) {
            soonest = player->key_due < player->pass_due ? player->key_due : player->pass_due;
            first = seat;
        }
    }
    table->now = soonest;
    return first;
}

/* Whether a hostile monster has both this hero and a friend in reach. */
static bool shares_a_fight(const struct game *game, int seat)
{
    for (int i = 0; i < game->monster_count; i++) {
        seat_set fighters = 0;
        EACH_HERO_ON_MAP (hero, game)
            if (game->monsters[i]->ai.aggressive &&
                party_is_in_reach(game->level, game->monsters[i]->at, hero->body.at))
                fighters |= hero_bit(game, hero);
        if (fighters >> seat & 1 && __builtin_popcount(fighters) > 1)
            return true;
    }
    return false;
}

/* A bot reads what has changed since it last looked, so its Screen is settled only then. */
static struct chord choose(struct table *table, int seat)
{
    struct player *player = &table->players[seat];
    bool is_passed = player->pass_due < player->key_due;
    player->pass_due = INT64_MAX;
    if (is_passed)
        return (struct chord){GAME_EVENT_PASS};
    struct chord chord = bot_choose(player->bot, &player->screen);
    screen_settle(&player->screen);
    player->key_due = INT64_MAX;
    return chord;
}

static void take_step(struct table *table, struct bot_run *run, FILE *diary)
{
    struct game *game = table->game;
    int64_t before = table->now;
    int seat = wind_clocks(table);
    EACH_HERO (hero, game)
        run->shares[hero_seat(game, hero)].waited += hero->awaits ? table->now - before : 0;

    bool is_shared = shares_a_fight(game, seat);
    struct chord chord = choose(table, seat);
    game_press(game, seat, chord, false);
    for (int each = 0; each < game_seats(game); each++)
        game_redraw(game, each, &table->players[each].screen);
    struct player *player = &table->players[seat];
    /* The answers to a prompt were thought of with the command. */
    if (player->screen.prompt && chord.key != GAME_EVENT_PASS)
        player->key_due = table->now;

    struct share *share = &run->shares[seat];
    share->passes += chord.key == GAME_EVENT_PASS;
    share->moves += is_shared && chord.key != GAME_EVENT_PASS && game->heroes[seat].this_key.has_acted;
    game_summarize(game, seat, &run->summary);
    if (diary)
        bot_run_write_diary(diary, &player->screen, &run->summary, game->heroes[seat].name, bot_goal(player->bot),
                            chord);
}

void party_run_play(struct bot_run *run, const struct bot_run_setup *setup)
{
    struct table table = {0};
    *run = (struct bot_run){0};
    sit_down(&table, setup);
    for (int depth = 0, key_of_arrival = 0; run->summary.ending.outcome == OUTCOME_NONE && !run->stalled; run->keys++) {
        take_step(&table, run, setup->diary);
        if (run->summary.depth != depth)
            key_of_arrival = run->keys;
        depth = run->summary.depth;
        run->stalled = run->keys - key_of_arrival > MOST_KEYS_ON_A_LEVEL;
    }
    run->milliseconds = table.now;
    game_draw(table.game, 0, &run->screen);
    for (int seat = 0; seat < setup->heroes; seat++) {
        run->shares[seat].kills = hero_kills(&table.game->heroes[seat]);
        bot_free(table.players[seat].bot);
        screen_free(&table.players[seat].screen);
    }
    game_free(table.game);
}
