#include "game/view/friends.h"

#include <inttypes.h>

#include "game/perception/appearance.h"
#include "game/perception/friends.h"

const char *friends_state(const struct hero *hero)
{
    static const char *const absences[PRESENCE_COUNT] = {
        [PRESENCE_AWAY] = "away", [PRESENCE_ON_STAIRS] = "stairs", [PRESENCE_FALLEN] = "fallen"};
    if (hero->presence != PRESENCE_ON_MAP)
        return hero->ending.outcome == OUTCOME_QUIT ? "left" : absences[hero->presence];
    if (hero->awaits)
        return hero->stands_by ? "standing-by" : "waiting";
    return hero->is_awaited ? "awaited" : "";
}

void friends_add_to_status(const struct game *game, const struct hero *hero, struct status *status)
{
    static const char *const absences[PRESENCE_COUNT] = {
        [PRESENCE_AWAY] = "Off the map", [PRESENCE_ON_STAIRS] = "On the stairs", [PRESENCE_FALLEN] = "Fallen"};
    seat_set awaited = party_awaited_by(game, hero);
    if (hero_has_ended(hero))
        return;
    if (hero->presence != PRESENCE_ON_MAP)
        status_add(status, "", hero->presence == PRESENCE_FALLEN ? TONE_BAD : TONE_MAGIC, "%s",
                   absences[hero->presence]);
    else if (hero->stands_by)
        status_add(status, "", TONE_MAGIC, "Standing by");
    else if (awaited && strlen(party_names(game, awaited).text) < sizeof status->fields->value - strlen("Waiting for "))
        status_add(status, "", TONE_WARNING, "Waiting for %s", party_names(game, awaited).text);
    else if (awaited)
        status_add(status, "", TONE_WARNING, "Waiting for %.10s...", game->heroes[__builtin_ctz(awaited)].name);
    else if (hero->is_awaited)
        status_add(status, "", TONE_GOOD, "Your move");
}

void friends_draw(const struct game *game, const struct hero *hero, struct screen *screen)
{
    struct friend_fact rows[GAME_MOST_HEROES];
    int count = 0;
    EACH_HERO (other, game) {
        if (other == hero)
            continue;
        struct friend_fact *row = memset(&rows[count++], 0, sizeof *row);
        row->glyph = appearance_of_hero(game, other);
        row->seat = hero_seat(game, other);
        row->hp = other->body.hit_points;
        row->max_hp = other->body.max_hit_points;
        memcpy(row->name, other->name, strlen(other->name));
        const char *state = friends_state(other);
        text_copy(row->state, sizeof row->state,
                  bytes_of(*state || hero_hunger(other) == HUNGER_FED ? state : "hungry"));
    }
    screen_set_facts(screen, FACT_FRIENDS, rows, count);
}

void friends_list(const struct game *game, seat_set set, struct panel *panel)
{
    EACH_HERO (other, game)
        if (set & hero_bit(game, other))
            panel_line(panel, glyph_style(appearance_of_hero(game, other)), "%d) %s", hero_seat(game, other) + 1,
                       other->name);
}

struct panel *friends_panel(const struct game *game, const struct hero *hero)
{
    struct panel *panel = panel_new("Friends in reach");
    friends_list(game, friends_in_reach(game, hero), panel);
    if (!friends_in_reach(game, hero))
        panel_line(panel, TONE_QUIET, "Nobody now.");
    return panel;
}

void friends_add_results(const struct game *game, struct panel *panel)
{
    int width = (int)strlen("The party");
    EACH_HERO (hero, game)
        width = int_max(width, (int)strlen(hero->name));
    panel_line(panel_break(panel), TONE_HEADING, "%-*s  Level Kills   Gold", width, "The party");
    EACH_HERO (hero, game) {
        panel_line(panel, glyph_style(appearance_of_hero(game, hero)), "%-*s", width, hero->name);
        panel_span(panel, TONE_PLAIN, "  %5d %5d %6" PRId64 "  %s", hero->body.level, hero_kills(hero), hero->body.gold,
                   *hero->ending.cause ? hero->ending.cause : "goes on");
    }
}
