#include "game/game.h"

#include <assert.h>

#include "common/memory.h"
#include "game/commands/grave.h"
#include "game/commands/hints.h"
#include "game/commands/input.h"
#include "game/commands/party.h"
#include "game/model/vocabulary.h"
#include "game/perception/describe.h"
#include "game/perception/route.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"
#include "game/rules/ending.h"
#include "game/rules/items/identify.h"
#include "game/rules/items/item.h"
#include "game/rules/items/pack.h"
#include "game/rules/party/presence.h"
#include "game/rules/turn.h"
#include "game/rules/world/arrival.h"
#include "game/rules/world/graves.h"
#include "game/view/cards.h"
#include "game/view/draw.h"

const struct vocabulary game_vocabulary = {vocabulary_knows, vocabulary_objects_to};

static struct hero *seated(const struct game *game, int seat)
{
    assert(seat >= 0 && seat < game->hero_count);
    return &game->heroes[seat];
}

static struct hero *welcome(struct game *game, const struct game_setup *setup)
{
    struct hero *hero = hero_add(game, setup->name);
    hero->options = setup->options;
    hero->hints = setup->gives_hints ? hints_for_newcomer() : 0;
    tell(game, hero, TONE_HEADING, "Welcome, %s. Move with the arrows or hjklyubn; x explores; ? is help.", hero->name);
    return hero;
}

struct game *game_new(const struct game_setup *setup)
{
    struct game *game = memory_alloc(sizeof *game);
    game->dungeon = setup->dungeon;
    game->seed = setup->seed;
    game->rng = rng_stream(setup->seed, "play", 0);
    game->wizard = setup->wizard;
    game->withhold_seed = setup->withhold_seed;
    identify_shuffle_looks(game);
    for (int i = 0; i < setup->remains_count; i++)
        graves_add(game, &setup->remains[i]);

    struct hero *hero = welcome(game, setup);
    if (setup->has_amulet) {
        hero->got_amulet = true;
        pack_add(game, hero, item_make(game, CATEGORY_AMULET, 0, 1));
    }
    arrival_at_depth(game, int_clamp(setup->depth, 1, dungeon_length(game->dungeon)));
    timeline_note(game, hero, "entered the dungeon");
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    arrival_clear_level(game);
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++)
        for (int kind = 0; kind < MOST_KINDS; kind++)
            free(game->knowledge[category][kind].nickname);
    EACH_HERO (hero, game) {
        for (int i = 0; i < hero->log.count; i++)
            free(hero->log.messages[i].text);
        free(hero->body.pack.items);
        free(hero->timeline.events);
        free(hero->this_key.trail);
    }
    for (int i = 0; i < game->grave_count; i++)
        free(game->graves[i].goods.items);
    free(game->graves);
    free(game->heroes);
    free(game);
}

static void begin_step(struct game *game)
{
    game->step++;
    game->stale = (struct stale){0};
    EACH_HERO (hero, game) {
        free(hero->this_key.trail);
        hero->this_key = (struct key_notes){.conditions = conditions_of(&hero->body)};
    }
}

/* What one hero does may move, free or interrupt any other. */
static void end_party_step(struct game *game, seat_set were_on_map)
{
    turn_settle_party(game, were_on_map);
    monsters_sweep(game);
    EACH_HERO (hero, game) {
        input_review(game, hero);
        hints_give(game, hero);
    }
}

const char *game_refuses_joining(const struct game *game)
{
    if (!party_living(game))
        return "That party's game is over.";
    return game->hero_count == GAME_MOST_HEROES ? "That party is full." : NULL;
}

int game_join(struct game *game, const struct game_setup *setup)
{
    assert(!game_refuses_joining(game));
    begin_step(game);
    struct hero *hero = welcome(game, setup);
    if (game->hero_count == 2)
        game->heroes->hints |= hints_for_party();
    hero->hints |= hints_for_party();
    presence_join(game, hero);
    timeline_note(game, hero, "joined the party");
    end_party_step(game, 0);
    return hero_seat(game, hero);
}

int game_seats(const struct game *game)
{
    return game->hero_count;
}

unsigned game_seats_away(const struct game *game)
{
    unsigned seats = 0;
    EACH_HERO (hero, game)
        seats |= (unsigned)(hero->presence == PRESENCE_AWAY) << (hero - game->heroes);
    return seats;
}

unsigned game_seats_awaited(const struct game *game)
{
    return party_awaited(game);
}

enum game_reply game_press(struct game *game, int seat, struct chord chord, bool is_void)
{
    struct hero *hero = seated(game, seat);
    begin_step(game);
    if (is_void)
        return GAME_GOES_ON;
    seat_set were_on_map = party_on_map(game);
    hero->this_key.is_own = true;
    if (!party_take_event(game, hero, chord))
        input_press(game, hero, chord);
    if (game_is_party(game)) {
        end_party_step(game, were_on_map);
    } else {
        monsters_sweep(game);
        hints_give(game, hero);
    }
    return hero->this_key.reply;
}

bool game_voids(const struct game *game, int seat, uint64_t seen)
{
    return seen < seated(game, seat)->alarm_step;
}

bool game_calls_for_caution(const struct game *game, int seat)
{
    return hero_calls_for_caution(seated(game, seat));
}

void game_abandon(struct game *game)
{
    begin_step(game);
    ending_abandon(game);
    if (game_is_party(game))
        end_party_step(game, 0);
}

enum host_command game_host_command(const struct game *game, int seat, struct chord chord)
{
    const struct hero *hero = seated(game, seat);
    enum direction direction;
    if (hero->input.mode != MODE_COMMAND || input_direction(hero, chord, &direction) != STRIDE_NONE)
        return HOST_COMMAND_NONE;
    enum command_id command = command_for_chord(game, chord);
    return game_commands[command].host;
}

void game_draw(const struct game *game, int seat, struct screen *screen)
{
    draw_all(game, seated(game, seat), screen);
}

void game_redraw(const struct game *game, int seat, struct screen *screen)
{
    draw_changes(game, seated(game, seat), screen);
}

static void describe_route(const struct game *game, const struct hero *hero, struct point spot,
                           struct game_description *out)
{
    struct point at = hero->body.at;
    if (hero->input.mode != MODE_COMMAND || hero_is_out(hero) || point_equal(spot, at) ||
        character_is(&hero->body, CONDITION_CONFUSED))
        return;
    struct route route;
    route_start(&route, game, hero);
    route.spot = spot;
    route.takes_risks = true;
    bool is_found = route_plan(&route, GOAL_SPOT);
    enum direction direction;
    if (map_adjacent(game->level, at, spot) && map_line(at, spot, &direction)) {
        out->route[0] = spot;
        out->route_length = is_found;
        return;
    }
    if (!is_found) {
        route.takes_risks = false;
        route.spot = route_nearest_to(&route, spot, false);
        is_found = !point_equal(route.spot, at) && route_plan(&route, GOAL_SPOT);
    }
    out->route_length = is_found ? int_min(route.length, COUNT_OF(out->route)) : 0;
    for (int i = 0; i < out->route_length; i++)
        out->route[i] = at = point_step(at, route.steps[i]);
}

bool game_describe(const struct game *game, int seat, struct point at, bool with_route, struct game_description *out)
{
    if (!level_contains(game->level, at))
        return false;
    text_copy(out->text, sizeof out->text, bytes_of(describe_space(game, seated(game, seat), at).text));
    out->card = cards_space(game, seated(game, seat), at);
    out->route_length = 0;
    if (with_route)
        describe_route(game, seated(game, seat), at, out);
    return true;
}

void game_summarize(const struct game *game, int seat, struct game_summary *out)
{
    const struct hero *hero = seated(game, seat);
    *out = (struct game_summary){
        .step = game->step,
        .turns = game->turns,
        .depth = game->level->depth,
        .deepest = game->deepest,
        .hit_points = hero->body.hit_points,
        .max_hit_points = hero->body.max_hit_points,
        .experience_level = hero->body.level,
        .gold = hero->body.gold,
        .options = hero->options,
        .got_amulet = hero->got_amulet || party_has_amulet(game),
        .has_eaten = hero->has_eaten,
        .ending = hero_has_ended(hero) ? hero->ending : (struct ending){0},
    };
}

const char *game_milestone(const struct game *game, int seat)
{
    return seated(game, seat)->this_key.milestone;
}

bool game_remains(const struct game *game, int seat, struct remains *out)
{
    return graves_take_remains(game, seated(game, seat), out);
}

bool game_grave(const struct game *game, int index, struct game_grave *out)
{
    if (index >= game->grave_count)
        return false;
    const struct grave *grave = &game->graves[index];
    *out = (struct game_grave){grave->inscription.game, grave->depth, grave->is_placed};
    return true;
}

void game_rename_hero(struct game *game, int seat, const char *name)
{
    struct hero *hero = seated(game, seat);
    memset(hero->name, 0, sizeof hero->name);
    text_copy(hero->name, sizeof hero->name, bytes_of(name));
}

void game_rename_grave(struct game *game, int index, const char *name)
{
    graves_rename(game, &game->graves[index], name);
}

int64_t game_asks_for_replay(const struct game *game, int seat, struct chord chord)
{
    return grave_asks_for_replay(game, seated(game, seat), chord);
}
