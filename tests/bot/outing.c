#include "tests/bot/outing.h"

#include "tests/bot/player/bot.h"

enum { MOST_KEYS_IN_A_TURN = 1000, MOST_TURNS_ON_A_LEVEL = 30000 };

static void write_diary(FILE *diary, const struct outing *outing, const char *wish, struct chord chord)
{
    const struct screen *screen = &outing->screen;
    const struct game_summary *summary = &outing->summary;
    char key[CHORD_TEXT_SIZE];
    chord_key_format(chord.key, key);
    fprintf(diary, "turn %d, level %d, %d/%d hp, at %d,%d: %s [%s]", summary->turns, summary->depth,
            summary->hit_points, summary->max_hit_points, screen->focus.x, screen->focus.y, wish, key);
    for (int i = 0; i < screen->message_count; i++)
        if (screen->messages[i].step == screen->step)
            fprintf(diary, " %s", screen->messages[i].text);
    fputc('\n', diary);
}

static void press(struct outing *outing, struct game *game, struct chord chord)
{
    screen_settle(&outing->screen);
    game_press(game, chord, false);
    game_redraw(game, &outing->screen);
    game_summarize(game, &outing->summary);
    outing->keys++;
    *(outing->summary.got_amulet ? &outing->depths_up : &outing->depths_down) |= 1U << outing->summary.depth;
}

void outing_play(struct outing *outing, const struct outing_setup *setup)
{
    *outing = (struct outing){0};
    struct game *game = game_new(
        &(struct game_setup){.dungeon = setup->dungeon, .name = "Bot", .seed = setup->seed, .wizard = setup->hulk});
    struct bot *bot = bot_new();
    game_draw(game, &outing->screen);
    if (setup->hulk)
        press(outing, game, (struct chord){'h', MOD_CTRL});

    int key_of_last_turn = 0, turn_of_arrival = 0;
    while (outing->summary.ending.outcome == OUTCOME_NONE && !outing->stalled) {
        struct game_summary before = outing->summary;
        struct chord chord = bot_choose(bot, &outing->screen);
        press(outing, game, chord);
        if (setup->diary)
            write_diary(setup->diary, outing, bot_wish(bot), chord);
        if (outing->summary.turns != before.turns)
            key_of_last_turn = outing->keys;
        if (outing->summary.depth != before.depth)
            turn_of_arrival = outing->summary.turns;
        outing->stalled = outing->keys - key_of_last_turn > MOST_KEYS_IN_A_TURN ||
                          outing->summary.turns - turn_of_arrival > MOST_TURNS_ON_A_LEVEL;
    }
    bot_free(bot);
    game_free(game);
}

void outing_free(struct outing *outing)
{
    screen_free(&outing->screen);
}
