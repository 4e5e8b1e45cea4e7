/* Who is told what, when the rules are given more than one hero. */
#include "game/rules/characters/combat.h"
#include "game/rules/characters/hero.h"
#include "game/rules/world/discovery.h"
#include "scene.h"

enum { ADA, BEA, CAL };

/* Ada and Bea are in a room with a zombie, and Cal is in another. */
static struct game *three_heroes(void)
{
    struct scene *scene = scene_build("------- ---\n"
                                      "|@...Z| |.|\n"
                                      "------- ---\n");
    struct game *game = scene->game;
    hero_add(game, "Bea")->body.at = (struct point){4, 1};
    hero_add(game, "Cal")->body.at = (struct point){9, 1};
    EACH_HERO (hero, game) {
        discovery_refresh(game, hero);
        tell(game, hero, TONE_PLAIN, "Nothing.");
    }
    return game;
}

static const char *last_heard(const struct game *game, int hero)
{
    const struct message_log *log = &game->heroes[hero].log;
    return log->messages[log->count - 1].text;
}

TEST(what_befalls_a_monster_is_said_to_all_who_see_it)
{
    struct game *game = three_heroes();
    assert_true(say(game, game->monsters[0], TONE_BAD, "You reel.", "reels."));
    assert_string_equal(last_heard(game, ADA), "The zombie reels.");
    assert_string_equal(last_heard(game, BEA), "The zombie reels.");
    assert_string_equal(last_heard(game, CAL), "Nothing.");
}

TEST(what_befalls_a_hero_is_felt_by_one_and_seen_by_others)
{
    struct game *game = three_heroes();
    say(game, &game->heroes[BEA].body, TONE_BAD, "You reel.", "reels.");
    assert_string_equal(last_heard(game, ADA), "Bea reels.");
    assert_string_equal(last_heard(game, BEA), "You reel.");
    assert_string_equal(last_heard(game, CAL), "Nothing.");
}

TEST(a_kill_is_the_killers_and_its_experience_is_everybodys)
{
    struct game *game = three_heroes();
    game->hulk_mode = true;
    combat_strike(game, &game->heroes[BEA].body, game->monsters[0]);
    assert_true(game->heroes[BEA].experience > 0);
    assert_int_equal(game->heroes[CAL].experience, game->heroes[BEA].experience);
    assert_int_equal(hero_kills(&game->heroes[ADA]), 0);
    assert_string_equal(last_heard(game, ADA), "Bea kills the zombie.");
    assert_string_equal(last_heard(game, CAL), "Nothing.");
    assert_string_equal(last_heard(game, BEA), "You kill the zombie.");
}
