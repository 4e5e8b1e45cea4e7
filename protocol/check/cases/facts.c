/* The facts in a game's frames, and pointing. A server need not have them. */
#include "common/memory.h"
#include "protocol/check/cases/cases.h"

CASE_GROUP(fact_cases);

static struct probe *playing_with_vitals(struct trial *trial)
{
    struct probe *probe = player_playing(trial);
    if (!probe->screen.facts.vitals.max_hp)
        trial_skip(trial, "the server sends no vitals");
    return probe;
}

static struct probe *playing_with(struct trial *trial, enum fact_list which, const char *name)
{
    struct probe *probe = player_playing(trial);
    if (probe->screen.facts.lists[which].count == 0)
        trial_skip(trial, "the server sends no %s", name);
    return probe;
}

static void expect_in_status(const struct probe *probe, const char *label, const char *name, int64_t figure)
{
    const char *value = status_value(&probe->screen.status, label);
    EXPECT(probe->trial, value && strtoll(value, NULL, 10) == figure, "the vitals' \"%s\" to be the status line's %s",
           name, label);
}

CASE("facts-vitals", "the vitals agree with the status line")
{
    struct probe *probe = playing_with_vitals(trial);
    player_take_turns(probe, "ss");
    const struct vitals *vitals = &probe->screen.facts.vitals;
    expect_in_status(probe, "Hp", "hp", vitals->hp);
    expect_in_status(probe, "Level", "depth", vitals->depth);
    expect_in_status(probe, "Gold", "gold", vitals->gold);
    EXPECT(trial, vitals->food >= 0 && vitals->food <= 100, "a percent as \"food\"");
}

CASE("facts-nearby", "what is nearby is on the map")
{
    struct probe *probe = playing_with_vitals(trial);
    const struct fact_rows *monsters = &probe->screen.facts.lists[FACT_MONSTERS],
                           *places = &probe->screen.facts.lists[FACT_PLACES];
    for (int round = 0; round < 2; round++, player_take_turns(probe, "s")) {
        struct rect map = display_map_bounds(&probe->screen.map);
        for (int i = 0; i < places->count; i++)
            EXPECT(trial, rect_contains(map, places->places[i].at), "each place to be inside the map");
        for (int i = 0; i < monsters->count; i++) {
            const struct monster_fact *monster = &monsters->monsters[i];
            EXPECT(trial, rect_contains(map, monster->at), "each monster to be inside the map");
            EXPECT(trial,
                   monster->health >= 0 && monster->health <= 100 && monster->threat >= 0 &&
                       monster->threat <= THREAT_DEADLY,
                   "a monster's health to be from 0 to 100, and its threat from 0 to 4");
        }
    }
}

CASE("facts-pack", "each item has a letter of its own")
{
    const struct fact_rows *pack = &playing_with(trial, FACT_PACK, "pack")->screen.facts.lists[FACT_PACK];
    for (int i = 0; i < pack->count; i++) {
        EXPECT(trial, *pack->items[i].letter && *pack->items[i].name, "each item to have a \"letter\" and a \"name\"");
        for (int j = 0; j < i; j++)
            EXPECT(trial, *pack->items[i].letter != *pack->items[j].letter, "no two items to have one letter");
    }
}

CASE("facts-choices", "the choices follow the prompt and the panel")
{
    struct probe *probe = playing_with(trial, FACT_CHOICES, "choices");
    const struct fact_rows *choices = &probe->screen.facts.lists[FACT_CHOICES];
    static const char *const scripts[] = {"i", "<escape>", "Q"};
    bool offers_yes = false;
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        screens_press(probe, scripts[i]);
        int lines = probe->screen.panel ? (int)probe->screen.panel->line_count : 0;
        offers_yes = false;
        for (const struct choice *choice = choices->choices; choice && choice < choices->choices + choices->count;
             choice++) {
            EXPECT(trial, choice->line >= 0 && choice->line <= lines, "a choice's line to be 0, or one of the panel's");
            offers_yes |= chord_is(choice->chord, 'y');
        }
    }
    EXPECT(trial, offers_yes, "\"y\" among the choices, while \"Q\" asks");
    screens_press(probe, "<escape>");
}

CASE("key-point", "click and inspect are keys, which need a cell")
{
    struct probe *probe = playing_with(trial, FACT_CHOICES, "choices");
    uint32_t step = probe->screen.step;
    probe_refused(probe, ERROR_INVALID, "[5, 'click', 0]");
    probe_refused(probe, ERROR_INVALID, "[5, 'inspect', 0, {at: [0, 1024]}]");
    screens_press(probe, "<click-1023,1023><inspect-1023,1023><escape><inspect-0,0><escape>");
    screens_expect_step(probe, step + 5);
}

CASE("describe-ok", "a cell is described, and no step is taken")
{
    probe_skip_unless_known(player_visiting(trial), "[13, 0, 0]");
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    uint32_t step = player->screen.step;
    struct point hero = player->screen.focus;
    for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
        struct point at = point_step(hero, (enum direction)(i / 2));
        const msgpack_object *fields = probe_ask(i % 2 ? spectator : player, "[13, %d, %d]", at.x, at.y);
        size_t route = value_count(value_field(fields, "route"));
        EXPECT(trial, value_to_text(value_field(fields, "text"), &(struct bytes){0}), "text as \"text\"");
        EXPECT(trial, i % 2 ? route == 0 : route % 2 == 0, "pairs of numbers as \"route\", for the player alone");
    }
    probe_refused(player, ERROR_NOT_FOUND, "[13, 1024, 0]");
    screens_expect_step(player, step);
}
