/* Has the bot play many seeds and prints where and how it died, or follows one game key by key. */
#include <getopt.h>
#include <limits.h>

#include "common/screen/printout.h"
#include "tests/bot/census.h"

static int usage(void)
{
    fputs("usage: bot_census [--dungeon NAME] [--seed FIRST] [--games COUNT] [--jobs N] [--lazy] [--hulk] [--diary]\n"
          "                  [--pace MILLISECONDS]...\n"
          "Plays COUNT seeds (1000) of a built-in dungeon (classic), from FIRST (1) on, and prints the deaths.\n"
          "It plays N (1) games at a time. A --lazy player only explores, presses Tab, rests, eats and takes stairs.\n"
          "With --diary it plays one, and prints each key, the goal behind it, and the last screen.\n"
          "Two to four --pace make a party, with a bot for each that takes about so long over a move.\n",
          stderr);
    return 2;
}

static void follow_one(const struct bot_run_setup *setup)
{
    struct bot_run run;
    struct buffer text = {0};
    bot_run_play(&run, setup);
    printout_screen(&text, &run.screen, CHARSET_ASCII);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    bot_run_free(&run);
}

static void count_many(const struct bot_run_setup *setup, int games, int jobs)
{
    struct census census;
    census_take(&census, *setup, games, jobs);
    census_print(&census, stdout);
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        {"dungeon", required_argument, NULL, 'd'},
        {"seed", required_argument, NULL, 's'},
        {"games", required_argument, NULL, 'g'},
        {"hulk", no_argument, NULL, 'h'},
        {"diary", no_argument, NULL, 'y'},
        {"lazy", no_argument, NULL, 'l'},
        {"jobs", required_argument, NULL, 'j'},
        {"pace", required_argument, NULL, 'p'},
        {0},
    };
    struct bot_run_setup setup = {.seed = 1};
    const char *name = "classic";
    uint64_t games = 1000, jobs = 1, pace;
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option == 'd')
            name = optarg;
        else if (option == 'h')
            setup.hulk = true;
        else if (option == 'l')
            setup.lazy = true;
        else if (option == 'y')
            setup.diary = stdout;
        else if (option == 'p' && setup.heroes < GAME_MOST_HEROES && text_to_number(optarg, INT16_MAX, &pace))
            setup.paces[setup.heroes++] = (int)pace;
        else if (!(option == 's' && text_to_number(optarg, UINT64_MAX, &setup.seed)) &&
                 !(option == 'j' && text_to_number(optarg, CENSUS_MOST_JOBS, &jobs)) &&
                 !(option == 'g' && text_to_number(optarg, INT_MAX, &games)))
            return usage();
    }
    struct dungeon *dungeon = optind == argc ? dungeon_builtin(name) : NULL;
    if (!dungeon)
        return usage();

    setup.dungeon = dungeon;
    if (setup.diary)
        follow_one(&setup);
    else
        count_many(&setup, (int)games, (int)jobs);
    dungeon_free(dungeon);
    return 0;
}
