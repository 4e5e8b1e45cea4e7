#include "game/view/cards.h"

#include <inttypes.h>

#include "game/model/party.h"
#include "game/perception/appearance.h"
#include "game/perception/arms.h"
#include "game/perception/choices.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"

enum { CARD_WIDTH = 36 };

int cards_line_length(const char *text, int width)
{
    int length = (int)strlen(text);
    if (length <= width)
        return length;
    for (length = width; length > 0 && text[length] != ' ';)
        length--;
    return length > 0 ? length : (int)strcspn(text + 1, " ") + 1;
}

void cards_add_prose(struct panel *panel, int style, const char *text)
{
    while (*text) {
        int length = cards_line_length(text, CARD_WIDTH);
        panel_line(panel, style, "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
}

static struct phrase span_of(struct range range)
{
    return range.least == range.most ? phrase_of("%d", range.most) : phrase_of("%d-%d", range.least, range.most);
}

static void add_odds(struct panel *panel, const char *label, struct phrase yours, struct phrase its)
{
    panel_line(panel, TONE_PLAIN, "%-16s", label);
    panel_span(panel, TONE_HEADING, "%-9s%s", yours.text, its.text);
}

static struct phrase hits_of(struct odds odds)
{
    return odds.fewest_hits ? phrase_of("%d hit%s", odds.fewest_hits, odds.fewest_hits == 1 ? "" : "s")
                            : phrase_of("-");
}

void cards_add_verdict(struct panel *panel, const struct game *game, const struct hero *hero,
                       const struct character *monster)
{
    static const struct {
        int style;
        const char *text;
    } verdicts[] = {
        [THREAT_SLIGHT] = {TONE_GOOD, "An easy fight."},
        [THREAT_REAL] = {TONE_WARNING, "A fight would cost you."},
        [THREAT_GRAVE] = {TONE_BAD, "A fight could kill you."},
        [THREAT_DEADLY] = {TONE_BAD + STYLE_BOLD, "A fight would probably kill you."},
    };
    enum threat threat = odds_threat(game, hero, monster);
    panel_line(panel, verdicts[threat].style, "%s", verdicts[threat].text);
}

static void add_fight(struct panel *panel, const struct game *game, const struct hero *hero,
                      const struct character *monster)
{
    const struct character *body = &hero->body;
    struct odds yours = odds_of(game, body, monster), its = odds_of(game, monster, body);
    panel_break(panel);
    panel_line(panel, TONE_QUIET, "%-16s%-9s%s", "", "You", "It");
    add_odds(panel, "Health", phrase_of("%d", body->hit_points), phrase_of("%d", monster->hit_points));
    add_odds(panel, "Chance to hit", phrase_of("%d%%", yours.chance), phrase_of("%d%%", its.chance));
    add_odds(panel, "Damage", span_of(yours.damage), span_of(its.damage));
    add_odds(panel, "Can kill in", hits_of(yours), hits_of(its));
    panel_break(panel);
    int worst = its.damage.most * character_speed(monster);
    if (worst > 0)
        panel_line(panel, TONE_PLAIN, "At worst, %d%% of your health a turn.",
                   int_min(100, 100 * worst / int_max(body->hit_points, 1)));
    cards_add_verdict(panel, game, hero, monster);
}

static void add_habits(struct panel *panel, const struct character *monster)
{
    static const char *const habits[HABIT_COUNT] = {"It keeps its distance.",
                                                    "It flees when badly hurt.",
                                                    "It calls others to its aid.",
                                                    "It keeps to its room, and heals if you leave.",
                                                    "It is hunting you.",
                                                    "It acts twice in a turn.",
                                                    "Its wounds close by themselves.",
                                                    "Fire does not harm it."};
    struct phrase text = {""};
    if (monster_is_boss(monster) && monster->kind != MONSTER_GHOST)
        text = phrase_of("No common %s.", monster_kinds[monster->kind].name);
    for (int i = 0; i < HABIT_COUNT; i++)
        if (1U << i == HABIT_SWIFT ? character_is(monster, CONDITION_HASTED) : monster_has_habit(monster, 1U << i))
            phrase_add(&text, "%s%s", *text.text ? " " : "", habits[i]);
    cards_add_prose(panel, TONE_WARNING, text.text);
}

static struct panel *monster_card(const struct game *game, const struct hero *hero, const struct character *monster)
{
    struct panel *panel = panel_new(phrase_capitalised(naming_monster(game, hero, monster)).text);
    bool is_shown = sight_shows_monster(game, hero, monster), is_true = appearance_is_true(game, hero, monster);
    cards_add_prose(panel, TONE_PLAIN,
                    is_shown && is_true && monster->ai.cancelled ? "It has lost its powers."
                                                                 : appearance_of_monster(game, hero, monster)->about);
    if (is_shown && is_true)
        add_habits(panel, monster);
    if (is_shown && is_true)
        add_fight(panel, game, hero, monster);
    else if (is_shown)
        cards_add_prose(panel, TONE_WARNING, "Or so it seems. You cannot trust your eyes.");
    return panel;
}

static void add_change(struct panel *panel, const char *label, int now, int then, bool in_tenths)
{
    int style = then > now ? TONE_GOOD : then < now ? TONE_BAD : TONE_HEADING;
    panel_line(panel, TONE_PLAIN, "%-14s", label);
    if (in_tenths)
        panel_span(panel, style, "%d.%d -> %d.%d", now / 10, now % 10, then / 10, then % 10);
    else
        panel_span(panel, style, "%d -> %d", now, then);
    panel_span(panel, style, "%s", then > now ? "  better" : then < now ? "  worse" : "  the same");
}

static void add_comparison(struct panel *panel, const struct game *game, const struct hero *hero,
                           const struct item *item)
{
    const struct item *used = pack_equipped(hero, item->category == CATEGORY_ARMOUR ? SLOT_ARMOUR : SLOT_WEAPON);
    panel_break(panel);
    if (item_is_missile(item)) {
        struct arms shot = arms_throwing(hero, item, ARMS_KNOWN);
        panel_line(panel, TONE_PLAIN, "Fired as you are now: damage %s", span_of(arms_damage(shot)).text);
    } else if (item == used) {
        panel_line(panel, TONE_PLAIN, "You are using it.");
    } else if (item->category == CATEGORY_ARMOUR) {
        panel_line(panel, TONE_QUIET, "Against %s:", used ? item_kind(used)->name : "no armour");
        add_change(panel, "Armour", used ? item_armour(used) : 0,
                   item->identified ? item_armour(item) : item_kind(item)->armour, false);
    } else {
        struct arms now = arms_wielding(game, hero, used, ARMS_KNOWN),
                    then = arms_wielding(game, hero, item, ARMS_KNOWN);
        panel_line(panel, TONE_QUIET, "Against %s:", used ? naming_kind(game, used).text : "bare hands");
        add_change(panel, "Mean damage", arms_mean_damage(now), arms_mean_damage(then), true);
        add_change(panel, "Bonus to hit", now.hit_bonus, then.hit_bonus, false);
    }
}

static struct panel *item_card(const struct game *game, const struct hero *hero, const struct item *item)
{
    struct panel *panel = panel_new(phrase_capitalised(naming_item(game, item)).text);
    if (item->unsure) {
        cards_add_prose(panel, TONE_PLAIN, "You have not had a clear look at it.");
        return panel;
    }
    cards_add_prose(panel, TONE_PLAIN, naming_use(game, item).text);
    if (item->category == CATEGORY_WEAPON || item->category == CATEGORY_ARMOUR)
        add_comparison(panel, game, hero, item);
    if (item->offer)
        cards_add_prose(panel, TONE_MAGIC,
                        game_is_party(game) ? "A reward. Each of you may take one."
                                            : "A reward. Take it with , and the others vanish.");
    if (item_is_known_cursed(item))
        cards_add_prose(panel, TONE_BAD, "Cursed: once in use, it stays so.");
    else if (!item_is_known(game, item) && item->category != CATEGORY_GOLD && item_categories[item->category].roll)
        cards_add_prose(panel, TONE_WARNING,
                        item->category == CATEGORY_WAND ? "Its charges are unknown." : "Any plus or curse is unknown.");
    return panel;
}

struct panel *cards_space(const struct game *game, const struct hero *hero, struct point at)
{
    const struct character *monster = sight_monster_at(game, hero, at);
    struct item item;
    if (monster)
        return monster_card(game, hero, monster);
    if (sight_item_at(game, at, &item))
        return item_card(game, hero, &item);
    const struct terrain_kind *terrain = &terrain_kinds[map_terrain(game->level, at)];
    const char *about = sign_at(game, at) ? sign_at(game, at)->words : terrain->about;
    if (!about || !(space_at(game, at)->flags & SPACE_DISCOVERED))
        return NULL;
    struct panel *panel = panel_new(phrase_capitalised(phrase_of("%s", terrain->noun)).text);
    cards_add_prose(panel, TONE_PLAIN, about);
    return panel;
}

struct panel *cards_pack_item(const struct game *game, const struct hero *hero, const struct item *item)
{
    static const enum command_id actions[] = {
        COMMAND_EAT,    COMMAND_QUAFF,  COMMAND_READ,  COMMAND_ZAP,  COMMAND_WIELD, COMMAND_WEAR, COMMAND_TAKE_OFF,
        COMMAND_PUT_ON, COMMAND_REMOVE, COMMAND_THROW, COMMAND_GIVE, COMMAND_CALL,  COMMAND_DROP, COMMAND_NONE};
    struct panel *panel = panel_break(item_card(game, hero, item));
    for (const enum command_id *id = actions; *id; id++)
        if (choices_action(game, hero, *id, item))
            panel_line(panel, TONE_HEADING, "%c) %s", (char)game_commands[*id].chords[0].key,
                       choices_action(game, hero, *id, item));
    return panel;
}

#define add_entry(panel, label, ...)                                                                                   \
    (panel_line(panel, TONE_PLAIN, "%-12s", label), panel_span(panel, TONE_HEADING, __VA_ARGS__))

static void add_attack(struct panel *panel, const char *label, const struct hero *hero, struct arms arms)
{
    int chance =
        arms_hit_chance(hero->body.level, arms.hit_bonus, &(struct character){.armour = 5, .ai.aggressive = true});
    add_entry(panel, label, "damage %s, %d%% to hit armour 5", span_of(arms_damage(arms)).text, chance);
}

struct panel *cards_hero(const struct game *game, const struct hero *hero)
{
    static const char *const slots[SLOT_COUNT] = {"Weapon", "Wearing", "Left hand", "Right hand"};
    const struct character *body = &hero->body;
    struct panel *panel = panel_new(hero->name);
    add_entry(panel, "Level", "%d, with %d experience", body->level, hero->experience);
    if (hero_next_experience(hero))
        panel_span(panel, TONE_PLAIN, " (next at %d)", hero_next_experience(hero));
    add_entry(panel, "Health", "%d of %d", body->hit_points, body->max_hit_points);
    add_entry(panel, "Strength", "%d of %d", hero_strength(hero),
              hero_strength(hero) + hero->peak_strength - hero->strength);
    add_entry(panel, "Armour", "%d", character_armour(body));
    add_attack(panel, "Melee", hero, arms_of(game, body, ARMS_KNOWN));
    if (arms_best_missile(hero))
        add_attack(panel, "Missile", hero, arms_throwing(hero, arms_best_missile(hero), ARMS_KNOWN));
    add_entry(panel, "Food", "for about %d turns", (int_max(hero->stomach, 0) + 99) / 100 * 100);
    panel_break(panel);
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++)
        if (pack_equipped(hero, slot))
            add_entry(panel, slots[slot], "%s", naming_item(game, pack_equipped(hero, slot)).text);
    panel_break(panel);
    add_entry(panel, "Depth", "%d in %s, deepest %d", game->level->depth, dungeon_name(game->dungeon), game->deepest);
    add_entry(panel, "Gold", "%" PRId64, body->gold);
    add_entry(panel, "Kills", "%d", hero_kills(hero));
    add_entry(panel, "Turns", "%d", game->turns);
    return panel;
}
