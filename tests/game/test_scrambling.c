/* Whatever the hero does not know can be changed, and neither the Screen nor any choice made for the hero changes. */
#include "common/memory.h"
#include "game/perception/arms.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/secrets.h"
#include "game/perception/sight.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/item.h"
#include "monkey.h"
#include "protocol/frame.h"
#include "scene.h"
#include "snapshot/snapshot.h"

static struct game *copy_of(const struct game *game)
{
    struct buffer saved = {0};
    struct problem problem;
    snapshot_write(game, &saved);
    struct game *copy = snapshot_read(buffer_bytes(&saved), game->dungeon, &problem);
    buffer_free(&saved);
    if (!copy)
        FAIL("%s", problem.text);
    return copy;
}

/* The rules of seeing, said again without the game's help. Sightlines have tests of their own. */
static bool could_see(const struct game *game, struct point at)
{
    const struct character *body = &game->heroes->body;
    unsigned flags = space_at(game, at)->flags;
    if (game->level->has_sightlines)
        return sight_covers(game, game->heroes, at);
    int rooms[MOST_ROOMS_AT_A_SPACE];
    bool in_room = false;
    for (int i = level_rooms_at(game->level, body->at, rooms) - 1; i >= 0; i--)
        in_room |= level_is_inside(game->level, at, rooms[i]);
    return !character_is(body, CONDITION_BLIND) &&
           (point_range(at, body->at) <= 1 || (flags & SPACE_LIGHTED && (in_room || flags & SPACE_REMOTE_SIGHT)));
}

static bool could_see_monster(const struct game *game, const struct character *monster)
{
    const struct hero *hero = game->heroes;
    bool is_keen = character_is(&hero->body, CONDITION_SEEING_INVISIBLE) || ring_is_worn(hero, RING_SEE_INVISIBLE);
    return character_is(&hero->body, CONDITION_DETECTING) ||
           (could_see(game, monster->at) && (is_keen || !monster_is_invisible(monster)));
}

static void make_pose_real(struct game *game, struct character *monster)
{
    struct item pose = monster_pose(monster);
    monster_remove(game, monster);
    floor_put(game, pose, pose.at);
    *floor_item_at(game, pose.at) = pose;
}

static void scramble_monsters(struct game *game)
{
    bool is_hallucinating = character_is(&game->heroes->body, CONDITION_HALLUCINATING);
    for (int i = 0; i < game->monster_count; i++) {
        struct character *monster = game->monsters[i];
        const struct monster_ai *ai = &monster->ai;
        bool is_seen = could_see_monster(game, monster);
        if (ai->posing && !character_is(&game->heroes->body, CONDITION_DETECTING))
            make_pose_real(game, monster);
        else if (ai->posing)
            continue;
        else if (!is_seen && !ai->felt && !ai->remembered && !ai->grip) {
            space_at(game, monster->at)->flags &= (uint8_t)~SPACE_MONSTER;
            monster->gone = true;
            item_list_destroy(game, &monster->pack);
        } else if (!is_seen) {
            monster->hit_points = 1;
        } else if (is_hallucinating && !ai->remembered && !monster_is_invisible(monster)) {
            monster->kind = MONSTER_TROLL;
        }
    }
    monsters_sweep(game);
    for (int i = 0; i < game->monster_count / 2; i++) {
        struct character *older = game->monsters[i];
        game->monsters[i] = game->monsters[game->monster_count - 1 - i];
        game->monsters[game->monster_count - 1 - i] = older;
    }
}

static void scramble_items(struct game *game, struct item_list *list)
{
    for (struct item *item = list->items; item && item < list->items + list->count; item++) {
        if (item->unsure || (list == &game->floor && !item->noticed && !could_see(game, item->at)))
            *item = (struct item){CATEGORY_GOLD,           .count = 7,
                                  .at = item->at,          .noticed = item->noticed,
                                  .unsure = item->unsure,  .declined = item->declined,
                                  .refused = item->refused};
        if (item->identified)
            continue;
        item->cursed ^= !item->curse_known;
        item->charges += 3;
        item->plus -= item->category == CATEGORY_WEAPON || !item->letter ? 2 : 0;
    }
}

static void swap_kinds(struct item_list *list, enum category category, int one, int other)
{
    for (struct item *item = list->items; item && item < list->items + list->count; item++)
        if (item->category == category && (item->kind == one || item->kind == other))
            item->kind = one + other - item->kind;
}

/* Rings stay as they are, since one that is worn bends the rules of sight. */
static void scramble_unknown_kinds(struct game *game, enum category category)
{
    struct item_knowledge *kinds = game->knowledge[category];
    for (int kind = 0, other = -1; kind < item_categories[category].kind_count; kind++) {
        if (kinds[kind].known)
            continue;
        if (other >= 0) {
            struct item_knowledge kept = kinds[kind];
            kinds[kind] = kinds[other];
            kinds[other] = kept;
            swap_kinds(&game->floor, category, kind, other);
            swap_kinds(&game->heroes->body.pack, category, kind, other);
        }
        other = kind;
    }
}

static void scramble_terrain(struct game *game)
{
    for (struct space *space = game->level->spaces;
         space < game->level->spaces + game->level->width * game->level->height; space++) {
        if (space->flags & SPACE_HIDDEN)
            space->terrain = space->disguise;
        space->flags &= (uint8_t)~SPACE_HIDDEN;
        /* Where sight goes by lines, what has not been seen still decides what can be. */
        if (!(space->flags & (SPACE_DISCOVERED | SPACE_MONSTER)) && !game->is_mapped && !game->level->has_sightlines)
            space->terrain = space->terrain == TERRAIN_ROCK ? TERRAIN_HALLWAY : TERRAIN_ROCK;
    }
    for (int i = 0; i < game->trap_count; i++)
        if (!game->traps[i].kind_is_known)
            game->traps[i].kind = (game->traps[i].kind + 1) % TRAP_KIND_COUNT;
}

static void scramble(struct game *game)
{
    bool shows_a_kind = false;
    scramble_monsters(game);
    for (int i = 0; i < game->monster_count; i++)
        shows_a_kind |= game->monsters[i]->ai.posing;
    for (int i = 0; i < game->floor.count; i++)
        shows_a_kind |= game->floor.items[i].offer != 0;
    scramble_items(game, &game->floor);
    scramble_items(game, &game->heroes->body.pack);
    for (enum category category = 0; category <= CATEGORY_WAND && !shows_a_kind; category++)
        if (category != CATEGORY_RING)
            scramble_unknown_kinds(game, category);
    scramble_terrain(game);
    game->seed++;
    game->rng.counter++;
}

static void add_route(struct buffer *out, const char *name, bool found, const struct route *route)
{
    buffer_printf(out, "\n%s:", name);
    for (int i = 0; found && i < route->length; i++)
        buffer_printf(out, " %d", route->steps[i]);
}

static void add_place(struct buffer *out, const char *name, const struct character *who)
{
    buffer_printf(out, "\n%s: %d,%d", name, who ? who->at.x : -1, who ? who->at.y : -1);
}

/* All that explore, travel, Tab, firing and aiming go by. */
static void add_choices(struct buffer *out, const struct game *game)
{
    const struct hero *hero = game->heroes;
    struct route route;
    route_start(&route, game, hero);
    for (int risks = 0; risks <= 1; risks++) {
        route.takes_risks = risks;
        add_route(out, "explore", route_plan(&route, GOAL_UNEXPLORED), &route);
    }
    route.spot = (struct point){game->step * 7 % game->level->width, game->step * 3 % game->level->height};
    add_route(out, "travel", route_plan(&route, GOAL_SPOT), &route);
    route.spot = route_nearest_to(&route, route.spot, game->step % 2);
    add_route(out, "approach", route_plan(&route, GOAL_SPOT), &route);
    add_route(out, "search", secrets_best_place(&route, true, &route.spot) && route_plan(&route, GOAL_SPOT), &route);
    for (route.urgency = URGENCY_THREAT; route.urgency < URGENCY_NONE; route.urgency++)
        add_route(out, "close in", route_plan(&route, GOAL_MONSTER), &route);
    add_place(out, "first", targets_first(game, hero));
    for (enum reach reach = REACH_BLOW; reach <= REACH_ZAP; reach++)
        add_place(out, "aim", targets_first_in_reach(game, hero, reach));
    buffer_printf(out, "\nmissile: %c\n", arms_best_missile(hero) ? arms_best_missile(hero)->letter : '-');
}

static void add_description(struct buffer *out, const struct game *game, struct point at)
{
    struct game_description said;
    if (!game_describe(game, 0, at, true, &said))
        return;
    buffer_printf(out, "%s %s %d\n", said.text, said.card ? said.card->title : "", said.route_length);
    panel_free(said.card);
}

static char *all_that_shows(const struct game *game)
{
    struct screen screen = {0};
    struct buffer frame = {0}, out = {0};
    game_draw(game, 0, &screen);
    frame_encode_keyframe(&frame, &screen, &(struct view){VIEW_PLAY});
    for (size_t i = 0; i < frame.size; i++)
        buffer_printf(&out, frame.data[i] >= ' ' ? "%c" : "\\%hhx", frame.data[i]);
    add_choices(&out, game);
    add_description(&out, game,
                    (struct point){game->step * 7 % game->level->width, game->step * 3 % game->level->height});
    for (int i = 0; i < DIRECTION_COUNT; i++)
        add_description(&out, game, point_step(game->heroes->body.at, (enum direction)i));
    buffer_free(&frame);
    screen_free(&screen);
    return buffer_take_text(&out);
}

static void expect_no_difference(const struct game *game, int seed)
{
    struct game *forgery = copy_of(game);
    scramble(forgery);
    char *real = all_that_shows(game), *forged = all_that_shows(forgery);
    size_t same = 0;
    while (real[same] && real[same] == forged[same])
        same++;
    bool differs = real[same] != forged[same];
    same -= same < 80 ? same : 80;
    const char *report = differs ? test_format("%.200s\n-- against --\n%.200s", real + same, forged + same) : NULL;
    free(real);
    free(forged);
    game_free(forgery);
    if (report)
        FAIL("Seed %d, step %u:\n%s", seed, game->step, report);
}

TEST(nothing_that_the_hero_does_not_know_changes_a_frame_or_a_choice)
{
    static const enum condition afflictions[] = {CONDITION_BLIND, CONDITION_HALLUCINATING, CONDITION_DETECTING};
    int games = test_rounds(40);
    for (int seed = 0; seed < games; seed++) {
        struct game_setup setup = {.seed = (uint64_t)seed,
                                   .depth =
                                       1 + seed * 7 % dungeon_length(scene_dungeon(monkey_dungeon((uint64_t)seed))),
                                   .options = seed % 2 ? OPTION_MEMORY_DRAWN : 0};
        struct scene *scene = scene_start(monkey_dungeon((uint64_t)seed), setup);
        struct rng rng = rng_stream(setup.seed, "monkey", 0);
        monkey_equip(scene->game, &rng);
        if (seed % 7 < (int)COUNT_OF(afflictions))
            scene->body->conditions[afflictions[seed % 7]] = 200;
        scene_refresh(scene);
        for (int chord = 0; chord < 200 && !hero_has_ended(scene->hero); chord++) {
            if (chord % 3 == 0)
                expect_no_difference(scene->game, seed);
            bool explores = scene->hero->input.mode == MODE_COMMAND && rng_percent(&rng, 30);
            game_press(scene->game, 0, explores ? (struct chord){'x'} : monkey_chord(scene->game, &rng), false);
        }
    }
}
