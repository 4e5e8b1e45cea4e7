#include "game/view/offers.h"

#include "game/perception/arms.h"
#include "game/perception/friends.h"
#include "game/perception/sight.h"
#include "game/perception/targets.h"

static void offer(struct choices *choices, bool applies, uint32_t key, const char *label)
{
    if (applies)
        choices_add(choices, (struct chord){key}, 0, label);
}

static void offer_to_onlooker(const struct game *game, const struct hero *hero, struct choices *choices)
{
    bool is_on_stairs = hero->presence == PRESENCE_ON_STAIRS;
    offer(choices, is_on_stairs, party_has_amulet(game) ? '<' : '>', party_on_map(game) ? "Bring them" : "Go on");
    offer(choices, hero->presence != PRESENCE_FALLEN, '.', "Go back");
    if (hero->presence == PRESENCE_AWAY)
        return;
    offer(choices, __builtin_popcount(party_on_map(game)) > 1, CHORD_TAB, "Watch next");
    offer(choices, true, '!', "Mark");
    offer(choices, true, 'i', "Pack");
}

/* The few that a player is likely to want. The menu has the rest. */
static void offer_commands(const struct game *game, const struct hero *hero, struct choices *choices)
{
    const struct character *foe = targets_first(game, hero);
    bool is_safe = !foe || targets_urgency(game, hero, foe) != URGENCY_THREAT;
    bool climbs = party_has_amulet(game), knows_stairs = sight_knows_stairs(game);
    bool refuses_tab = foe && hero_calls_for_caution(hero);
    offer(choices, foe && !refuses_tab, CHORD_TAB, "Fight");
    offer(choices, refuses_tab && pack_first_of(hero, CATEGORY_POTION), 'q', "Quaff");
    offer(choices, refuses_tab && map_adjacent(game->level, hero->body.at, foe->at), 'f', "Fight on");
    offer(choices, foe && arms_best_missile(hero), 'F', "Fire");
    offer(choices, foe && hero->other_weapon, 'X', "Swap");
    offer(choices, is_safe, 'x', "Explore");
    offer(choices, is_safe && hero_needs_rest(hero), 'Z', "Rest");
    offer(choices, hero_hunger(hero) != HUNGER_FED && pack_first_of(hero, CATEGORY_FOOD), 'e', "Eat");
    offer(choices, floor_item_at(game, hero->body.at), ',', "Pick up");
    const struct grave *grave = grave_at(game, hero->body.at);
    offer(choices, grave && !grave->is_open, ',', "Read the stone");
    offer(choices, knows_stairs && !climbs && !game_is_at_bottom(game), '>', "Descend");
    offer(choices, knows_stairs && climbs, '<', "Climb");
    offer(choices, is_safe && party_first_fallen(game), '+', "Bring back");
    offer(choices, true, 'i', "Pack");
    offer(choices, game_is_party(game), '!', "Mark");
    offer(choices, true, '=', "More");
}

/* Those that start as "a) " does. */
static void offer_lines(const struct panel *panel, struct choices *choices)
{
    for (size_t i = 0; panel && i < panel->line_count; i++) {
        const struct panel_line *line = &panel->lines[i];
        const char *text = line->span_count ? line->spans[0].text : "";
        if (!*text || strncmp(text + 1, ") ", 2) != 0)
            continue;
        struct phrase label = phrase_of("%s", text + 3);
        for (size_t span = 1; span < line->span_count; span++)
            phrase_add(&label, "%s", line->spans[span].text);
        choices_add(choices, (struct chord){(uint32_t)text[0]}, (int)i + 1, label.text);
    }
}

static void offer_answers(const struct game *game, const struct hero *hero, const struct panel *panel,
                          struct choices *choices)
{
    enum mode mode = hero->input.mode;
    bool has_target = mode == MODE_AIM && (sight_monster_at(game, hero, hero->input.order.spot) ||
                                           friends_catcher_at(game, hero, hero->input.order.spot));
    bool only_tells = mode == MODE_KEY && !hero_command(hero)->answer;
    if (mode != MODE_ENDING && !only_tells)
        offer_lines(panel, choices);
    offer(choices, has_target, CHORD_ENTER, hero_command(hero)->prompt);
    offer(choices, mode == MODE_SPOT, CHORD_ENTER, hero->input.order.command == COMMAND_MARK ? "Mark it" : "Go there");
    offer(choices, mode == MODE_SPOT || has_target, CHORD_TAB, "Next");
    offer(choices, mode == MODE_SPOT || mode == MODE_AIM || mode == MODE_DIRECTION || mode == MODE_COUNT_DIGITS,
          CHORD_CLICK, "Point");
    offer(choices, mode == MODE_TEXT, CHORD_ENTER, "Done");
    offer(choices, mode == MODE_CONFIRM, 'y', "Yes");
    offer(choices, mode == MODE_ENDING, CHORD_ENTER, "Leave");
    offer(choices, mode != MODE_ENDING, CHORD_ESCAPE, mode == MODE_KEY ? "Close" : "Cancel");
}

void offers_draw(const struct game *game, const struct hero *hero, struct screen *screen)
{
    struct choices choices;
    choices.count = 0;
    if (hero->input.mode == MODE_COMMAND && hero->presence != PRESENCE_ON_MAP)
        offer_to_onlooker(game, hero, &choices);
    else if (hero->input.mode == MODE_COMMAND)
        offer_commands(game, hero, &choices);
    else
        offer_answers(game, hero, screen->panel, &choices);
    screen_set_facts(screen, FACT_CHOICES, choices.rows, choices.count);
}
