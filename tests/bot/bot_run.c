#include "tests/bot/bot_run.h"

#include "tests/bot/party_run.h"
#include "tests/bot/player/bot.h"

enum { MOST_KEYS_IN_A_TURN = 1000, MOST_TURNS_ON_A_LEVEL = 30000 };

void bot_run_write_diary(FILE *diary, const struct screen *screen, const struct game_summary *summary, const char *name,
                         const char *goal, struct chord chord)
{
    char key[CHORD_TEXT_SIZE];
    chord_key_format(chord.key, key);
    fprintf(diary, "turn %d, level %d, %d/%d hp, xl %d arm %d str %d, at %d,%d: %s, %s [%s]", summary->turns,
            summary->depth, summary->hit_points, summary->max_hit_points, summary->experience_level,
            screen->facts.vitals.armour, screen->facts.vitals.strength, screen->focus.x, screen->focus.y, name, goal,
            chord.key == GAME_EVENT_PASS ? "passed" : key);
    for (int i = 0; i < screen->message_count; i++)
        if (screen->messages[i].step == screen->step)
            fprintf(diary, " %s", screen->messages[i].text);
    fputc('\n', diary);
}

static void press(struct bot_run *run, struct game *game, struct chord chord)
{
    screen_settle(&run->screen);
    game_press(game, 0, chord, false);
    game_redraw(game, 0, &run->screen);
    game_summarize(game, 0, &run->summary);
    run->keys++;
    *(run->summary.got_amulet ? &run->depths_up : &run->depths_down) |= 1U << run->summary.depth;
}

void bot_run_play(struct bot_run *run, const struct bot_run_setup *setup)
{
    if (setup->heroes > 1) {
        party_run_play(run, setup);
        return;
    }
    *run = (struct bot_run){0};
    struct game *game = game_new(
        &(struct game_setup){.dungeon = setup->dungeon, .name = "Bot", .seed = setup->seed, .wizard = setup->hulk});
    struct bot *bot = bot_new(setup->lazy);
    game_draw(game, 0, &run->screen);
    if (setup->hulk)
        press(run, game, (struct chord){'h', MOD_CTRL});

    int key_of_last_turn = 0, turn_of_arrival = 0;
    while (run->summary.ending.outcome == OUTCOME_NONE && !run->stalled) {
        struct game_summary before = run->summary;
        struct chord chord = bot_choose(bot, &run->screen);
        press(run, game, chord);
        if (setup->diary)
            bot_run_write_diary(setup->diary, &run->screen, &run->summary, "Bot", bot_goal(bot), chord);
        if (run->summary.turns != before.turns)
            key_of_last_turn = run->keys;
        if (run->summary.depth != before.depth)
            turn_of_arrival = run->summary.turns;
        run->stalled = run->keys - key_of_last_turn > MOST_KEYS_IN_A_TURN ||
                       run->summary.turns - turn_of_arrival > MOST_TURNS_ON_A_LEVEL;
    }
    bot_free(bot);
    game_free(game);
}

void bot_run_free(struct bot_run *run)
{
    screen_free(&run->screen);
}
