#include "game/commands/guards.h"

#include "game/perception/naming.h"
#include "game/perception/route.h"

bool guard_warns(struct game *game, struct hero *hero, enum warning warning, const char *text)
{
    if (hero->input.warnings & warning)
        return false;
    hero->input.warnings |= warning;
    tell(game, hero, warning == WARNING_EXPLORED ? TONE_PLAIN : TONE_WARNING, "%s", text);
    if (warning != WARNING_EXPLORED)
        hero->alarm_step = game->step;
    return true;
}

bool guard_threat(struct game *game, struct hero *hero)
{
    const struct character *threat = targets_threat(game, hero);
    if (threat)
        tell(game, hero, TONE_WARNING, "Not while %s is after you. (%s)", naming_character(game, hero, threat).text,
             hero->this_key.is_cautious ? "Flee, or step into it to fight." : "Tab fights.");
    return threat != NULL;
}

bool guard_confusion(struct game *game, struct hero *hero)
{
    if (character_is(&hero->body, CONDITION_CONFUSED))
        tell(game, hero, TONE_WARNING, "You are too confused to find your way. (Z waits it out.)");
    return character_is(&hero->body, CONDITION_CONFUSED);
}

bool guard_hunger(struct game *game, struct hero *hero)
{
    bool should_eat = hero_hunger(hero) >= HUNGER_WEAK && pack_first_of(hero, CATEGORY_FOOD);
    if (should_eat)
        tell(game, hero, TONE_WARNING, "Not on so empty a stomach, with food in your pack. (e eats.)");
    return should_eat;
}

bool guard_hazard(struct game *game, struct hero *hero, struct point at)
{
    static const struct {
        enum warning warning;
        const char *text;
    } hazards[] = {
        [HAZARD_TRAP] = {WARNING_TRAP, "The only way on is over that trap. (Do it again to risk it.)"},
        [HAZARD_JAWS] = {WARNING_JAWS, "That leads within reach of its jaws. (F shoots; do it again to risk it.)"},
        [HAZARD_FIRE] = {WARNING_FIRE, "That leads into the fire. (It soon burns out; do it again to risk it.)"},
        [HAZARD_CHASM] = {WARNING_CHASM, "That is a long way down. (Do it again to jump.)"},
    };
    enum hazard hazard = route_hazard(game, hero, at);
    return hazard && guard_warns(game, hero, hazards[hazard].warning, hazards[hazard].text);
}

bool guard_drop(struct game *game, struct hero *hero)
{
    return route_hazard(game, hero, hero->body.at) == HAZARD_CHASM &&
           guard_warns(game, hero, WARNING_CHASM, "You will not float here for ever. (Do it again to risk the fall.)");
}

bool guard_brink(struct game *game, struct hero *hero)
{
    if (!character_is(&hero->body, CONDITION_CONFUSED) || character_is_aloft(&hero->body))
        return false;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (terrain_kinds[map_terrain(game->level, point_step(hero->body.at, way))].drops)
            return guard_warns(game, hero, WARNING_CHASM,
                               "You might reel into the chasm. (. waits; do it again to risk it.)");
    return false;
}
